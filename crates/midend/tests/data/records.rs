use midend::data::records::{Average, DailyState, Trend, can_keep_streak, counted, day_streak};
use play::{Outcome, Place, Slot};

use crate::{Count, TODAY, daily, phone::Phone};

fn win(day: i32, millis: u32) -> Outcome {
    Outcome {
        id: day as u64,
        finished: day as u64,
        day: TODAY.plus(day),
        level: 0,
        won: true,
        assisted: false,
        ranked: true,
        millis,
        score: 0,
    }
}

#[test]
fn the_average_and_the_trend_are_of_wins_without_help() {
    let of = |outcomes: &[Outcome]| Average::of(outcomes, |win| win.millis);
    let mut games: Vec<_> = [900, 200, 200, 200, 150, 150, 150]
        .map(|millis| win(0, millis))
        .into();
    games.push(Outcome {
        assisted: true,
        ..win(0, 1)
    });
    games.push(Outcome {
        won: false,
        ..win(0, 1)
    });
    let trend = Some(Trend {
        wins: 3,
        change: -25,
    });
    assert_eq!(
        of(&games),
        Some(Average {
            hundredths: 27_857,
            trend
        })
    );
    assert_eq!(of(&games[..5]).unwrap().trend, None);
    assert_eq!(of(&games[7..]), None);
}

#[test]
fn dailies_count_among_the_other_games_unless_they_were_late() {
    let late = Outcome {
        ranked: false,
        ..win(3, 0)
    };
    let all = counted(
        &[win(1, 0), win(4, 0)],
        &[win(0, 0), win(2, 0), late, win(5, 0)],
    );
    assert_eq!(
        all.iter().map(|game| game.id).collect::<Vec<_>>(),
        [0, 1, 2, 4, 5]
    );
}

#[test]
fn a_streak_stands_while_yesterdays_daily_can_keep_it() {
    let wins = [win(0, 0), win(1, 0)];
    let current = |today, is_open| day_streak(&wins, TODAY.plus(today), is_open).current;
    assert_eq!(
        [current(3, true), current(3, false), current(4, true)],
        [2, 0, 0]
    );
    let phone = Phone::new();
    phone.play(&daily(), &[1]);
    let save = phone.save(&daily()).unwrap();
    assert!(can_keep_streak(TODAY, &save) && !can_keep_streak(TODAY.plus(-1), &save));
}

#[test]
fn each_way_that_a_daily_can_stand_has_its_state() {
    for (game, days_late, moves, state) in [
        ("count", 0, &[][..], DailyState::Open),
        ("count", 21, &[1], DailyState::Begun),
        ("count", 0, &[0], DailyState::Lost),
        ("retry", 0, &[0], DailyState::LostForNow),
        ("count", 0, &[10], DailyState::Won),
        ("count", 2, &[10], DailyState::WonLate),
    ] {
        let (phone, slot) = (Phone::new(), Slot::new(game, Place::Daily(TODAY)));
        phone.today.set(TODAY.plus(days_late));
        match game {
            "retry" => {
                phone.send::<Count<true>>(&slot, moves.iter().map(|&add| midend::Event::Play(add)))
            }
            _ => phone.play(&slot, moves),
        }
        assert_eq!(
            DailyState::of(phone.results(&slot).first(), phone.save(&slot).as_ref()),
            state
        );
    }
}
