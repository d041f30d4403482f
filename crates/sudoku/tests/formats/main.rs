//! Import, on one of our own puzzles written in many ways.

use intake::{MAX_BYTES, Refusal, Unreadable};
use proptest::{prelude::*, test_runner::RngSeed};
use sudoku::{
    Cell, Grid, Puzzle, Sudoku,
    formats::{Caveat, Misread, Notation, Reading},
};

mod layouts;
mod programs;
#[path = "../reference/mod.rs"]
mod reference;

/// Its fifth row is empty, which a border can be taken for.
const A: &str = "7.........3..4...1.4.9.13.6..6.18..5.........2..76.4..3.21.6.5.9...5..6.........2";
const B: &str = "..9...7..6....7.1...4.21.8..26.......8.9.5.6.......43..6.74.1...9.1....5..2...8..";

type Reader<'a> = intake::Reader<'a, Notation>;

fn import(text: &str) -> Result<Vec<Reading>, Refusal<Misread>> {
    Reader::of(text).map(|entry| Ok(entry?.puzzle)).collect()
}

/// The rows of a puzzle, with that blank, and those separators between cells and between boxes.
fn rows(puzzle: &str, blank: &str, cell: &str, square: &str) -> Vec<String> {
    let cells: Vec<_> = puzzle
        .chars()
        .map(|c| c.to_string().replace('.', blank))
        .collect();
    let boxes: Vec<_> = cells.chunks(3).map(|three| three.join(cell)).collect();
    boxes.chunks(3).map(|three| three.join(square)).collect()
}

fn plain(puzzle: &str) -> String {
    rows(puzzle, ".", "", "").join("\n")
}

fn banded(rows: &[String], border: &str) -> String {
    let bands: Vec<_> = rows.chunks(3).map(|band| band.join("\n")).collect();
    bands.join(&format!("\n{border}\n"))
}

fn framed(rows: &[String], edge: &str, border: &str) -> String {
    let rows: Vec<_> = rows
        .iter()
        .map(|row| format!("{edge}{row}{edge}"))
        .collect();
    format!("{border}\n{}\n{border}\n", banded(&rows, border))
}

fn pencil_marks(puzzle: &str) -> String {
    let game: Sudoku = play::Game::start(&Puzzle::new(&puzzle.parse().unwrap()).unwrap());
    let list = |cell| {
        game.digit(cell)
            .into_iter()
            .chain(game.candidates(cell))
            .map(|d| d.to_string())
            .collect()
    };
    let lists: Vec<String> = Cell::all().map(list).collect();
    let rows: Vec<_> = lists.chunks(9).map(|row| row.join("  ")).collect();
    framed(&rows, "|", ":-----+-----+-----:")
}

#[track_caller]
fn read(text: &str) -> Vec<String> {
    let entries = import(text).unwrap_or_else(|error| panic!("{error} in\n{text}"));
    entries
        .iter()
        .map(|entry| entry.clues.to_string())
        .collect()
}

#[track_caller]
fn refusal(text: &str) -> (u32, Misread) {
    let error = import(text).expect_err(text);
    (error.line, error.problem)
}

fn solution(puzzle: &str) -> Grid {
    *Puzzle::new(&puzzle.parse().unwrap()).unwrap().solution()
}

#[test]
fn any_blank_goes_with_any_separator() {
    for blank in [".", "0", "_", "-", "*", "x", "X", "?", "·", "０"] {
        for (cell, square) in [
            ("", ""),
            (" ", " "),
            ("", " "),
            ("", "|"),
            (" ", " | "),
            (",", ","),
            (", ", ", "),
            (";", ";"),
            ("\t", "\t"),
            ("|", "|"),
        ] {
            let rows = rows(A, blank, cell, square);
            for end in ["\n", "\r\n", "\r", "\n\n", square, "/"] {
                assert_eq!(read(&rows.join(end)), [A], "{:?}", rows.join(end));
            }
            assert_eq!(read(&banded(&rows, "")), [A]);
            assert_eq!(read(&banded(&rows, "---+---+---")), [A]);
        }
    }
}

