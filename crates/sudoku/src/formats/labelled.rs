//! A grid with a label before each row, and perhaps after it too. One row with a label is only a
//! row that is too long: it takes the labels of several, in their order.

use std::rc::Rc;

use super::{
    Misread, boxed,
    classify::{classify, flaw_of_row},
    line::{Content, Line, MOST_OF_A_GRID, Row, Text, grid, is_cell, rewritten},
};

/// Some programs leave out the letter I.
const LABELS: [&str; 4] = ["123456789", "012345678", "abcdefghi", "abcdefghj"];

/// The lines of a grid, with its borders and gaps.
const MOST_LINES: usize = 60;

/// Rewrites the next lines as plain rows, if they are such a grid.
pub fn rewrite(text: &mut Text) -> Option<()> {
    let readings = LABELS.iter().rev().filter_map(|labels| read(text, labels));
    let (used, lines) = readings.max_by_key(|(used, _)| *used)?;
    text.replace(used, lines);
    Some(())
}

/// How many lines have these labels, and their rows.
fn read(text: &mut Text, labels: &str) -> Option<(usize, Vec<Line>)> {
    let (mut found, mut next, mut used) = (Vec::new(), 0, 0);
    while let Some(label) = labels
        .chars()
        .nth(found.len())
        .filter(|_| next < MOST_LINES)
    {
        let line = text.peek(next);
        next += 1;
        let is_between = matches!(line.content, Ok(Content::Empty | Content::Decoration))
            || boxed::is_border(&line.text);
        let is_list = matches!(line.content, Ok(Content::Puzzles(_)));
        if !is_list && after_label(&line.text, label).is_some() {
            found.push(line);
            used = next;
        } else if !is_between || found.is_empty() {
            break;
        }
    }
    let fewest = match found.first()?.content {
        // The last row of another grid may begin with a 0, just before the label 1.
        Ok(Content::Row(row)) if !row.has_spare_field && labels.starts_with('0') => return None,
        Ok(Content::Row(_)) => MOST_OF_A_GRID,
        _ => 2,
    };
    (found.len() >= fewest && !are_rows(&found)).then_some(())?;
    let texts = (found.iter().zip(labels.chars())).flat_map(|(it, at)| after_label(&it.text, at));
    let texts = without_punctuation(without_right_labels(texts.collect(), labels));
    let mut rows: Vec<_> = texts.iter().map(|text| row(text)).collect();
    if rows.iter().any(Result::is_err) {
        rows = boxed::rows(&texts).unwrap_or(rows);
    }
    (rows.iter().flatten().count() >= MOST_OF_A_GRID.min(found.len())).then_some(())?;
    let lines = (found.iter().zip(rows)).map(|(line, row)| rewritten(line.number, row));
    // Were it left short, the columns' numbers could make it up to nine rows.
    let other = text.peek(next - 1);
    let short = (found.len() < 9).then(|| match is_like_a_row(&other.text) {
        true => rewritten(other.number, Err(Misread::Label)),
        false => rewritten(found[0].number, Err(Misread::RowCount(found.len() as u32))),
    });
    Some((used, lines.chain(short).collect()))
}

/// A grid's own first column can run from 1 to 9. Labels before an empty last column look just the
/// same, but as clues they conflict with the others.
fn are_rows(lines: &[Rc<Line>]) -> bool {
    let row = |line: &Rc<Line>| match line.content {
        Ok(Content::Row(row)) => Some(row),
        _ => None,
    };
    (lines.iter().map(row).collect::<Option<Vec<_>>>()).is_some_and(|rows| {
        let clues = grid(rows.iter().flat_map(|row| row.digits));
        rows.len() < 9 || rows.iter().any(|it| !it.has_spare_field) || clues.conflicts().is_empty()
    })
}

fn is_like_a_row(line: &str) -> bool {
    line.matches('|').count() >= 2
        || line.matches(|c| is_cell(c) || ",;\t".contains(c)).count() >= 9
}

/// What follows a label such as `1`, `r1`, `Row 1`, `"A"` or `| **A**`.
fn after_label(line: &str, label: char) -> Option<&str> {
    let mut rest = line.trim_start_matches([' ', '\t', '|', '"', '(', '[', '*']);
    let is_bold = line[..line.len() - rest.len()].ends_with("**");
    let after_word = rest.trim_start_matches(|c: char| c.is_alphabetic() && !"xX".contains(c));
    let word = rest.len() - after_word.len();
    if word <= "fila".len() && (label.is_ascii_digit() || word > 1) {
        rest = after_word.strip_prefix(' ').unwrap_or(after_word);
    }
    rest = rest.strip_prefix([label, label.to_ascii_uppercase()])?;
    // A spreadsheet may write every number as `1.0`.
    rest = (rest
        .strip_prefix(".0")
        .filter(|it| it.starts_with([',', ';', '\t'])))
    .unwrap_or(rest);
    rest = rest.strip_prefix(if is_bold { "**" } else { "" })?;
    Some(rest.strip_prefix('"').unwrap_or(rest))
}

/// The rows without their labels' copies on the right, if each has one.
fn without_right_labels<'a>(texts: Vec<&'a str>, labels: &str) -> Vec<&'a str> {
    let before_label = |(text, label): (&&'a str, char)| {
        let text = text.trim_end_matches([' ', '|']);
        let text = text.strip_suffix([label, label.to_ascii_uppercase()])?;
        let mut ends = [",", ";", "\t", " r", " R"].into_iter();
        Some(ends.find_map(|end| text.strip_suffix(end)).unwrap_or(text))
    };
    let shorter: Option<Vec<_>> = texts.iter().zip(labels.chars()).map(before_label).collect();
    shorter.unwrap_or(texts)
}

/// The rows without what parts them from their labels. A dot goes only if every label has one, since
/// it is an empty cell otherwise.
fn without_punctuation<'a>(texts: Vec<&'a str>) -> Vec<&'a str> {
    let has_dots = texts.iter().all(|text| text.starts_with(". "));
    // Nine bars are one after the label and eight between the cells.
    let unframed = texts.iter().filter(|text| text.matches('|').count() == 9);
    let is_unframed = 2 * unframed.count() > texts.len();
    let bare = |text: &'a str| {
        (text
            .trim_matches(' ')
            .strip_prefix(|c| ",;\t".contains(c) || is_unframed && c == '|'))
        .or(text.strip_prefix(|c| ":)]".contains(c) || has_dots && c == '.'))
        .unwrap_or(text)
    };
    texts.iter().copied().map(bare).collect()
}

fn row(text: &str) -> Result<Row, Misread> {
    match classify(text)? {
        // After a label, a space may be a separator. And a labelled line is never a border.
        Content::Row(row) if row.blank != Some(' ') => Ok(Row {
            blank: Some('.'),
            ..row
        }),
        _ => Err(flaw_of_row(text)),
    }
}
