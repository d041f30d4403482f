//! Choosing a size and a level, to play them or to see their records.

use std::rc::Rc;

use crowns::{
    Crowns, Level, SIZES,
    engine::{Kind, Order},
};
use leptos::prelude::*;
use midend::Source;

use crate::{
    frame::{
        ActiveGame,
        records::{self, LevelRecords},
    },
    games::crowns::{
        explain,
        manifest::VARIANT,
        settings::{KIND, last_kind},
    },
    learn::coaching::{SuitsYou, suitable_rung},
    platform::text::t,
    ui::{self, ButtonLink, Icon, IconView, Segmented, screen::in_screen, sheet},
};

pub fn new_puzzle(game: ActiveGame<Crowns>, kind: Kind) {
    let remember = Rc::new(move || KIND.set(&kind.code().to_string()));
    game.choose_game(Source::Order(Order::Generate(kind)), remember);
}

pub fn choose_kind(game: ActiveGame<Crowns>) {
    game.warm_up_dealer();
    sheet::open(t!(crowns.new_puzzle), move || {
        let size = RwSignal::new(last_kind().size);
        let rung = |code| Some(Kind::from_code(code).level? as usize);
        let suitable = suitable_rung::<Crowns>(&VARIANT, Level::ALL.len(), &rung);
        let row = |&level| view! { <LevelRow game size level is_suitable={suitable == Some(level as usize)} /> };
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
fn LevelRow(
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
    let choose = move |_| {
        let kind = kind();
        sheet::close();
        in_screen(|| new_puzzle(game, kind));
    };
    view! {
        <button type="button" class="row" on:click=choose>
            <span>
                <b>{move || explain::kind(kind())}</b>
                {is_suitable.then(SuitsYou)}
                <small>{about}</small>
            </span>
            <IconView icon=Icon::NEXT />
        </button>
    }
}

pub fn statistics() -> AnyView {
    let latest = records::latest_level(&VARIANT).map(Kind::from_code);
    let start = latest
        .filter(|kind| kind.is_offered())
        .unwrap_or_else(last_kind);
    let (size, level) = (
        RwSignal::new(start.size),
        RwSignal::new(start.level.unwrap_or(Level::Easy)),
    );
    // A size too small for the level shows the hardest level that it has.
    let shown = Memo::new(move |_| {
        level
            .get()
            .min(*crowns::levels(size.get()).last().unwrap_or(&Level::Easy))
    });
    let choose = move |index: usize| {
        level.set(Level::ALL[index]);
        size.set(nearest(size.get(), Level::ALL[index]).size);
    };
    view! {
        <SizeChoice size />
        <Segmented
            label=t!(crowns.level)
            options=Level::ALL.iter().map(|&level| explain::level(level).into_any()).collect()
            chosen=move || shown.get() as usize
            on_choose=choose
        />
        {move || view! { <LevelRecords variant=&VARIANT level=Kind::new(size.get(), shown.get()).code() /> }}
    }
    .into_any()
}
