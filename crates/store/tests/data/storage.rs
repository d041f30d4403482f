//! Stores that are full, damaged, wiped or missing, and tabs that write late.

use play::{Day, Rng};
use store::{
    ASIDE, Action, Attempt, Device, End, GAME, Hand, Id, Origin, Place, QUOTA, Record, Removed,
    Series, Store, Unavailable, Verdict, sync,
    testing::run,
    transfer::{Backup, Incoming, game_file},
};

use crate::{
    COUNT, CURRENT, DAILY,
    player::{Player, moves, report, wait, wait_days},
};

fn local_moves(player: &Player) -> Vec<String> {
    let mut games = player.other_tab().store(Store::games).to_vec();
    games.sort_by_key(|record| record.played);
    games.iter().map(moves).collect()
}

fn without_database() -> Player {
    let player = Player::new();
    player.disk(|disk| disk.is_database_down = true);
    player
}

#[test]
fn only_current_games_games_in_progress_and_two_days_dailies_stay_at_hand() {
    let player = Player::new();
    player.play(Place::link("10"), &[0]);
    for (day, moves) in (0..).zip([&[10][..], &[1], &[2, 8], &[3, 7], &[4, 6]]) {
        wait_days(u64::from(day > 0));
        player.play(Place::Daily(Day::FIRST.plus(day)), moves);
    }
    player.play(CURRENT, &[1]);
    player.new_game();
    player.play(CURRENT, &[5, 5]);
    player.sync();
    assert_eq!(local_moves(&player), ["1", "3 7", "4 6", "5 5"]);
    assert_eq!((player.games().len(), player.results().len()), (8, 7));
}

#[test]
fn looking_at_an_old_game_writes_nothing() {
    let player = Player::new();
    let record = player.play(DAILY, &[10]);
    wait_days(2);
    player.sync();
    let before = player.disk(|disk| disk.clone());
    assert_eq!((local_moves(&player), player.at(DAILY)), (vec![], record));
    player.sync();
    assert_eq!(
        player.disk(|disk| (disk.local.clone(), disk.databases.clone())),
        (before.local, before.databases)
    );
}

#[test]
fn each_finished_game_is_listed_once_and_opens_itself() {
    let player = Player::new();
    for place in [DAILY, CURRENT] {
        player.play(place, &[1, 0]);
        player.retry(place);
        player.play(place, &[10]);
    }
    wait_days(2);
    player.sync();
    let latest = player.store(|store| store.latest(&[COUNT], 9, &|_| true));
    let opened = latest
        .iter()
        .map(|(_, it)| player.moves_at(Place::Saved(it.id)));
    assert_eq!(Vec::from_iter(opened), ["10", "1 0", "10", "1 0"]);
}

#[test]
fn a_failed_read_is_not_taken_for_an_absent_game() {
    let player = Player::new();
    let id = player.play(DAILY, &[10]).unwrap().id;
    wait_days(2);
    player.sync();
    player.disk(|disk| disk.is_database_down = true);
    assert_eq!(run(sync::recall(&*player, COUNT, id)), Err(Unavailable));
    assert!(!player.read(&player.file()).is_whole && !player.read(&player.code()).is_whole);
}

#[test]
fn either_store_mends_the_other() {
    let player = Player::new();
    player.play(DAILY, &[10]);
    player.play(CURRENT, &[1]);
    player.choose("theme", "dark");
    let before = player.disk(|disk| (disk.local.clone(), disk.databases.clone()));
    for is_local in [true, false] {
        player.disk(|disk| {
            if is_local {
                disk.local.clear()
            } else {
                disk.databases.clear()
            }
        });
        player.other_tab().sync();
        assert_eq!(
            player.disk(|disk| (disk.local.clone(), disk.databases.clone())),
            before
        );
    }
}

#[test]
fn a_win_with_local_storage_full_outlasts_its_tab() {
    let player = Player::new();
    player.disk(|disk| disk.quota = Some(0));
    player.play(DAILY, &[10]);
    assert!(player.store(|store| store.is_full() && store.only_in_memory().is_empty()));
    let next = player.other_tab();
    next.sync();
    assert_eq!((next.results().len(), &*next.moves_at(DAILY)), (1, "10"));
}

