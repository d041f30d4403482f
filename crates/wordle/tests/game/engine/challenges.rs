use wordle::{ChallengeError, Language, formats::challenge};

use crate::built_in;

#[test]
fn a_friend_is_told_the_word_as_it_was_written() {
    let list = built_in(Language::Spanish);
    for (typed, told) in [
        ("comió", "COMIÓ"),
        ("ÑANDÚ", "ÑANDÚ"),
        ("animo\u{301}", "ANIMÓ"),
        ("ánimo", "ÁNIMO"),
        ("güero", "GÜERO"),
        ("fenix", "FÉNIX"),
    ] {
        let code = challenge::code(&list, &challenge::puzzle(&list, typed).unwrap().unwrap());
        assert_eq!(
            challenge::open(&list, &code).unwrap().spelling_upper(),
            told
        );
    }
}

#[test]
fn a_word_as_the_list_spells_it_keeps_its_code_of_eight() {
    let list = built_in(Language::English);
    let crane = challenge::puzzle(&list, "crané").unwrap().unwrap();
    assert_eq!(challenge::code(&list, &crane), "jbb33j9v");
    assert_eq!(challenge::open(&list, "JBB33J9V"), Ok(crane));
}

#[test]
fn one_wrong_or_missing_digit_of_the_accents_is_refused() {
    let list = built_in(Language::Spanish);
    let code = challenge::code(&list, &challenge::puzzle(&list, "animó").unwrap().unwrap());
    let refused = |code: &str| challenge::open(&list, code) == Err(ChallengeError::BadCode);
    assert!(refused(&code[..10]) && refused(&code[..9]) && refused("jbb33j9é"));
    for place in 8..code.len() {
        for digit in ('0'..='9').chain('a'..='z') {
            let mistyped = format!("{}{digit}{}", &code[..place], &code[place + 1..]);
            assert!(mistyped == code || refused(&mistyped), "{mistyped}");
        }
    }
}
