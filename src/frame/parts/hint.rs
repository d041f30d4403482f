use leptos::prelude::*;
use midend::{Command, Phase, Visibility};

use crate::{
    frame::{GameHandle, active::HintState},
    platform::text::t,
    ui::{Icon, IconView, OnClick, keys::on_keys},
};

/// The Hint button, which tells a screen reader what its next press does. Its `on_click` should call
/// [`crate::frame::ActiveGame::hint`]. Escape closes the hint.
#[component]
pub fn HintButton(
    #[prop(into)] game: GameHandle,
    /// `tool` in a row of tools, or `pill`.
    #[prop(default = "tool")]
    class: &'static str,
    #[prop(optional, into)] on_click: OnClick,
) -> impl IntoView {
    on_keys(move |key| {
        let closes = key.key() == "Escape" && game.hint_state().is_some();
        let closes = closes && game.phase().takes_moves();
        if closes {
            game.send(Command::CloseHint);
        }
        closes
    });
    let next = move || game.hint_state().and_then(next_press);
    view! {
        <button
            type="button"
            class=[class, " hint-button"].concat()
            aria-label=t!(hint)
            aria-description=next
            disabled=move || !game.phase().takes_moves() && game.phase() != Phase::Loading
            on:click=on_click.handler()
        >
            <IconView icon=Icon::HINT />
            <span>{t!(hint)}</span>
        </button>
    }
}

fn next_press(hint: HintState) -> Option<String> {
    match hint {
        _ if hint.visibility == Visibility::Tucked => Some(t!(hint.press.show)),
        _ if hint.frame + 1 < hint.frames => Some(t!(hint.press.more)),
        _ => (hint.offers == 1).then(|| t!(hint.press.play)),
    }
}
