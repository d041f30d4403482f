//! Grids whose lines mean nothing one by one, and the row that a refusal names.

use proptest::{prelude::*, test_runner::RngSeed};
use sudoku::formats::Misread;

use super::{A, B, Reader, banded, framed, import, plain, programs::solo_id, read, refusal, rows};

/// `pattern` has `#` for a row's label and `~` for its cells.
fn labelled(rows: &[String], labels: &str, pattern: &str) -> Vec<String> {
    let line =
        |(row, label): (&String, char)| pattern.replace('#', &label.to_string()).replace('~', row);
    rows.iter().zip(labels.chars()).map(line).collect()
}

fn with_labels(puzzle: &str) -> Vec<String> {
    let spaced = rows(puzzle, ".", " ", " | ");
    let under = |header: &str, rows: Vec<String>| format!("{header}\n{}", rows.join("\n"));
    let mut texts = vec![
        under("1 2 3   4 5 6   7 8 9", spaced.clone()),
        under("123456789", rows(puzzle, ".", "", "")) + "\n123456789",
        under("1,2,3,4,5,6,7,8,9", rows(puzzle, "", ",", ",")),
        under(
            ",0,1,2,3,4,5,6,7,8",
            labelled(&rows(puzzle, "0", ",", ","), "012345678", "#,~"),
        ),
        under(
            ",A,B,C,D,E,F,G,H,I",
            labelled(&rows(puzzle, "", ",", ","), "123456789", "#,~"),
        ),
        under(
            "\t1\t2\t3\t4\t5\t6\t7\t8\t9",
            labelled(&rows(puzzle, "", "\t", "\t"), "ABCDEFGHI", "#\t~"),
        ),
        under(
            "|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---|---|---|---|---|---|---|---|---|---|",
            labelled(
                &rows(puzzle, " ", " | ", " | "),
                "ABCDEFGHI",
                "| **#** | ~ |",
            ),
        ),
        format!(
            "    1 2 3   4 5 6   7 8 9\n{}",
            framed(
                &labelled(&rows(puzzle, " ", " ", " | "), "ABCDEFGHJ", "# | ~ | #"),
                "",
                "  +-------+-------+-------+"
            )
        ),
        banded(
            &labelled(&rows(puzzle, " ", " ", " | "), "123456789", "# | ~"),
            "  +-------+-------+------",
        ),
    ];
    for pattern in [
        "# ~",
        "# | ~ |",
        "r# ~",
        "Row #: ~",
        "Fila #) ~",
        "#. ~",
        "#  ~  #",
    ] {
        texts.push(banded(
            &labelled(&spaced, "123456789", pattern),
            "------+-------+------",
        ));
    }
    for pattern in ["# ~", "#: ~", "#|~"] {
        texts.push(labelled(&rows(puzzle, "0", "", ""), "abcdefghi", pattern).join("\n"));
    }
    texts
}

fn with_spaces_for_blanks(puzzle: &str) -> Vec<String> {
    let trimmed = |text: String| {
        text.lines()
            .map(str::trim_end)
            .collect::<Vec<_>>()
            .join("\n")
    };
    vec![
        framed(&rows(puzzle, " ", "", "|"), "|", "+---+---+---+"),
        framed(
            &labelled(&rows(puzzle, " ", " ", " | "), A, " ~ "),
            "|",
            "+-------+-------+-------+",
        ),
        framed(
            &labelled(&rows(puzzle, " ", "  ", " │ "), A, " ~ "),
            "│",
            "├─────────┼─────────┼─────────┤",
        ),
        framed(&rows(puzzle, " ", " ", "|"), "|", "|-----|-----|-----|"),
        framed(
            &labelled(&rows(puzzle, " ", " | ", " || "), A, " ~ "),
            "||",
            "++===+===+===++",
        ),
        trimmed(banded(
            &rows(puzzle, " ", " ", " | "),
            "------+-------+------",
        )),
        trimmed(banded(&rows(puzzle, " ", " ", " |"), "")),
    ]
}

fn wrapped(line: &str, width: usize) -> String {
    let pieces = line.as_bytes().chunks(width).map(String::from_utf8_lossy);
    pieces.collect::<Vec<_>>().join("\n")
}

