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
    /// A long press.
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
        matches!(self.state, State::Pressing | State::Chording)
            .then_some((at, self.state == State::Chording))
    }

    /// Whether [`Gestures::time_is_up`] would be a long press.
    pub fn can_hold(&self) -> bool {
        self.state == State::Pressing && !self.fingers.is_empty()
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
        let is_tap = self.can_hold() && !self.has_strayed(at);
        self.fingers.remove(index);
        if self.fingers.is_empty() {
            self.state = State::Idle;
        }
        is_tap.then_some(Gesture::Tap(self.start))
    }

    /// The time for a long press has passed since the finger came down.
    pub fn time_is_up(&mut self) -> Option<Gesture> {
        self.can_hold().then(|| {
            self.state = State::Spent;
            Gesture::Hold(self.start)
        })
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
        assert_eq!(gestures.time_is_up(), None);
    }

    #[test]
    fn a_long_press_acts_once_and_is_no_tap() {
        let mut gestures = gestures();
        gestures.finger_down(1, A);
        assert_eq!(gestures.time_is_up(), Some(Hold(A)));
        assert_eq!(gestures.time_is_up(), None);
        assert_eq!(gestures.finger_up(1, A), None);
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
        assert_eq!(gestures.time_is_up(), None);
        gestures.finger_moved(1, A);
        assert_eq!(gestures.finger_up(1, A), None);
    }

    #[test]
    fn a_pinch_zooms_and_neither_finger_plays() {
        let mut gestures = gestures();
        gestures.finger_down(1, A);
        gestures.finger_down(2, FAR);
        assert_eq!(gestures.time_is_up(), None);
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
    fn a_cancelled_touch_plays_nothing() {
        let mut gestures = gestures();
        gestures.finger_down(1, A);
        gestures.cancel();
        assert_eq!(
            (gestures.time_is_up(), gestures.finger_up(1, A)),
            (None, None)
        );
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
