use std::cmp::Ordering::{Equal, Greater, Less};

use play::Rng;
use race::{Course, Finish, Mark, Pace, Race, Setback};

use crate::{daily, pace, timed, win};

/// Rows such as `-P--C`, with spaces between them.
fn guessed(rows: &str) -> Course {
    let mark = |letter| match letter {
        b'C' => Mark::Correct,
        b'P' => Mark::Present,
        _ => Mark::Absent,
    };
    let row = |row: &str| std::array::from_fn(|place| mark(row.as_bytes()[place]));
    Course::Guessed {
        rows: rows.split(' ').map(row).collect(),
        is_hard: false,
        hints: 0,
    }
}

#[test]
fn a_pace_says_how_far_a_game_had_ever_come_at_any_moment() {
    let mut rng = Rng::new(1);
    for _ in 0..200 {
        let (goal, mut moves, mut sums) = (1 + rng.below(90) as i32, Vec::new(), Vec::new());
        let (mut sum, mut millis) = (0, 0);
        while sum < goal {
            let added = (rng.below(5) as i32 - 1).clamp(-sum, goal - sum);
            (sum, millis) = (sum + added, millis + 100 * (1 + rng.below(90) as u32));
            moves.push((millis, added));
            sums.push((millis, sum));
        }
        let (pace, pauses) = pace(goal, &moves);
        assert_eq!(
            (pace.times().last(), pauses.len()),
            (Some(millis), Pace::STEPS)
        );
        for moment in (0..millis + 900).step_by(700) {
            let so_far = sums.iter().filter(|(time, _)| *time <= moment);
            let best = so_far.map(|(_, sum)| *sum).max().unwrap_or(0);
            assert_eq!(pace.steps_at(moment), (best * 24 / goal) as usize);
        }
    }
}

#[test]
fn the_setback_is_where_most_time_went_to_the_other_and_leads_to_the_longest_pause() {
    let (own, pauses) = pace(
        4,
        &[
            (60_000, 1),
            (61_000, 0),
            (90_000, 0),
            (92_000, 1),
            (93_000, 1),
            (94_000, 1),
        ],
    );
    let (other, _) = pace(4, &[(58_000, 1), (60_000, 1), (70_000, 1), (80_000, 1)]);
    let (own, other) = (timed(own), timed(other));
    assert_eq!(
        own.setback(&other),
        Some(Setback::Time {
            step: 6,
            millis: 30_000
        })
    );
    assert_eq!(pauses[6], 2);
    assert_eq!(own.setback(&own), None);
    assert_eq!(own.strip(), "🟥🟩🟥🟩🟩🟩🟩🟩");
}

#[test]
fn the_setback_of_a_word_is_the_row_after_the_opener_that_gained_least() {
    let (own, other) = (
        guessed("----- P---- CP--- CCCCC"),
        guessed("CC--- CC--- CCCCC"),
    );
    assert_eq!(own.setback(&other), Some(Setback::Guess { row: 2 }));
    assert_eq!(own.setback(&guessed("CCCCC")), None);
    assert_eq!(guessed("CP--- CCCCC").strip(), "🟩🟠▫️▫️▫️\n🟩🟩🟩🟩🟩");
}

#[test]
fn a_win_beats_a_loss_a_first_try_another_and_no_help_any_help() {
    let race = daily("sudoku", 0, 60);
    let (lost, helped, retried) = (
        Finish {
            is_won: false,
            ..win(1)
        },
        Finish {
            is_assisted: true,
            ..win(1)
        },
        Finish {
            is_retry: true,
            ..win(1)
        },
    );
    let ranked = [lost, retried, helped, win(61_000), win(60_000)];
    for (place, finish) in ranked.into_iter().enumerate() {
        let race = Race {
            finish,
            ..race.clone()
        };
        assert_eq!(
            ranked.map(|other| race.judge(other)),
            [0, 1, 2, 3, 4].map(|other| other.cmp(&place))
        );
    }
    assert_eq!(race.judge(win(60_999)), Equal);
    let in_guesses = |score, millis| Finish {
        score,
        ..win(millis)
    };
    let word = Race {
        finish: in_guesses(3, 5000),
        course: guessed("CCCCC"),
        ..race
    };
    let others = [in_guesses(2, 9000), in_guesses(3, 1), in_guesses(4, 1)];
    assert_eq!(
        others.map(|other| word.judge(other)),
        [Greater, Equal, Less]
    );
}
