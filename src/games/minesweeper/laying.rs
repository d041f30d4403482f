//! Waiting for the worker to lay the mines, and what the player does in the meantime.

use std::cell::RefCell;

use minesweeper::{Action, Board, Cell, Mode, Puzzle};
use play::Day;
use worker::minesweeper::{Job, Reply};

use super::{
    custom,
    page::tool,
    round::{Round, session_on},
    view,
};
use crate::{
    games::seat::Phase,
    platform::{random, scope::Global, text::t, time},
    ui::{
        dom::{El, el},
        messages::{announce, toast},
        sheet::in_page,
    },
};

/// How long a board may take before the page says that it is busy.
const PATIENCE_MILLIS: u32 = 500;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Progress {
    #[default]
    Idle,
    Busy,
    Slow,
    TooDense,
}

type Input = Box<dyn Fn(&Round)>;

#[derive(Default)]
pub struct Laying {
    pub progress: Global<Progress>,
    pub start: Global<Cell>,
    waiting: RefCell<Vec<Input>>,
}

pub fn is_busy(round: &Round) -> bool {
    matches!(round.laying.progress.get(), Progress::Busy | Progress::Slow)
}

/// Keeps an input for when the board has come, unless it is there.
pub fn holds_back(round: &Round, input: Input) -> bool {
    let waits = is_busy(round) || round.phase() == Phase::Loading;
    if waits {
        round.laying.waiting.borrow_mut().push(input);
    }
    waits
}

fn release(round: &Round) {
    for input in round.laying.waiting.take() {
        input(round);
    }
}

pub fn cancel(round: &Round) {
    if is_busy(round) {
        round.worker.cancel();
    }
    stop(round, Progress::Idle);
}

fn stop(round: &Round, progress: Progress) {
    round.laying.progress.set(progress);
    round.laying.waiting.take();
}

fn board_in(reply: &Reply) -> Option<Board> {
    match reply {
        Reply::Board(id) => id.parse().ok(),
        _ => None,
    }
}

pub fn daily(round: &Round, day: Day) {
    round.ask(
        &Job::Daily(day.number()),
        Box::new(|round, reply| {
            let Some(board) = board_in(&reply) else {
                return round.table.seat.fail(&t!("load.failed"));
            };
            round.deal(board, Mode::NoGuess);
            view::go_to_start(round);
            release(round);
        }),
    );
}

/// Lays the mines around the first dig and plays it, in the game's own mode unless one is given.
pub fn lay(round: &Round, start: Cell, mode: Option<Mode>) {
    let Some(unlaid) = round.unlaid() else {
        return;
    };
    let mode = mode.unwrap_or(unlaid.1);
    round.laying.start.set(start);
    round.laying.progress.set(Progress::Busy);
    let done = move |round: &Round, reply| match (board_in(&reply), reply) {
        // Another tab has dug first.
        _ if round.unlaid() != Some(unlaid) => stop(round, Progress::Idle),
        (Some(board), _) => {
            round.laying.progress.set(Progress::Idle);
            round.table.replace(session_on(Puzzle::Laid(board, mode)));
            round.play(Action::Dig(start));
            release(round);
        }
        (None, Reply::TooDense) => stop(round, Progress::TooDense),
        (None, _) => {
            stop(round, Progress::Idle);
            toast(&t!("worker.failed"));
        }
    };
    in_page(&|| round.ask(&Job::Lay(unlaid.0, mode, start, random()), Box::new(done)));
}

/// Says that the board is taking long, or cannot be made.
pub fn card(round: &Round, slot: &El) {
    let actions = el("div.actions");
    let key = match round.laying.progress.get() {
        Progress::Idle => return,
        Progress::Busy => {
            let say_so = round.bound(|round| round.laying.progress.set(Progress::Slow));
            return time::after(PATIENCE_MILLIS, say_so);
        }
        Progress::Slow => {
            actions.push(tool(round, "pill", "", "cancel", cancel));
            "minesweeper.laying"
        }
        Progress::TooDense => {
            actions.push(tool(
                round,
                "pill",
                "",
                "minesweeper.too-dense.change",
                custom::open,
            ));
            actions.push(tool(
                round,
                "pill.accent",
                "",
                "minesweeper.too-dense.classic",
                |round| {
                    lay(round, round.laying.start.get(), Some(Mode::Classic));
                },
            ));
            "minesweeper.too-dense"
        }
    };
    announce(&t!(key));
    slot.push(el("div.card.hint").child(el("p").t(key)).child(actions));
}
