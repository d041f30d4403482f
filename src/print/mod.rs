//! A pack of puzzles to print.
//!
//! Imports point down: `form`, `pages` → `layout`, `puzzle`, `dealing` → `drawing` → `contents`.

mod contents;
mod dealing;
mod drawing;
mod form;
mod layout;
mod pages;
mod puzzle;

use leptos::prelude::*;

use crate::{
    platform::{address::Address, text::t},
    ui::{Button, Icon, Kind, Page},
};
use contents::Contents;
use dealing::{Dealer, Progress};
use form::{ContentsCard, LayoutCard};
use pages::Pages;

pub fn screen(_: &Address) -> Result<AnyView, String> {
    let contents = RwSignal::new(Contents::default());
    let dealer = Dealer::new(Memo::new(move |_| contents.read().kinds_in_order()));
    let pages = move || dealer.pack().map(|puzzles| view! { <Pages puzzles /> });
    let screen = view! {
        <style>{include_str!("style.css")}</style>
        <Page title=t!(print.title)>
            <div class="printing">
                <div class="choices">
                    <ContentsCard contents />
                    <LayoutCard />
                    <Actions dealer />
                </div>
                {pages}
            </div>
        </Page>
    };
    Ok(screen.into_any())
}

#[component]
fn Actions(dealer: Dealer) -> impl IntoView {
    let progress = Memo::new(move |_| dealer.progress());
    let status = move || match progress.get() {
        Progress::Dealing { done, of } => t!(print.dealing, number = done + 1, count = of),
        Progress::Ready(count) => t!(
            print.ready,
            count = count,
            pages = layout::page_count(count)
        ),
        Progress::Failed => t!(print.failed),
    };
    let bar = move || match progress.get() {
        Progress::Dealing { done, of } => {
            Some(view! { <progress aria-label=t!(print.progress) value=done max=of></progress> })
        }
        Progress::Ready(_) | Progress::Failed => None,
    };
    let is_dealing = move || matches!(progress.get(), Progress::Dealing { .. });
    view! {
        <section class="card">
            <p role="status" aria-busy=move || is_dealing().to_string()>{status}</p>
            {bar}
            <div class="actions">
                <Button icon=Icon::SHUFFLE label=t!(print.again) on_click=move |_| dealer.deal_afresh() />
                <Button
                    kind=Kind::Primary
                    icon=Icon::PRINTER
                    label=t!(print.print)
                    disabled=Signal::derive(move || !matches!(progress.get(), Progress::Ready(_)))
                    on_click=|_| _ = window().print()
                />
            </div>
        </section>
    }
}
