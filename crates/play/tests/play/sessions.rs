use play::{Day, Place, Session, Status};
use proptest::prelude::*;

use crate::{Count, played, seeded};

#[test]
fn the_clock_runs_from_the_first_move_to_the_last_but_not_in_a_pause() {
    let mut session = played(1, &[]);
    session.resume(0);
    assert_eq!(session.elapsed(5_000), 0);
    session.play(&1, 5_000).unwrap();
    session.pause(7_000);
    assert_eq!(session.elapsed(60_000), 2_000);
    session.resume(60_000);
    session.play(&9, 61_000).unwrap();
    session.resume(62_000);
    assert_eq!(session.elapsed(99_000), 3_000);
}

#[test]
fn a_refused_move_is_not_recorded() {
    let mut session = played(1, &[4]);
    assert!(session.play(&7, 10).is_err());
    assert_eq!(session.moves(), [(0, 4)]);
}

#[test]
fn going_on_from_before_a_loss_is_another_game_outside_the_records() {
    let mut lost = played(1, &[2, 3, 0]);
    lost.count_hint();
    let again = lost.rewound(2).unranked(9);
    assert_eq!(
        (again.game().left, again.save().status()),
        (5, Status::Playing)
    );
    assert_eq!((again.id(), again.elapsed(0)), (9, 1000));
    assert!(again.is_assisted() && !again.is_ranked());
}

#[test]
fn two_tabs_that_moved_at_once_agree_on_both_moves() {
    let (mut one, mut two) = (played(1, &[1]), played(1, &[1]));
    one.play(&2, 500).unwrap();
    two.play(&3, 400).unwrap();
    two.count_hint();
    let (saved_one, saved_two) = (one.save().clone(), two.save().clone());
    one.merge(&saved_two, 500).unwrap();
    two.merge(&saved_one, 500).unwrap();
    assert_eq!(one.moves(), [(0, 1), (400, 3), (500, 2)]);
    assert_eq!(one.save(), two.save());
}

#[test]
fn a_new_game_in_another_tab_replaces_this_one() {
    let mut ours = played(1, &[1, 2]);
    ours.merge(played(2, &[5]).save(), 0).unwrap();
    assert_eq!((ours.id(), ours.game().left), (2, 5));
}

#[test]
fn a_daily_is_ranked_only_if_begun_on_its_day_and_finished_by_the_next() {
    let day = Day::FIRST.plus(50);
    for (begun, finished, ranked) in [(0, 0, true), (0, 1, true), (0, 2, false), (1, 1, false)] {
        let mut session = played(1, &[4]);
        session.note_day(day.plus(begun));
        session.play(&6, 9).unwrap();
        session.note_day(day.plus(finished));
        let outcome = session.outcome(Place::Daily(day), 0, 0, day.plus(finished));
        assert_eq!((outcome.id, outcome.day, outcome.ranked), (50, day, ranked));
    }
}

#[test]
fn a_game_of_more_than_200_000_moves_opens() {
    let mut session = Session::<Count>::new(300_000, 0, 1);
    for _ in 0..200_001 {
        session.play(&1, 0).unwrap();
    }
    let loaded = Session::<Count>::load(session.save()).unwrap();
    assert_eq!(loaded.game().left, 99_999);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_save_loads_as_it_was(moves in prop::collection::vec((0..5u32, 0..3u64), 0..12)) {
        let mut session = played(1, &[]);
        let mut now = 0;
        for (add, wait) in moves {
            now += wait;
            let _ = session.play(&add, now);
        }
        let loaded = Session::<Count>::load(session.save()).unwrap();
        prop_assert_eq!(loaded.save(), session.save());
        prop_assert_eq!(loaded.game().left, session.game().left);
    }
}
