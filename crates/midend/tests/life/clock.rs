use midend::{Command, Event, Phase};
use store::Place;

use crate::toy::{BLANK, Page, source};

#[test]
fn the_clock_runs_from_the_first_sight_to_the_last_move() {
    let mut page = Page::at(Place::Current);
    page.wait(300_000);
    page.play(&[4, 6]);
    page.wait(9_000);
    assert_eq!((page.clock(), page.results()[0].millis), (302_000, 302_000));
}

#[test]
fn a_board_that_cannot_be_studied_starts_at_its_first_move() {
    let mut page = Page::at(Place::Current);
    page.send(Event::NewGame(source(BLANK)));
    page.wait(60_000);
    page.play(&[1, 1]);
    assert_eq!(page.clock(), 1_000);
}

#[test]
fn a_pause_stops_the_clock_takes_no_moves_and_outlasts_a_reload() {
    let mut page = Page::at(Place::Current);
    page.wait(2_000);
    page.command(Command::Pause);
    let mut page = page.reload();
    page.play(&[1]);
    assert_eq!((page.midend.phase(), page.clock()), (Phase::Paused, 2_000));
    page.command(Command::Resume);
    page.play(&[3]);
    assert_eq!(page.session().moves(), [(3_000, 3)]);
}

#[test]
fn a_hidden_game_stops_and_stays_paused_if_it_is_under_way() {
    for (moves, phase) in [(&[][..], Phase::Ready), (&[1], Phase::Paused)] {
        let mut page = Page::at(Place::Current);
        page.play(moves);
        page.wait(500);
        let before = page.clock();
        page.command(Command::Leave);
        page.wait(60_000);
        page.command(Command::Return);
        assert_eq!((page.midend.phase(), page.clock()), (phase, before));
    }
}

#[test]
fn a_covered_game_stops_until_it_shows_again() {
    let mut page = Page::at(Place::Current);
    page.command(Command::Cover(true));
    page.wait(60_000);
    page.command(Command::Cover(false));
    page.wait(700);
    assert_eq!(page.clock(), 700);
}

#[test]
fn a_puzzle_that_was_only_looked_at_keeps_its_time_and_is_no_loss() {
    let mut page = Page::at(Place::Current);
    page.wait(40_000);
    page.command(Command::Leave);
    page.wait(60_000);
    let mut page = page.reload();
    assert_eq!((page.midend.phase(), page.clock()), (Phase::Ready, 40_000));
    assert!(!page.record().is_in_progress());
    page.send(Event::NewGame(source(9)));
    assert_eq!(page.results(), []);
}

#[test]
fn a_killed_tab_keeps_the_time_that_it_last_saved() {
    let mut page = Page::at(Place::Current);
    page.wait(5_000);
    page.command(Command::SaveClock);
    page.wait(900);
    assert_eq!(page.reload().clock(), 5_000);
}
