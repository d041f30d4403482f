//! The end of a game.

use leptos::prelude::untrack;
use minesweeper::{Board, Minesweeper};
use play::{Place, Session};

use super::{VARIANT, level, page::tool, review, round::Round, sharing, statistics};
use crate::{
    games::{frame, records, seat::Phase},
    platform::{
        history,
        text::{self, t},
    },
    ui::{
        cards::{figures, result_card},
        dom::{El, el},
    },
};

pub fn card(round: &Round, slot: &El) {
    round.table.seat.deals();
    if round.phase().is_over() {
        let is_reviewing = round.replay.is_open.get();
        slot.push(untrack(|| {
            if is_reviewing {
                review::card(round)
            } else {
                result(round)
            }
        }));
    }
}

fn result(round: &Round) -> El {
    let is_won = round.phase() == Phase::Won;
    let card = match is_won {
        true => result_card(&t!("minesweeper.won"), &remark(round)),
        false => {
            let verdict = round.bound(|round| review::verdict(round).unwrap_or_default());
            result_card(&t!("minesweeper.lost"), "")
                .child(el("p.verdict").role("status").bind_text(verdict))
        }
    };
    let card = card.child(round.table.peek(numbers).unwrap_or_else(|| el("dl")));
    let actions = el("div.actions").child(tool(
        round,
        "tool",
        "review",
        "minesweeper.review",
        review::open,
    ));
    if is_won {
        actions.push(tool(round, "tool", "share", "share", sharing::share_link));
    } else {
        actions.push(tool(
            round,
            "tool",
            "copy",
            "minesweeper.copy",
            sharing::copy_board,
        ));
    }
    let seat = round.table.seat;
    if !is_won {
        let classes = if seat.place == Place::Current {
            "tool"
        } else {
            "pill.accent"
        };
        actions.push(tool(
            round,
            classes,
            "undo",
            "minesweeper.retry",
            Round::retry,
        ));
    }
    if seat.place == Place::Current {
        actions.push(tool(
            round,
            "pill.accent",
            "",
            "minesweeper.new-game",
            Round::restart,
        ));
    } else if is_won {
        actions.push(tool(
            round,
            "pill.accent",
            "",
            "minesweeper.new-game",
            |_| history::visit(VARIANT.current),
        ));
    }
    card.child(actions.child(frame::link_to_today(seat)))
}

/// What a win means for the records.
fn remark(round: &Round) -> String {
    let is_daily = matches!(round.table.seat.place, Place::Daily(_));
    let is_ranked = round.table.peek(Session::is_ranked) == Some(true);
    let Some(outcome) = round.table.outcome() else {
        return String::new();
    };
    let rank = records::rank(
        &records::results(&VARIANT.slot(Place::Current).series()),
        outcome,
    );
    let key = match rank {
        _ if !is_ranked && is_daily => "minesweeper.won.second-try",
        _ if !is_ranked => "minesweeper.won.unranked",
        _ if outcome.assisted => "minesweeper.won.assisted",
        _ if is_daily => "minesweeper.won.daily",
        _ if level::is_custom(outcome.level) => "minesweeper.won.custom",
        Some(0) => "minesweeper.won.best",
        Some(_) => "minesweeper.won.top",
        None => "minesweeper.won.plain",
    };
    t!(key, level::name(outcome.level), rank.unwrap_or(0) + 1)
}

fn numbers(session: &Session<Minesweeper>) -> El {
    let (game, millis) = (session.game(), session.save().elapsed());
    let (solved, all) = (
        game.solved_bbbv(),
        game.puzzle().board().map_or(0, Board::bbbv),
    );
    let bbbv = if solved == all {
        all.to_string()
    } else {
        format!("{solved}/{all}")
    };
    let pace = match millis {
        ..100 => "–".to_owned(),
        _ => text::decimal(f64::from(solved) * 1000.0 / f64::from(millis), 2),
    };
    figures(&[
        (records::exact_time(millis), "time"),
        (game.points().to_string(), "minesweeper.points"),
        (
            statistics::high_score().to_string(),
            "minesweeper.high-score",
        ),
        (bbbv, "minesweeper.bbbv"),
        (pace, "minesweeper.pace"),
        (
            text::percent(solved as usize, game.clicks() as usize),
            "minesweeper.efficiency",
        ),
    ])
}
