//! The sheet that deals a puzzle for a technique.

use leptos::prelude::*;
use midend::Source;
use sudoku::{Sudoku, Technique, engine::Order};

use crate::{
    frame::{ActiveGame, Chapter, Skill},
    games::sudoku::chapters::CHAPTERS,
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
        let is_ever_needed = |&technique: &Technique| technique.needed() == technique;
        let technique = Technique::named(skill.id).filter(is_ever_needed)?;
        let choose = move |_| {
            sheet::close();
            in_screen(|| game.new_game(Source::Order(Order::Needing(technique))));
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
