//! What the player does on a grid, by pointer, by focus or through a screen reader.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::spot::Spot;
use crate::{
    platform::{
        global::set_if_changed,
        scope::{listen, watch},
    },
    ui::{
        focus::focus_element,
        gestures::{Gesture, Point, Pointed, Slide, Surface, follow_pointer, is_mouse},
    },
};

#[derive(Clone, Copy, Default)]
pub struct Grip {
    pub is_mouse: bool,
    /// Whether Shift, Ctrl or Cmd is down.
    pub has_modifier: bool,
}

pub enum GridInput {
    /// A cell has the focus, so the cursor belongs there.
    Focus(Spot),
    /// A press has landed. It ends in a tap, in [`GridInput::Swept`] or in [`GridInput::Cancel`].
    Press(Spot, Grip),
    Tap(Spot),
    /// The second of two taps on one cell.
    DoubleTap(Spot),
    /// The right button.
    Secondary(Spot),
    /// The press has passed over these cells since it was last reported.
    Sweep(Vec<Spot>),
    Swept,
    Cancel,
}

/// What makes a grid one to play on.
#[derive(Clone, Copy)]
pub struct Player {
    pub cursor: Signal<Spot>,
    /// Whether a finger that slides sweeps the cells, rather than scrolling the page.
    pub sweeps: Signal<bool>,
    pub on_input: Callback<(GridInput,)>,
}

/// A grid on the page, with its player.
#[derive(Clone, Copy)]
pub(super) struct LiveGrid {
    player: Player,
    size: u8,
    element: StoredValue<Element, LocalStorage>,
    grip: StoredValue<Grip>,
    is_sweeping: StoredValue<bool>,
    /// While the page is magnified, a finger is needed to move around it.
    is_magnified: RwSignal<bool>,
}

impl LiveGrid {
    pub(super) fn follow(player: Player, size: u8, element: &Element) {
        let grid = Self {
            player,
            size,
            element: StoredValue::new_local(element.clone()),
            grip: StoredValue::default(),
            is_sweeping: StoredValue::new(false),
            is_magnified: magnification(),
        };
        follow_pointer(grid, element);
        grid.follow_cursor();
        watch(move || {
            grid.mark(
                "data-sweeps",
                if grid.finger_sweeps() {
                    "true"
                } else {
                    "false"
                },
            )
        });
        listen(&document(), "keydown", move |_: &Event| {
            grid.mark("data-input", "keys")
        });
        listen(element, "focusin", move |event: &Event| {
            grid.tell_at(spot_of(event), GridInput::Focus)
        });
        // Chromium takes a quick sweep for a fling, and would swallow the next tap to stop it.
        listen(element, "touchmove", move |event: &Event| {
            if grid.is_sweeping.get_value() && grid.finger_sweeps() && event.cancelable() {
                event.prevent_default();
            }
        });
        listen(element, "click", move |click: &MouseEvent| {
            // A screen reader's activation, which no press comes before.
            if click.detail() == 0 {
                grid.tell_at(spot_of(click), GridInput::Tap);
            }
        });
    }

    fn finger_sweeps(self) -> bool {
        self.player.sweeps.get() && !self.is_magnified.get()
    }

    /// Sets an attribute that the styles follow.
    fn mark(self, name: &str, value: &str) {
        let element = self.element.read_value();
        if element.get_attribute(name).as_deref() != Some(value) {
            let _ = element.set_attribute(name, value);
        }
    }

    fn cell(self, Spot { row, column }: Spot) -> Option<Element> {
        let selector = format!(
            ":scope > :nth-child({}) > :nth-child({})",
            row + 1,
            column + 1
        );
        self.element.read_value().query_selector(&selector).ok()?
    }

