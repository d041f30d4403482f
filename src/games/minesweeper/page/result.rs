//! The result of a game, beside its whole board.

use leptos::prelude::*;
use midend::Phase;
use minesweeper::{
    Board, Minesweeper,
    app::{self, Review, level},
};
use play::{Place, Session, Status};

use super::{commands, loss::Ending};
use crate::{
    frame::{ActiveGame, ResultCard, TodaysPuzzleLink, records},
    games::minesweeper::{manifest::VARIANT, names, options::FIGURES, sentences, sheets},
    platform::text::{self, t},
    ui::{Button, Figures, Icon, Kind},
};

/// Stands for a figure that this game does not have.
const NONE: &str = "–";

#[component]
pub fn GameResult(ending: Ending) -> impl IntoView {
    let game = ending.live.game;
    let is_won = game.phase() == Phase::Won;
    let (title, remark) = match is_won {
        true => (t!(minesweeper.won), remark(game).unwrap_or_default()),
        false => (t!(minesweeper.lost), String::new()),
    };
    let more = move || {
        let figures = ending.review.read().as_ref().map(|review| review.figures);
        FIGURES
            .get()
            .then(|| view! { <Figures items=speed_figures(figures) /> })
    };
    view! {
        <ResultCard title remark>
            <Figures items=game.peek(figures).unwrap_or_default() />
            {more}
            <div class="needed">
                <p>{move || ending.review.read().as_ref().map(needed).unwrap_or_default()}</p>
                <Button
                    kind=Kind::Tool
                    icon=Icon::STATS
                    label=t!(minesweeper.figures)
                    pressed=|| FIGURES.get()
                    on_click=|_| FIGURES.toggle()
                />
            </div>
            <Actions ending is_won />
        </ResultCard>
    }
}

#[component]
fn Actions(ending: Ending, is_won: bool) -> impl IntoView {
    let game = ending.live.game;
    let is_current = game.place == Place::Current;
    let button = move |kind, icon, label, action: fn(ActiveGame<Minesweeper>)| {
        view! { <Button kind icon label on_click=move |_| action(game) /> }.into_any()
    };
    let mut buttons = vec![button(
        Kind::Tool,
        Icon::REVIEW,
        t!(minesweeper.review),
        commands::review,
    )];
    if is_won {
        buttons.push(button(
            Kind::Tool,
            Icon::SHARE,
            t!(minesweeper.share.short),
            commands::share,
        ));
    } else {
        let kind = if is_current {
            Kind::Tool
        } else {
            Kind::Primary
        };
        let why = view! {
            <Button
                kind=Kind::Tool
                icon=Icon::HINT
                label=t!(minesweeper.review.why)
                disabled=move || ending.with_loss(|_| ()).is_none()
                on_click=move |_| ending.explain()
            />
        };
        buttons.insert(0, why.into_any());
        buttons.push(button(
            Kind::Tool,
            Icon::COPY,
            t!(minesweeper.copy),
            commands::copy_board,
        ));
        buttons.push(button(
            kind,
            Icon::UNDO,
            t!(minesweeper.retry),
            commands::retry,
        ));
    }
    let new_game = move || {
        let label = t!(minesweeper.new_game);
        view! { <Button kind=Kind::Primary label on_click=move |_| commands::new_game(game) /> }
    };
    view! {
        <div class="actions">{buttons} {(is_current || is_won).then(new_game)} <TodaysPuzzleLink game /></div>
    }
}

/// The board's logic, and the patterns that it takes.
fn needed(review: &Review) -> String {
    let name = |&(pattern, count): &(_, u32)| match count {
        1 => sentences::pattern_name(pattern),
        _ => format!("{} ({count})", sentences::pattern_name(pattern)),
    };
    let logic = review.logic.map_or_else(
        || t!(minesweeper.needed.luck),
        |logic| names::logic(Some(logic)),
    );
    match (&review.patterns[..], review.logic) {
        ([], None) => t!(minesweeper.needed.guess),
        ([], _) => t!(minesweeper.needed.one_number, logic = logic),
        (patterns, _) => {
            let patterns = patterns.iter().map(name).collect::<Vec<_>>().join(", ");
            t!(minesweeper.needed, logic = logic, patterns = patterns)
        }
    }
}

fn speed_figures(figures: Option<app::Figures>) -> Vec<(String, String)> {
    type Read = fn(app::Figures) -> Option<String>;
    let figure = |read: Read, name| (figures.and_then(read).unwrap_or_else(|| NONE.into()), name);
    vec![
        figure(|it| Some(it.zini.to_string()), t!(minesweeper.figures.zini)),
        figure(
            |it| Some(t!(percent, number = names::percentage(it.correctness))),
            t!(minesweeper.figures.correctness),
        ),
        figure(
            |it| it.estimated_millis.map(records::exact_time),
            t!(minesweeper.figures.estimate),
        ),
        figure(
            |it| Some(text::decimal(it.rqp?, 2)),
            t!(minesweeper.figures.rqp),
        ),
        figure(
            |it| Some(text::decimal(it.stnb?, 2)),
            t!(minesweeper.figures.stnb),
        ),
        figure(
            |it| {
                Some(if it.is_no_flag {
                    t!(minesweeper.figures.yes)
                } else {
                    t!(minesweeper.figures.no)
                })
            },
            t!(minesweeper.figures.no_flags),
        ),
    ]
}

/// What a win means for the records.
fn remark(game: ActiveGame<Minesweeper>) -> Option<String> {
    let is_daily = matches!(game.place, Place::Daily(_));
    let (outcome, is_ranked) = (game.outcome()?, game.peek(Session::is_ranked)?);
    let rank = records::rank(&records::counted(&VARIANT), outcome);
    let preset = level::standard(outcome.level);
    let level = match level::logic(outcome.level) {
        Some(_) => names::level(outcome.level),
        None => names::board(preset),
    };
    Some(match rank {
        _ if !is_ranked && is_daily => t!(minesweeper.won.second_try),
        _ if !is_ranked => t!(minesweeper.won.unranked),
        _ if outcome.assisted => t!(minesweeper.won.assisted),
        _ if is_daily => t!(minesweeper.won.daily),
        _ if preset.is_none() => t!(minesweeper.won.custom),
        Some(0) => t!(minesweeper.won.best, level = level),
        Some(rank) => t!(minesweeper.won.top, level = level, place = rank + 1),
        None => t!(minesweeper.won.plain, level = level),
    })
}

fn figures(session: &Session<Minesweeper>) -> Vec<(String, String)> {
    let (game, millis) = (session.game(), session.save().elapsed());
    let all = game.puzzle().board().map_or(0, Board::bbbv);
    // A win by flags has solved the board, whatever it left covered.
    let solved = if session.save().status() == Status::Won {
        all
    } else {
        game.solved_bbbv()
    };
    let bbbv = match solved == all {
        true => all.to_string(),
        false => format!("{solved}/{all}"),
    };
    let pace = match millis {
        ..100 => NONE.to_owned(),
        _ => text::decimal(f64::from(solved) * 1000.0 / f64::from(millis), 2),
    };
    // Chords can take it past 100%.
    let clicks = game.clicks().max(1);
    let efficiency = t!(percent, number = (200 * solved + clicks) / (2 * clicks));
    vec![
        (records::exact_time(millis), t!(time)),
        (game.points().to_string(), t!(minesweeper.points)),
        (sheets::high_score().to_string(), t!(minesweeper.high_score)),
        (bbbv, t!(minesweeper.bbbv)),
        (pace, t!(minesweeper.pace)),
        (efficiency, t!(minesweeper.efficiency)),
    ]
}
