//! How a game went, for a race.

use midend::Session;
use race::{Course, Run};
use wordle::{Mark, Move, Wordle};

pub fn run(session: &Session<Wordle>) -> Run {
    let mark = |mark| match mark {
        Mark::Correct => race::Mark::Correct,
        Mark::Present => race::Mark::Present,
        Mark::Absent => race::Mark::Absent,
    };
    let course = Course::Guessed {
        rows: session
            .game()
            .grid()
            .iter()
            .map(|row| row.map(mark))
            .collect(),
        is_hard: session.game().is_hard(),
        hints: session.hints() as u32,
    };
    let moves = session.moves().iter().enumerate();
    let guesses = moves.filter(|(_, (_, played))| matches!(played, Move::Guess(_)));
    let pauses = guesses.map(|(played, _)| played).collect();
    Run { course, pauses }
}
