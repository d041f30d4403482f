use leptos::prelude::document;

use super::{
    buttons::icon_link,
    dom::{El, el},
};

/// The way home and the page's title, with a `subtitle` under it. Add any buttons as children.
pub fn top_bar(title: &str, subtitle: Option<El>) -> El {
    document().set_title(&[title, " · Deduce"].concat());
    let titles = el("div.titles").child(el("h1").attr("tabindex", "-1").text(title));
    if let Some(subtitle) = subtitle {
        titles.push(subtitle);
    }
    el("header.top-bar")
        .child(icon_link("back", "home", "#/"))
        .child(titles)
}
