use play::Day;
use store::{Device, Place, Removed, Report, removal, testing::run, transfer::game_file};

use crate::{
    COUNT, CURRENT,
    player::{Player, report, wait_days},
};

pub fn remove_replays(player: &Player, time: u64) -> usize {
    let replays = run(removal::replays_until(&**player, &[COUNT], time)).unwrap();
    run(removal::remove_replays(&**player, &replays)).unwrap();
    replays.len()
}

fn win_and_go_on(player: &Player) {
    wait_days(1);
    player.play(CURRENT, &[4, 6]);
    player.new_game();
}

#[test]
fn a_removed_game_stays_away_until_it_is_played_again() {
    let a = Player::new();
    let record = a.play(CURRENT, &[1]).unwrap();
    let (b, c) = (a.copy(), a.copy());
    run(removal::remove_game(&*a, &record));
    assert_eq!(
        (a.restore(&b.file()), a.games()),
        (report!(withheld: 1), vec![])
    );
    assert_eq!(
        (b.restore(&a.file()), b.games()),
        (report!(removed_games: 1, marks: 1), vec![])
    );
    c.play(CURRENT, &[2]);
    assert_eq!(a.restore(&c.file()), report!(new_games: 1));
    assert_eq!((&*a.moves_at(CURRENT), a.results()), ("1 2", vec![]));
}

#[test]
fn removed_replays_stay_away_and_their_results_stay() {
    let player = Player::new();
    (0..2).for_each(|_| win_and_go_on(&player));
    player.play(Place::link("10"), &[1]);
    let other = player.copy();
    assert_eq!(remove_replays(&player, player.wall() - 3_600_000), 1);
    assert_eq!(remove_replays(&player, player.wall()), 1);
    assert_eq!(player.restore(&other.file()), report!(withheld: 2));
    assert_eq!(
        other.restore(&player.file()),
        report!(removed_replays: 2, marks: 2)
    );
    for player in [player, other] {
        assert_eq!((player.results().len(), player.games().len()), (2, 1));
    }
}

#[test]
fn what_was_removed_is_offered_back_and_then_stays() {
    let player = Player::new();
    win_and_go_on(&player);
    let record = player.play(CURRENT, &[1]).unwrap();
    let (games, before) = (player.games(), player.file());
    run(removal::remove_game(&*player, &record));
    remove_replays(&player, player.wall());
    let after = player.file();
    assert_eq!(player.preview(&before), report!(withheld: 2));
    assert_eq!(player.restore_with(&before, Removed::ComeBack).new_games, 2);
    assert_eq!(
        (player.restore(&after), player.games()),
        (Report::default(), games)
    );
}

#[test]
fn opening_its_file_brings_a_removed_game_back() {
    let player = Player::new();
    let record = player.play(CURRENT, &[1]).unwrap();
    run(removal::remove_game(&*player, &record));
    player.open_file(&game_file(&record));
    assert_eq!(player.moves_at(CURRENT), "1");
}

#[test]
fn a_clock_that_is_a_year_fast_makes_a_removal_reach_no_further() {
    let player = Player::new();
    win_and_go_on(&player);
    player.fast.set(365 * Day::MILLIS);
    assert_eq!(remove_replays(&player, player.wall() - 30 * Day::MILLIS), 1);
    let marked = player.file();
    player.fast.set(0);
    (0..3).for_each(|_| win_and_go_on(&player));
    assert_eq!(player.restore(&marked), Report::default());
    let other = Player::new();
    other.restore(&marked);
    other.restore(&player.file());
    assert_eq!(
        [player, other].map(|it| (it.games().len(), it.results().len())),
        [(3, 4); 2]
    );
}

#[test]
fn a_reset_removes_our_keys_of_both_versions_and_no_others() {
    let player = Player::new();
    win_and_go_on(&player);
    player.choose("theme", "dark");
    let (other, keys) = (
        player.other_tab(),
        ["deduce:setting:theme", "deduced", "neighbour"],
    );
    other.store(|store| store.edit_map("learn", |map| map.raise("a", 1, "")));
    player.disk(|disk| {
        disk.local
            .extend(keys.map(|key| (key.to_owned(), "theirs".to_owned())));
        let rows = disk.databases[&store::Database::OURS].clone();
        disk.databases.insert(store::Database("deduce"), rows);
    });
    run(removal::reset(&*player, 1)).unwrap();
    other.sync();
    player.sync();
    let disk = player.disk(|disk| disk.clone());
    assert_eq!(
        Vec::from_iter(disk.local.keys()),
        ["deduce2:note:reset", "deduced", "neighbour"]
    );
    assert!(disk.databases.values().all(|rows| rows.is_empty()));
}