#[test]
fn the_forms_of_programs_and_forums_are_read() {
    let zeros = A.replace('.', "0");
    let json: Vec<_> = rows(A, "0", ", ", ", ")
        .iter()
        .map(|row| format!("[{row}]"))
        .collect();
    for text in [
        format!("Grid 01\n{}", rows(A, "0", "", "").join("\n")),
        format!(
            "Sudoku no. 1234, 2026-03-30 (4.2)\n=========\n\n{}\nGood luck!",
            plain(A)
        ),
        format!("2026-03-30\n12.\n{}", plain(A)),
        format!("#B2026-03-30\n#CRated 8.2\n{}", plain(A)),
        format!("[Puzzle]\n{}\n[State]\n{}", plain(A), plain(B)),
        framed(
            &rows(A, ".", " ", " | "),
            " | ",
            "+-------+-------+-------+",
        ),
        framed(&rows(A, ".", "", "|"), "|", " *-----------*"),
        framed(
            &rows(A, ".", "  ", " | "),
            "|",
            ".---------.---------.---------.",
        ),
        framed(&rows(A, " ", " │ ", " ║ "), "║", "╟───┼───┼───╫───╢"),
        framed(
            &rows(A, " ", " | ", " | "),
            "|",
            "|---|---|---|---|---|---|---|---|---|",
        ),
        banded(&rows(A, ".", "", "|"), "-----------"),
        banded(&rows(A, ".", "", "|"), "---|---|---"),
        rows(A, " ", "", "").join("\n"),
        A.replace('.', " "),
        A.replace("...", "…"),
        format!("[{}]", json.join(",")),
        format!("[\n{}\n]", json.join(",\n")),
        format!("0a1b2c3d4e5f {zeros}  8.2"),
        format!(":0000:x:{A}:::"),
        format!("https://example.org/en/play-9/{zeros}"),
        format!("https://example.org/play/?s={zeros}&d=3"),
        format!("#/sudoku?puzzle={zeros}"),
        format!("puzzle,solution\n{zeros},{}", solution(A)),
    ] {
        assert_eq!(read(&text), [A], "{text}");
    }
}

#[test]
fn what_mail_code_and_prose_put_around_a_puzzle_is_taken_off() {
    let array = |blank, between| format!("[[{}]]", rows(A, blank, ",", ",").join(between));
    let mut texts = vec![
        format!("> > {}", rows(A, ".", "", "").join("\n> > ")),
        format!("board = {};", array("\".\"", "],[")),
        format!("grid = {}", array("None", "],\n        [")),
        format!("{{\"puzzle\": {}}}", array("null", "], [")),
        format!("Try this one: {}.", A.replace('.', "0")),
    ];
    for title in ["25/12/2026", "25.12.2026", "1", "1465"] {
        texts.push(format!("{title}\n{}", plain(A)));
    }
    for blank in ["#", "o", "O"] {
        texts.extend([A.replace('.', blank), rows(A, blank, " ", " ").join("\n")]);
    }
    for text in texts {
        assert_eq!(read(&text), [A], "{text}");
    }
}

#[test]
fn spreadsheet_cells_are_read() {
    for delimiter in [",", ";", "\t"] {
        let sheet = |blank| rows(A, blank, delimiter, delimiter);
        let padding = delimiter.repeat(8);
        let quoted = rows(
            A,
            "",
            &format!("\"{delimiter}\""),
            &format!("\"{delimiter}\""),
        );
        for text in [
            sheet("").join("\n"),
            sheet("").join(delimiter),
            sheet("")
                .iter()
                .map(|row| format!("{row}{delimiter}\n"))
                .collect(),
            sheet("0")
                .join("\n")
                .replacen(&format!("0{delimiter}"), delimiter, 3),
            sheet("0.0").join("\n"),
            sheet("0").join(&format!("{delimiter}\n")),
            format!("\"{}\"", quoted.join("\"\n\"")),
            format!(
                "Sunday{padding}\n{padding}\n{}\n{padding}",
                sheet("").join("\n")
            ),
            format!(
                "{}\n{}",
                "A,B,C,D,E,F,G,H,I".replace(',', delimiter),
                sheet("").join("\n")
            ),
        ] {
            assert_eq!(read(&text), [A], "{text}");
        }
    }
}

