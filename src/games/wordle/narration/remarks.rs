use wordle::{
    Word,
    app::{Breach, Remark},
};

use super::chips::{self, key, keys, ordinal, pattern, tile};
use crate::{
    games::wordle::words::Words,
    platform::text::{Chip, Sentence, list_and, sentence},
};

/// What the review says of a guess.
pub fn remark(list: Words, guess: Word, remark: &Remark) -> Sentence {
    match *remark {
        Remark::FoundTheOnlyWord => sentence!(wordle.remark.found_the_only_word),
        Remark::Found { among } => sentence!(wordle.remark.found, words = among),
        Remark::StrongStart => sentence!(wordle.remark.strong_start),
        Remark::FairStart => sentence!(wordle.remark.fair_start),
        Remark::RepeatsALetter(letter) => {
            sentence!(wordle.remark.repeats_a_letter, letter = key(letter))
        }
        Remark::RareLetters(ref letters) => {
            sentence!(
                wordle.remark.rare_letters,
                letters = list_and(keys(letters)),
                count = letters.len()
            )
        }
        Remark::PlayedBefore => sentence!(wordle.remark.played_before),
        Remark::FellIntoTrap {
            pattern: alike,
            words,
        } => {
            sentence!(
                wordle.remark.fell_into_trap,
                pattern = pattern(alike),
                words = words
            )
        }
        Remark::CaughtInTrap {
            pattern: alike,
            words,
        } => {
            sentence!(
                wordle.remark.caught_in_trap,
                pattern = pattern(alike),
                words = words
            )
        }
        Remark::EscapedTrap {
            pattern: alike,
            ref tested,
        } => {
            sentence!(
                wordle.remark.escaped_trap,
                pattern = pattern(alike),
                letters = list_and(keys(tested))
            )
        }
        Remark::Ignored(ref broken) => breach(chips::word(list, guess), broken),
        Remark::GoodTest => sentence!(wordle.remark.good_test),
        Remark::Unlucky { among } => sentence!(wordle.remark.unlucky, words = among),
        Remark::Best => sentence!(wordle.remark.best),
        Remark::Sound => sentence!(wordle.remark.sound),
        Remark::Weaker(best) => sentence!(wordle.remark.weaker, word = chips::word(list, best)),
        Remark::Unlikely => sentence!(wordle.remark.unlikely),
    }
}

/// Why a word cannot be the answer.
pub fn breach(word: Chip, breach: &Breach) -> Sentence {
    match *breach {
        Breach::Moved(correct) => {
            sentence!(
                wordle.breach.moved,
                word = word,
                tile = tile(correct),
                place = ordinal(correct.place)
            )
        }
        Breach::LeftOut(ref found) => {
            sentence!(
                wordle.breach.left_out,
                word = word,
                tiles = chips::tiles(found),
                count = found.len()
            )
        }
        Breach::RuledOut(grey) => {
            sentence!(wordle.breach.ruled_out, word = word, tile = tile(grey))
        }
        Breach::SamePlace(tried) => {
            sentence!(
                wordle.breach.same_place,
                word = word,
                tile = tile(tried),
                place = ordinal(tried.place)
            )
        }
        Breach::TooMany(ref copies) => {
            sentence!(
                wordle.breach.too_many,
                word = word,
                letter = key(copies.letter),
                count = copies.marked.len()
            )
        }
    }
}
