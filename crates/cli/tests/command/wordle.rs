use std::process::Output;

use serde_json::{Value, json};

use super::{deduce, json_lines};

const FROM_INPUT: &str = "autoplay --lang es --answers -";

fn wordle(arguments: &str, input: &[u8]) -> Output {
    deduce("wordle", arguments, input)
}

fn printed(arguments: &str, input: &[u8]) -> Vec<Value> {
    json_lines(wordle(arguments, input))
}

#[test]
fn answer_prints_each_day_with_its_accent() {
    assert_eq!(
        printed("answer --lang en --date 2026-03-30", b""),
        [json!({"date": "2026-03-30", "answer": "burst"})]
    );
    assert_eq!(
        printed("answer --lang es --date 2026-01-03 --days 2", b""),
        [
            json!({"date": "2026-01-03", "answer": "antes"}),
            json!({"date": "2026-01-04", "answer": "fénix"})
        ]
    );
}

#[test]
fn autoplay_plays_the_built_in_list() {
    let run = &printed("autoplay --lang es", b"")[0];
    assert_eq!((&run["games"], &run["wins"]), (&json!(1380), &json!(1380)));
    assert!((3.0..=3.29).contains(&run["mean"].as_f64().unwrap()));
    assert!(run["worst"].as_u64().unwrap() <= 6);
}

#[test]
fn autoplay_follows_hard_mode_when_asked() {
    let mean = |arguments| printed(arguments, b"")[0]["mean"].as_f64().unwrap();
    assert!(mean("autoplay --lang es --hard") > mean("autoplay --lang es"));
}

#[cfg(target_os = "linux")]
#[test]
fn autoplay_names_the_memory_that_it_lacks() {
    let letters =
        |n: u32| (0..5).map(move |place| char::from(b'a' + (n / 26_u32.pow(place) % 26) as u8));
    let words: String = (0..20_000).flat_map(|n| letters(n).chain(['\n'])).collect();
    let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("many-answers.txt");
    std::fs::write(&file, words).unwrap();
    let output = std::process::Command::new("sh")
        .args([
            "-c",
            r#"ulimit -v 300000; "$0" wordle autoplay --lang en --answers "$1""#,
        ])
        .args([env!("CARGO_BIN_EXE_deduce").as_ref(), file.as_os_str()])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("434 MB of memory"));
}

#[test]
fn review_judges_each_guess_even_of_an_answer_that_is_not_ours() {
    let rows = printed("review --lang en --answer plant CRATE plant", b"");
    assert_eq!(
        (&rows[0]["guess"], &rows[0]["best"]),
        (&json!("crate"), &json!("crate"))
    );
    assert_eq!(
        (&rows[0]["before"], &rows[0]["skill"]),
        (&json!(1861), &json!(100))
    );
    assert_eq!(
        (&rows[1]["before"], &rows[1]["after"]),
        (&rows[0]["after"], &json!(1))
    );
    assert!(rows[1]["luck"].as_u64().unwrap() > 50);
    let rare = printed("review --lang es --answer comió cañón", b"");
    assert_eq!((rare.len(), &rare[0]["before"]), (1, &json!(1381)));
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let expected = json!({
        "mean": 1.5, "worst": 2, "games": 2, "wins": 2, "opening": "cañon", "distribution": [1, 1]
    });
    let text = "\u{FEFF}cañón\r\nfénix\r\n";
    for input in [
        text.as_bytes().to_vec(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        "# two words\n\n FENIX\t\ncan\u{303}o\u{301}n\u{A0}\nfénix\n\u{1A}".into(),
    ] {
        assert_eq!(printed(FROM_INPUT, &input)[0], expected, "{input:?}");
    }
}

#[test]
fn bad_input_stops_with_the_cause_and_exit_2() {
    let (many, long) = ("crane\n".repeat(20_001), "a".repeat(2 << 20));
    for (arguments, input, cause) in [
        (
            FROM_INPUT,
            "cesta\r\n\r\nsol\r\n",
            "line 3: \"sol\": fewer than five",
        ),
        (FROM_INPUT, "cesta,cargo", "line 1: \"cesta,cargo\": U+002C"),
        (FROM_INPUT, "\n\n", "no words"),
        (FROM_INPUT, &many, "line 20001: more than 20000 words"),
        (FROM_INPUT, &long, "line 1: longer than 1 MB"),
        ("autoplay --lang en --answers -", "cañón", "line 1"),
        (
            "autoplay --lang en --answers no-such-file",
            "",
            "cannot read no-such-file",
        ),
        (
            "review --lang en --answer plant crnae",
            "",
            "\"crnae\" is not in the word list",
        ),
        (
            "review --lang en --answer zzzzz crane",
            "",
            "\"zzzzz\" is not in the word list",
        ),
        (
            "review --lang en --answer plant cran",
            "",
            "\"cran\": fewer than five",
        ),
        (
            "review --lang en --answer plant plant crane",
            "",
            "\"crane\" comes after the answer",
        ),
        (
            "review --lang en --answer plant --hard plane moist",
            "",
            "\"moist\": letter 1 must be P",
        ),
        ("answer --lang fr --date 2026-03-30", "", "en or es"),
        ("answer --lang en --date 2026-02-30", "", "not a date"),
        (
            "answer --lang en --date 9999-12-31 --days 2",
            "",
            "past 9999-12-31",
        ),
    ] {
        let output = wordle(arguments, input.as_bytes());
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(
            message.contains(cause) && output.stdout.is_empty(),
            "{message}"
        );
    }
}
