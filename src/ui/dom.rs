//! Elements, bound to Leptos signals.
//!
//! Leptos's `view!` gives every piece of markup a type, and code, of its own. One element type keeps
//! the page inside its download budget: `docs/architecture.md` has the measurement.

use std::ops::Deref;

use leptos::prelude::{document, untrack};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement};

use crate::platform::{
    scope::{Callback, listen, watch},
    text::t,
};

/// An element under construction. Text and attributes are only ever set as text, never as markup.
#[derive(Clone)]
pub struct El(HtmlElement);

/// An element from its tag and classes: `el("button.pill.accent")`.
pub fn el(selector: &str) -> El {
    create("http://www.w3.org/1999/xhtml", selector)
}

/// The same for an SVG element.
pub fn svg(selector: &str) -> El {
    create("http://www.w3.org/2000/svg", selector)
}

fn create(namespace: &str, selector: &str) -> El {
    let (tag, classes) = selector.split_once('.').unwrap_or((selector, ""));
    let element = document().create_element_ns(Some(namespace), tag);
    let element = El(element.expect("a tag's name").unchecked_into());
    element.set(
        "class",
        Some(&*classes.replace('.', " ")).filter(|list| !list.is_empty()),
    );
    element
}

/// The first element of the page that a CSS selector matches.
pub fn find(selector: &str) -> Option<El> {
    Some(El(document()
        .query_selector(selector)
        .ok()??
        .unchecked_into()))
}

/// Whether a CSS selector matches the element that an event happened on.
pub fn target_matches(event: &Event, selector: &str) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    target.is_some_and(|target| target.matches(selector) == Ok(true))
}

/// An icon of `public/inline/sprite.svg`.
pub fn icon(name: &str) -> El {
    let shape = svg("use").attr("href", &["#i-", name].concat());
    svg("svg.icon")
        .attr("viewBox", "0 0 24 24")
        .hidden_from_readers()
        .child(shape)
}

impl Deref for El {
    type Target = HtmlElement;

    fn deref(&self) -> &HtmlElement {
        &self.0
    }
}

impl El {
    /// Sets an attribute, or removes it for `None`.
    pub fn set(&self, name: &str, value: Option<&str>) {
        if self.get_attribute(name).as_deref() != value {
            let _ = match value {
                Some(value) => self.set_attribute(name, value),
                None => self.remove_attribute(name),
            };
        }
    }

    /// Sets a style property. The Content-Security-Policy forbids the `style` attribute.
    pub fn set_style(&self, name: &str, value: &str) {
        let _ = self.0.style().set_property(name, value);
    }

    pub fn push(&self, child: El) {
        let _ = self.append_child(&child);
    }

    pub fn attr(self, name: &str, value: &str) -> Self {
        let _ = self.set_attribute(name, value);
        self
    }

    pub fn role(self, role: &str) -> Self {
        self.attr("role", role)
    }

    /// Names the element for a screen reader, by a key of `locales/`.
    pub fn label(self, key: &str) -> Self {
        self.attr("aria-label", &t!(key))
    }

    pub fn hidden_from_readers(self) -> Self {
        self.attr("aria-hidden", "true")
    }

    pub fn child(self, child: El) -> Self {
        self.push(child);
        self
    }

    /// Appends text.
    pub fn text(self, text: &str) -> Self {
        let _ = self.append_with_str_1(text);
        self
    }

    /// Appends the text of a key of `locales/`.
    pub fn t(self, key: &str) -> Self {
        self.text(&t!(key))
    }

    pub fn on(self, events: &'static str, handler: impl Fn(Event) + 'static) -> Self {
        listen(&self, events, handler);
        self
    }

    pub fn on_click(self, action: impl Fn() + 'static) -> Self {
        self.on("click", move |_| action())
    }

    /// Runs `update` on the element now, and whenever a signal that it read has changed.
    pub fn bind(self, update: impl Fn(&El) + 'static) -> Self {
        self.bind_erased(Box::new(update))
    }

    fn bind_erased(self, update: Box<dyn for<'a> Callback<&'a El>>) -> Self {
        let element = self.clone();
        watch(move || update.run(&element));
        self
    }

    /// Keeps the element's whole text up to date.
    pub fn bind_text(self, text: impl Fn() -> String + 'static) -> Self {
        self.bind(move |element| element.replace_text(&text()))
    }

    /// Replaces the element's content with text, unless that is its text already.
    pub fn replace_text(&self, text: &str) {
        if self.text_content().as_deref() != Some(text) {
            self.set_text_content(Some(text));
        }
    }

    /// Keeps an attribute such as `hidden` or `disabled` present while `on` holds.
    pub fn bind_flag(self, name: &'static str, on: impl Fn() -> bool + 'static) -> Self {
        self.bind(move |element| element.set(name, on().then_some("")))
    }

    /// Keeps an attribute such as `aria-pressed` at `true` or `false`.
    pub fn bind_state(self, name: &'static str, on: impl Fn() -> bool + 'static) -> Self {
        self.bind(move |element| element.set(name, Some(if on() { "true" } else { "false" })))
    }

    /// Empties the element and runs `fill` on it, now and whenever a signal that it read has
    /// changed. Focus that was inside stays inside, on a control of the same name if there is one.
    pub fn rebuild(self, fill: impl Fn(&El) + 'static) -> Self {
        self.rebuild_erased(Box::new(fill))
    }

    fn rebuild_erased(self, fill: Box<dyn for<'a> Callback<&'a El>>) -> Self {
        self.bind(move |element| {
            let focused = element.query_selector(":focus").ok().flatten();
            element.set_text_content(None);
            fill.run(element);
            if let Some(old) = focused {
                untrack(|| element.refocus(&old));
            }
        })
    }

    fn refocus(&self, old: &web_sys::Element) {
        let name = |element: &web_sys::Element| {
            (element.get_attribute("aria-label")).or_else(|| element.text_content())
        };
        let Ok(controls) = self.query_selector_all("button:enabled, a") else {
            return;
        };
        let controls = (0..controls.length()).filter_map(|index| controls.get(index));
        let mut best = None;
        for control in controls.map(|node| El(node.unchecked_into())) {
            if best.is_none() || name(&control) == name(old) {
                best = Some(control);
            }
        }
        match best {
            Some(control) => control.take_focus(),
            None => focus_board(),
        }
    }

    pub fn take_focus(&self) {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = self.focus_with_options(&options);
    }
}

/// Moves the focus to the board's cursor, if a board is on screen.
pub fn focus_board() {
    if let Some(board) = find("[data-board][tabindex='0'], [data-board] [tabindex='0']") {
        board.take_focus();
    }
}