fn as_code(puzzle: &str) -> Vec<String> {
    let arrays =
        |blank, between| format!("[{}]", rows(puzzle, blank, between, between).join("],["));
    let indented = |json: String| {
        json.replace('[', "[\n  ")
            .replace(']', "\n]")
            .replace("],", "],\n")
    };
    vec![
        solo_id(puzzle),
        format!(
            "{{\"id\":7,\"tags\":[1,2],\"board\":[{}],\"level\":\"hard\"}}",
            arrays("null", ",")
        ),
        indented(format!(
            "{{\n\"board\": [{}],\n\"id\": 7\n}}",
            arrays("null", ",\n  ")
        )),
        indented(format!("[{}]", rows(puzzle, "0", ",\n", ",\n").join(",\n"))),
    ]
}

fn every_layout(puzzle: &str) -> Vec<String> {
    let lines = [27, 40, 72, 76]
        .map(|width| wrapped(puzzle, width))
        .to_vec();
    [
        with_labels(puzzle),
        with_spaces_for_blanks(puzzle),
        as_code(puzzle),
        lines,
    ]
    .concat()
}

#[test]
fn every_layout_is_read_alone_under_a_title_and_in_a_list() {
    for (a, b) in every_layout(A).iter().zip(every_layout(B)) {
        assert_eq!(read(a), [A], "{a}");
        assert_eq!(
            read(&format!(
                "Sunday 14 March\r\n\r\n{}\r\nBye",
                b.replace('\n', "\r\n")
            )),
            [B],
            "{b}"
        );
        let zeros = rows(B, "0", " ", " ").join("\n");
        assert_eq!(read(&format!("{zeros}\n\n{a}")), [B, A], "{a}");
        assert_eq!(read(&format!("{a}\n\n{b}\n\n{A}")), [A, B, A], "{a}");
    }
    let headed = format!("123456789\n{}\n", plain(B));
    assert_eq!(read(&headed.repeat(20)), [B; 20]);
}

#[test]
fn a_wrapped_line_is_read_with_what_stands_around_it() {
    let zeros = A.replace('.', "0");
    for text in [
        wrapped(&format!("https://example.org/play?s={zeros}"), 72),
        wrapped(&format!("{A} 4.2"), 60),
        wrapped(A, 80),
        format!("> {}", wrapped(A, 30).replace('\n', "\n> ")),
        wrapped(&rows(A, "0", ",", ",").join(","), 72),
    ] {
        assert_eq!(read(&text), [A], "{text}");
    }
    let (a, b) = (rows(A, ".", "", ""), rows(B, ".", "", ""));
    let side_by_side: Vec<_> = a
        .iter()
        .zip(b)
        .map(|(a, b)| format!("{a}  {b}  {a}"))
        .collect();
    assert_eq!(
        refusal(&side_by_side.join("\n")),
        (1, Misread::CellCount(27))
    );
}

#[test]
fn a_grids_own_first_row_or_column_may_run_from_1_to_9() {
    let across = format!("123456789{}", &B[9..]);
    assert_eq!(read(&plain(&across)), [across]);
    let down: String = (1..=9)
        .map(|row| format!("{row}{}", &B[row * 9 - 8..row * 9]))
        .collect();
    assert_eq!(read(&rows(&down, ".", " ", " ").join("\n")), [down]);
}

#[test]
fn what_a_spreadsheet_makes_of_labels_and_numbers_is_read() {
    let sheet = |puzzle: &str, pattern| {
        labelled(&rows(puzzle, "", ",", ","), "123456789", pattern).join("\n")
    };
    let empty_last_column: String = rows(B, ".", "", "")
        .iter()
        .map(|row| format!("{}.", &row[..8]))
        .collect();
    assert_eq!(read(&sheet(&empty_last_column, "#,~")), [empty_last_column]);
    assert_eq!(read(&sheet(B, "#.0,~")), [B]);
    assert_eq!(read(&as_code(B)[3].replace(',', ".0,")), [B]);
    assert_eq!(
        refusal(&format!("#N/A{}", sheet(B, "~"))),
        (1, Misread::Field(1))
    );
}

