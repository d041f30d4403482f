//! The links of f-puzzles, and SudokuPad's that hold one: JSON, compressed by lz-string.

use intake::link;
use serde_json::Value;

use super::{Problem, Reading, line::reading};

/// What it unpacks to grows with the square of this. A Killer with its solution takes 3,000.
const LONGEST: usize = 12_000;

/// The keys that are no rules.
const HARMLESS: &str =
    "size grid title author ruleset solution disabledlogic truecandidatesoptions highlightConflicts";

pub fn read(line: &str) -> Option<Result<Reading, Problem>> {
    let is_f_puzzles = line.contains("f-puzzles.com");
    let code = (link::after(line, "load=").filter(|_| is_f_puzzles))
        .or_else(|| link::after(line, "/fpuzzles"))
        .or_else(|| link::after(line, "=fpuzzles"))?;
    let unpacked = (code.len() <= LONGEST).then(|| lz_str::decompress_from_base64(&code));
    let json = String::from_utf16_lossy(&unpacked.flatten().unwrap_or_default());
    Some(serde_json::from_str(&json).map_or(Err(Problem::Link), |it| puzzle(&it)))
}

fn puzzle(puzzle: &Value) -> Result<Reading, Problem> {
    let is_set = |value: &Value| match value {
        Value::Array(items) => !items.is_empty(),
        value => !value.is_null() && *value != false,
    };
    for (key, value) in puzzle.as_object().ok_or(Problem::Link)? {
        match &**key {
            _ if !is_set(value) || HARMLESS.split(' ').any(|it| it == key) => {}
            "killercage" => return Err(Problem::Killer),
            "diagonal+" | "diagonal-" => return Err(Problem::Diagonal),
            _ => return Err(Problem::Rule(intake::excerpt(key))),
        }
    }
    let rows = puzzle["grid"].as_array().ok_or(Problem::Link)?;
    let cells: Vec<_> = rows.iter().filter_map(Value::as_array).flatten().collect();
    if rows.len() != 9 {
        return Err(Problem::Size(rows.len() as u32));
    }
    if cells.iter().any(|cell| !cell["region"].is_null()) {
        return Err(Problem::Jigsaw);
    }
    let digit = |cell: &Value| cell["value"].as_u64().filter(|&it| it <= 9).unwrap_or(0) as u8;
    let cell = |cell: &&Value| (digit(cell), cell["given"] != true);
    reading(&cells.iter().map(cell).collect::<Vec<_>>())
}
