use leptos::prelude::*;

use super::{Icon, IconView};

/// A small grid of tiles, such as a skill's picture. Both texts have a character for each tile, and
/// `/` between rows.
#[derive(Clone, Copy)]
pub struct Picture {
    /// What is on each tile: nothing for a space, a flag for `⚑`, a tick for `✓`, a cross for `×`.
    pub tiles: &'static str,
    /// How each is drawn: `.` plain, `#` covered, `a` in the game's colour, `e` as evidence, `c` as a
    /// conclusion, `x` as ruled out, `p` as partly right.
    pub tones: &'static str,
}

#[component]
pub fn PictureView(picture: Picture) -> impl IntoView {
    let columns = picture
        .tones
        .bytes()
        .take_while(|&tone| tone != b'/')
        .count();
    let tile = |(tile, tone): (char, char)| {
        let content = match tile {
            '⚑' => view! { <IconView icon=Icon::FLAG /> }.into_any(),
            '✓' => view! { <IconView icon=Icon::CHECK /> }.into_any(),
            '×' => view! { <IconView icon=Icon::CLOSE /> }.into_any(),
            _ => tile.to_string().into_any(),
        };
        view! { <i data-tone=tone.to_string()>{content}</i> }
    };
    let tiles = picture.tiles.chars().zip(picture.tones.chars());
    view! {
        <span class="picture" aria-hidden="true" style:--columns=columns.to_string()>
            {tiles.filter(|&(_, tone)| tone != '/').map(tile).collect_view()}
        </span>
    }
}

/// A sentence of a game's rules, beside a [`Picture`] of it.
#[component]
pub fn Illustrated(tiles: &'static str, tones: &'static str, text: String) -> impl IntoView {
    let picture = Picture { tiles, tones };
    view! {
        <div class="illustrated">
            <PictureView picture />
            <p>{text}</p>
        </div>
    }
}
