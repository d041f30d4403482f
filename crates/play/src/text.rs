/// Reads a file's bytes as an editor may have saved them: UTF-8, UTF-16 or UTF-32, with or without
/// a byte-order mark, and otherwise Latin-1. The mark is dropped; line ends are left as they are.
///
/// ```
/// assert_eq!(play::decode_text(b"\xFF\xFEa\0\xF1\0"), "añ");
/// assert_eq!(play::decode_text(b"a\xF1"), "añ");
/// ```
pub fn decode_text(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [_, 0, 0, 0, ..] => wide(bytes, 4, false),
        [0, 0, ..] => wide(bytes, 4, true),
        [0xFF, 0xFE, ..] | [_, 0, ..] => wide(bytes, 2, false),
        [0xFE, 0xFF, ..] | [0, _, ..] => wide(bytes, 2, true),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => bytes.iter().map(|&byte| char::from(byte)).collect(),
        },
    };
    text.trim_start_matches('\u{FEFF}').to_owned()
}

/// Characters past U+FFFF, which no format of ours gives a meaning, become U+FFFD in UTF-16.
fn wide(bytes: &[u8], width: usize, big_endian: bool) -> String {
    let join = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
    bytes
        .chunks(width)
        .map(|unit| match big_endian {
            true => unit.iter().fold(0, join),
            false => unit.iter().rfold(0, join),
        })
        .map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}
