//! The sheet that deals a puzzle for a technique.

use leptos::prelude::*;
use midend::Source;
use sudoku::{Sudoku, Technique, app::Order, methods::Method};

use crate::{
    frame::{ActiveGame, Chapter, Skill},
    games::sudoku::learn::CHAPTERS,
    platform::text::t,
    ui::{Icon, IconView, screen::in_screen, sheet},
};

pub fn choose_technique(game: ActiveGame<Sudoku>) {
    game.warm_up_tutor();
    sheet::open(t!(sudoku.needing.title), move || {
        // The first chapter is the rules.
        CHAPTERS[1..]
            .iter()
            .map(|one| chapter(game, one))
            .collect_view()
    });
}

fn chapter(game: ActiveGame<Sudoku>, chapter: &Chapter) -> AnyView {
    let row = |skill: &Skill| {
        // A direct pointing always makes the same move, so no puzzle needs this.
        let is_ever_needed = |method: &Method| *method != Technique::DirectClaiming.into();
        let method = Method::named(skill.id).filter(is_ever_needed)?;
        let choose = move |_| {
            sheet::close();
            in_screen(|| game.new_game(Source::Order(Order::Needing(method))));
        };
        Some(view! {
            <button type="button" class="row" on:click=choose>
                <span>{skill.name.get()}</span>
                <IconView icon=Icon::NEXT />
            </button>
        })
    };
    view! {
        <h3>{chapter.name.get()}</h3>
        <div class="rows">{chapter.skills.iter().filter_map(row).collect_view()}</div>
    }
    .into_any()
}
