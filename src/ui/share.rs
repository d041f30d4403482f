//! Sharing text: by the share sheet, else the clipboard, else as text to select.

use leptos::{html::Textarea, prelude::*};

use super::{messages::toast, screen::in_screen, sheet};
use crate::platform::{
    scope::spawn,
    sharing::{self, Sent},
    text::t,
};

pub fn share(text: String) {
    send(text, true);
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
