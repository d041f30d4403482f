//! A board in black and white, as SVG in which a cell is 100 wide.

use std::fmt::Write;

use leptos::prelude::*;

/// How far a cage's outline keeps from the edges of its cells.
const INSET: i32 = 9;

/// The squares of a board, in reading order.
#[derive(Clone, PartialEq)]
pub struct Drawing(pub Vec<Square>);

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Square {
    /// Thick lines part the regions, or the boxes.
    pub region: Option<usize>,
    pub cage: Option<usize>,
    pub sum: Option<u8>,
    pub is_shaded: bool,
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Clue(u8),
    Answer(u8),
    Crown,
}

impl Drawing {
    fn side(&self) -> i32 {
        self.0.len().isqrt() as i32
    }

    /// Each square, with its column and its row.
    fn squares(&self) -> impl Iterator<Item = (i32, i32, Square)> {
        let side = self.side();
        (0..)
            .zip(&self.0)
            .map(move |(place, square)| (place % side, place / side, *square))
    }

    /// A path around each group of squares, that far inside it.
    fn outlines(&self, group: fn(&Square) -> Option<usize>, inset: i32) -> String {
        let (side, mut path) = (self.side(), String::new());
        let group_at = |x: i32, y: i32| {
            let is_on_board = (0..side).contains(&x) && (0..side).contains(&y);
            is_on_board
                .then(|| group(&self.0[(y * side + x) as usize]))
                .flatten()
        };
        for (x, y, square) in self
            .squares()
            .filter(|(.., square)| group(square).is_some())
        {
            let has = |right: i32, down: i32| group_at(x + right, y + down) == group(&square);
            for (out_x, out_y) in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
                // A side stops short at an outer corner, and runs on into an inner one.
                let end = |(along_x, along_y): (i32, i32)| {
                    let reach = match (has(along_x, along_y), has(along_x + out_x, along_y + out_y))
                    {
                        (false, _) => 50 - inset,
                        (true, false) => 50,
                        (true, true) => 50 + inset,
                    };
                    let at = |line: i32, out: i32, along: i32| {
                        line * 100 + 50 + out * (50 - inset) + along * reach
                    };
                    format!("{} {}", at(x, out_x, along_x), at(y, out_y, along_y))
                };
                if !has(out_x, out_y) {
                    _ = write!(path, "M{}L{}", end((out_y, out_x)), end((-out_y, -out_x)));
                }
            }
        }
        path
    }

    /// A shape, given from its square's top left corner, in each square that passes a test.
    fn shapes(&self, shape: &str, test: fn(&Square) -> bool) -> String {
        let squares = self.squares().filter(|(.., square)| test(square));
        squares
            .map(|(x, y, _)| format!("M{} {}{shape}", x * 100, y * 100))
            .collect()
    }
}

#[component]
pub fn DrawingView(drawing: Drawing, label: String, is_solved: bool) -> impl IntoView {
    let length = drawing.side() * 100;
    let rules = (100..length).step_by(100);
    let thin: String = rules
        .map(|at| format!("M{at} 0v{length}M0 {at}h{length}"))
        .collect();
    let crown = "m20 30l16 16 14-24 14 24 16-16-8 44h-44z";
    let crowns = is_solved.then(|| drawing.shapes(crown, |it| it.mark == Some(Mark::Crown)));
    let digit = |(x, y, square): (i32, i32, Square)| {
        let (class, digit) = match square.mark? {
            Mark::Clue(digit) => ("clue", digit),
            Mark::Answer(digit) if is_solved => ("answer", digit),
            Mark::Answer(_) | Mark::Crown => return None,
        };
        Some(view! { <text class=class x={x * 100 + 50} y={y * 100 + 73}>{digit}</text> })
    };
    // The answers are too small for cages, and need none.
    let cages = (!is_solved).then(|| {
        let sum = |(x, y, square): (i32, i32, Square)| {
            let (x, y, sum) = (x * 100 + 5, y * 100 + 5, square.sum?);
            let width = if sum > 9 { 41 } else { 24 };
            Some(view! {
                <rect x=x y=y width=width height="32" fill="#fff" />
                <text class="sum" x={x + 3} y={y + 27}>{sum}</text>
            })
        };
        view! {
            <path class="cages" d=drawing.outlines(|it| it.cage, INSET) />
            {drawing.squares().filter_map(sum).collect_view()}
        }
    });
    view! {
        <svg class="drawing" role="img" aria-label=label viewBox=format!("-6 -6 {0} {0}", length + 12)>
            <path class="shade" d=drawing.shapes("h100v100h-100z", |it| it.is_shaded) />
            <path class="thin" d=thin />
            {cages}
            <path class="thick" d=drawing.outlines(|it| it.region, 0) />
            <path class="crowned" d=crowns />
            {drawing.squares().filter_map(digit).collect_view()}
        </svg>
    }
}
