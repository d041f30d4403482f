use std::collections::BTreeMap;

use wordle::Language;

use crate::built_in;

#[test]
fn every_answer_has_one_short_line_and_nothing_else_has() {
    for (language, json) in [
        (
            Language::English,
            include_str!("../../../../../public/words/meanings-en.json"),
        ),
        (
            Language::Spanish,
            include_str!("../../../../../public/words/meanings-es.json"),
        ),
    ] {
        let mut meanings: BTreeMap<String, String> = serde_json::from_str(json).unwrap();
        let list = built_in(language);
        for answer in list.answers() {
            let spelling = list.puzzle(answer).unwrap().spelling();
            let line = meanings.remove(&spelling).unwrap_or_default();
            assert!(
                (4..=80).contains(&line.chars().count()),
                "{spelling}: {line:?}"
            );
        }
        assert_eq!(meanings, BTreeMap::new());
    }
}
