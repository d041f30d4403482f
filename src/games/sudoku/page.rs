//! The game's screen, and the addresses that open it.

use leptos::prelude::*;
use sudoku::{
    Sudoku, Technique,
    engine::{Order, Practice},
    formats::Reading,
};

use super::{
    daily::{self, OtherDailyLink},
    explain,
    input::{Controls, FinishOffer, LiveBoard, Modes, Pad, Sums, Tools},
    manifest::MANIFEST,
    panels,
    settings::{self, TIMER},
    typing::TypingPage,
};
use crate::{
    frame::{
        ActiveGame, Panels, PuzzlePage, Slots, Wanted, open_puzzle, puzzle_subtitle,
        typing::link_slot,
    },
    learn::FirstLessonOffer,
    platform::{address::Address, loading::on_demand, text::t},
    ui::later_screen,
};

const SLOTS: Slots = Slots {
    daily: daily::daily_at,
    link: |address, cells| {
        let start = [
            address.query("entered"),
            practice(address).map(Practice::name),
        ];
        link_slot::<Reading>(
            &cells.replace('.', "0"),
            &String::from_iter(start.into_iter().flatten()),
        )
    },
    own: daily::saved_at,
};

fn practice(address: &Address) -> Option<Practice> {
    Practice::named(address.query("puzzle").and(address.query("practice"))?)
}

pub fn screen(address: &Address) -> Result<AnyView, String> {
    if address.path()[1..] == ["type"] {
        return Ok(later_screen(on_demand!(
            sudoku_type,
            ViewFn,
            TypingPage.into()
        )));
    }
    let (practice, entered) = (practice(address), address.query("entered"));
    let game = open_puzzle::<Sudoku>(&MANIFEST, address, SLOTS, |game, wanted| match wanted {
        Wanted::Daily(day) => daily::order(game, day),
        Wanted::Link(cells) if practice.is_none() && entered.is_none() => Order::Link(cells),
        Wanted::Link(cells) => Order::Begun {
            cells,
            entered: entered.and_then(|it| it.parse().ok()).unwrap_or_default(),
            practice,
        },
        Wanted::New => Order::Generate(settings::last_kind(), settings::last_level()),
    })?;
    let practice = practice.and_then(|practice| match practice {
        Practice::Of(technique) => Some(technique),
        Practice::HardPart => None,
    });
    Ok(view! { <GamePage game practice /> }.into_any())
}

#[component]
fn GamePage(game: ActiveGame<Sudoku>, practice: Option<Technique>) -> impl IntoView {
    let mut controls = Controls::new(game);
    controls.practised = practice;
    let meters = move || {
        view! {
            <span class="progress">{move || controls.read(progress)}</span>
            <OtherDailyLink game />
            <FinishOffer controls />
        }
    };
    view! {
        <PuzzlePage
            game
            subtitle=move || subtitle(game, practice)
            panels=Panels::new(*game, panels::load, game)
            meters
            timer=TIMER
            board=move || view! { <LiveBoard controls /> }
            problem=|problem| explain::bad_puzzle(*problem)
            notices=move || view! { <FirstLessonOffer game /> }
            controls=move || view! { <Sums controls /> <Modes controls /> <Pad controls /> <Tools controls /> }
            shortcuts=t!(sudoku.shortcuts)
        />
    }
}

fn subtitle(game: ActiveGame<Sudoku>, practice: Option<Technique>) -> String {
    if let Some(technique) = practice {
        return t!(sudoku.practice, technique = explain::technique(technique));
    }
    // The puzzle stays the same from move to move.
    let _ = (game.generation(), game.phase());
    let grade = game.peek(|session| explain::grade(session.puzzle()));
    puzzle_subtitle(*game, grade.unwrap_or_else(|| t!(load.waiting)))
}

fn progress(game: &Sudoku) -> String {
    match game.empty_cells().len() {
        0 => t!(sudoku.full.short),
        cells => t!(sudoku.to_go, cells = cells),
    }
}
