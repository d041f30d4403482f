//! The compressed form, for codes and large backups.
//!
//! Only the letters of Base64 count, so line breaks, quoting, spaces and wide encodings change
//! nothing, and any text may come before and after. Between [`START`] and [`END`] are the version's
//! digit and then blocks. A block is its length, in six hexadecimal digits, and that much Base64 of
//! zlib data, which has a checksum. The first block holds the totals. Each of the others holds some
//! keys and their texts, so that a page can take a break between them. What is inside a block is in
//! [postcard's format](https://postcard.jamesmunns.com/wire-format).

use base64::{Engine as _, engine::general_purpose::STANDARD_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

use super::{LARGEST, MOST_VALUES, Refusal, VERSION};
use crate::key::Values;

const START: &[u8] = b"DEDUCECODE";
const END: &[u8] = b"ENDOFDEDUCECODE";

/// A block is closed once it has so many bytes.
const BLOCK: usize = 48_000;

/// A block with the longest value that a storage can hold, set aside.
const LARGEST_BLOCK: usize = 12_000_000;

/// How far from the ends of a text the marks are looked for, in bytes.
const MARGIN: usize = 200_000;

/// The unpacked bytes, the values, and whether no replay is left out.
type Totals = (u64, u64, bool);

#[derive(Default)]
pub struct Packer {
    blocks: Vec<String>,
    open: Vec<u8>,
    bytes: u64,
    values: u64,
}

impl Packer {
    pub fn add(&mut self, key: &str, text: &str) {
        self.open.extend(encode(&(key, text)));
        self.values += 1;
        if self.open.len() >= BLOCK {
            self.close_block();
        }
    }

    fn close_block(&mut self) {
        if !self.open.is_empty() {
            self.bytes += self.open.len() as u64;
            self.blocks.push(block(&std::mem::take(&mut self.open)));
        }
    }

    pub fn finish(mut self, is_whole: bool) -> Vec<String> {
        self.close_block();
        self.blocks
            .insert(0, opening((self.bytes, self.values, is_whole)));
        self.blocks.push(":END-OF-DEDUCE-CODE".to_owned());
        self.blocks
    }
}

fn opening(totals: Totals) -> String {
    format!("DEDUCE-CODE-{VERSION}:{}", block(&encode(&totals)))
}

fn encode(value: &impl serde::Serialize) -> Vec<u8> {
    // Writing to a vector fails only for a sequence of unknown length.
    postcard::to_allocvec(value).unwrap_or_default()
}

fn block(bytes: &[u8]) -> String {
    let letters = STANDARD_NO_PAD.encode(compress_to_vec_zlib(bytes, 3));
    format!("{:06x}{letters}", letters.len())
}

fn is_letter(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/')
}

fn letters(bytes: &[u8]) -> Vec<u8> {
    bytes.iter().copied().filter(is_letter).collect()
}

/// Whether a text holds the end of a code.
pub fn has_end(bytes: &[u8]) -> bool {
    let tail = letters(&bytes[bytes.len().saturating_sub(MARGIN)..]);
    tail.windows(END.len()).any(|window| window == END)
}

pub struct Unpacker<'a> {
    rest: &'a [u8],
    has_end: bool,
    bytes_left: usize,
    pub version: u32,
    pub values: usize,
    pub is_whole: bool,
}

