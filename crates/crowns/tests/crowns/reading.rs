use crowns::{Misread, Notation, Puzzle};
use intake::{Reader, look};
use play::Rng;
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{ROWS, reference::random_rows};

fn read(text: &str) -> Result<String, (u32, Misread)> {
    let found = look::<Notation>(text, 0).map_err(|error| (error.line, error.problem))?;
    assert_eq!(found.count, 1, "{text}");
    Ok(found.puzzle.rows)
}

/// The rows with each letter spelled anew, and with these separators.
fn spelled(rows: &str, name: fn(u8) -> String, between_cells: &str, between_rows: &str) -> String {
    let row = |row: &str| {
        row.bytes()
            .map(name)
            .collect::<Vec<_>>()
            .join(between_cells)
    };
    rows.split('/')
        .map(row)
        .collect::<Vec<_>>()
        .join(between_rows)
}

#[test]
fn every_size_reads_in_any_case_separator_and_line_ending() {
    let letter: fn(u8) -> String = |letter| char::from(letter).to_lowercase().to_string();
    let number: fn(u8) -> String = |letter| (letter - b'A').to_string();
    for size in 4..=18 {
        let rows = random_rows(size, &mut Rng::new(size as u64));
        let same = |text: String| assert_eq!(read(&text), Ok(rows.clone()), "{text}");
        for between_rows in [
            "/", " / ", "", " ", ",", ";", "|", "-", "\t", "\n", "\r\n", "\r", "\n\n", "\\n",
        ] {
            same(spelled(&rows, letter, "", between_rows));
        }
        for between_cells in [" ", ",", ", ", ";", "\t", "|", "\u{A0}"] {
            for between_rows in ["/", "\n", "\r\n", "\n---+---\n", "],[", between_cells] {
                same(spelled(&rows, letter, between_cells, between_rows));
                same(spelled(&rows, number, between_cells, between_rows));
            }
        }
    }
}

#[test]
fn a_puzzle_is_found_in_what_surrounds_it() {
    let escaped = ROWS.replace('/', "%2F");
    for text in [
        format!("\u{FEFF}# A comment\n\n  \"{ROWS}\"  # and another\n"),
        format!("https://example.org/deduce/#/crowns?puzzle={escaped}&from=chat"),
        format!("Try this: https://example.org/#/crowns?puzzle={ROWS} and tell me"),
        format!(
            "Puzzle of the day\n```text\n{}\n```",
            ROWS.replacen('/', "\n \n", 1).replace('/', "\n")
        ),
        format!("{ROWS}\t1"),
        format!("Puzzles\n7\n{}\nThanks", ROWS.replace('/', "\n")),
        format!("Puzzles\n{}", ROWS.replace('/', "\n")),
        format!("2026-03-30\n7 7\n> {}", ROWS.replace('/', "\n> ")),
        format!("puzzle\n{}\n{}", &ROWS[..30], &ROWS[30..]),
        format!("{{\"solution\":[7,1,5,2,4,6,3],\"puzzle\":\"{ROWS}\"}}"),
        format!("12,{ROWS},easy"),
        format!("{} Monday", ROWS.replace('/', "")),
    ] {
        assert_eq!(read(&text), Ok(ROWS.to_owned()), "{text}");
    }
}

#[test]
fn letters_are_kept_and_other_names_become_letters() {
    assert_eq!(read("rrgg/rrgg/bbyy/bbyy").unwrap(), "RRGG/RRGG/BBYY/BBYY");
    assert_eq!(read("1122/1122/ÑÑxx/ññXX").unwrap(), "AABB/AABB/DDCC/DDCC");
}

