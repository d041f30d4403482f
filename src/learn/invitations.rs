//! The ways into Learn from elsewhere: from home, and from a first game.

use leptos::prelude::*;
use store::Series;

use super::{
    BASICS,
    progress::{self, Progress, skills},
};
use crate::{
    frame::{Game, GameHandle, Variant},
    platform::{storage::with_store, text::t},
    ui::{Button, ButtonLink, Icon, IconView, Kind, Link},
};

/// The name in a player's progress for having said no to the first lesson.
const DECLINED: &str = "declined";

/// Offers the first lesson to a player who has neither finished a game nor said no. It belongs at
/// the top of the dock.
#[component]
pub fn FirstLessonOffer(#[prop(into)] game: GameHandle) -> impl IntoView {
    let variants = game.manifest.variants;
    let has_played = |variant: &Variant| {
        with_store(|store| {
            Series::both(variant.name)
                .iter()
                .any(|&it| !store.years(it).is_empty())
        })
    };
    let is_settled = move |variant: &'static Variant| {
        let progress = Progress::of(variant);
        [BASICS, DECLINED]
            .iter()
            .any(|name| progress.standing(name).is_learnt())
    };
    let is_wanted =
        Memo::new(move |_| !variants.iter().any(is_settled) && !variants.iter().any(has_played));
    let has_room = move || !game.phase().is_over() && game.hint_state().is_none();
    view! {
        <Show when=move || is_wanted.get() && has_room()>
            <aside class="first-lesson" aria-label=t!(learn.basics)>
                <ButtonLink
                    kind=Kind::Row
                    icon=Icon::LEARN
                    label=t!(learn.offer)
                    to=game.variant.lesson_address(BASICS)
                />
                <Button
                    kind=Kind::Round
                    icon=Icon::CLOSE
                    label=t!(learn.offer.decline)
                    on_click=move |_| progress::mark_done(game.variant, DECLINED)
                />
            </aside>
        </Show>
    }
}

/// The game that the player last studied or played, and the variant of it.
pub fn usual_path(games: &[&'static Game]) -> (&'static Game, &'static Variant) {
    let mut paths = games
        .iter()
        .flat_map(|&game| game.manifest.variants.iter().map(move |it| (game, it)));
    let last = paths.find(|(_, variant)| Progress::of(variant).is_last_studied());
    last.unwrap_or_else(|| (games[0], games[0].manifest.usual_variant()))
}

/// Home's way to the day's training, which says that refreshers are due, or else what it will teach.
#[component]
pub fn TrainingLine(games: &'static [&'static Game]) -> impl IntoView {
    move || {
        let (game, variant) = usual_path(games);
        let (progress, manifest) = (Progress::of(variant), game.manifest);
        let due = |game: &&Game| -> usize {
            let paths = game.manifest.variants.iter().map(Progress::of);
            paths
                .map(|it| {
                    skills(game.chapters)
                        .filter(|skill| it.is_due(skill.id))
                        .count()
                })
                .sum()
        };
        let new = progress.next(game.chapters).map(|skill| {
            t!(
                training.home.new,
                game = manifest.name.get(),
                skill = skill.name.get()
            )
        });
        let reviews = (games.iter().map(due).sum::<usize>() > 0).then(|| t!(training.home.reviews));
        let (line, icon) = match progress.has_trained_today() {
            true => (t!(training.done), Icon::CHECK),
            false => (reviews.or(new).unwrap_or_default(), Icon::NEXT),
        };
        view! {
            <Link to="#/train" class="card row training-line">
                <IconView icon=Icon::TARGET />
                <span><b>{t!(training.title)}</b> " " <small>{line}</small></span>
                <IconView icon />
            </Link>
        }
    }
}
