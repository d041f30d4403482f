//! Sharing text: by the share sheet, else the clipboard, else as text to select.

use leptos::{html::Textarea, prelude::*};

use super::{
    Icon,
    messages::toast,
    screen::in_screen,
    sheet::{self, SheetAction},
};
use crate::platform::{
    history,
    scope::spawn,
    sharing::{self, Sent},
    text::t,
};

/// The one form in which a game, a Rush and a day are shared.
///
/// ```text
/// Deduce · Sudoku · Hard · 30 Mar 2026
/// Solved in 4:07
/// 🟩🟩🟨🟥🟩🟩🟩🟩
/// https://…
/// ```
///
/// The `strip` is emoji that give nothing away, and the `address` is one of the app's.
pub fn message(puzzle: &str, result: &str, strip: &str, address: &str) -> String {
    let (title, link) = (["Deduce · ", puzzle].concat(), history::link_to(address));
    let lines = [&title, result, strip, &link].into_iter();
    Vec::from_iter(lines.filter(|line| !line.is_empty())).join("\n")
}

pub fn share(text: String) {
    match sharing::sheet_may_lack_copy() {
        true => sheet::open(t!(share.how), || view! { <CopyOrSend text /> }),
        false => send(text, true),
    }
}

#[component]
fn CopyOrSend(text: String) -> impl IntoView {
    let [to_copy, to_send] = [text.clone(), text];
    view! {
        <div class="rows">
            <SheetAction icon=Icon::COPY label=t!(share.copy) action=move || copy(to_copy.clone()) />
            <SheetAction
                icon=Icon::SHARE
                label=t!(share.send)
                action=move || send(to_send.clone(), true)
            />
        </div>
    }
}

/// The same, without the share sheet.
pub fn copy(text: String) {
    send(text, false);
}

fn send(text: String, use_sheet: bool) {
    let sent = sharing::send(&text, use_sheet);
    in_screen(|| {
        spawn(async move {
            match sent.await {
                Sent::Shared => {}
                Sent::Copied => toast(t!(share.copied)),
                Sent::Refused => sheet::open(t!(share.title), || view! { <TextToSelect text /> }),
            }
        });
    });
}

#[component]
fn TextToSelect(text: String) -> impl IntoView {
    let area = NodeRef::<Textarea>::new();
    Effect::new(move || area.get().iter().for_each(|area| area.select()));
    view! {
        <p>{t!(share.select)}</p>
        <textarea node_ref=area readonly autofocus rows="9" aria-label=t!(share.title)>
            {text}
        </textarea>
    }
}
