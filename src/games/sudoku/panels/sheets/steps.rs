//! The sheet that lists every step that is available now.

use leptos::prelude::*;
use midend::{Command, Explanation, Session, Visibility};
use serde::{Deserialize, Serialize};
use store::HelpKind;
use sudoku::{
    Candidate, Digit, Position, Sudoku, Technique,
    engine::{Answer, Query},
    explain::{Available, HintRequest, Offer},
};

use crate::{
    frame::ActiveGame,
    games::sudoku::{
        explain::{self, chips::short_cell},
        settings::TIDY,
    },
    platform::{
        scope::{spawn, watch},
        text::t,
    },
    ui::{Button, Icon, IconView, messages::toast, screen::in_screen, sheet},
};

/// The list counts as one hint, and its steps can then be read freely.
pub fn list_steps(game: ActiveGame<Sudoku>) {
    let Some(position) = game.peek(|session| session.game().position()) else {
        return;
    };
    let request = HintRequest {
        position,
        tidy: TIDY.get(),
        practised: None,
    };
    sheet::open(
        t!(sudoku.steps.title),
        move || view! { <Steps game request /> },
    );
}

#[component]
fn Steps(game: ActiveGame<Sudoku>, request: HintRequest) -> impl IntoView {
    let (request, found) = (StoredValue::new(request), RwSignal::new(None));
    spawn(async move {
        let list = match game.query(Query::Steps(request.get_value())).await {
            Some(Answer::Steps(list)) => Some(list),
            _ => None,
        };
        if list.is_some() {
            game.send(Command::Count(HelpKind::Hint));
        }
        found.set(Some(list));
    });
    let has_mistake = game.peek(|session| session.game().mistake().is_some()) == Some(true);
    let notice = |text: String| view! { <p role="status">{text}</p> }.into_any();
    move || match found.get() {
        None => view! {
            <p role="status">{t!(sudoku.steps.searching)}</p>
            <progress aria-label=t!(load.waiting)></progress>
            <div class="actions">
                <Button label=t!(cancel) on_click=|_| sheet::close() />
            </div>
        }
        .into_any(),
        Some(None) => notice(t!(waiting.failed)),
        Some(_) if has_mistake => notice(t!(sudoku.steps.mistake)),
        Some(Some(list)) if list.is_empty() => notice(t!(sudoku.steps.none)),
        Some(Some(list)) => view! {
            <p class="muted">{t!(sudoku.steps.about)}</p>
            <div class="steps">
                {list.into_iter().map(|one| technique(game, request, one)).collect_view()}
            </div>
        }
        .into_any(),
    }
}

fn technique(
    game: ActiveGame<Sudoku>,
    request: StoredValue<HintRequest>,
    found: Available,
) -> AnyView {
    let (technique, listed) = (found.technique, found.moves.len());
    let row = |(index, offer): (usize, &Offer)| {
        let choose = move |_| explain(game, request.get_value(), technique, index);
        view! {
            <button type="button" class="row" on:click=choose>
                <span>{conclusion(offer)}</span>
                <IconView icon=Icon::NEXT />
            </button>
        }
    };
    view! {
        <details data-technique=technique.name()>
            <summary class="row">
                <span>
                    <b>{explain::technique(technique)}</b>
                    <small>{t!(sudoku.steps.count, count = found.count)}</small>
                </span>
                <IconView icon=Icon::DOWN />
            </summary>
            <div class="rows">{found.moves.iter().enumerate().map(row).collect_view()}</div>
            <p class="muted" hidden={listed == found.count}>
                {t!(sudoku.steps.simplest, count = listed)}
            </p>
        </details>
    }
    .into_any()
}

fn explain(game: ActiveGame<Sudoku>, request: HintRequest, technique: Technique, index: usize) {
    let position = request.position.clone();
    let query = Query::Explain(request, technique, index);
    sheet::close();
    in_screen(|| {
        spawn(async move {
            let Some(Answer::Explained(Some(explanation))) = game.query(query).await else {
                return toast(t!(waiting.failed));
            };
            if game.peek(|session| session.game().position()) == Some(position) {
                show(game, explanation);
            }
        });
    });
}

/// The step of the list that is on the board, and how far the player has read it.
#[derive(Clone, Serialize, Deserialize)]
struct OpenStep {
    explanation: Explanation<Sudoku>,
    /// Tells it from a hint that takes its place.
    number: u32,
    /// The id of the game, and the position that it holds for.
    at: (store::Id, Position),
    frame: usize,
    is_tucked: bool,
}

fn open_step(game: ActiveGame<Sudoku>) -> RwSignal<Option<OpenStep>> {
    game.remember("step", None)
}

fn whereabouts(session: &Session<Sudoku>) -> (store::Id, Position) {
    (session.id(), session.game().position())
}

fn show(game: ActiveGame<Sudoku>, explanation: Explanation<Sudoku>) {
    game.show(explanation.clone());
    let shown = untrack(|| game.hint_state()).zip(game.peek(whereabouts));
    open_step(game).set(shown.map(|(hint, at)| OpenStep {
        explanation,
        number: hint.number,
        at,
        frame: 0,
        is_tucked: false,
    }));
}

/// Brings back the step that was being read before a reload, and keeps track of the one on the board.
pub fn keep_step_open(game: ActiveGame<Sudoku>) {
    let open = open_step(game);
    game.when_ready(move || {
        let left = open.write().take();
        if let Some(step) = left.filter(|step| game.peek(whereabouts).as_ref() == Some(&step.at)) {
            show(game, step.explanation);
            game.send(Command::ShowFrame(step.frame));
            if step.is_tucked {
                game.send(Command::TuckHint);
            }
        }
    });
    watch(move || {
        let hint = game.hint_state();
        game.with(|session| {
            let step = open.write().take().zip(hint);
            let step = step.filter(|(step, hint)| step.number == hint.number);
            open.set(step.map(|(step, hint)| OpenStep {
                at: whereabouts(session),
                frame: hint.frame,
                is_tucked: hint.visibility == Visibility::Tucked,
                ..step
            }));
        });
    });
}

/// "5 in R1C2", or "Not 5 in R1C2, R1C3".
fn conclusion(offer: &Offer) -> String {
    let ruled_out = |all: &[Candidate], digit: Digit| {
        let holders = all.iter().filter(|at| at.digit == digit);
        let cells: Vec<_> = holders.map(|at| short_cell(at.cell)).collect();
        (!cells.is_empty()).then(|| {
            t!(
                sudoku.steps.remove,
                digit = digit.get(),
                cells = cells.join(", ")
            )
        })
    };
    match offer {
        Offer::Place { at, .. } => t!(
            sudoku.steps.place,
            digit = at.digit.get(),
            cell = short_cell(at.cell)
        ),
        Offer::RuleOut(all) => {
            let parts: Vec<_> = Digit::all()
                .filter_map(|digit| ruled_out(all, digit))
                .collect();
            parts.join(" · ")
        }
        _ => String::new(),
    }
}
