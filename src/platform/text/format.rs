//! Dates, numbers and lists, as the player's language writes them.

use play::Day;
use wasm_bindgen::prelude::*;

use super::{Part, Sentence, t};

#[wasm_bindgen(js_namespace = deduce)]
extern "C" {
    #[wasm_bindgen(js_name = formatDate)]
    fn format_date(date: &str, style: &str) -> String;
    #[wasm_bindgen(js_name = listSeparators)]
    fn list_separators(items: Vec<String>, kind: &str) -> Vec<String>;
    /// The CLDR category of a number, such as `one`.
    #[wasm_bindgen(js_name = pluralCategory)]
    pub(super) fn plural_category(number: f64) -> String;
    /// A number with this many decimals, after a point or a comma.
    #[wasm_bindgen(js_name = formatNumber)]
    pub fn decimal(number: f64, decimals: u8) -> String;
}

/// "a, b and c".
pub fn list_and(items: impl IntoIterator<Item: Into<Sentence>>) -> Sentence {
    list(items.into_iter().map(Into::into).collect(), "conjunction")
}

/// "a, b or c".
pub fn list_or(items: impl IntoIterator<Item: Into<Sentence>>) -> Sentence {
    list(items.into_iter().map(Into::into).collect(), "disjunction")
}

fn list(items: Vec<Sentence>, kind: &str) -> Sentence {
    let spoken = items.iter().map(Sentence::to_string).collect();
    let mut separators = list_separators(spoken, kind).into_iter();
    let mut parts = Vec::new();
    for item in items {
        parts.extend(item.0);
        parts.extend(separators.next().map(Part::Words));
    }
    Sentence(parts)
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
    let style = match style {
        DateStyle::Short => "short",
        DateStyle::Long => "long",
        DateStyle::Full => "full",
        DateStyle::Month => "month",
        DateStyle::Weekday => "weekday",
    };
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

/// `part` of `whole` as a rounded percentage. Only none is 0%, and only all is 100%.
pub fn percent(part: usize, whole: usize) -> String {
    let rounded = (200 * part + whole) / (2 * whole).max(1);
    let number = rounded.clamp(usize::from(part > 0), 100 - usize::from(part < whole));
    t!(percent, number = number)
}
