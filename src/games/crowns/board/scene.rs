//! What the board shows, as plain data.

use crowns::{
    Cell, Cells, Crowns, Regions,
    explain::{Ink, Mark, letter, shared_unit},
};

use crate::{games::crowns::explain::chips, platform::text::t};

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub regions: Regions,
    pub crowns: Cells,
    pub crosses: Cells,
    /// Crosses that the board adds by itself.
    pub automatic: Cells,
    conflicts: Cells,
    /// The rows, columns and regions that have two crowns.
    crowded: Cells,
    marks: Vec<Mark>,
    pointed: Cells,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Content {
    #[default]
    Empty,
    Cross,
    Crown,
}

#[derive(Clone, Default, PartialEq)]
pub struct CellAppearance {
    pub content: Content,
    pub letter: Option<char>,
    pub classes: String,
    pub description: String,
}

impl Scene {
    pub fn new(game: &Crowns, marks: Vec<Mark>, pointed: Option<u32>) -> Self {
        let (regions, conflicts) = (game.puzzle().regions().clone(), game.conflicts());
        let pairs = conflicts
            .iter()
            .flat_map(|one| conflicts.iter().map(move |other| (one, other)));
        let shared = pairs
            .filter(|(one, other)| one < other)
            .filter_map(|(one, other)| shared_unit(&regions, one, other));
        Self {
            crowns: game.crowns(),
            crosses: game.crosses(),
            automatic: Cells::NONE,
            conflicts,
            crowded: shared.map(|unit| regions.cells(unit)).collect(),
            marks,
            pointed: pointed.map_or(Cells::NONE, |target| {
                chips::cells_of_target(&regions, target)
            }),
            regions,
        }
    }

    /// A player's marks on a board that need not be a puzzle.
    pub fn of_marks(regions: Regions, crowns: Cells, crosses: Cells) -> Self {
        Self {
            regions,
            crowns,
            crosses,
            automatic: Cells::NONE,
            conflicts: Cells::NONE,
            crowded: Cells::NONE,
            marks: Vec::new(),
            pointed: Cells::NONE,
        }
    }

    pub fn with_ink(mut self, ink: Ink, cells: Cells) -> Self {
        (self.marks).extend((!cells.is_empty()).then_some(Mark { ink, cells }));
        self
    }

    fn letter(&self, cell: Cell) -> Option<char> {
        Some(letter(&self.regions, self.regions.region(cell)?))
    }

    pub fn is_explained(&self) -> bool {
        !self.marks.is_empty()
    }

    pub fn content(&self, cell: Cell) -> Content {
        match cell {
            _ if self.crowns.contains(cell) => Content::Crown,
            _ if (self.crosses | self.automatic).contains(cell) => Content::Cross,
            _ => Content::Empty,
        }
    }

    pub fn appearance(&self, cell: Cell) -> CellAppearance {
        let is_outside = |mark: &Mark| mark.ink == Ink::Focus && !mark.cells.contains(cell);
        let states = [
            (self.marks.iter().any(is_outside), "faded"),
            ((self.automatic - self.crosses).contains(cell), "automatic"),
            (self.conflicts.contains(cell), "conflict"),
            (self.crowded.contains(cell), "crowded"),
            (self.pointed.contains(cell), "pointed"),
        ];
        let states = states
            .into_iter()
            .filter_map(|(holds, class)| holds.then_some(class));
        let inks = self
            .marks
            .iter()
            .filter(|mark| mark.cells.contains(cell))
            .map(|mark| chips::ink_class(mark.ink));
        let colour = self.regions.region(cell).map(chips::region_class);
        CellAppearance {
            content: self.content(cell),
            letter: self.letter(cell),
            classes: colour
                .into_iter()
                .chain(states)
                .chain(inks)
                .collect::<Vec<_>>()
                .join(" "),
            description: self.describe(cell),
        }
    }

    /// "Row 2, column 3, region B: crown".
    pub fn describe(&self, cell: Cell) -> String {
        let content = match self.content(cell) {
            Content::Empty => t!(crowns.cell.empty),
            Content::Cross => t!(crowns.cell.cross),
            Content::Crown if self.conflicts.contains(cell) => t!(crowns.cell.conflict),
            Content::Crown => t!(crowns.cell.crown),
        };
        t!(
            crowns.cell.described,
            row = cell.row() + 1,
            column = cell.column() + 1,
            region = self.letter(cell).unwrap_or('?'),
            content = content,
        )
    }
}
