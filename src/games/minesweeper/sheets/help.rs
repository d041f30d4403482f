//! How to play.

use leptos::prelude::*;

use crate::{
    frame::KeyList,
    platform::text::t,
    ui::{Illustrated, Picture},
};

const NUMBERS: Picture = Picture {
    tiles: "111/1⚑1/111",
    tones: ".../.#./...",
};
const FLAGS: Picture = Picture {
    tiles: "   / 11/ 1⚑",
    tones: ".../.e./..#",
};
const CHORDS: Picture = Picture {
    tiles: "⚑✓✓/12✓/ 1⚑",
    tones: "#cc/.ec/..#",
};

#[component]
pub fn Help() -> impl IntoView {
    let more = t!(minesweeper.help.more);
    let paragraph = |text: &str| view! { <p>{text.to_owned()}</p> };
    view! {
        <Illustrated picture=NUMBERS text=t!(minesweeper.help.numbers) />
        <Illustrated picture=FLAGS text=t!(minesweeper.help.flags) />
        <Illustrated picture=CHORDS text=t!(minesweeper.help.chords) />
        {more.split('\n').map(paragraph).collect_view()}
        <KeyList text=t!(minesweeper.keys) />
    }
}
