use play::{Backup, BadBackup, Changes, Day, Outcome, Place, Slot};
use proptest::prelude::*;

use crate::{Disk, current, played, seeded, win};

fn old_phone() -> Backup {
    let mut store = Disk::default().store();
    store.set_setting("theme", "dark");
    store.set_setting("language", "es");
    store.log(
        "count",
        Outcome {
            finished: 5,
            ..win(1)
        },
    );
    store.log("count", win(2));
    store.set_save(&current(), played(70, &[1, 2]).save());
    store.backup()
}

#[test]
fn restoring_unites_results_and_keeps_this_devices_settings_and_games() {
    let disk = Disk::default();
    let mut store = disk.store();
    store.set_setting("theme", "light");
    store.log("count", win(1));
    store.log("count", win(3));
    store.set_save(&current(), played(80, &[5]).save());

    let before = disk.contents();
    let changes = store.preview(&old_phone());
    assert_eq!(disk.contents(), before);
    assert_eq!(
        (changes.results, changes.games, changes.settings),
        (2, 1, 1)
    );
    assert_eq!(store.restore(&old_phone()), changes);

    let earlier = Outcome {
        finished: 5,
        ..win(1)
    };
    assert_eq!(store.results("count"), [earlier, win(2), win(3)]);
    assert_eq!(store.setting("theme").unwrap(), "light");
    assert_eq!(store.setting("language").unwrap(), "es");
    assert_eq!(
        store.save(&current()).as_ref(),
        Some(played(80, &[5]).save())
    );
    assert_eq!(store.slots().len(), 2);

    let once = disk.contents();
    assert_eq!(store.restore(&old_phone()), Changes::default());
    assert_eq!(disk.contents(), once);
}

#[test]
fn a_game_finished_since_the_backup_does_not_come_back() {
    let mut store = Disk::default().store();
    store.log("count", win(70));
    assert_eq!(store.restore(&old_phone()).games, 0);
}

#[test]
fn a_game_file_continues_the_same_game_and_ends_no_other() {
    let mut store = Disk::default().store();
    store.set_save(&current(), played(1, &[1]).save());
    assert_eq!(
        store.adopt(&current(), played(1, &[1, 2]).save()),
        current()
    );
    assert_eq!(store.adopt(&current(), played(1, &[1]).save()), current());
    let beside = store.adopt(&current(), played(2, &[3]).save());
    assert_eq!(store.save(&beside).as_ref(), Some(played(2, &[3]).save()));
    assert_eq!(
        store.save(&current()).as_ref(),
        Some(played(1, &[1, 2]).save())
    );
}

fn backup_of(slot: &Slot, id: u64, moves: &[u32]) -> Backup {
    Backup::of_game(slot, played(id, moves).save())
}

#[test]
fn a_finished_game_replaces_an_untouched_daily_and_an_earlier_state_of_itself() {
    let daily = Slot::new("count", Place::Daily(Day::FIRST));
    for (slot, ours) in [
        (&daily, played(9, &[])),
        (&daily, played(1, &[4])),
        (&current(), played(1, &[4])),
    ] {
        let mut store = Disk::default().store();
        store.set_save(slot, ours.save());
        assert_eq!(store.restore(&backup_of(slot, 1, &[4, 6])).games, 1);
        assert_eq!(store.save(slot).as_ref(), Some(played(1, &[4, 6]).save()));
        assert_eq!(store.restore(&backup_of(slot, 1, &[4, 6])).games, 0);
    }
}

#[test]
fn later_backups_of_a_game_replace_its_copy_unless_it_has_gone_two_ways() {
    let mut store = Disk::default().store();
    store.set_save(&current(), played(80, &[5]).save());
    for (moves, slots) in [(&[1][..], 2), (&[1, 2], 2), (&[1], 2), (&[1, 3], 3)] {
        store.restore(&backup_of(&current(), 1, moves));
        assert_eq!(store.slots().len(), slots, "{moves:?}");
    }
}

#[test]
fn a_finished_game_from_a_file_gets_a_place_of_its_own() {
    let mut store = Disk::default().store();
    let place = store.adopt(&current(), played(1, &[10]).save());
    assert!(matches!(place.place, Place::Kept(_)));
    assert_eq!(store.save(&place).as_ref(), Some(played(1, &[10]).save()));
}

#[test]
fn a_finished_daily_is_not_replaced_by_a_file() {
    let daily = Slot::new("count", Place::Daily(Day::FIRST));
    let mut store = Disk::default().store();
    store.set_save(&daily, played(1, &[10]).save());
    assert_ne!(store.adopt(&daily, played(2, &[3]).save()), daily);
}

#[test]
fn a_file_opens_the_same_after_an_editor_or_a_mail_program() {
    let text = old_phone().text();
    let wrapped: Vec<u8> = text
        .as_bytes()
        .chunks(76)
        .flat_map(|line| [line, b"\r\n"].concat())
        .collect();
    let utf16 = format!("\u{FEFF}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let value: serde_json::Value = serde_json::from_str(&text).unwrap();
    let pretty = format!("\u{FEFF}{value:#}").into_bytes();
    for bytes in [wrapped, utf16, pretty] {
        assert_eq!(Backup::read(&bytes), Ok(old_phone()));
    }
}

#[test]
fn no_break_spaces_read_as_spaces() {
    let text = old_phone().text().replace(' ', "\u{A0}");
    assert_eq!(Backup::read(text.as_bytes()), Ok(old_phone()));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let text = old_phone().text();
    let newer = text.replacen("\"v\":1", "\"v\":2", 1);
    assert_eq!(Backup::read(newer.as_bytes()), Err(BadBackup::Newer));
    assert_eq!(
        Backup::read(&text.as_bytes()[..90]),
        Err(BadBackup::Damaged)
    );
    assert_eq!(Backup::read(b"<html>"), Err(BadBackup::Foreign));
    assert_eq!(
        Backup::read(&vec![b' '; Backup::LARGEST + 1]),
        Err(BadBackup::TooLarge)
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_changed_file_is_refused_or_restores_once(at in 0..600usize, byte: u8) {
        let mut bytes = old_phone().text().into_bytes();
        let at = at % bytes.len();
        bytes[at] = byte;
        if let Ok(backup) = Backup::read(&bytes) {
            let mut store = Disk::default().store();
            prop_assert_ne!(store.restore(&backup), Changes::default());
            prop_assert_eq!(store.restore(&backup), Changes::default());
        }
    }
}
