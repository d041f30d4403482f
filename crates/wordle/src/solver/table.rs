//! The marks of every listed guess against every possible answer, a byte each.

use crate::{Mark, Row, WORD_LENGTH, Word, rules::letter::ALPHABET};

/// A word's place in a [`Table`].
pub type Id = usize;

/// The marks as a number in base 3.
pub type Pattern = u8;

pub const WIN: Pattern = 242;

/// Patterns are handled eight at a time, as the bytes of a `u64`.
pub const LANES: usize = 8;

const PLACE_SETS: usize = 1 << WORD_LENGTH;

pub fn pattern(row: Row) -> Pattern {
    (row.marks.iter()).rfold(0, |sum, &mark| sum * 3 + mark as u8)
}

/// What hard mode asks of the guess after a row, as bits that are quick to test.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    /// A byte for each place: the index of its correct letter.
    placed: u64,
    /// All the bits of the bytes that matter in `placed`.
    places: u64,
    /// For each number of copies, the letters found more often than that.
    copies: [u32; WORD_LENGTH],
}

pub fn needs(row: Row) -> Needs {
    let mut needs = Needs::default();
    for (place, (letter, mark)) in row.tiles().enumerate() {
        if mark == Mark::Correct {
            needs.placed |= (letter.index() as u64) << (8 * place);
            needs.places |= 0xFF << (8 * place);
        }
        let bit = 1 << letter.index();
        let next = needs.copies.iter_mut().find(|set| **set & bit == 0);
        if let Some(set) = next.filter(|_| mark != Mark::Absent) {
            *set |= bit;
        }
    }
    needs
}

pub struct Table {
    /// The listed words in alphabetical order, then the secret if it is not one of them.
    words: Vec<Word>,
    listed: usize,
    /// The most that hard mode could ask and each word still give: the needs of its winning row.
    offers: Vec<Needs>,
    /// One line for each answer, in which each guess has a byte.
    patterns: Vec<Pattern>,
    line_length: usize,
}

impl Table {
    pub fn new(answers: &[Word], secret: Option<Word>) -> Self {
        // Inserting in order drops repeats too, and is far less code than a sort.
        let mut numbers = Vec::with_capacity(answers.len());
        for number in answers.iter().map(|word| word.number()) {
            if let Err(place) = numbers.binary_search(&number) {
                numbers.insert(place, number);
            }
        }
        let listed = numbers.len();
        let mut words: Vec<_> = numbers.into_iter().map(Word::from_number).collect();
        if let Some(secret) = secret.filter(|secret| !words.contains(secret)) {
            words.push(secret);
        }
        let line_length = words.len().next_multiple_of(LANES);
        let patterns = all_patterns(&words, line_length);
        let offers = words
            .iter()
            .map(|&word| needs(Row::score(word, word)))
            .collect();
        Self {
            offers,
            words,
            listed,
            patterns,
            line_length,
        }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    /// The words that may be suggested. Their ids are their places here.
    pub fn listed(&self) -> &[Word] {
        &self.words[..self.listed]
    }

    pub fn word(&self, id: Id) -> Word {
        self.words[id]
    }

    /// Whether hard mode allows a word.
    pub fn meets(&self, id: Id, needs: Needs) -> bool {
        let offer = &self.offers[id];
        offer.placed & needs.places == needs.placed
            && (needs.copies.iter().zip(&offer.copies)).all(|(need, has)| need & !has == 0)
    }

    /// The pattern of each guess against one answer, padded to whole lanes.
    pub fn line(&self, answer: Id) -> &[Pattern] {
        &self.patterns[answer * self.line_length..][..self.line_length]
    }
}

/// The marks on one letter's copies depend only on where the guess and the answer have that letter.
/// So an answer's line is the sum of a part for each of its letters, and a few hundred parts (a
/// letter and its places) serve the whole list. A sum never passes 242, so bytes do not carry.
fn all_patterns(words: &[Word], line_length: usize) -> Vec<Pattern> {
    let places: Vec<_> = words.iter().map(|&word| places_by_letter(word)).collect();
    let mut parts = vec![Vec::new(); ALPHABET * PLACE_SETS];
    let mut patterns = vec![0; words.len() * line_length];
    for (answer, own) in places.iter().enumerate() {
        let line = &mut patterns[answer * line_length..][..line_length];
        for (letter, &in_answer) in own.iter().enumerate().filter(|(_, set)| **set != 0) {
            let part = &mut parts[letter * PLACE_SETS + usize::from(in_answer)];
            if part.is_empty() {
                let shares: [_; PLACE_SETS] =
                    std::array::from_fn(|set| share(set as u8, in_answer));
                *part = vec![0; line_length];
                for (byte, guess) in part.iter_mut().zip(&places) {
                    *byte = shares[usize::from(guess[letter])];
                }
            }
            let sums = line.as_chunks_mut::<LANES>().0;
            for (sum, &more) in sums.iter_mut().zip(part.as_chunks().0) {
                *sum = (u64::from_le_bytes(*sum) + u64::from_le_bytes(more)).to_le_bytes();
            }
        }
    }
    patterns
}

/// For each letter, a bit for each place where the word has it.
fn places_by_letter(word: Word) -> [u8; ALPHABET] {
    let mut places = [0; ALPHABET];
    for (place, letter) in word.0.iter().enumerate() {
        places[letter.index()] |= 1 << place;
    }
    places
}

/// What one letter adds to a pattern, from its places in the guess and in the answer.
fn share(in_guess: u8, in_answer: u8) -> Pattern {
    let mut spare = (in_answer & !in_guess).count_ones();
    let mut sum = 0;
    for place in (0..WORD_LENGTH as u32).filter(|place| in_guess >> place & 1 == 1) {
        let mark = if in_answer >> place & 1 == 1 {
            Mark::Correct
        } else if spare > 0 {
            spare -= 1;
            Mark::Present
        } else {
            Mark::Absent
        };
        sum += mark as u8 * 3u8.pow(place);
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Letter;

    #[test]
    fn the_table_agrees_with_the_rules_on_every_arrangement_of_four_letters() {
        let word = |n: usize| Word([0, 2, 4, 6, 8].map(|shift| Letter::nth(23 + (n >> shift & 3))));
        let table = Table::new(&(0..1024).map(word).collect::<Vec<_>>(), None);
        assert_eq!(table.len(), 1024);
        for answer in 0..1024 {
            for guess in 0..1024 {
                let row = Row::score(table.word(guess), table.word(answer));
                assert_eq!(table.line(answer)[guess], pattern(row));
                let next = (answer * 31 + guess * 7) % 1024;
                for next in [next, answer ^ 1, guess ^ 16] {
                    assert_eq!(
                        table.meets(next, needs(row)),
                        row.check_hard(table.word(next)).is_ok()
                    );
                }
            }
        }
    }
}
