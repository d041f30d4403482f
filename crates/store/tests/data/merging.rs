use play::Day;
use store::{ASIDE, Device, HelpKind, Outcome, Place, Report, Verdict, transfer::game_file};

use crate::{
    COUNT, CURRENT, DAILY,
    player::{Player, moves, report, wait_days},
};

fn counted(player: &Player) -> Vec<Outcome> {
    let results = player.results().into_iter();
    results.filter(|it| it.standing().is_counted).collect()
}

#[test]
fn restoring_unites_results_and_keeps_this_devices_later_settings_and_games() {
    let (old, new) = (Player::new(), Player::new());
    old.choose("theme", "dark");
    old.choose("language", "es");
    for moves in [&[10][..], &[0], &[1, 2]] {
        old.play(CURRENT, moves);
    }
    new.choose("theme", "light");
    new.play(CURRENT, &[10]);
    new.play(CURRENT, &[5]);
    new.sync();
    let (file, before) = (old.file(), new.disk(|disk| disk.local.clone()));
    let (values, preview) = (new.values(""), new.preview(&file));
    assert_eq!(
        (new.disk(|disk| disk.local.clone()), new.values("")),
        (before, values)
    );
    assert_eq!(preview, report!(results: 2, new_games: 3, settings: 1));
    assert_eq!(new.restore(&file), preview);
    assert_eq!((new.results().len(), &*new.moves_at(CURRENT)), (3, "5"));
    assert_eq!(
        ["theme", "language"].map(|it| new.setting(it).unwrap()),
        ["light", "es"]
    );
}

#[test]
fn an_earlier_loss_takes_away_no_win_and_both_games_are_kept() {
    let (a, b) = (Player::new(), Player::new());
    a.play(DAILY, &[1, 0]);
    b.play(DAILY, &[5, 5]);
    let (win, files) = (b.results(), [b.file(), a.file()]);
    for (player, file) in [&a, &b].into_iter().zip(files) {
        player.restore(&file);
        assert_eq!(
            (counted(player), &*player.moves_at(DAILY)),
            (win.clone(), "5 5")
        );
        assert_eq!(
            Vec::from_iter(player.games().iter().map(moves)),
            ["1 0", "5 5"]
        );
    }
}

#[test]
fn the_daily_is_the_one_that_is_further_along() {
    for (numbers, expected) in [(&[1, 2, 3][..], "1 2 3"), (&[5, 5], "5 5")] {
        let (a, b, c) = (Player::new(), Player::new(), Player::new());
        a.play(DAILY, numbers);
        b.edit(DAILY, |record| record.draft = "x".to_owned());
        c.play(DAILY, &[7]);
        b.restore(&a.file());
        c.restore(&a.file());
        assert_eq!([b.moves_at(DAILY), c.moves_at(DAILY)], [expected; 2]);
        assert_eq!(b.games().len(), 1);
    }
}

#[test]
fn another_try_at_a_daily_keeps_its_place_against_the_lost_one() {
    let player = Player::new();
    player.play(DAILY, &[1, 2, 0]);
    let file = player.file();
    player.retry(DAILY);
    assert_eq!(
        (player.restore(&file), &*player.moves_at(DAILY)),
        (Report::default(), "")
    );
}

