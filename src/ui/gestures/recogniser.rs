//! The state machine. Only a press that stays alone, and neither pans nor zooms, ever plays.

/// The longest wait between the two taps of a double tap, from the first's end to the second's start.
pub const DOUBLE_TAP_MILLIS: u32 = 500;
/// How far apart those two taps may be, in pixels.
const DOUBLE_TAP_SPREAD: f64 = 32.0;
/// How far a press may stray before it pans, in pixels.
const PAN_SLOP: f64 = 10.0;
/// How far a press may slip before it sweeps, in cells, even if that takes it into the next one.
const SWEEP_SLOP: f64 = 0.55;

/// Mouse buttons, as in the browser's `buttons`.
pub const LEFT: u16 = 1;
pub const RIGHT: u16 = 2;
pub const MIDDLE: u16 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn distance(self, other: Self) -> f64 {
        let (across, down) = (other.x - self.x, other.y - self.y);
        (across * across + down * down).sqrt()
    }

    /// The point that lies this share of the way to another.
    pub fn towards(self, other: Self, share: f64) -> Self {
        let between = |from: f64, to: f64| from + (to - from) * share;
        Self::new(between(self.x, other.x), between(self.y, other.y))
    }

    pub fn floor(self) -> Self {
        Self::new(self.x.floor(), self.y.floor())
    }
}

/// What a press does when it slides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Slide {
    /// It moves the view.
    #[default]
    Pan,
    /// It acts on the cells in its way.
    Sweep,
    /// It stays a press, and acts where it is released. This is for a mouse.
    Aim,
}

/// A board as it lies when a press begins.
///
/// The press is read against this to its end, and so is the second tap of a double tap. A board that
/// the first tap has moved, as by closing a card, thus never puts another cell under the second.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surface {
    /// Its top left corner, in the window's pixels.
    pub corner: Point,
    /// The side of a cell.
    pub pitch: f64,
    pub slide: Slide,
    /// Whether its cells are too small to aim at, so that a tap zooms in.
    pub is_tiny: bool,
}

impl Surface {
    fn in_cells(self, Point { x, y }: Point) -> Point {
        Point::new(
            (x - self.corner.x) / self.pitch,
            (y - self.corner.y) / self.pitch,
        )
    }
}

/// What the browser reports. Points are in the window's pixels.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// The only finger on the screen has landed on the board.
    Touch(i32, Point, Surface),
    /// A further finger has landed: on the board if it has a point, or else off it.
    Join(i32, Option<Point>),
    Move(i32, Point),
    Lift(i32, Point),
    /// The time for a long press has passed since the last [`Input::Touch`].
    TimeIsUp,
    /// The mouse's first button has gone down on the board.
    Click(u16, Point, Surface),
    /// The mouse has moved, or its buttons have changed.
    Mouse(u16, Point),
    /// The browser has taken the pointer away, or the player has turned to something else.
    Interrupt,
}

/// Points are in cells from the board's top left corner, but for those that move the view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A press has begun here or, if it aims, has come here.
    Press(Point),
    /// The same for the middle button, or for both.
    ChordPress(Point),
    /// A finger has rested long enough to be a [`Gesture::Hold`], but could still pan or pinch.
    Rest(Point),
    /// A press has passed from one point to another. That counts only if [`Gesture::Swept`] follows.
    Sweep(Point, Point),
    /// The press is over, or can no longer play.
    Cancel,

    Tap(Point),
    /// The first tap, which has been reported already, and the second.
    DoubleTap(Point, Point),
    Hold(Point),
    /// The right button's press.
    Secondary(Point),
    /// The release of the middle button, or of one of both.
    Chord(Point),
    Swept,

    /// The grip has moved, in the window's pixels. A pinch has also spread by `ratio`.
    Pan {
        from: Point,
        to: Point,
        ratio: f64,
    },
    /// A tap on tiny cells, in the window's pixels.
    Zoom(Point),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Idle,
    Pressing,
    Resting,
    Chording,
    Sweeping,
    Panning,
    /// The right button has acted. The left can still join it for a chord.
    Secondary,
    /// It has played, and does no more until every button is up.
    Spent,
}

#[derive(Clone, Copy)]
struct Tap {
    at: Point,
    ended: u64,
    surface: Surface,
}

