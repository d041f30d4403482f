//! Crowns' part of the review: its board, and its words.

use crowns::{Crowns, engine::Transcript};
use leptos::prelude::*;

use crate::{
    frame::{ActiveGame, ReviewViews},
    games::crowns::{
        board::{Board, Scene},
        explain::{CrownsNarrator, chips},
    },
    learn::review::{Replay, Reviewer},
    platform::text::t,
};

pub fn views(game: ActiveGame<Crowns>) -> ReviewViews {
    let reviewer = Reviewer::<Crowns, _> {
        narrator: CrownsNarrator(game),
        transcript: Transcript::new,
        board: |replay| {
            view! { <Board scene=move || scene(replay) class:replay=true /> }.into_any()
        },
        next_find: |time| t!(crowns.review.next, time = time),
        place: chips::cell_of_move,
    };
    reviewer.views(game)
}

fn scene(replay: Replay<Crowns>) -> Option<Scene> {
    let (game, position) = (replay.game, replay.position()?);
    Some(Scene::new(&position, game.marks(), game.pointed.get()))
}
