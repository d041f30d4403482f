//! What each cell of a board shows, apart from how it is drawn.

use sudoku::{
    Cage, Candidates, Cell, CellMarkup, Cells, Digit, DrawnLink, Geometry, Grid, Kind, Markup,
    Sudoku, UnitName,
    explain::{Ink, Mark},
};

use super::{
    arrows::{self, Stroke},
    lines,
};
use crate::{
    games::sudoku::explain,
    platform::text::{list_and, t},
};

/// What a cell belongs to, besides its row, its column and a plain box.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Belonging {
    /// A Jigsaw's, from 1.
    pub region: Option<u8>,
    /// The falling one, and the rising one.
    pub diagonals: [bool; 2],
    pub cage: Option<Cage>,
}

/// What some cells add up to, which is written on the last of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Total {
    pub cell: Cell,
    pub total: u16,
}

/// What is written in a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Content {
    pub belonging: Belonging,
    pub digit: Option<Digit>,
    pub is_given: bool,
    pub is_in_conflict: bool,
    pub is_wrong: bool,
    pub notes: Candidates,
    /// An explanation's ink for each note.
    pub note_inks: [Option<Ink>; 9],
    /// The note that is equal to the chosen digit.
    pub equal_note: Option<Digit>,
    pub markup: CellMarkup,
    /// The candidates at which the player's links end.
    pub linked: Candidates,
    /// The candidate at which a link has been begun.
    pub link_start: Option<Digit>,
}

/// How a cell is picked out.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Highlight {
    pub ink: Option<Ink>,
    pub is_cursor: bool,
    /// `None` where the cursor is the selection, and fills its cell.
    pub is_selected: Option<bool>,
    /// Whether it is outside a lesson's spotlight.
    pub has_receded: bool,
    pub is_peer: bool,
    pub is_equal: bool,
    /// Whether the last move completed one of its units.
    pub is_completed: bool,
    /// Whether the last move wrote its digit.
    pub is_written: bool,
    /// Whether a chip points at it.
    pub is_pointed_at: bool,
    /// Whether an explanation speaks of its cage's sum.
    pub is_summed: bool,
    pub tint: Option<u8>,
}

#[derive(Clone)]
pub struct Scene {
    pub geometry: Geometry,
    pub totals: Vec<Total>,
    pub contents: [Content; 81],
    pub highlights: [Highlight; 81],
    pub strokes: Vec<Stroke>,
    pub links: Vec<DrawnLink>,
    pub is_explained: bool,
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            geometry: Geometry::default(),
            totals: Vec::new(),
            contents: [Content::default(); 81],
            highlights: [Highlight::default(); 81],
            strokes: Vec::new(),
            links: Vec::new(),
            is_explained: false,
        }
    }
}

impl Scene {
    /// Clues, which need not be a puzzle.
    pub fn of_clues(geometry: &Geometry, clues: &Grid) -> Self {
        let mut scene = Self {
            geometry: geometry.clone(),
            ..Self::default()
        };
        for (cell, content) in Cell::all().zip(&mut scene.contents) {
            content.digit = clues.get(cell);
            content.is_given = content.digit.is_some();
        }
        for (number, region) in (1..)
            .zip(geometry.boxes())
            .filter(|_| geometry.kind() == Kind::Jigsaw)
        {
            scene.write(region.cells(), |cell| cell.belonging.region = Some(number));
        }
        for (index, diagonal) in geometry.diagonals().iter().enumerate() {
            scene.write(diagonal.cells(), |cell| {
                cell.belonging.diagonals[index] = true
            });
        }
        for &cage in geometry.cages() {
            scene.write(cage.cells, |cell| cell.belonging.cage = Some(cage));
        }
        scene
    }

    /// A game, under an explanation's marks if there are any.
    pub fn new(game: &Sudoku, marks: &[Mark]) -> Self {
        let mut scene = Self {
            strokes: arrows::strokes(game.geometry().kind(), marks),
            is_explained: !marks.is_empty(),
            ..Self::of_clues(game.geometry(), &game.puzzle().clues())
        };
        let shows_candidates = marks.contains(&Mark::AllCandidates);
        for (cell, content) in Cell::all().zip(&mut scene.contents) {
            content.digit = game.digit(cell);
            content.notes = match marks {
                [] => game.notes(cell),
                _ if shows_candidates => game.candidates(cell),
                // A stale note would contradict the argument.
                _ => game.notes(cell) & game.candidates(cell),
            };
        }
        marks.iter().for_each(|mark| scene.draw(mark));
        scene
    }

