//! Questions about lessons, for a game's tutor.

use midend::{LessonReply, LessonRequest, Reply, Request, Teaches, wire};

use crate::platform::worker::Worker;

/// There is no reply if the worker fails.
pub async fn ask<G: Teaches>(tutor: Worker, request: LessonRequest<G>) -> Option<LessonReply<G>> {
    let request = Request::<G>::Lesson(wire::encode(&request));
    match wire::decode::<Reply<G>>(&tutor.ask(wire::encode(&request)).await?)? {
        Reply::Lesson(reply) => wire::decode(&reply),
        _ => None,
    }
}
