//! Simulated players, for the tests and the benchmark. They play the solvers' own steps.

use coach::{Played, rating::Curve, skills::weakest};
use crowns::Crowns;
use midend::{
    Session, Teaches,
    assessment::{Assessment, Find, How},
};
use minesweeper::{Action, Minesweeper, Mode, Puzzle};
use play::{Day, Game, Rng};
use store::{Attempt, Hand, Id, Origin, Outcome, Record, Verdict};
use sudoku::Sudoku;

/// The spreads of the logarithm of a player's time: from one find to the next, from one game to the
/// next, and for good from one skill to the next.
const NOISE: (f64, f64, f64) = (0.7, 0.2, 0.1);
/// That of a whole game's time against its par.
const GAME_NOISE: f64 = 0.25;

/// A record of these moves, five seconds apart.
pub fn session<G: Game>(puzzle: &impl ToString, moves: &[impl ToString]) -> Session<G> {
    let mut record = Record::new("game", Id::new(1), Origin::Dealt, puzzle.to_string(), 0, 0);
    for (number, played) in (1..).zip(moves) {
        let action = store::Action::Move(played.to_string());
        record.log.push(Hand(1, 1), number * 5000, action);
    }
    Session::load(record).unwrap()
}

/// Only the digits are entered.
pub fn sudoku_moves(puzzle: &sudoku::Puzzle) -> Vec<sudoku::Move> {
    let placing = sudoku::solver::steps(puzzle).filter(|step| step.place.is_some());
    let put = |at: sudoku::Candidate| sudoku::Move::Put {
        cell: at.cell,
        digit: at.digit,
        tidy: true,
    };
    placing.filter_map(|step| step.place).map(put).collect()
}

pub fn sudoku_game(level: sudoku::Level, rng: &mut Rng) -> Assessment {
    let puzzle = sudoku::generate(level, rng);
    let session = session(&puzzle, &sudoku_moves(&puzzle));
    Sudoku::assess(&sudoku::teach::Transcript::new(&session)).unwrap()
}

pub fn crowns_game(level: crowns::Level, rng: &mut Rng) -> Assessment {
    let puzzle = crowns::generate(8, level, rng).unwrap();
    let crowns = crowns::steps(&puzzle).filter_map(|step| step.place);
    let session = session(&puzzle, &Vec::from_iter(crowns.map(crowns::Move::Crown)));
    Crowns::assess(&crowns::engine::Transcript::new(&session)).unwrap()
}

pub fn minesweeper_game(preset: minesweeper::Preset, rng: &mut Rng) -> Assessment {
    let (settings, start) = (preset.settings(), minesweeper::Cell { col: 3, row: 3 });
    let board = minesweeper::generate(settings, Mode::NoGuess, start, rng).unwrap();
    let steps = minesweeper::steps(&board)
        .steps
        .into_iter()
        .map(|named| named.step);
    let actions = steps.flat_map(|step| {
        (step.mines.into_iter().map(Action::Flag)).chain(step.safe.into_iter().map(Action::Dig))
    });
    let moves: Vec<_> = actions.map(minesweeper::Move::from).collect();
    let session = session(&Puzzle::Opened(board, Mode::NoGuess), &moves);
    Minesweeper::assess(&minesweeper::engine::Transcript::of(&session)).unwrap()
}

/// A win without help, of a puzzle whose par is 100 seconds, on the day of its number.
pub fn win(number: usize, seconds: f64) -> Played {
    let outcome = Outcome {
        id: Id::new(number as u64),
        attempt: Attempt::First,
        origin: Origin::Dealt,
        branch_of: None,
        verdict: Verdict::Won,
        finished: number as u64,
        day: Day::FIRST.plus(number as i32),
        level: 0,
        is_assisted: false,
        is_late: false,
        millis: (seconds * 1000.0) as u32,
        score: 0,
    };
    Played {
        game: "game",
        outcome,
        assessment: None,
        usual_par: Some(100),
    }
}

/// A factor whose logarithm is normal, with this spread.
fn noise(spread: f64, rng: &mut Rng) -> f64 {
    let uniform = |_| rng.below(1 << 20) as f64 / f64::from(1 << 20);
    (spread * ((0..12).map(uniform).sum::<f64>() - 6.0)).exp()
}

/// Real games, as the skill of each of their finds.
pub struct Pool(Vec<Vec<&'static str>>);

impl Pool {
    pub fn new(games: impl Iterator<Item = Assessment>) -> Self {
        let finds = |game: Assessment| {
            let tallies = game.tallies.into_iter();
            tallies
                .flat_map(|it| vec![&*it.skill.leak(); it.finds as usize])
                .collect()
        };
        Self(games.map(finds).collect())
    }

    /// Those that at least a fifth of its games need.
    fn skills(&self) -> Vec<&'static str> {
        let mut skills = self.0.concat();
        skills.sort_unstable();
        skills.dedup();
        skills.retain(|it| {
            self.0.iter().filter(|game| game.contains(it)).count() * 5 >= self.0.len()
        });
        skills
    }

    /// The endless games of a player who takes `factor` times as long over one skill.
    fn games(&self, weak: &str, factor: f64, rng: &mut Rng) -> impl Iterator<Item = Played> {
        let mut quirks = std::collections::HashMap::new();
        (0..).map(move |number| {
            let (skills, form) = (&self.0[rng.below(self.0.len())], noise(NOISE.1, rng));
            let find = |&skill: &&'static str| {
                let quirk = *quirks.entry(skill).or_insert_with(|| noise(NOISE.2, rng));
                let ratio =
                    form * quirk * noise(NOISE.0, rng) * if skill == weak { factor } else { 1.0 };
                let (with, millis) = (Vec::new(), (ratio * 10_000.0) as u32);
                Find {
                    skill,
                    with,
                    millis,
                    par: 10.0,
                    how: How::Unaided,
                }
            };
            let finds: Vec<_> = skills.iter().map(find).collect();
            let assessment = Some(Assessment::new(Some(100), &finds));
            Played {
                assessment,
                ..win(number, 100.0)
            }
        })
    }

    /// Whether a player with one weak skill is told of it within ten games that need it.
    pub fn is_weak_skill_named(&self, factor: f64, rng: &mut Rng) -> bool {
        let skills = self.skills();
        let (weak, mut played, mut needing) = (skills[rng.below(skills.len())], Vec::new(), 0);
        for game in self.games(weak, factor, rng) {
            let tally = game.assessment.as_ref().and_then(|it| it.tally(weak));
            needing += usize::from(tally.is_some());
            played.push(game);
            let is_named = weakest(&played).is_some_and(|it| it.skill == weak);
            if is_named || needing == 10 {
                return is_named;
            }
        }
        false
    }

    /// Whether a player with none is told of one, after any of thirty games.
    pub fn is_even_player_accused(&self, rng: &mut Rng) -> bool {
        let played: Vec<_> = self.games("", 1.0, rng).take(30).collect();
        (1..=played.len()).any(|games| weakest(&played[..games]).is_some())
    }
}

/// Whether a player who becomes a quarter faster, after thirty games, has a higher rating ten later.
pub fn does_rating_rise(rng: &mut Rng) -> bool {
    let game = |number| {
        win(
            number,
            noise(GAME_NOISE, rng) * if number < 30 { 100.0 } else { 80.0 },
        )
    };
    let games: Vec<_> = (0..40).map(game).collect();
    Curve::of(&games).rating() > Curve::of(&games[..30]).rating()
}
