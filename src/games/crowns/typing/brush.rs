//! The board, the palette and the keys, as they paint regions and put the player's marks.

use crowns::{Cells, explain::Ink};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::Painting;
use crate::{
    frame::typing::{Checker, Draft, Typed},
    games::crowns::{
        board::{Board, cell_at},
        explain::chips::region_class,
        manifest::CROWN,
    },
    platform::{global::set_if_changed, text::t},
    ui::{
        Icon, IconView,
        focus::focus_board,
        grid::{GridInput, Player, Spot, Stride},
        keys::{is_plain, shortcut_letter},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paint {
    Region(u8),
    Crown,
    Cross,
}

#[derive(Clone, Copy)]
pub struct Brush {
    pub draft: Draft<Painting>,
    pub paint: RwSignal<Paint>,
}

impl Brush {
    /// A mark goes again where one cell has it already.
    fn put(self, paint: Paint, spots: &[Spot], goes_on: bool) {
        let cells: Cells = spots.iter().copied().map(cell_at).collect();
        let toggled = |marks: Cells| match spots {
            [only] if !goes_on && marks.contains(cell_at(*only)) => marks - cells,
            _ => marks | cells,
        };
        self.draft.write(spots, goes_on, |it| match paint {
            Paint::Region(region) if region >= it.side() => {}
            Paint::Region(region) => (spots.iter())
                .for_each(|at| it.rows[usize::from(at.row)][usize::from(at.column)] = Some(region)),
            Paint::Crown => (it.crowns, it.crosses) = (toggled(it.crowns), it.crosses - cells),
            Paint::Cross => (it.crowns, it.crosses) = (it.crowns - cells, toggled(it.crosses)),
        });
    }

    /// `stroke` has the cell where the press began, and the board as it was before a sweep.
    fn take(self, input: GridInput, stroke: StoredValue<(Spot, Option<Painting>)>) {
        let (draft, paint, (first, before)) = (self.draft, self.paint.get(), stroke.get_value());
        let has_changed = before.as_ref().is_some_and(|it| *it != *draft.typed.read());
        match input {
            GridInput::Focus(spot) => set_if_changed(draft.cursor, spot),
            GridInput::Press(spot, _) => stroke.set_value((spot, None)),
            GridInput::Tap(spot) | GridInput::DoubleTap(spot) => {
                set_if_changed(draft.cursor, spot);
                self.put(paint, &[spot], false);
            }
            GridInput::Secondary(spot) => self.put(Paint::Crown, &[spot], false),
            GridInput::Sweep(_) if paint == Paint::Crown => {}
            GridInput::Sweep(mut spots) => {
                stroke.set_value((first, before.or_else(|| Some(draft.typed.get()))));
                spots.push(first);
                self.put(paint, &spots, has_changed);
            }
            GridInput::Swept => stroke.set_value((first, None)),
            GridInput::Cancel => {
                stroke.set_value((first, None));
                has_changed.then(|| draft.undo());
            }
        }
    }

    /// Acts on a key, and says whether it means anything here.
    pub fn take_key(self, event: &KeyboardEvent) -> bool {
        let (key, is_plain, draft) = (event.key(), is_plain(event), self.draft);
        let put = |paint| self.put(paint, &[draft.cursor.get_untracked()], false);
        match (&*key, shortcut_letter(event), Stride::of_key(&key)) {
            (_, Some('u'), _) if is_plain => draft.undo(),
            (_, Some('z'), _) if !is_plain && !event.alt_key() && !event.shift_key() => {
                draft.undo()
            }
            _ if !is_plain => return false,
            ("Enter", ..) => put(Paint::Crown),
            (" ", ..) => put(self.paint.get_untracked()),
            (_, Some('x'), _) => put(Paint::Cross),
            (_, Some(letter @ 'a'..='r'), _) => {
                put(Paint::Region(letter as u8 - b'a'));
                draft.advance(1);
            }
            (.., Some(stride)) => {
                // Focusing a cell puts the cursor on it, so this comes before the step.
                focus_board();
                draft.step(stride);
            }
            _ => return false,
        }
        true
    }
}

#[component]
pub fn DraftBoard(brush: Brush, checker: Checker) -> impl IntoView {
    let (draft, stroke) = (brush.draft, StoredValue::new((Spot::default(), None)));
    let player = Player {
        cursor: draft.cursor.into(),
        sweeps: true.into(),
        on_input: (move |input| brush.take(input, stroke)).into(),
    };
    let scene = move || {
        let unsure = draft.unsure.read().iter().copied().map(cell_at).collect();
        let wrong = checker.wrong().into_iter().map(cell_at).collect();
        let scene = draft.typed.read().scene();
        Some(
            scene
                .with_ink(Ink::Evidence, unsure)
                .with_ink(Ink::Wrong, wrong),
        )
    };
    view! { <Board scene player /> }
}

#[component]
pub fn Palette(brush: Brush) -> impl IntoView {
    let size = Memo::new(move |_| brush.draft.typed.read().side());
    let swatch = move |paint, class: &'static str, label: String, face: AnyView| {
        view! {
            <button
                type="button"
                class=class
                aria-label=label
                aria-pressed=move || (brush.paint.get() == paint).to_string()
                on:click=move |_| brush.paint.set(paint)
            >
                {face}
            </button>
        }
    };
    let region = move |region: u8| {
        let letter = char::from(b'A' + region);
        let label = t!(crowns.typing.region, region = letter);
        swatch(
            Paint::Region(region),
            region_class(region),
            label,
            letter.into_any(),
        )
    };
    let mark = move |paint, label, icon: Icon| {
        swatch(paint, "mark", label, view! { <IconView icon /> }.into_any())
    };
    view! {
        <div class="palette" role="group" aria-label=t!(crowns.typing.palette)>
            {move || (0..size.get()).map(region).collect_view()}
            {mark(Paint::Crown, t!(crowns.typing.crown), CROWN)}
            {mark(Paint::Cross, t!(crowns.typing.cross), Icon::CLOSE)}
        </div>
    }
}
