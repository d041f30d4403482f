use midend::{Command, Effect, Phase};
use play::Day;
use store::{Device as _, Id, Place};

use crate::toy::{DAY, FATAL, Page};

const DAILY: Place = Place::Daily(DAY);

#[test]
fn a_first_try_at_a_daily_has_the_id_of_its_day() {
    assert_eq!(Page::at(DAILY).record().id, Id::of_daily(DAY));
}

#[test]
fn midnight_replaces_a_daily_that_was_only_looked_at() {
    let mut page = Page::at(DAILY);
    page.wait(Day::MILLIS);
    assert!(matches!(
        page.command(Command::Midnight)[..],
        [Effect::Reopen]
    ));
}

#[test]
fn midnight_leaves_a_daily_that_is_begun_or_over() {
    for taken in [1, 10, FATAL] {
        let mut page = Page::at(DAILY);
        page.play(&[taken]);
        page.wait(Day::MILLIS);
        assert!(matches!(
            page.command(Command::Midnight)[..],
            [Effect::Rename(DAILY)]
        ));
    }
}

#[test]
fn a_daily_keeps_the_streak_only_if_begun_on_its_day_and_won_by_the_next() {
    for (begun, more, is_timely) in [(0, 0, true), (0, 1, true), (0, 2, false), (1, 0, false)] {
        let mut page = Page::at(DAILY);
        page.wait(begun * Day::MILLIS);
        page.play(&[4]);
        page.wait(more * Day::MILLIS);
        page.play(&[6]);
        let it = page.results()[0].standing();
        assert_eq!(
            (it.is_counted, it.keeps_streak, it.can_set_record),
            (true, is_timely, is_timely)
        );
    }
}

#[test]
fn a_won_daily_has_no_other_try() {
    let mut page = Page::at(DAILY);
    page.play(&[10]);
    page.command(Command::Retry);
    assert_eq!(page.midend.phase(), Phase::Won);
}

#[test]
fn a_daily_whose_replay_is_gone_shows_its_result_and_another_try_does_not_count() {
    let mut page = Page::at(DAILY);
    page.play(&[FATAL]);
    let lost = page.results()[0];
    let is_kept = |key: &String, _: &mut String| !key.contains(store::GAME);
    page.tab.phone.disk.borrow_mut().local.retain(is_kept);
    let mut page = page.reload();
    assert_eq!(
        (page.midend.lone_result(), page.midend.has_game()),
        (Some(lost), false)
    );
    page.command(Command::Retry);
    page.play(&[10]);
    let results = page.results();
    assert_eq!(
        (results[0], results[1].standing().is_counted),
        (lost, false)
    );
    assert!(
        page.tab
            .store(|store| store.kept_days(&[crate::toy::GAME])(DAY))
    );
}

#[test]
fn a_fresh_try_at_a_daily_stays_on_screen_beside_one_that_is_further_along() {
    let mut page = Page::at(DAILY);
    page.play(&[FATAL]);
    let lost = Place::Saved(page.record().id);
    page.command(Command::Retry);
    let ours = page.record().id;
    let mut other = page.visit(lost);
    other.command(Command::Retry);
    other.play(&[1]);
    page.command(Command::Sync);
    assert_eq!(page.record().id, ours);
}