#[test]
fn a_bad_row_is_named_wherever_it_is() {
    for row in 0..9 {
        for (bad, problem) in [
            ("4831", Misread::CellCount(4)),
            (".9B....G.", Misread::Character('B')),
            ("12.4567890", Misread::CellCount(10)),
        ] {
            let mut lines = rows(B, ".", "", "");
            lines[row] = bad.to_owned();
            let line = row as u32 + 2;
            assert_eq!(
                refusal(&format!("Title\n{}", lines.join("\n"))),
                (line, problem.clone()),
                "{bad}"
            );
            let lines = labelled(&lines, "ABCDEFGHI", "# ~");
            assert_eq!(
                refusal(&format!("Title\n{}", lines.join("\n"))),
                (line, problem),
                "{bad}"
            );
        }
        for (bad, problem) in [
            ("|  6    | 1     |       |", Misread::Misaligned),
            ("| 6    | 1     |       |", Misread::Misaligned),
            ("| 6     | l     |       |", Misread::Character('l')),
        ] {
            let mut lines = labelled(&rows(B, " ", " ", " | "), A, "| ~ |");
            lines[row] = bad.to_owned();
            assert_eq!(
                refusal(&lines.join("\n")),
                (row as u32 + 1, problem),
                "{bad}"
            );
        }
    }
    let mut lines = labelled(&rows(B, ".", "", ""), "ABCDEFGHI", "# ~");
    lines.remove(3);
    assert_eq!(
        refusal(&format!("123456789\n{}", lines.join("\n"))),
        (5, Misread::Label)
    );
    let json = as_code(B)[3].replacen("9,", "91,", 1);
    assert_eq!(refusal(&json), (1, Misread::Field(3)));
}

#[test]
fn the_puzzles_before_a_bad_line_are_handed_over_first() {
    let text = format!("{}\n{A}\n{}\n{B}", wrapped(B, 60), &A[1..]);
    let lines = Reader::of(&text).map(|it| it.map(|it| it.line).map_err(|it| it.line));
    assert_eq!(Vec::from_iter(lines), [Ok(1), Ok(3), Err(4)]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_clues_read_back_in_any_layout(puzzle in "([1-9]|\\.|\\.){81}", layout: prop::sample::Index) {
        let texts = every_layout(&puzzle);
        let text = layout.get(&texts);
        prop_assert_eq!(read(text), [puzzle], "{}", text);
    }

    /// A digit that is lost from a table, or a space from the end of a line, leaves another sound text.
    #[test]
    fn damage_gives_the_same_puzzle_or_a_refusal(layout: prop::sample::Index, at: prop::sample::Index, damage in 0..5) {
        let texts = every_layout(B);
        let mut chars: Vec<char> = layout.get(&texts).chars().collect();
        let at = at.index(chars.len());
        let line = chars[..at].iter().filter(|&&c| c == '\n').count();
        match damage {
            0 if !chars[at].is_ascii_digit() => _ = chars.remove(at),
            1 => chars.insert(at, chars[at]),
            2 => chars.insert(at, 'Q'),
            _ => {}
        }
        let text = String::from_iter(chars);
        let mut lines: Vec<_> = text.split('\n').collect();
        match damage {
            3 => _ = lines.remove(line),
            4 => lines.insert(line, lines[line]),
            _ => {}
        }
        let text = lines.join("\n");
        for entry in import(&text).unwrap_or_default() {
            // With a row gone, the columns' numbers are a first row like any other.
            let clues = entry.clues.to_string();
            prop_assert!(clues == B || (damage == 3 && clues.starts_with("123456789")), "{}", text);
        }
    }

    #[test]
    fn pieces_of_layouts_in_any_order_never_panic(picks: Vec<(prop::sample::Index, u8, u8)>, noise in "[|\\[\\],\"é3x:#S9B ]{0,9}") {
        let texts = every_layout(A);
        let piece = |&(layout, skip, take): &(prop::sample::Index, u8, u8)| {
            layout.get(&texts).chars().skip(skip.into()).take(take.into()).collect::<String>()
        };
        let text = picks.iter().take(6).map(piece).collect::<Vec<_>>().join(&noise);
        match import(&text) {
            Ok(entries) => prop_assert!(!entries.is_empty()),
            Err(error) => prop_assert!(error.line as usize <= text.split('\n').count()),
        }
    }
}
