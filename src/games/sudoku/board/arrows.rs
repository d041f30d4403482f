//! An explanation's arrows and rays, and the player's links, as SVG paths on a board whose cells are 100 wide.

use sudoku::{
    Candidate, Cell, Digit, DrawnLink, Kind, Link,
    explain::{Branch, Mark},
};

type Point = (f32, f32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub path: String,
    pub is_dashed: bool,
    pub branch: Branch,
}

pub fn strokes(kind: Kind, marks: &[Mark]) -> Vec<Stroke> {
    let mut strokes = Vec::new();
    for mark in marks {
        match *mark {
            Mark::Link(link, branch) => {
                strokes.extend(arrow(kind, link, branch).into_iter().flatten())
            }
            Mark::Ray { from, to } => strokes.push(ray(centre(from), centre(to))),
            _ => {}
        }
    }
    strokes
}

fn ray(from: Point, to: Point) -> Stroke {
    let (start, end) = (towards(from, to, 50.0), towards(to, from, 50.0));
    stroke(&[('M', start), ('L', end)], true, 0)
}

/// A shaft and a head, between the nearest candidates of two nodes. It bows, to miss those between.
fn arrow(kind: Kind, link: Link, branch: Branch) -> Option<[Stroke; 2]> {
    let mut ends = Vec::new();
    for from in link.from.cells {
        for to in link.to.cells - from {
            ends.push((
                spot(kind, from, link.from.digit),
                spot(kind, to, link.to.digit),
            ));
        }
    }
    let length = |&(from, to): &(Point, Point)| distance(from, to) as u32;
    let (from, to) = ends.into_iter().min_by_key(length)?;
    let bend = bend(kind, from, to, (distance(from, to) / 6.0).min(44.0));
    let (start, tip) = (towards(from, bend, 17.0), towards(to, bend, 19.0));
    let base = towards(tip, bend, 12.0);
    let (left, right) = (aside(base, tip, 7.0), aside(base, tip, -7.0));
    let shaft = [('M', start), ('Q', bend), (' ', tip)];
    let head = [('M', left), ('L', tip), ('L', right)];
    Some([
        stroke(&shaft, !link.strong, branch),
        stroke(&head, false, branch),
    ])
}

/// A player's link, which has no head. Between neighbours in one cell it bows far enough to show.
pub fn drawn(kind: Kind, link: &DrawnLink, has_corners: &dyn Fn(Cell) -> bool) -> Stroke {
    let [from, to] = link.ends.map(|Candidate { cell, digit }| {
        let ((x, y), middle) = (spot(kind, cell, digit), centre(cell).1);
        match has_corners(cell) && kind != Kind::Killer {
            // The notes make way for them, as in the style sheet.
            true => (x, middle + 12.0 + (y - middle) * 0.8),
            false => (x, y),
        }
    });
    let bend = bend(kind, from, to, (distance(from, to) / 6.0).clamp(36.0, 44.0));
    let (start, end) = (towards(from, bend, 16.0), towards(to, bend, 16.0));
    stroke(&[('M', start), ('Q', bend), (' ', end)], !link.is_strong, 0)
}

/// The point that bows a line towards the middle of the board.
fn bend(kind: Kind, from: Point, to: Point, bow: f32) -> Point {
    let middle = (from.0.midpoint(to.0), from.1.midpoint(to.1));
    let half = f32::from(kind.side()) * 50.0;
    let from_centre = |point: &Point| distance(*point, (half, half)) as u32;
    std::cmp::min_by_key(aside(middle, to, bow), aside(middle, to, -bow), from_centre)
}

fn stroke(commands: &[(char, Point)], is_dashed: bool, branch: Branch) -> Stroke {
    let write = |&(command, (x, y)): &(char, Point)| format!("{command}{} {}", x as i32, y as i32);
    Stroke {
        path: commands.iter().map(write).collect(),
        is_dashed,
        branch,
    }
}

fn centre(cell: Cell) -> Point {
    let middle = |line: u8| f32::from(line) * 100.0 + 50.0;
    (middle(cell.column()), middle(cell.row()))
}

/// Where a candidate is written, as in the style sheet.
fn spot(kind: Kind, cell: Cell, digit: Digit) -> Point {
    let (columns, first, step) = match kind {
        Kind::Four => (2, (-20.0, -20.0), (40.0, 40.0)),
        Kind::Six => (3, (-30.0, -18.0), (30.0, 36.0)),
        Kind::Killer => (3, (-26.0, -10.0), (26.0, 22.0)),
        Kind::Classic | Kind::X | Kind::Jigsaw => (3, (-30.0, -30.0), (30.0, 30.0)),
    };
    let ((x, y), index) = (centre(cell), digit.get() - 1);
    let (column, row) = (f32::from(index % columns), f32::from(index / columns));
    (x + first.0 + column * step.0, y + first.1 + row * step.1)
}

fn distance(a: Point, b: Point) -> f32 {
    ((a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)).sqrt()
}

fn towards(from: Point, to: Point, length: f32) -> Point {
    let share = length / distance(from, to);
    (
        from.0 + (to.0 - from.0) * share,
        from.1 + (to.1 - from.1) * share,
    )
}

/// The point `length` to the side of `from`, for one who faces `to`.
fn aside(from: Point, to: Point, length: f32) -> Point {
    let ahead = towards(from, to, length);
    (from.0 - (ahead.1 - from.1), from.1 + (ahead.0 - from.0))
}
