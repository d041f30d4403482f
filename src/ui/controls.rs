//! Switches, choices and fields.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::dom::{El, el};
use crate::platform::{
    settings::{Setting, Switch},
    text::t,
};

/// A line with a setting's switch.
pub fn switch(setting: Switch, key: &str) -> El {
    switch_with(key, move || setting.get(), move || setting.toggle())
}

/// A line with a switch for anything else.
pub fn switch_with(
    key: &str,
    is_on: impl Fn() -> bool + 'static,
    toggle: impl Fn() + 'static,
) -> El {
    let line = el("button.row.switch")
        .role("switch")
        .child(el("span").t(key));
    line.bind_state("aria-checked", is_on).on_click(toggle)
}

/// A row of buttons of which one is pressed. Each option is the content of its button.
pub fn segmented(
    key: &str,
    options: Vec<El>,
    chosen: impl Fn() -> usize + 'static,
    choose: impl Fn(usize) + 'static,
) -> El {
    fn erased(
        key: &str,
        options: Vec<El>,
        chosen: Rc<dyn Fn() -> usize>,
        choose: Rc<dyn Fn(usize)>,
    ) -> El {
        let group = el("div.segmented").role("group").label(key);
        for (index, option) in options.into_iter().enumerate() {
            let (chosen, choose) = (Rc::clone(&chosen), Rc::clone(&choose));
            let button = el("button").child(option).on_click(move || choose(index));
            group.push(button.bind_state("aria-pressed", move || chosen() == index));
        }
        group
    }
    erased(key, options, Rc::new(chosen), Rc::new(choose))
}

/// A line with a setting's values. The text of each is at `key.value`.
pub fn choice(setting: Setting, key: &str, values: &'static [&'static str]) -> El {
    let name = |value| el("span").t(&[key, ".", value].concat());
    let chosen = move || {
        values
            .iter()
            .position(|value| *value == setting.get())
            .unwrap_or(0)
    };
    let options = values.iter().copied().map(name).collect();
    let buttons = segmented(key, options, chosen, move |index| {
        setting.set(values[index])
    });
    el("div.row.choice").child(el("span").t(key)).child(buttons)
}

/// A field under its label.
pub fn field(key: &str, input: El) -> El {
    el("label.field")
        .child(el("span").text(&t!(key)))
        .child(input)
}

/// The text of an `input` or a `textarea`.
pub fn value_of(input: &El) -> String {
    input.unchecked_ref::<HtmlInputElement>().value()
}

pub fn set_value(input: &El, value: &str) {
    input.unchecked_ref::<HtmlInputElement>().set_value(value);
}
