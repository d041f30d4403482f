//! Finds positions for drills by playing random games.

use midend::{Deal, Drill, Explanation, Verdict};
use play::Rng;
use serde::{Deserialize, Serialize};

use super::goal::{Board, Goal};
use crate::{
    Language, MAX_GUESSES, Puzzle, Row, WORD_LENGTH, Word, Wordle,
    explain::{Skill, Topic},
    rules::word::Spelling,
    solver::patterns::{fitting, look_alikes},
};

/// The games to play for one drill.
const MOST_GAMES: usize = 10_000;

/// The rows of a drill, but for a trap, which may need one more.
const MOST_ROWS: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AnswerKey {
    pub(super) board: Board,
    pub(super) goal: Goal,
}

impl AnswerKey {
    pub(super) fn judge(&self, word: Word, topic: Topic) -> Verdict<Wordle> {
        let Self { board, goal } = self;
        // A word that fits is exactly the wrong move in a trap, and an unlikely one no answer to a shape.
        let may_differ = !matches!(
            goal,
            Goal::Type(_) | Goal::EscapeTheTrap(_) | Goal::Shape(_)
        );
        if goal.is_met_by(word, board) {
            Verdict::Right(Some(Explanation {
                topic,
                frames: goal.praise(word, board),
                offers: Vec::new(),
            }))
        } else if may_differ && board.rows.iter().all(|row| row.fits(word)) {
            Verdict::TrueByOtherMeans
        } else {
            Verdict::Wrong(Explanation {
                topic,
                frames: goal.objection(word, board),
                offers: Vec::new(),
            })
        }
    }

    /// The drill, if one of `answers` meets the goal. It prefers one that could also win.
    pub(super) fn into_drill(
        self,
        topic: Topic,
        secret: Word,
        answers: &[Word],
    ) -> Option<Drill<Wordle>> {
        let Self { board, goal } = &self;
        let others = fitting(answers, &[]);
        let mut words = board.words.iter().chain(&others).copied();
        let example = words.find(|&word| goal.is_met_by(word, board))?;
        let mut frames = goal.reasons(board);
        frames.push(goal.example(example));
        let puzzle = Puzzle {
            language: board.language,
            spelling: Spelling::plain(secret),
        };
        let guesses: Vec<_> = board.rows.iter().map(|row| row.guess).collect();
        Some(Drill {
            deal: Deal::new(&puzzle, 0).with_moves(&guesses),
            task: goal.task(),
            answer: Explanation {
                topic,
                frames,
                offers: vec![example],
            },
            key: self,
        })
    }
}

pub fn search(
    skill: Skill,
    language: Language,
    answers: &[Word],
    rng: &mut Rng,
) -> Option<Drill<Wordle>> {
    // One marked copy and a grey one is by far the commoner, and would make every answer "one".
    let copies = 1 + rng.below(2);
    for _ in 0..MOST_GAMES {
        let secret = pick(answers, rng)?;
        let guesses = match skill {
            Skill::Trap => walk_into_trap(secret, answers, rng),
            _ => play_fairly(secret, answers, rng),
        };
        let mut board = Board {
            language,
            rows: Vec::new(),
            words: answers.to_vec(),
        };
        for guess in guesses.into_iter().take_while(|&guess| guess != secret) {
            board.rows.push(Row::score(guess, secret));
            board.words = fitting(&board.words, &board.rows);
            let goal = Goal::of(skill, &board).filter(|goal| is_clear(goal, &board, copies));
            let key = goal.map(|goal| AnswerKey {
                board: board.clone(),
                goal,
            });
            let drill = key.and_then(|key| key.into_drill(Topic::Skill(skill), secret, answers));
            if drill.is_some() {
                return drill;
            }
        }
    }
    None
}

fn pick(words: &[Word], rng: &mut Rng) -> Option<Word> {
    words.get(rng.below(words.len().max(1))).copied()
}

/// Guesses that each fit the rows before them.
fn play_fairly(secret: Word, answers: &[Word], rng: &mut Rng) -> Vec<Word> {
    let mut words = answers.to_vec();
    let guess = |_| {
        let guess = pick(&words, rng)?;
        words = fitting(&words, &[Row::score(guess, secret)]);
        Some(guess)
    };
    (0..MOST_ROWS).map_while(guess).collect()
}

/// Fair play seldom meets a trap. These guesses tell none of the secret's look-alikes apart, and
/// the last is one of them.
fn walk_into_trap(secret: Word, answers: &[Word], rng: &mut Rng) -> Vec<Word> {
    let gap = rng.below(WORD_LENGTH);
    let alike = look_alikes(secret, gap, answers);
    if alike.len() <= MOST_ROWS {
        return Vec::new();
    }
    let mut harmless = answers.to_vec();
    harmless.retain(|guess| alike.iter().all(|word| !guess.0.contains(&word.0[gap])));
    let rows_before = (MAX_GUESSES + 1).saturating_sub(alike.len()).max(1);
    let mut guesses: Vec<_> = (0..rows_before)
        .filter_map(|_| pick(&harmless, rng))
        .collect();
    guesses.extend(pick(&alike, rng));
    guesses
}

/// Whether the skill is all that there is to see, and its answer not too hard to think of.
fn is_clear(goal: &Goal, board: &Board, copies: usize) -> bool {
    let (clues, words) = (board.clues(), board.words.len());
    let placements = clues.placements();
    let has_last_place = placements.iter().any(|placement| placement.is_forced);
    let (repeats, placed) = (clues.repeats().len(), clues.placed().len());
    match goal {
        Goal::Place(..) => repeats == 0 && placed < 3,
        Goal::Count(own) => !has_last_place && repeats == 1 && own.marked.len() == copies,
        _ if has_last_place || repeats > 0 => false,
        Goal::FitTheMarks => words >= 15 && !placements.is_empty(),
        Goal::Shape(shape) => {
            words >= 8 && shape.count(board.language, &board.words) * 3 >= words * 2
        }
        Goal::EscapeTheTrap(_) => placed == 4,
        _ => true,
    }
}