    /// Tab stops at the cursor's cell alone. While the focus is on the grid, it goes along.
    fn follow_cursor(self) {
        let mut stop = self
            .element
            .read_value()
            .query_selector("[tabindex='0']")
            .ok()
            .flatten();
        watch(move || {
            let cell = self.cell(self.player.cursor.get());
            for (cell, index) in [(&stop, "-1"), (&cell, "0")] {
                let _ = cell
                    .as_ref()
                    .map(|cell| cell.set_attribute("tabindex", index));
            }
            let focused = document().active_element();
            let has_focus = self.element.read_value().contains(focused.as_deref());
            if let Some(cell) = cell.as_ref().filter(|_| has_focus) {
                focus_element(cell);
            }
            stop = cell;
        });
    }

    fn tell(self, input: GridInput) {
        self.player.on_input.run((input,));
    }

    fn tell_at(self, spot: Option<Spot>, input: impl FnOnce(Spot) -> GridInput) {
        self.tell(spot.map_or(GridInput::Cancel, input));
    }

    fn land(self, spot: Option<Spot>, input: impl FnOnce(Spot) -> GridInput) {
        self.tell_at(spot, input);
        if let Some(cell) = spot.and_then(|spot| self.cell(spot)) {
            focus_element(&cell);
        }
    }
}

impl Pointed for LiveGrid {
    fn begin(self, grid: &Element, press: &PointerEvent) -> Surface {
        self.mark("data-input", "pointer");
        self.grip.set_value(Grip {
            is_mouse: is_mouse(press),
            has_modifier: press.shift_key() || press.ctrl_key() || press.meta_key(),
        });
        let area = grid.get_bounding_client_rect();
        Surface {
            corner: Point::new(area.left(), area.top()),
            pitch: area.width() / f64::from(self.size),
            slide: match self.is_magnified.get() && !is_mouse(press) {
                true => Slide::Pan,
                false => Slide::Sweep,
            },
            is_tiny: false,
        }
    }

    fn obey(self, gesture: Gesture) {
        self.is_sweeping
            .set_value(matches!(gesture, Gesture::Sweep(..)));
        let spot = |point| Spot::at(point, self.size);
        match gesture {
            Gesture::Press(at) => {
                self.land(spot(at), |spot| {
                    GridInput::Press(spot, self.grip.get_value())
                });
            }
            Gesture::Secondary(at) => self.land(spot(at), GridInput::Secondary),
            Gesture::DoubleTap(first, at) if spot(first) == spot(at) => {
                self.tell_at(spot(at), GridInput::DoubleTap);
            }
            Gesture::Tap(at) | Gesture::DoubleTap(_, at) | Gesture::Hold(at) => {
                self.tell_at(spot(at), GridInput::Tap);
            }
            Gesture::Sweep(from, to) => {
                self.tell(GridInput::Sweep(Spot::swept(from, to, self.size)))
            }
            Gesture::Swept => self.tell(GridInput::Swept),
            Gesture::Cancel | Gesture::ChordPress(_) | Gesture::Pan { .. } => {
                self.tell(GridInput::Cancel)
            }
            Gesture::Rest(_) | Gesture::Chord(_) | Gesture::Zoom(_) => {}
        }
    }
}

/// The cell that an event happened in.
fn spot_of(event: &Event) -> Option<Spot> {
    let place = |element: &Element| {
        let earlier = element.previous_element_sibling();
        std::iter::successors(earlier, Element::previous_element_sibling).count() as u8
    };
    let cell = event_target::<Element>(event)
        .closest("[role=gridcell]")
        .ok()??;
    Some(Spot {
        row: place(&cell.parent_element()?),
        column: place(&cell),
    })
}

/// Whether the player has pinched the page larger.
fn magnification() -> RwSignal<bool> {
    let is_magnified = RwSignal::new(false);
    if let Some(viewport) = window().get("visualViewport") {
        let target: web_sys::EventTarget = viewport.clone().unchecked_into();
        let measure = move || {
            let scale = js_sys::Reflect::get(&viewport, &"scale".into());
            set_if_changed(
                is_magnified,
                scale.ok().and_then(|it| it.as_f64()) > Some(1.05),
            );
        };
        measure();
        listen(&target, "resize", move |_: &Event| measure());
    }
    is_magnified
}
