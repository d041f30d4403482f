//! The screen on which a puzzle from elsewhere is typed in, or confirmed.

mod checking;
mod controls;

use leptos::prelude::*;
use sudoku::formats::Reading;

pub use checking::look;
use controls::{DraftBoard, DraftPad, Pen, take_key};

use super::{explain, manifest::MANIFEST};
use crate::{
    frame::typing::{Checker, Draft, Start, TypingFrame},
    platform::text::t,
    ui::{Button, Icon, Kind, keys::on_keys},
};

pub const ADDRESS: &str = "#/sudoku/type";

#[component]
pub fn TypingPage() -> impl IntoView {
    let draft = Draft::<Reading>::open();
    let (checker, writes_own) = (Checker::of(draft), RwSignal::new(false));
    let pen = Pen { draft, writes_own };
    on_keys(move |event| {
        let plays = event.key() == "Enter";
        if plays {
            checker.play(Start::AsItStands);
        }
        plays || take_key(pen, event)
    });
    draft.take_pastes(explain::unreadable, Some);
    view! {
        <TypingFrame
            draft
            checker
            manifest=&MANIFEST
            title=t!(sudoku.typing.title)
            subtitle=move || t!(sudoku.typing.clues, count = draft.typed.read().clues.filled().len())
            board=move || view! { <DraftBoard draft checker /> }
            tool=move || view! { <Button kind=Kind::Tool icon=Icon::NEXT label=t!(sudoku.typing.skip) on_click=move |_| draft.advance(1) /> }
            shortcuts=t!(sudoku.typing.keys)
        >
            <DraftPad pen />
        </TypingFrame>
    }
}
