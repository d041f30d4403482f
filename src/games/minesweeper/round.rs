//! One game of Minesweeper on screen: its moves, and how one game gives way to the next.

use std::rc::{Rc, Weak};

use leptos::prelude::untrack;
use minesweeper::{Action, Board, Cell, Minesweeper, Mode, Move, Puzzle, Settings, Tile};
use play::{Place, Session, Status};
use worker::minesweeper::{Job, Reply};

use super::{
    VARIANT,
    hints::{self, Advice},
    laying::{self, Laying},
    level,
    odds::Overlay,
    options::{self, CHECK, FLAGGING, QUESTIONS},
    review::Replay,
    speech,
    view::{self, View},
};
use crate::{
    games::{
        seat::Phase,
        table::{Rules, Table},
    },
    platform::{
        audio::{Cue, cue},
        history, random,
        scope::{Global, watch},
        text::t,
        time,
        worker::Worker,
    },
    ui::{
        messages::toast,
        sheet::{self, in_page},
    },
};

const RULES: Rules<Minesweeper> = Rules {
    timed: true,
    // A lost daily logs nothing, which leaves its day to another try.
    score: |session, place| {
        (!matches!(place, Place::Daily(_)) || session.save().status() == Status::Won)
            .then(|| session.game().points())
    },
};

thread_local! {
    /// A board that was chosen on a daily's or a link's page, on its way to the usual page.
    static CHOSEN: std::cell::Cell<Option<Settings>> = const { std::cell::Cell::new(None) };
}

/// What the player asks of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    /// Digs a covered cell, and chords a number.
    Dig,
    /// Marks a covered cell.
    Mark,
    /// Marks a covered cell, and chords a number.
    MarkOrChord,
    Chord,
}

impl Intent {
    /// What a tap does, or a long press.
    pub fn of_tap(is_long: bool) -> Self {
        if FLAGGING.get() == is_long {
            Self::Dig
        } else {
            Self::MarkOrChord
        }
    }
}

/// Something that a button or a key does.
pub type Command = fn(&Round);
type Answer = Box<dyn Fn(&Round, Reply)>;

pub struct Round {
    this: Weak<Round>,
    pub table: Table<Minesweeper>,
    pub worker: Worker,
    pub view: View,
    pub laying: Laying,
    pub advice: Advice,
    pub overlay: Overlay,
    pub replay: Replay,
    /// For a board from a link or a file: whether logic clears it, once that is known.
    pub is_fair: Global<Option<bool>>,
}

impl Round {
    pub fn open(place: Place, linked: Option<Board>) -> Rc<Self> {
        let round = Rc::new_cyclic(|this| Self {
            this: this.clone(),
            table: Table::open(&VARIANT, place, &RULES),
            worker: Worker::new("minesweeper-worker"),
            view: View::default(),
            laying: Laying::default(),
            advice: Advice::default(),
            overlay: Overlay::default(),
            replay: Replay::default(),
            is_fair: Global::default(),
        });
        round.worker.warm_up();
        match (place, round.phase(), linked) {
            (Place::Current, Phase::Loading | Phase::Won | Phase::Lost, _) => {
                round.start(options::last_board())
            }
            (Place::Daily(day), Phase::Loading, _) => laying::daily(&round, day),
            (_, Phase::Loading, Some(board)) => round.deal(board, Mode::Classic),
            (_, Phase::Loading, None) => round.table.seat.fail(&t!("address.no-such-game")),
            _ => {}
        }
        view::go_to_start(&round);
        round.watch(Self::follow_check);
        match place {
            Place::Current => round.watch(Self::follow_mode),
            Place::Kept(_) => round.verify(),
            Place::Daily(_) => {}
        }
        if let Some(settings) = CHOSEN.take() {
            let round = round.share();
            time::after(0, move || round.choose(settings));
        }
        round
    }

    pub fn share(&self) -> Rc<Self> {
        self.this
            .upgrade()
            .expect("a round is only reached through its Rc")
    }

