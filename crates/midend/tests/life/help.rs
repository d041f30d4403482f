use midend::{Command, Effect, Event};
use store::{HelpKind, Place};

use crate::toy::{MARK, Page};

#[test]
fn a_hint_counts_once_however_often_it_is_shown_for_a_position() {
    let mut page = Page::at(Place::Current);
    page.hint();
    page.command(Command::CloseHint);
    page.hint();
    let mut page = page.reload();
    page.play(&[MARK]);
    page.hint();
    assert_eq!(page.session().hints(), 1);
    page.play(&[1]);
    page.hint();
    assert_eq!(page.session().hints_at(), [0, 2]);
}

#[test]
fn a_frame_that_gives_more_away_is_one_more_hint() {
    let mut page = Page::at(Place::Current);
    page.hint();
    let hints = [1, 2, 0, 2].map(|frame| {
        page.command(Command::ShowFrame(frame));
        page.session().hints()
    });
    assert_eq!(hints, [1, 2, 2, 2]);
}

#[test]
fn a_hint_is_at_the_same_frame_after_a_reload() {
    let mut page = Page::at(Place::Current);
    page.hint();
    page.hint();
    assert_eq!(page.reload().midend.hint().map(|hint| hint.frame), Some(1));
}

#[test]
fn a_hint_that_fails_to_load_is_no_help() {
    let mut page = Page::at(Place::Current);
    let [Effect::Ask(ticket, _)] = page.send(Event::Hint(()))[..] else {
        panic!("it asks the worker");
    };
    page.send(Event::Replied(ticket, None));
    page.play(&[10]);
    assert!(page.results()[0].standing().can_set_record);
}

#[test]
fn a_check_counts_once_for_a_position_and_sets_no_record() {
    let mut page = Page::at(Place::Current);
    for taken in [MARK, 1, 9] {
        page.command(Command::Count(HelpKind::Check));
        page.play(&[taken]);
    }
    assert_eq!(page.session().checks(), 2);
    assert!(!page.results()[0].standing().can_set_record);
}

#[test]
fn help_after_the_end_changes_nothing() {
    let mut page = Page::at(Place::Current);
    page.play(&[10]);
    let won = page.record();
    page.hint();
    page.command(Command::Count(HelpKind::Aid));
    assert_eq!(page.reload().record(), won);
}
