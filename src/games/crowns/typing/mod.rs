//! The screen on which a board from elsewhere is painted, or confirmed.

mod brush;
mod painting;

use leptos::prelude::*;

use brush::{Brush, DraftBoard, Paint, Palette};
use painting::SIZES;
pub use painting::{Painting, look};

use super::{explain, manifest::MANIFEST};
use crate::{
    frame::typing::{Checker, Draft, Typed, TypingFrame},
    platform::text::t,
    ui::{Button, Icon, Kind, keys::on_keys},
};

pub const ADDRESS: &str = "#/crowns/type";

#[component]
pub fn TypingPage() -> impl IntoView {
    let draft = Draft::<Painting>::open();
    let (checker, paint) = (Checker::of(draft), RwSignal::new(Paint::Region(0)));
    let brush = Brush { draft, paint };
    on_keys(move |event| brush.take_key(event));
    draft.take_pastes(explain::unreadable, Painting::of);
    let resizer = move |icon, label, by: i8| {
        let size = move || {
            Some(draft.typed.read().side().saturating_add_signed(by))
                .filter(|it| SIZES.contains(it))
        };
        let resize = move |_| {
            let Some(size) = size() else { return };
            draft.write(&draft.unsure.get(), false, |painting| painting.resize(size));
            draft.cursor.set(Default::default());
            paint.set(Paint::Region(0));
        };
        view! { <Button kind=Kind::Tool icon label attr:aria-disabled=move || size().is_none().then_some("true") on_click=resize /> }
    };
    view! {
        <style>{include_str!("style.css")}</style>
        <TypingFrame
            draft
            checker
            manifest=&MANIFEST
            title=t!(crowns.typing.title)
            subtitle=move || t!(crowns.size_chosen, size = draft.typed.read().side())
            board=move || view! { <DraftBoard brush checker /> }
            tool=move || (resizer(Icon::MINUS, t!(crowns.typing.smaller), -1), resizer(Icon::PLUS, t!(crowns.typing.larger), 1))
            shortcuts=t!(crowns.typing.keys)
        >
            <Palette brush />
        </TypingFrame>
    }
}
