//! One Sudoku on screen: its puzzle, its cursor and the moves that input becomes.

use std::rc::Rc;

use leptos::prelude::*;
use play::Place;
use sudoku::{Cell, Cells, Digit, Move, Puzzle, Refusal, Sudoku, Technique};
use worker::sudoku::{Advice, Deal, Order, Phrase};

use super::{
    TUTOR, VARIANT,
    input::Input,
    menu,
    scene::Scene,
    settings::{self, CONFLICTS, TIDY},
    words,
};
use crate::{
    games::{
        seat::Phase,
        table::{Rules, Table},
    },
    platform::{
        audio::{Cue, cue},
        random,
        scope::watch,
        text::t,
        worker::Worker,
    },
    ui::messages::{announce, toast},
};

const RULES: Rules<Sudoku> = Rules {
    timed: true,
    score: |session, _| Some(session.game().mistakes_made()),
};

#[derive(Clone, Copy)]
pub struct Round {
    pub table: Table<Sudoku>,
    pub worker: Worker,
    state: RwSignal<State, LocalStorage>,
}

/// What is on screen besides the game. None of it is saved.
#[derive(Clone)]
pub struct State {
    pub cursor: Cell,
    pub writes_notes: bool,
    /// With the digit first, the key that a tap on a cell applies: a digit, or `None` to erase.
    pub held: Option<Option<Digit>>,
    /// The wrong digits that Check has shown, for as long as they stand.
    pub checked: Cells,
    /// The units that the last move completed.
    pub completed: Cells,
    /// Counts changes to the game, since a hint is for one position only.
    pub turn: u32,
    pub advice: Option<Rc<Advice>>,
    /// How many of the advice's stages have been asked for, or 0 while it is closed.
    pub stage: usize,
    /// Whether a small screen has given the hint's place back to the digits.
    pub is_hint_tucked: bool,
    /// Input that came before the puzzle.
    pub waiting: Vec<Input>,
}

impl State {
    fn next_turn(&mut self) {
        self.turn += 1;
        (self.advice, self.stage) = (None, 0);
    }
}

impl Round {
    /// `cells` and `practice` are those of a link.
    pub fn open(place: Place, cells: &str, practice: Option<Technique>) -> Self {
        let round = Self {
            table: Table::open(&VARIANT, place, &RULES),
            worker: Worker::new(TUTOR),
            state: RwSignal::new_local(State {
                cursor: Cell::FIRST,
                writes_notes: false,
                held: None,
                checked: Cells::NONE,
                completed: Cells::NONE,
                turn: 0,
                advice: None,
                stage: 0,
                is_hint_tucked: false,
                waiting: Vec::new(),
            }),
        };
        let (table, seat) = (round.table, round.table.seat);
        if place == Place::Current && (menu::take_wish_for_new() || seat.phase().is_over()) {
            table.forfeit();
            table.clear();
        }
        watch(move || {
            seat.deals();
            round.change(&|state| {
                state.next_turn();
                state.checked = Cells::NONE;
            });
        });
        if seat.phase() == Phase::Loading {
            let order = match place {
                Place::Current => Order::Generate(settings::last_level(), random()),
                Place::Daily(day) => Order::Daily(day.number()),
                Place::Kept(_) => Order::Open(cells.to_owned(), practice),
            };
            let done = move |reply: Option<Result<Deal, Phrase>>| match reply {
                Some(Ok(deal)) => round.deal(&deal),
                Some(Err(reason)) => seat.fail(&words::say(&reason)),
                None => seat.fail(&t!("load.failed")),
            };
            Worker::new("sudoku-dealer").ask(&order, done);
        }
        round
    }

    fn deal(self, deal: &Deal) {
        let Ok(puzzle) = deal.puzzle.parse::<Puzzle>() else {
            return self.table.seat.fail(&t!("load.failed"));
        };
        let level = puzzle.level() as u8;
        self.table.deal(puzzle, level);
        // Another tab may have begun this game in the meantime.
        if self.table.seat.phase() == Phase::Ready {
            for action in deal.moves.split(' ') {
                if let Ok(action) = action.parse() {
                    self.table.play(&action);
                }
            }
        }
        let waiting = self.state().waiting;
        self.change(&|state| state.waiting.clear());
        for input in waiting {
            self.take(input);
        }
    }

    /// In a `watch`, this subscribes to every change.
    pub fn state(self) -> State {
        self.state.get()
    }

    pub fn change(self, change: &dyn Fn(&mut State)) {
        change(&mut self.state.write());
    }

    /// In a `watch`, this subscribes to every move.
    pub fn game<R>(self, read: impl FnOnce(&Sudoku) -> R) -> Option<R> {
        self.table.with(|session| read(session.game()))
    }

    /// Writes a digit or a note at the cursor, or takes out one that is there. `None` erases.
    pub fn write(self, digit: Option<Digit>, as_note: bool) {
        let cell = self.state().cursor;
        let action = match digit {
            Some(digit) if as_note => Move::Note { cell, digit },
            Some(digit) if self.game(|game| game.digit(cell)) != Some(Some(digit)) => Move::Put {
                cell,
                digit,
                tidy: TIDY.get(),
            },
            _ => Move::Erase(cell),
        };
        self.play(&action);
    }

    /// Plays a move and tells the player what came of it. It says whether the game changed.
    pub fn play(self, action: &Move) -> bool {
        let before = self.game(Sudoku::grid).unwrap_or_default();
        match self.table.play(action) {
            Some(Ok(())) => {}
            Some(Err(refusal @ (Refusal::Given | Refusal::Filled))) => {
                cue(Cue::Refuse);
                toast(&t!(match refusal {
                    Refusal::Given => "sudoku.refused.given",
                    _ => "sudoku.refused.filled",
                }));
                return false;
            }
            _ => return false,
        }
        let after = self.game(Sudoku::grid).unwrap_or_default();
        let sound = after.filled() - after.conflicts();
        self.change(&|state| {
            state.next_turn();
            state.completed = Cells::NONE;
            for cell in Cell::all() {
                if before.get(cell) != after.get(cell) {
                    state.checked -= cell;
                }
            }
            if let Move::Put { cell, .. } = *action {
                state.cursor = cell;
                for unit in &cell.units() {
                    if CONFLICTS.get() && (unit.cells() - sound).is_empty() {
                        state.completed |= *unit;
                    }
                }
            }
        });
        if !self.table.seat.phase().is_over() {
            self.report(action);
        }
        true
    }

    fn report(self, action: &Move) {
        let state = self.state();
        let cell = self.game(|game| Scene::of_play(game, &state).describe(state.cursor));
        announce(&match action {
            Move::Undo | Move::Rewind => t!("sudoku.done.undo"),
            Move::Redo => t!("sudoku.done.redo"),
            Move::FillNotes => t!("sudoku.done.fill"),
            _ => cell.unwrap_or_default(),
        });
        cue(match action {
            Move::Note { .. } => Cue::Mark,
            _ => Cue::Tap,
        });
        if self.game(Sudoku::is_full_but_wrong) == Some(true) {
            toast(&t!("sudoku.full.text"));
        }
    }
}