    /// A callback that runs `action` on this round.
    pub fn bound<R>(&self, action: fn(&Self) -> R) -> impl Fn() -> R + 'static + use<R>
    where
        R: 'static,
    {
        let round = self.share();
        move || action(&round)
    }

    pub fn watch(&self, effect: fn(&Self)) {
        watch(self.bound(effect));
    }

    /// Asks the worker, for as long as the present scope lasts.
    pub fn ask(&self, job: &Job, done: Answer) {
        let round = self.share();
        self.worker.ask(job, move |reply| {
            done(&round, reply.unwrap_or(Reply::Failed))
        });
    }

    pub fn phase(&self) -> Phase {
        self.table.seat.phase()
    }

    /// Reads the game, without subscribing.
    pub fn game<R>(&self, read: impl FnOnce(&Minesweeper) -> R) -> Option<R> {
        self.table.peek(|session| read(session.game()))
    }

    /// Subscribes a `watch` to every move, and gives a number that only a move or a deal changes.
    pub fn turn(&self) -> u32 {
        let clicks = self.table.with(|session| session.game().clicks());
        (self.table.seat.deals() << 20).wrapping_add(clicks.unwrap_or(0))
    }

    /// The board that waits for its first dig.
    pub fn unlaid(&self) -> Option<(Settings, Mode)> {
        self.game(|game| match *game.puzzle() {
            Puzzle::Unlaid(settings, mode) => Some((settings, mode)),
            _ => None,
        })?
    }

    pub fn board(&self) -> Option<Board> {
        self.game(|game| game.puzzle().board().cloned())?
    }

    pub fn level(&self) -> u8 {
        self.table
            .peek(|session| session.save().level())
            .unwrap_or(0)
    }

    pub fn act(&self, intent: Intent, cell: Cell) {
        if laying::holds_back(self, Box::new(move |round| round.act(intent, cell))) {
            return;
        }
        if self.unlaid().is_some() {
            return match intent {
                Intent::Dig => laying::lay(self, cell, None),
                _ => toast(&t!("minesweeper.dig-first")),
            };
        }
        let action = self.game(
            |game| match (intent, matches!(game.tile(cell), Tile::Open(_))) {
                (Intent::Mark, true) | (Intent::Chord, false) => None,
                (Intent::Mark | Intent::MarkOrChord, false) => {
                    Some(game.next_mark(cell, QUESTIONS.get()))
                }
                _ => Some(game.dig_or_chord(cell)),
            },
        );
        if let Some(action) = action.flatten() {
            self.play(action);
        }
    }

    /// Plays a move, and says whether it was taken.
    pub fn play(&self, action: Action) -> bool {
        let before = self.game(Minesweeper::points).unwrap_or(0);
        let played = self.table.play(&Move::new(action, CHECK.get()));
        if played != Some(Ok(())) {
            if played.is_some() && action == Action::Check {
                cue(Cue::Refuse);
                toast(&self.obstacle().unwrap_or_else(|| t!("minesweeper.not-yet")));
            }
            return false;
        }
        hints::after_move(self, action);
        if self.phase() == Phase::Playing {
            let opened = self
                .game(Minesweeper::points)
                .unwrap_or(0)
                .saturating_sub(before);
            match action {
                Action::Dig(_) | Action::Chord(_) if opened == 0 => {}
                Action::Dig(_) | Action::Chord(_) => cue(Cue::Tap),
                _ => cue(Cue::Mark),
            }
            speech::say_move(self, action, opened);
            // With Check on, saying this would tell the player that the flags are right.
            let tells = !CHECK.get() || self.game(is_cleared) == Some(true);
            if let Some(obstacle) = self.obstacle().filter(|_| tells) {
                toast(&obstacle);
            }
        }
        true
    }

    fn obstacle(&self) -> Option<String> {
        self.game(Minesweeper::only_questions_remain)?
            .then(|| t!("minesweeper.questions-remain"))
    }

