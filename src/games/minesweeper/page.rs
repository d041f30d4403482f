//! The page around the board: its bar, its dock and its menu.

use std::cell::Cell;

use leptos::prelude::untrack;
use play::Place;

use super::{
    ENTRY, board, hints, keyboard, laying, level, minimap, odds,
    options::{CHECK, FLAGGING, TIMER},
    picker, result, review,
    round::{Command, Round},
    sharing, view,
};
use crate::{
    games::{
        frame::{self, Parts},
        seat::Phase,
    },
    platform::{text::t, time},
    ui::{
        buttons::{button, icon_button, menu_item},
        controls::segmented,
        dom::{El, el, icon},
        sheet::in_page,
    },
};

/// The longest gap between the two taps that hide the timer.
const DOUBLE_TAP_MILLIS: u64 = 450;

pub fn page(round: &Round) -> El {
    let seat = round.table.seat;
    let for_menu = round.share();
    let parts = Parts {
        subtitle: Box::new(round.bound(subtitle)),
        choose: Box::new(round.bound(picker::open)),
        menu: Box::new(move |list| menu(&for_menu, list)),
    };
    round.watch(hints::follow_deals);
    round.watch(review::follow_game);
    odds::follow_game(round);
    keyboard::listen(round);
    let stage = frame::stage(seat, board::board(round));
    let dock = el("div.dock").child(tools(round));
    for card in [laying::card, odds::card, hints::card, result::card] {
        let round = round.share();
        dock.push(el("div.slot").rebuild(move |slot| card(&round, slot)));
    }
    frame::page(&ENTRY, seat, parts)
        .child(meters(round))
        .child(stage)
        .child(dock)
}

/// A button that acts on the round. With the class `round` it has only its icon.
pub fn tool(round: &Round, classes: &str, icon_name: &str, key: &str, action: Command) -> El {
    match classes {
        "round" => icon_button(icon_name, key, round.bound(action)),
        "row" => menu_item(icon_name, key, round.bound(action)),
        _ => button(classes, icon_name, key, round.bound(action)),
    }
}

type Submit = Box<dyn Fn(&Round) -> Result<(), String>>;

/// A sheet's form, with a button that submits it and a place for the reason why that failed.
pub fn form(round: &Round, fields: El, key: &str, submit: Submit) -> El {
    let (round, problem) = (round.share(), el("p.error.slot").role("alert"));
    let form = el("form")
        .attr("novalidate", "")
        .child(fields)
        .child(problem.clone());
    form.child(el("button.pill.accent").t(key))
        .on("submit", move |event| {
            event.prevent_default();
            in_page(&|| problem.replace_text(&submit(&round).err().unwrap_or_default()));
        })
}

fn subtitle(round: &Round) -> String {
    round.table.seat.deals();
    if let Some(daily) = frame::daily_subtitle(round.table.seat) {
        return daily;
    }
    t!(match (round.table.seat.place, round.is_fair.get()) {
        (Place::Current, _) => return level::full_name(round.level()),
        (_, Some(true)) => "minesweeper.shared.no-guess",
        (_, Some(false)) => "minesweeper.shared.guess",
        (_, None) => "minesweeper.shared",
    })
}

fn meters(round: &Round) -> El {
    let seat = round.table.seat;
    let mines = round.bound(|round| {
        round
            .table
            .with(|session| session.game().mines_left())
            .unwrap_or(0)
            .to_string()
    });
    let points = round.bound(|round| {
        round
            .table
            .with(|session| session.game().points())
            .unwrap_or(0)
            .to_string()
    });
    let last_tap = Cell::new(None);
    let timer = frame::timer(seat)
        .bind_flag("data-concealed", || !TIMER.get())
        .on_click(move || match last_tap.take() {
            Some(last) if time::now() - last < DOUBLE_TAP_MILLIS => TIMER.toggle(),
            _ => last_tap.set(Some(time::now())),
        });
    el("div.meters")
        .child(frame::meter("mine", "minesweeper.mines-left", mines))
        .child(frame::meter("star", "minesweeper.points", points))
        .child(timer)
        .child(
            el("div")
                .child(tool(
                    round,
                    "round",
                    "restart",
                    "minesweeper.restart",
                    Round::restart,
                ))
                .child(frame::pause_button(seat)),
        )
}

fn tools(round: &Round) -> El {
    let option = |name, key| el("span").child(icon(name)).t(key);
    let tap = segmented(
        "minesweeper.tap",
        vec![
            option("dig", "minesweeper.dig"),
            option("flag", "minesweeper.flag"),
        ],
        || usize::from(FLAGGING.get()),
        |index| FLAGGING.set(index == 1),
    );
    let hint = el("button.pill.ask")
        .child(icon("hint"))
        .child(el("span").bind_text(round.bound(hints::label)))
        .on_click(round.bound(hints::next));
    let odds = tool(
        round,
        "pill.odds",
        "percent",
        "minesweeper.odds",
        odds::toggle,
    )
    .bind_state(
        "aria-pressed",
        round.bound(|round| round.overlay.is_on.get()),
    );
    let check = tool(
        round,
        "pill.accent.check",
        "verify",
        "minesweeper.check",
        Round::check,
    )
    .bind_flag("hidden", || !CHECK.get());
    let zoom = el("div.zoom")
        .child(minimap::minimap(round))
        .child(tool(
            round,
            "round",
            "minus",
            "minesweeper.zoom-out",
            |round| view::zoom_by(round, 0.8),
        ))
        .child(tool(
            round,
            "round",
            "plus",
            "minesweeper.zoom-in",
            |round| view::zoom_by(round, 1.25),
        ))
        .child(tool(round, "round", "fit", "minesweeper.fit", view::fit));
    el("div.tools")
        .child(check)
        .child(hint)
        .child(odds)
        .child(tap)
        .child(zoom)
}

fn menu(round: &Round, list: &El) {
    let (phase, is_laid) = untrack(|| (round.phase(), round.board().is_some()));
    let odds_key = if round.overlay.is_on.get() {
        "minesweeper.odds.close"
    } else {
        "minesweeper.odds.show"
    };
    let lines: [(_, _, _, Command); 5] = [
        (
            is_laid && phase.takes_moves(),
            "percent",
            odds_key,
            odds::toggle,
        ),
        (true, "target", "minesweeper.go-to", keyboard::go_to),
        (is_laid, "link", "minesweeper.share", sharing::share_link),
        (
            is_laid && phase != Phase::Paused,
            "copy",
            "minesweeper.copy",
            sharing::copy_board,
        ),
        (true, "upload", "minesweeper.id", sharing::open_id),
    ];
    for (is_offered, icon_name, key, action) in lines {
        if is_offered {
            list.push(tool(round, "row", icon_name, key, action));
        }
    }
}
