//! A solver that shares nothing with the engine's, and boards to try both on.

use play::Rng;

/// Up to two solutions of these rows of letters, as each row's column from 0.
pub fn brute_force(rows: &str) -> Vec<Vec<u8>> {
    let rows: Vec<_> = rows.split('/').map(str::as_bytes).collect();
    let mut found = Vec::new();
    extend(&rows, &mut Vec::new(), &mut found);
    found
}

fn extend(rows: &[&[u8]], columns: &mut Vec<u8>, found: &mut Vec<Vec<u8>>) {
    let Some(row) = rows.get(columns.len()) else {
        return found.push(columns.clone());
    };
    for (column, region) in (0..).zip(*row) {
        let mut earlier = columns.iter().zip(rows);
        let is_taken = earlier.any(|(&at, row)| at == column || row[usize::from(at)] == *region);
        let touches = columns.last().is_some_and(|at| at.abs_diff(column) == 1);
        if !is_taken && !touches && found.len() < 2 {
            columns.push(column);
            extend(rows, columns, found);
            columns.pop();
        }
    }
}

/// Rows with every region in them. Most cells copy a neighbour, so regions are patchy.
pub fn random_rows(size: usize, rng: &mut Rng) -> String {
    let mut cells = Vec::new();
    for index in 0..size * size {
        cells.push(match rng.below(6) {
            0..3 if index >= size => cells[index - size],
            0..5 if index > 0 => cells[index - 1],
            _ => b'A' + rng.below(size) as u8,
        });
    }
    let mut places: Vec<_> = (0..cells.len()).collect();
    rng.shuffle(&mut places);
    for (letter, &place) in (b'A'..).zip(&places[..size]) {
        cells[place] = letter;
    }
    let rows: Vec<_> = cells.chunks(size).map(String::from_utf8_lossy).collect();
    rows.join("/")
}

/// The boards of `crowns/community.tsv` among the shared test data, each with 1 for one solution or
/// 2 for several.
pub fn community() -> Option<Vec<(String, u8)>> {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(root.join("../../../shared/crowns/community.tsv")).ok()?;
    let board = |line: &str| {
        let (rows, count) = line.split_once('\t')?;
        Some((rows.to_owned(), count.parse().ok()?))
    };
    text.lines().map(board).collect()
}
