//! A board with a game behind it: what a cell does when the player acts on it.

use leptos::prelude::*;
use midend::{Phase, Progress, TaskKind};
use minesweeper::{
    Action, Cell, Logic, Minesweeper, Mode, Move, Puzzle, Refusal, Settings, Size, Tile,
    engine::{Order, level},
    explain::{Ink, Mark},
};

use crate::{
    frame::ActiveGame,
    games::minesweeper::{
        board::{BoardState, Shown, speech, wants},
        settings::{CHECK, FLAGGING, QUESTIONS, QUICK_FLAGS},
    },
    platform::{
        audio::{Cue, cue},
        global::set_if_changed,
        scope::watch,
        text::t,
        time,
    },
    ui::messages::{announce, toast},
};

/// A tap that comes later than this, while the mines are being laid, is impatience and no move.
const PATIENCE_MILLIS: u64 = 500;

/// What the player asks of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    /// Digs a covered cell, and chords a number.
    Dig,
    /// Marks a covered cell.
    Mark,
    /// Marks a covered cell, and chords a number. It digs if nothing is open yet.
    MarkOrChord,
    Chord,
}

/// Which game the view was last set up for.
#[derive(Clone, Copy, PartialEq)]
struct Followed {
    id: store::Id,
    size: Size,
    is_laid: bool,
}

#[derive(Clone, Copy)]
pub struct LiveBoard {
    pub game: ActiveGame<Minesweeper>,
    pub board: BoardState,
    /// An earlier position, to show in place of the game's own.
    pub earlier: RwSignal<Option<Shown>>,
    /// What to draw while no explanation is on screen.
    pub marks: RwSignal<Vec<Mark>>,
    /// Whether a tap flags in a practice game, which leaves the player's settings alone.
    flags_in_practice: RwSignal<bool>,
    followed: StoredValue<Option<Followed>>,
    laying_since: StoredValue<u64>,
}

impl LiveBoard {
    pub fn new(game: ActiveGame<Minesweeper>) -> Self {
        let (earlier, marks) = (RwSignal::new(None::<Shown>), RwSignal::new(Vec::new()));
        let own = move || {
            let generation = game.generation();
            game.with(|session| Shown {
                game: session.game().clone(),
                generation,
                fatal: None,
                millis: None,
            })
        };
        let drawn = move |_: Option<&_>| {
            let mut drawn = match game.hint_state() {
                Some(_) => game.marks(),
                None => marks.get(),
            };
            // As a mark, the fatal cell is kept in view.
            if let Some(cell) = earlier.read().as_ref().and_then(|shown| shown.fatal) {
                drawn.insert(
                    0,
                    Mark {
                        cell,
                        ink: Ink::Mine,
                    },
                );
            }
            drawn
        };
        let live = Self {
            game,
            board: BoardState::new(
                Memo::new(move |_| earlier.get().or_else(own)),
                Memo::new(drawn),
            ),
            earlier,
            marks,
            flags_in_practice: RwSignal::new(false),
            followed: StoredValue::new(None),
            laying_since: StoredValue::new(0),
        };
        watch(move || {
            let _ = (game.generation(), game.phase(), game.task());
            untrack(|| live.follow_game());
        });
        game.on_played(move |played| live.after_move(played.action()));
        game.on_refused(|refusal| {
            if *refusal == Refusal::NotStarted {
                toast(t!(minesweeper.dig_start));
            }
        });
        live
    }

    /// Looks at each new game afresh, but stays where it is when the first dig has been laid.
    fn follow_game(self) {
        if !self.is_laying() && self.unlaid().is_some() {
            set_if_changed(self.board.pressed, None);
        }
        let now = self.game.peek(|session| Followed {
            id: session.id(),
            size: session.game().size(),
            is_laid: session.puzzle().board().is_some(),
        });
        let before = std::mem::replace(&mut *self.followed.write_value(), now);
        if before != now {
            set_if_changed(self.board.pressed, None);
            let was_laid = |(old, new): (Followed, Followed)| {
                old.size == new.size && !old.is_laid && new.is_laid
            };
            if !before.zip(now).is_some_and(was_laid) {
                self.board.go_to_start();
            }
        }
    }

    /// Takes input now, or once the board that is on its way has come.
    pub fn when_ready(self, input: impl FnOnce() + 'static) {
        self.game.when_ready(move || {
            self.follow_game();
            input();
        });
    }

    /// The board that waits for its first dig.
    pub fn unlaid(self) -> Option<(Settings, Mode)> {
        self.game.peek(|session| match *session.puzzle() {
            Puzzle::Unlaid(settings, mode) => Some((settings, mode)),
            _ => None,
        })?
    }

    pub fn is_laying(self) -> bool {
        matches!(
            self.game.task(),
            Some((TaskKind::Deal, Progress::Running(_)))
        )
    }

