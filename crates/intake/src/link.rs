//! Links, wherever they stand in a text.

use std::borrow::Cow;

/// How the addresses begin that open a puzzle, after `#/`.
const OPENINGS: [&str; 5] = ["race?", "wordle/", "minesweeper", "sudoku", "crowns"];

fn ends_link(c: char) -> bool {
    c.is_whitespace() || "\"<>()`".contains(c)
}

/// Without its percent-encoding.
pub fn decoded(text: &str) -> Cow<'_, str> {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy()
}

/// What follows the first `marker` in a link, up to the next parameter, and decoded.
///
/// ```
/// let text = "See (https://example.org/?puzzle=AB%2FAB&from=chat)";
/// assert_eq!(intake::link::after(text, "puzzle=").unwrap(), "AB/AB");
/// ```
pub fn after<'a>(text: &'a str, marker: &str) -> Option<Cow<'a, str>> {
    let (_, rest) = text.split_once(marker)?;
    (rest.split(|c| ends_link(c) || c == '&' || c == '#').next()).map(decoded)
}

/// The addresses in a text that open one of Deduce's puzzles, each from its `#`.
///
/// ```
/// let message = "Done!\nhttps://example.org/deduce/#/crowns/daily/2026-03-30.";
/// assert!(intake::link::addresses(message).eq(["#/crowns/daily/2026-03-30"]));
/// ```
pub fn addresses(text: &str) -> impl Iterator<Item = &str> {
    text.split(ends_link).filter_map(|word| {
        let address = word[word.find("#/")?..].trim_end_matches([',', ';', '!', '*', '\'', ']']);
        // A last dot is a full stop, unless dots stand for empty cells.
        let sentence = address.strip_suffix('.').filter(|rest| !rest.contains('.'));
        let address = sentence.unwrap_or(address);
        let mut openings = OPENINGS.iter();
        let (opening, rest) = openings.find_map(|it| Some((it, address[2..].strip_prefix(it)?)))?;
        let names_puzzle = |start: &&str| rest.starts_with(start);
        (opening.ends_with(['?', '/']) || ["?", "/daily", "/rush"].iter().any(names_puzzle))
            .then_some(address)
    })
}
