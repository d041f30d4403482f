//! The skills that a player's games show, and the one that they lack most.

use midend::{
    assessment::{Assessment, Tally},
    progress::{self, TO_LEARN},
};
use store::Map;

use crate::{BASICS, Played};

/// A skill that is found in a real game, with nothing to name it, is worth so many drills.
const WORTH: u32 = 2;

/// The games in which a weak skill is looked for.
const RECENT: usize = 30;
/// To be named, it must have been needed in so many of them, have taken so many times as long as
/// the player's other steps, and be so many standard errors from no difference at all.
const FEWEST_GAMES: usize = 4;
const LEAST_SLOWNESS: f64 = 1.55;
const CERTAINTY: f64 = 2.9;
/// The least spread that is believed of the logarithm of a find's time, and the spread between
/// games that no number of finds evens out.
const SPREAD: (f64, f64) = (0.4, 0.15);

/// The progress on a path that these games alone would give. It merges with what is stored, so
/// crediting the same games again changes nothing.
pub fn credit(path: &str, games: &[Played]) -> Map {
    let mut map = Map::default();
    for game in games {
        if game.is_unaided_win() {
            progress::complete(&mut map, path, BASICS, game.day());
        }
        for tally in game.assessment.iter().flat_map(|it| &it.tallies) {
            for _ in 0..TO_LEARN.min(u64::from(WORTH * tally.shown)) {
                progress::count_right(&mut map, path, &tally.skill, game.day());
            }
        }
    }
    map
}

/// A skill that costs the player more than their others do.
#[derive(Clone, Debug, PartialEq)]
pub struct Weakness {
    pub skill: String,
    /// The games that needed it.
    pub games: usize,
    /// How many times as long it takes, against par, as their other steps.
    pub slowness: f64,
    /// The finds of it that had a hint or a mistake.
    pub troubles: u32,
    certainty: f64,
}

fn recent(games: &[Played]) -> impl Iterator<Item = &Assessment> + Clone {
    let assessed = games
        .iter()
        .rev()
        .filter_map(|game| game.assessment.as_ref());
    assessed.take(RECENT)
}

/// Nothing, until there is evidence.
pub fn weakest(games: &[Played]) -> Option<Weakness> {
    let tallies = recent(games).flat_map(|game| &game.tallies);
    let tallies: Vec<_> = tallies.filter(|tally| tally.finds > 0).collect();
    let variance = variance(&tallies);
    let mut skills: Vec<_> = tallies.iter().map(|tally| &tally.skill).collect();
    skills.sort();
    skills.dedup();
    let is_evident = |it: &Weakness| {
        it.games >= FEWEST_GAMES && it.slowness >= LEAST_SLOWNESS && it.certainty >= CERTAINTY
    };
    let all = skills
        .into_iter()
        .map(|skill| weigh(games, skill, variance));
    (all.filter(is_evident)).max_by(|a, b| a.certainty.total_cmp(&b.certainty))
}

/// How much the finds of one skill in one game differ from each other.
fn variance(tallies: &[&Tally]) -> f64 {
    let spread = |it: &&Tally| f64::from(it.squares - it.slowness.powi(2) / it.finds as f32);
    let freedom: u32 = tallies.iter().map(|tally| tally.finds - 1).sum();
    let variance = tallies.iter().map(spread).sum::<f64>() / f64::from(freedom.max(1));
    variance.max(SPREAD.0.powi(2))
}

/// Compares a skill with the others of the same game, so that a slow day accuses none of them.
fn weigh(games: &[Played], skill: &str, variance: f64) -> Weakness {
    let (mut count, mut troubles, mut weights, mut sum) = (0, 0, 0.0, 0.0);
    for game in recent(games) {
        let total = |is_it: bool| {
            let tallies = game
                .tallies
                .iter()
                .filter(|it| (it.skill == skill) == is_it);
            tallies.fold((0.0, 0.0), |(finds, slowness), it| {
                (
                    finds + f64::from(it.finds),
                    slowness + f64::from(it.slowness),
                )
            })
        };
        let ((finds, slowness), (others, their_slowness)) = (total(true), total(false));
        if finds > 0.0 && others > 0.0 {
            let weight = 1.0 / (variance / finds + variance / others + SPREAD.1.powi(2));
            sum += weight * (slowness / finds - their_slowness / others);
            weights += weight;
            count += 1;
            troubles += game.tally(skill).map_or(0, |tally| tally.troubles);
        }
    }
    Weakness {
        skill: skill.to_owned(),
        games: count,
        slowness: (sum / weights).exp(),
        troubles,
        certainty: sum / f64::sqrt(weights),
    }
}

/// The mean milliseconds of a find of this skill in recent games.
pub fn usual_time(games: &[Played], skill: &str) -> Option<u32> {
    let tallies = recent(games).filter_map(|game| game.tally(skill));
    let millis: u64 = tallies.clone().map(|tally| u64::from(tally.millis)).sum();
    let finds: u64 = tallies.map(|tally| u64::from(tally.finds)).sum();
    Some(millis.checked_div(finds)? as u32)
}
