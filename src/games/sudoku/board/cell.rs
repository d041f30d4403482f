//! One cell of the board.

use leptos::prelude::*;
use sudoku::{Cell, Digit};
use web_sys::{Element, Event};

use super::scene::{Content, Highlight};
use crate::games::sudoku::ink::{candidate_class, cell_class};

pub type CellAppearance = (Content, Highlight);

/// The cell that an event on the board happened in.
pub fn cell_of(event: &Event) -> Option<Cell> {
    let index = event_target::<Element>(event).get_attribute("data-cell")?;
    Cell::all().nth(index.parse().ok()?)
}

/// It has one effect and no listener, which keeps 81 of them quick to build.
#[component]
pub fn CellView(cell: Cell, appearance: RwSignal<CellAppearance>, is_live: bool) -> impl IntoView {
    move || {
        let (content, highlight) = appearance.get();
        let digit = content.digit.map(|digit| digit.to_string());
        view! {
            <div
                role=if is_live { "gridcell" } else { "cell" }
                class=classes(content, highlight)
                data-cell=cell.index()
                data-value=digit.clone().unwrap_or_default()
                aria-label=content.describe(cell)
                aria-selected=highlight.is_cursor.then_some("true")
                tabindex=is_live.then_some(if highlight.is_cursor { "0" } else { "-1" })
            >
                {digit.clone()}
                {notes(content)}
            </div>
        }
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