    pub fn check(&self) {
        if CHECK.get() {
            self.play(Action::Check);
        }
    }

    /// Starts a game on an empty table, with the board's start opened.
    pub fn deal(&self, board: Board, mode: Mode) {
        let level = level::code(board.settings(), mode);
        self.table.deal(Puzzle::Opened(board, mode), level);
    }

    fn begin(&self, session: Session<Minesweeper>) {
        laying::cancel(self);
        self.table.replace(session);
        view::go_to_start(self);
    }

    fn start(&self, settings: Settings) {
        options::remember_board(settings);
        self.begin(session_on(Puzzle::Unlaid(settings, options::mode())));
    }

    /// Until the first dig, the game's mode is the setting's.
    fn follow_mode(&self) {
        let wanted = options::mode();
        if let Some((settings, _)) = self.unlaid().filter(|unlaid| unlaid.1 != wanted) {
            untrack(|| self.start(settings));
        }
    }

    /// A win that was waiting for Check comes when Check is switched off.
    fn follow_check(&self) {
        if !CHECK.get() {
            untrack(|| self.table.play(&Action::Check.into()));
        }
    }

    fn verify(&self) {
        let puzzle = self
            .game(|game| game.puzzle().to_string())
            .unwrap_or_default();
        self.ask(
            &Job::Verify(puzzle),
            Box::new(|round, reply| {
                if let Reply::Verified(is_fair) = reply {
                    round.is_fair.set(is_fair);
                }
            }),
        );
    }

    /// Starts a game on a board of the player's choice.
    pub fn choose(&self, settings: Settings) {
        if self.table.seat.place == Place::Current {
            self.give_up(
                "minesweeper.restart",
                Box::new(move |round| round.start(settings)),
            );
        } else {
            CHOSEN.set(Some(settings));
            history::visit(VARIANT.current);
        }
    }

    /// A new board like this one. A daily or a link, which is one board, begins again.
    pub fn restart(&self) {
        match (self.table.seat.place, self.phase()) {
            (Place::Current, _) => {
                let settings = self.game(|game| game.puzzle().settings()).flatten();
                self.choose(settings.unwrap_or_else(options::last_board));
            }
            (Place::Daily(_), Phase::Won) => history::visit(VARIANT.current),
            (_, Phase::Loading | Phase::Ready) => {}
            _ => self.give_up("minesweeper.start-over", Box::new(Self::retry)),
        }
    }

    /// Runs `next`, after asking and logging a loss if a game is under way.
    fn give_up(&self, question: &str, next: Box<dyn Fn(&Self)>) {
        if !matches!(self.phase(), Phase::Playing | Phase::Paused) {
            return in_page(&|| next(self));
        }
        let round = self.share();
        sheet::confirm(question, move || {
            round.table.forfeit();
            next(&round);
        });
    }

    /// The same board from its start.
    pub fn retry(&self) {
        if let Some((board, mode)) = self.board().zip(self.game(|game| game.puzzle().mode())) {
            self.begin_unranked(session_on(Puzzle::Opened(board, mode)));
        }
    }

    /// The same game from before its fatal move.
    pub fn go_on(&self) {
        let before =
            |session: &Session<_>| session.rewound(session.moves().len().saturating_sub(1));
        if let Some(session) = self.table.peek(before) {
            self.begin_unranked(session);
        }
    }

    fn begin_unranked(&self, mut session: Session<Minesweeper>) {
        if matches!(self.table.seat.place, Place::Daily(_)) {
            // A daily keeps the streak however it is won, but then has no time.
            session.assist();
        }
        self.begin(session.unranked(random()));
    }
}

pub fn session_on(puzzle: Puzzle) -> Session<Minesweeper> {
    let level = level::code(puzzle.settings(), puzzle.mode());
    Session::new(puzzle, level, random())
}

fn is_cleared(game: &Minesweeper) -> bool {
    (game.points() + game.puzzle().mines()) as usize == game.size().area()
}