impl<'a> Unpacker<'a> {
    /// Reads the totals of the first code in a text, if it has one.
    pub fn find(bytes: &'a [u8]) -> Result<Option<Self>, Refusal> {
        let head = letters(&bytes[..bytes.len().min(MARGIN)]);
        let is_start = |at: &usize| {
            let after = head[*at..].strip_prefix(START);
            let has_version = after
                .and_then(<[u8]>::first)
                .is_some_and(u8::is_ascii_digit);
            has_version && !head[..*at + START.len()].ends_with(END)
        };
        let Some(start) = (0..head.len()).find(is_start) else {
            return Ok(None);
        };
        let version = u32::from(head[start + START.len()] - b'0');
        if version > VERSION {
            return Err(Refusal::Newer);
        }
        let mut unpacker = Self {
            rest: bytes,
            has_end: has_end(bytes),
            bytes_left: 0,
            version,
            values: 0,
            is_whole: false,
        };
        unpacker.take(start + START.len() + 1);
        let totals = unpacker.block(32);
        let totals = totals.and_then(|bytes| postcard::from_bytes(&bytes).ok());
        let (bytes, values, is_whole): Totals = totals.ok_or(unpacker.fault())?;
        if bytes > LARGEST as u64 {
            return Err(Refusal::UnpacksTooLarge);
        }
        if values > MOST_VALUES as u64 {
            return Err(Refusal::TooManyValues);
        }
        (unpacker.bytes_left, unpacker.values) = (bytes as usize, values as usize);
        Ok(Some(Self {
            is_whole,
            ..unpacker
        }))
    }

    /// Adds the values of the next block, and says whether there was one.
    pub fn unpack_block(&mut self, values: &mut Values) -> Result<bool, Refusal> {
        if self.bytes_left == 0 {
            let is_done =
                values.len() == self.values && self.take(END.len()).as_deref() == Some(END);
            return is_done.then_some(false).ok_or(self.fault());
        }
        let bytes = self.block(self.bytes_left.min(LARGEST_BLOCK));
        let bytes = bytes
            .filter(|bytes| !bytes.is_empty())
            .ok_or(self.fault())?;
        self.bytes_left -= bytes.len();
        let mut rest = &bytes[..];
        while !rest.is_empty() {
            let read = postcard::take_from_bytes(rest).ok();
            let (value, after) = read
                .filter(|_| values.len() < self.values)
                .ok_or(Refusal::Damaged)?;
            values.push(value);
            rest = after;
        }
        Ok(true)
    }

    fn fault(&self) -> Refusal {
        match self.has_end {
            true => Refusal::Damaged,
            false => Refusal::CutShort,
        }
    }

    fn block(&mut self, limit: usize) -> Option<Vec<u8>> {
        let length = usize::from_str_radix(str::from_utf8(&self.take(6)?).ok()?, 16).ok()?;
        let packed = STANDARD_NO_PAD.decode(self.take(length)?).ok()?;
        decompress_to_vec_zlib_with_limit(&packed, limit).ok()
    }

    /// The next letters.
    fn take(&mut self, count: usize) -> Option<Vec<u8>> {
        let mut taken = Vec::new();
        while taken.len() < count {
            let (next, rest) = self.rest.split_at_checked(count - taken.len())?;
            taken.extend(next.iter().copied().filter(is_letter));
            self.rest = rest;
        }
        Some(taken)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(totals: Totals, blocks: &str) -> Option<Refusal> {
        let text = format!("{}{blocks}:END-OF-DEDUCE-CODE", opening(totals));
        let unpacker = Unpacker::find(text.as_bytes());
        unpacker
            .and_then(|found| found.unwrap().unpack_block(&mut Values::new()))
            .err()
    }

    #[test]
    fn totals_past_a_limit_are_refused_before_anything_is_unpacked() {
        let too_large = Refusal::UnpacksTooLarge;
        assert_eq!(refusal((LARGEST as u64 + 1, 1, true), ""), Some(too_large));
        let too_many = Refusal::TooManyValues;
        assert_eq!(
            refusal((9, MOST_VALUES as u64 + 1, true), ""),
            Some(too_many)
        );
    }

    #[test]
    fn a_block_that_holds_more_than_the_totals_say_is_damaged() {
        let empty_values = block(&vec![0; 1_000_000]);
        assert_eq!(
            refusal((100, 50, true), &empty_values),
            Some(Refusal::Damaged)
        );
        assert_eq!(
            refusal((1_000_000, 50, true), &empty_values),
            Some(Refusal::Damaged)
        );
    }
}