#[test]
fn what_neither_store_takes_is_held_backed_up_and_written_once_there_is_room() {
    let player = without_database();
    player.disk(|disk| disk.quota = Some(0));
    player.play(DAILY, &[10]);
    assert_eq!(player.store(|store| store.only_in_memory()).len(), 2);
    assert_eq!(
        Player::new().restore(&player.file()),
        report!(results: 1, new_games: 1)
    );
    player.disk(|disk| disk.quota = None);
    player.store(Store::catch_up);
    assert!(player.store(|store| store.only_in_memory()).is_empty());
    assert_eq!(player.other_tab().results(), player.results());
}

/// Does `first` while nothing can be stored, and `second` in another tab once it can.
fn late(player: &Player, first: impl FnOnce(&Player), second: impl FnOnce(&Player)) -> Player {
    player.disk(|disk| (disk.quota, disk.is_database_full) = (Some(0), true));
    first(player);
    player.disk(|disk| (disk.quota, disk.is_database_full) = (None, false));
    second(&player.other_tab());
    player.choose("other", "on");
    assert!(!player.store(|store| store.is_full()));
    player.other_tab()
}

#[test]
fn the_moves_of_a_late_tab_are_kept_in_the_same_game() {
    let player = Player::new();
    player.play(CURRENT, &[1]);
    let after = late(
        &player,
        |tab| _ = tab.play(CURRENT, &[2]),
        |tab| _ = tab.play(CURRENT, &[1, 1, 1]),
    );
    let mut moves = after.moves_at(CURRENT).replace(' ', "").into_bytes();
    moves.sort_unstable();
    assert_eq!((&moves[..], after.games().len()), (&b"11112"[..], 1));
}

#[test]
fn the_results_settings_and_maps_of_a_late_tab_are_merged() {
    let act = |moves: &'static [u32], name: &'static str| {
        move |tab: &Player| {
            tab.play(DAILY, moves);
            tab.choose("theme", name);
            tab.edit_map("learn", |map| map.raise(name, 1, ""));
        }
    };
    let after = late(&Player::new(), act(&[0], "light"), act(&[10], "dark"));
    assert_eq!(
        [after.moves_at(DAILY), after.setting("theme").unwrap()],
        ["10", "dark"]
    );
    assert_eq!(after.store(|store| store.map("learn")).entries().count(), 2);
}

#[test]
fn an_entry_and_a_result_that_another_tab_wrote_over_are_written_again() {
    let (player, other) = (without_database(), without_database());
    for (tab, name) in [(&player, "a"), (&other, "b")] {
        tab.edit_map("learn", |map| map.raise(name, 1, ""));
        tab.play(CURRENT, &[10]);
    }
    let written = other.disk(|disk| disk.local.clone());
    player.disk(|disk| disk.local.extend(written));
    player.store(Store::catch_up);
    let next = player.other_tab();
    assert_eq!(
        (
            next.store(|it| it.map("learn")).entries().count(),
            next.results().len()
        ),
        (2, 2)
    );
}

