//! A finished game looked over: what there was to find at each mistake, hint and long pause.

use midend::{Cause, Moment, Review, Session, Stretch};
use play::Game;
use serde::{Deserialize, Serialize};

use super::drill;
use crate::{Crowns, Move, Puzzle, explain::hint::board_of, solver};

/// A pause is long from this many milliseconds.
const LONG_PAUSE: u32 = 20_000;
/// Each moment costs a search, so a game of endless mistakes is cut short.
const MOST_MOMENTS: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    pub puzzle: String,
    /// Each with the game's clock, in milliseconds.
    pub moves: Vec<(u32, Move)>,
    /// For each hint, how many moves had been played.
    pub hints: Vec<usize>,
}

impl Transcript {
    pub fn new(session: &Session<Crowns>) -> Self {
        Self {
            puzzle: session.puzzle().to_string(),
            moves: session.moves().to_vec(),
            hints: session.hints_at(),
        }
    }
}

/// `None` if a move is one that the rules refuse.
pub fn review(transcript: &Transcript) -> Option<Review<Crowns>> {
    let puzzle: Puzzle = transcript.puzzle.parse().ok()?;
    let mistakes = mistakes(&puzzle, &transcript.moves)?;
    let (mut game, mut moments) = (Crowns::start(&puzzle), Vec::new());
    let (mut clock, mut last_seen) = (0, None);
    for (played, &(time, action)) in transcript.moves.iter().enumerate() {
        let pause = time.saturating_sub(std::mem::replace(&mut clock, time));
        let causes = [
            (Cause::Mistake, mistakes.contains(&played)),
            (Cause::Hint, transcript.hints.contains(&played)),
            (Cause::LongPause, pause >= LONG_PAUSE),
        ];
        let board = board_of(&puzzle, game.crowns(), game.crosses());
        // Trying one wrong crown after another is one moment.
        if let Some((cause, _)) = causes.into_iter().find(|&(_, applies)| applies)
            && moments.len() < MOST_MOMENTS
            && last_seen.replace((cause, board.open)) != Some((cause, board.open))
        {
            moments.extend(moment(&game, played, cause));
        }
        game.play(&action).ok()?;
    }
    let stretches = stretches(&puzzle, &transcript.moves);
    Some(Review { stretches, moments })
}

pub fn moment_at(transcript: &Transcript, moves: usize) -> Option<Moment<Crowns>> {
    let mut game = Crowns::start(&transcript.puzzle.parse().ok()?);
    for (_, action) in transcript.moves.get(..moves)? {
        game.play(action).ok()?;
    }
    moment(&game, moves, Cause::LongPause)
}

fn moment(game: &Crowns, moves: usize, cause: Cause) -> Option<Moment<Crowns>> {
    let board = board_of(game.puzzle(), game.crowns(), game.crosses());
    let step = solver::simplest(&board)?;
    Some(Moment {
        moves,
        cause,
        skill: step.technique.name().to_owned(),
        drill: drill::on_board(game.puzzle(), &board, &step)?,
    })
}

/// A find is a right crown, the first time that it is placed.
pub(super) fn stretches(puzzle: &Puzzle, moves: &[(u32, Move)]) -> Vec<Stretch> {
    let mut missing = puzzle.solution;
    Stretch::between_finds(moves, |action| {
        let found = action.crown().filter(|&cell| missing.contains(cell));
        found.inspect(|&cell| missing -= cell).is_some()
    })
}

/// How many moves had been played before each mistake, which the game counts a move later. A crown
/// of two taps begins with the first, whose cross the player never meant.
pub(super) fn mistakes(puzzle: &Puzzle, moves: &[(u32, Move)]) -> Option<Vec<usize>> {
    let (mut game, mut found) = (Crowns::start(puzzle), Vec::new());
    for (played, (_, action)) in moves.iter().enumerate() {
        let before = game.mistakes();
        game.play(action).ok()?;
        if game.mistakes() > before {
            let is_two_taps = matches!(
                moves[..played],
                [.., (_, Move::Cross(cells)), (_, Move::Crown(cell))] if cells == cell.into()
            );
            found.push(played - 1 - usize::from(is_two_taps));
        }
    }
    Some(found)
}
