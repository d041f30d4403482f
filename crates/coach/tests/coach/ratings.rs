use coach::{
    Played, level,
    rating::{Curve, Week, own_par},
};
use midend::assessment::Assessment;
use play::{Day, Rng};
use store::{Origin, Verdict};

use crate::players::{does_rating_rise, win};

fn wins(seconds: &[f64]) -> Vec<Played> {
    (seconds
        .iter()
        .enumerate()
        .map(|(number, &seconds)| win(number, seconds)))
    .collect()
}

/// The rating after ten wins at par, and then one that is changed so.
fn after(change: impl Fn(&mut Played)) -> u32 {
    let mut games = wins(&[100.0; 11]);
    change(&mut games[10]);
    Curve::of(&games).rating().unwrap()
}

#[test]
fn par_is_a_thousand_and_twice_as_fast_four_hundred_more() {
    let rating = |seconds: &[f64]| Curve::of(&wins(seconds)).rating();
    assert_eq!(rating(&[100.0; 2]), None);
    assert_eq!(
        [100.0, 50.0, 200.0].map(|time| rating(&[time; 3])),
        [1000, 1400, 600].map(Some)
    );
}

#[test]
fn losses_and_help_cost_and_what_the_player_did_not_decide_does_not() {
    let assessed = |is_unlucky| {
        Some(Assessment {
            is_unlucky,
            ..Assessment::default()
        })
    };
    assert_eq!(after(|game| game.outcome.verdict = Verdict::Lost), 960);
    assert_eq!(after(|game| game.outcome.verdict = Verdict::GivenUp), 960);
    assert_eq!(
        after(|game| (game.outcome.is_assisted, game.outcome.millis) = (true, 1)),
        990
    );
    assert_eq!(after(|game| game.outcome.millis = 36_000_000), 960);
    assert_eq!(
        after(|game| (game.outcome.verdict, game.assessment) = (Verdict::Lost, assessed(true))),
        1000
    );
    assert_eq!(
        after(|game| (game.outcome.origin, game.outcome.millis) = (Origin::Linked, 1)),
        1000
    );
    assert_eq!(
        after(|game| (game.usual_par, game.outcome.millis) = (Some(2), 1)),
        1000
    );
}

#[test]
fn a_word_game_is_rated_by_its_skill_whatever_its_time() {
    let word = |number| Played {
        assessment: Some(Assessment {
            skill: Some(92),
            ..Assessment::default()
        }),
        usual_par: None,
        ..win(number, 999.0)
    };
    let unassessed = Played {
        assessment: None,
        ..word(3)
    };
    assert_eq!(
        Curve::of(&[word(0), word(1), word(2), unassessed]).rating(),
        Some(1300)
    );
}

#[test]
fn a_week_is_compared_with_the_rating_before_it() {
    let curve = Curve::of(&wins(&[[100.0; 10], [50.0; 10]].concat()[..11]));
    let week = |day| curve.week(Day::FIRST.plus(day));
    assert_eq!(
        week(10),
        Week {
            games: 7,
            change: Some(40)
        }
    );
    assert_eq!(
        week(17),
        Week {
            games: 0,
            change: None
        }
    );
    assert_eq!(
        Curve::of(&wins(&[100.0; 3])).week(Day::FIRST.plus(2)),
        Week {
            games: 3,
            change: None
        }
    );
}

#[test]
fn an_own_par_follows_the_last_unaided_wins() {
    assert_eq!(own_par(&wins(&[50.0; 2]), 300), None);
    let mut games = wins(&[[400.0; 10], [50.0; 10]].concat());
    games[19].outcome.millis = 9_000_000;
    assert_eq!(own_par(&games, 300), Some(150));
}

#[test]
fn a_faster_player_sees_the_rating_rise() {
    let rng = &mut Rng::new(1);
    assert!((0..200).filter(|_| does_rating_rise(rng)).count() >= 190);
}

#[test]
fn the_level_that_suits_is_above_those_that_are_won_easily() {
    let suitable = |games: &[(u8, f64, Verdict)]| {
        let game = |(number, &(level, seconds, verdict))| {
            let mut game = win(number, seconds);
            (game.outcome.level, game.outcome.verdict) = (level, verdict);
            game
        };
        let games: Vec<_> = games.iter().enumerate().map(game).collect();
        level::suitable(&games, |level| (level < 5).then_some(level.into()), 4)
    };
    let (easily, slowly) = (
        |level| (level, 90.0, Verdict::Won),
        |level| (level, 200.0, Verdict::Won),
    );
    assert_eq!(suitable(&[easily(0); 2]), None);
    assert_eq!(suitable(&[easily(9); 5]), None);
    assert_eq!(suitable(&[easily(0); 3]), Some(1));
    assert_eq!(suitable(&[easily(4); 3]), Some(4));
    assert_eq!(suitable(&[slowly(1); 5]), Some(1));
    assert_eq!(suitable(&[(2, 90.0, Verdict::GivenUp); 3]), Some(1));
    assert_eq!(
        suitable(&[[easily(2); 4], [easily(0); 4]].concat()),
        Some(3)
    );
}
