use midend::{Engine, Session};
use play::{Game, Rng};
use wordle::{
    Language, Move, WordError, Wordle,
    engine::{Review, Transcript},
    formats::{BadEntry, Entry, PlayedElsewhere},
    lines::{breach, remark, verdict},
};

use super::{fits, fitting, random_game};
use crate::{built_in, word, words};

fn read(answer: &str, guesses: &str) -> Result<PlayedElsewhere, BadEntry> {
    let guesses: Vec<_> = guesses.split_whitespace().collect();
    PlayedElsewhere::read(&built_in(Language::English), answer, &guesses)
}

fn review(answer: &str, guesses: &str) -> Review {
    let game = read(answer, guesses).unwrap();
    Wordle::review(&game.transcript(&built_in(Language::English))).unwrap()
}

#[test]
fn the_last_guess_gets_the_remark_that_it_deserves() {
    for (answer, guesses, key, words) in [
        ("might", "crate", remark::STRONG_START, None),
        ("might", "mamma", remark::REPEATS_A_LETTER, None),
        ("might", "waltz", remark::RARE_LETTERS, None),
        ("might", "crate crate", remark::PLAYED_BEFORE, None),
        ("might", "crowd cabby", breach::RULED_OUT, None),
        ("plant", "plane moody", breach::MOVED, None),
        (
            "might",
            "crowd buddy sight fight",
            remark::FELL_INTO_TRAP,
            None,
        ),
        (
            "might",
            "crowd buddy sight flame",
            remark::ESCAPED_TRAP,
            None,
        ),
        (
            "might",
            "crowd buddy sight tight eight fight",
            remark::CAUGHT_IN_TRAP,
            Some(4),
        ),
        ("plant", "plane plank", remark::UNLUCKY, Some(2)),
        (
            "plant",
            "pitch plane plant",
            remark::FOUND_THE_ONLY_WORD,
            None,
        ),
        ("plant", "plant", remark::FOUND, Some(1861)),
    ] {
        let remark = review(answer, guesses).guesses.pop().unwrap().remark;
        assert_eq!(remark.key(), key, "{guesses}");
        assert!(
            words.is_none() || remark.number("words") == words,
            "{guesses}: {remark:?}"
        );
    }
}

#[test]
fn the_verdict_names_the_guess_that_decided_the_game() {
    use verdict::*;
    for (answer, guesses, headline, guess, reason) in [
        ("crate", "crate", won::WELL, 0, PICKED),
        (
            "plant",
            "mamma pitch plane plant",
            won::BY_LUCK,
            2,
            LEFT_ONE,
        ),
        (
            "might",
            "crate crate crate crate crate crate",
            lost::WEAKLY,
            1,
            COST_MOST,
        ),
    ] {
        let found = review(answer, guesses).verdict.unwrap();
        assert_eq!(
            (found.headline.key(), found.guess, found.reason.key()),
            (headline, guess, reason),
            "{guesses}"
        );
    }
}

#[test]
fn lists_pictures_and_remarks_agree_with_the_rules() {
    let (list, mut rng) = (built_in(Language::Spanish), Rng::new(7));
    for _ in 0..25 {
        let game = random_game(&list, 6, &mut rng);
        assert!(game.status().is_over());
        let mut session = Session::<Wordle>::on(game.puzzle());
        for row in game.rows() {
            session.play_at(&Move::Guess(row.guess), 0).unwrap();
        }
        let review = Wordle::review(&Transcript::new(&session, &list)).unwrap();
        assert_eq!(review.guesses.len(), game.rows().len());
        for (index, guess) in review.guesses.iter().enumerate() {
            let (figures, split) = (guess.figures, &guess.split);
            let left = fitting(&list, &game.rows()[..=index]);
            assert_eq!(
                (left.len(), left.len()),
                (guess.left.len(), figures.after as usize)
            );
            assert!(left.iter().all(|word| guess.left.contains(word)));
            assert_eq!(split.groups[split.hit], left.len());
            for split in [split].into_iter().chain(&guess.best_split) {
                assert_eq!(split.groups.iter().sum::<usize>(), figures.before as usize);
            }
            let could_win = fits(&game.rows()[..index], figures.guess);
            match guess.remark.key() {
                breach::MOVED
                | breach::LEFT_OUT
                | breach::RULED_OUT
                | breach::SAME_PLACE
                | breach::TOO_MANY
                | remark::GOOD_TEST => assert!(!could_win),
                remark::BEST | remark::SOUND | remark::WEAKER => assert!(could_win),
                _ => {}
            }
        }
    }
}

#[test]
fn a_game_from_elsewhere_may_have_an_answer_that_is_not_ours() {
    let review = review("cecum", "crane cecum");
    assert_eq!(review.guesses[0].figures.before, 1862);
    assert!(review.guesses[0].left.contains(&word("cecum")));
}

#[test]
fn what_is_wrong_with_a_game_from_elsewhere_is_named() {
    for (answer, guesses, bad) in [
        ("plant", "", BadEntry::NoGuesses),
        (
            "plan",
            "crane",
            BadEntry::NotAWord(Entry::Answer, WordError::TooShort),
        ),
        (
            "plant",
            "crane cr4ne",
            BadEntry::NotAWord(Entry::Guess(1), WordError::NotALetter('4')),
        ),
        ("plant", "plant crane", BadEntry::AfterTheEnd(1)),
        ("plant", &"crane ".repeat(7), BadEntry::TooManyGuesses),
    ] {
        assert_eq!(read(answer, guesses), Err(bad));
    }
    let mistyped = read("plnat", "crnae crane crnae").unwrap();
    assert_eq!(
        mistyped.unknown_words(&built_in(Language::English)),
        words("crnae plnat")
    );
}
