use serde::{Deserialize, Serialize};
use wordle::{GuessReview, Hint, Position};

#[derive(Serialize, Deserialize)]
pub enum Job {
    Hint(Position),
    Review(Position),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Hint(Hint),
    Review(Vec<GuessReview>),
}

pub fn run(job: Job) -> Reply {
    match job {
        Job::Hint(position) => Reply::Hint(position.hint()),
        Job::Review(position) => Reply::Review(position.review()),
    }
}
