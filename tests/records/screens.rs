//! Holds all that the screens read against the model.

use std::collections::BTreeSet;

use midend::{
    Slot,
    highlight::{Background, Highlight, Measure},
};
use play::Day;
use store::{
    DailyState, Device as _, Origin, Outcome, Series, Store, Verdict,
    figures::{Streak, best_times},
    streak::DailyStreak,
};

use crate::{
    browser::{self, Browser, moves_of},
    games::{Game, NAMES},
    model::{Ending, Model},
};

/// The times at which the games finished whose replays have been removed or wiped on some device.
pub type Gone = BTreeSet<u64>;

pub fn results(browser: &Browser, game: &str) -> Vec<Outcome> {
    (browser.tab).store(|store| store.results(&Series::both(game), &|_| true))
}

pub fn check(browser: &Browser, gone: &Gone) {
    let (model, today, mut all) = (&browser.model, browser.tab.today(), Vec::new());
    for game in NAMES {
        let shown = results(browser, game);
        check_results(browser, game, &shown, gone);
        check_records(model, game, &shown);
        browser.tab.store(|store| {
            check_dailies(model, store, game, today);
            check_streak(model, store, game, today);
        });
        all.extend(shown.into_iter().map(|result| (game, result)));
    }
    all.sort_by_key(|(_, result)| std::cmp::Reverse(result.finished));
    all.truncate(8);
    let latest = (browser.tab).store(|store| store.latest(&NAMES, 8, &|_| true));
    assert_eq!(latest, all, "the history begins with the latest");
    check_games_in_progress(browser);
    assert!(!browser.tab.store(Store::take_has_set_aside));
}

fn check_results(browser: &Browser, game: &str, shown: &[Outcome], gone: &Gone) {
    let model = &browser.model;
    for row in shown {
        let it = model.ending(row.finished);
        let is_outdone = model.is_outdone(it);
        assert_eq!(
            (
                row.root(),
                row.origin,
                row.verdict,
                row.day,
                row.millis,
                row.score
            ),
            (
                it.of.root,
                it.of.origin,
                it.verdict,
                it.day(),
                it.millis,
                it.score
            ),
        );
        assert_eq!(
            (
                row.is_assisted,
                row.is_late,
                row.is_retry(),
                row.standing().is_counted
            ),
            (
                it.of.is_helped,
                it.is_late(),
                it.of.is_retry || is_outdone,
                it.counts() && !is_outdone
            ),
            "{row:?}"
        );
    }
    for it in model.endings.iter().filter(|it| it.of.game == game) {
        // A worse ending lives on through its replay.
        let may_go = it.verdict == Verdict::GivenUp || gone.contains(&it.finished);
        let may_go = model.is_outdone(it) && (may_go || !browser.is_sound());
        let rows = shown
            .iter()
            .filter(|row| row.finished == it.finished)
            .count();
        assert!(rows == 1 || rows == 0 && may_go, "{rows} rows of {it:?}");
    }
}

/// The best times, the wins in a row and each win's headline.
fn check_records(model: &Model, game: &str, shown: &[Outcome]) {
    let counted = Vec::from_iter(shown.iter().filter(|it| it.standing().is_counted).copied());
    let mut expected = model.results(game);
    expected.retain(|it| it.counts());
    let times = |endings: &[&Ending]| {
        let records = endings.iter().filter(|it| it.can_set_record());
        let mut times = Vec::from_iter(records.map(|it| it.millis));
        times.sort();
        times.truncate(5);
        times
    };
    let best = Vec::from_iter(best_times(&counted).iter().map(|it| it.millis));
    assert_eq!(best, times(&expected));
    let in_a_row = expected.iter().rev().take_while(|it| it.is_won()).count();
    assert_eq!(Streak::of_wins(&counted).current as usize, in_a_row);
    for win in shown.iter().filter(|it| it.is_won()) {
        let background = Background {
            counted: &counted,
            ..Background::default()
        };
        let headline = Highlight::of(win, Measure::Time, background);
        let Some(at) = expected.iter().position(|it| it.finished == win.finished) else {
            assert!(matches!(
                headline,
                Highlight::AnotherTry | Highlight::Uncounted
            ));
            continue;
        };
        let (before, it) = (&expected[..at], expected[at]);
        let is_first = !it.of.is_helped && before.iter().all(|it| !it.is_won());
        assert_eq!(headline == Highlight::FirstWin, is_first);
        let is_best = it.can_set_record() && times(before).first() >= Some(&it.millis);
        assert_eq!(matches!(headline, Highlight::BestTime(_)), is_best);
    }
}

