//! The result of a game, beside its whole board.

use leptos::prelude::*;
use midend::{Command, Phase, Session, highlight::Measure};
use minesweeper::{
    Board, Minesweeper,
    engine::{self, Review},
};
use play::{Game, Status};
use store::Place;

use super::{loss::Ending, sharing, sheets};
use crate::{
    frame::{ActiveGame, Brought, ResultCard, records, win_remark},
    games::minesweeper::{explain, input::commands, names, settings::EXPERT},
    learn::coaching::CoachLines,
    platform::text::{self, t},
    ui::{Button, Figures, Icon, Kind},
};

/// Stands for a figure that this game does not have.
const NONE: &str = "–";

/// Each figure, and its name.
type Items = Vec<(String, String)>;

#[component]
pub fn GameResult(ending: Ending) -> impl IntoView {
    let game = ending.live.game;
    let is_won = game.phase() == Phase::Won;
    let time = game.peek(|session| records::exact_time(session.record().clock));
    let (title, remark) = match is_won {
        true => (
            t!(minesweeper.won, time = time.unwrap_or_default()),
            win_remark(*game, game.outcome(), Measure::Time, Brought::default()),
        ),
        false => (t!(minesweeper.lost), String::new()),
    };
    let details = move || {
        let (usual, rare) = game.peek(figures).unwrap_or_default();
        let expert = move || {
            let review = EXPERT.get().then(|| ending.review.read())?;
            let speed = speed_figures(review.as_ref().map(|review| review.figures));
            Some(view! {
                <Figures items=[rare.clone(), speed].concat() class:expert=true />
                <p class="needed">{review.as_ref().map(needed)}</p>
            })
        };
        view! { <Figures items=usual /> {expert} }
    };
    let is_retry_next = !is_won && game.place != Place::Current;
    let (another, go_on): (_, fn(_)) = match is_retry_next {
        true => (t!(try_again), commands::retry),
        false => (t!(menu.new_game), commands::new_game),
    };
    let tools = move || view! { <ResultTools ending is_won /> };
    let race = is_won.then(|| sharing::race(game));
    let offers_retry = !is_won && !is_retry_next;
    view! {
        <ResultCard game title remark details tools race offers_retry another on_another=move || go_on(game)>
            <CoachLines game />
        </ResultCard>
    }
}

#[component]
fn ResultTools(ending: Ending, is_won: bool) -> impl IntoView {
    let game = ending.live.game;
    let tool = move |icon, label, action: fn(ActiveGame<Minesweeper>)| {
        view! { <Button kind=Kind::Tool icon label on_click=move |_| action(game) /> }.into_any()
    };
    let mut tools = vec![tool(Icon::REVIEW, t!(review), commands::review)];
    if is_won {
        return tools;
    }
    let why = view! {
        <Button
            kind=Kind::Tool
            icon=Icon::HINT
            label=t!(minesweeper.review.why)
            disabled=move || ending.with_loss(|_| ()).is_none()
            on_click=move |_| ending.explain()
        />
    };
    tools.push(why.into_any());
    // The explanation has this button, but the tutor may have failed to give one.
    let lacks_explanation =
        move || game.phase() == Phase::Lost && ending.with_loss(|_| ()).is_none();
    let take_back = move || {
        tool(Icon::BACK, t!(minesweeper.loss.take_back), |game| {
            game.send(Command::TakeBack)
        })
    };
    tools.push((move || lacks_explanation().then(take_back)).into_any());
    tools
}

/// The board's logic, and the patterns that it takes.
fn needed(review: &Review) -> String {
    let names = review
        .patterns
        .iter()
        .map(|&(it, _)| explain::pattern_name(it));
    let (patterns, logic) = (
        text::list_and(names).into_string(),
        names::logic(review.logic),
    );
    match (review.patterns.is_empty(), review.logic) {
        (true, None) => t!(minesweeper.needed.guess),
        (true, _) => t!(minesweeper.needed.one_number, logic = logic),
        (false, None) => t!(minesweeper.needed.luck, patterns = patterns),
        (false, _) => t!(minesweeper.needed, logic = logic, patterns = patterns),
    }
}

fn speed_figures(figures: Option<engine::Figures>) -> Items {
    type Read = fn(engine::Figures) -> Option<String>;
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

/// The figures that everyone gets, and two more for an expert.
fn figures(session: &Session<Minesweeper>) -> (Items, Items) {
    let (game, millis) = (session.game(), session.record().clock);
    let all = game.puzzle().board().map_or(0, Board::bbbv);
    // A win by flags has solved the board, whatever it left covered.
    let solved = if session.game().status() == Status::Won {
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
    let usual = vec![
        (records::exact_time(millis), t!(time)),
        (game.points().to_string(), t!(minesweeper.points)),
        (pace, t!(minesweeper.pace)),
        (efficiency, t!(minesweeper.efficiency)),
    ];
    let rare = vec![
        (sheets::high_score().to_string(), t!(minesweeper.high_score)),
        (bbbv, t!(minesweeper.bbbv)),
    ];
    (usual, rare)
}
