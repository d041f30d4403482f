use leptos::prelude::*;

use super::{
    review::elsewhere_address,
    sheets::{self, Help, open_challenge},
};
use crate::{
    frame::{Sheets, calendar},
    games::wordle::{
        board::Typing,
        input::{dealing::practise, hard_mode::HardModeSwitch},
    },
    platform::text::t,
    ui::{
        ButtonLink, Icon, Kind,
        sheet::{self, SheetAction},
    },
};

pub fn sheets(typing: Typing) -> Sheets {
    Sheets {
        menu: (move || view! { <MenuRows typing /> }).into(),
        sharing: (move || view! { <SharingRows typing /> }).into(),
        help: (move || view! { <Help language=typing.words.language /> }).into(),
        statistics: sheets::statistics,
        settings: sheets::settings,
        choose: Callback::new(move |()| choose_word(typing)),
        import: None,
        go_to_cell: None,
    }
}

#[component]
fn MenuRows(typing: Typing) -> impl IntoView {
    view! {
        <HardModeSwitch game=typing.game />
        <SheetAction icon=Icon::LINK label=t!(wordle.challenge) action=move || open_challenge(typing.words) />
    }
}

#[component]
fn SharingRows(typing: Typing) -> impl IntoView {
    let to = elsewhere_address(typing.words.language);
    view! { <ButtonLink kind=Kind::Row icon=Icon::REVIEW label=t!(wordle.elsewhere) to /> }
}

fn choose_word(typing: Typing) {
    let variant = typing.game.variant;
    sheet::open(t!(menu.new_game), move || {
        view! {
            <div class="rows">
                <ButtonLink kind=Kind::Row icon=Icon::STAR label=t!(wordle.today) to=variant.daily />
                <SheetAction icon=Icon::CALENDAR label=t!(calendar) action=move || calendar::open_for(typing.game) />
                <SheetAction icon=Icon::SHUFFLE label=t!(wordle.another) action=move || practise(typing) />
            </div>
        }
    });
}
