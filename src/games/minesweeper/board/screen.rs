//! Follows the board's size, the pixel density, the theme and the arrival of the typeface.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, MutationObserver, MutationObserverInit, ResizeObserver};

use super::{camera::point, viewport::Viewport};
use crate::platform::scope::{listen, on_leave, spawn};

#[wasm_bindgen]
extern "C" {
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

/// The cards that come and go during play. A lesson's board, or a lost one, makes room for them instead.
const CARDS: &str =
    "main:not(.classroom, [data-status=lost]) > .dock > :is(.hint, .legend, .waiting-card)";

pub fn follow_screen(view: Viewport, board: Element) {
    let board = StoredValue::new_local(board);
    let measure = move || board.with_value(|board| measure(view, board));
    let restyle = move || {
        view.restyled.update(|count| *count += 1);
        measure();
    };
    for media in MEDIA
        .into_iter()
        .filter_map(|query| window().match_media(query).ok()?)
    {
        listen(&media, "change", move |_: &Event| restyle());
    }
    spawn(async move {
        let _ = JsFuture::from(load_font("600 1em Outfit")).await;
        restyle();
    });
    let on_resize = Closure::<dyn Fn()>::new(measure);
    if let Ok(sizes) = ResizeObserver::new(on_resize.as_ref().unchecked_ref()) {
        board.with_value(|board| sizes.observe(board));
        on_leave(move || {
            sizes.disconnect();
            drop(on_resize);
        });
    }
    let on_theme = Closure::<dyn Fn()>::new(restyle);
    let themes = MutationObserver::new(on_theme.as_ref().unchecked_ref());
    if let (Ok(themes), Some(root)) = (themes, document().document_element()) {
        let options = MutationObserverInit::new();
        options.set_attribute_filter(&js_sys::Array::of1(&"data-theme".into()));
        let _ = themes.observe_with_options(&root, &options);
        on_leave(move || {
            themes.disconnect();
            drop(on_theme);
        });
    }
}

fn measure(view: Viewport, board: &Element) {
    let (area, density) = (
        board.get_bounding_client_rect(),
        window().device_pixel_ratio(),
    );
    let pixels = point(
        (area.width() * density) as i32,
        (area.height() * density) as i32,
    );
    let Ok(Some(page)) = board.closest("main") else {
        return;
    };
    let has_card = matches!(page.query_selector(CARDS), Ok(Some(_)));
    view.resize(
        pixels,
        density,
        page.client_height() > page.client_width(),
        has_card,
    );
}
