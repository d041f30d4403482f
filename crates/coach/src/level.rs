//! The level that suits a player: the one above those that they win easily.

use crate::{Played, rating::FEWEST_GAMES};

/// A win without help is easy if it takes at most so many times its par.
const EASY: f64 = 1.2;
/// The games that are looked at.
const RECENT: usize = 20;

/// A rung of a game's ladder of levels, from 0 to `top`. `rung` gives that of a level's code, if it
/// is on the ladder.
pub fn suitable(games: &[Played], rung: impl Fn(u8) -> Option<usize>, top: usize) -> Option<usize> {
    let telling = games.iter().filter(|game| !game.is_unlucky());
    let all: Vec<_> = telling
        .filter_map(|game| Some((rung(game.outcome.level)? as f64, game)))
        .collect();
    let recent = &all[all.len().saturating_sub(RECENT)..];
    let mut place = recent.first().filter(|_| recent.len() >= FEWEST_GAMES)?.0;
    for &(rung, game) in recent {
        // An easy game that went well says nothing against harder ones, nor a hard one that went
        // badly for those between.
        let towards = match game.is_unaided_win() {
            true if game.ratio().is_some_and(|ratio| ratio <= EASY) => place.max(rung + 1.0),
            true if rung >= place - 1.0 => rung,
            true => place,
            false => place.min(rung - 1.0),
        };
        place = (place + (towards - place) / 3.0).clamp(0.0, top as f64);
    }
    Some(place.round() as usize)
}
