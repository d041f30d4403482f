//! The text of Sudoku's entries in a game's annex. `docs/sudoku.md` has the format.

use play::Save;

use super::{DrawnLink, Edit, Layer};
use crate::{Candidate, Cell, Cells, Digit};

/// In the order of their stored numbers.
const LAYERS: [Layer; 6] = [
    Layer::Corners,
    Layer::CellColours,
    Layer::CandidateColours,
    Layer::Links,
    Layer::ColoursAndLinks,
    Layer::Everything,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Edit(Edit),
    /// Takes back the edit that has this time in the annex, and so never another device's.
    Undo(u32),
    Redo(u32),
    /// The last so many moves are undone and redone as one.
    Join(u32),
}

impl Entry {
    /// The text of this entry, were it made now. It is placed after the last move by that move's
    /// time, which unlike its number stays the same when two tabs' moves are merged.
    pub fn text(&self, save: &Save) -> String {
        let last = save.moves_text().split_terminator(' ').next_back();
        let time = last.and_then(|last| last.split_once(':')?.0.parse::<u32>().ok());
        let anchor = time.map_or(0, |time| time.saturating_add(1));
        let (kind, value) = match *self {
            Self::Edit(edit) => write_edit(edit),
            Self::Undo(time) => ("undo", time.to_string()),
            Self::Redo(time) => ("redo", time.to_string()),
            Self::Join(moves) => ("join", moves.to_string()),
        };
        format!("{kind}@{anchor}={value}")
    }

    /// An entry, after the time that the moves before it are earlier than. Hints, and whatever a
    /// later release adds, are none.
    pub(super) fn read(text: &str) -> Option<(u32, Self)> {
        let (head, value) = text.split_once('=')?;
        let (kind, anchor) = head.split_once('@')?;
        let entry = match kind {
            "undo" => Self::Undo(value.parse().ok()?),
            "redo" => Self::Redo(value.parse().ok()?),
            "join" => Self::Join(value.parse().ok()?),
            _ => Self::Edit(read_edit(kind, value)?),
        };
        Some((anchor.parse().ok()?, entry))
    }
}

fn write_edit(edit: Edit) -> (&'static str, String) {
    let place = |cell: Cell| [cell.row() + 1, cell.column() + 1];
    let number = |digit: Option<Digit>| digit.map_or(0, Digit::get);
    let link = |strength: u8, [a, b]: [Candidate; 2]| {
        let numbers = vec![strength, a.digit.get(), b.digit.get()];
        ("link", numbers, vec![a.cell, b.cell])
    };
    let (kind, mut numbers, cells) = match edit {
        Edit::Corner {
            cells,
            digit,
            is_on,
        } => ("corner", vec![is_on.into(), digit.get()], cells.collect()),
        Edit::Colour {
            cells,
            candidate,
            colour,
        } => {
            let numbers = vec![number(colour), number(candidate)];
            ("colour", numbers, cells.collect())
        }
        Edit::Link(drawn) => link(1 + u8::from(drawn.is_strong), drawn.ends),
        Edit::Unlink(ends) => link(0, ends),
        Edit::Clear(layer, cells) => ("clear", vec![layer as u8], cells.collect()),
    };
    numbers.extend(cells.into_iter().flat_map(place));
    let figures = numbers.into_iter().map(|number| char::from(b'0' + number));
    (kind, figures.collect())
}

fn read_edit(kind: &str, value: &str) -> Option<Edit> {
    let figure = |figure: char| Some(figure.to_digit(10)? as u8);
    let numbers: Vec<_> = value.chars().map(figure).collect::<Option<_>>()?;
    let cell = |place: &[u8]| Cell::new(place[0].checked_sub(1)?, place.get(1)?.checked_sub(1)?);
    let cells = |places: &[u8]| {
        (places.chunks(2)).try_fold(Cells::NONE, |all, place| Some(all | cell(place)?))
    };
    Some(match (kind, &numbers[..]) {
        ("corner", &[is_on @ 0..=1, digit, ref places @ ..]) => Edit::Corner {
            cells: cells(places)?,
            digit: Digit::new(digit)?,
            is_on: is_on == 1,
        },
        ("colour", &[colour, candidate, ref places @ ..]) => Edit::Colour {
            cells: cells(places)?,
            candidate: Digit::new(candidate),
            colour: Digit::new(colour),
        },
        ("link", &[strength @ 0..=2, first, second, _, _, _, _]) => {
            let ends = [
                cell(&numbers[3..])?.with(Digit::new(first)?),
                cell(&numbers[5..])?.with(Digit::new(second)?),
            ];
            let is_strong = strength == 2;
            match strength {
                _ if ends[0] == ends[1] => return None,
                0 => Edit::Unlink(ends),
                _ => Edit::Link(DrawnLink { ends, is_strong }),
            }
        }
        ("clear", &[layer, ref places @ ..]) => {
            Edit::Clear(*LAYERS.get(usize::from(layer))?, cells(places)?)
        }
        _ => return None,
    })
}