#[test]
fn an_unreadable_value_is_set_aside_and_reported() {
    for key in ["game:count/0", "results:count:daily:2026", "map:settings"] {
        let player = Player::new();
        player.disk(|disk| {
            disk.local
                .insert(format!("deduce2:{key}"), "{\"v\":3,".to_owned())
        });
        player.play(DAILY, &[10]);
        player.choose("theme", "dark");
        assert!(player.store(Store::take_has_set_aside), "{key}");
        assert_eq!(
            Vec::from_iter(player.values(ASIDE).into_values()),
            [r#""{\"v\":3,""#]
        );
        assert!(!run(Backup::of_aside(&*player)).is_empty());
        assert_eq!(player.other_tab().results().len(), 1);
    }
}

#[test]
fn an_unreadable_value_stays_in_place_while_there_is_no_room_to_copy_it() {
    let (player, key) = (without_database(), "deduce2:game:count/0");
    let broken = "broken".repeat(200);
    player.disk(|disk| {
        disk.local.insert(key.to_owned(), broken.clone());
        disk.quota = Some(2000);
    });
    player.play(DAILY, &[1]);
    assert_eq!(
        (
            &player.disk(|disk| disk.local[key].clone()),
            &*player.moves_at(DAILY)
        ),
        (&broken, "1")
    );
    player.disk(|disk| disk.quota = None);
    player.sync();
    assert_eq!(
        (
            player.values(ASIDE).len(),
            &*player.other_tab().moves_at(DAILY)
        ),
        (1, "1")
    );
}

#[test]
fn a_changed_record_is_read_or_set_aside() {
    let (player, mut rng) = (without_database(), Rng::new(1));
    let key = format!(
        "deduce2:game:{}",
        player.play(DAILY, &[1, 2, 3]).unwrap().name()
    );
    for _ in 0..500 {
        let player = player.copy();
        player.disk(|disk| {
            let text = disk.local.get_mut(&key).unwrap();
            let (at, letter) = (
                rng.below(text.len() - 2),
                char::from(32 + rng.below(95) as u8),
            );
            text.replace_range(at..at + rng.below(3), &letter.to_string());
        });
        assert_ne!(player.at(DAILY).is_some(), player.values(ASIDE).len() == 1);
    }
}

/// A won game that took so many moves.
fn long_game(length: u32) -> Record {
    let (wall, puzzle) = (wait(1), length.to_string());
    let mut record = Record::new(COUNT, Id::new(wall), Origin::Dealt, puzzle, 0, wall);
    for millis in 0..length {
        record.clock = record
            .log
            .push(Hand(1, 1), millis, Action::Move("1".to_owned()));
    }
    let (verdict, day) = (Verdict::Won, Day::at(wall));
    record.end = Some(End {
        verdict,
        score: length,
        day,
        finished: wall,
    });
    record
}

/// Thirty finished games of about 120,000 characters each.
fn keep_long_games(player: &Player) -> Vec<Id> {
    let keep = |_| {
        let record = Record {
            draft: "x".repeat(120_000),
            ..long_game(1)
        };
        player.store(|store| store.set_game(&record));
        record.id
    };
    (0..30).map(keep).collect()
}

#[test]
fn without_a_database_the_oldest_replays_go_before_storage_is_half_full() {
    let player = without_database();
    let ids = keep_long_games(&player);
    assert!(player.sync().is_database_behind);
    assert!(player.store(|store| store.room_in_use("")) < QUOTA / 2);
    assert_eq!(
        Vec::from_iter(player.games().iter().map(|it| it.id)),
        ids[14..]
    );
    assert_eq!(player.results().len(), 30);
}

#[test]
fn a_restore_into_a_full_database_keeps_the_results_and_counts_only_what_is_missing() {
    let (old, new) = (Player::new(), Player::new());
    (0..12).for_each(|_| _ = old.play(CURRENT, &[10]));
    new.restore(&old.file());
    keep_long_games(&old);
    old.play(DAILY, &[10]);
    new.play(CURRENT, &[7]);
    new.disk(|disk| disk.is_database_full = true);
    let values = old.values("").into_iter().collect();
    let incoming = Incoming {
        values,
        is_game: false,
        is_whole: true,
    };
    let restore = || run(store::restore(&*new, &incoming, Removed::StayAway)).unwrap();
    let report = restore();
    let kept = new.games().len() - 1;
    assert_eq!((report.left_out, report.new_games, kept), (14, 17, 29));
    assert_eq!(
        (new.results(), &*new.moves_at(CURRENT)),
        (old.results(), "7")
    );
    assert_eq!(restore().left_out, 14);
    new.disk(|disk| disk.is_database_full = false);
    assert_eq!((restore().new_games, new.values(GAME).len()), (14, 44));
}

#[test]
fn a_restore_is_on_the_disk_when_it_ends() {
    let (old, new) = (Player::new(), Player::new());
    (0..120).for_each(|_| _ = old.play(CURRENT, &[10]));
    let incoming = new.read(&old.file());
    run(store::restore(&*new, &incoming, Removed::StayAway)).unwrap();
    new.disk(|disk| disk.local.clear());
    let next = new.other_tab();
    next.sync();
    assert_eq!((next.results(), next.games()), (old.results(), old.games()));
}

#[test]
fn a_game_of_200_000_moves_travels_and_merges() {
    let (player, won) = (Player::new(), long_game(200_000));
    let log = won.log.entries().take(150_000).collect();
    player.store(|store| {
        store.set_game(&Record {
            log,
            end: None,
            is_under_way: true,
            ..won.clone()
        })
    });
    assert_eq!(player.open_file(&game_file(&won)).as_ref(), Some(&won));
    assert_eq!(player.games(), [won]);
}

/// A finished record with random fields, which took up to half an hour.
fn finished(rng: &mut Rng, game: &str, origin: Origin, day: Day) -> Record {
    let id = match origin {
        Origin::Daily(day) => Id::of_daily(day),
        _ => Id::new(rng.bits()),
    };
    let finished = day.midnight() + rng.bits() % Day::MILLIS;
    let verdict = [Verdict::Won, Verdict::Lost, Verdict::GivenUp][rng.below(3)];
    Record {
        clock: 20_000 + rng.below(1_800_000) as u32,
        end: Some(End {
            verdict,
            score: rng.below(140) as u32,
            day,
            finished,
        }),
        ..Record::new(game, id, origin, String::new(), rng.bits() as u8, finished)
    }
}

#[test]
fn a_result_reads_back() {
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        let (day, other) = (
            Day::FIRST.plus(rng.below(20_000) as i32),
            Id::new(rng.bits()),
        );
        let origin = [
            Origin::Dealt,
            Origin::Daily(day),
            Origin::Linked,
            Origin::Typed,
        ][rng.below(4)];
        let mut record = finished(&mut rng, COUNT, origin, day);
        record.attempt = [Attempt::First, Attempt::Uncounted, Attempt::Retry(other)][rng.below(3)];
        record.branch_of = (rng.below(2) == 0).then_some(other);
        (record.started, record.clock) = (Some(day.plus(rng.below(2) as i32)), rng.bits() as u32);
        record.log.push(
            Hand(1, 1),
            0,
            ["1", "?aid:0:0"][rng.below(2)].to_owned().into(),
        );
        let player = Player::new();
        (0..2).for_each(|_| _ = player.store(|store| store.set_game(&record)));
        assert_eq!(player.other_tab().results(), [record.outcome().unwrap()]);
    }
}

