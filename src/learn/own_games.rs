//! Drills on the player's own positions: the mistakes, hints and long pauses of their latest games.

use leptos::prelude::*;
use midend::{Cause, Drill, LessonReply, LessonRequest, Moment, Session, Teaches, wire};
use store::{Outcome, Record, Verdict, sync};

use super::{
    Teacher,
    classroom::Classroom,
    progress::{self, Progress},
};
use crate::{
    frame::{Chapter, GameHandle, Variant},
    platform::{
        database::Browser,
        history,
        scope::spawn,
        storage::with_store,
        tab,
        text::{DateStyle, date, t},
    },
    ui::Button,
};

/// What follows a path's address for the chosen moment.
pub const ADDRESS: &str = "own";

const GAMES_SEARCHED: usize = 5;
const MOST_OFFERED: usize = 3;

/// The moment that the player chose in this tab: its name in their progress, and its encoded drill.
fn choice(variant: &Variant) -> RwSignal<Option<(String, Vec<u8>)>> {
    tab::remember(&variant.lesson_address(ADDRESS), None)
}

fn name_of(record: &Record, moves: usize) -> String {
    format!("moment-{}-{moves}", record.name())
}

/// Opens a drill on the position after so many `moves` of the game on screen.
pub fn practise<G: Teaches>(game: GameHandle, moves: usize, drill: &Drill<G>) {
    if let Some(record) = game.record() {
        open(game.variant, name_of(&record, moves), wire::encode(drill));
    }
}

fn open(variant: &Variant, name: String, drill: Vec<u8>) {
    choice(variant).set(Some((name, drill)));
    history::visit(&variant.lesson_address(ADDRESS));
}

pub(super) fn chosen<G: Teaches>(variant: &Variant) -> Option<Drill<G>> {
    wire::decode(&choice(variant).get_untracked()?.1)
}

pub(super) fn mark_chosen_done(variant: &Variant) {
    if let Some((name, _)) = choice(variant).get_untracked() {
        progress::mark_done(variant, &name);
    }
}

/// A moment, as the path offers it.
#[derive(Clone)]
struct Offer {
    name: String,
    when: String,
    text: String,
    drill: Vec<u8>,
}

impl Offer {
    fn new<G: Teaches>(record: &Record, moment: &Moment<G>, chapters: &[Chapter]) -> Self {
        let mut skills = chapters.iter().flat_map(|chapter| chapter.skills);
        let skill = skills.find(|skill| skill.id == moment.skill);
        let cause = match moment.cause {
            Cause::Mistake => t!(learn.own.mistake),
            Cause::Hint => t!(learn.own.hint),
            Cause::LongPause => t!(learn.own.pause),
        };
        let day = record.started.map(|day| date(day, DateStyle::Short));
        Self {
            name: name_of(record, moment.moves),
            when: day.map_or(t!(learn.own.title), |day| t!(learn.own.when, date = day)),
            text: skill.map_or(cause.clone(), |skill| {
                format!("{cause}: {}", skill.name.get())
            }),
            drill: wire::encode(&moment.drill),
        }
    }
}

/// The latest moments that the player has not yet put right.
#[component]
pub(super) fn OwnGames<T: Teacher>(classroom: Classroom<T>) -> impl IntoView {
    let (variant, offers) = (classroom.game.variant, RwSignal::new(None));
    spawn(async move {
        let (progress, mut found) = (Progress::of(variant), Vec::new());
        let is_played_out = |it: &Outcome| it.verdict != Verdict::GivenUp;
        for (game, outcome) in
            with_store(|it| it.latest(&variant.names(), GAMES_SEARCHED, &is_played_out))
        {
            let Ok(Some(record)) = sync::recall(&Browser::new(), game, outcome.id).await else {
                continue;
            };
            let moments = moments(classroom, record.clone()).await.unwrap_or_default();
            let offers = (moments.iter()).map(|moment| Offer::new(&record, moment, T::CHAPTERS));
            found.extend(offers.filter(|offer| !progress.standing(&offer.name).is_learnt()));
            if found.len() >= MOST_OFFERED {
                break;
            }
        }
        found.truncate(MOST_OFFERED);
        offers.set(Some(found));
    });
    move || {
        offers
            .get()
            .map(|offers| view! { <Offers variant offers /> })
    }
}

async fn moments<T: Teacher>(
    classroom: Classroom<T>,
    record: Record,
) -> Option<Vec<Moment<T::Engine>>> {
    classroom.teacher.load().await.ok()?;
    let transcript = classroom.teacher.transcript(&Session::load(record)?)?;
    match classroom.ask(LessonRequest::Moments(transcript)).await? {
        LessonReply::Moments(moments) => Some(moments),
        _ => None,
    }
}

#[component]
fn Offers(variant: &'static Variant, offers: Vec<Offer>) -> impl IntoView {
    let row = |offer: Offer| {
        let label = [&t!(learn.own.again), ": ", &offer.text].concat();
        view! {
            <div class="row">
                <span>
                    <small>{offer.when}</small>
                    <b>{offer.text}</b>
                </span>
                <Button
                    label=t!(learn.own.again)
                    attr:aria-label=label
                    on_click=move |_| open(variant, offer.name.clone(), offer.drill.clone())
                />
            </div>
        }
    };
    (!offers.is_empty()).then(|| {
        view! {
            <section class="card rows own-games" aria-label=t!(learn.own.title)>
                {offers.into_iter().map(row).collect_view()}
            </section>
        }
    })
}
