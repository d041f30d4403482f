//! The one dialog: a sheet from the bottom on a phone, a panel in the middle on a large screen.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::{Owner, untrack};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::{
    buttons::{button, icon_button},
    dom::{El, el, find},
};
use crate::platform::{history, scope::on_leave, text::t};

thread_local! {
    /// The scope of the page on screen, which sheets belong to.
    static PAGE: RefCell<Option<Owner>> = const { RefCell::new(None) };
    /// The last sheet, and its scope. That outlives the sheet's closing, so that what a button
    /// starts as it closes the sheet can still finish.
    static LAST: RefCell<Option<(El, Owner)>> = const { RefCell::new(None) };
}

/// Makes the present scope the page that sheets belong to, and close with.
pub fn attach_to_page() {
    PAGE.set(Owner::current());
    on_leave(|| {
        close();
        LAST.take();
    });
}

/// Runs `action` in the page's scope, so that what it starts outlives a sheet or a rebuilt button.
pub fn in_page(action: &dyn Fn()) {
    if let Some(page) = PAGE.with_borrow(Option::clone) {
        page.with(|| untrack(action));
    }
}

/// Opens a sheet in place of any other. `fill` adds its content to the element that it is given.
pub fn open(title: &str, fill: impl Fn(&El)) {
    fn erased(title: &str, fill: &dyn Fn(&El)) {
        close();
        in_page(&|| {
            let scope = Owner::new();
            let dialog = scope.with(|| build(title, fill));
            if let Some(host) = find("main") {
                host.push(dialog.clone());
            }
            let _ = dialog.unchecked_ref::<HtmlDialogElement>().show_modal();
            if let Some(first) = find("dialog [autofocus]").or_else(|| find("dialog h2")) {
                first.take_focus();
            }
            if let Some((_, old)) = LAST.replace(Some((dialog, scope))) {
                old.cleanup();
            }
            history::add_sheet_entry();
        });
    }
    erased(title, &fill);
}

fn build(title: &str, fill: &dyn Fn(&El)) -> El {
    let shut = || {
        close();
    };
    let head = el("header")
        .child(el("h2").attr("tabindex", "-1").text(title))
        .child(icon_button("close", "close", shut));
    let body = el("div.sheet-body")
        .attr("tabindex", "0")
        .role("group")
        .attr("aria-label", title);
    fill(&body);
    let dialog = el("dialog.sheet")
        .attr("aria-label", title)
        .child(head)
        .child(body)
        .child(super::messages::regions());
    let dismiss = move |event: web_sys::Event| {
        // A press on the dialog itself, not on its content, is a press on the backdrop.
        if event.target() == event.current_target() {
            event.prevent_default();
            shut();
        }
    };
    dialog.on("mousedown cancel", dismiss)
}

/// Closes the sheet, and says whether one was open.
pub fn close() -> bool {
    let open = LAST.with_borrow(|last| last.as_ref().map(|(dialog, _)| dialog.clone()));
    let Some(dialog) = open.filter(|dialog| dialog.has_attribute("open")) else {
        return false;
    };
    dialog.unchecked_ref::<HtmlDialogElement>().close();
    dialog.remove();
    true
}

pub fn is_open() -> bool {
    find("dialog[open]").is_some()
}

/// Asks before doing something that cannot be undone. The texts are at `key.title`, `key.text` and
/// `key.yes`.
pub fn confirm(key: &str, action: impl Fn() + 'static) {
    fn erased(key: &str, action: &Rc<dyn Fn()>) {
        open(&t!([key, ".title"].concat()), |body| {
            let action = Rc::clone(action);
            body.push(el("p").t(&[key, ".text"].concat()));
            body.push(answers("pill.accent", &[key, ".yes"].concat(), move || {
                action()
            }));
        });
    }
    erased(key, &(Rc::new(action) as _));
}

/// Cancel, and a button that closes the sheet and acts in the page's scope.
pub fn answers(classes: &str, key: &str, action: impl Fn() + 'static) -> El {
    let cancel = button("pill", "", "cancel", || {
        close();
    });
    el("div.actions")
        .child(cancel)
        .child(button(classes, "", key, move || {
            close();
            in_page(&action);
        }))
}
