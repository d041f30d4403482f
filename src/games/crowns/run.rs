//! How a game went, for a race.

use crowns::Crowns;
use midend::Session;
use race::{Course, Pace, Run};

pub fn run(session: &Session<Crowns>) -> Run {
    let (pace, pauses) = Pace::of(session.puzzle(), session.moves(), |game: &Crowns| {
        let solution = game.puzzle().solution();
        ((game.crowns() & solution).len(), solution.len())
    });
    let (mistakes, hints) = (session.game().mistakes(), session.hints() as u32);
    let course = Course::Timed {
        pace,
        mistakes,
        hints,
    };
    Run { course, pauses }
}
