use play::{Day, Outcome, Streak, best_times};

use crate::win;

fn current_on(today: i32, dailies: &[Outcome]) -> u32 {
    Streak::of_days(dailies, Day::FIRST.plus(today)).current
}

#[test]
fn winning_monday_tuesday_and_thursday_reads_one_two_one() {
    let wins = [win(4), win(5), win(7)];
    assert_eq!(current_on(4, &wins[..1]), 1);
    assert_eq!(current_on(5, &wins[..2]), 2);
    let streak = Streak::of_days(&wins, Day::FIRST.plus(7));
    assert_eq!(
        streak,
        Streak {
            current: 1,
            longest: 2
        }
    );
}

#[test]
fn a_streak_stands_until_a_whole_day_passes_without_a_win() {
    let wins = [win(4), win(5)];
    assert_eq!(
        [4, 5, 6, 7].map(|today| current_on(today, &wins)),
        [2, 2, 2, 0]
    );
}

#[test]
fn a_daily_played_late_mends_no_streak() {
    let late = Outcome {
        ranked: false,
        ..win(5)
    };
    assert_eq!(current_on(6, &[win(4), late, win(6)]), 1);
}

#[test]
fn a_loss_ends_a_run_of_wins() {
    let loss = Outcome {
        won: false,
        ..win(3)
    };
    let streak = Streak::of_wins(&[win(1), win(2), loss, win(4)]);
    assert_eq!(
        streak,
        Streak {
            current: 1,
            longest: 2
        }
    );
}

#[test]
fn best_times_leave_out_help_and_give_a_tie_to_the_most_recent() {
    let mut wins: Vec<_> = (0..8).map(win).collect();
    wins[0].millis = 5;
    wins[1] = Outcome {
        millis: 1,
        assisted: true,
        ..wins[1]
    };
    let ids: Vec<_> = best_times(&wins).iter().map(|best| best.id).collect();
    assert_eq!(ids, [0, 7, 6, 5, 4]);
}
