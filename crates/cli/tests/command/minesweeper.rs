use serde_json::{Value, json};

use super::{deduce, json_lines};

/// The exit code, standard output and standard error.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let output = deduce("minesweeper", arguments, input);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

fn answers(arguments: &str, input: &str) -> Vec<Value> {
    json_lines(deduce("minesweeper", arguments, input))
}

#[test]
fn generated_boards_need_no_guess_and_follow_the_seed() {
    let arguments = "generate --size 30x16 --mines 99 --start 29,3 --seed 5 --count 20";
    let (_, ids, _) = run(arguments, "");
    assert!(ids.lines().all(|id| id.starts_with("30x16:29,3,u")));
    assert_eq!(run(arguments, "").1, ids);
    let solved = answers("solve", &ids);
    assert_eq!(solved.len(), 20);
    assert!(
        solved
            .iter()
            .all(|board| board["no_guess"] == true && board["mines"] == 99)
    );

    let classic = answers("solve", &run(&format!("{arguments} --classic"), "").1);
    assert!(classic.iter().any(|board| board["no_guess"] == false));
}

#[test]
fn solve_reads_masked_ids_as_an_editor_saves_them() {
    let solved = answers(
        "solve",
        "\u{FEFF}\r\n 9x9n10:4,4,mb071b49fbd1cb6a0d5868 \r\n\r\n",
    );
    let id = "9x9:4,4,u004000007c00010022080";
    assert_eq!(
        solved,
        [
            json!({ "id": id, "mines": 10, "no_guess": true, "bbbv": 14, "logic": "simple", "zini": 12, "par": 25 })
        ]
    );
}

#[test]
fn boards_are_generated_by_logic_or_refused_with_the_reason() {
    for logic in ["simple", "patterns", "hard", "evil"] {
        let (_, ids, _) = run(
            &format!("generate --size 16x16 --mines 40 --seed 1 --count 3 --logic {logic}"),
            "",
        );
        let grades: Vec<_> = answers("solve", &ids)
            .iter()
            .map(|board| board["logic"].clone())
            .collect();
        assert_eq!(grades, [logic; 3]);
    }
    assert_eq!(answers("solve", "3x2:0,0,u20")[0]["logic"], Value::Null);
    let (code, _, err) = run("generate --size 8x8 --mines 10 --logic evil", "");
    assert!(code == 1 && err.contains("at least 144 cells"), "{err}");
}

#[test]
fn steps_name_their_patterns() {
    let step = json!({
        "pattern": "1-2-1",
        "reduced": false,
        "evidence": [[2, 1], [1, 1], [0, 1]],
        "mines": [[2, 2], [0, 2]],
        "safe": [[1, 2]],
    });
    let walk = &answers("steps", "3x4:0,0,u028")[0];
    assert_eq!((&walk["steps"][0], &walk["solved"]), (&step, &json!(true)));
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("../minesweeper/tests/engine/samples/{name}")).unwrap()
}

#[test]
fn other_forms_are_read_and_mbf_is_written() {
    let id = "8x8:3,3,u0320800005104060";
    for name in [
        "ascii.txt",
        "board.mbf",
        "replay.rawvf",
        "tatham-link.txt",
        "tatham.sav",
    ] {
        let solved = json_lines(deduce("minesweeper", "solve", sample(name)));
        assert!(solved.len() == 1 && solved[0]["id"] == id, "{name}");
    }
    assert_eq!(
        deduce("minesweeper", "convert --to mbf", id).stdout,
        sample("board.mbf")
    );
    let hex = run("convert --to hex", &format!("{id}\n{id}")).1;
    assert_eq!(run("convert --to id", &hex).1, format!("{id}\n{id}\n"));

    let odds = json_lines(deduce("minesweeper", "odds", sample("position.mine")));
    assert_eq!(odds[0]["odds"][3], json!([0.5, 0.5, 0.0, 1.0]));
    let odds = json_lines(deduce(
        "minesweeper",
        "odds --mines 7",
        sample("copy-board.txt"),
    ));
    assert_eq!(odds[0]["exact"], true);
}

#[test]
fn odds_are_rows_of_chances_with_null_for_open_cells() {
    let odds = json!([[0.25, null, 0.75, null, 0.25, 0.25, 0.25, 0.25]]);
    assert_eq!(
        answers("odds --mines 2", "#1#1####\n"),
        [json!({ "odds": odds, "exact": true })]
    );
}

#[test]
fn autoplay_wins_some_classic_games_and_loses_some() {
    let result = &answers(
        "autoplay --size 30x16 --mines 99 --start 3,3 --seed 1 --count 200",
        "",
    )[0];
    assert_eq!(result["games"], 200);
    assert!(
        (85..130).contains(&result["wins"].as_u64().unwrap()),
        "{result}"
    );
}

#[test]
fn bad_input_is_exit_2_with_its_cause_and_line() {
    for (arguments, input, message) in [
        ("generate --size 5x5 --mines 17", "", "16 is the most"),
        ("generate --size 101x5 --mines 1", "", "4 to 100"),
        ("generate --size 9 --mines 1", "", "30x16"),
        (
            "autoplay --size 9x8 --mines 1 --start 0,8",
            "",
            "0,0 to 8,7",
        ),
        (
            "solve",
            "4x1:0,0,u2\n\n4x1:2,0,u2\n",
            "line 3: the start cell is a mine",
        ),
        ("solve no-such-file", "", "cannot read no-such-file"),
        (
            "odds --mines 1",
            "#1\n###\n",
            "line 2: this row has 3 cells",
        ),
        ("odds --mines 1", "#9\n", "line 1: '9' is not a cell"),
        ("odds --mines 1", "#1\n\n#1\n", "line 3: more rows"),
        ("odds --mines 2", "#1#\n", "no layout fits"),
        ("odds --mines 2", "", "no board"),
        ("odds", "#1\n", "give --mines"),
        ("solve", "\n..*\n.o.\n", "line 3: 'o' is not a cell"),
        ("steps", "0202 0001 0500", "5,0 is off the board"),
        (
            "generate --size 9x9 --mines 10 --logic fiendish",
            "",
            "hard or evil",
        ),
        (
            "generate --size 9x9 --mines 10 --logic hard --classic",
            "",
            "--classic",
        ),
    ] {
        let (code, _, err) = run(arguments, input);
        assert!(
            code == 2 && err.contains(message),
            "{arguments}: {code}, {err}"
        );
    }
}

#[test]
fn a_board_too_dense_to_make_is_exit_1() {
    let (code, out, err) = run(
        "generate --size 100x100 --mines 8000 --start 50,50 --seed 1",
        "",
    );
    assert_eq!((code, out.as_str()), (1, ""));
    assert!(err.contains("--classic"), "{err}");
}
