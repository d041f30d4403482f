//! The screen of settings, and each game's page of them.

use leptos::prelude::*;

use super::{
    data::{DataCard, RareDataRows},
    game_section::GameSection,
};
use crate::{
    frame::{Game, Sections},
    games::GAMES,
    platform::{
        address::{Address, BadAddress},
        audio::{self, MUSIC, SOUNDS, VIBRATION},
        text::t,
    },
    ui::{Advanced, AppearanceRows, Card, Fold, Icon, IconView, Link, Page, SettingSwitch},
};

/// A build can name itself, as by its commit.
const VERSION: &str = match option_env!("DEDUCE_VERSION") {
    Some(version) => version,
    None => env!("CARGO_PKG_VERSION"),
};

pub fn screen(address: &Address) -> Result<AnyView, String> {
    let Some(&id) = address.path().get(1) else {
        return Ok(view! { <Settings /> }.into_any());
    };
    let game = GAMES.iter().find(|game| game.manifest.id == id);
    let game = *game.ok_or(BadAddress::Unknown)?;
    let content =
        |code: &Sections| view! { <div class="rows">{(code.settings)()}</div> }.into_any();
    let page =
        view! { <Page title=t!(settings) class:narrow=true><GameSection game content /></Page> };
    Ok(page.into_any())
}

#[component]
fn Settings() -> impl IntoView {
    let game = |&game: &&'static Game| {
        view! {
            <Link to=["#/settings/", game.manifest.id].concat() class="row">
                <span>{game.manifest.name.get()}</span>
                <IconView icon=Icon::NEXT />
            </Link>
        }
    };
    let vibration = || view! { <SettingSwitch label=t!(settings.vibration) setting=VIBRATION /> };
    view! {
        <Page title=t!(settings)>
            <div class="cards">
                <div class="card rows">
                    <AppearanceRows />
                    <SettingSwitch label=t!(settings.sounds) setting=SOUNDS />
                    <SettingSwitch label=t!(settings.music) setting=MUSIC />
                </div>
                <Card heading=t!(home.games)>
                    <div class="rows">{GAMES.iter().map(game).collect_view()}</div>
                </Card>
                <DataCard />
                <div class="card rows">
                    <Advanced>{audio::can_vibrate().then(vibration)} <RareDataRows /></Advanced>
                    <About />
                </div>
            </div>
        </Page>
    }
}

#[component]
fn About() -> impl IntoView {
    let link = |file: &str, label: String| {
        view! { <a href=["licences/", file, ".txt"].concat() target="_blank">{label}</a> }
    };
    view! {
        <Fold label=t!(about)>
            <p>{t!(about.promise)}</p>
            <p class="muted">{t!(about.credits)} " " {t!(about.version, version = VERSION)}</p>
            <p class="licences">
                {link("words", t!(about.words))}
                {link("outfit", t!(about.typeface))}
                {link("lucide", t!(about.icons))}
                {link("crates", t!(about.code))}
            </p>
        </Fold>
    }
}
