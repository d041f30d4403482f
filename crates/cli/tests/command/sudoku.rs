use std::process::Output;

use serde_json::{Value, json};

use super::{deduce, json_lines};

/// It needs a skyscraper, rated 4.0.
const PUZZLE: &str =
    "..9...7..6....7.1...4.21.8..26.......8.9.5.6.......43..6.74.1...9.1....5..2...8..";

fn run(args: &str, input: impl AsRef<[u8]>) -> Output {
    deduce("sudoku", args, input)
}

fn objects(args: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
    json_lines(run(args, input))
}

#[test]
fn generated_puzzles_follow_their_seed_and_are_graded_at_their_level() {
    for level in ["easy", "medium", "hard", "expert", "master"] {
        let generate = |seed| {
            run(
                &format!("generate --level {level} --seed {seed} --count 3"),
                "",
            )
            .stdout
        };
        assert!(generate(1) == generate(1) && generate(1) != generate(2));
        assert_eq!(generate(1).len(), 3 * 82);
        let grades = objects("grade", generate(1));
        assert_eq!(grades.len(), 3);
        assert!(
            grades
                .iter()
                .all(|grade| grade["level"] == level && grade["solved"] == true)
        );
    }
}

#[test]
fn solve_counts_no_solution_one_and_several() {
    let found = objects("solve", format!("{:.<81}\n{PUZZLE}\n{:0<81}\n", "11", "1"));
    assert!(found.iter().map(|line| &line["solutions"]).eq(&[0, 1, 2]));
    assert!(found[0]["solution"].is_null() && found[2]["solution"].is_null());
    assert_eq!(found[1]["puzzle"], PUZZLE);
}

#[test]
fn the_steps_lead_to_the_solution() {
    let mut grid = PUZZLE.as_bytes().to_vec();
    let solution = objects("solve", PUZZLE)[0]["solution"]
        .as_str()
        .unwrap()
        .to_owned();
    let steps = objects("steps", PUZZLE)[0]["steps"]
        .as_array()
        .unwrap()
        .clone();
    let cells = |list: &Value| {
        let list: Vec<[usize; 3]> = serde_json::from_value(list.clone()).unwrap();
        list.into_iter()
            .map(|[row, column, digit]| (row * 9 + column - 10, b'0' + digit as u8))
    };
    for step in &steps {
        cells(&step["place"]).for_each(|(at, digit)| grid[at] = digit);
        assert!(cells(&step["remove"]).all(|(at, digit)| solution.as_bytes()[at] != digit));
    }
    assert_eq!(grid, solution.as_bytes());
    assert!(steps.iter().any(|step| step["technique"] == "skyscraper"));
}

#[test]
fn grade_reads_a_titled_grid_in_utf_16() {
    let rows: Vec<_> = (0..9).map(|row| &PUZZLE[row * 9..][..9]).collect();
    let text = format!("\u{FEFF}Grid 01\r\n{}", rows.join("\r\n"));
    let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let grade = &objects("grade", bytes)[0];
    assert_eq!(
        (&grade["level"], &grade["rating"]),
        (&json!("expert"), &json!(4.0))
    );
    assert!((300..3000).contains(&grade["par"].as_u64().unwrap()));
}

#[test]
fn where_logic_sticks_the_level_is_master_and_there_is_no_rating() {
    // Arto Inkala's puzzle of 2012, which needs one supposition within another.
    let beyond =
        "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
    let grade = &objects("grade", beyond)[0];
    assert!(grade["level"] == "master" && grade["rating"].is_null() && grade["solved"] == false);
}

#[test]
fn bad_input_stops_with_its_line_and_cause() {
    for (command, bad, cause) in [
        ("solve", PUZZLE[1..].to_owned(), "wrong number of cells: 80"),
        ("grade", format!("{:.<81}", "11"), "conflicting clues"),
        (
            "grade",
            format!("{:.<81}", "12345678.........9"),
            "the puzzle has no solution",
        ),
        (
            "steps",
            format!("{:.<81}", "1"),
            "the puzzle has several solutions",
        ),
    ] {
        let output = run(command, format!("{PUZZLE}\n{bad}\n{PUZZLE}\n"));
        assert_eq!(output.status.code(), Some(2));
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(&format!("line 2: {cause}")),
            "{output:?}"
        );
        assert_eq!(String::from_utf8_lossy(&output.stdout).lines().count(), 1);
    }
    for args in ["solve", "solve no-such-file", "generate --level tricky"] {
        assert_eq!(run(args, "").status.code(), Some(2), "{args}");
    }
}

