//! The step at a place in a finished game, which a race's comparison offers as a drill.

use leptos::prelude::*;
use midend::{LessonReply, LessonRequest, Reply, Request, Session, wire};
use store::Record;

use crate::{
    frame::{ActiveGame, Manifest, Step, Variant},
    learn::{self, coaching::Assessed},
    platform::loading::Loading,
};

pub fn step_at<G: Assessed>(
    manifest: &'static Manifest,
    variant: &'static Variant,
    record: Record,
    moves: usize,
) -> Loading<Option<Step>> {
    let step = async move {
        let game = ActiveGame::<G>::practice(manifest, variant);
        let transcript = G::transcript(&Session::load(record.clone())?).await?;
        let request = wire::encode(&LessonRequest::<G>::MomentAt(transcript, moves));
        let Reply::Lesson(reply) = game.request(&Request::Lesson(request)).await? else {
            return None;
        };
        let LessonReply::<G>::Moments(mut moments) = wire::decode(&reply)? else {
            return None;
        };
        let moment = moments.pop()?;
        let kept = StoredValue::new_local((record, moment.drill));
        let try_it = move |()| {
            kept.with_value(|(record, drill)| learn::practise_from(variant, record, moves, drill));
        };
        Some(Step {
            skill: moment.skill,
            try_it: Callback::new(try_it),
        })
    };
    Box::pin(async { Ok(step.await) })
}