    pub fn takes_taps(self) -> bool {
        let is_slow =
            self.is_laying() && time::now() - self.laying_since.get_value() > PATIENCE_MILLIS;
        self.game.phase().takes_moves() && !self.game.is_locked.get() && !is_slow
    }

    /// Whether a tap flags.
    pub fn is_flagging(self) -> bool {
        match self.game.is_practice {
            true => self.flags_in_practice.get(),
            false => FLAGGING.get(),
        }
    }

    pub fn set_flagging(self, is_flagging: bool) {
        match self.game.is_practice {
            true => self.flags_in_practice.set(is_flagging),
            false => FLAGGING.set(is_flagging),
        }
    }

    pub fn intent_of_tap(self, is_long: bool) -> Intent {
        match self.is_flagging() == is_long {
            true => Intent::Dig,
            false => Intent::MarkOrChord,
        }
    }

    pub fn waits_for_check(self) -> bool {
        CHECK.get() && !self.game.is_practice
    }

    pub fn act(self, intent: Intent, cell: Cell) {
        self.when_ready(move || {
            let action = self
                .game
                .peek(|session| self.action(session.game(), intent, cell));
            match (action.flatten(), self.unlaid()) {
                (Some(Action::Dig(_)), Some((_, mode))) => self.lay(cell, mode, self.logic()),
                (_, Some(_)) => toast(t!(minesweeper.dig_first)),
                (Some(action), None) => {
                    for action in self.flags_instead(action).unwrap_or(vec![action]) {
                        self.game.play(Move::new(action, self.waits_for_check()));
                    }
                }
                (None, None) => {}
            }
        });
    }

    /// With quick flags, a chord on a number whose covered cells must all be mines flags them.
    fn flags_instead(self, action: Action) -> Option<Vec<Action>> {
        let Action::Chord(cell) = action else {
            return None;
        };
        self.game.peek(|session| {
            let game = session.game();
            let (lacking, covered) = wants(game, cell)?;
            let is_covered =
                |&next: &Cell| matches!(game.tile(next), Tile::Covered | Tile::Question);
            let flags = game
                .size()
                .neighbours(cell)
                .filter(is_covered)
                .map(Action::Flag);
            let is_on = QUICK_FLAGS.get() && !self.game.is_practice;
            (is_on && lacking == covered && covered > 0).then(|| flags.collect())
        })?
    }

    /// The logic that this board was ordered with.
    pub fn logic(self) -> Option<Logic> {
        level::logic(self.game.peek(|session| session.record().level)?)
    }

    fn action(self, game: &Minesweeper, intent: Intent, cell: Cell) -> Option<Action> {
        let questions = QUESTIONS.get() && !self.game.is_practice;
        match (intent, matches!(game.tile(cell), Tile::Open(_))) {
            (Intent::Mark, true) | (Intent::Chord, false) => None,
            (Intent::MarkOrChord, _) if game.points() == 0 => Some(Action::Dig(cell)),
            (Intent::Mark | Intent::MarkOrChord, false) => Some(game.next_mark(cell, questions)),
            _ => Some(game.dig_or_chord(cell)),
        }
    }

    /// Has the mines laid around a first dig, whose cell stays down meanwhile.
    pub fn lay(self, start: Cell, mode: Mode, logic: Option<Logic>) {
        if let Some((settings, _)) = self.unlaid() {
            self.laying_since.set_value(time::now());
            self.board.pressed.set(Some((start, false)));
            self.game.lay(match logic {
                Some(logic) => Order::LayGraded(settings, logic, start),
                None => Order::Lay(settings, mode, start),
            });
        }
    }

    /// Claims that the flags are right.
    pub fn check(self) {
        let may = self.waits_for_check() && self.game.phase().takes_moves();
        if may && !self.game.play(Action::Check.into()) {
            cue(Cue::Refuse);
            toast(
                match self.board.with_game(Minesweeper::only_questions_remain) {
                    Some(true) => t!(minesweeper.questions_remain),
                    _ => t!(minesweeper.not_yet),
                },
            );
        }
    }

    fn after_move(self, action: Action) {
        if let Some(cell) = action.cell() {
            set_if_changed(self.board.view.cursor, cell);
        }
        if self.game.phase() != Phase::Playing {
            return;
        }
        speech::outcome(self.board, action)
            .into_iter()
            .for_each(announce);
        self.board.with_game(|game| {
            match action {
                Action::Dig(_) | Action::Chord(_) if game.changed().is_empty() => {}
                Action::Dig(_) | Action::Chord(_) => cue(Cue::Tap),
                _ => cue(Cue::Mark),
            }
            // With Check on, saying this before the end would tell that the flags are right.
            let is_cleared =
                || (game.points() + game.puzzle().mines()) as usize == game.size().area();
            if game.only_questions_remain() && (!self.waits_for_check() || is_cleared()) {
                toast(t!(minesweeper.questions_remain));
            }
        });
    }
}
