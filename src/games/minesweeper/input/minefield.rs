//! The board and its controls, which work on any game: the player's own, or a lesson's.

use leptos::{html, prelude::*};

use super::{LiveBoard, keyboard, pointer};
use crate::{
    games::minesweeper::board::{self, BoardState, Minimap, Point, speech},
    platform::{global::set_if_changed, text::t},
    ui::{Button, Icon, IconView, Kind, Segmented},
};

/// A canvas, and over it the one cell that a screen reader sees.
#[component]
pub fn Minefield(live: LiveBoard) -> impl IntoView {
    let (board, lens) = (live.board, live.board.view.lens);
    let (element, canvas) = (NodeRef::<html::Div>::new(), NodeRef::<html::Canvas>::new());
    // The cursor shows only to a player who is using the keys.
    let (input, is_holding) = (RwSignal::new(None), RwSignal::new(false));
    keyboard::listen(live, move || set_if_changed(input, Some("keys")));
    element.on_load(move |element| {
        pointer::listen_to(live, element.clone().into(), is_holding);
        board::follow_screen(board.view, element.into());
    });
    canvas.on_load(move |canvas| board::keep_painted(board, canvas, live.game.pointed.into()));
    let sides = move || board.view.bearing.get().sides();
    view! {
        <div
            node_ref=element
            class="minefield"
            data-board
            data-input=move || input.get()
            role="grid"
            aria-label=move || t!(minesweeper.board, rows = sides().y, columns = sides().x)
            aria-colcount=move || sides().x
            aria-rowcount=move || sides().y
            aria-busy=move || live.is_laying().then_some("true")
            style:--density=move || ((lens.get().density * 100_000.0) as i32).to_string()
            style:--pitch=move || lens.get().pitch.to_string()
            style:--width=move || lens.get().view.x.to_string()
            style:--height=move || lens.get().view.y.to_string()
            on:pointerdown=move |_| set_if_changed(input, Some("pointer"))
        >
            <canvas node_ref=canvas aria-hidden="true"></canvas>
            <Cursor board is_holding />
        </div>
    }
}

#[component]
fn Cursor(board: BoardState, is_holding: RwSignal<bool>) -> impl IntoView {
    let view = board.view;
    let spot = move || view.bearing.get().spot(view.cursor.get());
    let offset = move || {
        let Point { x, y } = view.camera.get().corner(view.cursor.get());
        format!("calc({x}*var(--px)) calc({y}*var(--px))")
    };
    view! {
        <div role="row" aria-rowindex=move || spot().y + 1>
            <div
                class="cursor"
                role="gridcell"
                tabindex="0"
                aria-colindex=move || spot().x + 1
                aria-label=move || speech::describe(board, view.cursor.get())
                style:translate=offset
            >
                // A long press shows a ring, wider than the finger that hides the cell.
                <i hidden=move || !is_holding.get()></i>
            </div>
        </div>
    }
}

/// Whether a tap digs or flags.
#[component]
pub fn TapSwitch(live: LiveBoard) -> impl IntoView {
    let option = |icon, label| (view! { <IconView icon /> }, label).into_any();
    view! {
        <Segmented
            label=t!(minesweeper.tap)
            options=vec![option(Icon::DIG, t!(minesweeper.dig)), option(Icon::FLAG, t!(minesweeper.flag))]
            chosen=move || usize::from(live.is_flagging())
            on_choose=move |index: usize| live.set_flagging(index == 1)
        />
    }
}

#[component]
pub fn ZoomControls(board: BoardState) -> impl IntoView {
    let (view, kind) = (board.view, Kind::Round);
    view! {
        <div class="zoom">
            <Minimap board />
            <Button kind icon=Icon::MINUS label=t!(minesweeper.zoom_out) on_click=move |_| view.zoom_out() />
            <Button kind icon=Icon::PLUS label=t!(minesweeper.zoom_in) on_click=move |_| view.zoom_in() />
            <Button kind icon=Icon::FIT label=t!(minesweeper.fit) on_click=move |_| view.fit() />
        </div>
    }
}
