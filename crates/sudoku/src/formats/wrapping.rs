//! What people and programs put around a line's cells, taken off before it is judged.

use super::line::{is_separator, trim};

/// A line without its mail quotes and its code, and with any unusual blank as a usual one.
pub fn unwrap(line: &[char]) -> Vec<char> {
    let mut line = array(unquoted(line)).to_vec();
    if line.len() < 1000 && line.contains(&'[') {
        for word in [['n', 'u', 'l', 'l'], ['N', 'o', 'n', 'e']] {
            while let Some(at) = line.windows(4).position(|four| four == word) {
                line[at..at + 4].copy_from_slice(&['0', ' ', ' ', ' ']);
            }
        }
    }
    // These are blanks only in a row or a puzzle that has nothing else but digits.
    for blank in ['#', 'o', 'O'] {
        let mut cells = line.iter().filter(|&&c| !is_separator(c));
        if matches!(cells.clone().count(), 9 | 81)
            && cells.all(|&c| c == blank || matches!(c, '1'..='9'))
        {
            line.iter_mut()
                .filter(|c| **c == blank)
                .for_each(|c| *c = '_');
        }
    }
    line
}

fn unquoted(mut line: &[char]) -> &[char] {
    while let ['>', ' ', rest @ ..] | ['>', rest @ ..] = line {
        line = rest;
    }
    line
}

/// The array of `board = [[…` or `{"puzzle": [[…]]}`.
fn array(line: &[char]) -> &[char] {
    let Some(start) = line.windows(2).position(|two| two == ['[', '[']) else {
        return line;
    };
    let (name, array) = line.split_at(start);
    let is_named = matches!(trim(name, &|c| c == ' '), [.., '=' | ':']) && name.len() < 50;
    if is_named {
        trim(array, &|c| matches!(c, '}' | ';' | ' '))
    } else {
        line
    }
}

/// Whether a line that is no row is a date or a number, as a title or a count of puzzles.
pub fn is_heading(line: &[char]) -> bool {
    let parts: Vec<_> = line.split(|c| matches!(c, '-' | '/' | '.')).collect();
    let is_year = |part: &[char]| matches!(part, ['1', '9', _, _] | ['2', '0', _, _]);
    let is_number =
        |part: &&[char]| matches!(part.len(), 1..=4) && part.iter().all(char::is_ascii_digit);
    parts.iter().all(is_number)
        && match parts[..] {
            [_] => true,
            [first, _, last] => is_year(first) || is_year(last),
            _ => false,
        }
}
