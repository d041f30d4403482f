//! Sharing text: by the share sheet, else the clipboard, else as text to select.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::{dom::el, messages::toast, sheet};
use crate::platform::{
    sharing::{self, Sent},
    text::t,
};

pub fn share(text: &str) {
    send(text, true);
}

/// The same, without the share sheet.
pub fn copy(text: &str) {
    send(text, false);
}

fn send(text: &str, use_sheet: bool) {
    sheet::in_page(&|| {
        let shown = text.to_owned();
        sharing::send(text, use_sheet, move |sent| match sent {
            Sent::Shared => {}
            Sent::Copied => toast(&t!("share.copied")),
            Sent::Refused => show_for_selecting(&shown),
        });
    });
}

fn show_for_selecting(text: &str) {
    let area = el("textarea")
        .attr("readonly", "")
        .attr("rows", "9")
        .attr("autofocus", "");
    let area = area.label("share.title").text(text);
    sheet::open(&t!("share.title"), |body| {
        body.push(el("p").t("share.select"));
        body.push(area.clone());
    });
    area.unchecked_ref::<HtmlInputElement>().select();
}
