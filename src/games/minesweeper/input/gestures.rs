//! From fingers and mouse buttons to what the player means. It knows nothing of the page.

use crate::games::minesweeper::board::{Point, point};

/// Mouse buttons, as in the browser's `buttons`.
pub const LEFT: u16 = 1;
pub const RIGHT: u16 = 2;
const MIDDLE: u16 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A tap, or the left button's release.
    Tap(Point),
    /// The end of a long press. Until the finger lifts, it could still begin a pan or a pinch.
    Hold(Point),
    /// The right button's press.
    Mark(Point),
    /// The release of the middle button, or of one of both.
    Chord(Point),
    /// A drag by `by`, which for two fingers also zooms by `ratio` around `at`.
    Drag { by: Point, ratio: f64, at: Point },
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Idle,
    /// It can still become a move.
    Pressing,
    /// A finger has rested long enough, and plays if it lifts where it is.
    Holding,
    Chording,
    Dragging,
    /// The right button has marked. The left can still join it for a chord.
    Marked,
    /// It has played its move, and does no more until everything is lifted.
    Spent,
}

#[derive(Default)]
pub struct Gestures {
    /// How far a press may stray before it is a drag.
    pub slop: f64,
    state: State,
    start: Point,
    fingers: Vec<(i32, Point)>,
    buttons: u16,
    mouse: Point,
}

impl Gestures {
    /// Where a move is about to be played, and whether it can only be a chord.
    pub fn pressing(&self) -> Option<(Point, bool)> {
        let at = if self.fingers.is_empty() {
            self.mouse
        } else {
            self.start
        };
        matches!(
            self.state,
            State::Pressing | State::Holding | State::Chording
        )
        .then_some((at, self.state == State::Chording))
    }

    pub fn is_holding(&self) -> bool {
        self.state == State::Holding
    }

    pub fn finger_down(&mut self, id: i32, at: Point) {
        self.state = if self.fingers.is_empty() {
            State::Pressing
        } else {
            State::Dragging
        };
        self.start = at;
        self.fingers.push((id, at));
    }

    pub fn finger_moved(&mut self, id: i32, at: Point) -> Option<Gesture> {
        let index = self.fingers.iter().position(|finger| finger.0 == id)?;
        if self.state != State::Dragging && !self.has_strayed(at) {
            return None;
        }
        self.state = State::Dragging;
        let (from, old_spread) = self.grip();
        self.fingers[index].1 = at;
        let (at, spread) = self.grip();
        Some(Gesture::Drag {
            by: at.minus(from),
            ratio: spread / old_spread,
            at,
        })
    }

    pub fn finger_up(&mut self, id: i32, at: Point) -> Option<Gesture> {
        let index = self.fingers.iter().position(|finger| finger.0 == id)?;
        let gesture = match self.state {
            _ if self.has_strayed(at) => None,
            State::Pressing => Some(Gesture::Tap(self.start)),
            State::Holding => Some(Gesture::Hold(self.start)),
            _ => None,
        };
        self.fingers.remove(index);
        if self.fingers.is_empty() {
            self.state = State::Idle;
        }
        gesture
    }

    /// The time for a long press has passed since the finger came down.
    pub fn time_is_up(&mut self) {
        if self.state == State::Pressing && !self.fingers.is_empty() {
            self.state = State::Holding;
        }
    }

    /// More than one finger is on the screen, on the board or off it.
    pub fn crowd(&mut self) {
        if !self.fingers.is_empty() {
            self.state = State::Dragging;
        }
    }

    /// The browser has taken the pointer away.
    pub fn cancel(&mut self) {
        *self = Self::default();
    }

    /// The mouse has moved, or its buttons have changed. Where the board cannot pan, a press follows
    /// the mouse and acts where it is released.
    pub fn mouse(&mut self, buttons: u16, at: Point, can_pan: bool) -> Option<Gesture> {
        if !self.fingers.is_empty() {
            return None;
        }
        let released = std::mem::replace(&mut self.buttons, buttons) & !buttons != 0;
        let from = std::mem::replace(&mut self.mouse, at);
        let chords = buttons & MIDDLE != 0 || buttons == LEFT | RIGHT;
        let drag = |from| {
            Some(Gesture::Drag {
                by: at.minus(from),
                ratio: 1.0,
                at,
            })
        };
        let (state, gesture) = match self.state {
            State::Idle | State::Pressing | State::Marked if chords => (State::Chording, None),
            State::Idle if buttons == LEFT => {
                self.start = at;
                (State::Pressing, None)
            }
            State::Idle if buttons == RIGHT => (State::Marked, Some(Gesture::Mark(at))),
            State::Pressing if can_pan && self.has_strayed(at) => {
                (State::Dragging, drag(self.start))
            }
            State::Pressing if released => (State::Spent, Some(Gesture::Tap(at))),
            // With the right button still down, the left can chord again.
            State::Chording if released && buttons == RIGHT => {
                (State::Marked, Some(Gesture::Chord(at)))
            }
            State::Chording if released => (State::Spent, Some(Gesture::Chord(at))),
            State::Dragging => (State::Dragging, drag(from)),
            state => (state, None),
        };
        self.state = if buttons == 0 { State::Idle } else { state };
        gesture
    }

    fn has_strayed(&self, at: Point) -> bool {
        at.minus(self.start).length() > self.slop
    }

