//! The board's element: a canvas, and over it the one cell that a screen reader sees.

use leptos::prelude::{document, untrack, window};
use minesweeper::{Cell, Minesweeper, Tile};
use wasm_bindgen::prelude::*;

use super::{
    camera::{Camera, Point},
    canvas::Canvas,
    face::{Face, Mark},
    laying, pointer, review,
    round::Round,
    speech, view,
};
use crate::{
    platform::{
        scope::{function, listen, on_leave, watch, when},
        text::t,
    },
    ui::dom::{El, el},
};

#[wasm_bindgen]
extern "C" {
    type Observer;
    #[wasm_bindgen(method)]
    fn observe(this: &Observer, target: &JsValue, options: &JsValue);
    #[wasm_bindgen(method)]
    fn disconnect(this: &Observer);
    #[wasm_bindgen(extends = Observer)]
    type ResizeObserver;
    #[wasm_bindgen(constructor)]
    fn new(callback: &js_sys::Function) -> ResizeObserver;
    #[wasm_bindgen(extends = Observer)]
    type MutationObserver;
    #[wasm_bindgen(constructor)]
    fn new(callback: &js_sys::Function) -> MutationObserver;
    #[wasm_bindgen(js_namespace = ["document", "fonts"], js_name = load)]
    fn load_font(font: &str) -> js_sys::Promise;
}

/// What changes a canvas's colours or pixels without changing its size.
const MEDIA: [&str; 4] = [
    "(forced-colors:active)",
    "(prefers-color-scheme:dark)",
    "(min-resolution:1.1dppx)",
    "(min-resolution:1.9dppx)",
];

pub fn board(round: &Round) -> El {
    let canvas = el("canvas").hidden_from_readers();
    let cursor = el("div.cursor").role("gridcell").attr("tabindex", "0");
    let row = el("div").role("row").child(cursor.clone());
    let board = el("div.minefield")
        .attr("data-board", "")
        .role("grid")
        .child(canvas.clone())
        .child(row.clone());
    round.watch(view::follow_game);
    follow_screen(round, &board);
    pointer::listen_to(round, &board, &cursor);
    keep_painted(round, &canvas);
    let (round, panned) = (round.share(), round.share());
    let cursor = cursor.bind(move |cursor| {
        let Point { x, y } = panned.view.camera.get().corner(panned.view.cursor.get());
        let offset = format!("calc({x}*var(--px)) calc({y}*var(--px))");
        cursor.set_style("translate", &offset);
    });
    board.bind(move |board| {
        let (camera, cell) = (round.view.lens.get(), round.view.cursor.get());
        let (sides, spot) = (camera.sides(), camera.spot(cell));
        round.view.edition();
        round.turn();
        for (element, name, value) in [
            (board, "aria-colcount", sides.x),
            (board, "aria-rowcount", sides.y),
            (&cursor, "aria-colindex", spot.x + 1),
            (&row, "aria-rowindex", spot.y + 1),
        ] {
            element.set(name, Some(&value.to_string()));
        }
        for (element, name, value) in [
            (board, "--density", (camera.density * 100_000.0) as i32),
            (&canvas, "--width", camera.view.x),
            (&canvas, "--height", camera.view.y),
            (&cursor, "--pitch", camera.pitch),
        ] {
            element.set_style(name, &value.to_string());
        }
        board.set(
            "aria-label",
            Some(&t!("minesweeper.board", sides.y, sides.x)),
        );
        board.set("aria-busy", laying::is_busy(&round).then_some("true"));
        cursor.set("aria-label", Some(&speech::describe(&round, cell)));
    })
}

/// Follows the board's size, the pixel density, the theme and the arrival of the typeface.
fn follow_screen(round: &Round, board: &El) {
    let measure = {
        let (round, board) = (round.share(), board.clone());
        move || view::measure(&round, &board)
    };
    let restyle = {
        let (round, measure) = (round.share(), measure.clone());
        move || {
            round.view.restyled.set(round.view.restyled.get() + 1);
            measure();
        }
    };
    for query in MEDIA {
        if let Ok(Some(media)) = window().match_media(query) {
            let restyle = restyle.clone();
            listen(&media, "change", move |_| restyle());
        }
    }
    let on_load = restyle.clone();
    when(load_font("600 1em Outfit"), move |_| on_load());
    let sizes = ResizeObserver::new(&function(move |_| measure()));
    sizes.observe(board, &JsValue::UNDEFINED);
    let themes = MutationObserver::new(&function(move |_| restyle()));
    let options = js_sys::JSON::parse(r#"{"attributeFilter":["data-theme"]}"#);
    themes.observe(
        &document().document_element().into(),
        &options.unwrap_or_default(),
    );
    on_leave(move || {
        sizes.disconnect();
        themes.disconnect();
    });
}

fn keep_painted(round: &Round, canvas: &El) {
    let (round, mut canvas, mut style) = (round.share(), Canvas::new(canvas), 0);
    watch(move || {
        let view = &round.view;
        if std::mem::replace(&mut style, view.restyled.get()) != style {
            canvas.forget();
        }
        round.turn();
        view.edition();
        let first_dig = laying::is_busy(&round).then(|| (round.laying.start.get(), false));
        let (camera, pressed) = (view.camera.get(), view.pressed.get().or(first_dig));
        untrack(|| {
            review::with_shown(&round, &mut |game| {
                canvas.paint(&camera, None, &|cell| {
                    face(&round, game, &camera, pressed, cell)
                });
            });
        });
    });
}

fn face(
    round: &Round,
    game: &Minesweeper,
    camera: &Camera,
    pressed: Option<(Cell, bool)>,
    cell: Cell,
) -> Face {
    let (tile, index) = (game.tile(cell), camera.size.index(cell));
    let is_pressed = pressed.is_some_and(|(at, is_wide)| at.distance(cell) <= u8::from(is_wide));
    let mark = match tile {
        Tile::Covered | Tile::Question if is_pressed => Mark::Pressed,
        _ => round.view.mark(index),
    };
    let odds = match tile {
        Tile::Covered => round.overlay.percent(index),
        _ => None,
    };
    Face { tile, mark, odds }
}
