//! What the commands read and write.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Write},
    path::Path,
};

use crate::Failure;

/// No format of ours has a longer line, and a file without line ends must not fill the memory.
const LONGEST_LINE: usize = 1 << 20;

/// Streams the lines of a file, or of standard input for `None` or `-`, each with its number from 1.
/// It reads the encodings of [`play::decode_text`], and LF, CRLF or CR line ends.
pub fn lines(file: Option<&Path>) -> Result<Lines, Failure> {
    lines_of(open(file)?)
}

/// A file, or standard input for `None` or `-`.
pub fn open(file: Option<&Path>) -> Result<Box<dyn Read>, Failure> {
    Ok(match file.filter(|path| *path != Path::new("-")) {
        Some(path) => Box::new(File::open(path).map_err(|error| {
            Failure::BadInput(format!("cannot read {}: {error}", path.display()))
        })?),
        None => Box::new(io::stdin()),
    })
}

/// As [`lines`], from a source that is open.
pub fn lines_of(mut source: Box<dyn Read>) -> Result<Lines, Failure> {
    let mut head = Vec::new();
    (source.by_ref().take(4).read_to_end(&mut head)).map_err(|e| Failure::on_line(1, e))?;
    let mark: &[u8] = match head[..] {
        [0xFF, 0xFE, 0, 0] | [_, 0, 0, 0] => &[0xFF, 0xFE, 0, 0],
        [0, 0, ..] => &[0, 0, 0xFE, 0xFF],
        [0xFF, 0xFE, ..] | [_, 0, ..] => &[0xFF, 0xFE],
        [0xFE, 0xFF, ..] | [0, _, ..] => &[0xFE, 0xFF],
        _ => &[],
    };
    Ok(Lines {
        source: Box::new(BufReader::new(io::Cursor::new(head).chain(source))),
        mark,
        number: 0,
        after_cr: false,
    })
}

pub struct Lines {
    source: Box<dyn BufRead>,
    /// The byte-order mark of a wide encoding, which is as long as one of its code units.
    mark: &'static [u8],
    number: usize,
    after_cr: bool,
}

impl Lines {
    fn read(&mut self) -> io::Result<Option<String>> {
        let mut line = self.mark.to_vec();
        let unit = &mut [0; 4][..self.mark.len().max(1)];
        while !self.source.fill_buf()?.is_empty() {
            self.source.read_exact(unit)?;
            let join = |code: u32, &byte: &u8| code << 8 | u32::from(byte);
            let code = match self.mark.first() {
                Some(0xFF) => unit.iter().rfold(0, join),
                _ => unit.iter().fold(0, join),
            };
            let after_cr = std::mem::replace(&mut self.after_cr, code == 13);
            match code {
                10 if after_cr => {}
                10 | 13 => return Ok(Some(play::decode_text(&line))),
                _ if line.len() > LONGEST_LINE => return Err(io::Error::other("longer than 1 MB")),
                _ => line.extend_from_slice(unit),
            }
        }
        Ok((line.len() > self.mark.len()).then(|| play::decode_text(&line)))
    }
}

impl Iterator for Lines {
    type Item = Result<(usize, String), Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        self.number += 1;
        let line = self.read().map_err(|e| Failure::on_line(self.number, e));
        Some(line.transpose()?.map(|text| (self.number, text)))
    }
}

/// Prints one JSON object on a line.
pub fn print_json(out: &mut impl Write, value: &impl serde::Serialize) -> Result<(), Failure> {
    serde_json::to_writer(&mut *out, value).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}

/// The generator for `--seed`, or a freshly seeded one without it.
pub fn rng(seed: Option<u64>) -> Result<play::Rng, Failure> {
    seed.map_or_else(getrandom::u64, Ok)
        .map(play::Rng::new)
        .map_err(|error| Failure::CannotGenerate(format!("no randomness: {error}; give --seed")))
}
