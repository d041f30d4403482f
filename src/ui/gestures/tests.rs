use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::recogniser::{Gesture::*, Input::*, *};

const A: Point = Point::new(100.0, 100.0);
const NEAR: Point = Point::new(105.0, 103.0);
const FAR: Point = Point::new(200.0, 100.0);
/// The same places, in cells.
const CELL_A: Point = Point::new(2.5, 2.5);
const CELL_FAR: Point = Point::new(5.0, 2.5);

const fn surface(slide: Slide) -> Surface {
    Surface {
        corner: Point::new(0.0, 0.0),
        pitch: 40.0,
        slide,
        is_tiny: false,
    }
}

const PANS: Surface = surface(Slide::Pan);
const SWEEPS: Surface = surface(Slide::Sweep);
const AIMS: Surface = surface(Slide::Aim);
const TINY: Surface = Surface {
    is_tiny: true,
    ..PANS
};

/// The gestures of inputs that each come after a wait.
fn timed(inputs: &[(u32, Input)]) -> Vec<Gesture> {
    let (mut recogniser, mut now) = (Recogniser::default(), 0);
    let feed = |&(wait, input): &(u32, Input)| {
        now += u64::from(wait);
        recogniser.feed(input, now)
    };
    inputs.iter().filter_map(feed).collect()
}

fn gestures(inputs: &[Input]) -> Vec<Gesture> {
    timed(&Vec::from_iter(inputs.iter().map(|&input| (0, input))))
}

fn only_moves(mut gestures: Vec<Gesture>) -> Vec<Gesture> {
    gestures.retain(|gesture| match gesture {
        Tap(_) | DoubleTap(..) | Hold(_) | Secondary(_) | Chord(_) | Swept => true,
        Press(_) | ChordPress(_) | Rest(_) | Sweep(..) | Cancel | Pan { .. } | Zoom(_) => false,
    });
    gestures
}

fn moves(inputs: &[Input]) -> Vec<Gesture> {
    only_moves(gestures(inputs))
}

#[test]
fn a_tap_that_wobbles_acts_where_it_began() {
    let inputs = [Touch(1, A, PANS), Move(1, NEAR), Lift(1, NEAR), TimeIsUp];
    assert_eq!(gestures(&inputs), [Press(CELL_A), Tap(CELL_A)]);
}

#[test]
fn a_long_press_acts_when_it_ends() {
    let inputs = [Touch(1, A, PANS), TimeIsUp, Lift(1, NEAR)];
    assert_eq!(
        gestures(&inputs),
        [Press(CELL_A), Rest(CELL_A), Hold(CELL_A)]
    );
}

#[test]
fn a_pinch_spreads_around_its_middle() {
    let inputs = [
        Touch(1, A, PANS),
        Join(2, Some(FAR)),
        Move(2, Point::new(300.0, 100.0)),
    ];
    let pinch = Pan {
        from: Point::new(150.0, 100.0),
        to: FAR,
        ratio: 2.0,
    };
    assert_eq!(gestures(&inputs), [Press(CELL_A), Cancel, pinch]);
}

#[test]
fn a_slip_is_still_a_tap_and_a_sweep_plays_when_it_ends() {
    for (from, to, sweeps) in [
        ((36.0, 20.0), (48.0, 24.0), false),
        ((36.0, 20.0), (56.0, 20.0), false),
        ((4.0, 4.0), (36.0, 36.0), false),
        ((20.0, 20.0), (44.0, 20.0), true),
    ] {
        let (from, to) = (Point::new(from.0, from.1), Point::new(to.0, to.1));
        let played = moves(&[Touch(1, from, SWEEPS), Move(1, to), Lift(1, to)]);
        assert_eq!(
            (played.len(), played[0] == Swept),
            (1, sweeps),
            "{from:?} to {to:?}"
        );
    }
}

#[test]
fn a_double_tap_is_read_against_the_board_as_its_first_tap_found_it() {
    let dropped = Surface {
        corner: Point::new(0.0, 40.0),
        ..PANS
    };
    let second = |wait, at| {
        let first = [(0, Touch(1, A, PANS)), (80, Lift(1, A))];
        let second = [(wait, Touch(2, at, dropped)), (400, Lift(2, at))];
        only_moves(timed(&[first, second].concat()))[1]
    };
    assert_eq!(second(DOUBLE_TAP_MILLIS - 1, A), DoubleTap(CELL_A, CELL_A));
    assert_eq!(second(DOUBLE_TAP_MILLIS, A), Tap(Point::new(2.5, 1.5)));
    assert_eq!(second(100, FAR), Tap(Point::new(5.0, 1.5)));
}

#[test]
fn left_acts_on_release_and_right_on_press() {
    assert_eq!(moves(&[Click(LEFT, A, PANS)]), []);
    assert_eq!(
        moves(&[Click(LEFT, A, PANS), Mouse(0, NEAR)]),
        [Tap(CELL_A)]
    );
    assert_eq!(
        moves(&[Click(RIGHT, A, PANS), Mouse(RIGHT, FAR)]),
        [Secondary(CELL_A)]
    );
    assert_eq!(moves(&[Mouse(LEFT, A), Mouse(0, A)]), []);
}

