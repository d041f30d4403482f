//! What the coach adds to a result: the par, the rating, and the skills that the game has shown.

use coach::{
    BASICS, Played,
    rating::{Curve, own_par},
};
use leptos::prelude::*;
use midend::{Engine, Phase, assessment::Assessment};
use store::Outcome;

use super::assessments::{Assessed, assessment_of, catch_up, coach, played};
use crate::{
    frame::{ActiveGame, AllGames, Chapter, Coach, GameHandle, Skill},
    learn::{progress::Progress, training::Training},
    platform::{
        history,
        loading::LoadFailed,
        scope::spawn,
        text::{clock, list_and, t},
        time,
        worker::Worker,
    },
    ui::{ButtonLink, Icon, IconView, Kind, messages::announce},
};

/// The milliseconds for which a result has the device to itself.
const DELAY: u32 = 300;
/// More new skills than this are counted, and not named.
const MOST_NAMED: usize = 2;

/// It shows nothing until a worker has looked the game over, and nothing waits for it.
#[component]
pub fn CoachLines<G: Assessed>(game: ActiveGame<G>) -> impl IntoView {
    let outcome = untrack(|| game.outcome())?;
    Some(lines(*game, outcome, coach::<G>(), <G as Engine>::TIMED))
}

fn lines(game: GameHandle, outcome: Outcome, coach: Coach, is_timed: bool) -> impl IntoView {
    let games = use_context().map_or(&[][..], |AllGames(games)| games);
    let its = games.iter().find(|it| it.manifest.id == game.manifest.id);
    let chapters = its.map_or(&[][..], |it| it.chapters);
    let (figures, news) = (RwSignal::new(String::new()), RwSignal::new(None));
    let (variant, worker) = (game.variant, Worker::new(coach.tutor));
    let look_over = async move {
        time::sleep(DELAY).await;
        let (before, record) = (Progress::of(variant), game.record().ok_or(LoadFailed)?);
        let assessment = assessment_of(variant, &coach, worker, record).await?;
        let assessment = assessment.unwrap_or_default();
        let show = || {
            figures.set(figures_of(
                &outcome,
                &assessment,
                &played(variant, coach.usual_par),
            ))
        };
        show();
        catch_up(variant, &coach, worker).await?;
        show();
        let trained = Training::comparison(variant, outcome.id, &assessment, chapters);
        let gained = || gains(&before, &Progress::of(variant), chapters);
        news.set(
            trained
                .or_else(gained)
                .inspect(|text| announce(text.clone())),
        );
        Ok::<_, LoadFailed>(())
    };
    spawn(async move { _ = look_over.await });
    let is_from_path = history::previous().as_deref() == Some(variant.learn);
    let has_par = is_timed && untrack(|| game.phase()) == Phase::Won && !outcome.is_retry();
    view! {
        <p class="coach-figures" class:awaited=has_par>{figures}</p>
        {move || news.get().map(|text| view! { <p class="coach-news"><IconView icon=Icon::STAR />{text}</p> })}
        {is_from_path.then(|| view! { <ButtonLink kind=Kind::Plain icon=Icon::LEARN label=t!(learn.to_path) to=variant.learn /> })}
    }
}

/// Only the games before this one are compared, so that one from the history says what it said then.
fn figures_of(outcome: &Outcome, assessment: &Assessment, games: &[Played]) -> String {
    let earlier = games.partition_point(|game| game.outcome.finished < outcome.finished);
    let par = (assessment.par).filter(|_| outcome.is_won() && !outcome.is_retry());
    let par = par.map(|par| against_par(outcome.millis / 1000, par, &games[..earlier]));
    let is_listed = games.get(earlier).is_some_and(|it| it.outcome == *outcome);
    let rating = is_listed.then(|| rating(&games[..earlier], &games[..=earlier]));
    Vec::from_iter([par, rating.flatten()].into_iter().flatten()).join(" · ")
}

fn against_par(seconds: u32, typical: u32, earlier: &[Played]) -> String {
    let own = own_par(earlier, typical);
    let par = own.unwrap_or(typical);
    let [time, par_time] = [seconds.abs_diff(par), par].map(|seconds| clock(seconds * 1000));
    match (own, seconds.cmp(&par)) {
        (_, std::cmp::Ordering::Equal) => t!(coach.par.level),
        (Some(_), std::cmp::Ordering::Less) => t!(coach.par.under_own, time = time, par = par_time),
        (Some(_), _) => t!(coach.par.over_own, time = time, par = par_time),
        (None, std::cmp::Ordering::Less) => t!(coach.par.under, time = time, par = par_time),
        (None, _) => t!(coach.par.over, time = time, par = par_time),
    }
}

fn rating(before: &[Played], after: &[Played]) -> Option<String> {
    let (before, after) = (Curve::of(before), Curve::of(after));
    let rating = after.rating().filter(|_| after != before)?;
    Some(match before.rating() {
        Some(old) if old < rating => t!(coach.rating.up, rating = rating, change = rating - old),
        Some(old) if old > rating => t!(coach.rating.down, rating = rating, change = old - rating),
        _ => t!(coach.rating, rating = rating),
    })
}

/// The chapter or the skills that have just been learnt. The rules go without saying.
fn gains(before: &Progress, after: &Progress, chapters: &[Chapter]) -> Option<String> {
    let is_new =
        |skill: &&Skill| skill.id != BASICS && after.is_learnt(skill) && !before.is_learnt(skill);
    let is_finished = |chapter: &&Chapter| {
        after.has_finished(chapter) && chapter.skills.iter().any(|it| is_new(&it))
    };
    if let Some(chapter) = chapters.iter().rfind(is_finished) {
        return Some(t!(coach.shown.chapter, chapter = chapter.name.get()));
    }
    let skills = chapters
        .iter()
        .flat_map(|chapter| chapter.skills)
        .filter(is_new);
    let names: Vec<_> = skills
        .map(|skill| t!(learn.quoted, name = skill.name.get()))
        .collect();
    match names.len() {
        0 => None,
        1..=MOST_NAMED => Some(t!(coach.shown.skills, skills = list_and(names))),
        count => Some(t!(coach.shown.many, count = count)),
    }
}