    fn draw(&mut self, mark: &Mark) {
        match *mark {
            Mark::Cells(cells, ink) => {
                self.highlight(cells, |highlight| highlight.ink = Some(ink));
                self.write(cells, |content| content.is_wrong = ink == Ink::Wrong);
            }
            Mark::Digit(cells, digit, ink) => self.write(cells, |content| {
                // A drill's answer is explained after it has been written.
                if content.digit.is_none() {
                    content.notes |= digit;
                    content.note_inks[usize::from(digit.get() - 1)] = Some(ink);
                }
            }),
            Mark::Spotlight(cells) => {
                self.highlight(Cells::ALL - cells, |cell| cell.has_receded = true)
            }
            Mark::CageSums(cells) => self.highlight(cells, |cell| cell.is_summed = true),
            Mark::Total(cells, total) => {
                self.totals
                    .extend(cells.last().map(|cell| Total { cell, total }));
            }
            Mark::AllCandidates | Mark::Link(..) | Mark::Ray { .. } => {}
        }
    }

    pub fn tint_cages(&mut self) {
        let geometry = self.geometry.clone();
        for (cage, tint) in geometry.cages().iter().zip(lines::tints(&geometry)) {
            self.highlight(cage.cells, |cell| cell.tint = Some(tint));
        }
    }

    /// Puts every cell's candidates in the place of its notes.
    pub fn show_candidates(&mut self, game: &Sudoku) {
        for (cell, content) in Cell::all().zip(&mut self.contents) {
            let is_inked = |note: &Digit| content.note_inks[usize::from(note.get() - 1)].is_some();
            let inked = content.notes.filter(is_inked);
            content.notes = inked.fold(game.candidates(cell), |all, note| all | note);
        }
    }

    pub fn show_markup(&mut self, markup: &Markup) {
        for (cell, content) in Cell::all().zip(&mut self.contents) {
            content.markup = *markup.at(cell);
        }
        for link in &markup.links {
            for end in link.ends {
                self.contents[end.cell.index()].linked |= end.digit;
            }
            let has_corners = |cell| !markup.at(cell).corners.is_empty();
            self.strokes
                .push(arrows::drawn(self.geometry.kind(), link, &has_corners));
        }
        self.links.clone_from(&markup.links);
    }

    pub fn describe(&self, cell: Cell) -> String {
        self.contents[cell.index()].describe(cell, &self.links)
    }

    pub fn highlight(&mut self, cells: Cells, change: impl Fn(&mut Highlight)) {
        cells.for_each(|cell| change(&mut self.highlights[cell.index()]));
    }

    pub fn write(&mut self, cells: Cells, change: impl Fn(&mut Content)) {
        cells.for_each(|cell| change(&mut self.contents[cell.index()]));
    }

    pub fn highlight_equals(&mut self, digit: Digit) {
        for (content, highlight) in self.contents.iter_mut().zip(&mut self.highlights) {
            highlight.is_equal = content.digit == Some(digit);
            content.equal_note = content.notes.contains(digit).then_some(digit);
        }
    }
}

impl Belonging {
    fn describe(self, cell: Cell) -> impl Iterator<Item = String> {
        let region = (self.region).map(|number| t!(sudoku.cell.region, number = number));
        let names = [UnitName::FallingDiagonal, UnitName::RisingDiagonal];
        let diagonals = names
            .into_iter()
            .zip(self.diagonals)
            .filter(|(_, is_on)| *is_on);
        let cage = self.cage.map(|Cage { cells, sum }| {
            let others = list_and((cells - cell).map(explain::chips::spoken_cell));
            t!(
                sudoku.cell.cage,
                sum = sum,
                count = cells.len(),
                others = others.into_string()
            )
        });
        (region.into_iter())
            .chain(diagonals.map(|(name, _)| explain::chips::unit_name(name)))
            .chain(cage)
    }
}

impl Content {
    /// The notes, and the candidates that have a colour or a link without being pencilled in.
    pub fn small_digits(&self) -> Candidates {
        let start = self.link_start.filter(|_| self.digit.is_none());
        let marked = self.markup.coloured_candidates() | self.linked;
        self.notes | marked | start.map_or(Candidates::NONE, Candidates::from)
    }

    /// A cell for a screen reader: "row 1, column 2, 6, given".
    pub fn describe(&self, cell: Cell, links: &[DrawnLink]) -> String {
        let notes: Vec<_> = self.notes.map(|note| note.to_string()).collect();
        let mut parts = vec![explain::cell(cell)];
        parts.push(match self.digit {
            Some(digit) => digit.to_string(),
            None if notes.is_empty() => t!(sudoku.cell.empty),
            None => t!(
                sudoku.cell.notes,
                count = notes.len(),
                notes = notes.join(" ")
            ),
        });
        parts.extend(self.is_given.then(|| t!(sudoku.cell.given)));
        parts.extend(self.is_in_conflict.then(|| t!(sudoku.cell.conflict)));
        parts.extend(self.is_wrong.then(|| t!(sudoku.cell.wrong)));
        parts.extend(self.belonging.describe(cell));
        parts.extend(explain::markup(&self.markup));
        let links = links.iter().filter(|link| link.touches(cell.into()));
        parts.extend(links.map(|link| explain::link_from(cell, link)));
        parts.join(", ")
    }
}
