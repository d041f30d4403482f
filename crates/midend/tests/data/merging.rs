use midend::{
    Command, Deal, Event,
    data::{
        Device, Values,
        archive::recall,
        merge::{self, Changes, NoGame, Plan, Shortfall},
        removal, transfer,
    },
};
use play::{Place, Slot, Status, stored::aside_value};

use crate::{
    Count, RULES, TODAY, current, daily,
    phone::{Phone, wait, wait_days},
    run,
};

fn in_progress(phone: &Phone) -> Vec<Slot> {
    let games = phone
        .games()
        .into_iter()
        .filter(|(_, save)| save.in_progress());
    games.map(|(slot, _)| slot).collect()
}

#[test]
fn an_earlier_loss_takes_away_no_win_and_both_games_are_kept() {
    let (a, b) = (Phone::new(), Phone::new());
    a.play(&daily(), &[1, 0]);
    b.play(&daily(), &[5, 5]);
    let win = b.results(&daily());
    assert_eq!(
        b.restore(&a.backup()),
        Changes {
            new_games: 1,
            ..Changes::default()
        }
    );
    assert_eq!(
        (b.results(&daily()), &*b.moves(&daily())),
        (win.clone(), "5 5")
    );
    assert_eq!(a.restore(&b.backup()).results, 1);
    assert_eq!((a.results(&daily()), &*a.moves(&daily())), (win, "5 5"));
    assert_eq!(a.games().len(), 2);
}

#[test]
fn the_daily_is_the_one_that_is_further_along() {
    for moves in [&[1, 2, 3][..], &[5, 5]] {
        let (a, b) = (Phone::new(), Phone::new());
        a.play(&daily(), moves);
        b.send::<Count<false>>(&daily(), [Event::Draft("x".into())]);
        b.restore(&a.backup());
        assert_eq!(b.games(), a.games());
    }
}

#[test]
fn another_try_at_a_daily_keeps_its_place_against_the_lost_one() {
    let (phone, slot) = (Phone::new(), Slot::new("retry", Place::Daily(TODAY)));
    phone.send::<Count<true>>(&slot, [1, 2, 0].map(Event::Play));
    let backup = phone.backup();
    phone.send::<Count<true>>(&slot, [Event::Retry(Deal::new(&10, 0))]);
    assert_eq!(phone.restore(&backup), Changes::default());
    assert_eq!(phone.save(&slot).unwrap().status(), Status::Ready);
}

fn spoilt(values: &Values) -> Values {
    let spoil = |text: &String| text.replace(" \",\"played", " 99999999:77 \",\"played");
    values
        .iter()
        .map(|(key, text)| (key.clone(), spoil(text)))
        .collect()
}

#[test]
fn a_game_that_does_not_replay_replaces_nothing_and_is_itself_replaced() {
    let phone = Phone::new();
    phone.play(&current(), &[1, 2]);
    let sound = phone.backup();
    assert_eq!(
        phone.restore(&spoilt(&sound)),
        Changes {
            aside: 1,
            ..Changes::default()
        }
    );
    assert_eq!(phone.moves(&current()), "1 2");

    let phone = Phone::new();
    phone.disk.texts.borrow_mut().extend(spoilt(&sound));
    phone.restore(&sound);
    assert_eq!(phone.moves(&current()), "1 2");
    assert!(!phone.store(|store| store.backup_of_aside()).is_empty());
}

#[test]
fn help_and_its_moments_follow_a_game() {
    let a = Phone::new();
    a.play(&current(), &[1]);
    let b = a.copy();
    let help = [Command::CountHint, Command::CountCheck, Command::CountCheck].map(Event::Command);
    a.send::<Count<false>>(&current(), help);
    assert_eq!(b.restore(&a.backup()).updated_games, 1);
    let midend = b.open::<Count<false>>(&current());
    let session = midend.session().unwrap();
    assert_eq!((session.is_assisted(), session.hints()), (true, 1));
    assert_eq!(
        (midend.hints_at(), midend.checks_at()),
        (vec![1], vec![1, 1])
    );
}

#[test]
fn a_game_that_is_carried_away_played_on_and_carried_back_is_one() {
    let (a, b) = (Phone::new(), Phone::new());
    a.play(&current(), &[1]);
    b.play(&current(), &[7]);
    b.restore(&a.backup());
    assert_eq!(b.moves(&current()), "7");
    let beside = in_progress(&b)
        .into_iter()
        .find(|slot| *slot != current())
        .unwrap();
    b.play(&beside, &[2]);
    a.restore(&b.backup());
    assert_eq!((&*a.moves(&current()), in_progress(&a).len()), ("1 2", 2));
}

#[test]
fn the_preview_names_a_game_that_gives_up_its_place() {
    let (a, b) = (Phone::new(), Phone::new());
    a.play(&current(), &[1]);
    b.play(&current(), &[7]);
    let (before, backup) = (a.contents(), b.backup());
    let changes = run(Plan::new(&a, &RULES, &backup)).changes;
    assert_eq!(a.contents(), before);
    assert_eq!(
        changes,
        Changes {
            new_games: 1,
            moved_games: 1,
            ..Changes::default()
        }
    );
}

#[test]
fn a_game_that_was_given_up_does_not_come_back_unless_it_is_played_on() {
    let a = Phone::new();
    a.play(&current(), &[1]);
    let b = a.copy();
    a.new_game(&current());
    assert_eq!(a.restore(&b.backup()), Changes::default());
    assert_eq!(in_progress(&a), []);
    b.play(&current(), &[2]);
    a.restore(&b.backup());
    a.play(&current(), &[7]);
    assert_eq!(
        a.results(&current())
            .iter()
            .map(|result| result.won)
            .collect::<Vec<_>>(),
        [true]
    );
}

