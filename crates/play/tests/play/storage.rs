use play::{Backend, Day, Outcome, Rng, Session, Unreadable};
use proptest::prelude::*;

use crate::{Count, Disk, current, played, seeded, win};

const KEY: &str = "deduce:save:count/current";

#[test]
fn an_unreadable_save_is_set_aside_and_reported() {
    for (text, why) in [
        ("{\"v\":1,", Unreadable::Damaged),
        ("{\"v\":2}", Unreadable::Newer),
    ] {
        let disk = Disk::default();
        disk.put(KEY, text);
        let mut store = disk.store();
        assert_eq!(store.save(&current()), None);
        assert_eq!(store.take_newly_aside(), Some(why));
        store.set_save(&current(), played(1, &[1]).save());
        let aside = disk
            .contents()
            .into_iter()
            .find(|(key, _)| key.contains("aside"));
        let value: serde_json::Value = serde_json::from_str(&aside.unwrap().1).unwrap();
        assert_eq!(value["value"], text);
        assert!(!store.backup_of_aside().is_empty());
    }
}

#[test]
fn an_unreadable_save_stays_in_place_when_there_is_no_room_to_copy_it() {
    let disk = Disk::default();
    disk.put(KEY, "broken");
    disk.full.replace(true);
    let mut store = disk.store();
    assert_eq!(store.save(&current()), None);
    disk.full.replace(false);
    store.set_save(&current(), played(1, &[1]).save());
    assert_eq!(disk.get(KEY).unwrap(), "broken");
    assert!(store.save(&current()).is_some());
}

#[test]
fn what_a_full_storage_refuses_is_held_and_written_once_there_is_room() {
    let disk = Disk::default();
    let mut store = disk.store();
    disk.full.replace(true);
    store.log("count", win(1));
    assert!(store.has_unsaved() && !store.backup().is_empty());
    assert_eq!(store.results("count"), [win(1)]);
    disk.full.replace(false);
    store.set_setting("theme", "dark");
    assert!(!store.has_unsaved());
    assert_eq!(disk.store().results("count"), [win(1)]);
}

#[test]
fn a_result_counts_once_and_the_earlier_finish_stays() {
    let mut store = Disk::default().store();
    let finished_at = |finished| Outcome { finished, ..win(1) };
    for finished in [20, 10, 30] {
        store.log("count", finished_at(finished));
    }
    assert_eq!(store.results("count"), [finished_at(10)]);
}

#[test]
fn a_result_that_another_tab_wrote_over_is_logged_again() {
    let (disk, other) = (Disk::default(), Disk::default());
    let mut store = disk.store();
    store.log("count", win(1));
    other.store().log("count", win(33));
    disk.values.replace(other.contents());
    store.mend_results();
    assert_eq!(store.results("count"), [win(1), win(33)]);
}

#[test]
fn the_whole_results_in_a_log_cut_short_are_kept() {
    let disk = Disk::default();
    for id in [1, 33, 65] {
        disk.store().log(
            "count",
            Outcome {
                score: 0x777,
                ..win(id)
            },
        );
    }
    let (key, text) = disk.contents().pop_first().unwrap();
    disk.put(&key, &text[..text.len() - 4]);
    let mut store = disk.store();
    let ids: Vec<_> = store
        .results("count")
        .iter()
        .map(|result| result.id)
        .collect();
    assert_eq!(ids, [1, 33]);
    assert_eq!(store.take_newly_aside(), Some(Unreadable::Damaged));
}

#[test]
fn fifty_thousand_results_fit_in_two_and_a_half_million_characters() {
    let mut rng = Rng::new(1);
    let length = |_| {
        let id = rng.bits() >> 24;
        let (day, millis, score) = (Day::FIRST.plus(4000), 3_600_000, 8000);
        let disk = Disk::default();
        disk.store().log(
            "count",
            Outcome {
                id,
                day,
                level: 20,
                millis,
                score,
                ..win(0)
            },
        );
        let text = disk.contents().pop_first().unwrap().1;
        text.len() - r#"{"v":1,"results":""}"#.len()
    };
    let keys_and_wrappers = 8 * 32 * 64;
    assert!((0..50_000).map(length).sum::<usize>() + keys_and_wrappers <= 2_500_000);
}

#[test]
fn a_reset_removes_only_our_keys() {
    let disk = Disk::default();
    disk.put("neighbour", "theirs");
    let mut store = disk.store();
    store.set_setting("theme", "dark");
    store.log("count", win(1));
    store.reset();
    store.mend_results();
    assert_eq!(disk.keys(), ["neighbour"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_result_reads_back(id: u64, finished: u64, day: i32, level: u8, flags: [bool; 3], millis: u32, score: u32) {
        let [won, assisted, ranked] = flags;
        let day = Day::FIRST.plus(day);
        let outcome = Outcome { id, finished, day, level, won, assisted, ranked, millis, score };
        let disk = Disk::default();
        disk.store().log("count", outcome);
        prop_assert_eq!(disk.store().results("count"), [outcome]);
    }

    #[test]
    fn a_setting_reads_back(value: String) {
        let disk = Disk::default();
        disk.store().set_setting("name", &value);
        prop_assert_eq!(disk.store().setting("name"), Some(value));
    }

    #[test]
    fn a_changed_save_is_read_or_set_aside(at in 0..150usize, insert in "[ -~]{0,3}", cut in 0..3usize) {
        let disk = Disk::default();
        let mut text = disk.store().set_save(&current(), played(1, &[1, 2, 3]).save());
        let at = at.min(text.len() - cut);
        text.replace_range(at..at + cut, &insert);
        disk.put(KEY, &text);
        let mut store = disk.store();
        match store.save(&current()).map(|save| Session::<Count>::load(&save)) {
            Some(Ok(session)) => prop_assert_eq!(session.save().status(), session.game().status),
            Some(Err(why)) => prop_assert_eq!(why, Unreadable::Damaged),
            None => prop_assert!(!store.backup_of_aside().is_empty()),
        }
    }
}
