//! The ways into Learn from elsewhere: from home, and from a first game.

use leptos::prelude::*;
use store::Series;

use super::{
    BASICS,
    progress::{self, Progress},
};
use crate::{
    frame::{Chapter, GameHandle, Manifest, Variant},
    platform::{storage::with_store, text::t},
    ui::{Button, ButtonLink, Icon, Kind, PictureView},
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

type Path = (&'static Manifest, &'static Variant, &'static [Chapter]);

/// The lesson to take next: a review that is due, or else the next on the path last studied.
#[component]
pub fn NextLesson(paths: Vec<Path>) -> impl IntoView {
    move || {
        let offers = paths.iter().filter_map(|&(manifest, variant, chapters)| {
            let progress = Progress::of(variant);
            Some((
                manifest,
                progress.next(chapters)?,
                progress.count(chapters),
                progress,
            ))
        });
        let (manifest, skill, (learnt, skills), progress) =
            offers.min_by_key(|(_, skill, _, progress)| {
                (!progress.is_due(skill.id), !progress.is_last_studied())
            })?;
        let game = manifest.name.get();
        let (caption, verb) = match progress.is_due(skill.id) {
            true => (t!(learn.home.review, game = game), t!(learn.review)),
            false => (t!(learn.home.next, game = game), t!(learn.start)),
        };
        let label = [&verb, ": ", &skill.name.get()].concat();
        Some(view! {
            <section
                class="card next-lesson accented"
                style:--light=manifest.accent.light
                style:--dark=manifest.accent.dark
            >
                <PictureView picture=skill.picture />
                <div>
                    <p class="muted">{caption}</p>
                    <h2>{skill.name.get()}</h2>
                    <progress aria-hidden="true" max=skills value=learnt></progress>
                </div>
                <ButtonLink
                    kind=Kind::Primary
                    label=verb
                    to=progress.address_of(skill)
                    attr:aria-label=label
                />
            </section>
        })
    }
}
