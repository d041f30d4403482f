//! The skills behind each guess of a finished game.

use midend::assessment::{Assessment, Find, How};

use super::{
    goal::{Board, Goal},
    moments::{cause_of, guesses},
    transcript::Transcript,
};
use crate::explain::Skill;

/// The seconds that a guess usually takes. The game has no clock, so this only sets skills side by side.
const USUAL_GUESS: f64 = 40.0;

/// The hardest first.
const SKILLS: [Skill; 6] = [
    Skill::Trap,
    Skill::Repeats,
    Skill::LastPlace,
    Skill::Shapes,
    Skill::Vowels,
    Skill::Marks,
];

pub fn assess(transcript: &Transcript) -> Option<Assessment> {
    let (turns, mut finds) = (guesses(transcript)?, Vec::new());
    for turn in turns.iter().skip(1) {
        let (board, word) = (Board::at(transcript, turn.moves)?, turn.reviewed.row.guess);
        let fares = |skill| Goal::of(skill, &board).map(|goal| goal.is_met_by(word, &board));
        let (cause, at_stake) = cause_of(transcript, turn).unzip();
        let is_mistake = cause == Some(midend::Cause::Mistake);
        let among = at_stake.filter(|_| is_mistake).unwrap_or(&SKILLS);
        let mut skills = (among.iter()).filter(|&&skill| fares(skill) == Some(!is_mistake));
        finds.extend(skills.next().map(|skill| Find {
            skill: skill.name(),
            with: skills.map(|skill| skill.name()).collect(),
            millis: turn.millis,
            par: USUAL_GUESS,
            how: How::of(is_mistake, transcript.hints_at.contains(&turn.moves)),
        }));
    }
    // The only word left is no choice, and would flatter a long game.
    let choices = turns.iter().map(|turn| turn.reviewed.figures);
    let skills: Vec<_> = (choices.filter(|it| it.before > 1 || it.skill < 100))
        .map(|it| usize::from(it.skill))
        .collect();
    Some(Assessment {
        skill: (skills.iter().sum::<usize>().checked_div(skills.len())).map(|mean| mean as u8),
        ..Assessment::new(None, &finds)
    })
}
