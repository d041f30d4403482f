//! The end of a game: its result, or its review.

use leptos::prelude::*;
use midend::{Phase, Reply, Request};
use minesweeper::{
    Board, Minesweeper,
    app::{Transcript, level},
};
use play::{Place, Session};

use super::{
    commands,
    review::{Replay, ReviewCard},
    verdict::Verdict,
};
use crate::{
    frame::{ActiveGame, ResultCard, TodaysPuzzleLink, records},
    games::minesweeper::{input::LiveBoard, manifest::VARIANT, names, sheets},
    platform::{
        scope::{on_leave, spawn, watch},
        text::{self, t},
    },
    ui::{Button, Figures, Icon, Kind},
};

/// The least side of a cell in a review, in CSS pixels.
const REVIEW_ZOOM: u32 = 18;

/// An explanation of the loss takes the cards' place while it is open.
#[component]
pub fn Ending(live: LiveBoard) -> impl IntoView {
    let (game, view) = (live.game, live.board.view);
    let is_explaining = Memo::new(move |_| game.hint_state().is_some());
    let is_reviewing = Memo::new(move |_| game.with_review(|_| ()).is_some());
    watch(move || {
        let looks_closely = is_explaining.get() || is_reviewing.get();
        view.impose_zoom(Some(if looks_closely { REVIEW_ZOOM } else { 0 }));
    });
    on_leave(move || {
        live.earlier.set(None);
        view.impose_zoom(None);
    });
    move || {
        let _ = (game.generation(), is_reviewing.get());
        let replay = Replay::new(game)?;
        watch(move || {
            let moves = match (is_explaining.get(), is_reviewing.get()) {
                (true, _) => Some(replay.length().saturating_sub(1)),
                (_, true) => Some(replay.at.get()),
                _ => None,
            };
            let position = moves.map(|moves| replay.position(moves));
            if let Some(shown) = &position {
                view.move_cursor(shown.game.last_cell());
            }
            live.earlier.set(position);
        });
        let card = untrack(|| match is_reviewing.get() {
            true => view! { <ReviewCard live replay /> }.into_any(),
            false => view! { <GameResult live /> }.into_any(),
        });
        Some(view! { <div class="ending" hidden=move || is_explaining.get()>{card}</div> })
    }
}

#[component]
fn GameResult(live: LiveBoard) -> impl IntoView {
    let game = live.game;
    let is_won = game.phase() == Phase::Won;
    let (title, remark) = match is_won {
        true => (t!(minesweeper.won), remark(game).unwrap_or_default()),
        false => (t!(minesweeper.lost), String::new()),
    };
    view! {
        <ResultCard title remark>
            {(!is_won).then(|| view! { <FatalMove live /> })}
            <Figures items=game.peek(figures).unwrap_or_default() />
            <Actions game is_won />
        </ResultCard>
    }
}

/// Should the worker fail, this stays empty, and the review offers another try.
#[component]
fn FatalMove(live: LiveBoard) -> impl IntoView {
    let (game, review) = (live.game, RwSignal::new(None));
    if let Some(transcript) = game.peek(Transcript::of) {
        spawn(async move {
            if let Some(Reply::Reviewed(reply)) = game.request(&Request::Review(transcript)).await {
                review.set(reply);
            }
        });
    }
    let verdict = move || {
        let review = review.get()?;
        let guess = *review.guesses.last().filter(|guess| guess.fatal)?;
        Some(view! { <Verdict live review guess /> })
    };
    view! { <p class="verdict" role="status">{verdict}</p> }
}

#[component]
fn Actions(game: ActiveGame<Minesweeper>, is_won: bool) -> impl IntoView {
    let is_current = game.place == Place::Current;
    let button = move |kind, icon, label, action: fn(ActiveGame<Minesweeper>)| {
        view! { <Button kind icon label on:click=move |_| action(game) /> }
    };
    let review = |game: ActiveGame<_>| {
        game.peek(Transcript::of)
            .into_iter()
            .for_each(|it| game.open_review(it))
    };
    let mut buttons = vec![button(
        Kind::Tool,
        Icon::REVIEW,
        t!(minesweeper.review),
        review,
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
        view! { <Button kind=Kind::Primary label on:click=move |_| commands::new_game(game) /> }
    };
    view! {
        <div class="actions">{buttons} {(is_current || is_won).then(new_game)} <TodaysPuzzleLink game /></div>
    }
}

/// What a win means for the records.
fn remark(game: ActiveGame<Minesweeper>) -> Option<String> {
    let is_daily = matches!(game.place, Place::Daily(_));
    let (outcome, is_ranked) = (game.outcome()?, game.peek(Session::is_ranked)?);
    let rank = records::rank(&records::counted(&VARIANT), outcome);
    let preset = level::preset(outcome.level);
    let level = names::board(preset);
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
    let (solved, all) = (
        game.solved_bbbv(),
        game.puzzle().board().map_or(0, Board::bbbv),
    );
    let bbbv = match solved == all {
        true => all.to_string(),
        false => format!("{solved}/{all}"),
    };
    let pace = match millis {
        ..100 => "–".to_owned(),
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
