//! Choosing a kind and a level, to play it or to see its records.

use std::rc::Rc;

use leptos::prelude::*;
use midend::Source;
use sudoku::{Kind, Level, Sudoku, engine::Order};

use super::{
    kinds::{self, KindChoice},
    techniques::choose_technique,
};
use crate::{
    frame::{
        ActiveGame,
        records::{self, LevelRecords},
    },
    games::sudoku::{
        explain,
        manifest::{KIND_DAILIES, VARIANT},
        settings::{KIND, LEVEL, last_kind, last_level},
        typing,
    },
    learn::coaching::{SuitsYou, suitable_rung},
    platform::{text::t, time},
    ui::{
        ButtonLink, Icon, IconView, Kind as ButtonKind, Segmented,
        screen::in_screen,
        sheet::{self, SheetAction},
    },
};

pub fn new_puzzle(game: ActiveGame<Sudoku>, kind: Kind, level: Level) {
    let remember = Rc::new(move || {
        KIND.set(kind.name());
        LEVEL.set(level.name());
    });
    game.choose_game(Source::Order(Order::Generate(kind, level)), remember);
}

pub fn choose_level(game: ActiveGame<Sudoku>) {
    game.warm_up_dealer();
    sheet::open(t!(sudoku.new_puzzle), move || {
        let chosen = RwSignal::new(untrack(last_kind));
        let levels = move || {
            let kind = chosen.get();
            let rung = |code| {
                Kind::of_code(code).and_then(|(its, level)| (its == kind).then_some(level as usize))
            };
            let suitable = suitable_rung::<Sudoku>(&VARIANT, kind.levels().len(), &rung);
            (kind.levels().iter())
                .map(|&level| view! { <LevelRow game kind level is_suitable={suitable == Some(level as usize)} /> })
                .collect_view()
        };
        let daily = move || {
            let (_, variant) = KIND_DAILIES
                .iter()
                .find(|(kind, _)| *kind == chosen.get())?;
            let label = t!(sudoku.daily.kind_today, kind = explain::kind(chosen.get()));
            Some(
                view! { <ButtonLink kind=ButtonKind::Row icon=Icon::STAR label to=variant.daily /> },
            )
        };
        view! {
            <KindChoice chosen />
            <p class="muted" aria-live="polite">{move || kinds::rule(chosen.get())}</p>
            <div class="rows">
                {levels}
                {daily}
                <Show when=move || chosen.get() == Kind::Classic>
                    <SheetAction
                        icon=Icon::TARGET
                        label=t!(sudoku.needing.title)
                        action=move || choose_technique(game)
                    />
                    <ButtonLink kind=ButtonKind::Row icon=Icon::GRID label=t!(sudoku.typing.title) to=typing::ADDRESS />
                    <ButtonLink kind=ButtonKind::Row icon=Icon::STAR label=t!(daily.today) to=VARIANT.daily />
                    {VARIANT.easier_on(untrack(time::today)).map(|easy| view! {
                        <ButtonLink kind=ButtonKind::Row icon=Icon::STAR label=t!(sudoku.daily.easy_today) to=easy.daily />
                    })}
                </Show>
            </div>
        }
    });
}

#[component]
fn LevelRow(
    game: ActiveGame<Sudoku>,
    kind: Kind,
    level: Level,
    is_suitable: bool,
) -> impl IntoView {
    let about = match level {
        Level::Easy if kind == Kind::Killer => t!(sudoku.about.killer_easy),
        Level::Medium if kind == Kind::Killer => t!(sudoku.about.killer_medium),
        Level::Hard if kind == Kind::Killer => t!(sudoku.about.killer_hard),
        Level::Expert if kind == Kind::Killer => t!(sudoku.about.killer_expert),
        Level::Easy => t!(sudoku.about.easy),
        Level::Medium => t!(sudoku.about.medium),
        Level::Hard => t!(sudoku.about.hard),
        Level::Expert => t!(sudoku.about.expert),
        Level::Master => t!(sudoku.about.master),
    };
    let choose = move |_| {
        sheet::close();
        in_screen(|| new_puzzle(game, kind, level));
    };
    view! {
        <button type="button" class="row" on:click=choose>
            <span>
                <b>{explain::level(level)}</b>
                {is_suitable.then(SuitsYou)}
                <small>{about}</small>
            </span>
            <IconView icon=Icon::NEXT />
        </button>
    }
}

pub fn statistics() -> AnyView {
    let latest = records::latest_level(&VARIANT).and_then(Kind::of_code);
    let (kind, level) = latest.unwrap_or((last_kind(), last_level()));
    let (kind, level) = (RwSignal::new(kind), RwSignal::new(level));
    let of_kind = move || {
        let kind = kind.get();
        let levels = StoredValue::new(untrack(|| levels_with_records(kind)));
        let chosen = move || {
            let is_no_harder = |&other: &Level| other <= level.get();
            levels
                .read_value()
                .iter()
                .rposition(is_no_harder)
                .unwrap_or(0)
        };
        let code = move || kind.code(levels.read_value()[chosen()]);
        let options = levels
            .get_value()
            .into_iter()
            .map(|level| explain::level(level).into_any());
        view! {
            <Segmented
                label=t!(sudoku.level)
                options=options.collect()
                chosen=Signal::derive(chosen)
                on_choose=move |index: usize| level.set(levels.read_value()[index])
                attr:data-levels=true
            />
            {move || view! { <LevelRecords variant=&VARIANT level=code() /> }}
        }
    };
    view! { <KindChoice chosen=kind /> {of_kind} }.into_any()
}

/// A kind's own levels, and any other at which a puzzle from elsewhere has been played.
fn levels_with_records(kind: Kind) -> Vec<Level> {
    let games = records::counted(&VARIANT);
    let was_played = |level| games.iter().any(|game| game.level == kind.code(level));
    let levels = Level::ALL.into_iter();
    levels
        .filter(|&level| kind.levels().contains(&level) || was_played(level))
        .collect()
}
