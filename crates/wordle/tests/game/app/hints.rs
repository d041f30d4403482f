use midend::{Engine, Explanation};
use play::{Game, Rng};
use wordle::{
    Language, Letter, Move, Word, WordList, Wordle,
    app::{Sentence, Skill, Topic, View},
};

use super::{fits, fitting, random_game};
use crate::{built_in, game, word};

fn hint(game: &Wordle, list: &WordList) -> Explanation<Wordle> {
    Wordle::explain(&View::new(game, list)).unwrap()
}

fn english(secret: &str, moves: &str) -> Explanation<Wordle> {
    let game = game(&format!("en:{secret}"), moves);
    hint(&game, &built_in(Language::English))
}

fn sentences(hint: &Explanation<Wordle>) -> Vec<Sentence> {
    hint.frames.iter().map(|f| f.sentence.clone()).collect()
}

fn letters(text: &str) -> Vec<Letter> {
    text.chars().filter_map(Letter::from_char).collect()
}

/// Every string of five letters that fits, of the letters that were played and one that was not.
fn every_fitting_string(game: &Wordle) -> Vec<Word> {
    let mut alphabet = letters("abcdefghijklmnopqrstuvwxyz");
    let spare = *alphabet
        .iter()
        .rfind(|&&l| game.key_mark(l).is_none())
        .unwrap();
    alphabet.extend(letters("ñ"));
    alphabet.retain(|&l| l == spare || game.key_mark(l) > Some(wordle::Mark::Absent));
    let string = |number: usize| {
        let digit = |place| number / alphabet.len().pow(place) % alphabet.len();
        word(
            &(0..5)
                .map(|place| alphabet[digit(place)].lower())
                .collect::<String>(),
        )
    };
    let strings = (0..alphabet.len().pow(5)).map(string);
    strings.filter(|&w| fits(game.rows(), w)).collect()
}

fn is_true(sentence: &Sentence, strings: &[Word], words: &[Word]) -> bool {
    let at = |word: &Word, place: u8| word.letters()[usize::from(place)];
    let copies = |word: &Word, letter| word.letters().iter().filter(|&&l| l == letter).count();
    let always = |holds: &dyn Fn(&Word) -> bool| strings.iter().all(holds);
    let counted =
        |holds: &dyn Fn(&Word) -> bool| (words.iter().filter(|w| holds(w)).count(), words.len());
    match sentence {
        Sentence::Placed(tiles) => always(&|w| tiles.iter().all(|t| at(w, t.place) == t.letter)),
        Sentence::RuledOut(out) | Sentence::Vowels { out, .. } => {
            always(&|w| out.iter().all(|tile| copies(w, tile.letter) == 0))
        }
        Sentence::Copies(c) if c.grey.is_some() => {
            always(&|w| copies(w, c.letter) == c.marked.len())
        }
        Sentence::Copies(c) => always(&|w| copies(w, c.letter) >= c.marked.len()),
        Sentence::Misplaced(tiles) => always(&|w| {
            tiles
                .iter()
                .all(|t| copies(w, t.letter) > 0 && at(w, t.place) != t.letter)
        }),
        Sentence::Elsewhere { found, tried, .. } => always(&|w| {
            copies(w, found.letter) > 0 && tried.iter().all(|&p| at(w, p) != found.letter)
        }),
        Sentence::OpenPlaces { found, open, .. } => {
            always(&|w| open.iter().any(|&p| at(w, p) == found.letter))
        }
        Sentence::LastPlace { letter, places, .. } => {
            always(&|w| places.iter().all(|&p| at(w, p) == *letter))
        }
        &Sentence::TestLetter {
            letter,
            count,
            words,
        } => counted(&|w| copies(w, letter) > 0) == (count, words),
        &Sentence::TestPlace {
            letter,
            place,
            count,
            words,
        } => counted(&|w| at(w, place) == letter) == (count, words),
        Sentence::Shape {
            shape,
            count,
            words,
        } => {
            let (most, all) = counted(&|w| shape.letters().all(|(p, letter)| at(w, p) == letter));
            most >= *count && count * 2 > all && all == *words
        }
        Sentence::Trap {
            pattern,
            words,
            rows,
        } => {
            let is_alike = |w: &Word| {
                (0..)
                    .zip(pattern)
                    .all(|(p, l)| l.is_none_or(|l| at(w, p) == l))
            };
            counted(&is_alike).0 == *words && words > rows
        }
        &Sentence::OneWordFits { letter, place } => counted(&|w| at(w, place) == letter) == (1, 1),
        Sentence::OnlyWord(only) => words == [*only],
        Sentence::LastChance { word, .. } => words.contains(word),
        Sentence::Suggestion {
            word, could_win, ..
        } => words.contains(word) == *could_win,
        Sentence::TestTheGap(_) => true,
        other => panic!("a hint in mid-game says {other:?}"),
    }
}

