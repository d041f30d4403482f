use wordle::{
    Draft,
    Language::{self, English, Spanish},
};

/// Types each piece as a separate event. `<` is Backspace.
fn typed(language: Language, pieces: &[&str]) -> String {
    let mut draft = Draft::default();
    for &piece in pieces {
        let before = draft.to_string();
        let changed = match piece {
            "<" => draft.backspace(),
            _ => draft.type_text(language, piece),
        };
        assert_eq!(changed, draft.to_string() != before);
    }
    draft.to_string()
}

#[test]
fn accents_and_dead_keys_type_one_letter_each() {
    for (pieces, expected) in [
        (&["´", "a", "~", "n"][..], "añ"),
        (&["´", "á", "~", "ñ"], "añ"),
        (&["˜", "N", "Ü"], "ñu"),
        (&["a", "\u{301}", "n", "\u{303}"], "añ"),
        (&["N\u{303}\u{303}o\u{303}"], "ño"),
        (&["~", "a", "n"], "an"),
        (&[" ¡Cañón! "], "cañon"),
        (&["7", "×", "ß", "я", "😀", "<"], ""),
    ] {
        assert_eq!(typed(Spanish, pieces), expected, "{pieces:?}");
    }
}

#[test]
fn a_tilde_changes_only_the_n_just_typed() {
    assert_eq!(typed(Spanish, &["canon", "\u{303}"]), "canoñ");
    assert_eq!(typed(Spanish, &["canon", "n", "\u{303}"]), "canon");
    assert_eq!(typed(Spanish, &["can", "n", "<", "\u{303}"]), "can");
}

#[test]
fn english_has_no_enye() {
    assert_eq!(typed(English, &["ñ", "n\u{303}", "~n"]), "nnn");
}

#[test]
fn a_keyboard_has_each_letter_of_its_alphabet_once() {
    for (language, extra) in [(English, ""), (Spanish, "Ñ")] {
        let mut keys = language.keyboard().concat();
        keys.sort();
        let keys: String = keys.iter().map(|key| key.upper()).collect();
        assert_eq!(keys, format!("ABCDEFGHIJKLMNOPQRSTUVWXYZ{extra}"));
    }
}
