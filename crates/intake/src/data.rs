//! JSON, and arrays in code, rewritten as the rows and the strings that they hold.

use std::collections::BTreeMap;

use serde_json::{Value, value::RawValue};

use crate::plain::names_solution;

/// A shorter array is a note in brackets, or a single cell.
const SHORTEST_ROW: usize = 4;
/// The characters of the least that may be a puzzle, under a key that says nothing.
const SHORTEST_PUZZLE: usize = 24;

/// A line, and the part of the source at which it begins.
type Piece<'a> = (&'a str, String);

/// The lines that stand for `source`, each with the index of its line there. `keys` are those under
/// which an object may have its puzzle, the surest first.
pub fn rewrite(source: &str, keys: &[&str]) -> Option<Vec<(usize, String)>> {
    let lines_of = |source: &str| {
        let ends: Vec<_> = source.match_indices('\n').map(|(at, _)| at).collect();
        let start = source.as_ptr().addr();
        let index = |part: &str| ends.partition_point(|end| start + end < part.as_ptr().addr());
        let pieces = pieces(source, keys)?.into_iter();
        Some(pieces.map(|(part, line)| (index(part), line)).collect())
    };
    lines_of(source).or_else(|| lines_of(&as_json(source)))
}

/// Python's and JavaScript's arrays differ from JSON in their quotes, blanks and last commas.
fn as_json(code: &str) -> String {
    let code = code.replace('\'', "\"").replace("None", "null");
    let without_last_comma = |part: &str| match part.rsplit_once(',') {
        Some((values, end)) if end.trim() == "]" => [values, end].concat(),
        _ => part.to_owned(),
    };
    code.split_inclusive(']').map(without_last_comma).collect()
}

/// Each value in a text, and the words between them.
fn pieces<'a>(source: &'a str, keys: &[&str]) -> Option<Vec<Piece<'a>>> {
    let words = |text: &'a str| {
        let lines = text.lines().filter(|it| it.contains(char::is_alphanumeric));
        lines.map(|line| (line, line.trim_start_matches(',').to_owned()))
    };
    let (mut all, mut done) = (Vec::new(), 0);
    for (at, bracket) in source.match_indices(['[', '{']) {
        if at < done {
            continue;
        }
        let mut values = serde_json::Deserializer::from_str(&source[at..]).into_iter();
        let value: &RawValue = match values.next()? {
            Ok(value) => value,
            // An object in code has bare keys, and its arrays are still JSON.
            Err(_) if bracket == "{" => continue,
            Err(_) => return None,
        };
        match items(value)
            .and_then(|items| cells(&items))
            .map(|it| it.len())
        {
            Some(..SHORTEST_ROW) => return None,
            // What stands before a lone row is its label.
            Some(..SHORTEST_PUZZLE) if !source[done..at].trim().contains('\n') => {}
            _ => all.extend(words(&source[done..at])),
        }
        all.extend(flatten(value, keys));
        done = at + values.byte_offset();
    }
    all.extend(words(&source[done..]));
    (done > 0).then_some(all)
}

fn items(value: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(value.get()).ok()
}

/// The cells of an array that is a row, with a dot for an empty one.
fn cells(items: &[&RawValue]) -> Option<Vec<String>> {
    let cell = |item: &&RawValue| {
        let scalar = Some(item.get()).filter(|text| !text.starts_with(['[', '{']))?;
        Some(match serde_json::from_str(scalar).ok()? {
            Value::String(text) if !text.trim().is_empty() => text,
            Value::Bool(is_set) => u8::from(is_set).to_string(),
            Value::Number(_) => scalar.trim_end_matches(".0").to_owned(),
            _ => ".".to_owned(),
        })
    };
    let cells: Vec<_> = items.iter().map(cell).collect::<Option<_>>()?;
    let long = cells.iter().filter(|cell| cell.chars().count() > 2);
    (2 * long.count() <= cells.len()).then_some(cells)
}

fn flatten<'a>(value: &'a RawValue, keys: &[&str]) -> Vec<Piece<'a>> {
    let source = value.get();
    if let Ok(text) = serde_json::from_str::<String>(source) {
        return (text.lines().map(|line| (source, line.to_owned()))).collect();
    }
    if let Some(items) = items(value) {
        return match cells(&items) {
            Some(cells) => vec![(source, cells.join(","))],
            None => (items.iter().flat_map(|item| flatten(item, keys)))
                .chain([(source, String::new())])
                .collect(),
        };
    }
    let members: BTreeMap<String, &RawValue> = serde_json::from_str(source).unwrap_or_default();
    let mut members: Vec<_> = (members.into_iter())
        .filter(|(key, _)| !names_solution(key))
        .map(|(key, value)| (key, value.get().as_ptr(), flatten(value, keys)))
        .collect();
    let is_long = |pieces: &[Piece]| {
        pieces.iter().map(|piece| piece.1.len()).sum::<usize>() >= SHORTEST_PUZZLE
    };
    let is_code = |pieces: &[Piece]| pieces.iter().any(|piece| piece.1.contains([',', '/', ':']));
    let named = keys.iter().find_map(|wanted| {
        members.iter().position(|(key, _, pieces)| {
            key.eq_ignore_ascii_case(wanted) && (is_long(pieces) || is_code(pieces))
        })
    });
    if let Some(named) = named {
        return members.swap_remove(named).2;
    }
    members.sort_by_key(|member| member.1);
    let pieces = members.into_iter().map(|member| member.2);
    pieces.filter(|pieces| is_long(pieces)).flatten().collect()
}
