//! A grid with a label before each row, and perhaps after it too. One row with a label is only a
//! row that is too long: it takes the labels of several, in their order.

use super::{Held, MOST_OF_A_GRID, Miss, Rewritten, boxed, line_at, require};
use crate::formats::{
    Problem,
    classify::{classify, flaw_of_row},
    line::{Line, Row, count, grid, is_cell, trim},
};

/// Some programs leave out the letter I.
const LABELS: [&[u8; 9]; 4] = [b"123456789", b"012345678", b"abcdefghi", b"abcdefghj"];

pub fn read(lines: &[Held]) -> Result<Rewritten, Miss> {
    let mut best: Option<Rewritten> = None;
    for labels in LABELS {
        match read_with(lines, labels) {
            Ok(found) if best.as_ref().is_none_or(|best| found.used > best.used) => {
                best = Some(found);
            }
            Err(Miss::Undecided) => return Err(Miss::Undecided),
            _ => {}
        }
    }
    best.ok_or(Miss::No)
}

fn read_with(lines: &[Held], labels: &[u8; 9]) -> Result<Rewritten, Miss> {
    // The last row of another grid may begin with a 0, just before the label 1.
    let is_row = matches!(lines[0].kind, Ok(Line::Row(_)));
    let is_whole = matches!(lines[0].kind, Ok(Line::Row(row)) if !row.has_spare_field);
    require(!is_whole || labels[0] != b'0')?;
    let (mut found, mut texts, mut next, mut used) = (Vec::new(), Vec::new(), 0, 0);
    while let Some(&label) = labels.get(found.len()) {
        let line = line_at(lines, next)?;
        next += 1;
        let is_between = matches!(line.kind, Ok(Line::Empty | Line::Decoration))
            || boxed::is_border(&line.chars);
        match after_label(&line.chars, label.into()) {
            Some(text) if !matches!(line.kind, Ok(Line::Puzzles(_))) => {
                found.push(line);
                texts.push(text);
                used = next;
            }
            _ if is_between && !found.is_empty() => {}
            _ => break,
        }
    }
    let fewest = if is_row { MOST_OF_A_GRID } else { 2 };
    require(found.len() >= fewest && !are_rows(&found))?;
    let texts = without_punctuation(without_right_labels(texts, labels));
    let plain: Vec<_> = texts.iter().map(|text| row(text)).collect();
    let rows = match plain.iter().all(Result::is_ok) {
        true => plain,
        false => boxed::rows(&texts).unwrap_or(plain),
    };
    require(rows.iter().flatten().count() >= MOST_OF_A_GRID.min(found.len()))?;
    let numbers = found.iter().map(|line| line.number);
    let mut read: Vec<_> = numbers
        .zip(rows.into_iter().map(|row| row.map(Line::Row)))
        .collect();
    // Were it left short, the columns' numbers could make it up to nine rows.
    if found.len() < 9 {
        let other = &lines[next - 1];
        read.push(match is_like_a_row(&other.chars) {
            true => (other.number, Err(Problem::Label)),
            false => (found[0].number, Err(Problem::RowCount(found.len() as u32))),
        });
    }
    Ok(Rewritten { used, lines: read })
}

/// A grid's own first column can run from 1 to 9. Labels before an empty last column look just the
/// same, but as clues they conflict with the others.
fn are_rows(lines: &[&Held]) -> bool {
    let (mut cells, mut has_spare_fields) = (Vec::new(), true);
    for line in lines {
        let Ok(Line::Row(row)) = line.kind else {
            return false;
        };
        has_spare_fields &= row.has_spare_field;
        cells.extend(row.digits.map(|digit| char::from(b'0' + digit)));
    }
    !has_spare_fields || cells.len() < 81 || grid(&cells).conflicts().is_empty()
}

fn is_like_a_row(line: &[char]) -> bool {
    count(line, &|c| c == '|') >= 2
        || count(line, &|c| is_cell(c) || matches!(c, ',' | ';' | '\t')) >= 9
}

/// What follows a label such as `1`, `r1`, `Row 1`, `"A"` or `| **A**`.
fn after_label(line: &[char], label: char) -> Option<&[char]> {
    let skip =
        |text: &[char], test: &dyn Fn(char) -> bool| text.iter().take_while(|&&c| test(c)).count();
    let mut rest = &line[skip(line, &|c| {
        matches!(c, ' ' | '\t' | '|' | '"' | '(' | '[' | '*')
    })..];
    let is_bold = line[..line.len() - rest.len()].ends_with(&['*', '*']);
    let word = skip(rest, &|c| c.is_alphabetic() && !matches!(c, 'x' | 'X'));
    if word <= "fila".len() && (label.is_ascii_digit() || word > 1) {
        rest = &rest[word..];
        rest = rest.strip_prefix(&[' ']).unwrap_or(rest);
    }
    let (first, mut rest) = rest.split_first()?;
    // A spreadsheet may write every number as `1.0`.
    if let ['.', '0', ',' | ';' | '\t', ..] = rest {
        rest = &rest[2..];
    }
    if is_bold {
        rest = rest.strip_prefix(&['*', '*'])?;
    }
    (first.to_ascii_lowercase() == label).then(|| rest.strip_prefix(&['"']).unwrap_or(rest))
}

/// The rows without their labels' copies on the right, if each has one.
fn without_right_labels<'a>(texts: Vec<&'a [char]>, labels: &[u8]) -> Vec<&'a [char]> {
    let before_label = |(text, &label): (&&'a [char], &u8)| {
        let end = text.iter().rposition(|c| !matches!(c, ' ' | '|'))?;
        let before = &text[..end];
        let before = match before {
            [rest @ .., ',' | ';' | '\t'] => rest,
            [rest @ .., ' ', 'r' | 'R'] => rest,
            _ => before,
        };
        (text[end].to_ascii_lowercase() == char::from(label)).then_some(before)
    };
    let shorter: Option<Vec<_>> = texts.iter().zip(labels).map(before_label).collect();
    shorter.unwrap_or(texts)
}

/// The rows without what parts them from their labels. A dot goes only if every label has one, since
/// it is an empty cell otherwise.
fn without_punctuation(texts: Vec<&[char]>) -> Vec<&[char]> {
    let has_dots = texts.iter().all(|text| text.starts_with(&['.', ' ']));
    // Nine bars are one after the label and eight between the cells.
    let has_nine_bars = |text: &&&[char]| count(text, &|c| c == '|') == 9;
    let is_unframed = 2 * texts.iter().filter(has_nine_bars).count() > texts.len();
    let mut bare = Vec::new();
    for text in texts {
        bare.push(match trim(text, &|c| c == ' ') {
            [',' | ';' | '\t', rest @ ..] => rest,
            ['|', rest @ ..] if is_unframed => rest,
            _ => match text {
                [':' | ')' | ']', rest @ ..] => rest,
                ['.', rest @ ..] if has_dots => rest,
                _ => text,
            },
        });
    }
    bare
}

fn row(text: &[char]) -> Result<Row, Problem> {
    match classify(text)? {
        // After a label, a space may be a separator. And a labelled line is never a border.
        Line::Row(row) if row.blank != Some(' ') => Ok(Row {
            blank: Some('.'),
            ..row
        }),
        _ => Err(flaw_of_row(text)),
    }
}
