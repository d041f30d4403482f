//! The two pictures were drawn by `bench/screenshots.js`.

use serde_json::json;

use crate::{deduce, json_lines};

const CROWNS: &[u8] = include_bytes!("../pictures/crowns.png");

#[test]
fn a_screenshot_of_crowns_gives_its_puzzle_and_its_marks() {
    let expected = json!({
        "puzzle": "AAAABB/CAAAAB/CCDDAE/FCDDDE/FCCDDE/CCDDDD",
        "crowns": [[1, 5], [2, 3], [3, 6], [4, 1], [6, 2]],
        "crosses": [[1, 1], [1, 2], [1, 3], [1, 4], [1, 6], [2, 4], [2, 5], [2, 6], [3, 1], [3, 2], [3, 4], [3, 5], [4, 2], [4, 4], [4, 5], [4, 6], [5, 1], [5, 2], [6, 4], [6, 5], [6, 6]],
        "unsure": [],
    });
    assert_eq!(json_lines(deduce("crowns", "scan", CROWNS)), [expected]);
}

#[test]
fn each_screenshot_of_sudoku_gives_its_clues_apart_from_the_players_digits() {
    let expected = json!({
        "puzzle": "43.5.8..11724......86.7.9...93..4...64..1..59...7..43...8.4.62......53873..6.7.94",
        "entered": "..9....7......9......2...4....8..7.6.....2.....1...........3..59...2......5.8.1..",
        "unsure": [],
    });
    let output = deduce(
        "sudoku",
        "scan tests/pictures/sudoku.jpg tests/pictures/sudoku.jpg",
        "",
    );
    assert_eq!(json_lines(output), [expected.clone(), expected]);
}

#[test]
fn what_holds_no_puzzle_is_refused_with_its_name_and_the_cause() {
    for (arguments, message) in [
        (
            "scan",
            "standard input: the grid in the picture holds no puzzle",
        ),
        (
            "scan Cargo.toml",
            "Cargo.toml: it is not a JPEG or PNG picture",
        ),
        ("scan missing.png", "cannot read missing.png"),
    ] {
        let output = deduce("sudoku", arguments, CROWNS);
        assert_eq!(output.status.code(), Some(2));
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(message),
            "{output:?}"
        );
    }
}
