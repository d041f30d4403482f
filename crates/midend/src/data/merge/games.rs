//! Making one game of its copies, and giving each game a place.

use std::collections::BTreeMap;

use play::{
    Place, Save, Slot, Status,
    stored::{Key, Map},
};

use super::union::{Origin, Union};
use crate::data::{Device, Step, removal};

/// A copy of a game, and where it was stored.
pub(super) struct Claim {
    pub place: Place,
    pub save: Save,
    pub origin: Origin,
}

/// A game with every copy that it continues. One that has gone two ways is two of these.
pub(super) struct Game {
    pub slot: Slot,
    pub save: Save,
    /// The places of its copies.
    claims: Vec<Place>,
    is_placed: bool,
    /// What this device had of it.
    pub ours: Vec<Claim>,
}

/// The games in their places.
#[derive(Default)]
pub(super) struct Placed {
    pub games: Vec<Game>,
    /// How many of this device's games a mark removes.
    pub removed_games: usize,
    pub removed_replays: usize,
}

/// Places in the order in which they are given out.
type Rank = (u8, u64);

fn rank(place: Place) -> Rank {
    match place {
        Place::Daily(day) => (0, day.number().cast_unsigned().into()),
        Place::Current => (1, 0),
        Place::Kept(name) => (2, name),
    }
}

/// By game and place: the place, and the games that claim it.
type Claimants = BTreeMap<(String, Rank), (Place, Vec<usize>)>;

pub(super) async fn place(device: &impl Device, union: &mut Union<'_>) -> Placed {
    let (marks, total) = (union.marks(), union.games.len());
    let (mut placed, mut claimants) = (Placed::default(), Claimants::new());
    while let Some(((game, _), mut copies)) = union.games.pop_first() {
        drop_removed(&marks, &game, &mut copies, &mut placed);
        set_aside_unsound(union, &game, &mut copies);
        for branch in branches(union, &game, copies) {
            for &place in &branch.claims {
                let entry = claimants.entry((game.clone(), rank(place)));
                entry
                    .or_insert((place, Vec::new()))
                    .1
                    .push(placed.games.len());
            }
            placed.games.push(branch);
        }
        (device.pause(Step::Checking, total - union.games.len(), total)).await;
    }
    for (place, rivals) in claimants.values() {
        give_out(union, &marks, *place, rivals, &mut placed.games);
        device.pause(Step::Checking, total, total).await;
    }
    for game in placed.games.iter_mut().filter(|game| !game.is_placed) {
        put_beside(game, &mut claimants);
        device.pause(Step::Checking, total, total).await;
    }
    placed.games.retain(|game| {
        let is_removed = removal::covers_replay(&marks, game.slot.place, &game.save);
        let had_replay = !game.ours.is_empty() && !game.save.moves_text().is_empty();
        placed.removed_replays += usize::from(is_removed && had_replay);
        game.is_placed && !is_removed
    });
    placed
}

/// Counts a game as removed if that leaves nothing of one that this device had.
fn drop_removed(marks: &Map, game: &str, copies: &mut Vec<Claim>, placed: &mut Placed) {
    let ours = copies.iter().find(|copy| copy.origin != Origin::Incoming);
    let ours = ours.filter(|ours| !ours.save.is_untouched());
    let was_in_progress = ours.map(|ours| ours.save.in_progress());
    copies.retain(|Claim { place, save, .. }| {
        !removal::covers_game(marks, game, save) && !removal::covers_replay(marks, *place, save)
    });
    match was_in_progress.filter(|_| copies.is_empty()) {
        Some(true) => placed.removed_games += 1,
        Some(false) => placed.removed_replays += 1,
        None => {}
    }
}

/// Replays the archived copies that might stand in for another.
fn set_aside_unsound(union: &mut Union, game: &str, copies: &mut Vec<Claim>) {
    if copies.len() > 1 {
        copies.retain(|copy| copy.origin != Origin::Archive || is_sound(union, game, copy));
    }
}

fn is_sound(union: &mut Union, game: &str, copy: &Claim) -> bool {
    let slot = Slot::new(game, copy.place);
    let replayed = (union.rules_of(&slot)).and_then(|rules| (rules.replay)(&copy.save));
    if replayed.is_none() {
        union.set_aside(&Key::Save(slot).to_string(), &copy.save.text(), copy.origin);
    }
    replayed.is_some()
}

