//! How to play.

use leptos::prelude::*;

use crate::{
    frame::KeyList,
    platform::text::t,
    ui::{Icon, IconView},
};

#[component]
pub fn Help() -> impl IntoView {
    view! {
        <Rule picture="111 1*1 111" text=t!(minesweeper.help.numbers) />
        <Rule picture="000 011 01F" text=t!(minesweeper.help.flags) />
        <Rule picture="F++ 12+ 01F" text=t!(minesweeper.help.chords) />
        {t!(minesweeper.help.more).split('\n').map(|text| view! { <p>{text.to_owned()}</p> }).collect_view()}
        <KeyList text=t!(minesweeper.keys) />
    }
}

/// A rule beside its picture, whose rows are digits, `F` for a flag, `*` for
/// a mine and `+` for a safe cell.
#[component]
fn Rule(picture: &'static str, text: String) -> impl IntoView {
    let cell = |character| {
        let (class, icon) = match character {
            'F' => ("covered", Some(Icon::FLAG)),
            '*' => ("covered", Some(Icon::MINE)),
            '+' => ("safe", Some(Icon::CHECK)),
            '2' => ("two", None),
            _ => ("one", None),
        };
        let digit = matches!(character, '1'..='8').then_some(character);
        view! { <b class=class>{digit} {icon.map(|icon| view! { <IconView icon /> })}</b> }
    };
    view! {
        <div class="rule">
            <div aria-hidden="true">{picture.chars().filter(|&it| it != ' ').map(cell).collect_view()}</div>
            <p>{text}</p>
        </div>
    }
}
