//! How to play.

use leptos::prelude::*;

use crate::{frame::KeyList, platform::text::t, ui::Illustrated};

#[component]
pub fn Help() -> impl IntoView {
    let more = t!(minesweeper.help.more);
    let paragraph = |text: &str| view! { <p>{text.to_owned()}</p> };
    view! {
        <Illustrated tiles="111/1⚑1/111" tones=".../.#./..." text=t!(minesweeper.help.numbers) />
        <Illustrated tiles="   / 11/ 1⚑" tones=".../.e./..#" text=t!(minesweeper.help.flags) />
        <Illustrated tiles="⚑✓✓/12✓/ 1⚑" tones="#cc/.ec/..#" text=t!(minesweeper.help.chords) />
        {more.split('\n').map(paragraph).collect_view()}
        <KeyList text=t!(minesweeper.keys) />
    }
}
