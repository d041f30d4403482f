//! What holds of the merge for phones that have played at random, and have swapped data on the way.

use std::collections::BTreeMap;

use play::{Day, Rng};
use store::{
    Device, GAME, HelpKind, Place, Record, Removed, Report, Verdict,
    figures::Streak,
    removal, sync,
    testing::{run, run_while},
};

use crate::{
    COUNT, CURRENT,
    player::{Player, begin_time_again, wait_days},
    removals::remove_replays,
};

const SEEDS: u64 = 16;

fn players(seed: u64, may_remove: bool) -> [Player; 3] {
    begin_time_again();
    let (mut rng, players) = (Rng::new(seed), [(); 3].map(|()| Player::new()));
    for _ in 0..20 + rng.below(60) {
        let (player, other) = (&players[rng.below(3)], &players[rng.below(3)]);
        match rng.below(24) {
            0 => wait_days(1),
            1..4 => _ = player.restore(&other.file()),
            4 => _ = player.sync(),
            5 => player.choose("theme", &rng.below(3).to_string()),
            6 => player.edit_map("learn", |map| {
                map.raise(&rng.below(3).to_string(), rng.bits() % 9, "")
            }),
            7 | 8 if may_remove => remove_something(player, &mut rng),
            9 if may_remove => _ = player.restore_with(&other.file(), Removed::ComeBack),
            _ => play(player, &mut rng),
        }
    }
    players
}

fn remove_something(player: &Player, rng: &mut Rng) {
    let games = Vec::from_iter(player.games().into_iter().filter(Record::is_in_progress));
    match games.get(rng.below(games.len() + 1)) {
        Some(record) => run(removal::remove_game(&**player, record)),
        None => _ = remove_replays(player, player.wall()),
    }
}

fn play(player: &Player, rng: &mut Rng) {
    let today = player.today();
    let earlier = Day::FIRST.plus(rng.below(today.number() as usize + 1) as i32);
    let mut places = vec![
        CURRENT,
        CURRENT,
        Place::Daily(today),
        Place::Daily(earlier),
        Place::Link(7),
    ];
    let in_progress = player.games().into_iter().filter(Record::is_in_progress);
    places.extend(in_progress.map(|record| Place::Saved(record.id)));
    let place = places[rng.below(places.len())];
    let mut number = || [0, 1, 2, 3, 5, 5, 5, 10][rng.below(8)];
    let numbers = [number(), number()];
    match rng.below(14) {
        0 => player.new_game(),
        1 | 2 => player.retry(place),
        3 => player.help(place, HelpKind::Hint),
        4 => _ = player.edit(place, |record| record.draft.push('a')),
        _ => _ = player.play(place, &numbers[..1 + rng.below(2)]),
    }
}

fn merged(into: &Player, others: &[&Player]) -> Player {
    let player = into.copy();
    for other in others {
        player.restore(&other.file());
    }
    player
}

/// All but games that were only looked at, and the time at which the current game was chosen.
fn substance(player: &Player) -> BTreeMap<String, String> {
    let mut values = player.values("");
    values.retain(|key, _| {
        !key.starts_with(GAME) && !key.starts_with("results:") && key != "map:current"
    });
    values.extend(
        player
            .games()
            .iter()
            .map(|it| (it.name(), serde_json::to_string(it).unwrap())),
    );
    values.extend(
        player
            .results()
            .iter()
            .map(|it| (format!("result {}", it.id), format!("{it:?}"))),
    );
    values
}

fn assert_same(a: &Player, b: &Player, when: &str) {
    let [a, b] = [a, b].map(substance);
    let keys = a.keys().chain(b.keys().filter(|key| !a.contains_key(*key)));
    let differing = keys.filter(|key| a.get(*key) != b.get(*key));
    let lines = String::from_iter(
        differing.map(|key| format!("{key}\n- {:?}\n+ {:?}\n", a.get(key), b.get(key))),
    );
    assert!(lines.is_empty(), "{when}\n{lines}");
}

#[test]
fn the_order_of_two_does_not_matter() {
    for seed in 0..SEEDS {
        let [a, b, _] = &players(seed, true);
        assert_same(&merged(a, &[b]), &merged(b, &[a]), &format!("seed {seed}"));
    }
}

#[test]
fn twice_is_the_same_as_once() {
    for seed in 0..SEEDS {
        let [a, b, _] = &players(seed, true);
        let player = merged(a, &[b]);
        let once = player.copy();
        for again in [b, a] {
            let report = Report {
                withheld: 0,
                ..player.restore(&again.file())
            };
            assert_same(&once, &player, &format!("seed {seed}"));
            assert_eq!(report, Report::default(), "seed {seed}");
        }
    }
}

#[test]
fn three_phones_that_pass_their_data_round_end_the_same() {
    for seed in 0..SEEDS {
        let [a, b, c] = &players(seed, true);
        for (from, to) in [(a, b), (b, c), (c, a), (a, b)] {
            to.restore(&from.code());
        }
        assert_same(a, b, &format!("seed {seed}"));
        assert_same(b, c, &format!("seed {seed}"));
    }
}

