//! The player's corner marks, colours and links, for a screen reader.

use sudoku::{Cell, CellMarkup, Colour, DrawnLink};

use crate::platform::text::{t, text};

pub fn colour(colour: Colour) -> String {
    let names = [
        text!(sudoku.paint.blue),
        text!(sudoku.paint.orange),
        text!(sudoku.paint.green),
        text!(sudoku.paint.pink),
        text!(sudoku.paint.yellow),
        text!(sudoku.paint.purple),
        text!(sudoku.paint.turquoise),
        text!(sudoku.paint.red),
        text!(sudoku.paint.grey),
    ];
    names[usize::from(colour.get() - 1)].get()
}

pub fn link_kind(is_strong: bool) -> String {
    match is_strong {
        true => t!(sudoku.mode.strong),
        false => t!(sudoku.mode.weak),
    }
}

pub fn switched(name: String, is_on: bool) -> String {
    match is_on {
        true => t!(sudoku.switched.on, name = name),
        false => t!(sudoku.switched.off, name = name),
    }
}

/// A cell's corner marks and colours, each as a part of its name.
pub fn markup(markup: &CellMarkup) -> Vec<String> {
    let corners: Vec<_> = markup.corners.map(|digit| digit.to_string()).collect();
    let mut parts = Vec::new();
    if !corners.is_empty() {
        parts.push(t!(
            sudoku.cell.corners,
            count = corners.len(),
            digits = corners.join(" ")
        ));
    }
    parts.extend(markup.colour.map(colour));
    for digit in markup.coloured_candidates() {
        let name = markup
            .colour_of(Some(digit))
            .map(colour)
            .unwrap_or_default();
        parts.push(t!(sudoku.cell.coloured, digit = digit.get(), colour = name));
    }
    parts
}

/// A link as it is seen from one of its cells.
pub fn link_from(cell: Cell, link: &DrawnLink) -> String {
    let [mut from, mut to] = link.ends;
    if from.cell != cell {
        (from, to) = (to, from);
    }
    t!(
        sudoku.cell.link,
        kind = link_kind(link.is_strong),
        own = from.digit.get(),
        other = to.digit.get(),
        cell = super::cell(to.cell)
    )
}
