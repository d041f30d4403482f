//! What can be said of one line, whatever the game.

const LONGEST_EXCERPT: usize = 200;

/// A text's lines, whichever way they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(['\r', '\u{2028}']))
}

/// A line in ASCII where it was typeset, without a mail's quoting. A Markdown fence is empty, as is
/// the line by which a spreadsheet names its separator.
pub fn plain(mut line: &str) -> String {
    line = line.trim_start_matches('\u{FEFF}').trim_end_matches('\0');
    while let Some(rest) = line.strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    let fence = (line.trim().strip_prefix("```")).or(line.trim().strip_prefix("~~~"));
    if fence.is_some_and(|language| language.len() < 12) || line.starts_with("sep=") {
        return String::new();
    }
    // Word processors join three dots into one character.
    line.replace('…', "...").chars().filter_map(ascii).collect()
}

fn ascii(c: char) -> Option<char> {
    Some(match c {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{FE0E}' | '\u{FE0F}' | '\u{1A}' => return None,
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(c) - 0xFEE0) as u8),
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => ' ',
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '☐' => '.',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '│' | '┃' | '║' | '¦' => '|',
        '\u{2500}'..='\u{257F}' => '+',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ => c,
    })
}

/// The fields of a spreadsheet's or a Markdown table's row, trimmed, and the character that parts
/// them, if there are at least `fewest`.
///
/// ```
/// let (fields, _) = intake::fields("7;\"a;b\";", 2).unwrap();
/// assert_eq!(fields, ["7", "a;b", ""]);
/// ```
pub fn fields(line: &str, fewest: usize) -> Option<(Vec<String>, char)> {
    let parts_enough = |delimiter: &char| line.matches(*delimiter).count() + 1 >= fewest;
    let delimiter = ['\t', ';', ',', '|'].into_iter().find(parts_enough)?;
    let line = line.trim_matches(' ');
    let framed = line.strip_prefix('|').and_then(|it| it.strip_suffix('|'));
    let read = |quoting| {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .delimiter(delimiter as u8)
            .quoting(quoting)
            .trim(csv::Trim::All)
            .from_reader(framed.unwrap_or(line).as_bytes());
        reader.records().next()?.ok()
    };
    // A whole row may stand in one pair of quotes.
    let record = (read(true).filter(|record| record.len() >= fewest)).or_else(|| read(false))?;
    Some((record.iter().map(str::to_owned).collect(), delimiter))
}

/// Not an address, nor a row that begins with a spreadsheet's error, such as `#N/A` or `#REF!`.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim();
    match line.split([',', ';', '\t']).next().map(str::as_bytes) {
        Some([b'#', b'/', ..]) => false,
        Some(b"#N/A" | [b'#', b'A'..=b'Z', .., b'!' | b'?']) => fields(line, 4).is_none(),
        _ => line.starts_with('#') || line.starts_with("//"),
    }
}

/// Whether a title or a key says that a solution follows, in English or in Spanish.
pub fn names_solution(text: &str) -> bool {
    let letters = text.chars().filter(char::is_ascii_alphabetic).take(100);
    let words: String = letters.map(|c| c.to_ascii_lowercase()).collect();
    (["solu", "solved", "answer"].iter()).any(|word| words.contains(word))
}

/// A line as a message may show it: cut short, and with nothing in it that steers a terminal or
/// turns the text round.
pub fn excerpt(line: &str) -> String {
    let safe = |c: char| match c {
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() && c != '\t' => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    let mut chars = line.chars();
    let mut text: String = chars.by_ref().take(LONGEST_EXCERPT).map(safe).collect();
    text.extend(chars.next().map(|_| '…'));
    text
}