/// The copies that no other continues, each with all that the rest know.
fn branches(union: &Union, game: &str, copies: Vec<Claim>) -> Vec<Game> {
    let mut tips: Vec<&Save> = Vec::new();
    for Claim { save, .. } in &copies {
        if !tips.iter().any(|tip| tip.continues(save)) {
            tips.retain(|tip| !save.continues(tip));
            tips.push(save);
        }
    }
    let mut games = Vec::new();
    for tip in tips {
        let (mut save, mut claims) = (tip.clone(), Vec::new());
        for copy in copies.iter().filter(|copy| copy.save.is_same_game(tip)) {
            save.take_in(&copy.save);
            claims.extend(tip.continues(&copy.save).then_some(copy.place));
        }
        // A game that has ended elsewhere does not come back unfinished.
        let result = || union.result(game, save.id());
        if save.in_progress() && result().is_some_and(|result| save.played() <= result.finished) {
            save.leave();
        }
        games.push(Game {
            slot: Slot::new(game, Place::of_game(save.id())),
            save,
            claims,
            is_placed: false,
            ours: Vec::new(),
        });
    }
    for copy in copies
        .into_iter()
        .filter(|copy| copy.origin != Origin::Incoming)
    {
        if let Some(game) = games
            .iter_mut()
            .find(|game| game.save.continues(&copy.save))
        {
            game.ours.push(copy);
        }
    }
    games
}

/// Gives a place to the best of the games that claim it and have none yet.
fn give_out(union: &Union, marks: &Map, place: Place, rivals: &[usize], games: &mut [Game]) {
    let may_have_it = |Game { slot, save, .. }: &Game| match place {
        _ if removal::covers_replay(marks, place, save) => false,
        Place::Kept(_) => true,
        // A day that has its result is not open to play, even where its replay is missing.
        Place::Daily(_) if save.in_progress() => !has_result(union, &slot.game, place),
        _ => !save.is_left(),
    };
    let rivals = rivals.iter().map(|&index| (index, &games[index]));
    let best = rivals
        .filter(|(_, game)| !game.is_placed && may_have_it(game))
        .max_by_key(|(_, game)| {
            let (save, merit) = (&game.save, merit(union, place, game));
            (
                merit,
                save.played(),
                save.started(),
                save.id(),
                save.moves_text(),
                save.puzzle(),
            )
        });
    if let Some((index, _)) = best {
        games[index].slot.place = place;
        games[index].is_placed = true;
    }
}

fn has_result(union: &Union, game: &str, daily: Place) -> bool {
    let series = Slot::new(game, daily).series();
    union.result(&series, rank(daily).1).is_some()
}

/// What decides between games that claim one place. Between equals, the one played later has it.
fn merit(union: &Union, place: Place, game: &Game) -> [u64; 4] {
    let save = &game.save;
    let day = match place {
        Place::Current => return [save.in_progress().into(), 0, 0, 0],
        Place::Kept(_) => {
            let is_its_own = place == Place::of_game(save.id());
            let (is_begun, is_won) = (!save.moves_text().is_empty(), save.status() == Status::Won);
            return [is_its_own, is_begun, save.in_progress(), is_won].map(u64::from);
        }
        Place::Daily(day) => day,
    };
    let moves = save
        .moves_text()
        .bytes()
        .filter(|&byte| byte == b' ')
        .count() as u64;
    match save.status() {
        // As between their results.
        Status::Won => {
            let is_on_time = save.started().is_some_and(|started| started <= day);
            let speed = u32::MAX - save.elapsed();
            [
                5,
                is_on_time.into(),
                (!save.is_assisted()).into(),
                speed.into(),
            ]
        }
        Status::Lost if has_result(union, &game.slot.game, place) => [4, 0, 0, 0],
        Status::Playing => [3, moves, 0, 0],
        // It has no result, so it can be tried again.
        Status::Lost => [2, 0, 0, 0],
        Status::Ready => [(!save.is_untouched()).into(), 0, 0, 0],
    }
}

/// Finds a place that nothing claims for a game that has lost its own, if it holds any play.
fn put_beside(game: &mut Game, claimants: &mut Claimants) {
    let was_daily = (game.claims.iter()).any(|place| matches!(place, Place::Daily(_)));
    if game.save.moves_text().is_empty() && (was_daily || !game.save.in_progress()) {
        return;
    }
    if was_daily {
        // Away from its date, a daily is no longer the daily.
        game.save.unrank();
    }
    let name = format!("{} {}", game.save.puzzle(), game.save.moves_text());
    let more = (0..).map(|number| Place::kept(&format!("{number} {name}")));
    for place in game.save.spare_places().into_iter().chain(more) {
        let key = (game.slot.game.clone(), rank(place));
        if let std::collections::btree_map::Entry::Vacant(free) = claimants.entry(key) {
            free.insert((place, Vec::new()));
            (game.slot.place, game.is_placed) = (place, true);
            return;
        }
    }
}