#[test]
fn a_refused_or_skipped_line_is_shown() {
    for (between, code, message) in [
        (
            "12345",
            2,
            "line 2: wrong number of cells: 5, where a puzzle has 81 and a row has 9",
        ),
        (
            "see page 4",
            0,
            "line 2: skipped, since no puzzle was found in it",
        ),
    ] {
        let output = run("solve", format!("{PUZZLE}\n{between}\n{PUZZLE}\n"));
        assert_eq!(output.status.code(), Some(code));
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(said, format!("deduce: {message}\n  {between}\n"));
    }
}

/// A puzzle of our own that static chains cannot finish.
const DYNAMIC: &str =
    "....3..7..1...245.......1.696..45..7..16.95..7..31..645.6.......724...9..9..5....";

#[test]
fn dynamic_chains_carry_on_where_the_other_techniques_stick() {
    let grade = &objects("grade", DYNAMIC)[0];
    let last = grade["techniques"].as_array().unwrap().last().unwrap();
    assert!(grade["solved"] == true && last == "dynamic-forcing-chains");
    assert!(grade["rating"].as_f64().unwrap() >= 8.5);
    assert_eq!(objects("steps", DYNAMIC)[0]["solved"], true);
}

/// An empty grid of candidates, but for a W-Wing on 1 and 2.
fn w_wing_as_candidates() -> String {
    let cell = |row, column| match (row, column) {
        (1, 1) | (5, 5) => "12",
        (9, 2..=4 | 6..) => "23456789",
        _ => "123456789",
    };
    let row = |row| {
        (1..=9)
            .map(|column| cell(row, column))
            .collect::<Vec<_>>()
            .join(" ")
    };
    (1..=9)
        .map(|number| format!("| {} |\n+---+\n", row(number)))
        .collect()
}

#[test]
fn find_reads_a_grid_of_candidates_and_hodokus_line_alike() {
    let mut struck: Vec<_> = (3..=9)
        .map(|digit| format!("{digit}11 {digit}55"))
        .collect();
    struck.extend([2, 3, 4, 6, 7, 8, 9].map(|column| format!("19{column}")));
    let line = format!(":0803:12:{}:{}:::", ".".repeat(81), struck.join(" "));
    let found = objects("find --technique w-wing", w_wing_as_candidates() + &line);
    let step = json!({"technique": "w-wing", "rating": 4.4, "place": [], "remove": [[1, 5, 2], [5, 1, 2]]});
    assert_eq!(found.len(), 2);
    assert!(
        found
            .iter()
            .all(|position| position["steps"] == json!([step]))
    );
    assert_eq!(
        objects("find --technique x-wing", line)[0]["steps"],
        json!([])
    );
}

#[test]
fn find_refuses_a_bad_position_with_its_line() {
    let empty = ".".repeat(81);
    for (technique, input, cause) in [
        (
            "w-wing",
            format!("\n:0:x:{empty}:110:::"),
            "line 2: '110' is not a candidate",
        ),
        ("w-wing", ":0:x:123:::".to_owned(), "line 1: a HoDoKu line"),
        ("w-wing", "1 2 3 4 5 6 7 8 9".to_owned(), "ends after 1"),
        ("w-wing", format!("{:.<81}", "11"), "no solution"),
        ("w-wing", String::new(), "no position"),
        (
            "hidden-rectangle",
            w_wing_as_candidates(),
            "needs one solution",
        ),
        ("z-wing", PUZZLE.to_owned(), "w-wing"),
    ] {
        let output = run(&format!("find --technique {technique}"), input);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn each_variant_is_generated_as_a_game_id_that_the_other_commands_read() {
    for (variant, level, start, cells) in [
        ("4x4", "easy", "2x2:", 16),
        ("6x6", "medium", "2x3:", 36),
        ("x", "hard", "3x3x:", 81),
        ("jigsaw", "expert", "9j:", 81),
        ("killer", "hard", "3x3k:zzzc,", 81),
    ] {
        let printed = run(
            &format!("generate --variant {variant} --level {level} --seed 1"),
            "",
        );
        let id = String::from_utf8(printed.stdout).unwrap();
        let solved = &objects("solve", &id)[0];
        assert!(
            id.starts_with(start) && solved["puzzle"] == id.trim(),
            "{id}"
        );
        assert_eq!(solved["solution"].as_str().unwrap().len(), cells);
        assert_eq!(objects("grade", &id)[0]["level"], level);
        assert_eq!(objects("steps", &id)[0]["solved"], true);
        let found = run("find --technique cage-combinations", &id);
        match variant {
            "killer" => assert_ne!(json_lines(found)[0]["steps"], json!([])),
            _ => assert_eq!(found.status.code(), Some(2)),
        }
    }
    let refused = run("generate --variant 4x4 --level hard", "");
    assert_eq!(refused.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("4x4 has no level hard, only easy"));
}
