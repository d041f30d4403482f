//! Which screen an address opens. `docs/addresses.md` lists them.

use leptos::prelude::*;

use super::{data_code, home::Home, statistics};
use crate::{
    frame::{Game, GameCode, LessonCode, Manifest, Screen, saved},
    games::GAMES,
    platform::{
        address::{Address, BadAddress},
        history,
        loading::{Loading, on_demand},
        text::t,
    },
    ui::{ButtonLink, Kind, OnDemand, Page, loading_page},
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
        (["stats"], _) => on_demand_screen(
            || Box::pin(async { Ok(statistics::load().await?.screen) }),
            address,
        ),
        (["train"], _) => on_demand_screen(
            || Box::pin(async { Ok(statistics::load().await?.training) }),
            address,
        ),
        (["history"], _) => {
            on_demand_screen(on_demand!(history, Screen, super::history::screen), address)
        }
        (["settings"] | ["settings", _], _) => on_demand_screen(
            || Box::pin(async { Ok(data_code::load().await?.screen) }),
            address,
        ),
        (["race" | "friends"], _) => {
            on_demand_screen(on_demand!(friends, Screen, crate::friends::screen), address)
        }
        (["stuck"], _) => {
            on_demand_screen(on_demand!(stuck, Screen, crate::stuck::screen), address)
        }
        (["print"], _) => {
            on_demand_screen(on_demand!(print, Screen, crate::print::screen), address)
        }
        (_, Some(game)) if path.contains(&"learn") || path.get(1) == Some(&"rush") => {
            lesson_screen(game, address)
        }
        (_, Some(game)) => game_screen(game, address),
        _ => return Err(BadAddress::Unknown.into()),
    })
}

/// A screen whose code loads when it is opened.
fn on_demand_screen(load: fn() -> Loading<Screen>, address: Address) -> AnyView {
    let render = move |screen: Screen| or_reason(screen(&address));
    view! { <OnDemand load render placeholder=loading_page /> }.into_any()
}

fn game_screen(game: &'static Game, address: Address) -> AnyView {
    let saved = address.saved().and_then(Result::ok);
    let load = move || -> Loading<&'static GameCode> {
        Box::pin(async move {
            if let Some(name) = saved {
                type Recall = fn(&'static Manifest, u64) -> Loading<()>;
                let load = on_demand!(saved, Recall, |game, name| Box::pin(saved::recall(
                    game, name
                )));
                load().await?(game.manifest, name).await?;
            }
            (game.load)().await
        })
    };
    let render = move |code: &'static GameCode| styled(code.style, (code.screen)(&address));
    view! { <OnDemand load render placeholder=loading_page /> }.into_any()
}

fn lesson_screen(game: &Game, address: Address) -> AnyView {
    let render = move |code: &'static LessonCode| styled(code.style, (code.screen)(&address));
    view! { <OnDemand load=game.load_lessons render placeholder=loading_page /> }.into_any()
}

fn styled(style: &'static str, screen: Result<AnyView, String>) -> AnyView {
    view! {
        <style>{style}</style>
        {or_reason(screen)}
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