#[test]
fn every_sentence_is_true_and_a_word_comes_only_last() {
    let mut rng = Rng::new(16);
    for language in Language::ALL {
        let list = built_in(language);
        for round in 0..150 {
            let game = random_game(&list, 1 + round % 5, &mut rng);
            let Some(hint) = Wordle::explain(&View::new(&game, &list)) else {
                assert!(game.status().is_over());
                continue;
            };
            let (strings, words) = (every_fitting_string(&game), fitting(&list, game.rows()));
            for (index, frame) in hint.frames.iter().enumerate() {
                assert!(
                    is_true(&frame.sentence, &strings, &words),
                    "{:?} of {game:?}",
                    frame.sentence
                );
                let names_a_word = matches!(
                    frame.sentence,
                    Sentence::OnlyWord(_)
                        | Sentence::LastChance { .. }
                        | Sentence::Suggestion { .. }
                );
                assert_eq!(names_a_word, index + 1 == hint.frames.len());
                assert!(!names_a_word || frame.is_another_hint);
            }
            assert!(!hint.frames[0].is_another_hint && hint.frames.len() <= 11);
        }
    }
}

#[test]
fn a_letter_with_one_place_left_is_placed() {
    let hint = english("nurse", "crane rouge flirt");
    assert_eq!(hint.topic, Topic::Skill(Skill::LastPlace));
    assert!(sentences(&hint).contains(&Sentence::LastPlace {
        letter: letters("r")[0],
        places: vec![2],
        is_crowded: true,
    }));
}

#[test]
fn a_trap_is_met_with_a_guess_that_tests_several_of_its_letters() {
    let hint = english("might", "crowd buddy sight");
    assert_eq!(hint.topic, Topic::Skill(Skill::Trap));
    let said = sentences(&hint);
    assert!(matches!(
        said.last(),
        Some(Sentence::Suggestion {
            could_win: false,
            ..
        })
    ));
}

#[test]
fn a_rare_word_gets_the_hint_that_an_everyday_one_would() {
    assert_eq!(
        sentences(&english("cecum", "")),
        sentences(&english("crane", ""))
    );
    assert_eq!(
        sentences(&english("cecum", "nasty")),
        sentences(&english("vowel", "nasty"))
    );
    let cornered = english("xylyl", "xysts");
    assert_eq!(sentences(&cornered).last(), Some(&Sentence::NoWordFits));
    assert!(cornered.offers.is_empty());
}

#[test]
fn the_word_is_the_reviews_best_in_either_mode() {
    let list = built_in(Language::English);
    for moves in ["", "+hard", "moist", "+hard moist", "+hard moist -hard"] {
        let mut game = game("en:light", moves);
        let offer = hint(&game, &list).offers[0];
        game.play(&Move::Guess(offer)).unwrap();
        let review = game.position(&list).review();
        assert_eq!(review.last().unwrap().best, Some(offer), "{moves}");
    }
}
