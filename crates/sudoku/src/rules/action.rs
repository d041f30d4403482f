use std::{fmt, slice, str::FromStr};

use serde::{Deserialize, Serialize};

use super::markup::{DrawnLink, Edit, Layer};
use crate::{Candidate, Cell, Cells, Digit, Malformed};

/// One action of the player's. Its text is a letter and then figures. A cell is its row and column
/// from 1, so `n115` is a note of 5 in the first cell.
///
/// A game's log only grows, so taking a move back is a move too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// `p`, or `t` with `tidy`, which takes the digit out of its peers' notes unless it conflicts.
    Put {
        cell: Cell,
        digit: Digit,
        tidy: bool,
    },
    /// `n`: pencils a note in, or strikes it out.
    Note { cell: Cell, digit: Digit },
    /// `o`: takes out a note that was a slip, and strikes nothing.
    Unnote { cell: Cell, digit: Digit },
    /// `e`: takes out a cell's digit or, if it has none, its notes.
    Erase(Cell),
    /// `f`: pencils in every candidate that has not been struck out.
    FillNotes,
    /// `x`: a hint's removals. A cell without notes gets those that remain, so that they show.
    RuleOut(Vec<Candidate>),
    /// `z`: clears the board, marks and all. It can be undone.
    Restart,
    /// Two or more of the moves above, made and undone as one, with `+` between them.
    Several(Vec<Move>),
    /// `c`, `k`, `l` or `d`: changes the corner marks, colours or links.
    Mark(Edit),
    /// `u`
    Undo,
    /// `r`
    Redo,
    /// `b`: undoes so many moves. Marks are not counted, and stay.
    Back(u32),
    /// `w`: goes back until no mistake stands.
    Rewind,
}

impl Move {
    /// One move that makes all of these, if there are any.
    pub fn all(moves: impl IntoIterator<Item = Self>) -> Option<Self> {
        let mut moves = Vec::from_iter(moves);
        match moves.len() {
            0 | 1 => moves.pop(),
            _ => Some(Self::Several(moves)),
        }
    }

    /// The moves that it is made of: itself, unless it is several.
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Several(parts) => parts,
            one => slice::from_ref(one),
        }
    }

    /// Whether it changes only corner marks, colours or links, which no hint or record sees.
    pub fn is_mark(&self) -> bool {
        matches!(self, Self::Mark(_))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = |digit: Option<Digit>| digit.map_or(0, Digit::get);
        match *self {
            Self::Put { cell, digit, tidy } => {
                write!(f, "{}{}{digit}", if tidy { 't' } else { 'p' }, place(cell))
            }
            Self::Note { cell, digit } => write!(f, "n{}{digit}", place(cell)),
            Self::Unnote { cell, digit } => write!(f, "o{}{digit}", place(cell)),
            Self::Erase(cell) => write!(f, "e{}", place(cell)),
            Self::FillNotes => f.write_str("f"),
            Self::RuleOut(ref list) => {
                f.write_str("x")?;
                (list.iter()).try_for_each(|at| write!(f, "{}{}", place(at.cell), at.digit))
            }
            Self::Restart => f.write_str("z"),
            Self::Several(ref parts) => {
                f.write_str(&Vec::from_iter(parts.iter().map(Self::to_string)).join("+"))
            }
            Self::Mark(Edit::Corner {
                cells,
                digit,
                is_on,
            }) => {
                write!(f, "c{}{digit}{}", u8::from(is_on), places(cells))
            }
            Self::Mark(Edit::Colour {
                cells,
                candidate,
                colour,
            }) => {
                write!(
                    f,
                    "k{}{}{}",
                    number(colour),
                    number(candidate),
                    places(cells)
                )
            }
            Self::Mark(Edit::Link(DrawnLink { ends, is_strong })) => {
                write!(f, "l{}{}", 1 + u8::from(is_strong), link(ends))
            }
            Self::Mark(Edit::Unlink(ends)) => write!(f, "l0{}", link(ends)),
            Self::Mark(Edit::Clear(layer, cells)) => write!(f, "d{}{}", layer as u8, places(cells)),
            Self::Undo => f.write_str("u"),
            Self::Redo => f.write_str("r"),
            Self::Back(moves) => write!(f, "b{moves}"),
            Self::Rewind => f.write_str("w"),
        }
    }
}