#[test]
fn what_is_no_board_is_refused_with_its_cause_and_line() {
    let ragged = Misread::Ragged {
        row: 3,
        cells: 3,
        expected: 4,
    };
    for (text, line, cause) in [
        ("\n# nothing\n", 1, Misread::Empty),
        (
            "AABB/AABB/CCDD",
            1,
            Misread::NotSquare {
                rows: 3,
                columns: 4,
            },
        ),
        (
            "\nAABB\nAABB\nCCDD\nCCDD\nCCDD",
            2,
            Misread::NotSquare {
                rows: 5,
                columns: 4,
            },
        ),
        (
            "AABB\nAABB\nCCDD\n\nAABB\nAABB",
            1,
            Misread::NotSquare {
                rows: 3,
                columns: 4,
            },
        ),
        ("AABB/AABB/CCD/CCDDD", 1, ragged),
        ("A A B B/A A B B/C C D/C C D D D", 1, ragged),
        ("AABB\nAABB\nCCD\nCCDD", 1, ragged),
        (&"ABCDE".repeat(6), 1, Misread::CellCount { cells: 30 }),
        (
            "AABB/AABB/CCDD/CCDE",
            1,
            Misread::RegionCount {
                size: 4,
                regions: 5,
            },
        ),
        (
            "AABBAABBCCDDCCDE",
            1,
            Misread::RegionCount {
                size: 4,
                regions: 5,
            },
        ),
        (&random_rows(19, &mut Rng::new(1)), 1, Misread::TooLarge),
        (
            &random_rows(19, &mut Rng::new(1)).replace('/', "\n"),
            1,
            Misread::TooLarge,
        ),
        (&"A".repeat(1_000_000), 1, Misread::TooLarge),
        (
            &random_rows(26, &mut Rng::new(1)).replace('/', "\n"),
            1,
            Misread::TooLarge,
        ),
        (
            "https://puzz.link/p?starbattle/10/10/2/00",
            1,
            Misread::Stars { stars: 2 },
        ),
        (
            "https://puzz.link/p?starbattle/7/7/1/h20oga7j0f0nth",
            1,
            Misread::Link,
        ),
        ("..Q.\nQ...\n...Q\n.Q..", 1, Misread::Empty),
    ] {
        assert_eq!(read(text), Err((line, cause)), "{text:.60}");
    }
}

#[test]
fn boards_follow_each_other_with_or_without_a_gap() {
    let (grid, small) = (ROWS.replace('/', "\n"), "AABB/AABB/CCDD/CCDD");
    let run = small.replace('/', "");
    let text = format!("{grid}\n{grid}\n\n{grid}\n{ROWS}\n{run}\n{run}\n{grid}");
    let found: Vec<_> = (Reader::<Notation>::of(&text).map(Result::unwrap))
        .map(|entry| (entry.line, entry.puzzle.rows.split('/').count()))
        .collect();
    assert_eq!(
        found,
        [(1, 7), (8, 7), (16, 7), (23, 7), (24, 4), (25, 4), (26, 7)]
    );
}

#[test]
fn a_players_marks_under_a_board_are_kept_and_its_solution_is_not() {
    let marks = |title| {
        let text = format!("AABB\nAABB\nCCDD\nCCDD\n{title}\n. Q . .\nx x x .\n....\n...♛");
        look::<Notation>(&text, 0).unwrap().puzzle.marks()
    };
    assert_eq!([marks(""), marks("So far:")], ["0c00xxx00000000c"; 2]);
    assert_eq!(marks("Solution"), "");
}

#[test]
fn a_saved_puzzle_must_hold_a_solution() {
    for text in [
        "",
        "BBBBC/EABCC/EEDCC/EEDDD/EEEDD",
        "BBbBC/EaBCC/EEDCc/EEdDD/eEEDD",
        "a/",
        "é",
    ] {
        assert!(text.parse::<Puzzle>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_text_upsets_a_reader(text in "([a-dA-D0-2ß%/ ,#\n]|puzzle=){0,80}|\\PC{0,40}") {
        if let Ok(rows) = look::<Notation>(&text, 0).map(|found| found.puzzle.rows) {
            prop_assert_eq!(read(&rows), Ok(rows));
        }
        if let Ok(puzzle) = text.parse::<Puzzle>() {
            prop_assert_eq!(puzzle.to_string(), text);
        }
    }
}