#[derive(Default)]
pub struct Recogniser {
    state: State,
    surface: Surface,
    start: Point,
    /// Where the mouse was last.
    last: Point,
    /// Those on the board. While the mouse presses there are none.
    fingers: Vec<(i32, Point)>,
    buttons: u16,
    /// The tap that this press repeats or, between presses, that the next may.
    first_tap: Option<Tap>,
}

impl Recogniser {
    /// `now` is in milliseconds.
    pub fn feed(&mut self, input: Input, now: u64) -> Option<Gesture> {
        let gesture = match input {
            Input::Touch(id, at, surface) => {
                self.begin(at, surface, now);
                self.fingers.push((id, at));
                self.aimed(Gesture::Press)
            }
            Input::Join(id, at) => {
                self.forget_tap();
                self.fingers.extend(at.map(|at| (id, at)));
                self.state = match self.fingers.is_empty() {
                    true => State::Idle,
                    false => State::Panning,
                };
                Some(Gesture::Cancel)
            }
            Input::Move(id, at) => self.finger_moved(id, at),
            Input::Lift(id, at) => self.finger_lifted(id, at, now),
            Input::TimeIsUp if self.state == State::Pressing && !self.fingers.is_empty() => {
                self.state = State::Resting;
                self.aimed(Gesture::Rest)
            }
            Input::TimeIsUp => None,
            Input::Click(..) | Input::Mouse(..) if !self.fingers.is_empty() => None,
            Input::Click(buttons, at, surface) => {
                self.begin(at, surface, now);
                self.clicked(buttons)
            }
            Input::Mouse(buttons, at) => self.mouse_changed(buttons, at, now),
            Input::Interrupt => {
                let was_active = std::mem::take(self).state != State::Idle;
                was_active.then_some(Gesture::Cancel)
            }
        };
        if !matches!(self.state, State::Idle | State::Pressing | State::Resting) {
            self.forget_tap();
        }
        gesture
    }

    /// The next tap is a first one, however soon it comes.
    pub fn forget_tap(&mut self) {
        self.first_tap = None;
    }

    /// This also ends whatever the browser never reported the end of.
    fn begin(&mut self, at: Point, surface: Surface, now: u64) {
        // After a zoom the player has seen none of the cells, however far off.
        let first_tap = self.first_tap.filter(|tap| {
            now - tap.ended < u64::from(DOUBLE_TAP_MILLIS)
                && (tap.surface.is_tiny || tap.at.distance(at) < DOUBLE_TAP_SPREAD)
        });
        *self = Self {
            state: State::Pressing,
            surface: first_tap.map_or(surface, |tap| tap.surface),
            start: at,
            last: at,
            first_tap,
            ..Self::default()
        };
    }

    /// A gesture where the press began, unless the cells are too small to aim at.
    fn aimed(&self, gesture: fn(Point) -> Gesture) -> Option<Gesture> {
        (!self.surface.is_tiny).then(|| gesture(self.surface.in_cells(self.start)))
    }

    fn has_strayed(&self, at: Point) -> bool {
        let (from, to) = (self.surface.in_cells(self.start), self.surface.in_cells(at));
        match self.surface.slide {
            Slide::Pan => self.start.distance(at) > PAN_SLOP,
            Slide::Sweep => from.distance(to) > SWEEP_SLOP && from.floor() != to.floor(),
            Slide::Aim => false,
        }
    }

    /// Turns a press that has come too far into a pan or a sweep.
    fn notice_slide(&mut self, at: Point) {
        if matches!(self.state, State::Pressing | State::Resting) && self.has_strayed(at) {
            self.last = self.start;
            self.state = match self.surface.slide {
                Slide::Sweep => State::Sweeping,
                Slide::Pan | Slide::Aim => State::Panning,
            };
        }
    }

    fn sweep(&self, from: Point, to: Point) -> Gesture {
        Gesture::Sweep(self.surface.in_cells(from), self.surface.in_cells(to))
    }

