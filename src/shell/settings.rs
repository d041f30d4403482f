use super::{
    appearance::{LANGUAGE, THEME},
    data,
};
use crate::{
    games::GAMES,
    platform::{
        audio::{self, MUSIC, SOUNDS, VIBRATION},
        text::t,
    },
    ui::{
        cards::card,
        controls::{choice, switch},
        dom::{El, el},
        top_bar::top_bar,
    },
};

/// A build can name itself, as by its commit.
const VERSION: &str = match option_env!("DEDUCE_VERSION") {
    Some(version) => version,
    None => env!("CARGO_PKG_VERSION"),
};

pub fn page() -> El {
    let general = el("div.rows")
        .child(choice(LANGUAGE, "settings.language", &["auto", "en", "es"]))
        .child(choice(THEME, "settings.theme", &["auto", "light", "dark"]))
        .child(switch(SOUNDS, "settings.sounds"))
        .child(switch(MUSIC, "settings.music"));
    if audio::can_vibrate() {
        general.push(switch(VIBRATION, "settings.vibration"));
    }
    let cards = el("div.cards")
        .child(card(&t!("settings.general")).child(general))
        .child(data::section());
    for game in GAMES {
        let rows = el("div.rows");
        (game.settings)(&rows);
        cards.push(
            card(&t!(game.key("name")))
                .attr("class", &["card ", game.id].concat())
                .child(rows),
        );
    }
    cards.push(about());
    el("main.page")
        .child(top_bar(&t!("settings"), None))
        .child(cards)
}

fn about() -> El {
    let notices = el("p.licences");
    for name in [
        "word-list",
        "scowl",
        "an-array-of-spanish-words",
        "dictionary-es",
        "outfit",
        "lucide",
    ] {
        notices.push(
            el("a")
                .attr("href", &["licences/", name, ".txt"].concat())
                .attr("target", "_blank")
                .text(name),
        );
    }
    card(&t!("about"))
        .child(el("p").t("about.promise"))
        .child(el("p.muted").t("about.credits"))
        .child(notices)
        .child(el("p.muted").text(&t!("about.version", VERSION)))
}
