//! Choosing a kind and a level.

use std::rc::Rc;

use leptos::prelude::*;
use midend::Source;
use sudoku::{Kind, Level, Sudoku, engine::Order};

use super::{
    kinds::{self, KindChoice},
    techniques::choose_technique,
};
use crate::{
    frame::ActiveGame,
    games::sudoku::{
        explain,
        manifest::{KIND_DAILIES, VARIANT},
        settings::{KIND, LEVEL, last_kind},
        typing,
    },
    learn::coaching::{LevelRow, suitable_rung},
    platform::{text::t, time},
    ui::{
        ButtonLink, Icon, Kind as ButtonKind,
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
    sheet::open(t!(menu.new_game), move || {
        let chosen = RwSignal::new(untrack(last_kind));
        let levels = move || {
            let kind = chosen.get();
            let rung = |code| {
                Kind::of_code(code).and_then(|(its, level)| (its == kind).then_some(level as usize))
            };
            let suitable = suitable_rung::<Sudoku>(&VARIANT, kind.levels().len(), &rung);
            (kind.levels().iter())
                .map(|&level| view! { <KindRow game kind level is_suitable={suitable == Some(level as usize)} /> })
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
fn KindRow(game: ActiveGame<Sudoku>, kind: Kind, level: Level, is_suitable: bool) -> impl IntoView {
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
    let name = explain::level(level);
    view! { <LevelRow name about is_suitable action=move || new_puzzle(game, kind, level) /> }
}
