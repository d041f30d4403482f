use wasm_bindgen::JsCast;
use web_sys::MouseEvent;

use super::{
    dom::{El, el, icon},
    sheet,
};
use crate::platform::{history, text::t};

/// A button with text, after an icon unless its name is empty. The usual `classes` are `pill`,
/// `pill.accent`, `pill.danger`, `tool` (the icon above the text) and `row` (a line of a list).
pub fn button(classes: &str, icon_name: &str, key: &str, action: impl Fn() + 'static) -> El {
    labelled(&["button.", classes].concat(), icon_name, key).on_click(action)
}

/// A button with only an icon, and a name for screen readers and tooltips.
pub fn icon_button(icon_name: &str, key: &str, action: impl Fn() + 'static) -> El {
    icon_only("button.round", icon_name, key).on_click(action)
}

/// A line of a menu, which closes its sheet and acts in the page's scope.
pub fn menu_item(icon_name: &str, key: &str, action: impl Fn() + 'static) -> El {
    button("row", icon_name, key, move || {
        sheet::close();
        sheet::in_page(&action);
    })
}

pub fn link(classes: &str, icon_name: &str, key: &str, address: &str) -> El {
    leading_to(labelled(&["a.", classes].concat(), icon_name, key), address)
}

pub fn icon_link(icon_name: &str, key: &str, address: &str) -> El {
    leading_to(icon_only("a.round", icon_name, key), address)
}

/// Makes an `a` element a link to an address of the app's.
pub fn leading_to(anchor: El, address: &str) -> El {
    let address = address.to_owned();
    anchor.attr("href", &address).on("click", move |event| {
        let click: &MouseEvent = event.unchecked_ref();
        if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
            event.prevent_default();
            sheet::close();
            history::visit(&address);
        }
    })
}

fn labelled(selector: &str, icon_name: &str, key: &str) -> El {
    let element = el(selector);
    if !icon_name.is_empty() {
        element.push(icon(icon_name));
    }
    element.child(el("span").t(key))
}

fn icon_only(selector: &str, icon_name: &str, key: &str) -> El {
    el(selector)
        .label(key)
        .attr("title", &t!(key))
        .child(icon(icon_name))
}
