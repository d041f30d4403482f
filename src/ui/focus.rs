//! Moving the keyboard's focus.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusOptions, HtmlElement};

/// The first element of the page that a CSS selector matches.
pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Whether a CSS selector matches the element that an event happened on.
pub fn target_matches(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into().ok());
    target.is_some_and(|target: Element| target.matches(selector) == Ok(true))
}

/// Focuses the first match without scrolling, and says whether there was one.
pub fn focus(selector: &str) -> bool {
    find(selector).is_some_and(|element| focus_element(&element))
}

pub fn focus_element(element: &Element) -> bool {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let element: &HtmlElement = element.unchecked_ref();
    element.focus_with_options(&options).is_ok()
}

/// Moves the focus to the board's cursor, if a board is on screen.
pub fn focus_board() -> bool {
    focus("[data-board][tabindex='0'], [data-board] [tabindex='0']")
}

/// Whether no element has the focus, as when the one that had it has gone.
pub fn is_lost() -> bool {
    let focused = document().active_element();
    focused.is_none_or(|focused| focused.matches("body, :disabled") == Ok(true))
}