#[test]
fn padding_between_a_spreadsheets_grids_is_never_taken_for_rows() {
    for (puzzle, count) in [(A, 2), (A, 9), (A, 10), (A, 40), (B, 9), (B, 10), (B, 40)] {
        let grid = rows(puzzle, "", ",", ",").join("\n");
        for between in ["\n", "\n,,,,,,,,\n"] {
            assert_eq!(
                read(&vec![&*grid; count].join(between)),
                vec![puzzle; count]
            );
        }
    }
}

#[test]
fn bytes_that_were_not_text_are_named_as_the_cause() {
    let wide: String = A.chars().flat_map(|c| [c, '\0']).collect();
    for text in [wide, plain(A).replace('.', "\u{FFFD}")] {
        assert_eq!(refusal(&text).1, Unreadable::Encoding.into());
    }
    assert_eq!(read(&format!("Dif\u{FFFD}cil\n{}", plain(A))), [A]);
}

#[test]
fn several_puzzles_are_read_in_order_with_their_lines() {
    for (text, lines) in [
        (format!("{A}\n{B}\n"), [1, 2]),
        (format!("{A} {B}"), [1, 1]),
        (format!("{}\n{}", plain(A), plain(B)), [1, 10]),
        (format!("{}\n\n{B}", plain(A)), [1, 11]),
        (
            format!("Grid 01\n{}\nGrid 02\n{}", plain(A), plain(B)),
            [2, 12],
        ),
    ] {
        assert_eq!(read(&text), [A, B]);
        assert!(Reader::of(&text).map(|it| it.unwrap().line).eq(lines));
    }
    assert_eq!(read(&format!("{}\n\n", plain(A)).repeat(3)), [A; 3]);
}

#[test]
fn a_players_moves_are_kept_apart_from_the_clues() {
    let progress = format!("{}{}", &solution(B).to_string()[..1], &B[1..]);
    let copied = format!(
        "{}\n\n{}\n\n{}",
        plain(B),
        plain(&progress),
        pencil_marks(B)
    );
    for text in [
        format!(":0000:x:+{progress}:::"),
        format!("[Puzzle]\n{}\n[State]\n{}", plain(B), plain(&progress)),
        format!("#/sudoku?puzzle={B}&entered={:0<81}", &progress[..1]),
        copied,
    ] {
        assert_eq!(read(&text), [B]);
        let entered = import(&text).unwrap()[0].entered.to_string();
        assert_eq!(entered, format!("{:.<81}", &progress[..1]), "{text}");
    }
}

#[test]
fn a_grid_of_candidates_alone_comes_with_a_caveat() {
    let entry = import(&pencil_marks(B)).unwrap().remove(0);
    assert_eq!(entry.caveat(), Some(Caveat::CandidatesOnly));
    assert_eq!(Puzzle::new(&entry.clues).unwrap().solution(), &solution(B));
}

#[test]
fn what_is_damaged_or_ambiguous_is_refused_with_its_line_and_cause() {
    let grid = plain(B);
    let dashes = rows(A, "-", "", "");
    for (text, line, problem) in [
        (format!("{A}\n{}", &B[1..]), 2, Misread::CellCount(80)),
        (format!("{A}0"), 1, Misread::CellCount(82)),
        (format!("{A}\n12345\n{B}"), 2, Misread::CellCount(5)),
        (
            format!("{}O{}", &A[..40], &A[41..]),
            1,
            Misread::Character('O'),
        ),
        (
            format!("{B}\n{}l{}", &A[..9], &A[10..]),
            2,
            Misread::Character('l'),
        ),
        (
            format!("{}.", &A.replace('.', "0")[1..]),
            1,
            Misread::CellCount(80),
        ),
        (
            format!("https://example.org/{}", &A[2..]),
            1,
            Misread::CellCount(79),
        ),
        (
            grid.replacen("6....7.1.", "6...7.1.", 1),
            2,
            Misread::CellCount(8),
        ),
        (
            grid.replacen("6....7.1.", "6....7.l.", 1),
            2,
            Misread::Character('l'),
        ),
        (format!("Title\n{}", &grid[10..]), 2, Misread::RowCount(8)),
        (format!("123456798\n{grid}"), 1, Misread::RowCount(10)),
        (
            format!("{}\n\n{grid}\n.........", &grid[10..]),
            1,
            Misread::RowCount(18),
        ),
        (banded(&dashes, "---------"), 1, Misread::RowCount(11)),
        (rows(A, "", ",", ",").join(",\n"), 1, Misread::CellCount(10)),
        (
            (0..81)
                .rev()
                .map(|at| format!("c{at},"))
                .collect::<String>()
                + "id",
            1,
            Misread::Label,
        ),
        ("7,,,N/A,,,2,,".into(), 1, Misread::Field(4)),
        (format!("{A}\n{}z", &B[..30]), 2, Misread::Character('z')),
        ("<b>hello</b>".into(), 1, Misread::NoPuzzle),
        (String::new(), 1, Misread::NoPuzzle),
        (" ".repeat(MAX_BYTES + 1), 1, Unreadable::TooLarge.into()),
    ] {
        assert_eq!(refusal(&text), (line, problem), "{text}");
    }
}

