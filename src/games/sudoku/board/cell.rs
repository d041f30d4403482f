//! One cell of the board.

use leptos::prelude::*;
use sudoku::{Cell, Digit, DrawnLink};

use super::scene::{Content, Highlight, Scene};
use crate::{
    games::sudoku::ink::{candidate_class, cell_class},
    platform::global::set_if_changed,
    ui::grid::CellRole,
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

/// Each attribute changes by itself: a rebuilt element loses its `tabindex`, and with it the focus.
#[component]
pub fn CellView(
    signals: CellSignals,
    links: RwSignal<Vec<DrawnLink>>,
    role: CellRole,
) -> impl IntoView {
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
    let name = move || match content.get() {
        content if content.linked.is_empty() => content.describe(cell, &[]),
        content => content.describe(cell, &links.read()),
    };
    let is_selected = move || highlight.with(|it| it.is_selected.unwrap_or(it.is_cursor));
    view! {
        <div
            role=role.role
            class=move || classes(content.get(), highlight.get())
            data-value=digit
            data-colour=move || content.get().markup.colour.map(Digit::get)
            data-tint=move || highlight.get().tint
            aria-label=name
            aria-selected=move || is_selected().then_some("true")
            tabindex=role.tabindex
        >
            {move || (digit(), sum(cell, content.get()), corners(content.get()), notes(content.get()))}
        </div>
    }
}

fn sum(cell: Cell, content: Content) -> Option<impl IntoView> {
    let cage = (content.belonging.cage).filter(|cage| cage.cells.first() == cell)?;
    Some(view! { <span class="sum">{cage.sum}</span> })
}

fn corners(content: Content) -> Option<impl IntoView> {
    let corners = content.markup.corners;
    let mark = |digit: Digit| view! { <b>{digit.get()}</b> };
    (!corners.is_empty())
        .then(|| view! { <span class="corners">{corners.map(mark).collect_view()}</span> })
}

fn notes(content: Content) -> impl IntoView {
    let note = |digit: Digit| {
        let colour = content.markup.colour_of(Some(digit)).map(Digit::get);
        let class = match content.note_inks[usize::from(digit.get() - 1)] {
            Some(ink) => Some(candidate_class(ink)),
            None if content.link_start == Some(digit) => Some("dot filled link-start"),
            None if colour.is_some() => None,
            None if content.linked.contains(digit) => Some("dot ringed"),
            None => (content.equal_note == Some(digit)).then_some("dot filled equal"),
        };
        view! { <i class=class data-note=digit.get() data-colour=colour>{digit.get()}</i> }
    };
    content.small_digits().map(note).collect_view()
}

fn classes(content: Content, highlight: Highlight) -> String {
    let states = [
        (content.is_given, "given"),
        (content.is_in_conflict, "conflict"),
        (content.is_wrong, "wrong"),
        (!content.markup.corners.is_empty(), "cornered"),
        (
            highlight.is_cursor && highlight.is_selected.is_none(),
            "cursor",
        ),
        (highlight.is_selected == Some(true), "selected"),
        (highlight.has_receded, "receded"),
        (content.belonging.diagonals != [false; 2], "diagonal"),
        (highlight.is_summed, "summed"),
        (highlight.is_peer, "peer"),
        (highlight.is_equal, "equal"),
        (highlight.is_completed, "completed"),
        (highlight.is_written, "written"),
        (highlight.is_pointed_at, "pointed"),
    ];
    let states = states
        .into_iter()
        .filter_map(|(holds, class)| holds.then_some(class));
    let all: Vec<_> = states.chain(highlight.ink.map(cell_class)).collect();
    all.join(" ")
}
