//! The screen of settings: the hub's, the player's data, and each game's.

use leptos::prelude::*;

use super::{data::DataCard, game_section::GameSection};
use crate::{
    games::GAMES,
    platform::{
        address::Address,
        audio::{self, MUSIC, SOUNDS, VIBRATION},
        text::t,
    },
    ui::{AppearanceRows, Card, Page, SettingSwitch},
};

/// A build can name itself, as by its commit.
const VERSION: &str = match option_env!("DEDUCE_VERSION") {
    Some(version) => version,
    None => env!("CARGO_PKG_VERSION"),
};

/// The files of `public/licences`.
const LICENCES: [&str; 6] = [
    "word-list",
    "scowl",
    "an-array-of-spanish-words",
    "dictionary-es",
    "outfit",
    "lucide",
];

pub fn screen(_: &Address) -> Result<AnyView, String> {
    let game = |&game| {
        view! {
            <GameSection
                game
                content=|code| view! { <div class="rows">{(code.settings)()}</div> }.into_any()
            />
        }
    };
    let screen = view! {
        <Page title=t!(settings)>
            <div class="cards">
                <General />
                <DataCard />
                {GAMES.iter().map(game).collect_view()}
                <About />
            </div>
        </Page>
    };
    Ok(screen.into_any())
}

#[component]
fn General() -> impl IntoView {
    let vibration = || view! { <SettingSwitch label=t!(settings.vibration) setting=VIBRATION /> };
    view! {
        <Card heading=t!(settings.general)>
            <div class="rows">
                <AppearanceRows />
                <SettingSwitch label=t!(settings.sounds) setting=SOUNDS />
                <SettingSwitch label=t!(settings.music) setting=MUSIC />
                {audio::can_vibrate().then(vibration)}
            </div>
        </Card>
    }
}

#[component]
fn About() -> impl IntoView {
    let link = |name: &'static str| {
        view! {
            <a href=["licences/", name, ".txt"].concat() target="_blank">
                {name}
            </a>
        }
    };
    view! {
        <Card heading=t!(about)>
            <p>{t!(about.promise)}</p>
            <p class="muted">{t!(about.credits)}</p>
            <p class="licences">{LICENCES.into_iter().map(link).collect_view()}</p>
            <p class="muted">{t!(about.version, version = VERSION)}</p>
        </Card>
    }
}
