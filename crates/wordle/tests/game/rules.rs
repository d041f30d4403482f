use play::{Game, Rng, Status};
use wordle::{Draft, Language, Letter, Mark, Move, Refusal, Row, Wordle};

use crate::{built_in, game, word};

fn letter(character: char) -> Letter {
    Letter::from_char(character).unwrap()
}

fn text(marks: [Mark; 5]) -> String {
    marks
        .iter()
        .map(|&mark| ['-', 'P', 'C'][mark as usize])
        .collect()
}

fn refusal(game: &Wordle, action: &str) -> Refusal {
    let mut tried = game.clone();
    let refusal = tried.play(&action.parse().unwrap()).unwrap_err();
    assert_eq!(&tried, game, "a refused move changes nothing");
    refusal
}

#[test]
fn each_letter_of_the_answer_accounts_for_one_mark() {
    for (answer, guess, marks) in [
        ("THOSE", "GEESE", "---CC"),
        ("DREAD", "ADDED", "PP-PC"),
        ("FLOAT", "BALSA", "-PP--"),
        ("CAÑÓN", "CANON", "CC-CC"),
    ] {
        assert_eq!(text(Row::score(word(guess), word(answer)).marks), marks);
    }
}

#[test]
fn a_key_keeps_its_best_mark() {
    let game = game("en:shore", "shows erase");
    let marks = ['s', 'r', 'w', 'z'].map(|key| game.key_mark(letter(key)));
    let expected = [
        Some(Mark::Correct),
        Some(Mark::Present),
        Some(Mark::Absent),
        None,
    ];
    assert_eq!(marks, expected);
    assert_eq!(
        game.grid().into_iter().map(text).collect::<Vec<_>>(),
        ["CCC--", "-P-PC"]
    );
}

#[test]
fn the_sixth_guess_ends_the_game() {
    let five = "crane ".repeat(5);
    assert_eq!(game("en:shore", &five).status(), Status::Playing);
    for (last, status) in [("shore", Status::Won), ("crane", Status::Lost)] {
        let game = game("en:shore", &format!("{five} {last}"));
        assert_eq!(game.status(), status);
        for action in ["shore", "+hard", "-hard"] {
            assert_eq!(refusal(&game, action), Refusal::Over);
        }
    }
}

#[test]
fn hard_mode_names_the_rule_that_is_broken() {
    let must_use = |c, count| Refusal::MustUse {
        letter: letter(c),
        count,
    };
    let must_stay = |c, place| Refusal::MustStay {
        letter: letter(c),
        place,
    };
    assert_eq!(
        refusal(&game("en:cynic", "+hard cecum"), "candy"),
        must_use('c', 2)
    );
    assert_eq!(
        refusal(&game("en:shore", "+hard react"), "stone"),
        must_use('r', 1)
    );
    assert_eq!(
        refusal(&game("en:shore", "+hard blond"), "other"),
        must_stay('o', 2)
    );
}

#[test]
fn hard_mode_goes_on_only_before_the_first_guess_and_off_at_any_time() {
    assert_eq!(
        game("en:cynic", "+hard -hard +hard").status(),
        Status::Ready
    );
    assert!(game("en:cynic", "+hard cecum").is_hard());
    assert_eq!(
        refusal(&game("en:cynic", "cecum"), "+hard"),
        Refusal::HardTooLate
    );
    let eased = game("en:cynic", "+hard cecum -hard candy");
    assert!(!eased.is_hard());
    assert_eq!(refusal(&eased, "+hard"), Refusal::HardTooLate);
}

#[test]
fn hard_mode_accepts_exactly_the_guesses_that_obey_every_row() {
    let mut rng = Rng::new(1);
    let mut random = || {
        (0..5)
            .map(|_| ['a', 'b', 'c', 'd'][rng.below(4)])
            .collect::<String>()
    };
    for _ in 0..300 {
        let mut game = game(&format!("en:{}", random()), "+hard");
        while !game.status().is_over() {
            let guess = word(&random());
            let obeys = game.rows().iter().all(|row| {
                let mut spare = guess.letters().to_vec();
                (row.tiles().enumerate()).all(|(place, (letter, mark))| {
                    let mut take = || {
                        spare
                            .iter()
                            .position(|&l| l == letter)
                            .map(|i| spare.remove(i))
                    };
                    (mark != Mark::Correct || guess.letters()[place] == letter)
                        && (mark == Mark::Absent || take().is_some())
                })
            });
            assert_eq!(game.play(&Move::Guess(guess)).is_ok(), obeys);
        }
    }
}

#[test]
fn a_typed_row_is_refused_with_its_reason() {
    let list = built_in(Language::English);
    let submit = |game: &Wordle, text| {
        let mut draft = Draft::default();
        draft.type_text(Language::English, text);
        game.submit(&draft, &list)
    };
    let hard = game("en:cynic", "+hard cecum");
    assert_eq!(submit(&hard, "cyni"), Err(Refusal::TooShort));
    assert_eq!(submit(&hard, "ccccc"), Err(Refusal::NotInList));
    assert!(matches!(
        submit(&hard, "candy"),
        Err(Refusal::MustUse { .. })
    ));
    assert_eq!(submit(&hard, "cycle"), Ok(Move::Guess(word("cycle"))));
    let dropped_from_the_list = game("en:zzzzz", "qqqqq");
    assert_eq!(
        submit(&dropped_from_the_list, "zzzzz"),
        Ok(Move::Guess(word("zzzzz")))
    );
}

#[test]
fn the_answer_keeps_its_accent_and_is_guessed_without_it() {
    let game = game("es:CAN\u{303}O\u{301}N", "cañon");
    assert_eq!(game.status(), Status::Won);
    assert_eq!(game.puzzle().to_string(), "es:cañón");
    assert_eq!(game.puzzle().spelling_upper(), "CAÑÓN");
}
