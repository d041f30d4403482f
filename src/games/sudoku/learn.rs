//! The Learn pages: every technique, each on a live example.

use std::cell::Cell;

use leptos::prelude::*;
use play::{Game, Place};
use sudoku::{Level, Puzzle, Sudoku, Technique};
use worker::sudoku::{Advice, Deal, Job, Reply};

use super::{TUTOR, VARIANT, address_of, board, scene::Scene, words};
use crate::{
    platform::{history, random, text::t, worker::Worker},
    ui::{
        buttons::{button, icon_link, leading_to, link},
        cards::card,
        controls::segmented,
        dom::{El, el, icon},
        messages::toast,
        top_bar::top_bar,
    },
};

pub const CONTENTS: &str = "#/sudoku/learn";

thread_local! {
    static LAST_GAME: Cell<Place> = const { Cell::new(Place::Current) };
}

/// Makes this the game that the Learn pages lead back to.
pub fn come_back_to(place: Place) {
    LAST_GAME.set(place);
}

pub fn address(technique: Technique) -> String {
    [CONTENTS, "/", technique.name()].concat()
}

fn page(title: &str, subtitle: Option<El>) -> El {
    let game = VARIANT.address(LAST_GAME.get());
    let back = link("pill", "grid", "sudoku.learn.back", &game);
    el("main.page.sudoku.learn").child(top_bar(title, subtitle).child(back))
}

pub fn contents() -> El {
    let cards = el("div.cards");
    for &level in &Level::ALL {
        let rows = el("div.rows");
        for &technique in Technique::ALL {
            if technique.rating().level() == level {
                let row = el("a.row")
                    .child(el("span").text(&words::technique(technique)))
                    .child(el("small").text(&words::rating(Some(technique.rating()))))
                    .child(icon("next"));
                rows.push(leading_to(row, &address(technique)));
            }
        }
        cards.push(card(&words::level(level)).child(rows));
    }
    page(&t!("sudoku.learn.title"), None)
        .child(el("p").t("sudoku.learn.intro"))
        .child(el("p.muted").t("sudoku.learn.terms"))
        .child(cards)
}

pub fn lesson(technique: Technique) -> El {
    let worker = Worker::new(TUTOR);
    let (dealt, stage) = (RwSignal::new(0_usize), RwSignal::new(1_usize));
    let example = el("div.example").bind(move |example| {
        dealt.get();
        example.set("aria-busy", Some("true"));
        let example = example.clone();
        worker.ask(&Job::Example(technique, random()), move |reply| {
            example.set("aria-busy", None);
            example.set_text_content(None);
            match reply {
                Some(Reply::Example(deal, advice)) => _ = show(&example, &deal, advice, stage),
                _ => example.push(el("p.card").role("alert").t("load.failed")),
            }
        });
    });
    let another = button("pill", "shuffle", "sudoku.learn.another", move || {
        dealt.set(dealt.get() + 1)
    });
    let practise = button("pill.accent", "play", "sudoku.learn.practise", move || {
        practise(worker, technique)
    });
    let rating = technique.rating();
    let grade = [words::level(rating.level()), words::rating(Some(rating))].join(" · ");
    let nearby = el("nav.actions").child(link("pill", "learn", "sudoku.learn.all", CONTENTS));
    if let Some(&next) = Technique::ALL.get(technique as usize + 1) {
        nearby.push(icon_link("next", "sudoku.learn.next", &address(next)));
    }
    let subtitle = el("p.muted").text(&grade);
    page(&words::technique(technique), Some(subtitle)).child(
        el("div.lesson")
            .child(el("p").t(&["sudoku.lesson.", technique.name()].concat()))
            .child(example)
            .child(el("div.actions").child(another).child(practise))
            .child(nearby),
    )
}

/// Adds an example's board and its reasoning, at whichever of a hint's three stages is chosen.
fn show(parent: &El, deal: &Deal, advice: Advice, stage: RwSignal<usize>) -> Option<()> {
    let mut before = Sudoku::start(&deal.puzzle.parse().ok()?);
    for action in deal.moves.split(' ') {
        before.play(&action.parse().ok()?).ok()?;
    }
    let mut after = before.clone();
    after.play(&advice.offers[0].action.parse().ok()?).ok()?;
    let text = el("p.card").attr("aria-live", "polite");
    let reasoning = text.clone();
    parent.push(el("div.figure").rebuild(move |figure| {
        let (phrase, scene) = match advice.stages.get(stage.get()) {
            Some((phrase, picture)) => (phrase, Scene::new(&before, Some(picture))),
            None => (&advice.offers[0].text, Scene::new(&after, None)),
        };
        figure.push(board::still(&scene));
        reasoning.replace_text(&words::say(phrase));
    }));
    let mut options = Vec::new();
    for name in &["look", "why", "move"] {
        options.push(el("span").t(&["sudoku.learn.", name].concat()));
    }
    parent.push(segmented(
        "sudoku.learn.stage",
        options,
        move || stage.get(),
        move |index| stage.set(index),
    ));
    parent.push(text);
    Some(())
}

/// Opens a puzzle other than the example, just before the step.
fn practise(worker: Worker, technique: Technique) {
    worker.ask(&Job::Example(technique, random()), move |reply| {
        let puzzle = match reply {
            Some(Reply::Example(deal, _)) => deal.puzzle.parse::<Puzzle>().ok(),
            _ => None,
        };
        match puzzle {
            Some(puzzle) => {
                history::visit(&(address_of(&puzzle) + "&practice=" + technique.name()))
            }
            None => toast(&t!("worker.failed")),
        }
    });
}