#[test]
fn the_middle_or_both_buttons_chord_once() {
    assert_eq!(
        moves(&[Click(MIDDLE, A, PANS), Mouse(0, A)]),
        [Chord(CELL_A)]
    );
    for last in [LEFT, RIGHT] {
        let inputs = [
            Click(LEFT, A, PANS),
            Mouse(LEFT | RIGHT, A),
            Mouse(last, A),
            Mouse(0, A),
        ];
        assert_eq!(moves(&inputs), [Chord(CELL_A)]);
    }
    let inputs = [
        Click(RIGHT, A, PANS),
        Mouse(LEFT | RIGHT, FAR),
        Mouse(0, FAR),
    ];
    assert_eq!(moves(&inputs), [Secondary(CELL_A), Chord(CELL_FAR)]);
}

#[test]
fn a_sliding_mouse_pans_sweeps_or_aims() {
    let slide = |surface| gestures(&[Click(LEFT, A, surface), Mouse(LEFT, FAR), Mouse(0, FAR)]);
    assert_eq!(
        slide(PANS)[1..],
        [
            Pan {
                from: A,
                to: FAR,
                ratio: 1.0
            },
            Cancel
        ]
    );
    assert_eq!(slide(SWEEPS)[1..], [Sweep(CELL_A, CELL_FAR), Swept]);
    assert_eq!(slide(AIMS)[1..], [Press(CELL_FAR), Tap(CELL_FAR)]);
}

fn anywhere() -> impl Strategy<Value = Point> {
    let point = (0.0..400.0_f64, 0.0..400.0_f64).prop_map(|(x, y)| Point::new(x, y));
    prop_oneof![Just(A), Just(NEAR), point]
}

fn any_surface() -> impl Strategy<Value = Surface> {
    prop_oneof![Just(PANS), Just(SWEEPS), Just(TINY)]
}

/// What can happen while the first finger is down and alone.
fn alone() -> impl Strategy<Value = Input> {
    prop_oneof![Just(TimeIsUp), anywhere().prop_map(|at| Move(1, at))]
}

fn joining() -> impl Strategy<Value = Input> {
    (2..5_i32, proptest::option::of(anywhere())).prop_map(|(id, at)| Join(id, at))
}

/// What can happen until the screen is next empty.
fn anything() -> impl Strategy<Value = Input> {
    prop_oneof![
        Just(TimeIsUp),
        Just(Interrupt),
        joining(),
        (1..5_i32, anywhere()).prop_map(|(id, at)| Move(id, at)),
        (1..5_i32, anywhere()).prop_map(|(id, at)| Lift(id, at)),
        (0..8_u16, anywhere()).prop_map(|(buttons, at)| Mouse(buttons, at)),
    ]
}

fn lifting_all() -> Vec<Input> {
    (1..5).map(|id| Lift(id, A)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_with_a_second_finger_plays(
        surface in any_surface(),
        begins_on_board: bool,
        before in vec(alone(), 0..6),
        second in joining(),
        after in vec(anything(), 0..12),
    ) {
        let first = if begins_on_board { Touch(1, A, surface) } else { Interrupt };
        let inputs = [vec![first], before, vec![second], after, lifting_all()].concat();
        prop_assert_eq!(moves(&inputs), []);
    }

    #[test]
    fn no_pan_plays_even_if_it_rests_and_comes_back(
        by_mouse: bool,
        before in vec(alone(), 0..6),
        after in vec(anything(), 0..12),
    ) {
        let (press, pan) = match by_mouse {
            true => (Click(LEFT, A, PANS), Mouse(LEFT, FAR)),
            false => (Touch(1, A, PANS), Move(1, FAR)),
        };
        let inputs = [vec![press], before, vec![pan], after, lifting_all(), vec![Mouse(0, A)]];
        prop_assert_eq!(moves(&inputs.concat()), []);
    }

    #[test]
    fn neither_a_tap_that_zooms_nor_the_one_after_it_plays(
        rests: bool,
        wait in 0..DOUBLE_TAP_MILLIS,
        at in anywhere(),
        after in vec((0..400_u32, anything()), 0..6),
    ) {
        let mut inputs = vec![(0, Touch(1, A, TINY))];
        inputs.extend(rests.then_some((300, TimeIsUp)));
        inputs.extend([(80, Lift(1, A)), (wait, Touch(1, at, PANS))]);
        inputs.extend(after);
        inputs.push((80, Lift(1, at)));
        let seen = timed(&inputs);
        prop_assert_eq!(seen[0], Zoom(A));
        prop_assert_eq!(only_moves(seen), []);
    }

    #[test]
    fn a_finger_that_stays_still_and_alone_plays_once_whatever_came_before(
        surface in any_surface(),
        before in vec(anything(), 0..12),
        during in vec(prop_oneof![Just(TimeIsUp), Just(Move(9, NEAR))], 0..4),
    ) {
        let mut recogniser = Recogniser::default();
        for input in [vec![Touch(1, A, surface)], before].concat() {
            recogniser.feed(input, 0);
        }
        let rests = during.iter().any(|input| matches!(input, TimeIsUp));
        let inputs = [vec![Touch(9, A, PANS)], during, vec![Lift(9, NEAR)]].concat();
        let seen = inputs.into_iter().filter_map(|input| recogniser.feed(input, 1000));
        prop_assert_eq!(only_moves(seen.collect()), [if rests { Hold(CELL_A) } else { Tap(CELL_A) }]);
    }
}
