//! Writing in the selected cells, and taking it back.

use leptos::prelude::*;
use midend::Command;
use sudoku::{
    Candidate, Cell, Cells, Digit, Move, Sudoku,
    app::{
        Mark,
        input::{Action, Cannot, DrawnLink, Edit, Layer, Notebook, Pencil},
        removals_drawn,
    },
};

use super::controls::{Controls, Mode, PadKey};
use crate::{
    frame::ActiveGame,
    games::sudoku::{settings::TIDY, words},
    platform::{
        audio::{Cue, cue},
        text::t,
    },
    ui::messages::{announce, clear_toast, toast},
};

type Outcome = Result<Vec<Action>, Cannot>;

impl Controls {
    pub(super) fn write(self, key: PadKey, mode: Mode) {
        let cells = self.selected();
        let cell = cells.single().unwrap_or(self.cursor.get());
        // The digits that lead to a drill's position stay, though they are no clues.
        let is_written = |game: &Sudoku| game.digit(cell).is_some() && !game.is_given(cell);
        if self.game.is_practice && self.read(is_written) == Some(true) {
            return toast(t!(sudoku.refused.answered));
        }
        let (markup, removals) = (self.notebook.get().markup, self.removals_shown());
        let decide = |game: &Sudoku| {
            let pencil = Pencil {
                game,
                markup: &markup,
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
            Some(Ok(actions)) => self.perform(actions, &|| self.describe_selection()),
            Some(Err(cannot)) => {
                toast(match cannot {
                    Cannot::Filled => t!(sudoku.refused.filled),
                    Cannot::NoCandidate(digit) => {
                        t!(sudoku.refused.no_candidate, digit = digit.get())
                    }
                });
                cue(Cue::Refuse);
            }
            None => {}
        }
    }

    fn digit(self, pencil: &Pencil, digit: Digit, mode: Mode, cell: Cell) -> Outcome {
        let (game, tidy) = (pencil.game, TIDY.get());
        let has_room = !(pencil.cells - game.grid().filled()).is_empty();
        match mode {
            Mode::Digits if pencil.cells.len() > 1 && has_room => pencil.note(digit),
            Mode::Digits => {
                self.select(Cells::NONE, cell);
                Ok(vec![Action::Play(match game.digit(cell) == Some(digit) {
                    true => Move::Erase(cell),
                    false => Move::Put { cell, digit, tidy },
                })])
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
                Ok(Vec::new())
            }
            Mode::StrongLinks | Mode::WeakLinks => {
                if !pencil.holding(digit)?.contains(cell) {
                    return Err(Cannot::NoCandidate(digit));
                }
                Ok(self.link(pencil, Candidate { cell, digit }, mode == Mode::StrongLinks))
            }
        }
    }

    /// Takes one end of a link. The same end again drops it.
    fn link(self, pencil: &Pencil, end: Candidate, is_strong: bool) -> Vec<Action> {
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
                let cell = words::cell(end.cell);
                announce(t!(sudoku.link_begun, digit = end.digit.get(), cell = cell));
            }
        }
        Vec::new()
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

    pub(super) fn undo(self) {
        self.perform(self.notebook.get().undo, &|| t!(sudoku.done.undo));
    }

    pub(super) fn redo(self) {
        self.perform(self.notebook.get().redo, &|| t!(sudoku.done.redo));
    }

    /// A single move is reported as a hint's is. For anything else `report` says what was done.
    pub(super) fn perform(self, actions: Vec<Action>, report: &dyn Fn() -> String) {
        let is_batch = !matches!(actions[..], [] | [Action::Play(_)]);
        self.is_in_batch.set_value(is_batch);
        let is_done = carry_out(self.game, actions);
        self.is_in_batch.set_value(false);
        if is_batch && is_done && !self.game.phase().is_over() {
            announce(report());
            cue(Cue::Mark);
        }
    }

    fn describe_selection(self) -> String {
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
fn erase(pencil: &Pencil, mode: Mode, cell: Cell) -> Vec<Action> {
    match mode {
        Mode::Corners => pencil.clear(Layer::Corners),
        Mode::CellColours => pencil.clear(Layer::CellColours),
        Mode::CandidateColours(_) => pencil.clear(Layer::CandidateColours),
        Mode::StrongLinks | Mode::WeakLinks => pencil.clear(Layer::Links),
        Mode::Digits | Mode::Notes => match pencil.erase() {
            // The rules say why not.
            nothing if nothing.is_empty() && pencil.game.is_given(cell) => {
                vec![Action::Play(Move::Erase(cell))]
            }
            actions => actions,
        },
    }
}

/// Says whether they were all taken.
fn carry_out(game: ActiveGame<Sudoku>, actions: Vec<Action>) -> bool {
    // A hint's drawing would hide the player's own.
    if matches!(actions[..], [Action::Annotate(_)]) {
        game.send(Command::CloseHint);
    }
    actions.into_iter().all(|action| match action {
        Action::Play(action) => game.play(action),
        Action::Annotate(entry) => {
            let text = game.peek(|session| entry.text(session.save()));
            text.map(|text| game.annotate(text)).is_some()
        }
    })
}

/// What would take a layer off the whole board, if there is any of it.
pub(super) fn clearing(game: ActiveGame<Sudoku>, layer: Layer) -> Option<Vec<Action>> {
    game.with_annex(|session, annex| {
        let has_some = Notebook::read(session, annex).markup.has(layer, Cells::ALL);
        has_some.then(|| Action::edit(Edit::Clear(layer, Cells::ALL), session.game()))
    })?
}

pub(super) fn clear(game: ActiveGame<Sudoku>, layer: Layer) -> bool {
    clearing(game, layer).is_some_and(|actions| carry_out(game, actions))
}

/// The rules see nothing to restart on a board that has only markup.
pub fn restart(game: ActiveGame<Sudoku>) {
    if !game.play(Move::Restart) && clear(game, Layer::Everything) {
        toast(t!(sudoku.done.restart));
    }
}
