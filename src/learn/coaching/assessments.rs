//! Has the games' workers assess the latest records, and keeps what they say.
//!
//! An assessment follows from its record, so it is only a note on this device, for this release.

use coach::Played;
use midend::{LessonReply, LessonRequest, Session, Teaches, assessment::Assessment, wire};
use store::{Id, Outcome, Record, sync};

use crate::{
    frame::{Coach, Variant},
    learn::{progress, tutor},
    platform::{
        database::Browser,
        global::Global,
        loading::{LoadFailed, Loading},
        storage::{self, with_store},
        syncing, updates,
        worker::Worker,
    },
};

/// How many of a variant's last games are read, and how many of those are assessed.
const READ: usize = 300;
const ASSESSED: usize = 60;

/// Rises with each assessment that this tab has made.
static REVISION: Global<u32> = Global::new();

/// A game whose finished records its tutor can look over.
pub trait Assessed: Teaches {
    async fn transcript(session: &Session<Self>) -> Option<Self::Transcript>;
}

pub const fn coach<G: Assessed>() -> Coach {
    Coach {
        tutor: G::TUTOR,
        usual_par: G::usual_par,
        assess: assess::<G>,
    }
}

fn assess<G: Assessed>(worker: Worker, record: Record) -> Loading<Option<Assessment>> {
    Box::pin(async move {
        let Some(session) = Session::load(record) else {
            return Ok(None);
        };
        let transcript = G::transcript(&session).await.ok_or(LoadFailed)?;
        match tutor::ask::<G>(worker, LessonRequest::Assess(transcript)).await {
            Some(LessonReply::Assessment(assessment)) => Ok(assessment),
            _ => Err(LoadFailed),
        }
    })
}

/// Each with the id of its record and the time that it finished, which tell one ending from another.
type Known = Vec<((Id, u64), Assessment)>;

fn key(outcome: &Outcome) -> (Id, u64) {
    (outcome.id, outcome.finished)
}

fn note_name(variant: &Variant) -> String {
    ["assessments-", variant.name].concat()
}

fn known(variant: &Variant) -> Known {
    let note = with_store(|store| store.note(&note_name(variant)));
    (note.and_then(|text| wire::from_text(&text, &updates::release()))).unwrap_or_default()
}

/// The last first tries, the latest first.
fn latest(variant: &Variant, count: usize) -> Vec<(&'static str, Outcome)> {
    with_store(|store| store.latest(&variant.names(), count, &|it| !it.is_retry()))
}

/// Those that should have an assessment.
fn wanted(variant: &Variant) -> Vec<(&'static str, Outcome)> {
    let mut games = latest(variant, ASSESSED);
    with_store(|store| games.retain(|(game, outcome)| !store.is_replay_removed(game, outcome)));
    games
}

/// The last games, with the assessments that they have so far. In an effect, this subscribes to both.
pub fn played(variant: &Variant, usual_par: fn(u8) -> Option<u32>) -> Vec<Played> {
    storage::track();
    REVISION.get();
    let (mut known, wanted) = (known(variant), wanted(variant));
    known.retain(|(its, _)| wanted.iter().any(|(_, outcome)| key(outcome) == *its));
    let played = |(game, outcome): (_, Outcome)| {
        let place = known.iter().position(|(its, _)| *its == key(&outcome));
        Played {
            game,
            outcome,
            assessment: place.map(|place| known.swap_remove(place).1),
            usual_par: usual_par(outcome.level),
        }
    };
    latest(variant, READ)
        .into_iter()
        .rev()
        .map(played)
        .collect()
}

/// The assessment of a finished record, which is kept if it is among the latest.
pub(super) async fn assessment_of(
    variant: &Variant,
    coach: &Coach,
    worker: Worker,
    record: Record,
) -> Result<Option<Assessment>, LoadFailed> {
    let Some(its) = record.outcome().as_ref().map(key) else {
        return Ok(None);
    };
    if let Some((_, assessment)) = known(variant).into_iter().find(|it| it.0 == its) {
        return Ok(Some(assessment));
    }
    let assessment = (coach.assess)(worker, record).await?;
    let (mut known, wanted) = (known(variant), wanted(variant));
    known.retain(|it| it.0 != its);
    known.extend(assessment.clone().map(|assessment| (its, assessment)));
    known.retain(|(its, _)| wanted.iter().any(|(_, outcome)| key(outcome) == *its));
    let text = wire::to_text(&known, &updates::release());
    with_store(|store| store.set_note(&note_name(variant), Some(&text)));
    Ok(assessment)
}

/// Those that should have an assessment, and have none.
fn unassessed(variant: &Variant) -> Vec<(&'static str, Outcome)> {
    let (mut games, known) = (wanted(variant), known(variant));
    games.retain(|(_, outcome)| known.iter().all(|(its, _)| *its != key(outcome)));
    games
}

pub fn is_behind(variant: &Variant) -> bool {
    !unassessed(variant).is_empty()
}

/// Assesses the latest games that have not been, and credits the skills that they all show.
pub async fn catch_up(variant: &Variant, coach: &Coach, worker: Worker) -> Result<(), LoadFailed> {
    let _ = syncing::migrated().await;
    for (game, outcome) in unassessed(variant) {
        if let Ok(Some(record)) = sync::recall(&Browser::new(), game, outcome.id).await {
            assessment_of(variant, coach, worker, record).await?;
        }
    }
    REVISION.set(REVISION.get_untracked() + 1);
    progress::credit(variant, &played(variant, coach.usual_par));
    Ok(())
}