#[test]
fn of_two_settings_the_later_wins_and_one_without_a_date_gives_way() {
    let [a, b, c] = [(); 3].map(|()| Phone::new());
    a.store(|store| store.choose_setting("theme", "light", wait(1)));
    b.store(|store| store.choose_setting("theme", "dark", wait(1)));
    c.store(|store| store.set_setting("theme", "zebra"));
    for (to, from, changed, theme) in [
        (&c, &a, 1, "light"),
        (&b, &a, 0, "dark"),
        (&a, &b, 1, "dark"),
    ] {
        assert_eq!(to.restore(&from.backup()).settings, changed);
        assert_eq!(to.store(|store| store.setting("theme")).unwrap(), theme);
    }
}

#[test]
fn a_removed_game_stays_away_until_it_is_played_again() {
    let a = Phone::new();
    a.play(&current(), &[1]);
    let (b, c, id) = (a.copy(), a.copy(), a.save(&current()).unwrap().id());
    a.store(|store| removal::remove_game(store, &current(), id, wait(1)));
    assert_eq!(
        (a.restore(&b.backup()), a.games()),
        (Changes::default(), vec![])
    );
    assert_eq!(
        (b.restore(&a.backup()).removed_games, b.games()),
        (1, vec![])
    );
    c.play(&current(), &[2]);
    a.restore(&c.backup());
    assert_eq!(a.moves(&current()), "1 2");
}

#[test]
fn removed_replays_stay_away_and_their_results_stay() {
    let phone = Phone::new();
    for moves in [[5, 5], [4, 6]] {
        wait_days(1);
        phone.play(&current(), &moves);
        phone.new_game(&current());
    }
    phone.play(&Slot::new("count", Place::Kept(1)), &[1]);
    let backup = phone.backup();
    assert_eq!(
        phone
            .restore(&removal::mark_for_replays(wait(1) - 3_600_000))
            .removed_replays,
        1
    );
    assert_eq!(
        phone
            .restore(&removal::mark_for_replays(wait(1)))
            .removed_replays,
        1
    );
    assert_eq!(phone.restore(&backup), Changes::default());
    assert_eq!(
        (phone.results(&current()).len(), in_progress(&phone).len()),
        (2, 1)
    );
    assert!(phone.contents().1.is_empty());
}

fn open_file(phone: &Phone, text: &str) -> Result<Slot, NoGame> {
    let incoming = run(transfer::read(phone, text.as_bytes())).unwrap();
    assert!(incoming.is_game);
    let mut plan = run(Plan::new(phone, &RULES, &incoming.values));
    run(merge::finish(phone, &RULES, &incoming.values, &mut plan)).unwrap();
    plan.game.inspect(|slot| assert!(run(recall(phone, slot))))
}

#[test]
fn a_game_file_opens_that_game_as_far_as_it_has_come_and_ends_no_other() {
    let (a, b) = (Phone::new(), Phone::new());
    b.play(&current(), &[7]);
    a.send::<Count<false>>(&current(), [Event::Play(1), Event::Annotate("red".into())]);
    let save = a.save(&current()).unwrap();
    let file = a.store(|store| store.game_file(&current(), &save)).text();
    a.play(&current(), &[9]);
    a.new_game(&current());
    a.sweep();
    assert_eq!(a.moves(&open_file(&a, &file).unwrap()), "1 9");

    let slot = open_file(&b, &file).unwrap();
    assert_eq!((&*b.moves(&slot), &*b.moves(&current())), ("1", "7"));
    assert_eq!(b.open::<Count<false>>(&slot).annex().entries()[0].1, "red");
    b.store(|store| removal::remove_game(store, &slot, save.id(), wait(1)));
    assert_eq!(open_file(&b, &file), Err(NoGame::Removed));
    assert_eq!(
        open_file(&b, &file.replace("count/", "chess/")),
        Err(NoGame::Unknown)
    );
    assert_eq!(
        open_file(&b, &file.replace(":1 ", ":77 ")),
        Err(NoGame::Damaged)
    );
}

#[test]
fn what_release_1_set_aside_of_a_backup_is_read_back() {
    let (a, b) = (Phone::new(), Phone::new());
    a.store(|store| store.edit_map("learn", |map| map.set("skill", "learnt", 5)));
    b.restore(
        &a.backup()
            .iter()
            .map(|(key, text)| aside_value(key, text))
            .collect(),
    );
    assert_eq!(b.contents(), a.contents());
}

#[test]
fn a_restore_without_room_puts_results_first_says_so_and_displaces_nothing() {
    let (a, b) = (Phone::new(), Phone::new());
    b.play(&current(), &[7]);
    a.play(&current(), &[10]);
    a.new_game(&current());
    a.play(&current(), &[1]);
    b.is_archive_full.set(true);
    assert_eq!(run(b.try_restoring(&a.backup())), Err(Shortfall::NoRoom(2)));
    assert_eq!(
        (b.results(&current()), &*b.moves(&current())),
        (a.results(&current()), "7")
    );
    b.is_archive_full.set(false);
    b.restore(&a.backup());
    assert_eq!(b.games().len(), 3);
}

#[test]
fn a_move_between_the_preview_and_the_restore_is_kept() {
    let a = Phone::new();
    a.play(&current(), &[1]);
    let b = a.copy();
    b.play(&current(), &[2]);
    let backup = b.backup();
    let mut plan = run(Plan::new(&a, &RULES, &backup));
    a.other_tab().play(&current(), &[3]);
    run(merge::finish(&a, &RULES, &backup, &mut plan)).unwrap();
    let moves: Vec<_> = in_progress(&a).iter().map(|slot| a.moves(slot)).collect();
    assert_eq!(moves, ["1 2", "1 3"]);
}
