//! Finds the guess that loses the fewest games, and then needs the fewest guesses.
//!
//! Guesses are ranked by how many groups they split the possible answers into, and the first few
//! are played out in full. The work is bounded by counts, so the result is the same everywhere.

use super::table::{Id, LANES, Pattern, Table, WIN, needs, pattern};
use crate::{MAX_GUESSES, Row, Word};

/// The guesses still needed, summed over the possible answers, plus [`LOSS`] for each game lost.
/// A lost game counts one guess more than the board has room for.
pub type Cost = u64;

pub const LOSS: Cost = 1 << 32;

/// How many guesses are played out.
const WIDTH: usize = 8;

/// After the opening, the guesses played out times the possible answers stays within this. Only a
/// poor guess leaves enough answers to meet it, and the review of that game must be quick too.
const EFFORT: usize = 800;

/// Up to this many answers, comparing them in pairs, eight guesses at a time, is the faster count.
const FEW: usize = 20;

/// What is known before a guess.
pub struct Turn {
    /// In ascending order, and never empty.
    pub possible: Vec<Id>,
    /// In hard mode, the listed words that may be guessed, in ascending order.
    allowed: Option<Vec<Id>>,
    /// The guesses left, counting this one.
    pub left: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub guess: Id,
    pub cost: Cost,
}

impl Turn {
    pub fn first(table: &Table, hard: bool) -> Self {
        Self {
            possible: (0..table.len()).collect(),
            allowed: hard.then(|| (0..table.listed().len()).collect()),
            left: MAX_GUESSES,
        }
    }

    /// The next turn, once `row` has left `possible`.
    pub fn after(&self, table: &Table, row: Row, possible: Vec<Id>) -> Self {
        let mut allowed = self.allowed.clone();
        if let Some(allowed) = &mut allowed {
            let needs = needs(row);
            allowed.retain(|&word| table.meets(word, needs));
        }
        Self {
            possible,
            allowed,
            left: self.left - 1,
        }
    }

    pub fn is_hard(&self) -> bool {
        self.allowed.is_some()
    }

    /// The possible answers that would have given this row.
    pub fn fitting(&self, table: &Table, row: Row) -> Vec<Id> {
        let mut fitting = self.possible.clone();
        fitting.retain(|&answer| row.fits(table.word(answer)));
        fitting
    }

    /// The possible answers, grouped by the marks that `guess` would get.
    pub fn split(&self, table: &Table, guess: Word) -> Vec<(Row, Vec<Id>)> {
        let mut groups: Vec<(Row, Vec<Id>)> = Vec::new();
        let mut numbers = [0u8; 256];
        for &answer in &self.possible {
            let row = Row::score(guess, table.word(answer));
            let number = &mut numbers[usize::from(pattern(row))];
            if *number == 0 {
                groups.push((row, Vec::new()));
                *number = groups.len() as u8;
            }
            groups[usize::from(*number) - 1].1.push(answer);
        }
        groups
    }

    /// The best guess that the search finds. Where only an unlisted secret is left, that is it.
    pub fn best(&self, table: &Table) -> Choice {
        if let Some(choice) = obvious(table, &self.possible, self.left) {
            return choice;
        }
        let mut best = Choice {
            guess: self.possible[0],
            cost: Cost::MAX,
        };
        for Choice { guess, cost: floor } in self.shortlist(table) {
            if floor < best.cost {
                let cost = self.cost(table, table.word(guess), best.cost, None);
                if cost < best.cost {
                    best = Choice { guess, cost };
                }
            }
        }
        best
    }

    /// The cost of `guess` and the best play after it, or any figure from `limit` up once it is
    /// sure to reach that. `known` is the cost after one pattern, if the caller has it already.
    pub fn cost(
        &self,
        table: &Table,
        guess: Word,
        limit: Cost,
        known: Option<(Pattern, Cost)>,
    ) -> Cost {
        let mut groups = self.split(table, guess);
        groups.retain(|(row, _)| pattern(*row) != WIN);
        // At best, one answer of a group is found with the next guess, and the rest with another.
        let floor = |group: &[Id]| 2 * group.len() as Cost - 1;
        let floors: Cost = groups.iter().map(|(_, group)| floor(group)).sum();
        let mut total = self.possible.len() as Cost + floors;
        for (row, group) in groups {
            if total >= limit {
                break;
            }
            total -= floor(&group);
            total += match known {
                Some((seen, cost)) if seen == pattern(row) => cost,
                _ => match obvious(table, &group, self.left - 1) {
                    Some(choice) => choice.cost,
                    None => self.after(table, row, group).best(table).cost,
                },
            };
        }
        total
    }

