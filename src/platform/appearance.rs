//! The theme and the language. `public/inline/first-paint.js` reads the same settings.

use leptos::prelude::{document, window};
use web_sys::Event;

use super::{
    scope::{listen, watch},
    settings::Setting,
    text::{LANGUAGE, Language},
};

pub const THEME_SETTING: Setting = Setting {
    name: "theme",
    default: "auto",
};
pub const LANGUAGE_SETTING: Setting = Setting {
    name: "language",
    default: "auto",
};

pub fn follow() {
    if let Ok(Some(dark)) = window().match_media("(prefers-color-scheme: dark)") {
        let system = dark.clone();
        listen(&dark, "change", move |_: &Event| {
            apply_theme(system.matches())
        });
        watch(move || apply_theme(dark.matches()));
    }
    watch(|| {
        let chosen = Language::from_code(&LANGUAGE_SETTING.get());
        let language = chosen.or_else(browser_language).unwrap_or_default();
        set_attribute("html", "lang", language.code());
        LANGUAGE.set(language);
    });
}

fn browser_language() -> Option<Language> {
    let root = document().document_element()?;
    Language::from_code(&root.get_attribute("data-browser-language")?)
}

fn apply_theme(system_is_dark: bool) {
    let is_dark = match &*THEME_SETTING.get() {
        "light" => false,
        "dark" => true,
        _ => system_is_dark,
    };
    let (theme, page_colour) = match is_dark {
        true => ("dark", "#12151c"),
        false => ("light", "#f6f3ec"),
    };
    set_attribute("html", "data-theme", theme);
    set_attribute("meta[name=theme-color]", "content", page_colour);
}

fn set_attribute(selector: &str, name: &str, value: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = element.set_attribute(name, value);
    }
}
