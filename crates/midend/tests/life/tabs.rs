use midend::{Command, Effect, Event};
use store::Place;

use crate::toy::{Page, source};

/// Two tabs move in the same millisecond, and the second writes over the first.
fn race(moves: [u32; 2]) -> [Page; 2] {
    let first = Page::at(Place::Current);
    let mut pages = [first.reload(), first];
    pages[0].wait(1_000);
    let before = pages[0].tab.phone.disk.borrow().local.clone();
    for (page, taken) in pages.iter_mut().zip(moves) {
        page.tab.phone.disk.borrow_mut().local = before.clone();
        page.send(Event::Play(taken));
    }
    for at in [0, 1, 0] {
        pages[at].command(Command::Sync);
    }
    pages
}

#[test]
fn two_tabs_that_moved_at_once_agree_on_both_moves() {
    let [one, two] = race([2, 3]);
    assert_eq!(
        (one.session().game().left, one.record().log),
        (5, two.record().log)
    );
}

#[test]
fn the_same_move_in_two_tabs_at_once_is_one_move() {
    for page in race([2, 2]) {
        assert_eq!(page.session().moves(), [(1_000, 2)]);
    }
}

#[test]
fn two_tabs_that_end_a_game_between_them_make_one_result() {
    let [one, two] = race([4, 6]);
    assert_eq!((one.results().len(), one.record()), (1, two.record()));
}

#[test]
fn a_move_that_was_meant_for_a_game_that_another_tab_has_replaced_is_dropped() {
    let mut page = Page::at(Place::Current);
    page.play(&[1]);
    page.reload().send(Event::NewGame(source(5)));
    assert!(matches!(page.send(Event::Play(2))[..], [Effect::Replaced]));
    assert_eq!(page.session().game().left, 5);
}
