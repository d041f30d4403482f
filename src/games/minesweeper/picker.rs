//! The table of boards.

use minesweeper::{Mode, Preset, Settings};

use super::{
    VARIANT, custom, level,
    options::{self, NO_GUESS},
    page::tool,
    round::Round,
};
use crate::{
    platform::text::t,
    ui::{
        buttons::link,
        controls::switch,
        dom::{El, el},
        sheet,
    },
};

pub fn open(round: &Round) {
    sheet::open(&t!("minesweeper.difficulty"), |body| {
        let head = el("tr");
        for key in [
            "minesweeper.picker.board",
            "minesweeper.picker.size",
            "minesweeper.mines",
            "minesweeper.density",
        ] {
            head.push(el("th").attr("scope", "col").t(key));
        }
        let rows = el("tbody");
        for preset in Preset::ALL {
            rows.push(row(round, preset.settings()));
        }
        if let Some(settings) = options::custom_board() {
            rows.push(row(round, settings));
        }
        body.push(
            el("table.boards")
                .child(el("thead").child(head))
                .child(rows),
        );
        body.push(switch(NO_GUESS, "minesweeper.no-guess"));
        body.push(
            el("div.actions")
                .child(tool(
                    round,
                    "pill",
                    "settings",
                    "minesweeper.custom",
                    custom::open,
                ))
                .child(link("pill", "star", "minesweeper.daily", VARIANT.daily)),
        );
    });
}

fn row(round: &Round, settings: Settings) -> El {
    let name = el("button").text(&level::name(level::code(Some(settings), Mode::NoGuess)));
    let is_in_use = round.game(|game| game.puzzle().settings()) == Some(Some(settings));
    name.set("aria-current", is_in_use.then_some("true"));
    let row = el("tr").child(el("th").attr("scope", "row").child(name));
    for value in [
        level::sides(settings.size()),
        settings.mines().to_string(),
        t!("percent", level::percentage(settings.permille())),
    ] {
        row.push(el("td").text(&value));
    }
    let round = round.share();
    row.on_click(move || {
        sheet::close();
        round.choose(settings);
    })
}
