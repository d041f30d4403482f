//! The hub around the games: routes, home, statistics and settings.

mod appearance;
mod data;
mod home;
mod install;
mod music;
mod notices;
mod settings;
mod statistics;
mod today;

use leptos::prelude::*;

use crate::{
    games::GAMES,
    platform::{
        self,
        address::{Address, BadAddress},
        history, storage,
        text::t,
        time, updates,
    },
    ui::{
        buttons::link,
        dom::{El, el, find, focus_board},
        messages, sheet,
        top_bar::top_bar,
    },
};

pub fn start() {
    // Mounting starts Leptos's executor and gives the app its root scope.
    mount_to_body(|| {
        history::follow(sheet::close);
        time::follow_date();
        storage::follow_other_tabs();
        platform::settings::follow_other_tabs();
        appearance::follow();
        music::follow();
        if let Some(app) = find("#app") {
            app.set("class", None);
            app.set_text_content(None);
            app.child(notices::notices())
                .child(el("div.view").bind(show_page))
                .child(messages::regions());
        }
        updates::follow();
    });
}

fn show_page(view: &El) {
    let address = Address::parse(&history::current());
    untrack(|| {
        let is_first = !view.has_child_nodes();
        sheet::attach_to_page();
        messages::clear();
        view.set_text_content(None);
        let page = address
            .map_err(|bad| t!(bad.key()))
            .and_then(|address| page(&address));
        view.push(page.unwrap_or_else(|reason| cannot_open(&reason)));
        window().scroll_to_with_x_and_y(0.0, 0.0);
        if let Some(heading) = find("h1").filter(|_| !is_first) {
            heading.take_focus();
        }
        focus_board();
    });
}

fn page(address: &Address) -> Result<El, String> {
    match address.path()[..] {
        [] => Ok(home::page()),
        ["stats"] => Ok(statistics::page()),
        ["settings"] => Ok(settings::page()),
        [id, ..] => match GAMES.iter().find(|game| game.id == id) {
            Some(game) => (game.page)(address),
            None => Err(t!(BadAddress::Unknown.key())),
        },
    }
}

fn cannot_open(reason: &str) -> El {
    let actions = el("div.actions").child(link("pill.accent", "", "home", "#/"));
    el("main.page")
        .child(top_bar(&t!("address.title"), None))
        .child(el("p.card").role("alert").text(reason))
        .child(actions)
}
