//! Drills on the player's own positions: the mistakes, hints and long pauses of their latest games.

use coach::training::moments_of;
use leptos::prelude::*;
use midend::{Cause, Drill, LessonReply, LessonRequest, Moment, Session, Teaches, wire};
use store::{Id, Outcome, Record, Verdict, sync};

use super::{
    Teacher,
    classroom::Classroom,
    coaching::Assessed,
    progress::{self, Progress, skills},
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
    moments_of(&record.game, record.id) + &moves.to_string()
}

/// Opens a drill on the position after so many `moves` of the game on screen.
pub fn practise<G: Teaches>(game: GameHandle, moves: usize, drill: &Drill<G>) {
    if let Some(record) = game.record() {
        practise_from(game.variant, &record, moves, drill);
    }
}

/// Opens a drill on the position after so many `moves` of any game.
pub fn practise_from<G: Teaches>(
    variant: &Variant,
    record: &Record,
    moves: usize,
    drill: &Drill<G>,
) {
    open(variant, name_of(record, moves), wire::encode(drill));
}

fn open(variant: &Variant, name: String, drill: Vec<u8>) {
    choice(variant).set(Some((name, drill)));
    history::visit(&variant.lesson_address(ADDRESS));
}

pub(super) fn chosen<G: Teaches>(variant: &Variant) -> Option<Drill<G>> {
    wire::decode(&choice(variant).get_untracked()?.1)
}

/// Chooses the first mistake of a game that the player has not yet put right.
pub(super) async fn choose_mistake<T: Teacher>(
    classroom: Classroom<T>,
    game: &str,
    id: Id,
) -> Option<Drill<T::Engine>> {
    let (variant, mut offers) = (classroom.game.variant, offers(classroom, game, id).await?);
    offers.retain(|offer| offer.cause == Cause::Mistake);
    choice(variant).set(
        offers
            .into_iter()
            .next()
            .map(|offer| (offer.name, offer.drill)),
    );
    chosen(variant)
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
    cause: Cause,
    when: String,
    text: String,
    drill: Vec<u8>,
}

impl Offer {
    fn new<G: Teaches>(session: &Session<G>, moment: &Moment<G>, chapters: &[Chapter]) -> Self {
        let skill = skills(chapters).find(|skill| skill.id == moment.skill);
        let cause = match moment.cause {
            Cause::Mistake => t!(learn.own.mistake),
            Cause::Hint => t!(learn.own.hint),
            Cause::LongPause => t!(learn.own.pause),
        };
        let (record, number) = (session.record(), moment.moves + 1);
        let day = record.started.map(|day| date(day, DateStyle::Short));
        Self {
            name: name_of(record, moment.moves),
            cause: moment.cause,
            when: day.map_or(t!(learn.own.title), |day| {
                t!(learn.own.when, date = day, number = number)
            }),
            text: skill.map_or(cause.clone(), |skill| {
                format!("{cause}: {}", skill.name.get())
            }),
            drill: wire::encode(&moment.drill),
        }
    }
}

/// The latest moments that the player has not yet put right, mistakes first.
#[component]
pub(super) fn OwnGames<T: Teacher>(classroom: Classroom<T>) -> impl IntoView {
    let (variant, shown) = (classroom.game.variant, RwSignal::new(None));
    spawn(async move {
        let is_played_out = |it: &Outcome| it.verdict != Verdict::GivenUp;
        let games = with_store(|it| it.latest(&variant.names(), GAMES_SEARCHED, &is_played_out));
        let mut found = Vec::new();
        for (game, outcome) in games {
            found.extend(
                offers(classroom, game, outcome.id)
                    .await
                    .unwrap_or_default(),
            );
        }
        found.sort_by_key(|offer| offer.cause != Cause::Mistake);
        found.truncate(MOST_OFFERED);
        shown.set(Some(found));
    });
    move || {
        shown
            .get()
            .map(|offers| view! { <Offers variant offers /> })
    }
}

/// The moments of a record that the player has not yet put right.
async fn offers<T: Teacher>(classroom: Classroom<T>, game: &str, id: Id) -> Option<Vec<Offer>> {
    let session = Session::load(sync::recall(&Browser::new(), game, id).await.ok()??)?;
    let request = LessonRequest::Moments(T::Engine::transcript(&session).await?);
    let LessonReply::Moments(moments) = classroom.ask(request).await? else {
        return None;
    };
    let progress = Progress::of(classroom.game.variant);
    let offers = (moments.iter()).map(|moment| Offer::new(&session, moment, T::CHAPTERS));
    Some(
        offers
            .filter(|offer| !progress.standing(&offer.name).is_learnt())
            .collect(),
    )
}

#[component]
fn Offers(variant: &'static Variant, offers: Vec<Offer>) -> impl IntoView {
    let row = |offer: Offer| {
        let label = [&t!(learn.own.again), ": ", &offer.text, ". ", &offer.when].concat();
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
