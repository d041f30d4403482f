//! Links, game IDs and the board as text.

use minesweeper::{Board, IdError, Minesweeper};

use super::{VARIANT, page::form, round::Round};
use crate::{
    platform::{address::Address, history, text::t},
    ui::{
        controls::{field, value_of},
        dom::el,
        share::{copy, share},
        sheet,
    },
};

fn address(board: &Board) -> String {
    format!("{}?board={board}", VARIANT.current)
}

pub fn share_link(round: &Round) {
    if let Some(board) = round.board() {
        share(&history::link_to(&address(&board)));
    }
}

pub fn copy_board(round: &Round) {
    copy(&round.game(Minesweeper::text).unwrap_or_default());
}

pub fn reason(error: IdError) -> String {
    let (name, first, second) = match error {
        IdError::TooLong { max } => ("too-long", max, 0),
        IdError::NotLaid => ("not-laid", 0, 0),
        IdError::Size { max } => ("size", max.into(), 0),
        IdError::StartOutside => ("start-outside", 0, 0),
        IdError::StartOnMine => ("start-on-mine", 0, 0),
        IdError::NotHex => ("not-hex", 0, 0),
        IdError::Length { expected, found } => ("length", expected, found),
        IdError::MineCount { stated, found } => ("count", stated, found),
        _ => ("form", 0, 0),
    };
    t!(["minesweeper.id.", name].concat(), first, second)
}

/// Asks for a game ID, or a link that holds one.
pub fn open_id(round: &Round) {
    sheet::open(&t!("minesweeper.id"), |body| {
        let input = el("input")
            .attr("autofocus", "")
            .attr("autocomplete", "off")
            .attr("autocapitalize", "off")
            .attr("spellcheck", "false");
        let fields = field("minesweeper.id.field", input.clone());
        body.push(el("p").t("minesweeper.id.text"));
        body.push(form(
            round,
            fields,
            "minesweeper.id.open",
            Box::new(move |_| {
                let typed = value_of(&input);
                let link = Address::parse(&typed).unwrap_or_default();
                let board = link
                    .query("board")
                    .unwrap_or(&typed)
                    .parse()
                    .map_err(reason)?;
                sheet::close();
                history::visit(&address(&board));
                Ok(())
            }),
        ));
    });
}
