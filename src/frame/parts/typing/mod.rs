//! The screen on which a puzzle from elsewhere is written down, or confirmed beside its picture.

mod checking;
mod draft;

use leptos::{html, prelude::*};
use serde::{Deserialize, Serialize};

pub use checking::{Checker, Start, Verdict, deal};
pub use draft::{Draft, Typed, bring, link_slot};

use super::{Shortcuts, keep_focus_on_board};
use crate::{
    frame::Manifest,
    platform::{pictures, text::t},
    ui::{Button, Icon, Kind, TopBar, focus::focus_board, grid::Spot},
};

/// The grid of a picture, made square and upright.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Original {
    pub side: u32,
    /// Red, green, blue and alpha for each pixel, in reading order.
    pub rgba: Vec<u8>,
}

/// Its children are the game's own controls.
#[component]
pub fn TypingFrame<T: Typed>(
    draft: Draft<T>,
    checker: Checker,
    manifest: &'static Manifest,
    title: String,
    #[prop(into)] subtitle: Signal<String>,
    #[prop(into)] board: ViewFn,
    /// What stands between Undo and Play.
    #[prop(into, optional)]
    tool: ViewFn,
    shortcuts: String,
    children: Children,
) -> impl IntoView {
    let title = match draft.original.read_untracked().is_some() {
        true => t!(typing.confirm),
        false => title,
    };
    let verdict = Memo::new(move |_| checker.verdict.get());
    let can_skip = move || {
        verdict
            .read()
            .as_ref()
            .is_some_and(|it| it.hard_part.is_some())
    };
    view! {
        <style>{include_str!("style.css")}</style>
        <main
            class=["game typing accented ", manifest.id].concat()
            style:--light=manifest.accent.light
            style:--dark=manifest.accent.dark
            data-status="ready"
            on:mousedown=keep_focus_on_board
        >
            <TopBar title subtitle=view! { <p class="muted">{subtitle}</p> }.into_any() />
            <div class="meters">
                {move || draft.original.get().map(|original| view! { <OriginalView original draft /> }.into_any())}
                <div>
                    <p role="status" class:error=move || verdict.read().as_ref().is_some_and(|it| it.is_error)>
                        {move || verdict.get().map(|it| it.text)}
                    </p>
                    <NextUnsure unsure=draft.unsure cursor=draft.cursor />
                    <Show when=can_skip>
                        <Button label=t!(typing.hard_part) on_click=move |_| checker.play(Start::HardPart) />
                    </Show>
                </div>
            </div>
            <div class="stage">{board.run()}</div>
            <div class="dock">
                {children()}
                <div class="tools">
                    <Button kind=Kind::Tool icon=Icon::TRASH label=t!(typing.clear) on_click=move |_| draft.replace(T::default()) />
                    <Button
                        kind=Kind::Tool
                        icon=Icon::UNDO
                        label=t!(typing.undo)
                        attr:aria-disabled=move || (!draft.can_undo()).then_some("true")
                        on_click=move |_| draft.undo()
                    />
                    {tool.run()}
                    <Button kind=Kind::Primary icon=Icon::PLAY label=t!(import.play) on_click=move |_| checker.play(Start::AsItStands) />
                </div>
                <Shortcuts text=shortcuts />
            </div>
        </main>
    }
}

/// The picture, with a ring where the cursor is.
#[component]
fn OriginalView<T: Typed>(original: Original, draft: Draft<T>) -> impl IntoView {
    let canvas = NodeRef::<html::Canvas>::new();
    canvas.on_load(move |canvas| pictures::paint(&canvas, original.side, &original.rgba));
    view! {
        <div
            class="original"
            role="img"
            aria-label=t!(typing.original)
            style:--side=move || draft.typed.read().side().to_string()
            style:--row=move || draft.cursor.get().row.to_string()
            style:--column=move || draft.cursor.get().column.to_string()
        >
            <canvas node_ref=canvas></canvas>
        </div>
    }
}

/// Leads the cursor round the doubtful cells.
#[component]
fn NextUnsure(unsure: RwSignal<Vec<Spot>>, cursor: RwSignal<Spot>) -> impl IntoView {
    let go_on = move |_| {
        let (unsure, from) = (unsure.get(), cursor.get());
        let later = (unsure.iter()).find(|it| (it.row, it.column) > (from.row, from.column));
        // Focusing a cell puts the cursor on it, so this comes before the step.
        focus_board();
        cursor.set(*later.or(unsure.first()).unwrap_or(&from));
    };
    view! {
        <Show when=move || !unsure.read().is_empty()>
            <button type="button" class="pill unsure" on:click=go_on>
                {move || t!(typing.unsure, count = unsure.read().len())}
            </button>
        </Show>
    }
}
