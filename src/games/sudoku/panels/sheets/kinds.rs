//! The kinds, each with a small picture and its rule.

use leptos::prelude::*;
use sudoku::Kind;

use crate::{
    games::sudoku::explain,
    platform::text::t,
    ui::{Icon, IconView, Illustrated},
};

fn picture(kind: Kind) -> Icon {
    Icon::Path(match kind {
        Kind::Classic => "M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18",
        Kind::Four => "M6 6h12v12H6zM12 6v12M6 12h12",
        Kind::Six => "M4 4h16v16H4zM12 4v16M4 9.3h16M4 14.7h16",
        Kind::X => "M3 3h18v18H3zM3 3l18 18M21 3L3 21",
        Kind::Jigsaw => "M3 3h18v18H3zM9 3v6h6v6h6M3 15h6v-6M15 15h-3v6",
        Kind::Killer => {
            "M3 3h18v18H3zM6.5 7l1.5-1v5M12 7h1.5M17 7v1.5M17 11.5v1M17 15.5V17h-1.5M12.5 17h-1M8.5 17H7v-2.5"
        }
    })
}

pub fn rule(kind: Kind) -> String {
    match kind {
        Kind::Classic => t!(sudoku.rule.classic),
        Kind::Four => t!(sudoku.rule.four),
        Kind::Six => t!(sudoku.rule.six),
        Kind::X => t!(sudoku.rule.x),
        Kind::Jigsaw => t!(sudoku.rule.jigsaw),
        Kind::Killer => t!(sudoku.rule.killer),
    }
}

#[component]
pub fn KindChoice(chosen: RwSignal<Kind>) -> impl IntoView {
    let button = |kind: Kind| {
        view! {
            <button
                type="button"
                aria-pressed=move || (chosen.get() == kind).to_string()
                on:click=move |_| chosen.set(kind)
            >
                <IconView icon=picture(kind) />
                <span>{explain::kind(kind)}</span>
            </button>
        }
    };
    view! {
        <div class="kinds" role="group" aria-label=t!(sudoku.kinds)>
            {Kind::ALL.map(button)}
        </div>
    }
}

/// What the help says first: the classic rules where they hold, and a kind's own.
#[component]
pub fn Rules(kind: Kind) -> impl IntoView {
    let classic = matches!(kind, Kind::Classic | Kind::X | Kind::Killer).then(|| {
        view! { <Illustrated tiles="534/672/198" tones=".../.a./..." text=t!(sudoku.help.rules) /> }
    });
    let own = (kind != Kind::Classic).then(|| {
        view! {
            <div class="illustrated kind-help">
                <IconView icon=picture(kind) />
                <p>
                    <b>{explain::kind(kind)} ". "</b>
                    {rule(kind)}
                    {(kind == Kind::Killer).then(|| [" ", &t!(sudoku.help.killer)].concat())}
                </p>
            </div>
        }
    });
    (classic, own)
}
