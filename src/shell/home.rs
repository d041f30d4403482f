use leptos::prelude::document;
use play::{Place, Save, Slot};

use super::{install, today};
use crate::{
    games::{Entry, GAMES, owner_of},
    platform::{
        storage::{self, with_store},
        text::{self, DateStyle, t},
        time,
    },
    ui::{
        buttons::{icon_link, leading_to, link},
        dom::{El, el, icon},
    },
};

pub fn page() -> El {
    document().set_title("Deduce");
    let bar = el("header.top-bar")
        .child(el("h1.brand").attr("tabindex", "-1").text("Deduce"))
        .child(icon_link("stats", "statistics", "#/stats"))
        .child(icon_link("settings", "settings", "#/settings"));
    let games = el("section.games").rebuild(|games| {
        storage::track();
        games.push(el("h2.caption").t("home.games"));
        for game in GAMES {
            games.push(game_card(game));
        }
    });
    el("main.page.home")
        .child(bar)
        .child(today::card())
        .child(games)
        .child(el("section.others").rebuild(other_games))
        .child(install::footer())
}

fn game_card(game: &Entry) -> El {
    let art = el("span.art").hidden_from_readers();
    for tile in game.art {
        art.push(if tile.len() > 2 {
            el("i").child(icon(tile))
        } else {
            el("i").text(tile)
        });
    }
    let slot = (game.usual_slot)();
    let address = owner_of(&slot)
        .map(|(_, variant)| variant.address(slot.place))
        .unwrap_or_default();
    let (classes, verb, line) = match in_progress(&slot) {
        Some(save) => ("pill.accent", "continue", (game.describe)(&slot, &save)),
        None => ("pill", "play", t!(game.key("tagline"))),
    };
    let name = t!(game.key("name"));
    let go =
        link(classes, "", verb, &address).attr("aria-label", &[&t!(verb), ": ", &name].concat());
    el(&["div.card.game-card.", game.id].concat())
        .child(art)
        .child(
            el("div")
                .child(el("h3").text(&name))
                .child(el("p").text(&line)),
        )
        .child(go)
}

fn in_progress(slot: &Slot) -> Option<Save> {
    with_store(|store| store.save(slot)).filter(Save::in_progress)
}

/// Unfinished games that no card above leads to: from links, files and the last week's dailies.
fn other_games(section: &El) {
    storage::track();
    let today = time::today();
    let list = el("div.card.rows");
    for slot in with_store(|store| store.slots()) {
        let Some((game, variant)) = owner_of(&slot) else {
            continue;
        };
        let origin = match slot.place {
            Place::Daily(day) if day == today || day < today.plus(-7) => continue,
            Place::Current if slot == (game.usual_slot)() => continue,
            Place::Daily(day) => text::date(day, DateStyle::Short),
            Place::Current => t!("home.practice"),
            Place::Kept(_) => t!("home.kept"),
        };
        let Some(save) = in_progress(&slot) else {
            continue;
        };
        let details = [&origin, " · ", &(game.describe)(&slot, &save)].concat();
        let words = el("span")
            .t(&game.key("name"))
            .child(el("small").text(&details));
        list.push(leading_to(
            el("a.row").child(words).child(icon("next")),
            &variant.address(slot.place),
        ));
    }
    if list.has_child_nodes() {
        section.push(el("h2.caption").t("home.others"));
        section.push(list);
    }
}