    /// The guesses worth playing out, best first, each with the least that it could cost.
    fn shortlist(&self, table: &Table) -> Vec<Choice> {
        let size = self.possible.len();
        let width = match self.left {
            MAX_GUESSES => WIDTH,
            _ => (EFFORT / size).clamp(1, WIDTH),
        };
        let mut scores = self.group_counts(table);
        for &answer in &self.possible {
            if let Some(score) = scores.get_mut(answer) {
                *score += 1;
            }
        }
        // A guess that splits nothing scores 1, and is never worth playing.
        let mut list: Vec<Choice> = Vec::with_capacity(width + 1);
        let mut bar = 1;
        for (guess, &score) in scores.iter().enumerate() {
            if score > bar {
                let cost = (3 * size - usize::from(score)) as Cost;
                let place = list.partition_point(|other| other.cost <= cost);
                list.insert(place, Choice { guess, cost });
                list.truncate(width);
                if let Some(last) = list.get(width - 1) {
                    bar = scores[last.guess];
                }
            }
        }
        list
    }

    /// For each listed word, the groups that it makes, or 0 if hard mode forbids it.
    fn group_counts(&self, table: &Table) -> Vec<u8> {
        let lines: Vec<_> = self.possible.iter().map(|&id| table.line(id)).collect();
        let mut counts = vec![0; table.listed().len().next_multiple_of(LANES)];
        match &self.allowed {
            None if lines.len() <= FEW => count_by_pairs(&lines, &mut counts),
            None => count_by_stamps(&lines, &mut counts, &mut (0..table.listed().len())),
            Some(allowed) => count_by_stamps(&lines, &mut counts, &mut allowed.iter().copied()),
        }
        counts.truncate(table.listed().len());
        counts
    }
}

/// The best guess where no search is needed: there is no time to do anything but try an answer, or
/// one of the possible answers tells all the others apart.
fn obvious(table: &Table, possible: &[Id], left: usize) -> Option<Choice> {
    let size = possible.len() as Cost;
    let choice = |guess, cost| Some(Choice { guess, cost });
    match left {
        0 => return choice(possible[0], size * (LOSS + 1)),
        1 => return choice(possible[0], size + (size - 1) * (LOSS + 1)),
        _ if size <= 2 => return choice(possible[0], 2 * size - 1),
        _ => {}
    }
    let tells_all = |guess: Id| {
        let mut seen = [0u64; 4];
        possible.iter().all(|&answer| {
            let pattern = table.line(answer)[guess];
            let (set, bit) = (&mut seen[usize::from(pattern / 64)], 1 << (pattern % 64));
            *set ^= bit;
            *set & bit != 0
        })
    };
    let mut listed = possible.iter().filter(|&&id| id < table.listed().len());
    choice(*listed.find(|&&guess| tells_all(guess))?, 2 * size - 1)
}

fn count_by_stamps(lines: &[&[Pattern]], counts: &mut [u8], guesses: &mut dyn Iterator<Item = Id>) {
    let mut stamps = [Id::MAX; 256];
    for guess in guesses {
        let mut count = 0;
        for line in lines {
            let stamp = &mut stamps[usize::from(line[guess])];
            count += u8::from(*stamp != guess);
            *stamp = guess;
        }
        counts[guess] = count;
    }
}

/// An answer starts a new group if its pattern differs from that of every answer before it.
fn count_by_pairs(lines: &[&[Pattern]], counts: &mut [u8]) {
    const LOW: u64 = u64::from_le_bytes([0x7F; LANES]);
    let mut patterns = [0; FEW];
    for (chunk, count) in counts.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
        let mut sum = 0;
        for (answer, line) in lines.iter().enumerate() {
            let own = u64::from_le_bytes(line.as_chunks().0[chunk]);
            let mut new = !LOW;
            for earlier in &patterns[..answer] {
                // Sets the high bit of each byte that differs.
                let difference = own ^ earlier;
                new &= ((difference & LOW) + LOW) | difference;
            }
            patterns[answer] = own;
            sum += new >> 7;
        }
        *count = sum.to_le_bytes();
    }
}
