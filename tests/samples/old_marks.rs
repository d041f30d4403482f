//! Games that release 2 stored, converted and compared with what release 2's own code showed.
//!
//! Each case of `v1-release-2/marks.txt` has a save's `moves` and its `annex`, the lengths of the two in some
//! earlier `copies`, its `status`, and fingerprints of the `board` and of each press of `undo` and
//! of `redo` from there. With `loses-redo`, the new rules cannot offer all of those.

use std::collections::HashMap;

use play::Game;
use serde_json::json;
use store::testing::run;
use sudoku::{Candidates, Cell, Digit, Move, Puzzle, Sudoku};

use crate::{phone, read};

const CLUES: &str =
    "060038009000100006000000700907801060010050070030409108001000000700003000400590020";

type Case = HashMap<&'static str, &'static str>;

fn cases() -> impl Iterator<Item = Case> {
    let field = |line: &'static str| line.split_once(' ').unwrap_or((line, ""));
    let cases = include_str!("v1-release-2/marks.txt").split_terminator("\n\n");
    cases.map(move |case| case.lines().map(field).collect())
}

fn timed(log: &str) -> Vec<(u32, &str)> {
    let entries = log
        .split_whitespace()
        .map(|entry| entry.split_once(':').unwrap());
    entries
        .map(|(time, text)| (time.parse().unwrap(), text))
        .collect()
}

fn puzzle() -> Puzzle {
    Puzzle::new(&CLUES.parse().unwrap()).unwrap()
}

fn replay(moves: &[(u32, String)]) -> Sudoku {
    let mut game = Sudoku::start(&puzzle());
    for (_, text) in moves {
        game.play(&text.parse().unwrap()).unwrap();
    }
    game
}

/// The moves of the record that a saved game's file becomes.
fn convert(moves: &[(u32, &str)], annex: &[(u32, &str)]) -> Vec<(u32, String)> {
    let [moves, annex] = [moves, annex]
        .map(|log| String::from_iter(log.iter().map(|(time, text)| format!("{time}:{text} "))));
    let save = json!({
        "v": 1, "id": 1, "level": 3, "elapsed": 0, "hints": 0, "assisted": false, "ranked": true,
        "started": 0, "draft": "", "puzzle": puzzle().to_string(), "moves": moves,
    });
    let file = json!({
        "app": "deduce", "v": 1,
        "values": [["save:sudoku/current", save.to_string()]],
        "beside": [["annex:sudoku/1", json!({"v": 1, "value": annex}).to_string()]],
    });
    let file = read(file.to_string().as_bytes());
    let record = run(store::open_game(&phone().open_tab(), &file))
        .unwrap()
        .unwrap();
    record
        .log
        .moves()
        .map(|(time, text)| (time, text.to_owned()))
        .collect()
}

/// The board after each time that a move can be played.
fn walk(mut game: Sudoku, action: &Move) -> Vec<String> {
    std::iter::from_fn(|| game.play(action).ok().map(|()| fingerprint(&game))).collect()
}

/// Of every digit, note, candidate and mark that shows.
fn fingerprint(game: &Sudoku) -> String {
    let figure = |digit: Option<Digit>| digit.map_or(0, Digit::get).to_string();
    let figures = |digits: Candidates| String::from_iter(digits.map(Some).map(figure));
    let (markup, mut text) = (game.markup(), String::new());
    for cell in Cell::all() {
        let marks = markup.at(cell);
        let colours = Digit::all().map(|digit| figure(marks.colour_of(Some(digit))));
        let parts = [
            figure(game.digit(cell)),
            figures(game.notes(cell)),
            figures(game.candidates(cell)),
            figures(marks.corners),
            figure(marks.colour),
            colours.collect(),
        ];
        text += &(parts.join("/") + " ");
    }
    for link in &markup.links {
        let [a, b] = (link.ends).map(|end| format!("{}.{}", end.cell.index(), end.digit));
        text += &format!("{a}-{b}-{} ", link.is_strong);
    }
    let fnv = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:06x}", text.bytes().fold(0x811c_9dc5, fnv) >> 8)
}

#[test]
fn a_converted_game_shows_the_same_and_has_the_same_steps() {
    for case in cases() {
        let (name, moves) = (case["case"], timed(case["moves"]));
        let converted = convert(&moves, &timed(case["annex"]));
        assert!(converted.is_sorted_by_key(|(time, _)| time), "{name}");
        let game = replay(&converted);
        assert_eq!(format!("{:?}", game.status()), case["status"], "{name}");
        assert_eq!(fingerprint(&game), case["board"], "{name}");
        assert_eq!(
            walk(game.clone(), &Move::Undo).join(" "),
            case["undo"],
            "{name}"
        );
        let redo = walk(game, &Move::Redo).join(" ");
        assert!(case["redo"].starts_with(&redo), "{name}");
        assert_eq!(
            redo != case["redo"],
            case.contains_key("loses-redo"),
            "{name}"
        );
    }
}

#[test]
fn an_earlier_copy_converts_to_the_start_of_a_later_one() {
    for case in cases() {
        let (moves, annex) = (timed(case["moves"]), timed(case["annex"]));
        let later = convert(&moves, &annex);
        for lengths in case["copies"].split_whitespace() {
            let (played, entered) = lengths.split_once(',').unwrap();
            let [played, entered] = [played, entered].map(|length| length.parse().unwrap());
            let earlier = convert(&moves[..played], &annex[..entered]);
            assert!(later.starts_with(&earlier), "{} at {lengths}", case["case"]);
        }
    }
}

#[test]
fn without_marks_the_moves_are_unchanged() {
    let junk = "hint@1 check@2 arrow@1=11 corner@1= corner@1=1500 corner@1=151 corner@x=1513 \
        colour@1=é link@1=2221313 link@1=22213 clear@1=913";
    let annex: Vec<_> = junk.split(' ').map(|entry| (5, entry)).collect();
    for case in cases() {
        let moves = timed(case["moves"]);
        let converted = convert(&moves, &annex);
        assert!(
            converted
                .iter()
                .map(|(time, text)| (*time, &**text))
                .eq(moves)
        );
    }
}

#[test]
fn each_action_of_the_sample_becomes_one_move() {
    let annex = "12:join@12=2 412:corner@12=151113 848:colour@12=2013 1191:clear@12=113 \
        1556:colour@12=3413 1827:link@12=2221311 2021:colour@12=1011 2157:colour@12=8011 \
        2193:undo@12=2157 2292:undo@12=2021 2395:redo@12=2021";
    let converted = convert(&timed("0:n112 11:n132"), &timed(annex));
    let entries = converted
        .iter()
        .map(|(time, text)| format!("{time}:{text}"));
    assert_eq!(
        Vec::from_iter(entries).join(" "),
        "11:n112+n132 412:c151113 848:k2013 1191:d113 1556:k3413 1827:l2221311 2021:k1011 \
        2157:k8011 2193:u 2292:u 2395:r"
    );
}
