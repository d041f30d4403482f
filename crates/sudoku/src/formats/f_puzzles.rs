//! The links of f-puzzles, and SudokuPad's that hold one: JSON, compressed by lz-string.

use intake::link;
use serde_json::Value;

use super::{
    Misread, Reading,
    line::{of_side, reading_on},
};
use crate::{BadId, Cage, Cell, Cells, Geometry, Kind};

/// What it unpacks to grows with the square of this. A Killer with its solution takes 3,000.
const LONGEST: usize = 12_000;

/// The keys that are no rules, or rules that are played.
const KNOWN: &str = "killercage diagonal+ diagonal- size grid title author ruleset solution disabledlogic truecandidatesoptions highlightConflicts";

pub fn read(line: &str) -> Option<Result<Reading, Misread>> {
    let is_f_puzzles = line.contains("f-puzzles.com");
    let code = (link::after(line, "load=").filter(|_| is_f_puzzles))
        .or_else(|| link::after(line, "/fpuzzles"))
        .or_else(|| link::after(line, "=fpuzzles"))?;
    let unpacked = (code.len() <= LONGEST).then(|| lz_str::decompress_from_base64(&code));
    let json = String::from_utf16_lossy(&unpacked.flatten().unwrap_or_default());
    Some(serde_json::from_str(&json).map_or(Err(Misread::Link), |it| puzzle(&it)))
}

fn is_set(value: &Value) -> bool {
    value
        .as_array()
        .map_or(!value.is_null() && *value != false, |items| {
            !items.is_empty()
        })
}

fn puzzle(puzzle: &Value) -> Result<Reading, Misread> {
    let mut rules = puzzle.as_object().ok_or(Misread::Link)?.iter();
    let is_known = |key: &str| KNOWN.split(' ').any(|known| known == key);
    if let Some((rule, _)) = rules.find(|(key, value)| is_set(value) && !is_known(key)) {
        return Err(Misread::Rule(intake::excerpt(rule)));
    }
    let rows = puzzle["grid"].as_array().ok_or(Misread::Link)?;
    let cells: Vec<_> = rows.iter().filter_map(Value::as_array).flatten().collect();
    let cell = |cell: &&Value| (number(&cell["value"]).unwrap_or(0), cell["given"] != true);
    let geometry = geometry(puzzle, of_side(rows.len() as u32)?, &cells)?;
    reading_on(geometry, &cells.iter().map(cell).collect::<Vec<_>>())
}

/// It may be written as a string.
fn number(value: &Value) -> Option<u8> {
    value.to_string().trim_matches('"').parse().ok()
}

/// `plain` is the grid of its size. A cell names its region only where that is not its box.
fn geometry(puzzle: &Value, plain: Geometry, cells: &[&Value]) -> Result<Geometry, Misread> {
    let mut regions = vec![Cells::NONE; plain.side().into()];
    for (cell, value) in plain.cells().zip(cells) {
        let region = number(&value["region"])
            .map(usize::from)
            .or(plain.box_of(cell));
        *region
            .and_then(|it| regions.get_mut(it))
            .ok_or(Misread::Link)? |= cell;
    }
    let has_boxes = |it: &Geometry| {
        it.boxes()
            .iter()
            .all(|unit| regions.contains(&unit.cells()))
    };
    let plain = Some(Geometry::six_upright())
        .filter(has_boxes)
        .unwrap_or(plain);
    let diagonals = ["diagonal+", "diagonal-"].map(|key| is_set(&puzzle[key]));
    let rules = [
        (is_set(&puzzle["killercage"]), Kind::Killer),
        (!has_boxes(&plain), Kind::Jigsaw),
        (diagonals[0], Kind::X),
    ];
    let mut kinds = rules
        .into_iter()
        .filter_map(|(has, kind)| has.then_some(kind));
    let geometry = match (kinds.next(), kinds.next(), plain.side()) {
        _ if diagonals[0] != diagonals[1] => return Err(Misread::Rule("one diagonal".into())),
        (Some(one), Some(other), _) => return Err(BadId::Mixed(one, other).into()),
        (Some(kind), _, side @ ..9) => return Err(BadId::SmallKind(kind, side.into()).into()),
        (Some(Kind::Killer), ..) => Geometry::killer(&cages(puzzle).ok_or(Misread::Link)?),
        (Some(Kind::Jigsaw), ..) => Geometry::jigsaw(&regions),
        (Some(_), ..) => Ok(Geometry::x()),
        (None, ..) => Ok(plain),
    };
    Ok(geometry.map_err(BadId::Geometry)?)
}

/// Those that have a sum. A cell is written `R1C2`.
fn cages(puzzle: &Value) -> Option<Vec<Cage>> {
    let add = |cells: Cells, name: &Value| match *name.as_str()?.as_bytes() {
        [_, row, _, column] => {
            Some(cells | Cell::new(row.wrapping_sub(b'1'), column.wrapping_sub(b'1'))?)
        }
        _ => None,
    };
    let mut cages = Vec::new();
    for cage in puzzle["killercage"].as_array()? {
        let cells = cage["cells"]
            .as_array()?
            .iter()
            .try_fold(Cells::NONE, add)?;
        let sum = number(&cage["value"]).filter(|_| !cells.is_empty());
        cages.extend(sum.map(|sum| Cage { cells, sum }));
    }
    Some(cages)
}
