use midend::{
    Command, Deal, Effect, Event, Phase,
    data::{
        Device, QUOTA,
        archive::{Swept, is_sweep_due, recall, sweep},
        history,
        merge::Shortfall,
        room_in_use,
    },
};
use play::{Place, Session, Slot};

use crate::{Count, TODAY, current, daily, phone::Phone, run};

fn local_games(phone: &Phone) -> Vec<String> {
    let keys = phone.contents().0.into_keys();
    keys.filter(|key| !key.starts_with("results:")).collect()
}

#[test]
fn only_current_games_games_in_progress_and_two_days_dailies_stay() {
    let phone = Phone::new();
    for (day, moves) in [(0, 10), (1, 1), (2, 10), (3, 10), (4, 10)] {
        phone.today.set(TODAY.plus(day));
        phone.play(&Slot::new("count", Place::Daily(TODAY.plus(day))), &[moves]);
    }
    phone.play(&Slot::new("count", Place::Kept(1)), &[0]);
    phone.send::<Count<false>>(
        &current(),
        [Event::Play(1), Event::Command(Command::CountHint)],
    );
    phone.new_game(&current());
    phone.play(&current(), &[10]);
    let is_due = || phone.store(|store| is_sweep_due(store, phone.today()));
    assert!(is_due());
    assert_eq!(
        (phone.sweep(), is_due(), phone.games().len()),
        (Swept::Done, false, 8)
    );
    let stay = ["2026-01-02", "2026-01-04", "2026-01-05", "current"];
    assert_eq!(
        local_games(&phone),
        stay.map(|place| format!("save:count/{place}"))
    );
}

#[test]
fn an_archived_game_opens_with_its_annex_and_stays_on_screen_when_it_goes_back() {
    let phone = Phone::new();
    phone.send::<Count<false>>(
        &daily(),
        [Event::Command(Command::CountHint), Event::Play(10)],
    );
    phone.today.set(TODAY.plus(2));
    phone.sweep();
    assert!(local_games(&phone).is_empty() && run(recall(&phone, &daily())));
    let mut midend = phone.open::<Count<false>>(&daily());
    run(sweep(&phone, |slot| *slot == daily()));
    assert_eq!(local_games(&phone).len(), 2);
    assert_eq!((phone.sweep(), local_games(&phone).len()), (Swept::Done, 0));
    let effects = phone.world(|world| midend.handle(Event::Command(Command::Sync), world));
    assert!(
        !effects
            .iter()
            .any(|effect| matches!(effect, Effect::Reopen))
    );
    assert_eq!((midend.phase(), midend.hints_at()), (Phase::Won, vec![0]));
}

#[test]
fn a_daily_that_release_1_deals_again_does_not_hide_the_archived_one() {
    let phone = Phone::new();
    phone.play(&daily(), &[4, 6]);
    phone.today.set(TODAY.plus(2));
    phone.sweep();
    phone.play(&daily(), &[]);
    run(recall(&phone, &daily()));
    assert_eq!(phone.moves(&daily()), "4 6");
}

#[test]
fn the_history_has_every_finished_game_once() {
    let (phone, slot) = (Phone::new(), Slot::new("retry", Place::Daily(TODAY)));
    let again = || Event::Retry(Deal::new(&10, 0));
    phone.send::<Count<true>>(&slot, [Event::Play(0), again(), Event::Play(10)]);
    let current = Slot::new("retry", Place::Current);
    phone.send::<Count<true>>(&current, [Event::Play(1), again(), Event::Play(10)]);
    let rows = || {
        let listings = [
            run(history::local(&phone)),
            run(history::archived(&phone)).unwrap(),
        ]
        .concat();
        let mut rows = run(history::rows(&phone, "retry", &listings));
        rows.sort_by_key(|row| row.outcome.finished);
        rows
    };
    let before = rows();
    phone.today.set(TODAY.plus(2));
    phone.sweep();
    assert_eq!(rows(), before);
    let latest = run(history::latest(&phone, &["retry"], 9));
    let moves: Vec<_> = latest.iter().flat_map(|(save, _)| save.moves()).collect();
    assert_eq!(moves, ["10", "10", "0"]);
    let opened = before.iter().map(|row| {
        let slot = Slot::new("retry", row.place.unwrap());
        run(recall(&phone, &slot));
        (row.outcome.won, row.is_logged, phone.moves(&slot))
    });
    let expected = [
        (false, false, "0"),
        (true, true, "10"),
        (false, true, "1"),
        (true, true, "10"),
    ];
    assert_eq!(
        opened.collect::<Vec<_>>(),
        expected.map(|(won, logged, moves)| (won, logged, moves.to_owned()))
    );
}

/// Thirty games of 120,000 characters each, which others have replaced.
fn play_long_games(phone: &Phone) {
    for id in 0..30 {
        let mut session = Session::<Count<false>>::new(10, 0, id);
        session.play(&10, 0).unwrap();
        session.set_draft(&"x".repeat(120_000));
        session.note_time(id + 1);
        phone.store(|store| store.keep_past("count", session.save()));
    }
}

#[test]
fn without_an_archive_the_oldest_replays_go_once_storage_is_half_full() {
    let phone = Phone::without_archive();
    play_long_games(&phone);
    assert_eq!(phone.sweep(), Swept::NotKept);
    assert!(phone.store(|store| room_in_use(store)) < QUOTA / 2);
    assert_eq!(
        phone.games().iter().map(|(_, save)| save.id()).min(),
        Some(10)
    );
    assert!(run(recall(&phone, &Slot::new("count", Place::of_game(29)))));
}

#[test]
fn without_an_archive_a_restore_keeps_the_results_and_counts_what_it_leaves_out() {
    let (old, phone) = (Phone::new(), Phone::without_archive());
    play_long_games(&old);
    old.play(&daily(), &[10]);
    assert_eq!(
        run(phone.try_restoring(&old.backup())),
        Err(Shortfall::NoRoom(10))
    );
    assert_eq!(
        (phone.games().len(), phone.results(&daily()).len()),
        (21, 1)
    );
}
