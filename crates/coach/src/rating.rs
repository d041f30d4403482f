//! One number for how well a game is played, whatever its level.

use play::Day;
use store::Verdict;

use crate::Played;

/// The rating of a player who takes par.
pub const TYPICAL: f64 = 1000.0;
/// What being twice as fast adds. No game counts as further than this from the rating, and a loss
/// counts as just so far below it.
const DOUBLING: f64 = 400.0;
/// A win with help counts as at least this far below.
const HELP: f64 = 100.0;
const LOWEST: f64 = 100.0;
/// The skill in a word game's review that is taken as typical, and what each point more adds.
const WORD_SKILL: (f64, f64) = (80.0, 25.0);
/// The rating is the mean of the first so many games, and then moves that share of the way to each.
const MEMORY: usize = 10;
/// Fewer games say too little.
pub const FEWEST_GAMES: usize = 3;
/// A board that takes fewer seconds than this opens by itself.
const SHORTEST_PAR: u32 = 10;

/// The rating after a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub day: Day,
    pub rating: u32,
}

/// A point for each game that is rated.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Curve(Vec<Point>);

/// How the last seven days have changed a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Week {
    pub games: usize,
    /// Nothing while the first rating is the only one.
    pub change: Option<i32>,
}

impl Curve {
    pub fn of(games: &[Played]) -> Self {
        let (mut rating, mut points) = (TYPICAL, Vec::new());
        for game in games.iter().filter(|game| is_rated(game)) {
            let Some(performance) = performance(game, rating) else {
                continue;
            };
            let reach = DOUBLING * if points.is_empty() { 2.0 } else { 1.0 };
            let change = (performance - rating).clamp(-reach, reach);
            rating = LOWEST.max(rating + change / MEMORY.min(points.len() + 1) as f64);
            points.push(Point {
                day: game.day(),
                rating: rating.round() as u32,
            });
        }
        Self(points)
    }

    /// Those from the first rating that is worth telling.
    pub fn points(&self) -> &[Point] {
        self.0.get(FEWEST_GAMES - 1..).unwrap_or_default()
    }

    pub fn rating(&self) -> Option<u32> {
        Some(self.points().last()?.rating)
    }

    pub fn games_wanted(&self) -> usize {
        FEWEST_GAMES.saturating_sub(self.0.len())
    }

    pub fn week(&self, today: Day) -> Week {
        let is_recent = |point: &&Point| point.day > today.plus(-7);
        let games = self.0.iter().rev().take_while(is_recent).count();
        let points = self.points();
        let change = match points[points.len().saturating_sub(games + 1)..] {
            [before, .., now] => Some(now.rating as i32 - before.rating as i32),
            _ => None,
        };
        Week { games, change }
    }
}

fn is_rated(game: &Played) -> bool {
    let is_trivial = game.par().is_some_and(|par| par < SHORTEST_PAR);
    game.outcome.standing().is_counted && !game.is_unlucky() && !is_trivial
}

/// The rating of a player who always played so.
fn performance(game: &Played, rating: f64) -> Option<f64> {
    let skill = game.assessment.as_ref().and_then(|it| it.skill);
    let unaided = match (skill, game.outcome.verdict) {
        (Some(_), Verdict::GivenUp) => return None,
        (Some(skill), _) => TYPICAL + (f64::from(skill) - WORD_SKILL.0) * WORD_SKILL.1,
        (None, Verdict::Won) => TYPICAL - DOUBLING * game.ratio()?.log2(),
        (None, Verdict::Lost | Verdict::GivenUp) => game.par().map(|_| rating - DOUBLING)?,
    };
    Some(match game.outcome.is_assisted {
        true => unaided.min(rating - HELP),
        false => unaided,
    })
}

/// The seconds that this player would take over a puzzle of this par, by the median of their last
/// wins without help.
pub fn own_par(earlier: &[Played], par: u32) -> Option<u32> {
    let wins = earlier
        .iter()
        .rev()
        .filter(|game| is_rated(game) && game.is_unaided_win());
    let mut ratios: Vec<f64> = wins.filter_map(Played::ratio).take(MEMORY).collect();
    ratios.sort_by(f64::total_cmp);
    let count = Some(ratios.len()).filter(|&count| count >= FEWEST_GAMES)?;
    let median = (ratios[(count - 1) / 2] + ratios[count / 2]) / 2.0;
    Some(((median * f64::from(par)).round() as u32).max(1))
}
