//! Today's five minutes: what they hold, and then each exercise in its game's own screen.

use coach::training::{Exercise, Path, Task, plan};
use leptos::prelude::*;
use midend::progress::MAP;

use super::progress::assess_all;
use crate::{
    frame::{Game, LessonCode, Variant},
    games::{GAMES, name_of},
    learn::{
        coaching::played,
        progress::{Progress, skills},
        training::{Step, Training},
        usual_path,
    },
    platform::{
        address::Address,
        history,
        scope::{on_leave, spawn},
        storage::{self, with_store},
        tab,
        text::t,
        time,
    },
    ui::{Button, ButtonLink, Icon, IconView, Kind, OnDemand, Page, loading_page},
};

type GamePath = (&'static Game, &'static Variant);

fn paths() -> impl Iterator<Item = GamePath> {
    (GAMES.iter()).flat_map(|&game| game.manifest.variants.iter().map(move |it| (game, it)))
}

fn path_named(name: &str) -> Option<GamePath> {
    paths().find(|(_, variant)| variant.name == name)
}

/// Each exercise is a visit of its own to this address, so that it starts on a fresh screen.
pub fn screen(_: &Address) -> Result<AnyView, String> {
    // It outlasts a reload and the step to the next exercise, but not a visit elsewhere.
    let is_started = tab::remember("training.started", false);
    on_leave(move || is_started.update(|it| *it &= history::current() == "#/train"));
    let training = Training::load().filter(|_| is_started.get_untracked());
    let exercise = training.and_then(exercise);
    Ok(exercise.unwrap_or_else(|| view! { <Overview is_started /> }.into_any()))
}

fn exercise(training: Training) -> Option<AnyView> {
    let Exercise { path, task } = training.exercises.get(training.done)?.clone();
    let (game, variant) = path_named(&path)?;
    let (number, count) = (training.done + 1, training.exercises.len());
    let on_finish = Callback::new(move |()| {
        Training {
            done: number,
            ..training.clone()
        }
        .save();
        history::refresh();
    });
    provide_context(Step {
        number,
        count,
        on_finish,
    });
    let render = move |code: &'static LessonCode| {
        view! {
            <style>{code.style}</style>
            {(code.exercise)(variant, &task)}
        }
        .into_any()
    };
    Some(view! { <OnDemand load=game.load_lessons render placeholder=loading_page /> }.into_any())
}

/// The exercises that the player's games and progress call for. In an effect, this follows them.
fn todays(chosen: &str) -> Vec<Exercise> {
    let path = |(game, variant): GamePath| Path {
        name: variant.name,
        skills: skills(game.chapters).map(|skill| skill.id).collect(),
        next: Progress::of(variant)
            .next(game.chapters)
            .map(|skill| skill.id),
        games: played(variant, |_| None),
    };
    let all: Vec<_> = paths().map(path).collect();
    let chosen = all
        .iter()
        .find(|path| path.name == chosen)
        .unwrap_or(&all[0]);
    plan(
        &all,
        chosen,
        &with_store(|store| store.map(MAP)),
        time::today(),
    )
}

#[component]
fn Overview(is_started: RwSignal<bool>) -> impl IntoView {
    spawn(async { _ = assess_all().await });
    let choice = RwSignal::new(None);
    let chosen = Memo::new(move |_| choice.get().unwrap_or_else(|| usual_path(GAMES).1.name));
    let begun = Memo::new(|_| {
        storage::track();
        Training::load().filter(|training| training.day == time::today())
    });
    let under_way = move || {
        begun
            .get()
            .filter(|it| it.done < it.exercises.len() && choice.get().is_none())
    };
    let training = Memo::new(move |_| {
        under_way().unwrap_or_else(|| Training {
            day: time::today(),
            exercises: todays(chosen.get()),
            done: 0,
            puzzle: None,
        })
    });
    let start = move |_| {
        training.get_untracked().save();
        is_started.set(true);
        history::refresh();
    };
    let button = move || {
        let label = under_way().map_or(t!(learn.start), |_| t!(home.resume));
        view! { <Button kind=Kind::Primary icon=Icon::PLAY label on_click=start /> }
    };
    let pill = move |(game, variant): GamePath| {
        let is_chosen = move || {
            training
                .read()
                .exercises
                .last()
                .is_some_and(|it| it.path == variant.name)
        };
        view! {
            <Button label=name_of(game.manifest, variant) pressed=is_chosen on_click=move |_| choice.set(Some(variant.name)) />
        }
    };
    view! {
        <Page title=t!(training.title)>
            <style>{include_str!("style.css")}</style>
            <div class="training">
                {move || begun.get().and_then(afterwards)}
                <section class="card">
                    <h2>{|| if Progress::of(usual_path(GAMES).1).has_trained_today() { t!(training.again) } else { t!(training.plan) }}</h2>
                    <ol class="rows">{move || contents(&training.read().exercises)}</ol>
                    {button}
                </section>
                <div class="actions" role="group" aria-label=t!(training.game)>
                    {paths().map(pill).collect_view()}
                </div>
            </div>
        </Page>
    }
}

/// It names the new skill, and neither those to review nor the one that the puzzle needs.
fn contents(exercises: &[Exercise]) -> impl IntoView + use<> {
    let reviews = exercises
        .iter()
        .filter(|it| matches!(it.task, Task::Review(_)))
        .count();
    let mut lines: Vec<(Icon, String)> = Vec::new();
    for Exercise { path, task } in exercises {
        let Some((game, variant)) = path_named(path) else {
            continue;
        };
        let name = name_of(game.manifest, variant);
        let new_skill = |id: &str| {
            let skill = skills(game.chapters).find(|skill| skill.id == id);
            (
                Icon::LEARN,
                t!(
                    training.new,
                    skill = skill.map(|it| it.name.get()).unwrap_or_default()
                ),
            )
        };
        let line = match task {
            Task::Mistake(..) => (Icon::UNDO, t!(training.mistake, game = name)),
            Task::Basics => (Icon::LEARN, t!(training.basics, game = name)),
            Task::Lesson(id) | Task::New(id) => new_skill(id),
            Task::Review(_) => (Icon::SHUFFLE, t!(training.reviews, count = reviews)),
            Task::Puzzle(_) => (Icon::TARGET, t!(training.real, game = name)),
        };
        if lines.iter().all(|(_, text)| *text != line.1) {
            lines.push(line);
        }
    }
    let row = |(icon, text)| view! { <li class="row"><IconView icon /><span>{text}</span></li> };
    lines.into_iter().map(row).collect_view()
}

/// The way to today's puzzle, or how it went.
fn afterwards(training: Training) -> Option<impl IntoView> {
    let puzzle = training.puzzle?;
    let (game, variant) = path_named(&puzzle.game)?;
    let games = played(variant, |_| None);
    let finished = games.iter().find(|game| game.outcome.id == puzzle.id);
    let assessment = finished.and_then(|game| game.assessment.as_ref());
    let comparison =
        assessment.and_then(|it| Training::comparison(variant, puzzle.id, it, game.chapters));
    let is_open =
        with_store(|store| store.game(variant.name, puzzle.id)).is_some_and(|it| it.end.is_none());
    let to = variant.address(variant.place_of(puzzle.id, store::Origin::Dealt));
    Some(view! {
        <section class="card">
            <h2>{if is_open { t!(training.waiting) } else { t!(training.done) }}</h2>
            {comparison.map(|text| view! { <p>{text}</p> })}
            {is_open.then(|| view! { <ButtonLink kind=Kind::Primary label=t!(training.to_puzzle) to /> })}
        </section>
    })
}
