use midend::{Command, Effect, Event, Phase, Session};
use store::{Action, Attempt, Hand, Place, Verdict};

use crate::toy::{Count, DAY, FATAL, Page, source};

#[test]
fn a_refused_move_is_not_recorded() {
    let mut page = Page::at(Place::Current);
    page.play(&[4]);
    assert!(matches!(
        page.send(Event::Play(7))[..],
        [Effect::Refused(())]
    ));
    assert_eq!(page.reload().session().moves(), [(1_000, 4)]);
}

#[test]
fn a_game_of_more_than_200_000_moves_opens() {
    let mut record = Page::at(Place::Current).record();
    record.puzzle = "300000".to_owned();
    for _ in 0..200_001 {
        record.log.push(Hand(1, 1), 0, Action::Move("1".to_owned()));
    }
    assert_eq!(Session::<Count>::load(record).unwrap().game().left, 99_999);
}

#[test]
fn taking_back_goes_on_from_before_the_loss_with_its_time_and_its_help() {
    let mut page = Page::at(Place::Current);
    page.hint();
    page.play(&[2, 3, FATAL]);
    let lost = page.record();
    page.command(Command::TakeBack);
    let session = page.session();
    assert_eq!(
        (session.game().left, session.hints(), page.clock()),
        (5, 1, 3_000)
    );
    assert_eq!(session.record().attempt, Attempt::Retry(lost.id));
}

#[test]
fn a_daily_that_is_won_on_another_try_is_a_loss_that_keeps_the_streak() {
    for (last, command, win) in [
        (FATAL, Command::TakeBack, 8),
        (FATAL, Command::Retry, 10),
        (1, Command::Retry, 10),
    ] {
        let mut page = Page::at(Place::Daily(DAY));
        page.play(&[2, last]);
        page.command(command);
        page.play(&[win]);
        let results = page.results().into_iter();
        let results = results.map(|it| {
            (
                it.is_won(),
                it.standing().is_counted,
                it.standing().keeps_streak,
            )
        });
        assert_eq!(
            Vec::from_iter(results),
            [(false, true, false), (true, false, true)]
        );
    }
}

#[test]
fn looking_at_a_lost_try_writes_nothing() {
    let mut page = Page::at(Place::Daily(DAY));
    page.play(&[FATAL]);
    let lost = page.record();
    page.command(Command::Retry);
    page.play(&[10]);
    let before = page.tab.phone.disk.borrow().local.clone();
    let mut page = page.visit(Place::Saved(lost.id));
    page.wait(60_000);
    page.command(Command::Leave);
    assert_eq!(page.record(), lost);
    assert_eq!(page.tab.phone.disk.borrow().local, before);
}

#[test]
fn a_game_that_was_given_up_shows_as_it_ended() {
    let mut page = Page::at(Place::Current);
    page.play(&[4]);
    let id = page.record().id;
    page.send(Event::NewGame(source(9)));
    let mut page = page.visit(Place::Saved(id));
    page.play(&[6]);
    assert_eq!(
        (page.midend.phase(), page.session().game().left),
        (Phase::GivenUp, 6)
    );
    assert_eq!(
        Vec::from_iter(page.results().iter().map(|it| it.verdict)),
        [Verdict::GivenUp]
    );
}

#[test]
fn a_win_that_is_played_again_still_opens_as_the_win() {
    let mut page = Page::at(Place::Current);
    page.play(&[10]);
    let (won, row) = (page.record(), Place::Saved(page.record().id));
    let mut page = page.visit(row);
    let effects = page.command(Command::Retry);
    assert!(matches!(effects[..], [Effect::Rename(place)] if place != row));
    page.play(&[1]);
    assert_eq!(page.visit(row).record(), won);
}
