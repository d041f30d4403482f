//! What each cell of a board shows, apart from how it is drawn.

use sudoku::{
    Candidates, Cell, CellMarkup, Cells, Digit, DrawnLink, Markup, Sudoku,
    explain::{Ink, Mark},
};

use super::arrows::{self, Stroke};
use crate::{games::sudoku::explain, platform::text::t};

/// What is written in a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Content {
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
}

#[derive(Clone)]
pub struct Scene {
    pub contents: [Content; 81],
    pub highlights: [Highlight; 81],
    pub strokes: Vec<Stroke>,
    pub links: Vec<DrawnLink>,
    pub is_explained: bool,
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            contents: [Content::default(); 81],
            highlights: [Highlight::default(); 81],
            strokes: Vec::new(),
            links: Vec::new(),
            is_explained: false,
        }
    }
}

impl Scene {
    /// A game, under an explanation's marks if there are any.
    pub fn new(game: &Sudoku, marks: &[Mark]) -> Self {
        let mut scene = Self {
            strokes: arrows::strokes(marks),
            is_explained: !marks.is_empty(),
            ..Self::default()
        };
        let shows_candidates = marks.contains(&Mark::AllCandidates);
        for (cell, content) in Cell::all().zip(&mut scene.contents) {
            content.digit = game.digit(cell);
            content.is_given = game.is_given(cell);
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
            _ => {}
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
            self.strokes.push(arrows::drawn(link, &has_corners));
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
        parts.extend(explain::markup(&self.markup));
        let links = links.iter().filter(|link| link.touches(cell.into()));
        parts.extend(links.map(|link| explain::link_from(cell, link)));
        parts.join(", ")
    }
}
