//! The first guess is the longest search, so it is kept for the built-in lists.

use super::{
    search::{Choice, Cost, Turn},
    table::Table,
};
use crate::{MAX_GUESSES, Row};

/// Each list's fingerprint, with its opening in normal mode and in hard mode. A list that is not
/// here is searched. The test below prints the figures for an edited list.
const OPENINGS: [(u64, [Choice; 2]); 2] = [
    (
        11745887643717786834,
        [choice(382, 6278), choice(1105, 6495)],
    ),
    (
        8062152474617223598,
        [choice(1238, 4527), choice(1238, 4614)],
    ),
];

const fn choice(guess: usize, cost: Cost) -> Choice {
    Choice { guess, cost }
}

/// FNV-1a over the sorted words.
fn fingerprint(table: &Table) -> u64 {
    (table.listed().iter()).fold(0xCBF2_9CE4_8422_2325, |hash, word| {
        (hash ^ word.number() as u64).wrapping_mul(0x0100_0000_01B3)
    })
}

/// [`Turn::best`], without the search where the result is kept.
pub fn best(table: &Table, turn: &Turn) -> Choice {
    if turn.left != MAX_GUESSES {
        return turn.best(table);
    }
    let own = fingerprint(table);
    let Some((_, openings)) = OPENINGS.iter().find(|(list, _)| *list == own) else {
        return turn.best(table);
    };
    let mut opening = openings[usize::from(turn.is_hard())];
    if let Some(&secret) = turn.possible.get(table.listed().len()) {
        // The kept cost does not count an unlisted secret, which changes only its own group.
        let row = Row::score(table.word(opening.guess), table.word(secret));
        let mut next = turn.after(table, row, turn.fitting(table, row));
        opening.cost += 1 + next.best(table).cost;
        next.possible.pop();
        if !next.possible.is_empty() {
            opening.cost -= next.best(table).cost;
        }
    }
    opening
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Language, WordList};

    #[test]
    fn the_kept_openings_are_what_the_search_finds() {
        let lists = [
            (
                Language::English,
                include_str!("../../../../public/words/en.json"),
            ),
            (
                Language::Spanish,
                include_str!("../../../../public/words/es.json"),
            ),
        ];
        let found = lists.map(|(language, json)| {
            let table = Table::new(
                &WordList::from_json(language, json).unwrap().answers(),
                None,
            );
            let openings = [false, true].map(|hard| Turn::first(&table, hard).best(&table));
            (fingerprint(&table), openings)
        });
        assert_eq!(found, OPENINGS);
    }

    #[test]
    fn a_kept_opening_counts_an_unlisted_secret() {
        let json = include_str!("../../../../public/words/en.json");
        let answers = WordList::from_json(Language::English, json)
            .unwrap()
            .answers();
        for (secret, hard) in [("cecum", false), ("resat", true), ("crats", false)] {
            let table = Table::new(&answers, secret.parse().ok());
            let turn = Turn::first(&table, hard);
            let Choice { guess, cost } = best(&table, &turn);
            assert_eq!(cost, turn.cost(&table, table.word(guess), Cost::MAX, None));
        }
    }
}
