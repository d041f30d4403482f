//! Which screen an address opens. `docs/addresses.md` lists them.

use leptos::prelude::*;
use store::sync;

use super::{data_code, home::Home, statistics};
use crate::{
    frame::{Game, GameCode, LessonCode, Screen, Variant},
    games::GAMES,
    platform::{
        address::{Address, BadAddress},
        database::Browser,
        history,
        loading::{LoadFailed, Loading, on_demand},
        storage::with_store,
        syncing,
        text::t,
    },
    ui::{ButtonLink, Kind, OnDemand, Page, TopBar},
};

pub fn screen() -> AnyView {
    let address = Address::parse(&history::current()).map_err(String::from);
    or_reason(address.and_then(route))
}

fn route(address: Address) -> Result<AnyView, String> {
    let path = address.path();
    let game = GAMES
        .iter()
        .find(|game| path.first() == Some(&game.manifest.id));
    Ok(match (&path[..], game) {
        ([], _) => view! { <Home /> }.into_any(),
        (["stats"], _) => on_demand_screen(on_demand!(stats, Screen, statistics::screen), address),
        (["history"], _) => {
            on_demand_screen(on_demand!(history, Screen, super::history::screen), address)
        }
        (["settings"], _) => on_demand_screen(
            || Box::pin(async { Ok(data_code::load().await?.screen) }),
            address,
        ),
        (_, Some(game)) if path.contains(&"learn") => lesson_screen(game, address),
        (_, Some(game)) => game_screen(game, address),
        _ => return Err(BadAddress::Unknown.into()),
    })
}

/// A screen whose code loads when it is opened.
fn on_demand_screen(load: fn() -> Loading<Screen>, address: Address) -> AnyView {
    let render = move |screen: Screen| or_reason(screen(&address));
    view! { <OnDemand load render placeholder /> }.into_any()
}

fn game_screen(game: &'static Game, address: Address) -> AnyView {
    let saved = address.saved().and_then(Result::ok);
    let load = move || -> Loading<&'static GameCode> {
        Box::pin(async move {
            if let Some(name) = saved {
                recall(game, name).await?;
            }
            (game.load)().await
        })
    };
    let render = move |code: &'static GameCode| styled(code.style, (code.screen)(&address));
    view! { <OnDemand load render placeholder /> }.into_any()
}

/// Fetches the record that `?saved=` names. Without it, its result will do.
async fn recall(game: &Game, name: u64) -> Result<(), LoadFailed> {
    syncing::started().await;
    let is_in_use = |it: &Variant| {
        let id = it.saved_id(name);
        with_store(|store| store.game(it.name, id)).is_some_and(|record| record.end.is_none())
    };
    if !game.manifest.all_variants().any(is_in_use) {
        // Until an old game has come, not even the name of its link is known.
        let _ = syncing::migrated().await;
    }
    let (mut is_known, mut has_failed) = (false, false);
    for variant in game.manifest.all_variants() {
        let id = variant.saved_id(name);
        let recalled = sync::recall(&Browser::new(), variant.name, id).await;
        has_failed |= recalled.is_err();
        is_known |= matches!(recalled, Ok(Some(_)))
            || with_store(|it| it.result(variant.name, id)).is_some();
    }
    (is_known || !has_failed).then_some(()).ok_or(LoadFailed)
}

fn lesson_screen(game: &Game, address: Address) -> AnyView {
    let render = move |code: &'static LessonCode| styled(code.style, (code.screen)(&address));
    view! { <OnDemand load=game.load_lessons render placeholder /> }.into_any()
}

fn styled(style: &'static str, screen: Result<AnyView, String>) -> AnyView {
    view! {
        <style>{style}</style>
        {or_reason(screen)}
    }
    .into_any()
}

fn placeholder(notice: AnyView) -> AnyView {
    view! {
        <main class="page" data-status="loading">
            <TopBar title="Deduce".to_owned() leads_home=true />
            {notice}
        </main>
    }
    .into_any()
}

fn or_reason(screen: Result<AnyView, String>) -> AnyView {
    screen.unwrap_or_else(|reason| view! { <CannotOpen reason /> }.into_any())
}

#[component]
fn CannotOpen(reason: String) -> impl IntoView {
    view! {
        <Page title=t!(address.title)>
            <p class="card" role="alert">
                {reason}
            </p>
            <div class="actions">
                <ButtonLink kind=Kind::Primary label=t!(home) to=history::HOME />
            </div>
        </Page>
    }
}
