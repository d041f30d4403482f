//! An engine's lines, in the player's language.

use play::{Count, Line, Templates, Value};

use super::{Sentence, Text, list_and, list_or};

/// Fills in a line from the first of the `tables` that has its key. `chip` names each of its chips.
pub fn fill<C>(line: &Line<C>, tables: &[Templates], chip: &dyn Fn(&C) -> Sentence) -> Sentence {
    let values = line.values();
    let values = values.map(|(name, value)| (name, fill_value(value, tables, chip)));
    let mut rows = tables.iter().copied().flatten();
    match rows.find(|(key, _)| *key == line.key()) {
        Some((_, templates)) => Text(templates).fill(&values.collect::<Vec<_>>()),
        None => Sentence::default(),
    }
}

fn fill_value<C>(
    value: &Value<C>,
    tables: &[Templates],
    chip: &dyn Fn(&C) -> Sentence,
) -> Sentence {
    let item = |item| fill_value(item, tables, chip);
    match value {
        Value::Number(number) => Count(*number).into(),
        Value::Text(text) => text.as_str().into(),
        Value::Chip(thing) => chip(thing),
        Value::Line(line) => fill(line, tables, chip),
        Value::All(items) => list_and(items.iter().map(item)),
        Value::Any(items) => list_or(items.iter().map(item)),
    }
}
