//! One cell of the board.

use leptos::prelude::*;
use sudoku::{Cell, Digit};
use web_sys::{Element, Event};

use super::scene::{Content, Highlight, Scene};
use crate::{
    games::sudoku::ink::{candidate_class, cell_class},
    platform::global::set_if_changed,
};

/// Content and highlight are apart, so that moving the cursor rewrites no notes and no labels.
#[derive(Clone, Copy)]
pub struct CellSignals {
    cell: Cell,
    content: RwSignal<Content>,
    highlight: RwSignal<Highlight>,
}

impl CellSignals {
    pub fn new(cell: Cell) -> Self {
        Self {
            cell,
            content: RwSignal::default(),
            highlight: RwSignal::default(),
        }
    }

    pub fn show(self, scene: &Scene) {
        set_if_changed(self.content, scene.contents[self.cell.index()]);
        set_if_changed(self.highlight, scene.highlights[self.cell.index()]);
    }
}

/// The cell that an event on the board happened in.
pub fn cell_of(event: &Event) -> Option<Cell> {
    let index = event_target::<Element>(event).get_attribute("data-cell")?;
    Cell::all().nth(index.parse().ok()?)
}

/// Each attribute changes by itself: a rebuilt element loses its `tabindex`, and with it the focus.
#[component]
pub fn CellView(signals: CellSignals, is_live: bool) -> impl IntoView {
    let CellSignals {
        cell,
        content,
        highlight,
    } = signals;
    let digit = move || {
        content
            .get()
            .digit
            .map(|digit| digit.to_string())
            .unwrap_or_default()
    };
    let is_cursor = move || highlight.get().is_cursor;
    view! {
        <div
            role=if is_live { "gridcell" } else { "cell" }
            class=move || classes(content.get(), highlight.get())
            data-cell=cell.index()
            data-value=digit
            aria-label=move || content.get().describe(cell)
            aria-selected=move || is_cursor().then_some("true")
            tabindex=move || is_live.then_some(if is_cursor() { "0" } else { "-1" })
        >
            {move || (digit(), notes(content.get()))}
        </div>
    }
}

fn notes(content: Content) -> impl IntoView {
    let note = |digit: Digit| {
        let class = match content.note_inks[usize::from(digit.get() - 1)] {
            Some(ink) => Some(candidate_class(ink)),
            None => (content.equal_note == Some(digit)).then_some("dot filled equal"),
        };
        view! { <i class=class data-note=digit.get()>{digit.get()}</i> }
    };
    content.notes.map(note).collect_view()
}

fn classes(content: Content, highlight: Highlight) -> String {
    let states = [
        (content.is_given, "given"),
        (content.is_in_conflict, "conflict"),
        (content.is_wrong, "wrong"),
        (highlight.is_cursor, "cursor"),
        (highlight.is_peer, "peer"),
        (highlight.is_equal, "equal"),
        (highlight.is_completed, "completed"),
        (highlight.is_pointed_at, "pointed"),
    ];
    let states = states
        .into_iter()
        .filter_map(|(holds, class)| holds.then_some(class));
    let all: Vec<_> = states.chain(highlight.ink.map(cell_class)).collect();
    all.join(" ")
}
