//! Files and codes as other programs write them.

use serde_json::{Value, json};
use sudoku::{
    BadId, Cell, Kind, Level, Setup,
    formats::{Caveat, Misread},
};

use super::{A, B, Reader, import, plain, read, refusal, solution};

/// The puzzle of the samples.
const S: &str = "6.....8...3.89...7...7..4....8.54.2..4.....1..1.26.9....9..3...4...81.9...2.....5";

fn sample(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/samples");
    std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
}

/// A puzzle as one of Solo's game IDs.
pub fn solo_id(puzzle: &str) -> String {
    let mut id = "3x3:".to_owned();
    for run in puzzle.split_inclusive(|c| c != '.') {
        let clue = run.trim_start_matches('.');
        for blanks in run.as_bytes()[..run.len() - clue.len()].chunks(26) {
            id.push(char::from(b'a' + blanks.len() as u8 - 1));
        }
        if id.ends_with(|c: char| c.is_ascii_digit()) {
            id.push('_');
        }
        id.push_str(clue);
    }
    id
}

fn caveat(text: &str) -> Option<Caveat> {
    import(text).unwrap()[0].caveat()
}

#[test]
fn each_sample_gives_its_puzzles() {
    for (name, count, first) in [
        ("export.opensudoku", 1, 0),
        ("indented.json", 1, 0),
        ("mixed-list.txt", 3, 1),
        ("progress.sdx", 1, 0),
        ("solo-id.txt", 1, 0),
        ("solo-link.txt", 1, 0),
        ("two-arrays.json", 2, 0),
        ("wiki-packed-link.txt", 1, 0),
        ("with-solution.json", 1, 0),
        ("with-solution.txt", 1, 0),
    ] {
        let (text, moves) = (sample(name), Caveat::MovesLeftOut);
        let found = read(&text);
        assert_eq!((found.len(), &*found[first]), (count, S), "{name}");
        assert_eq!(
            caveat(&text),
            (name == "progress.sdx").then_some(moves),
            "{name}"
        );
    }
    assert_eq!(
        refusal(&sample("bad-first-row.csv")),
        (1, Misread::Field(1))
    );
}

/// A link to f-puzzles, with some more keys.
fn f_puzzles(Setup { geometry, clues }: &Setup, mut puzzle: Value) -> String {
    let name = |cell: Cell| format!("R{}C{}", cell.row() + 1, cell.column() + 1);
    let cell = |cell| json!({"value": clues.get(cell).map(|it| it.get()), "given": true, "region": geometry.box_of(cell)});
    let rows = geometry.rows().iter();
    puzzle["grid"] = rows
        .map(|row| Value::from_iter(row.cells().map(cell)))
        .collect();
    let cages = geometry.cages().iter();
    puzzle["killercage"] = cages
        .map(|it| json!({"cells": Vec::from_iter(it.cells.map(name)), "value": it.sum.to_string()}))
        .collect();
    format!(
        "https://f-puzzles.com/?load={}",
        lz_str::compress_to_base64(&puzzle.to_string())
    )
}

#[test]
fn every_kind_is_read_from_its_id_and_its_links() {
    for kind in Kind::ALL {
        let puzzle = kind.generate(Level::Easy, &mut play::Rng::new(1));
        let (setup, id) = (puzzle.setup(), puzzle.setup().game_id());
        for text in [
            format!("Try {id}."),
            format!(
                "https://example.org/solo.html#{}",
                id.replace(':', "%3A").replace(',', "%2C")
            ),
            format!("#/sudoku?puzzle={id}&entered={:081}", 0),
            format!(
                "{{\"puzzle\":\"{id}\",\"solution\":\"{}\"}}",
                puzzle.solution()
            ),
            format!("{}\n{}", &id[..14], &id[14..]),
            f_puzzles(
                &setup,
                json!({"diagonal+": kind == Kind::X, "diagonal-": kind == Kind::X}),
            ),
        ] {
            assert_eq!(import(&text), Ok(vec![setup.clone().into()]), "{text}");
        }
    }
}

