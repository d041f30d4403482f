//! Corner marks, colours and links. Hints and records never see them.

use serde::{Deserialize, Serialize};

use crate::{Candidate, Candidates, Cell, Cells, Digit, Geometry, Grid};

/// One of nine colours, by the key that paints it.
pub type Colour = Digit;

/// The player can draw no more links than this. Where merged games have more, the oldest go.
pub const MOST_LINKS: usize = 200;

/// A line between two candidates. It has no direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrawnLink {
    pub ends: [Candidate; 2],
    pub is_strong: bool,
}

impl DrawnLink {
    pub fn joins(&self, [a, b]: [Candidate; 2]) -> bool {
        self.ends == [a, b] || self.ends == [b, a]
    }

    pub fn touches(&self, cells: Cells) -> bool {
        self.ends.iter().any(|end| cells.contains(end.cell))
    }
}

/// What the eraser takes out at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layer {
    Corners,
    CellColours,
    CandidateColours,
    Links,
    /// All but the corner marks.
    ColoursAndLinks,
    Everything,
}

impl Layer {
    /// In the order of their stored numbers.
    pub(super) const ALL: [Self; 6] = [
        Self::Corners,
        Self::CellColours,
        Self::CandidateColours,
        Self::Links,
        Self::ColoursAndLinks,
        Self::Everything,
    ];
}

/// A change to the markup. It says what is there afterwards, so making it twice is harmless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edit {
    Corner {
        cells: Cells,
        digit: Digit,
        is_on: bool,
    },
    /// Colours whole cells, or a candidate of each.
    Colour {
        cells: Cells,
        candidate: Option<Digit>,
        colour: Option<Colour>,
    },
    Link(DrawnLink),
    Unlink([Candidate; 2]),
    Clear(Layer, Cells),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellMarkup {
    pub corners: Candidates,
    pub colour: Option<Colour>,
    candidate_colours: [Option<Colour>; 9],
    /// The corner marks whose digit has since been put in a peer, with tidying on.
    tidied: Candidates,
}

impl CellMarkup {
    /// The colour of a candidate, or of the whole cell.
    pub fn colour_of(&self, candidate: Option<Digit>) -> Option<Colour> {
        candidate.map_or(self.colour, |digit| self.candidate_colours[digit.index()])
    }

    pub fn coloured_candidates(&self) -> Candidates {
        let coloured = Digit::all().filter(|&digit| self.colour_of(Some(digit)).is_some());
        coloured.fold(Candidates::NONE, |all, digit| all | digit)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Markup {
    cells: [CellMarkup; 81],
    pub links: Vec<DrawnLink>,
}

impl Default for Markup {
    fn default() -> Self {
        Self {
            cells: [CellMarkup::default(); 81],
            links: Vec::new(),
        }
    }
}

impl Markup {
    pub fn at(&self, cell: Cell) -> &CellMarkup {
        &self.cells[cell.index()]
    }

    /// Whether any of those cells has something of a layer.
    pub fn has(&self, layer: Layer, cells: Cells) -> bool {
        let mut cleared = self.clone();
        cleared.apply(Edit::Clear(layer, cells));
        cleared != *self
    }

    /// Hides a digit's corner marks in the peers of its cell, for as long as they see it.
    pub(super) fn tidy(&mut self, peers: Cells, digit: Digit) {
        self.change(peers, &|peer| peer.tidied |= peer.corners & digit);
    }

    pub(super) fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Corner {
                cells,
                digit,
                is_on,
            } => self.change(cells, &|cell| {
                cell.tidied -= digit;
                cell.corners -= digit;
                if is_on {
                    cell.corners |= digit;
                }
            }),
            Edit::Colour {
                cells,
                candidate,
                colour,
            } => self.change(cells, &|cell| match candidate {
                Some(digit) => cell.candidate_colours[digit.index()] = colour,
                None => cell.colour = colour,
            }),
            Edit::Link(link) => {
                self.apply(Edit::Unlink(link.ends));
                if self.links.len() == MOST_LINKS {
                    self.links.remove(0);
                }
                self.links.push(link);
            }
            Edit::Unlink(ends) => self.links.retain(|link| !link.joins(ends)),
            Edit::Clear(layer, cells) => self.clear(layer, cells),
        }
    }

    fn clear(&mut self, layer: Layer, cells: Cells) {
        match layer {
            Layer::Corners => self.change(cells, &|cell| cell.corners = Candidates::NONE),
            Layer::CellColours => self.change(cells, &|cell| cell.colour = None),
            Layer::CandidateColours => {
                self.change(cells, &|cell| cell.candidate_colours = [None; 9]);
            }
            Layer::Links => self.links.retain(|link| !link.touches(cells)),
            Layer::Everything => {
                self.clear(Layer::Corners, cells);
                self.clear(Layer::ColoursAndLinks, cells);
            }
            Layer::ColoursAndLinks => {
                for layer in [Layer::CellColours, Layer::CandidateColours, Layer::Links] {
                    self.clear(layer, cells);
                }
            }
        }
    }

    /// Leaves out what the game's digits and strikes hide. It shows again when they go.
    pub(super) fn shown_in(
        mut self,
        geometry: &Geometry,
        grid: &Grid,
        markable: &dyn Fn(Cell) -> Candidates,
    ) -> Self {
        let sound = grid.filled() - geometry.repeats(grid);
        for (cell, markup) in Cell::all().zip(&mut self.cells) {
            if *markup == CellMarkup::default() {
                continue;
            }
            let seen = grid.digits_in(geometry.peers(cell) & sound);
            markup.corners -= std::mem::take(&mut markup.tidied) & seen;
            if grid.get(cell).is_some() {
                markup.corners = Candidates::NONE;
            }
            for digit in Candidates::ALL - markable(cell) {
                markup.candidate_colours[digit.index()] = None;
            }
        }
        let stands = |end: &Candidate| markable(end.cell).contains(end.digit);
        self.links.retain(|link| link.ends.iter().all(stands));
        self
    }

    fn change(&mut self, cells: Cells, change: &dyn Fn(&mut CellMarkup)) {
        cells.for_each(|cell| change(&mut self.cells[cell.index()]));
    }
}