#[test]
fn a_setting_reads_back() {
    for value in ["\"", "\\u0000", "\0\n\u{A0}", "ñ 💣", " "] {
        let (player, other) = (Player::new(), Player::new());
        player.choose("name", value);
        other.restore(&player.code());
        assert_eq!(
            [player.other_tab(), other].map(|it| it.setting("name").unwrap()),
            [value; 2]
        );
    }
}

/// Five dailies a day, and 60,000 other games. A shard holds one result after another, so four days
/// of each year stand for the rest.
#[test]
fn thirty_years_of_results_fit_in_3_3_million_characters() {
    let (mut rng, player) = (Rng::new(1), Player::new());
    let games = ["minesweeper", "sudoku", "crowns", "wordle-en", "wordle-es"];
    for year in 2026..2056 {
        let days = [2, 5, 8, 11].map(|month| Day::new(year, month, 1).unwrap());
        let dailies = days.iter().flat_map(|&day| [(Origin::Daily(day), day); 5]);
        for (number, (origin, day)) in dailies.chain([(Origin::Dealt, days[2]); 22]).enumerate() {
            player
                .store(|store| store.set_game(&finished(&mut rng, games[number % 5], origin, day)));
        }
    }
    let series = Vec::from_iter(games.into_iter().flat_map(Series::both));
    assert_eq!(
        player
            .store(|store| store.results(&series, &|_| true))
            .len(),
        30 * 42
    );
    let texts: usize = player
        .values("results:")
        .values()
        .map(|text| text.len() - 2)
        .sum();
    let room = player.store(|store| store.room_in_use("results:")) - texts + texts * 1461 / 16;
    assert!(room <= 3_300_000, "{room}");
}
