//! Files as other programs and people write them, and all that Deduce writes itself.

use std::fs;

use super::{deduce, json_lines};

const FOLDER: &str = "tests/command/imports";

/// Each puzzle that `solve` finds in a text.
fn puzzles(game: &str, input: impl AsRef<[u8]>) -> Vec<String> {
    let field = if game == "minesweeper" {
        "id"
    } else {
        "puzzle"
    };
    let found = json_lines(deduce(game, "solve", input));
    let text = |it: &serde_json::Value| it[field].as_str().unwrap().to_owned();
    found.iter().map(text).collect()
}

fn refusal(game: &str, input: impl AsRef<[u8]>) -> String {
    let output = deduce(game, "solve", input);
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

/// Where each cell's region first comes, which is the same whatever the regions are called.
fn shape(rows: &str) -> Vec<Option<usize>> {
    rows.chars().map(|letter| rows.find(letter)).collect()
}

#[test]
fn every_file_gives_what_is_expected_of_it() {
    let table = fs::read_to_string(format!("{FOLDER}/expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), 27);
    for (name, expected) in table.lines().map(|line| line.split_once('\t').unwrap()) {
        let file = fs::read(format!("{FOLDER}/{name}")).unwrap();
        let layout = |id: &str| id.rsplit(',').next().unwrap().to_owned();
        match name.split('-').next().unwrap() {
            "crowns" => {
                let found = puzzles("crowns", file).join(" ");
                assert_eq!(shape(&found), shape(expected), "{name}");
            }
            "sudoku" => assert_eq!(puzzles("sudoku", file).join(" "), expected, "{name}"),
            _ if expected == "refused by name" => {
                assert!(refusal("minesweeper", file).contains("AVF"));
            }
            // They name no start.
            _ if name.contains("zero-one") || name.contains("title") => {
                assert_eq!(layout(&puzzles("minesweeper", file)[0]), layout(expected));
            }
            _ => assert_eq!(puzzles("minesweeper", file), [expected], "{name}"),
        }
    }
}

#[test]
fn each_game_reads_its_own_output_links_and_messages() {
    let day = "2026-03-30".parse().unwrap();
    for (game, daily) in [
        ("minesweeper", minesweeper::daily(day).to_string()),
        ("sudoku", sudoku::daily(day).clues().to_string()),
        ("crowns", crowns::daily(day).regions().to_string()),
    ] {
        let link = format!("https://example.org/deduce/#/{game}/daily/2026-03-30");
        let message = format!("Deduce · 7×7\n3:20\n🟩🟩🟨🟩🟥\n{link}");
        let printed = ["solve", "steps"].map(|command| deduce(game, command, &link).stdout);
        for text in [link.clone().into(), message.into()].iter().chain(&printed) {
            assert_eq!(puzzles(game, text), [&*daily], "{game}");
        }
        assert!(refusal(game, &link[..link.len() - 11]).contains("names no day"));
        assert!(refusal(game, "#/wordle/en/2026-03-30").contains("not to a puzzle of"));
        assert!(refusal(game, "").contains("line 1"));
    }
}

#[test]
fn a_shared_result_gives_its_puzzle() {
    let code = include_str!("../../../race/tests/race/link.txt").trim();
    let day = race::Link::read(code).unwrap().races[0].day().unwrap();
    let message = format!("Deduce · Sudoku\n4:07\n🟩🟩🟨\nhttps://example.org/#/race?r={code}");
    assert_eq!(
        puzzles("sudoku", &message),
        [sudoku::daily(day).clues().to_string()]
    );
    assert!(refusal("sudoku", &message[..message.len() - 9]).contains("cut short"));
    assert!(refusal("crowns", &message).contains("not to a puzzle of"));
}

#[test]
fn an_encoding_that_is_not_read_is_named() {
    let without_mark = Vec::from_iter("AABB/AABB/CCDD/CCDD".bytes().flat_map(|byte| [byte, 0]));
    for game in ["minesweeper", "sudoku", "crowns"] {
        assert!(refusal(game, &without_mark).contains("save it as UTF-8"));
    }
    let latin = deduce("wordle", "autoplay --lang es --answers -", b"ca\xF1\xF3n");
    assert!(String::from_utf8_lossy(&latin.stderr).contains("save it as UTF-8"));
}
