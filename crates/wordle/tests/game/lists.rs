use std::collections::HashSet;

use play::{Day, Rng};
use wordle::{
    ChallengeError,
    Language::{self, English, Spanish},
    Puzzle,
};

use crate::{built_in, list_of, word};

/// The days pinned for each language, and the FNV-1a hash of their words. Pin more days when words
/// are added, and never change the hash of days that have passed.
const SCHEDULES: [(Language, i32, u64); 2] = [
    (English, 1861, 0xC17F_0743_7187_6A87),
    (Spanish, 1380, 0x77B7_745C_E6DF_A738),
];

#[test]
fn no_day_of_the_schedule_has_moved() {
    for (language, days, pinned) in SCHEDULES {
        let list = built_in(language);
        let all: String = (0..days)
            .map(|n| list.daily(Day::FIRST.plus(n)).spelling())
            .collect();
        let hash = all.bytes().fold(0xCBF2_9CE4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
        });
        assert_eq!(hash, pinned, "{language}");
        assert_eq!(list.answers().len(), days as usize, "{language}");
    }
}

#[test]
fn a_date_has_its_word_and_the_list_wraps_both_ways() {
    let (english, spanish) = (built_in(English), built_in(Spanish));
    let day = "2026-03-30".parse().unwrap();
    assert_eq!(english.daily(day).to_string(), "en:burst");
    assert_eq!(spanish.daily(day).to_string(), "es:sesgo");
    assert_eq!(spanish.daily(Day::FIRST.plus(1383)).to_string(), "es:fénix");
    assert_eq!(spanish.daily(Day::FIRST.plus(-1)).to_string(), "es:basar");
}

#[test]
fn no_answer_is_listed_twice() {
    for language in Language::ALL {
        let answers = built_in(language).answers();
        assert_eq!(answers.iter().collect::<HashSet<_>>().len(), answers.len());
    }
}

#[test]
fn practice_deals_every_word_but_those_of_today_and_the_next_sixty_days() {
    let answers = built_in(English).answers();
    let list = list_of(&answers[..100]);
    let mut rng = Rng::new(1);
    for today in [-5, 0, 39, 70, 99, 250].map(|n| Day::FIRST.plus(n)) {
        let deal = |_| list.practice(today, &mut rng).unwrap().answer();
        let dealt: HashSet<_> = (0..2000).map(deal).collect();
        assert_eq!(dealt.len(), 39);
        assert!((0..=60).all(|n| !dealt.contains(&list.daily(today.plus(n)).answer())));
    }
    assert_eq!(list_of(&answers[..61]).practice(Day::FIRST, &mut rng), None);
}

#[test]
fn a_challenge_opens_its_word_with_its_accent() {
    for language in Language::ALL {
        let list = built_in(language);
        for puzzle in (0..1861).map(|n| list.daily(Day::FIRST.plus(n))) {
            let code = puzzle.challenge_code();
            assert!(
                code.bytes()
                    .all(|b| b.is_ascii_alphanumeric() && !b"aeiouy".contains(&b))
            );
            assert_eq!(list.challenge(&code), Ok(puzzle));
            assert_eq!(list.challenge(&code.to_uppercase()), Ok(puzzle));
        }
    }
    assert_eq!(built_in(Spanish).spell_upper(word("fenix")), "FÉNIX");
}

#[test]
fn challenge_codes_never_change() {
    let code = |text: &str| text.parse::<Puzzle>().unwrap().challenge_code();
    assert_eq!(
        [code("en:crane"), code("es:cañón")],
        ["jbb33j9v", "2x7ppc42"]
    );
}

#[test]
fn a_challenge_may_be_any_allowed_guess_and_nothing_else() {
    let list = built_in(English);
    let rare = list.puzzle(word("cecum")).unwrap();
    assert_eq!(list.challenge(&rare.challenge_code()), Ok(rare));
    assert_eq!(
        built_in(Spanish).challenge(&rare.challenge_code()),
        Err(ChallengeError::BadCode)
    );
    let nonsense = "en:zzzzz".parse::<Puzzle>().unwrap().challenge_code();
    assert_eq!(list.challenge(&nonsense), Err(ChallengeError::NotInList));
}

#[test]
fn a_code_with_one_slip_is_refused() {
    let list = built_in(English);
    for day in 0..200 {
        let code = list
            .daily(Day::FIRST.plus(day))
            .challenge_code()
            .into_bytes();
        for place in 0..code.len() {
            let mut slips = vec![code.clone(); 2];
            slips[0].remove(place);
            slips[1].swap(place, place.saturating_sub(1));
            for key in (b'0'..=b'9').chain(b'a'..=b'z') {
                slips.push([&code[..place], &[key], &code[place + 1..]].concat());
            }
            for slip in slips.into_iter().filter(|slip| *slip != code) {
                let slip = String::from_utf8(slip).unwrap();
                assert_eq!(list.challenge(&slip), Err(ChallengeError::BadCode));
            }
        }
    }
}
