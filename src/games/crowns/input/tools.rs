use crowns::{Crowns, Move};
use leptos::prelude::*;
use midend::Command;

use super::Controls;
use crate::{
    frame::HintButton,
    games::crowns::settings::AUTOMATIC_CROSSES,
    platform::text::t,
    ui::{Button, Icon, Kind},
};

/// The row of tools.
#[component]
pub fn Tools(controls: Controls) -> impl IntoView {
    // Unlike `disabled`, `aria-disabled` lets a button keep the focus as the last move is undone.
    let tool = move |icon, label, action, can: fn(&Crowns) -> bool| {
        view! {
            <Button
                kind=Kind::Tool
                icon
                label
                attr:aria-disabled=move || (controls.read(can) != Some(true)).then_some("true")
                on_click=move |_| controls.play(action)
            />
        }
    };
    // A hint keeps the crosses that it rests on, so the switch would seem to do nothing.
    let toggle_crosses = move |_| {
        controls.game.send(Command::CloseHint);
        AUTOMATIC_CROSSES.toggle();
    };
    let has_marks = |game: &Crowns| !(game.crowns() | game.crosses()).is_empty();
    view! {
        <div class="tools">
            {tool(Icon::UNDO, t!(crowns.tool.undo), Move::Undo, Crowns::can_undo)}
            {tool(Icon::REDO, t!(crowns.tool.redo), Move::Redo, Crowns::can_redo)}
            {tool(Icon::ERASE, t!(crowns.tool.clear), Move::Restart, has_marks)}
            <Button
                kind=Kind::Tool
                icon=Icon::WAND
                label=t!(crowns.tool.automatic)
                pressed=move || AUTOMATIC_CROSSES.get()
                on_click=toggle_crosses
            />
            <HintButton game=controls.game on_click=move |_| controls.hint() />
        </div>
    }
}
