//! A tab holds what a full storage refused, while another tab writes.

use midend::data::Device;
use play::Store;

use crate::{
    current, daily,
    phone::{Phone, wait},
};

/// Does `first` while storage is full and `second` in another tab once it is not. Then the first
/// tab writes something else.
fn late(phone: &Phone, first: impl FnOnce(&Phone), second: impl FnOnce(&Phone)) -> Phone {
    phone.disk.is_full.set(true);
    first(phone);
    phone.disk.is_full.set(false);
    second(&phone.other_tab());
    phone.store(|store| store.set_setting("other", "on"));
    assert!(!phone.store(|store| store.has_unsaved()));
    phone.other_tab()
}

#[test]
fn the_moves_of_both_tabs_are_kept_in_one_game() {
    let phone = Phone::new();
    phone.play(&current(), &[1]);
    let after = late(
        &phone,
        |tab| tab.play(&current(), &[2]),
        |tab| tab.play(&current(), &[1, 1, 1]),
    );
    let mut moves: Vec<_> = after.moves(&current()).replace(' ', "").into_bytes();
    moves.sort_unstable();
    assert_eq!((&moves[..], after.games().len()), (&b"11112"[..], 1));
}

#[test]
fn moves_that_cannot_be_one_game_are_kept_as_two() {
    let phone = Phone::new();
    phone.play(&current(), &[1]);
    let after = late(
        &phone,
        |tab| tab.play(&current(), &[8]),
        |tab| tab.play(&current(), &[4, 5]),
    );
    let moves: Vec<_> = after
        .games()
        .iter()
        .map(|(slot, _)| after.moves(slot))
        .collect();
    assert_eq!(moves, ["1 8", "1 4 5"]);
}

#[test]
fn results_settings_and_maps_are_merged() {
    let act = |moves: &'static [u32], name: &'static str| {
        move |tab: &Phone| {
            tab.play(&daily(), moves);
            tab.store(|store| store.choose_setting("theme", name, wait(1)));
            tab.store(|store| store.edit_map("learn", |map| map.raise(name, 1, "")));
        }
    };
    let after = late(&Phone::new(), act(&[0], "light"), act(&[10], "dark"));
    assert!(after.results(&daily())[0].won);
    assert_eq!(after.store(|store| store.setting("theme")).unwrap(), "dark");
    assert_eq!(after.store(|store| store.map("learn")).entries().len(), 2);
}

#[test]
fn an_entry_that_another_tab_wrote_over_is_written_again() {
    let (phone, other) = (Phone::new(), Phone::new());
    phone.store(|store| store.edit_map("learn", |map| map.raise("a", 1, "")));
    other.store(|store| store.edit_map("learn", |map| map.raise("b", 2, "")));
    phone.disk.texts.replace(other.contents().0);
    phone.store(Store::catch_up);
    let map = phone.other_tab().store(|store| store.map("learn"));
    assert_eq!((map.rank("a"), map.rank("b")), (1, 2));
}
