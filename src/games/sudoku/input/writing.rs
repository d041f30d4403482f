//! Writing in the selected cells.

use leptos::prelude::*;
use sudoku::{
    Candidate, Cell, Cells, Digit, DrawnLink, Layer, MOST_LINKS, Move, Sudoku,
    explain::{Mark, removals_drawn},
    input::{Cannot, Outcome, Pencil},
};

use super::controls::{Controls, Mode, PadKey};
use crate::{
    games::sudoku::{explain, settings::TIDY},
    platform::{
        audio::{Cue, cue},
        text::t,
    },
    ui::messages::{announce, clear_toast, toast},
};

impl Controls {
    pub(super) fn write(self, key: PadKey, mode: Mode) {
        let cells = self.selected();
        let cell = cells.single().unwrap_or(self.cursor.get());
        // The digits that lead to a drill's position stay, though they are no clues.
        let is_written = |game: &Sudoku| game.digit(cell).is_some() && !game.is_given(cell);
        if self.game.is_practice && self.read(is_written) == Some(true) {
            return toast(t!(sudoku.refused.answered));
        }
        let geometry = self.geometry.get();
        if key.is_some_and(|digit| !geometry.digits().contains(digit)) && !mode.has_colour_keys() {
            return toast(t!(sudoku.refused.digit, side = geometry.side()));
        }
        let removals = self.removals_shown();
        let decide = |game: &Sudoku| {
            let pencil = Pencil {
                game,
                markup: &game.markup(),
                cells,
                has_automatic_notes: self.has_automatic_notes(),
                removals: &removals,
            };
            match key {
                Some(digit) => self.digit(&pencil, digit, mode, cell),
                None => Ok(erase(&pencil, mode, cell)),
            }
        };
        match self.read(decide) {
            Some(Ok(Some(action))) => _ = self.game.play(action),
            Some(Err(cannot)) => {
                toast(match cannot {
                    Cannot::Filled => t!(sudoku.refused.filled),
                    Cannot::NoCandidate(digit) => {
                        t!(sudoku.refused.no_candidate, digit = digit.get())
                    }
                    Cannot::TooManyLinks => t!(sudoku.refused.links, count = MOST_LINKS),
                });
                cue(Cue::Refuse);
            }
            Some(Ok(None)) | None => {}
        }
    }

    fn digit(self, pencil: &Pencil, digit: Digit, mode: Mode, cell: Cell) -> Outcome {
        let (game, tidy) = (pencil.game, TIDY.get());
        let has_room = !(pencil.cells - game.grid().filled()).is_empty();
        match mode {
            Mode::Digits if pencil.cells.len() > 1 && has_room => pencil.note(digit),
            Mode::Digits => {
                self.select(Cells::NONE, cell);
                Ok(Some(match game.digit(cell) == Some(digit) {
                    true => Move::Erase(cell),
                    false => Move::Put { cell, digit, tidy },
                }))
            }
            Mode::Notes => pencil.note(digit),
            Mode::Corners => pencil.corner(digit),
            Mode::CellColours => pencil.colour(None, digit),
            Mode::CandidateColours(candidate @ Some(_)) => pencil.colour(candidate, digit),
            Mode::CandidateColours(None) => {
                self.chosen_mode.set(Mode::CandidateColours(Some(digit)));
                self.held.set(None);
                clear_toast();
                announce(t!(sudoku.mode.candidates.chosen, digit = digit.get()));
                Ok(None)
            }
            Mode::StrongLinks | Mode::WeakLinks => {
                if !pencil.holding(digit)?.contains(cell) {
                    return Err(Cannot::NoCandidate(digit));
                }
                self.link(pencil, Candidate { cell, digit }, mode == Mode::StrongLinks)
            }
        }
    }

    /// Takes one end of a link. The same end again drops it.
    fn link(self, pencil: &Pencil, end: Candidate, is_strong: bool) -> Outcome {
        match self
            .link_start
            .get()
            .filter(|&start| pencil.can_mark(start))
        {
            Some(start) if start == end => self.drop_link(),
            Some(start) => {
                self.link_start.set(None);
                let ends = [start, end];
                return pencil.link(DrawnLink { ends, is_strong });
            }
            None => {
                self.link_start.set(Some(end));
                let cell = explain::cell(end.cell);
                announce(t!(sudoku.link_begun, digit = end.digit.get(), cell = cell));
            }
        }
        Ok(None)
    }

    pub(super) fn drop_link(self) {
        self.link_start.set(None);
        announce(t!(sudoku.link_dropped));
    }

    /// The candidates that a hint rules out, if it shows them now.
    fn removals_shown(self) -> Vec<Candidate> {
        let shows = self.game.marks().contains(&Mark::AllCandidates);
        let removals = self
            .game
            .with_hint(|hint| removals_drawn(&hint.explanation));
        removals.filter(|_| shows).unwrap_or_default()
    }

    pub(super) fn describe_selection(self) -> String {
        let (scene, cells) = (self.writing(), self.selected());
        let describe = |cell: Cell| scene.describe(cell);
        match cells.len() {
            ..=3 => cells.map(describe).collect::<Vec<_>>().join(". "),
            count => t!(
                sudoku.done.several,
                count = count,
                cell = describe(self.cursor.get())
            ),
        }
    }
}

/// In a tool's mode the eraser takes out only what that tool draws.
fn erase(pencil: &Pencil, mode: Mode, cell: Cell) -> Option<Move> {
    match mode {
        Mode::Corners => pencil.clear(Layer::Corners),
        Mode::CellColours => pencil.clear(Layer::CellColours),
        Mode::CandidateColours(_) => pencil.clear(Layer::CandidateColours),
        Mode::StrongLinks | Mode::WeakLinks => pencil.clear(Layer::Links),
        Mode::Digits | Mode::Notes => {
            // The rules say why a clue cannot be erased.
            let refused = pencil.game.is_given(cell).then_some(Move::Erase(cell));
            pencil.erase().or(refused)
        }
    }
}
