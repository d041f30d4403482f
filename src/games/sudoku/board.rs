//! The 81 cells, under a drawing of the grid's lines and a hint's arrows.

use sudoku::{Cell, Digit};

use super::{
    input::Input,
    round::Round,
    scene::{Face, Scene},
};
use crate::{
    platform::scope::watch,
    ui::dom::{El, el, find, focus_board, svg},
};

struct Board {
    root: El,
    grid: El,
    cells: Vec<El>,
    arrows: [El; 2],
    drawn: [Option<Face>; 81],
}

/// A board to look at.
pub fn still(scene: &Scene) -> El {
    let mut board = Board::new("table", "cell");
    board.draw(scene);
    board.root
}

/// The board to play on.
pub fn live(round: Round) -> El {
    let mut board = Board::new("grid", "gridcell");
    board.grid.set("data-board", Some(""));
    for (cell, element) in Cell::all().zip(&board.cells) {
        element.clone().on("click focus", move |event| {
            if event.type_() == "click" {
                round.take(Input::Tap(cell));
            } else if round.state().cursor != cell {
                round.change(&|state| state.cursor = cell);
            }
        });
    }
    let root = board.root.clone();
    watch(move || {
        let state = round.state();
        let Some(scene) = round.game(|game| Scene::of_play(game, &state)) else {
            return;
        };
        board.draw(&scene);
        for (face, element) in scene.faces.iter().zip(&board.cells) {
            element.set("tabindex", Some(if face.is_cursor() { "0" } else { "-1" }));
            element.set("aria-selected", face.is_cursor().then_some("true"));
        }
        if find("[data-board] :focus").is_some() {
            focus_board();
        }
    });
    root
}

impl Board {
    fn new(role: &str, cell_role: &str) -> Self {
        let grid = el("div").role(role).label("sudoku.board");
        let (mut cells, mut lines) = (Vec::new(), [String::new(), String::new()]);
        let drawing = svg("svg").attr("viewBox", "0 0 900 900");
        for line in 0..9_u32 {
            let row = el("div").role("row");
            for _ in 0..9 {
                let cell = el("div").role(cell_role).attr("data-value", "");
                row.push(cell.clone());
                cells.push(cell);
            }
            grid.push(row);
            if line > 0 {
                lines[usize::from(line % 3 == 0)] += &format!("M{line}00 0v900M0 {line}00h900");
            }
            let (middle, number) = ((line * 100 + 50).to_string(), (line + 1).to_string());
            drawing.push(
                svg("text")
                    .attr("x", &middle)
                    .attr("y", "-19")
                    .text(&number),
            );
            drawing.push(
                svg("text")
                    .attr("x", "-15")
                    .attr("y", &middle)
                    .text(&number),
            );
        }
        let arrows = [svg("path.solid"), svg("path.dashed")];
        let drawing = (drawing.hidden_from_readers())
            .child(svg("path.thin").attr("d", &lines[0]))
            .child(svg("path.thick").attr("d", &lines[1]))
            .child(arrows[0].clone())
            .child(arrows[1].clone());
        Self {
            root: el("div.nine").child(grid.clone()).child(drawing),
            grid,
            cells,
            arrows,
            drawn: [None; 81],
        }
    }

    fn draw(&mut self, scene: &Scene) {
        (self.root).set("data-hinted", scene.lines.as_ref().map(|_| ""));
        for (index, arrows) in self.arrows.iter().enumerate() {
            arrows.set("d", scene.lines.as_ref().map(|lines| &*lines[index]));
        }
        for (cell, element) in Cell::all().zip(&self.cells) {
            let face = scene.faces[cell.index()];
            if self.drawn[cell.index()].replace(face) == Some(face) {
                continue;
            }
            let value = face.digit.map(|d| d.to_string()).unwrap_or_default();
            element.set("class", Some(&face.classes(None)));
            element.set("aria-label", Some(&scene.describe(cell)));
            element.set("data-value", Some(&value));
            element.set_text_content(Some(&value));
            for digit in Digit::all().filter(|_| !face.notes.is_empty()) {
                let note = el("i").attr("class", &face.classes(Some(digit)));
                element.push(match face.notes.contains(digit) {
                    true => note.text(&digit.to_string()),
                    false => note,
                });
            }
        }
    }
}
