//! The one dialog: a sheet from the bottom on a phone, a panel in the middle on a large screen.
//!
//! A sheet belongs to the screen, sees its context and closes with it. To keep what the player has
//! typed in one, hold it in a [`crate::platform::tab::remember`]ed signal.

use std::cell::RefCell;

use leptos::{ev, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::HtmlDialogElement;

use super::{
    Button, Icon, Kind,
    focus::{find, focus},
    messages::{IS_SHEET_OPEN, Messages},
    screen::{Mounted, in_screen},
};
use crate::platform::{history, text::t};

#[wasm_bindgen(js_namespace = deduce)]
extern "C" {
    #[wasm_bindgen(js_name = isEcho)]
    fn is_echo_of_a_tap(x: i32, y: i32) -> bool;
}

thread_local! {
    static OPEN: RefCell<Option<Mounted>> = const { RefCell::new(None) };
}

/// Opens a sheet in place of any other.
pub fn open<V: IntoView + 'static>(title: String, body: impl FnOnce() -> V + 'static) {
    open_boxed(title, Box::new(move || body().into_any()));
}

fn open_boxed(title: String, body: Box<dyn FnOnce() -> AnyView>) {
    close();
    // The last sheet must give up its place in the history first.
    queue_microtask(move || {
        in_screen(|| {
            let Some(main) = find("main") else { return };
            close();
            let sheet = move || view! { <Sheet title body /> }.into_any();
            OPEN.set(Some(Mounted::new(&main, Box::new(sheet))));
            IS_SHEET_OPEN.set(true);
            let _ = dialog().map(|dialog| dialog.show_modal());
            let _ = focus("dialog [autofocus]") || focus("dialog h2");
        });
    });
}

fn dialog() -> Option<HtmlDialogElement> {
    Some(find("dialog.sheet")?.unchecked_into())
}

/// Closes the sheet, if one is open.
pub fn close() {
    let Some(sheet) = OPEN.take() else { return };
    IS_SHEET_OPEN.set(false);
    if let Some(dialog) = dialog() {
        dialog.close();
        dialog.remove();
    }
    // The handler that is closing it may still read its signals.
    queue_microtask(move || drop(sheet));
}

/// Closes the sheet at once, because its screen is going.
pub fn close_with_screen() {
    IS_SHEET_OPEN.set(false);
    OPEN.take();
}

pub fn is_open() -> bool {
    IS_SHEET_OPEN.get_untracked()
}

#[component]
fn Sheet(title: String, body: Box<dyn FnOnce() -> AnyView>) -> impl IntoView {
    history::add_layer(close);
    // A press on the dialog itself, not on its content, is a press on the backdrop.
    let press = |event: ev::MouseEvent| {
        if event.target() == event.current_target() {
            event.prevent_default();
            if !is_echo_of_a_tap(event.client_x(), event.client_y()) {
                close();
            }
        }
    };
    let escape = |event: ev::Event| {
        if event.target() == event.current_target() {
            event.prevent_default();
            close();
        }
    };
    view! {
        <dialog class="sheet" aria-label=title.clone() on:mousedown=press on:cancel=escape>
            <header>
                <h2 tabindex="-1">{title.clone()}</h2>
                <Button kind=Kind::Round icon=Icon::CLOSE label=t!(close) on_click=|_| close() />
            </header>
            <div class="sheet-body" tabindex="0" role="group" aria-label=title.clone()>
                {body()}
            </div>
            <Messages in_sheet=true />
        </dialog>
    }
}

/// A button that closes its sheet, and then acts in the screen's scope. It is a line of a menu
/// unless it is given another kind.
#[component]
pub fn SheetAction(
    label: String,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(default = Kind::Row)] kind: Kind,
    #[prop(into)] action: UnsyncCallback<()>,
) -> impl IntoView {
    let act = move |_| {
        close();
        in_screen(|| action.run(()));
    };
    match icon {
        Some(icon) => view! { <Button kind icon label on_click=act /> }.into_any(),
        None => view! { <Button kind label on_click=act /> }.into_any(),
    }
}

/// Cancel, and the button that a sheet asks about.
#[component]
pub fn Answers(
    label: String,
    #[prop(default = Kind::Primary)] kind: Kind,
    #[prop(into)] action: UnsyncCallback<()>,
) -> impl IntoView {
    view! {
        <div class="actions">
            <Button label=t!(cancel) on_click=|_| close() />
            <SheetAction kind label action />
        </div>
    }
}

/// Asks before doing something that cannot be undone.
pub fn confirm(title: String, text: String, yes: String, action: impl Fn() + 'static) {
    confirm_boxed(title, text, yes, Box::new(action));
}

fn confirm_boxed(title: String, text: String, yes: String, action: Box<dyn Fn()>) {
    open(title, move || {
        view! {
            <p>{text}</p>
            <Answers label=yes action=action />
        }
    });
}
