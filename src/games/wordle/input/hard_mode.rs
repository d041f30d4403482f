//! Until the first guess a game follows the setting. After it, hard mode can only be left.

use leptos::prelude::*;
use midend::Phase;
use wordle::{Move, Refusal, Wordle};

use crate::{
    frame::ActiveGame,
    games::wordle::{board::reason, settings::HARD},
    platform::{scope::watch, text::t},
    ui::{SettingSwitch, SwitchRow, messages::toast, sheet},
};

pub fn is_hard(game: ActiveGame<Wordle>) -> bool {
    game.with(|session| session.game().is_hard()) == Some(true)
}

pub fn follow_setting(game: ActiveGame<Wordle>) {
    watch(move || {
        let (wanted, is_ready) = (HARD.get(), game.phase() == Phase::Ready);
        untrack(|| is_ready && is_hard(game) != wanted && game.play(Move::Hard(wanted)));
    });
}

#[component]
pub fn HardModeSetting() -> impl IntoView {
    view! { <SettingSwitch label=t!(wordle.hard.setting) setting=HARD /> }
}

#[component]
pub fn HardModeSwitch(game: ActiveGame<Wordle>) -> impl IntoView {
    let toggle = move |_| match game.phase() {
        Phase::Loading | Phase::Ready => HARD.toggle(),
        _ if !is_hard(game) => toast(reason(Refusal::HardTooLate)),
        _ => sheet::confirm(
            t!(wordle.hard.leave.title),
            t!(wordle.hard.leave.text),
            t!(wordle.hard.leave.yes),
            move || _ = game.play(Move::Hard(false)),
        ),
    };
    view! {
        <Show when=move || !game.phase().is_over()>
            <SwitchRow label=t!(wordle.hard) is_on=move || is_hard(game) on_click=toggle />
        </Show>
    }
}
