use std::process::Output;

use serde_json::{Value, json};

use super::{deduce, json_lines};

const PUZZLE: &str = "EEEECCA/BBEECCA/GDEECCF/GDDEEFF/GGEEEFF/GGGGFFF/GGGGFFF";
const NO_SOLUTION: &str = "ABCC/CCCC/DDDD/DDDD";
const TWO_SOLUTIONS: &str = "AABB/AABB/CCDD/CCDD";

fn run(args: &str, input: impl AsRef<[u8]>) -> Output {
    deduce("crowns", args, input)
}

fn objects(args: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
    json_lines(run(args, input))
}

#[test]
fn generated_puzzles_follow_their_seed_and_are_graded_at_their_level() {
    for level in ["easy", "medium", "hard", "expert"] {
        let generate = |seed| {
            run(
                &format!("generate --size 7 --level {level} --seed {seed} --count 2"),
                "",
            )
            .stdout
        };
        let puzzles = generate(1);
        assert!(puzzles == generate(1) && puzzles != generate(2));
        assert_eq!(puzzles.len(), 2 * 56);
        assert!(!puzzles.iter().any(u8::is_ascii_lowercase));
        let found = objects("steps", puzzles);
        assert!((20..1000).contains(&found[0]["par"].as_u64().unwrap()));
        assert!(
            found
                .iter()
                .map(|line| &line["level"])
                .eq([level; 2].iter())
        );
    }
}

#[test]
fn solve_counts_no_solution_one_and_several() {
    let grid = PUZZLE.replace('/', "\r\n").to_lowercase();
    let found = objects("solve", format!("{NO_SOLUTION}\n{grid}\n{TWO_SOLUTIONS}\n"));
    let expected = [
        json!({"puzzle": NO_SOLUTION, "solutions": 0, "solution": null}),
        json!({"puzzle": PUZZLE, "solutions": 1, "solution": [7, 1, 5, 2, 4, 6, 3]}),
        json!({"puzzle": TWO_SOLUTIONS, "solutions": 2, "solution": null}),
    ];
    assert_eq!(found, expected);
}

#[test]
fn the_steps_decide_every_cell_once() {
    let found = &objects("steps", PUZZLE)[0];
    assert_eq!(found["solved"], true);
    let cells = |field: &str| {
        let steps = found["steps"].as_array().unwrap().iter();
        let lists = steps.map(|step| serde_json::from_value::<Vec<[u8; 2]>>(step[field].clone()));
        let mut cells: Vec<_> = lists.flat_map(Result::unwrap).collect();
        cells.sort_unstable();
        cells
    };
    let crowns = [[1, 7], [2, 1], [3, 5], [4, 2], [5, 4], [6, 6], [7, 3]];
    assert_eq!(cells("place"), crowns);
    let all = (1..=7).flat_map(|row| (1..=7).map(move |column| [row, column]));
    assert!(
        all.filter(|cell| !crowns.contains(cell))
            .eq(cells("remove"))
    );
}

#[test]
fn bad_input_exits_with_its_cause_and_its_line() {
    for (args, input, cause) in [
        ("solve", "AABB/AABB/CCDD", "line 2: the grid is not square"),
        (
            "solve",
            "AABB/AABB/CCCC/CCCC",
            "line 2: the grid has the wrong number of regions",
        ),
        ("steps", NO_SOLUTION, "line 2: the puzzle has no solution"),
        (
            "steps",
            TWO_SOLUTIONS,
            "line 2: the puzzle has several solutions",
        ),
        ("generate --size 6 --level hard", "", "at least 7"),
        ("generate --size 12 --level easy", "", "from 5 to 11"),
    ] {
        let output = run(args, format!("{PUZZLE}\n{input}\n"));
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{message}");
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(run("solve", "\n").status.code(), Some(2));
}