    /// The middle of the first two fingers, and the distance between them.
    fn grip(&self) -> (Point, f64) {
        match self.fingers[..] {
            [(_, a), (_, b), ..] => (a.plus(b).scaled(1, 2), a.minus(b).length().max(1.0)),
            [(_, only)] => (only, 1.0),
            [] => (point(0, 0), 1.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Gesture::*, *};

    const A: Point = point(100, 100);
    const NEAR: Point = point(105, 103);
    const FAR: Point = point(200, 100);

    fn gestures() -> Gestures {
        Gestures {
            slop: 10.0,
            ..Gestures::default()
        }
    }

    fn clicks(steps: &[(u16, Point)], can_pan: bool) -> Vec<Gesture> {
        let mut gestures = gestures();
        (steps.iter())
            .filter_map(|&(buttons, at)| gestures.mouse(buttons, at, can_pan))
            .collect()
    }

    #[test]
    fn a_tap_that_wobbles_acts_where_it_began() {
        let mut gestures = gestures();
        gestures.finger_down(1, A);
        assert_eq!(gestures.finger_moved(1, NEAR), None);
        assert_eq!(gestures.finger_up(1, NEAR), Some(Tap(A)));
        gestures.time_is_up();
        assert!(!gestures.is_holding());
    }

    #[test]
    fn a_long_press_acts_when_it_ends() {
        let mut gestures = gestures();
        gestures.finger_down(1, A);
        gestures.time_is_up();
        assert!(gestures.is_holding());
        assert_eq!(gestures.finger_up(1, NEAR), Some(Hold(A)));
    }

    /// Every order of six things that can happen while a finger is down.
    #[test]
    fn a_finger_plays_only_if_it_stayed_still_and_alone() {
        for script in 0..7_u32.pow(6) {
            let steps = [0, 1, 2, 3, 4, 5].map(|place| script / 7_u32.pow(place) % 7);
            let (mut gestures, mut seen) = (gestures(), Vec::new());
            gestures.finger_down(1, A);
            for (id, step) in (2..).zip(steps) {
                match step {
                    0 => gestures.time_is_up(),
                    1 => seen.extend(gestures.finger_moved(1, NEAR)),
                    2 => seen.extend(gestures.finger_up((id - 1).max(2), FAR)),
                    3 => seen.extend(gestures.finger_moved(1, FAR)),
                    4 => gestures.finger_down(id, FAR),
                    5 => gestures.crowd(),
                    _ => gestures.cancel(),
                }
                if step == 4 {
                    gestures.crowd();
                }
            }
            seen.extend((1..8).filter_map(|id| gestures.finger_up(id, A)));
            seen.retain(|gesture| !matches!(gesture, Drag { .. }));
            let played = if steps.contains(&0) { Hold(A) } else { Tap(A) };
            let is_still = steps.iter().all(|&step| step < 3);
            assert_eq!(
                seen,
                Vec::from_iter(is_still.then_some(played)),
                "{steps:?}"
            );
        }
    }

    #[test]
    fn a_drag_plays_nothing_even_if_it_rests_and_comes_back() {
        let mut gestures = gestures();
        gestures.finger_down(1, A);
        assert_eq!(
            gestures.finger_moved(1, FAR),
            Some(Drag {
                by: point(100, 0),
                ratio: 1.0,
                at: FAR
            })
        );
        gestures.time_is_up();
        gestures.finger_moved(1, A);
        assert_eq!(gestures.finger_up(1, A), None);
    }

    #[test]
    fn a_pinch_zooms_and_neither_finger_plays() {
        let mut gestures = gestures();
        gestures.finger_down(1, A);
        gestures.finger_down(2, FAR);
        gestures.time_is_up();
        assert_eq!(
            gestures.finger_moved(2, point(300, 100)),
            Some(Drag {
                by: point(50, 0),
                ratio: 2.0,
                at: FAR
            })
        );
        assert_eq!(gestures.finger_up(2, FAR), None);
        assert_eq!(gestures.finger_up(1, A), None);
    }

    #[test]
    fn left_acts_on_release_and_right_on_press() {
        assert_eq!(clicks(&[(LEFT, A)], true), []);
        assert_eq!(clicks(&[(LEFT, A), (0, NEAR)], true), [Tap(NEAR)]);
        assert_eq!(clicks(&[(RIGHT, A), (RIGHT, FAR)], true), [Mark(A)]);
    }

    #[test]
    fn the_middle_or_both_buttons_chord_once() {
        assert_eq!(clicks(&[(MIDDLE, A), (0, A)], true), [Chord(A)]);
        for last in [LEFT, RIGHT] {
            let steps = [(LEFT, A), (LEFT | RIGHT, A), (last, A), (0, A)];
            assert_eq!(clicks(&steps, true), [Chord(A)]);
        }
        let flag_then_chord = [(RIGHT, A), (LEFT | RIGHT, FAR), (0, FAR)];
        assert_eq!(clicks(&flag_then_chord, true), [Mark(A), Chord(FAR)]);
    }

    #[test]
    fn the_mouse_drags_only_a_board_that_can_pan() {
        let steps = [(LEFT, A), (LEFT, FAR), (0, FAR)];
        assert_eq!(clicks(&steps, false), [Tap(FAR)]);
        assert!(matches!(
            clicks(&steps, true)[..],
            [Drag { .. }, Drag { .. }]
        ));
    }
}
