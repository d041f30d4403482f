//! The board in words.

use wordle::{Letter, Mark, Refusal, Row};

use crate::platform::text::t;

pub fn marked(letter: Letter, mark: Mark) -> String {
    let letter = letter.upper();
    match mark {
        Mark::Correct => t!(wordle.mark.correct, letter = letter),
        Mark::Present => t!(wordle.mark.present, letter = letter),
        Mark::Absent => t!(wordle.mark.absent, letter = letter),
    }
}

pub fn scored(row: Row) -> String {
    let tiles: Vec<_> = row
        .tiles()
        .map(|(letter, mark)| marked(letter, mark))
        .collect();
    tiles.join(", ")
}

pub fn spelled(letters: &[Letter]) -> String {
    let letters: Vec<_> = letters.iter().map(Letter::to_string).collect();
    match letters.is_empty() {
        true => t!(wordle.row.empty),
        false => letters.join(" "),
    }
}

pub fn reason(refusal: Refusal) -> String {
    match refusal {
        Refusal::TooShort => t!(wordle.refusal.too_short),
        Refusal::MustStay { letter, place } => {
            t!(
                wordle.refusal.must_stay,
                place = place + 1,
                letter = letter.upper()
            )
        }
        Refusal::MustUse { letter, count } => {
            t!(
                wordle.refusal.must_use,
                letter = letter.upper(),
                count = count
            )
        }
        Refusal::HardTooLate => t!(wordle.refusal.hard_too_late),
        Refusal::NotInList | Refusal::Over => t!(wordle.refusal.not_in_list),
    }
}