    fn tap(&mut self, at: Point, now: u64) -> Gesture {
        let (ended, surface) = (now, self.surface);
        let first = self.first_tap;
        self.first_tap = match first {
            None => Some(Tap { at, ended, surface }),
            Some(first) => surface.is_tiny.then_some(first),
        };
        match first {
            _ if surface.is_tiny => Gesture::Zoom(at),
            Some(first) => Gesture::DoubleTap(surface.in_cells(first.at), surface.in_cells(at)),
            None => Gesture::Tap(surface.in_cells(at)),
        }
    }

    fn finger_moved(&mut self, id: i32, at: Point) -> Option<Gesture> {
        let index = self.fingers.iter().position(|finger| finger.0 == id)?;
        self.notice_slide(at);
        if !matches!(self.state, State::Sweeping | State::Panning) {
            return None;
        }
        let (from, old_spread) = self.grip()?;
        self.fingers[index].1 = at;
        let (to, spread) = self.grip()?;
        let ratio = spread / old_spread;
        Some(match self.state {
            State::Sweeping => self.sweep(from, to),
            _ => Gesture::Pan { from, to, ratio },
        })
    }

    fn finger_lifted(&mut self, id: i32, at: Point, now: u64) -> Option<Gesture> {
        let index = self.fingers.iter().position(|finger| finger.0 == id)?;
        self.fingers.remove(index);
        if !self.fingers.is_empty() {
            return None;
        }
        Some(match std::mem::take(&mut self.state) {
            State::Sweeping => Gesture::Swept,
            _ if self.has_strayed(at) => Gesture::Cancel,
            State::Resting if !self.surface.is_tiny => {
                Gesture::Hold(self.surface.in_cells(self.start))
            }
            State::Pressing | State::Resting => self.tap(self.start, now),
            _ => Gesture::Cancel,
        })
    }

    /// The middle of the first two fingers, and the distance between them.
    fn grip(&self) -> Option<(Point, f64)> {
        match self.fingers[..] {
            [(_, a), (_, b), ..] => Some((a.towards(b, 0.5), a.distance(b).max(1.0))),
            [(_, only)] => Some((only, 1.0)),
            [] => None,
        }
    }

    fn clicked(&mut self, buttons: u16) -> Option<Gesture> {
        self.buttons = buttons;
        let (state, gesture) = match buttons {
            LEFT => (State::Pressing, self.aimed(Gesture::Press)),
            RIGHT => (State::Secondary, self.aimed(Gesture::Secondary)),
            _ if chords(buttons) => (State::Chording, self.aimed(Gesture::ChordPress)),
            _ => (State::Spent, None),
        };
        self.state = state;
        gesture
    }

    fn mouse_changed(&mut self, buttons: u16, to: Point, now: u64) -> Option<Gesture> {
        let released = std::mem::replace(&mut self.buttons, buttons) & !buttons != 0;
        self.notice_slide(to);
        let from = std::mem::replace(&mut self.last, to);
        let (place, aims) = (self.surface.in_cells(to), self.surface.slide == Slide::Aim);
        let (state, gesture) = match self.state {
            State::Pressing | State::Secondary if chords(buttons) => {
                (State::Chording, Some(Gesture::ChordPress(place)))
            }
            State::Pressing if released => {
                let at = if aims { to } else { self.start };
                (State::Spent, Some(self.tap(at, now)))
            }
            State::Pressing => (State::Pressing, aims.then_some(Gesture::Press(place))),
            // With the right button still down, the left can chord again.
            State::Chording if released && buttons == RIGHT => {
                (State::Secondary, Some(Gesture::Chord(place)))
            }
            State::Chording if released => (State::Spent, Some(Gesture::Chord(place))),
            State::Chording => (State::Chording, Some(Gesture::ChordPress(place))),
            State::Sweeping if released => (State::Spent, Some(Gesture::Swept)),
            State::Sweeping => (State::Sweeping, Some(self.sweep(from, to))),
            State::Panning if released => (State::Spent, Some(Gesture::Cancel)),
            State::Panning => (
                State::Panning,
                Some(Gesture::Pan {
                    from,
                    to,
                    ratio: 1.0,
                }),
            ),
            state => (state, None),
        };
        self.state = if buttons == 0 { State::Idle } else { state };
        gesture
    }
}

fn chords(buttons: u16) -> bool {
    buttons & MIDDLE != 0 || buttons == LEFT | RIGHT
}
