//! A game's path: its chapters and skills, none of them locked.

use std::marker::PhantomData;

use leptos::prelude::*;
use midend::progress::TO_LEARN;
use web_sys::HtmlElement;

use super::{
    BASICS, Teacher, classroom::Classroom, drill::TEST, own_games::OwnGames, progress::Progress,
};
use crate::{
    frame::{Chapter, Manifest, Skill, Variant},
    platform::text::{DateStyle, date, t},
    platform::time,
    ui::{Button, ButtonLink, Icon, IconView, Kind, Link, PictureView, TopBar, focus::find},
};

#[component]
pub fn PathScreen<T: Teacher>(
    variant: &'static Variant,
    #[prop(optional)] _teacher: PhantomData<T>,
) -> impl IntoView {
    let classroom = Classroom::<T>::new(variant);
    view! {
        <Path
            manifest=T::MANIFEST
            variant
            chapters=T::CHAPTERS
            rush=T::RUSH
            on_puzzle=move |chapter| classroom.play_puzzle(chapter)
        >
            <OwnGames classroom />
        </Path>
    }
}

#[component]
fn Path(
    manifest: &'static Manifest,
    variant: &'static Variant,
    chapters: &'static [Chapter],
    rush: Option<&'static Manifest>,
    #[prop(into)] on_puzzle: Callback<(usize,)>,
    children: Children,
) -> impl IntoView {
    Effect::new(|| request_animation_frame(show_next_skill));
    let count = Memo::new(move |_| Progress::of(variant).count(chapters));
    let summary = move || t!(learn.count, learnt = count.get().0, skills = count.get().1);
    let subtitle = view! { <p class="muted">{summary}</p> }.into_any();
    let cards = move || {
        let progress = Progress::of(variant);
        let next = progress.next(chapters).map(|skill| skill.id);
        let card = |(index, chapter)| {
            chapter_card(&progress, chapter, next, move || on_puzzle.run((index,)))
        };
        chapters.iter().enumerate().map(card).collect_view()
    };
    let other_paths = (manifest.variants.iter().filter(|other| other.name != variant.name))
        .map(|other| view! { <Link to=other.learn class="pill" replaces=true>{(other.daily_level)(time::today())}</Link> });
    view! {
        <main
            class="page path accented"
            style:--light=manifest.accent.light
            style:--dark=manifest.accent.dark
        >
            <TopBar title=t!(learn.path, game = manifest.name.get()) subtitle>
                {other_paths.collect_view()}
            </TopBar>
            <progress aria-hidden="true" max=move || count.get().1 value=move || count.get().0></progress>
            <Show when=move || count.get().0 <= 1>
                <div class="card rows">
                    <ButtonLink kind=Kind::Row icon=Icon::TARGET label=t!(learn.test.offer) to=variant.lesson_address(TEST) />
                </div>
            </Show>
            {children()}
            <div class="cards">{cards}</div>
            {rush.map(|rush| view! {
                <div class="actions"><ButtonLink icon=Icon::TIMER label=t!(rush.offer) to=rush.variants[0].current /></div>
            })}
        </main>
    }
}

/// Scrolls to where the player has got to, unless Back has brought them to where they were.
fn show_next_skill() {
    let is_below = |row: &HtmlElement| {
        let height = window().inner_height().ok().and_then(|it| it.as_f64());
        height.is_some_and(|height| row.get_bounding_client_rect().bottom() > height)
    };
    if let Some(row) = find("[data-skill]:has(.accent)").filter(is_below)
        && window().scroll_y() == Ok(0.0)
    {
        row.scroll_into_view_with_bool(false);
    }
}

fn chapter_card(
    progress: &Progress,
    chapter: &'static Chapter,
    next: Option<&str>,
    on_puzzle: impl Fn() + 'static,
) -> AnyView {
    let (learnt, skills) = progress.count(std::slice::from_ref(chapter));
    let is_due = chapter.skills.iter().any(|skill| progress.is_due(skill.id));
    let row = |skill: &Skill| skill_row(progress, skill, next == Some(skill.id));
    let rows = chapter.skills.iter().map(row).collect_view();
    let has_rules = chapter.skills.iter().any(|skill| skill.id == BASICS);
    view! {
        <details class="card chapter" open=chapter.skills.iter().any(|skill| next == Some(skill.id))>
            <summary>
                <h2>{chapter.name.get()}</h2>
                {is_due.then(|| view! { <span class="due">{t!(learn.chapter_due)}</span> })}
                <span class="muted">{t!(learn.chapter_count, learnt = learnt, skills = skills)}</span>
                <IconView icon=Icon::DOWN />
            </summary>
            <div class="rows">
                {rows}
                <Button
                    kind=Kind::Row
                    icon=Icon::PLAY
                    label=if has_rules { t!(learn.easy_game) } else { t!(learn.chapter_puzzle) }
                    on_click=move |_| on_puzzle()
                />
            </div>
        </details>
    }
    .into_any()
}

fn skill_row(progress: &Progress, skill: &Skill, is_next: bool) -> AnyView {
    let (standing, is_due) = (progress.standing(skill.id), progress.is_due(skill.id));
    let note = match standing.next_review() {
        _ if is_due => t!(learn.due),
        Some(_) if skill.id == BASICS => t!(learn.learnt),
        Some(day) => t!(learn.review_on, date = date(day, DateStyle::Short)),
        None if standing.right() > 0 => {
            t!(
                learn.right_so_far,
                right = standing.right(),
                needed = TO_LEARN
            )
        }
        None => String::new(),
    };
    let end = match standing.is_learnt() {
        _ if is_next => view! { <b class="pill accent">{t!(learn.start)}</b> }.into_any(),
        _ if is_due => view! { <b class="pill">{t!(learn.review)}</b> }.into_any(),
        true => view! { <b class="tick"><IconView icon=Icon::CHECK /></b> }.into_any(),
        false => view! { <IconView icon=Icon::NEXT /> }.into_any(),
    };
    let (name, picture) = (skill.name.get(), skill.picture);
    // An attribute that is put on a `Link` from outside stays when it is drawn again without it.
    view! {
        <a href=progress.address_of(skill) class="row" data-skill=skill.id data-learnt=standing.is_learnt()>
            <PictureView picture />
            <span>
                <b>{name}</b>
                <small>{note}</small>
            </span>
            {end}
        </a>
    }
    .into_any()
}
