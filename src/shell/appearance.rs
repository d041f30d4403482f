//! The theme and the language. `public/inline/first-paint.js` reads the same settings.

use leptos::prelude::{untrack, window};

use crate::{
    platform::{
        history,
        scope::{listen, watch},
        settings::Setting,
        text::{self, t},
    },
    ui::{dom::find, messages::toast},
};

pub const THEME: Setting = Setting {
    name: "theme",
    default: "auto",
};
pub const LANGUAGE: Setting = Setting {
    name: "language",
    default: "auto",
};

pub fn follow() {
    if let Ok(Some(dark)) = window().match_media("(prefers-color-scheme: dark)") {
        let system = dark.clone();
        listen(&dark, "change", move |_| apply_theme(system.matches()));
        watch(move || apply_theme(dark.matches()));
    }
    watch(|| {
        let chosen = LANGUAGE.get();
        let wanted = if matches!(&*chosen, "en" | "es") {
            chosen
        } else {
            text::browser_language()
        };
        if wanted != untrack(text::language) {
            text::switch_language(&wanted, |loaded| match loaded {
                true => history::refresh(),
                false => toast(&t!("load.failed")),
            });
        }
    });
}

fn apply_theme(system_is_dark: bool) {
    let is_dark = match &*THEME.get() {
        "light" => false,
        "dark" => true,
        _ => system_is_dark,
    };
    let (theme, page_colour) = if is_dark {
        ("dark", "#12151c")
    } else {
        ("light", "#f6f3ec")
    };
    if let (Some(root), Some(meta)) = (find("html"), find("meta[name=theme-color]")) {
        root.set("data-theme", Some(theme));
        meta.set("content", Some(page_colour));
    }
}
