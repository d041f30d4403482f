//! The guesses of a finished game that are worth trying again.

use midend::{Cause, Moment};

use super::{
    goal::{Board, Goal},
    position::AnswerKey,
    transcript::Transcript,
};
use crate::{
    Move, Word, Wordle,
    explain::{Skill, Topic},
    lines::{breach, remark},
    solver::patterns::fitting,
};

/// Thinking of a word often takes a minute.
const LONG_PAUSE_MILLIS: u32 = 120_000;

pub fn of(transcript: &Transcript) -> Option<Vec<Moment<Wordle>>> {
    let mut reviewed = transcript.review()?.guesses.into_iter();
    let (mut moments, mut since) = (Vec::new(), 0);
    for (moves, (time, action)) in transcript.moves().enumerate() {
        let Move::Guess(guess) = action else {
            continue;
        };
        let is_slow = time.saturating_sub(std::mem::replace(&mut since, time)) >= LONG_PAUSE_MILLIS;
        let reading = [Skill::LastPlace, Skill::Repeats, Skill::Marks];
        let (cause, skills) = match reviewed.next()?.remark.key() {
            remark::FELL_INTO_TRAP => (Cause::Mistake, &[Skill::Trap][..]),
            breach::MOVED
            | breach::LEFT_OUT
            | breach::RULED_OUT
            | breach::SAME_PLACE
            | breach::TOO_MANY
            | remark::PLAYED_BEFORE => (Cause::Mistake, &reading[..]),
            _ if transcript.hints_at.contains(&moves) => (Cause::Hint, &reading[..]),
            _ if is_slow => (Cause::LongPause, &reading[..]),
            _ => continue,
        };
        let mistake = Some(guess).filter(|_| cause == Cause::Mistake);
        let moment = |&skill| moment(transcript, moves, cause, skill, mistake);
        moments.extend(skills.iter().find_map(moment));
    }
    Some(moments)
}

/// A drill on a skill that applied after `moves` moves, and that any `mistake` lacked.
fn moment(
    transcript: &Transcript,
    moves: usize,
    cause: Cause,
    skill: Skill,
    mistake: Option<Word>,
) -> Option<Moment<Wordle>> {
    let game = transcript.replay(moves)?;
    let board = Board {
        language: game.puzzle().language(),
        rows: game.rows().to_vec(),
        words: fitting(&transcript.answers, game.rows()),
    };
    let goal = Goal::of(skill, &board)?;
    if mistake.is_some_and(|word| goal.is_met_by(word, &board)) {
        return None;
    }
    let (topic, secret) = (Topic::Skill(skill), game.puzzle().answer());
    let drill = AnswerKey { board, goal }.into_drill(topic, secret, &transcript.answers)?;
    Some(Moment {
        moves,
        cause,
        skill: skill.name().to_owned(),
        drill,
    })
}
