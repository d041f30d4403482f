use serde::{Deserialize, Serialize};

use super::{
    Position, opening,
    search::{Cost, LOSS},
    table::{WIN, pattern},
};
use crate::{Row, Word};

/// What the review says of one guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuessReview {
    pub guess: Word,
    /// The answers that were possible before it.
    pub before: u32,
    /// The answers that were possible after it. 1 for the winning guess.
    pub after: u32,
    /// 100 for a guess as good as `best`, less a point for each hundredth of a guess that it adds
    /// to the average game. 0 for a wasted row. It does not depend on which word was the answer.
    pub skill: u8,
    /// The percentage of the possible answers with which the guess would have done worse, counting
    /// ties as half. Any guess averages 50.
    pub luck: u8,
    /// The best guess there was. `None` if the only word left was not among the answers.
    pub best: Option<Word>,
    /// The answers that `best` would have left: 0 if it would have won, or if there is none.
    pub best_after: u32,
}

impl Position {
    /// Reviews each guess. A row played in hard mode is compared with what hard mode allowed.
    pub fn review(&self) -> Vec<GuessReview> {
        let table = self.table();
        let mut reviews = Vec::new();
        // Judging a row includes the search for the next row's best guess, so go backwards.
        let mut next: Option<(bool, Cost)> = None;
        for (number, &guess) in self.played().iter().enumerate().rev() {
            let turn = self.turn(&table, number);
            let best = opening::best(&table, &turn);
            let best_word = table.word(best.guess);
            let before = turn.possible.len();
            let row = Row::score(guess, self.secret);

            let groups = turn.split(&table, guess);
            let could_win = groups.iter().any(|(row, _)| pattern(*row) == WIN);
            let skill = if guess == best_word {
                100
            } else if !could_win && (groups.len() == 1 || turn.left == 1) {
                0
            } else {
                let known = next.filter(|&(hard, _)| hard == turn.is_hard());
                let known = known.map(|(_, cost)| (pattern(row), cost));
                skill(
                    turn.cost(&table, guess, Cost::MAX, known),
                    best.cost,
                    before,
                )
            };
            next = Some((turn.is_hard(), best.cost));

            let fitting = |row| turn.fitting(&table, row).len();
            let after = fitting(row);
            let outcome = |row, size| if pattern(row) == WIN { 0 } else { size };
            let halves = groups.iter().map(|(other, group)| {
                let (theirs, ours) = (outcome(*other, group.len()), outcome(row, after));
                group.len() * (usize::from(theirs > ours) + usize::from(theirs >= ours))
            });
            let best_row = Row::score(best_word, self.secret);
            let review = GuessReview {
                guess,
                before: before as u32,
                after: after as u32,
                skill,
                luck: ((halves.sum::<usize>() * 50 + before / 2) / before) as u8,
                best: table.listed().get(best.guess).copied(),
                best_after: outcome(best_row, fitting(best_row)) as u32,
            };
            reviews.insert(0, review);
        }
        reviews
    }
}

/// Rounds down, so that only a guess as good as the best has 100.
fn skill(cost: Cost, best: Cost, answers: usize) -> u8 {
    // A lost game counts as eight guesses here.
    let guesses = |cost: Cost| cost % LOSS + cost / LOSS;
    let extra = match cost > best {
        true => guesses(cost).saturating_sub(guesses(best)).max(1),
        false => 0,
    };
    100u64.saturating_sub((extra * 100).div_ceil(answers as Cost)) as u8
}