fn check_dailies(model: &Model, store: &mut Store, game: &str, today: Day) {
    let results = model.results(game);
    for day in (-4..=1).map(|days| today.plus(days)) {
        let origin = Origin::Daily(day);
        let ended = Vec::from_iter(results.iter().filter(|it| it.of.origin == origin));
        let is_won = ended.iter().any(|it| it.is_won());
        let begun = (model.unfinished()).filter(|it| (it.game, it.origin) == (game, origin));
        let begun = Vec::from_iter(begun);
        let is_begun = begun.iter().any(|it| !model.is_removed(it));
        let state = store.daily_state(game, day);
        let is_true = match state {
            DailyState::Over(best) if best.is_won() => is_won,
            DailyState::Over(_) => !ended.is_empty() && !is_won && !is_begun,
            DailyState::Begun => !begun.is_empty() && !is_won,
            DailyState::Open => ended.is_empty() && !is_begun,
        };
        assert!(is_true, "{game} of {day} is {state:?}: {ended:?} {begun:?}");
    }
}

fn check_streak(model: &Model, store: &mut Store, game: &str, today: Day) {
    let (kept, games) = (model.kept_days(game), [game]);
    let run_to = |day: Day| {
        (0..)
            .take_while(|&back| kept.contains(&day.plus(-back)))
            .count()
    };
    // Today can still be won, and a traveller can be two days ahead.
    let current = run_to(today.plus(-1)) + kept.range(today..=today.plus(2)).count();
    let longest = kept
        .range(..today)
        .map(|&day| run_to(day))
        .fold(current, usize::max);
    let mut is_kept = store.kept_days(&games);
    for day in (-9..=2).map(|days| today.plus(days)).chain(kept.clone()) {
        assert_eq!(is_kept(day), kept.contains(&day), "{game} of {day}");
    }
    assert!(DailyStreak::current(&mut is_kept, today).days as usize >= current);
    let streak = Streak::of_days(is_kept, today);
    assert_eq!(
        (streak.current as usize, streak.longest as usize),
        (current, longest)
    );
}

fn check_games_in_progress(browser: &Browser) {
    let (model, records) = (&browser.model, browser.in_progress());
    for it in model.unfinished().filter(|it| !model.is_removed(it)) {
        let mut copies = records
            .iter()
            .filter(|record| it.is_of(&record.game, record.root()));
        let is_kept = copies.any(|record| moves_of(record).starts_with(&it.moves));
        assert!(is_kept, "moves are lost: {it:?}");
    }
    for record in &records {
        let mut tries = (model.unfinished()).filter(|it| it.is_of(&record.game, record.root()));
        let is_known = tries.any(|it| it.moves == moves_of(record));
        assert!(is_known, "nobody is playing {record:?}");
    }
}

/// Opens a row of the history, and says whether it had its replay.
pub fn open_row(browser: &Browser, game: &Game, row: &Outcome, gone: &Gone, seed: u64) -> bool {
    let slot = Slot {
        game: game.name,
        place: browser.place_of_result(game, row),
        origin: row.origin,
    };
    let it = browser.model.ending(row.finished);
    let page = browser::open(&browser.tab, game, slot, &it.of.puzzle, 0, seed);
    let Some(record) = page.record() else {
        assert_eq!(page.lone(), Some(*row), "a row shows its result");
        let may_lack = gone.contains(&row.finished) || browser.is_database_down();
        assert!(may_lack, "the replay is lost: {row:?}");
        return false;
    };
    assert_eq!(
        (
            &record.puzzle,
            &moves_of(record),
            browser.tab.store(|store| store.result_of(record))
        ),
        (&it.of.puzzle, &it.of.moves, Some(*row)),
        "a row opens its own game"
    );
    true
}