#[test]
fn other_sizes_and_rules_are_refused_by_name() {
    let (body, classic) = (
        &solo_id(A)[3..],
        Setup::from(A.parse::<sudoku::Grid>().unwrap()),
    );
    let rule = |name: &str| Misread::Rule(name.to_owned());
    for (text, problem) in [
        (format!("4x4{body}"), BadId::Size(16).into()),
        (
            format!("3x3kx{body}"),
            BadId::Mixed(Kind::Killer, Kind::X).into(),
        ),
        (
            "https://example.org/solo.html#3x3db%23123456789012345".to_owned(),
            BadId::Seed.into(),
        ),
        (
            "https://puzz.link/p?sudoku/16/16/1z".to_owned(),
            BadId::Size(16).into(),
        ),
        (
            f_puzzles(&classic, json!({"antiknight": true})),
            rule("antiknight"),
        ),
        (
            f_puzzles(&classic, json!({"diagonal+": true})),
            rule("one diagonal"),
        ),
        (
            f_puzzles(&classic, json!({}))[..200].to_owned(),
            Misread::Link,
        ),
    ] {
        assert_eq!(refusal(&format!("{B}\n{text}")), (2, problem), "{text}");
    }
    for title in ["9x9:hard", "9x9:level2", "Sudoku 9x9#123456", "3x3: no. 12"] {
        assert_eq!(read(&format!("{title}\n{A}")), [A]);
    }
}

#[test]
fn a_code_that_is_cut_short_or_too_long_is_refused() {
    for (text, found) in [
        (solo_id(A) + "a", 82),
        (solo_id(A).trim_end_matches('2').to_owned(), 80),
    ] {
        assert_eq!(
            refusal(&text),
            (1, BadId::CellCount { found, wanted: 81 }.into())
        );
    }
    let wiki = sample("wiki-packed-link.txt").trim().to_owned();
    for (text, cells) in [
        (wiki[..wiki.len() - 1].to_owned(), 80),
        (wiki.clone() + "0", 82),
        (sample("export.opensudoku").replacen("0|0|1|", "", 1), 80),
    ] {
        assert_eq!(refusal(&text), (1, Misread::CellCount(cells)), "{text}");
    }
}

#[test]
fn a_players_moves_in_a_code_are_left_out() {
    let export = sample("export.opensudoku");
    for text in [
        export.replacen("6|0|0|0|0|1|", "6|0|0|2|0|1|", 1),
        sample("wiki-packed-link.txt").replacen("069w", "060b", 1),
    ] {
        assert_eq!(
            (read(&text), caveat(&text)),
            (vec![S.to_owned()], Some(Caveat::MovesLeftOut))
        );
    }
    assert_eq!(read(&export.replace("&#10;", "\n")), [S]);
    let plain_game = format!("<game data=\"{}\"/></folder>", A.replace('.', "0"));
    assert_eq!(read(&export.replace("</folder>", &plain_game)), [S, A]);
}

#[test]
fn a_puzzles_own_solution_is_no_second_puzzle() {
    let full = solution(A).to_string();
    for text in [
        format!("{}\n\n{}", plain(A), plain(&full)),
        format!("Solución\n{}\nSudoku\n{}", plain(&full), plain(A)),
        format!("{{\n  \"puzzle\": \"{A}\",\n  \"solution\": \"{full}\"\n}}"),
        format!("{{\n  \"solution\": \"{full}\",\n  \"value\": \"{A}\"\n}}"),
    ] {
        assert_eq!(read(&text), [A], "{text}");
    }
    assert_eq!(read(&format!("{A}\n{full}")), [A, &full]);
    assert_eq!(read(&format!("{B}\nSolution\n{full}\n{B}")), [B, &full, B]);
    assert_eq!(read(&format!("Solution\n{}", plain(&full))), [full]);
}

#[test]
fn a_line_of_a_list_is_never_dropped_without_a_word() {
    let link = "https://example.org/N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9lj";
    for (text, lines) in [
        (format!("{A}\n{link}\n{B}"), &[2][..]),
        (format!("{link}\n{A}\n{B}\nlost\n4831"), &[1, 4, 5]),
        (format!("Sunday's\n{A}\nsee page 4\n\n{B}"), &[3]),
        (format!("{A}\n{link}"), &[2]),
        (format!("Puzzle 1\n{A}\n\n# Hard\nPuzzle 2\n{B}"), &[]),
        (format!("Try this:\n{A}\nGood luck!"), &[]),
        (format!("{link}\n{}\nAnother\n{}", plain(A), plain(B)), &[]),
    ] {
        let mut reader = Reader::of(&text);
        assert!(reader.all(|entry| entry.is_ok()));
        assert_eq!(reader.take_skipped(), lines, "{text}");
    }
}

#[test]
fn a_quoted_line_is_short_and_steers_no_terminal() {
    let quote = intake::excerpt(&format!("\u{1B}[2J<b>\t{}", "ñ".repeat(500)));
    assert!(quote.starts_with("\u{FFFD}[2J<b>\tñ") && quote.ends_with("ñ…"));
    assert_eq!(quote.chars().count(), 201);
}
