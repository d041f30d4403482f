//! How a pack lies on paper. These choices are remembered.

use wasm_bindgen::prelude::*;

use crate::platform::settings::{Setting, Switch};

pub const PER_PAGE: Setting = Setting {
    name: "print-per-page",
    default: "4",
};
pub const PER_PAGE_CHOICES: [&str; 4] = ["1", "2", "4", "6"];
pub const ANSWERS: Switch = Switch {
    name: "print-answers",
    default: true,
};
pub const ANSWERS_PER_PAGE: usize = 12;

/// The countries whose printers hold Letter.
const LETTER: [&str; 12] = [
    "US", "CA", "MX", "PR", "CL", "CO", "CR", "GT", "PA", "PH", "SV", "VE",
];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = language)]
    static LOCALE: String;
}

/// It is "a4" or "letter".
pub fn paper() -> Setting {
    let is_letter = LOCALE.with(|locale| locale.split('-').any(|part| LETTER.contains(&part)));
    Setting {
        name: "print-paper",
        default: if is_letter { "letter" } else { "a4" },
    }
}

pub fn per_page() -> usize {
    let stored = PER_PAGE.get();
    let known = PER_PAGE_CHOICES.iter().find(|choice| **choice == stored);
    known.and_then(|choice| choice.parse().ok()).unwrap_or(1)
}

pub fn page_count(puzzles: usize) -> usize {
    puzzles.div_ceil(per_page()) + usize::from(ANSWERS.get()) * puzzles.div_ceil(ANSWERS_PER_PAGE)
}