#[test]
fn the_order_of_three_changes_no_result_that_counts_and_no_setting() {
    let kept = |player: Player| {
        let counted = player
            .results()
            .into_iter()
            .filter(|it| it.standing().is_counted);
        let counted = counted.map(|it| (it.root(), it.verdict, it.millis, it.finished));
        (
            Vec::from_iter(counted),
            player.values("map:settings"),
            player.values("map:learn"),
        )
    };
    for seed in 0..SEEDS {
        let [a, b, c] = &players(seed, false);
        assert_eq!(
            kept(merged(a, &[b, c])),
            kept(merged(c, &[b, a])),
            "seed {seed}"
        );
    }
}

#[test]
fn a_preview_changes_nothing_and_says_what_the_restore_does() {
    for seed in 0..SEEDS {
        let [a, b, _] = &players(seed, true);
        a.sync();
        let (file, before) = (b.file(), (a.values(""), a.games()));
        let preview = a.preview(&file);
        assert_eq!(a.values(""), before.0, "seed {seed}");
        assert_eq!(a.restore(&file), preview, "seed {seed}");
        let is_its = |old: &Record, new: &Record| {
            old.id == new.id && (old.end.is_none() || old.end == new.end)
        };
        let is_new = |new: &&Record| !before.1.iter().any(|old| is_its(old, new));
        let ids = a
            .games()
            .into_iter()
            .filter(|new| before.1.iter().all(|old| old.id != new.id));
        // A better ending of a game that is here may count as new or as updated.
        let possible = ids.count()..=a.games().iter().filter(is_new).count();
        assert!(
            possible.contains(&preview.new_games),
            "seed {seed}: {preview:?}"
        );
    }
}

/// Only a result of the same game may close a copy that was not played to its end.
fn assert_keeps(after: &Player, before: &Player, when: &str) {
    let (games, results) = (after.games(), after.results());
    for old in before.games() {
        let keeps = |new: &Record| {
            old.log
                .moves()
                .all(|it| new.log.moves().any(|kept| kept == it))
        };
        let is_closed = old.end.is_none_or(|end| end.verdict == Verdict::GivenUp)
            && results.iter().any(|it| it.root() == old.root());
        assert!(
            is_closed || games.iter().any(keeps),
            "{old:?} keeps its moves: {when}"
        );
    }
    for win in before.results().iter().filter(|it| it.is_won()) {
        let mut kept = results
            .iter()
            .filter(|it| it.root() == win.root() && it.is_won());
        let keeps_time =
            |it: &store::Outcome| it.standing().can_set_record && it.millis <= win.millis;
        assert!(
            kept.any(|it| !win.standing().can_set_record || keeps_time(it)),
            "{win:?}: {when}"
        );
    }
    let [old, new] = [before, after].map(|it| {
        it.store(|store| Streak::of_days(store.kept_days(&[COUNT]), after.phone.open_tab().today()))
    });
    assert!(
        new.current >= old.current && new.longest >= old.longest,
        "{when}"
    );
}

#[test]
fn no_move_win_time_or_streak_is_lost() {
    for seed in 0..SEEDS {
        let [a, b, _] = &players(seed, false);
        let both = merged(a, &[b]);
        for before in [a, b] {
            assert_keeps(&both, before, &format!("seed {seed}"));
        }
    }
}

/// What is left of a phone if its work is killed at any wait.
fn killed_everywhere(player: &Player, work: impl Future) -> Vec<Player> {
    let stores = |it: &Player| it.disk(|disk| (disk.local.clone(), disk.databases.clone()));
    let mut left = vec![player.copy()];
    run_while(work, || {
        if stores(left.last().unwrap()) != stores(player) {
            left.push(player.copy());
        }
        true
    });
    left
}

#[test]
fn a_restore_that_is_killed_at_any_point_loses_nothing_and_can_be_finished() {
    for seed in 0..SEEDS / 4 {
        let [a, b, _] = &players(seed, false);
        let (file, whole) = (b.file(), a.copy());
        let incoming = a.read(&file);
        let work = store::restore(&*whole, &incoming, Removed::StayAway);
        for (step, player) in killed_everywhere(&whole, work).iter().enumerate() {
            let when = format!("seed {seed}, step {step}");
            player.sync();
            assert_keeps(player, a, &when);
            player.restore(&file);
            assert_same(player, &whole, &when);
        }
    }
}

#[test]
fn a_sync_that_is_killed_at_any_point_loses_nothing_and_can_be_finished() {
    for seed in 0..SEEDS / 4 {
        let [before, ..] = &players(seed, false);
        wait_days(3);
        let whole = before.copy();
        for (step, player) in killed_everywhere(&whole, sync::all(&*whole))
            .iter()
            .enumerate()
        {
            assert_keeps(player, before, &format!("seed {seed}, step {step}"));
            player.sync();
            assert_eq!(
                player.values(""),
                whole.values(""),
                "seed {seed}, step {step}"
            );
        }
    }
}