#[test]
fn a_reader_gives_up_puzzles_before_the_text_ends() {
    let text = format!("{}\n{}\n", plain(A), plain(B));
    let endless = text.lines().map(str::to_owned).cycle();
    assert_eq!(Reader::new(endless).take(1000).flatten().count(), 1000);
    // A line is answered before the next is asked for.
    let one = std::iter::once(A.to_owned()).chain(std::iter::from_fn(|| unreachable!()));
    assert!(Reader::new(one).next().unwrap().is_ok());
}

#[test]
#[cfg_attr(not(has_shared_data), ignore = "needs ../shared/sudoku")]
fn every_collected_format_gives_the_same_puzzle() {
    let folder = reference::shared("formats").unwrap();
    let expected = std::fs::read_to_string(folder.join("line-dots.txt")).unwrap();
    for file in std::fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path())
    {
        let entries = import(&std::fs::read_to_string(&file).unwrap()).unwrap();
        assert_eq!(entries.len(), 1, "{file:?}");
        if file.ends_with("hodoku-pm-grid.txt") {
            assert_eq!(entries[0].caveat(), Some(Caveat::CandidatesOnly));
            assert_eq!(
                solution(&entries[0].clues.to_string()),
                solution(expected.trim())
            );
        } else {
            assert_eq!(entries[0].clues.to_string(), expected.trim(), "{file:?}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_grid_reads_back(puzzle in "[1-9.]{81}", blank in "[.0_*x]", separator in "[ ,;\t]?") {
        prop_assume!(puzzle.contains(|c| c != '.'));
        prop_assert_eq!(read(&rows(&puzzle, &blank, &separator, &separator).join("\n")), [puzzle.as_str()]);
        prop_assert_eq!(read(&puzzle.replace('.', &blank)), [puzzle]);
    }

    #[test]
    fn a_lost_or_doubled_character_never_gives_another_puzzle(form in 0..4_usize, at in 0..400_usize, double: bool) {
        let spaced = rows(B, "0", " ", " | ");
        let text = &[B.into(), plain(B), framed(&spaced, "|", "+---+---+"), rows(B, "", ",", ",").join("\n")][form];
        let at = at % text.len();
        // An empty field is a cell, so there a lost digit is just another puzzle.
        prop_assume!(form != 3 || !text.as_bytes()[at].is_ascii_digit());
        let damaged = format!("{}{}", &text[..at + usize::from(double)], &text[at + usize::from(!double)..]);
        for entry in import(&damaged).unwrap_or_default() {
            prop_assert_eq!(entry.clues.to_string(), B, "{}", damaged);
        }
    }

    #[test]
    fn noise_gives_puzzles_or_an_error_on_one_of_its_lines(text in "([0-9.,|+: \t#x\\[\\]ñ-]{0,12}\n?){0,40}", bytes: Vec<u8>) {
        for bytes in [&*text, &String::from_utf8_lossy(&bytes)] {
            match import(bytes) {
                Ok(entries) => prop_assert!(!entries.is_empty()),
                Err(error) => prop_assert!((1..=bytes.len() + 1).contains(&(error.line as usize))),
            }
        }
    }
}