fn place(cell: Cell) -> u8 {
    (cell.row() + 1) * 10 + cell.column() + 1
}

fn places(cells: Cells) -> String {
    cells.map(|cell| place(cell).to_string()).collect()
}

fn link([a, b]: [Candidate; 2]) -> String {
    format!("{}{}{}{}", a.digit, b.digit, place(a.cell), place(b.cell))
}

impl FromStr for Move {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let parts: Option<Vec<_>> = text.split('+').map(read).collect();
        parts.and_then(Self::all).ok_or(Malformed)
    }
}

fn read(text: &str) -> Option<Move> {
    let (kind, rest) = text.split_at_checked(1)?;
    let figure = |figure: char| Some(figure.to_digit(10)? as u8);
    let figures: Vec<_> = rest.chars().map(figure).collect::<Option<_>>()?;
    Some(match (kind, &figures[..]) {
        ("p" | "t" | "n" | "o", at) => {
            let (Candidate { cell, digit }, tidy) = (read_candidate(at)?, kind == "t");
            match kind {
                "n" => Move::Note { cell, digit },
                "o" => Move::Unnote { cell, digit },
                _ => Move::Put { cell, digit, tidy },
            }
        }
        ("e", place) => Move::Erase(read_cell(place)?),
        ("f", []) => Move::FillNotes,
        ("x", list) if list.len() <= 3 * 729 => {
            Move::RuleOut(list.chunks(3).map(read_candidate).collect::<Option<_>>()?)
        }
        ("z", []) => Move::Restart,
        ("u", []) => Move::Undo,
        ("r", []) => Move::Redo,
        ("b", [1..=9, ..]) => Move::Back(rest.parse().ok()?),
        ("w", []) => Move::Rewind,
        _ => Move::Mark(read_edit(kind, &figures)?),
    })
}

fn read_edit(kind: &str, figures: &[u8]) -> Option<Edit> {
    let cells = |places: &[u8]| {
        (places.chunks(2)).try_fold(Cells::NONE, |all, place| Some(all | read_cell(place)?))
    };
    Some(match (kind, figures) {
        ("c", &[is_on @ 0..=1, digit, ref places @ ..]) => Edit::Corner {
            cells: cells(places)?,
            digit: Digit::new(digit)?,
            is_on: is_on == 1,
        },
        ("k", &[colour, candidate, ref places @ ..]) => Edit::Colour {
            cells: cells(places)?,
            candidate: Digit::new(candidate),
            colour: Digit::new(colour),
        },
        ("l", &[strength @ 0..=2, first, second, _, _, _, _]) => {
            let ends = [
                read_cell(&figures[3..5])?.with(Digit::new(first)?),
                read_cell(&figures[5..])?.with(Digit::new(second)?),
            ];
            let is_strong = strength == 2;
            match strength {
                _ if ends[0] == ends[1] => return None,
                0 => Edit::Unlink(ends),
                _ => Edit::Link(DrawnLink { ends, is_strong }),
            }
        }
        ("d", &[layer, ref places @ ..]) => {
            Edit::Clear(*Layer::ALL.get(usize::from(layer))?, cells(places)?)
        }
        _ => return None,
    })
}

fn read_cell(figures: &[u8]) -> Option<Cell> {
    let [row, column] = <[u8; 2]>::try_from(figures).ok()?;
    Cell::new(row.checked_sub(1)?, column.checked_sub(1)?)
}

fn read_candidate(figures: &[u8]) -> Option<Candidate> {
    let (digit, place) = figures.split_last()?;
    Some(read_cell(place)?.with(Digit::new(*digit)?))
}
