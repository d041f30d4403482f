//! Choosing a size and a level.

use std::rc::Rc;

use crowns::{
    Crowns, Level, SIZES,
    engine::{Kind, Order},
};
use leptos::prelude::*;
use midend::Source;

use crate::{
    frame::ActiveGame,
    games::crowns::{
        explain,
        manifest::VARIANT,
        settings::{KIND, last_kind},
    },
    learn::coaching::{LevelRow, suitable_rung},
    platform::text::t,
    ui::{self, ButtonLink, Icon, Segmented, sheet},
};

pub fn new_puzzle(game: ActiveGame<Crowns>, kind: Kind) {
    let remember = Rc::new(move || KIND.set(&kind.code().to_string()));
    game.choose_game(Source::Order(Order::Generate(kind)), remember);
}

pub fn choose_kind(game: ActiveGame<Crowns>) {
    game.warm_up_dealer();
    sheet::open(t!(menu.new_game), move || {
        let size = RwSignal::new(last_kind().size);
        let rung = |code| Some(Kind::from_code(code).level? as usize);
        let suitable = suitable_rung::<Crowns>(&VARIANT, Level::ALL.len(), &rung);
        let row = |&level| view! { <KindRow game size level is_suitable={suitable == Some(level as usize)} /> };
        view! {
            <SizeChoice size />
            <div class="rows">
                {Level::ALL.iter().map(row).collect_view()}
                <ButtonLink kind=ui::Kind::Row icon=Icon::STAR label=t!(daily.today) to=VARIANT.daily />
            </div>
        }
    });
}

#[component]
fn SizeChoice(size: RwSignal<u8>) -> impl IntoView {
    view! {
        <div class="sizes">
            <span class="muted" aria-hidden="true">{move || t!(crowns.size_chosen, size = size.get())}</span>
            <Segmented
                label=t!(crowns.size)
                options=SIZES.map(|size| size.to_string().into_any()).collect()
                chosen=move || usize::from(size.get() - SIZES.start())
                on_choose=move |index: usize| size.set(SIZES.start() + index as u8)
            />
        </div>
    }
}

/// The smallest puzzle of this level that has at least this size.
fn nearest(size: u8, level: Level) -> Kind {
    let mut kinds = (size..=*SIZES.end()).map(|size| Kind::new(size, level));
    kinds
        .find(|kind| kind.is_offered())
        .unwrap_or_else(last_kind)
}

#[component]
fn KindRow(
    game: ActiveGame<Crowns>,
    size: RwSignal<u8>,
    level: Level,
    is_suitable: bool,
) -> impl IntoView {
    let about = match level {
        Level::Easy => t!(crowns.about.easy),
        Level::Medium => t!(crowns.about.medium),
        Level::Hard => t!(crowns.about.hard),
        Level::Expert => t!(crowns.about.expert),
    };
    let kind = move || nearest(size.get(), level);
    let name = Signal::derive(move || explain::kind(kind()));
    view! { <LevelRow name about is_suitable action=move || new_puzzle(game, kind()) /> }
}
