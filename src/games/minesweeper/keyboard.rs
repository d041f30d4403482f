//! The keys, and "go to row, column".

use minesweeper::{Cell, Tile};

use super::{
    camera::{Point, point},
    hints, laying, odds,
    page::form,
    review,
    round::{Command, Intent, Round},
    speech, view,
};
use crate::{
    games::seat::Phase,
    platform::text::t,
    ui::{
        controls::{field, value_of},
        dom::{el, find, focus_board},
        keys::{is_plain, on_keys},
        messages::announce,
        sheet,
    },
};

/// How many cells an arrow moves with Shift.
const STRIDE: i32 = 5;

const STEPS: [(&str, Point); 8] = [
    ("arrowleft", point(-1, 0)),
    ("arrowright", point(1, 0)),
    ("arrowup", point(0, -1)),
    ("arrowdown", point(0, 1)),
    ("home", point(-100, 0)),
    ("end", point(100, 0)),
    ("pageup", point(0, -100)),
    ("pagedown", point(0, 100)),
];

const COMMANDS: [(&str, Command); 16] = [
    ("enter", |round| act(round, Intent::Dig)),
    (" ", |round| act(round, Intent::Dig)),
    ("f", |round| act(round, Intent::Mark)),
    ("g", go_to),
    ("n", next_number),
    ("a", speech::say_neighbours),
    ("i", speech::say_progress),
    ("h", hints::next),
    ("o", odds::toggle),
    ("c", Round::check),
    ("r", Round::restart),
    ("+", |round| view::zoom_by(round, 1.25)),
    ("=", |round| view::zoom_by(round, 1.25)),
    ("-", |round| view::zoom_by(round, 0.8)),
    ("0", view::fit),
    ("escape", escape),
];

pub fn listen(round: &Round) {
    let round = round.share();
    on_keys(move |event| {
        let key = event.key().to_ascii_lowercase();
        if let Some(board) = find("[data-board]") {
            board.set("data-input", Some("keys"));
        }
        let is_hidden = round.phase() == Phase::Paused && !matches!(&*key, "escape" | "r");
        if is_hidden || !is_plain(event) {
            return false;
        }
        let input: Box<dyn Fn(&Round)> = if let Some(step) = STEPS.iter().find(|step| step.0 == key)
        {
            let by = step.1.scaled(if event.shift_key() { STRIDE } else { 1 }, 1);
            Box::new(move |round| {
                let camera = round.view.camera.get();
                visit(
                    round,
                    camera.cell(camera.spot(round.view.cursor.get()).plus(by)),
                );
            })
        } else if let Some(command) = COMMANDS.iter().find(|command| command.0 == key) {
            if event.repeat() {
                return true;
            }
            Box::new(command.1)
        } else {
            return false;
        };
        if round.phase() == Phase::Loading {
            laying::holds_back(&round, input);
        } else {
            input(&round);
        }
        true
    });
}

fn act(round: &Round, intent: Intent) {
    let cell = round.view.cursor.get();
    round.view.move_cursor(cell);
    round.act(intent, cell);
}

fn visit(round: &Round, cell: Cell) {
    round.view.move_cursor(cell);
    focus_board();
    announce(&speech::describe(round, cell));
}

fn escape(round: &Round) {
    if laying::is_busy(round) {
        laying::cancel(round);
    } else if round.replay.is_open.get() {
        review::close(round);
    } else if hints::is_open(round) && round.phase() != Phase::Paused {
        hints::close(round);
    } else {
        round.table.seat.toggle_pause();
    }
}

/// Goes to the next number, as the player reads, that still touches an unflagged covered cell.
fn next_number(round: &Round) {
    let camera = round.view.camera.get();
    let (sides, from) = (camera.sides(), camera.spot(round.view.cursor.get()));
    let area = sides.x * sides.y;
    let found = round.game(|game| {
        let is_covered = |cell| matches!(game.tile(cell), Tile::Covered | Tile::Question);
        (1..=area).find_map(|step| {
            let index = (from.y * sides.x + from.x + step) % area;
            let cell = camera.cell(point(index % sides.x, index / sides.x));
            (matches!(game.tile(cell), Tile::Open(_))
                && game.size().neighbours(cell).any(is_covered))
            .then_some(cell)
        })
    });
    match found.flatten() {
        Some(cell) => visit(round, cell),
        None => announce(&t!("minesweeper.no-number")),
    }
}

pub fn go_to(round: &Round) {
    sheet::open(&t!("minesweeper.go-to"), |body| {
        let input = || {
            el("input")
                .attr("inputmode", "numeric")
                .attr("autocomplete", "off")
        };
        let (row, col) = (input().attr("autofocus", ""), input());
        let fields = el("div.pair")
            .child(field("minesweeper.go-to.row", row.clone()))
            .child(field("minesweeper.go-to.column", col.clone()));
        body.push(form(
            round,
            fields,
            "minesweeper.go-to.go",
            Box::new(move |round| {
                let camera = round.view.camera.get();
                let read = |input| {
                    value_of(input)
                        .trim_ascii()
                        .parse::<u32>()
                        .map_or(-1, |n| n.min(1000) as i32 - 1)
                };
                let (spot, sides) = (point(read(&col), read(&row)), camera.sides());
                let cell = camera.cell(spot);
                if camera.spot(cell) != spot {
                    return Err(t!("minesweeper.go-to.limits", sides.y, sides.x));
                }
                sheet::close();
                visit(round, cell);
                Ok(())
            }),
        ));
    });
}
