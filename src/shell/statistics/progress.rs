//! Whether the player is improving: for each game a curve, the week, and the weakest skill.

use coach::{
    BASICS, Played,
    rating::{Curve, Week},
    skills::{Weakness, weakest},
};
use leptos::prelude::*;

use super::curve::RatingCurve;
use crate::{
    frame::{Game, Sections, Variant},
    games::{GAMES, name_of},
    learn::{
        coaching::{catch_up, is_behind, played},
        progress::{Progress, skills},
    },
    platform::{
        loading::LoadFailed,
        scope::{spawn, watch},
        storage::{self, with_store},
        text::{decimal, list_and, t},
        time,
        worker::Worker,
    },
    ui::{ButtonLink, Kind, OnDemand},
};

/// More new skills than this are counted, and not named.
const MOST_NAMED: usize = 3;

pub async fn assess_all() -> Result<(), LoadFailed> {
    for game in GAMES {
        for variant in game.manifest.variants.iter().filter(|it| is_behind(it)) {
            let coach = (game.load_sections)().await?.coach;
            catch_up(variant, &coach, Worker::new(coach.tutor)).await?;
        }
    }
    Ok(())
}

#[component]
pub fn Progresses() -> impl IntoView {
    let results = Memo::new(|_| {
        storage::track();
        with_store(|store| store.revision())
    });
    watch(move || {
        results.track();
        spawn(async { _ = assess_all().await });
    });
    let card = |&game: &&'static Game| {
        let render = move |code: &'static Sections| (move || cards(game, code)).into_any();
        view! { <OnDemand load=game.load_sections render placeholder=|_| ().into_any() /> }
    };
    view! {
        <section class="progresses" aria-label=t!(progress.title)>
            {GAMES.iter().map(card).collect_view()}
        </section>
    }
}

/// One for each variant that has been played.
fn cards(game: &'static Game, code: &Sections) -> impl IntoView + use<> {
    let card = |variant: &'static Variant| {
        let games = played(variant, code.coach.usual_par);
        (!games.is_empty()).then(|| card(game, variant, &games))
    };
    game.manifest
        .variants
        .iter()
        .filter_map(card)
        .collect_view()
}

fn card(game: &Game, variant: &'static Variant, games: &[Played]) -> AnyView {
    let (curve, manifest) = (Curve::of(games), game.manifest);
    let news = match curve.rating() {
        Some(_) => week(curve.week(time::today())),
        None => t!(progress.wanted, games = curve.games_wanted()),
    };
    let name = t!(progress.of, game = name_of(manifest, variant));
    view! {
        <div
            class="card progress accented"
            style:--light=manifest.accent.light
            style:--dark=manifest.accent.dark
            data-rating=curve.rating()
        >
            <h2><span>{name}</span> " " <b>{curve.rating()}</b></h2>
            <RatingCurve points=curve.points().to_vec() />
            <p>{news} " " {new_skills(game, variant)}</p>
            {weakest(games).and_then(|weakness| weak_skill(game, variant, &weakness))}
        </div>
    }
    .into_any()
}

fn week(Week { games, change }: Week) -> String {
    match (
        games,
        change.map(|change| (change.signum(), change.unsigned_abs())),
    ) {
        (0, _) => t!(progress.week.none),
        (_, None) => t!(progress.week.first),
        (_, Some((1, change))) => t!(progress.week.up, change = change, games = games),
        (_, Some((-1, change))) => t!(progress.week.down, change = change, games = games),
        (_, Some(_)) => t!(progress.week.level, games = games),
    }
}

fn new_skills(game: &Game, variant: &'static Variant) -> Option<String> {
    let (progress, week_ago) = (Progress::of(variant), time::today().plus(-7));
    let is_new = |id: &str| id != BASICS && progress.standing(id).learnt_on() > Some(week_ago);
    let new = skills(game.chapters).filter(|skill| is_new(skill.id));
    let names: Vec<_> = new
        .map(|skill| t!(learn.quoted, name = skill.name.get()))
        .collect();
    match names.len() {
        0 => None,
        1..=MOST_NAMED => Some(t!(progress.learnt, skills = list_and(names))),
        count => Some(t!(progress.learnt.many, count = count)),
    }
}

fn weak_skill(game: &Game, variant: &Variant, weakness: &Weakness) -> Option<AnyView> {
    let skill = skills(game.chapters).find(|skill| skill.id == weakness.skill)?;
    let evidence = match weakness.troubles as usize * 2 >= weakness.games {
        true => t!(
            progress.weak.troubles,
            troubles = weakness.troubles,
            games = weakness.games
        ),
        false => t!(
            progress.weak.slow,
            times = decimal(weakness.slowness, 1),
            games = weakness.games
        ),
    };
    let label = [t!(learn.practise), skill.name.get()].join(": ");
    let row = view! {
        <div class="row" data-weakest=skill.id>
            <span>
                <b>{t!(progress.weak, skill = skill.name.get())}</b>
                <small>{evidence}</small>
            </span>
            <ButtonLink
                kind=Kind::Primary
                label=t!(learn.practise)
                to=variant.lesson_address(skill.id) + "/drill"
                attr:aria-label=label
            />
        </div>
    };
    Some(row.into_any())
}
