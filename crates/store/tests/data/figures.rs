use play::Day;
use store::{
    DailyState, Device, Outcome, Verdict,
    figures::{Average, Days, Streak, Trend, best_times},
};

use crate::{
    COUNT, DAILY,
    player::{Player, begin_time_again, wait_days},
    win,
};

fn streak(dailies: &[Outcome], open_day: i32) -> (u32, u32) {
    let (mut kept, open_day) = (Days::default(), Day::FIRST.plus(open_day));
    kept.add_kept(dailies);
    let streak = Streak::of_days(|day| kept.contains(day), open_day);
    (streak.current, streak.longest)
}

fn loss(days: i32) -> Outcome {
    Outcome {
        verdict: Verdict::Lost,
        ..win(days)
    }
}

fn win_in(millis: u32) -> Outcome {
    Outcome { millis, ..win(0) }
}

#[test]
fn winning_monday_tuesday_and_thursday_reads_one_two_one() {
    let wins = [4, 5, 7].map(win);
    let streaks = [
        streak(&wins[..1], 4),
        streak(&wins[..2], 5),
        streak(&wins, 7),
    ];
    assert_eq!(streaks, [(1, 1), (2, 2), (1, 2)]);
}

#[test]
fn a_streak_stands_until_a_whole_day_passes_without_a_win() {
    assert_eq!(
        [4, 5, 6, 7].map(|today| streak(&[win(4), win(5)], today).0),
        [2, 2, 2, 0]
    );
}

#[test]
fn a_daily_played_late_mends_no_streak() {
    let late = Outcome {
        is_late: true,
        ..win(5)
    };
    assert_eq!(streak(&[win(4), late, win(6)], 6), (1, 1));
}

#[test]
fn a_loss_ends_a_run_of_wins() {
    let Streak { current, longest } = Streak::of_wins(&[win(1), win(2), loss(3), win(4)]);
    assert_eq!((current, longest), (1, 2));
}

#[test]
fn best_times_leave_out_help_and_give_a_tie_to_the_most_recent() {
    let mut wins = Vec::from_iter((0..8).map(win));
    (wins[0].millis, wins[1].millis, wins[1].is_assisted) = (5, 1, true);
    assert_eq!(best_times(&wins), [0, 7, 6, 5, 4].map(|at| wins[at]));
}

#[test]
fn the_average_and_the_trend_are_of_wins_without_help() {
    let of = |outcomes: &[Outcome]| Average::of(outcomes, |win| win.millis);
    let mut games = Vec::from([900, 200, 200, 200, 150, 150, 150].map(win_in));
    games.extend([
        Outcome {
            is_assisted: true,
            ..win_in(1)
        },
        loss(0),
    ]);
    let (hundredths, trend) = (
        27_857,
        Some(Trend {
            wins: 3,
            change: -25,
        }),
    );
    assert_eq!(of(&games), Some(Average { hundredths, trend }));
    assert_eq!(
        (of(&games[..5]).unwrap().trend, of(&games[7..])),
        (None, None)
    );
}

#[test]
fn each_way_that_a_daily_can_stand_has_its_state() {
    for (days_late, moves, expected, can_keep_streak) in [
        (0, &[][..], "open", false),
        (0, &[1], "begun", true),
        (21, &[1], "begun", false),
        (0, &[0], "lost", true),
        (0, &[10], "won", false),
        (2, &[10], "won late", false),
    ] {
        begin_time_again();
        wait_days(days_late);
        let player = Player::new();
        player.play(DAILY, moves);
        let state = match player.store(|store| store.daily_state(COUNT, Day::FIRST)) {
            DailyState::Open => "open",
            DailyState::Begun => "begun",
            DailyState::Over(result) if !result.is_won() => "lost",
            DailyState::Over(result) if result.is_late => "won late",
            DailyState::Over(_) => "won",
        };
        let is_on_time = player.store(|store| store.was_begun_on_time(COUNT, Day::FIRST));
        assert_eq!((state, is_on_time), (expected, can_keep_streak));
    }
}
