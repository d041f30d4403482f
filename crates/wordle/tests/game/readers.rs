use midend::{Engine, Explanation};
use proptest::{prelude::*, test_runner::RngSeed};
use wordle::{
    Draft, GuessReview, Language, ListError, Move, Position, Puzzle, Row, Word, WordError,
    WordList, Wordle, engine::View,
};

use crate::{built_in, game, list_of, word, words};

#[test]
fn text_that_is_not_a_word_is_refused_with_the_cause() {
    let endless = format!("crane{}", "\u{301}".repeat(100));
    for (text, cause) in [
        ("", WordError::TooShort),
        ("cafe\u{301}", WordError::TooShort),
        ("cranes", WordError::TooLong),
        (&endless, WordError::TooLong),
        ("<b>hi", WordError::NotALetter('<')),
        ("\u{303}crane", WordError::NotALetter('\u{303}')),
        ("can\u{303}on", WordError::NotALetter('ñ')),
    ] {
        assert_eq!(Word::parse_in(Language::English, text), Err(cause));
    }
    for text in ["", "en", "fr:crane", "en crane", "en:cañon", "añ:crane"] {
        assert!(text.parse::<Puzzle>().is_err(), "{text}");
    }
}

#[test]
fn a_bad_list_is_refused_with_the_cause() {
    let read = |json: &str| WordList::from_json(Language::English, json).unwrap_err();
    for json in [
        "<!doctype html>",
        r#"[["crane"],[]]"#,
        r#"{"answers":["crane"]}"#,
        r#"{"answers":["crane",5],"guesses":[]}"#,
    ] {
        assert_eq!(read(json), ListError::NotAList, "{json}");
    }
    assert_eq!(read(r#"{"answers":[],"guesses":[]}"#), ListError::NoAnswers);
    assert_eq!(read(&" ".repeat(3 << 20)), ListError::TooLarge);
    let many = serde_json::json!({ "answers": vec!["crane"; 20_001], "guesses": [] });
    assert_eq!(read(&many.to_string()), ListError::TooLarge);
    assert_eq!(
        read(r#"{"answers":["crane"],"guesses":["crane","cat"]}"#).to_string(),
        "entry 2 of guesses: fewer than five letters"
    );
}

#[test]
fn what_crosses_to_the_worker_and_back_survives_postcard() {
    let (game, list) = (game("es:cañón", "+hard terco"), built_in(Language::Spanish));
    let (view, position) = (View::new(&game, &list), game.position(&list));
    let (hint, review) = (Wordle::explain(&view).unwrap(), position.review());
    let bytes = postcard::to_allocvec(&(&view, &hint, &position, &review)).unwrap();
    let back: (View, Explanation<Wordle>, Position, Vec<GuessReview>) =
        postcard::from_bytes(&bytes).unwrap();
    assert_eq!(postcard::to_allocvec(&back).unwrap(), bytes);
    assert_eq!((back.0, back.2, back.3), (view, position, review));
    assert!(postcard::from_bytes::<Word>(&[0, 0, 0, 0, 27]).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_panics_a_reader(text in "(en:|es:|[+-])?(\\PC{0,9}|[a-zñÁ\u{301}\u{303}~]{4,8}|[2-9b-z]{8})") {
        if let Ok(puzzle) = text.parse::<Puzzle>() {
            prop_assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
        if let Ok(action) = text.parse::<Move>() {
            prop_assert_eq!(action.to_string().parse(), Ok(action));
        }
        prop_assert!(list_of(&words("crane")).challenge(&text).is_err());
        prop_assert!(WordList::from_json(Language::Spanish, &text).is_err());
        let (mut draft, mut restored) = (Draft::default(), Draft::default());
        draft.type_text(Language::Spanish, &text);
        restored.type_text(Language::Spanish, &draft.to_string());
        prop_assert_eq!(restored.letters(), draft.letters());
    }

    #[test]
    fn any_puzzle_and_its_challenge_read_back(text in "es:[a-zñáéíóúü]{5}") {
        let puzzle: Puzzle = text.parse().unwrap();
        prop_assert_eq!(puzzle.to_string(), text);
        let opened = list_of(&[puzzle.answer()]).challenge(&puzzle.challenge_code());
        prop_assert_eq!(opened.map(|opened| opened.answer()), Ok(puzzle.answer()));
    }

    #[test]
    fn even_a_position_that_no_game_reaches_gets_a_hint_and_a_review(
        answers in prop::collection::vec([0..3u8, 0..3u8, 0..2u8, 0..1u8, 0..1u8], 0..12),
        guesses in prop::collection::vec([0..3u8, 0..3u8, 0..2u8, 0..1u8, 0..1u8], 0..9),
        hard_rows in 0..9u8,
    ) {
        let bytes = postcard::to_allocvec(&(&answers, [0u8; 5], &guesses, hard_rows)).unwrap();
        let position: Position = postcard::from_bytes(&bytes).unwrap();
        let rows: Vec<_> = position.review().iter().map(|row| Row::score(row.guess, word("aaaaa"))).collect();
        let bytes = postcard::to_allocvec(&(Language::English, &answers, &rows, hard_rows > 4)).unwrap();
        let is_over = rows.len() == 6 || rows.last().is_some_and(|row| row.guess == word("aaaaa"));
        prop_assert_eq!(Wordle::explain(&postcard::from_bytes(&bytes).unwrap()).is_none(), is_over);
        prop_assert_eq!(position.review().len(), guesses.len().min(6));
    }
}
