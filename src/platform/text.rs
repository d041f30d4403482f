//! Text in the player's language, from `locales/`.

use std::fmt::Display;

use play::Day;
use wasm_bindgen::prelude::*;

use super::scope::when;

#[wasm_bindgen(js_namespace = deduce)]
extern "C" {
    fn translate(key: &str, values: &js_sys::Array) -> String;
    #[wasm_bindgen(js_name = loadLanguage)]
    fn load_language(language: &str) -> js_sys::Promise;
    #[wasm_bindgen(js_name = formatDate)]
    fn format_date(date: &str, style: &str) -> String;
    #[wasm_bindgen(js_name = formatList)]
    fn format_list(items: &js_sys::Array, kind: &str) -> String;
    /// A number with this many decimals, after a point or a comma. Rust's own float formatting
    /// would add 10 KB to the page.
    #[wasm_bindgen(js_name = formatNumber)]
    pub fn decimal(number: f64, decimals: u8) -> String;
}

/// The text of a key, with `{0}`, `{1}`… replaced by the values: `t!("word.left", count)`.
macro_rules! t {
    ($key:expr $(, $value:expr)* $(,)?) => {
        $crate::platform::text::lookup(&$key, &[$(&$value),*])
    };
}
pub(crate) use t;

pub fn lookup(key: &str, values: &[&dyn Display]) -> String {
    let array = js_sys::Array::new();
    for value in values {
        array.push(&value.to_string().into());
    }
    translate(key, &array)
}

/// "a, b and c".
pub fn list_and(items: &[String]) -> String {
    format_list(&items.iter().map(JsValue::from).collect(), "conjunction")
}

/// "a, b or c".
pub fn list_or(items: &[String]) -> String {
    format_list(&items.iter().map(JsValue::from).collect(), "disjunction")
}

#[derive(Clone, Copy)]
pub enum DateStyle {
    /// 24 Dec
    Short,
    /// 24 December
    Long,
    /// 24 Dec 2026
    Full,
    /// December 2026
    Month,
    /// T
    Weekday,
}

pub fn date(day: Day, style: DateStyle) -> String {
    let style = ["short", "long", "full", "month", "weekday"][style as usize];
    format_date(&day.to_string(), style)
}

/// `2:07`, or `1:02:07`.
pub fn clock(millis: u32) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `part` of `whole` as a rounded percentage.
pub fn percent(part: usize, whole: usize) -> String {
    t!("percent", (200 * part + whole) / (2 * whole).max(1))
}

/// The language on screen: `en` or `es`.
pub fn language() -> String {
    root_attribute("lang")
}

pub fn browser_language() -> String {
    root_attribute("data-browser-language")
}

fn root_attribute(name: &str) -> String {
    let root = leptos::prelude::document().document_element();
    root.and_then(|root| root.get_attribute(name))
        .unwrap_or_default()
}

/// Fetches another language's text, and says whether that worked.
pub fn switch_language(language: &str, done: impl Fn(bool) + 'static) {
    when(load_language(language), move |loaded| {
        done(loaded.is_some())
    });
}
