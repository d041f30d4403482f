use minesweeper::{
    Board, Cell, Hint, Mode, Move, Odds, Position, Preset, Puzzle, Review, Settings, Size, daily,
    generate, hint, is_no_guess, odds, review,
};
use play::{Day, Rng};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Job {
    /// Lays the mines around a first dig, from a seed.
    Lay(Settings, Mode, Cell, u64),
    /// The daily of a day's number.
    Daily(i32),
    /// Whether the board of a puzzle's text needs no guess.
    Verify(String),
    Hint(Position),
    Odds(Position),
    /// A puzzle and its moves, as text, which the page can write already.
    Review(String, Vec<String>),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// A board's game ID.
    Board(String),
    TooDense,
    Verified(Option<bool>),
    Hint(Option<Hint>),
    Odds(Chances),
    Review(Review),
    Failed,
}

/// The odds of a position, as the page shows them.
#[derive(Default, Serialize, Deserialize)]
pub struct Chances {
    /// In reading order, by [`permille`].
    pub cells: Vec<u16>,
    pub exact: bool,
}

/// A chance in thousandths. Only a certainty is 0 or 1,000.
pub fn permille(chance: f64) -> u16 {
    ((chance * 1000.0 + 0.5) as u16)
        .max(u16::from(chance > 0.0))
        .min(1000 - u16::from(chance < 1.0))
}

pub fn run(job: Job) -> Reply {
    answer(job).unwrap_or(Reply::Failed)
}

/// A browser compiles each function at its first call. This has that done before the first dig.
pub fn rehearse() {
    let job = Job::Lay(
        Preset::Hardcore.settings(),
        Mode::NoGuess,
        Cell::default(),
        0,
    );
    std::hint::black_box(run(job));
}

fn answer(job: Job) -> Option<Reply> {
    let id = |board: Board| Reply::Board(board.to_string());
    Some(match job {
        Job::Lay(settings, mode, start, seed) => {
            generate(settings, mode, start, &mut Rng::new(seed)).map_or(Reply::TooDense, id)
        }
        Job::Daily(number) => id(daily(Day::FIRST.plus(number))),
        Job::Verify(puzzle) => {
            Reply::Verified(is_no_guess(puzzle.parse::<Puzzle>().ok()?.board()?))
        }
        Job::Hint(position) => Reply::Hint(hint(&position)),
        Job::Odds(position) => Reply::Odds(chances(&odds(&position).ok()?, position.size())),
        Job::Review(puzzle, moves) => {
            let moves: Option<Vec<Move>> = moves.iter().map(|text| text.parse().ok()).collect();
            Reply::Review(review(&puzzle.parse().ok()?, &moves?))
        }
    })
}

fn chances(odds: &Odds, size: Size) -> Chances {
    let of = |cell| odds.chance(cell).map_or(0, permille);
    Chances {
        cells: size.cells().map(of).collect(),
        exact: odds.is_exact(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_is_shown_as_one() {
        let chances = [0.0, 1e-300, 0.25, 0.999_99, 1.0];
        assert_eq!(chances.map(permille), [0, 1, 250, 999, 1000]);
    }
}
