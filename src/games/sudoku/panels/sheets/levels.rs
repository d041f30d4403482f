//! Choosing a level, to play it or to see its records.

use std::rc::Rc;

use leptos::prelude::*;
use midend::Source;
use sudoku::{Level, Sudoku, engine::Order};

use super::techniques::choose_technique;
use crate::{
    frame::{
        ActiveGame,
        records::{self, LevelRecords},
    },
    games::sudoku::{
        explain,
        manifest::VARIANT,
        settings::{LEVEL, last_level},
        typing,
    },
    platform::{text::t, time},
    ui::{
        ButtonLink, Icon, IconView, Kind, Segmented,
        screen::in_screen,
        sheet::{self, SheetAction},
    },
};

pub fn new_puzzle(game: ActiveGame<Sudoku>, level: Level) {
    let remember = Rc::new(move || LEVEL.set(level.name()));
    game.choose_game(Source::Order(Order::Generate(level)), remember);
}

pub fn choose_level(game: ActiveGame<Sudoku>) {
    game.warm_up_dealer();
    sheet::open(t!(sudoku.new_puzzle), move || {
        view! {
            <div class="rows">
                {Level::ALL.map(|level| view! { <LevelRow game level /> })}
                <SheetAction
                    icon=Icon::TARGET
                    label=t!(sudoku.needing.title)
                    action=move || choose_technique(game)
                />
                <ButtonLink kind=Kind::Row icon=Icon::GRID label=t!(sudoku.typing.title) to=typing::ADDRESS />
                <ButtonLink kind=Kind::Row icon=Icon::STAR label=t!(daily.today) to=VARIANT.daily />
                {VARIANT.easier_on(untrack(time::today)).map(|easy| view! {
                    <ButtonLink kind=Kind::Row icon=Icon::STAR label=t!(sudoku.daily.easy_today) to=easy.daily />
                })}
            </div>
        }
    });
}

#[component]
fn LevelRow(game: ActiveGame<Sudoku>, level: Level) -> impl IntoView {
    let about = match level {
        Level::Easy => t!(sudoku.about.easy),
        Level::Medium => t!(sudoku.about.medium),
        Level::Hard => t!(sudoku.about.hard),
        Level::Expert => t!(sudoku.about.expert),
        Level::Master => t!(sudoku.about.master),
    };
    let choose = move |_| {
        sheet::close();
        in_screen(|| new_puzzle(game, level));
    };
    view! {
        <button type="button" class="row" on:click=choose>
            <span>
                <b>{explain::level(level)}</b>
                <small>{about}</small>
            </span>
            <IconView icon=Icon::NEXT />
        </button>
    }
}

pub fn statistics() -> AnyView {
    let latest = records::latest_level(&VARIANT).map(usize::from);
    let chosen = RwSignal::new(latest.unwrap_or(last_level() as usize));
    view! {
        <Segmented
            label=t!(sudoku.level)
            options=Level::ALL.map(|level| explain::level(level).into_any()).into()
            chosen
            on_choose=move |index: usize| chosen.set(index)
            attr:data-levels=true
        />
        {move || view! { <LevelRecords variant=&VARIANT level={chosen.get() as u8} /> }}
    }
    .into_any()
}
