//! Drills from the player's own games.

use midend::{Cause, Drill, Moment};

use super::{
    loss::Loss,
    position::{own_drill, safe_cell},
    transcript::Transcript,
};
use crate::{Minesweeper, Move, Puzzle, review, rules::replay};

/// The most hints, and the most pauses, that are looked at in one game.
const MOST: usize = 4;

const LONG_PAUSE_MILLIS: u32 = 20_000;

/// The fatal move, the first hints and the longest pauses, wherever logic had something to say.
pub fn find(transcript: &Transcript) -> Option<Vec<Moment<Minesweeper>>> {
    let (puzzle, moves) = transcript.read()?;
    let fatal = review(&puzzle, &moves)
        .guesses
        .pop()
        .filter(|guess| guess.fatal);
    let loss = fatal.and_then(|fatal| Loss::of(&puzzle, &moves, &fatal));
    let mistake = loss.and_then(|loss| moment(loss.moves, Cause::Mistake, loss.drill?));
    let mut moments: Vec<_> = mistake.into_iter().collect();

    let pause =
        |moves: usize| transcript.millis[moves].saturating_sub(transcript.millis[moves - 1]);
    let mut pauses: Vec<usize> = (1..transcript.millis.len())
        .filter(|&moves| pause(moves) >= LONG_PAUSE_MILLIS)
        .collect();
    pauses.sort_by_key(|&moves| std::cmp::Reverse(pause(moves)));
    for (places, cause) in [
        (&transcript.hints_at, Cause::Hint),
        (&pauses, Cause::LongPause),
    ] {
        for &at in places.iter().take(MOST) {
            if moments.iter().all(|it| it.moves != at) {
                moments.extend(safe_cell_at(&puzzle, &moves, at, cause));
            }
        }
    }
    moments.sort_by_key(|moment| moment.moves);
    Some(moments)
}

pub fn moment_at(transcript: &Transcript, at: usize) -> Option<Moment<Minesweeper>> {
    let (puzzle, moves) = transcript.read()?;
    safe_cell_at(&puzzle, &moves, at, Cause::LongPause)
}

fn safe_cell_at(
    puzzle: &Puzzle,
    moves: &[Move],
    at: usize,
    cause: Cause,
) -> Option<Moment<Minesweeper>> {
    let earlier = moves.get(..at)?;
    let (_, named) = safe_cell(&replay(puzzle, earlier).position())?;
    moment(at, cause, own_drill(puzzle, earlier, &named, None))
}

fn moment(moves: usize, cause: Cause, drill: Drill<Minesweeper>) -> Option<Moment<Minesweeper>> {
    let skill = drill.answer.topic.skill()?.id().to_owned();
    Some(Moment {
        moves,
        cause,
        skill,
        drill,
    })
}
