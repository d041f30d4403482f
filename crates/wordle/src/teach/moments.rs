//! The guesses of a finished game that are worth trying again.

use midend::{Cause, Moment};

use super::{
    goal::{Board, Goal},
    position::AnswerKey,
    review::ReviewedGuess,
    transcript::Transcript,
};
use crate::{
    Move, Word, Wordle,
    explain::{Skill, Topic},
    lines::{breach, remark},
};

/// Thinking of a word often takes a minute.
const LONG_PAUSE_MILLIS: u32 = 120_000;

/// The skills of reading the marks, the most particular first.
const READING: &[Skill] = &[Skill::LastPlace, Skill::Repeats, Skill::Marks];

/// A guess of a finished game.
pub struct Turn {
    /// How many moves came before it.
    pub moves: usize,
    pub millis: u32,
    pub reviewed: ReviewedGuess,
}

pub fn guesses(transcript: &Transcript) -> Option<Vec<Turn>> {
    let (all, mut since) = (transcript.moves().enumerate(), 0);
    let guesses = all.filter(|(_, (_, action))| matches!(action, Move::Guess(_)));
    let turn = |((moves, (time, _)), reviewed): ((_, (u32, _)), _)| Turn {
        moves,
        millis: time.saturating_sub(std::mem::replace(&mut since, time)),
        reviewed,
    };
    Some(
        guesses
            .zip(transcript.review()?.guesses)
            .map(turn)
            .collect(),
    )
}

/// Why a guess is worth another look, and the skills that may have been at stake.
pub fn cause_of(transcript: &Transcript, turn: &Turn) -> Option<(Cause, &'static [Skill])> {
    Some(match turn.reviewed.remark.key() {
        remark::FELL_INTO_TRAP => (Cause::Mistake, &[Skill::Trap]),
        breach::MOVED
        | breach::LEFT_OUT
        | breach::RULED_OUT
        | breach::SAME_PLACE
        | breach::TOO_MANY
        | remark::PLAYED_BEFORE => (Cause::Mistake, READING),
        _ if transcript.hints_at.contains(&turn.moves) => (Cause::Hint, READING),
        _ if turn.millis >= LONG_PAUSE_MILLIS => (Cause::LongPause, READING),
        _ => return None,
    })
}

pub fn of(transcript: &Transcript) -> Option<Vec<Moment<Wordle>>> {
    let moment_of = |turn: &Turn| {
        let (cause, skills) = cause_of(transcript, turn)?;
        let mistake = Some(turn.reviewed.row.guess).filter(|_| cause == Cause::Mistake);
        (skills.iter()).find_map(|&skill| moment(transcript, turn.moves, cause, skill, mistake))
    };
    Some(guesses(transcript)?.iter().filter_map(moment_of).collect())
}

pub fn moment_at(transcript: &Transcript, moves: usize) -> Option<Moment<Wordle>> {
    let mut skills = [Skill::Trap].iter().chain(READING);
    skills.find_map(|&skill| moment(transcript, moves, Cause::LongPause, skill, None))
}

/// A drill on a skill that applied after `moves` moves, and that any `mistake` lacked.
fn moment(
    transcript: &Transcript,
    moves: usize,
    cause: Cause,
    skill: Skill,
    mistake: Option<Word>,
) -> Option<Moment<Wordle>> {
    let board = Board::at(transcript, moves)?;
    let goal = Goal::of(skill, &board)?;
    if mistake.is_some_and(|word| goal.is_met_by(word, &board)) {
        return None;
    }
    let (topic, secret) = (Topic::Skill(skill), transcript.replay(0)?.puzzle().answer());
    let drill = AnswerKey { board, goal }.into_drill(topic, secret, &transcript.answers)?;
    Some(Moment {
        moves,
        cause,
        skill: skill.name().to_owned(),
        drill,
    })
}
