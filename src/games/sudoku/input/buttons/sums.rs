//! A Killer's line above the pad: the selected cage's combinations, or the selected cells' sum.

use leptos::prelude::*;
use sudoku::{
    Candidates, Cells, Kind, Sudoku,
    explain::spelt_out,
    input::{cage_combinations, selected_total},
};

use crate::{games::sudoku::input::controls::Controls, platform::text::t};

/// A longer list fits two lines of a phone only without its signs.
const LONGEST: usize = 64;

#[component]
pub fn Sums(controls: Controls) -> impl IntoView {
    let is_killer = Memo::new(move |_| controls.geometry.read().kind() == Kind::Killer);
    let told = Memo::new(move |_| {
        let cells = controls.selected();
        controls.read(|game| tell(game, cells)).unwrap_or_default()
    });
    let line = move || {
        let (label, combinations) = told.get();
        let spoken = Vec::from_iter(combinations.iter().copied().map(spelt_out)).join(", ");
        let written = match spoken.len() <= LONGEST {
            true => spoken.clone(),
            false => spoken.replace(['+', ','], ""),
        };
        view! {
            <b>{label}</b>
            " "
            <span aria-hidden="true">{written}</span>
            <span class="reader-only">{spoken}</span>
        }
    };
    move || {
        is_killer
            .get()
            .then(|| view! { <p class="sums">{line}</p> })
    }
}

fn tell(game: &Sudoku, cells: Cells) -> (String, Vec<Candidates>) {
    let cage = game.geometry().cage_of(cells.first());
    if let Some(cage) = cage.filter(|cage| cells.len() == 1 || cells == cage.cells) {
        let (combinations, count) = (cage_combinations(game, cage), cage.cells.len());
        let label = match combinations.is_empty() {
            true => t!(sudoku.sums.impossible, sum = cage.sum),
            false => t!(sudoku.sums.cage, sum = cage.sum, count = count),
        };
        return (label, combinations);
    }
    let ((total, unknown), count) = (selected_total(game, cells), cells.len());
    let label = match unknown == cells {
        true => t!(sudoku.sums.unknown, count = count),
        false => t!(
            sudoku.sums.selected,
            count = count,
            total = u32::from(total),
            empty = unknown.len()
        ),
    };
    (label, Vec::new())
}