#[test]
fn a_game_that_does_not_replay_replaces_nothing() {
    let player = Player::new();
    player.play(CURRENT, &[1, 9]);
    let sound = player.file();
    for (from, to) in [(r#"\"9\""#, r#"\"x\""#), (r#"\"9\""#, r#"\"8\""#)] {
        assert_eq!(player.restore(&sound.replace(from, to)), report!(aside: 1));
        assert_eq!(player.moves_at(CURRENT), "1 9");
    }
}

#[test]
fn a_damaged_game_is_replaced_by_a_backups() {
    let player = Player::new();
    let key = format!(
        "deduce2:game:{}",
        player.play(CURRENT, &[1, 2]).unwrap().name()
    );
    let file = player.file();
    player.disk(|disk| {
        disk.databases.clear();
        disk.local.get_mut(&key).unwrap().truncate(40);
    });
    let player = player.other_tab();
    player.restore(&file);
    assert_eq!(
        (&*player.moves_at(CURRENT), player.values(ASIDE).len()),
        ("1 2", 1)
    );
}

#[test]
fn help_follows_a_game() {
    let a = Player::new();
    a.play(CURRENT, &[1]);
    let b = a.copy();
    for kind in [HelpKind::Hint, HelpKind::Check] {
        a.help(CURRENT, kind);
    }
    b.play(CURRENT, &[2]);
    assert_eq!(b.restore(&a.file()), report!(updated_games: 1));
    let record = b.at(CURRENT).unwrap();
    assert_eq!(
        (&*moves(&record), record.log.help()),
        ("1 2", a.at(CURRENT).unwrap().log.help())
    );
}

#[test]
fn a_game_that_is_carried_away_played_on_and_carried_back_is_one() {
    let (a, b) = (Player::new(), Player::new());
    let id = a.play(CURRENT, &[1]).unwrap().id;
    b.play(CURRENT, &[7]);
    b.restore(&a.file());
    assert_eq!(b.moves_at(CURRENT), "7");
    b.play(Place::Saved(id), &[2]);
    a.restore(&b.file());
    assert_eq!(a.moves_at(CURRENT), "1 2");
    assert_eq!(a.in_progress(), ["7", "1 2"]);
}

#[test]
fn three_games_that_are_begun_here_and_won_elsewhere_come_back_won() {
    let (a, b) = (Player::new(), Player::new());
    let places = [CURRENT, DAILY, Place::link("10")];
    places.iter().for_each(|&place| _ = a.play(place, &[1]));
    b.restore(&a.code());
    places.iter().for_each(|&place| _ = b.play(place, &[9]));
    b.new_game();
    wait_days(4);
    b.sync();
    assert_eq!(a.restore(&b.code()), report!(results: 3, updated_games: 3));
    assert_eq!((a.results(), a.games()), (b.results(), b.games()));
    assert!(a.in_progress().is_empty() && a.results().iter().all(Outcome::is_won));
}

#[test]
fn a_daily_that_is_begun_here_and_won_elsewhere_is_only_won() {
    let (a, b) = (Player::new(), Player::new());
    a.play(DAILY, &[1, 2]);
    b.play(DAILY, &[10]);
    let codes = [b.code(), a.code()];
    for (player, code) in [&a, &b].into_iter().zip(codes) {
        player.restore(&code);
        assert_eq!((player.games().len(), &*player.moves_at(DAILY)), (1, "10"));
        assert!(player.store(|store| store.kept_days(&[COUNT])(Day::FIRST)));
    }
}

#[test]
fn the_preview_names_a_game_that_gives_up_its_place() {
    let (a, b) = (Player::new(), Player::new());
    a.play(CURRENT, &[1]);
    b.play(CURRENT, &[7]);
    assert_eq!(a.preview(&b.file()), report!(new_games: 1, moved_games: 1));
    assert_eq!(a.moves_at(CURRENT), "1");
}

#[test]
fn a_game_that_was_given_up_stays_so_unless_it_is_finished_elsewhere() {
    let a = Player::new();
    a.play(CURRENT, &[1]);
    let b = a.copy();
    a.new_game();
    assert_eq!(
        (a.restore(&b.file()), a.in_progress()),
        (Report::default(), vec![])
    );
    b.play(CURRENT, &[2, 7]);
    a.restore(&b.file());
    assert_eq!(
        Vec::from_iter(a.results().iter().map(|it| it.verdict)),
        [Verdict::Won]
    );
}

#[test]
fn of_two_settings_the_later_wins() {
    let (a, b) = (Player::new(), Player::new());
    a.choose("theme", "light");
    b.choose("theme", "dark");
    assert_eq!(
        [b.restore(&a.file()).settings, a.restore(&b.file()).settings],
        [0, 1]
    );
    assert_eq!([a, b].map(|it| it.setting("theme").unwrap()), ["dark"; 2]);
}

#[test]
fn later_backups_of_a_game_replace_its_copy_unless_it_has_gone_two_ways() {
    let (a, player) = (Player::new(), Player::new());
    a.play(CURRENT, &[1]);
    let (b, first) = (a.copy(), a.file());
    a.play(CURRENT, &[2]);
    b.play(CURRENT, &[3]);
    let (second, other) = (a.file(), b.file());
    b.play(CURRENT, &[4]);
    for (file, expected) in [
        (&first, &["1"][..]),
        (&second, &["1 2"]),
        (&first, &["1 2"]),
        (&other, &["1 2", "1 3"]),
        (&b.file(), &["1 2", "1 3 4"]),
    ] {
        player.restore(file);
        assert_eq!(player.in_progress(), expected);
    }
}

#[test]
fn a_move_between_the_preview_and_the_restore_is_kept() {
    let a = Player::new();
    a.play(CURRENT, &[1]);
    let b = a.copy();
    b.play(CURRENT, &[2]);
    assert_eq!(a.preview(&b.file()), report!(updated_games: 1));
    a.other_tab().play(CURRENT, &[3]);
    a.restore(&b.file());
    assert_eq!(a.in_progress(), ["1 2", "1 3"]);
}

#[test]
fn a_game_file_opens_that_game_as_far_as_it_has_come_and_ends_no_other() {
    let (a, b) = (Player::new(), Player::new());
    b.play(CURRENT, &[7]);
    let file = game_file(&a.play(CURRENT, &[1]).unwrap());
    a.play(CURRENT, &[9]);
    a.new_game();
    let place = Place::Saved(a.open_file(&file).unwrap().id);
    assert_eq!(a.moves_at(place), "1 9");
    b.open_file(&file);
    assert_eq!([b.moves_at(place), b.moves_at(CURRENT)], ["1", "7"]);
    assert_eq!(b.open_file(&file.replace(COUNT, "chess")), None);
    assert_eq!(b.open_file(&file.replace(r#"\"1\""#, r#"\"x\""#)), None);
}

#[test]
fn a_game_file_takes_a_free_place_unless_it_is_finished() {
    for (numbers, is_current) in [([1], true), ([10], false)] {
        let (record, player) = (
            Player::new().play(CURRENT, &numbers).unwrap(),
            Player::new(),
        );
        player.open_file(&game_file(&record));
        assert_eq!(player.at(CURRENT).is_some(), is_current);
        assert_eq!(player.games(), [record]);
    }
}

#[test]
fn a_finished_daily_is_not_replaced_by_a_file() {
    let player = Player::new();
    player.play(DAILY, &[10]);
    player.open_file(&game_file(&Player::new().play(DAILY, &[3]).unwrap()));
    assert_eq!(player.moves_at(DAILY), "10");
}

#[test]
fn the_file_of_a_game_that_has_gone_two_ways_opens_the_files_way() {
    for is_file_first in [true, false] {
        let (a, b) = (Player::new(), Player::new());
        let (here, there) = if is_file_first { (&a, &b) } else { (&b, &a) };
        a.play(CURRENT, &[1]);
        b.restore(&a.file());
        a.edit(CURRENT, |record| record.clock += 5000);
        here.play(CURRENT, &[2]);
        let opened = here
            .open_file(&game_file(&there.play(CURRENT, &[3]).unwrap()))
            .unwrap();
        assert_eq!(
            [
                here.moves_at(Place::Saved(opened.id)),
                here.moves_at(CURRENT)
            ],
            ["1 3", "1 2"]
        );
    }
}
