//! What the commands read and write.

use std::{
    cell::Cell,
    fmt::Display,
    fs::File,
    io::{self, BufReader, Read, Write},
    path::Path,
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use intake::{Entry, MAX_BYTES, Notation, Reader};

use crate::{Failure, links};

/// A file, or standard input for `None` or `-`.
pub fn open(file: Option<&Path>) -> Result<Box<dyn Read>, Failure> {
    Ok(match file.filter(|path| *path != Path::new("-")) {
        Some(path) => Box::new(File::open(path).map_err(|error| {
            Failure::BadInput(format!("cannot read {}: {error}", path.display()))
        })?),
        None => Box::new(io::stdin()),
    })
}

/// Streams the lines of a text, each with its number from 1. It is UTF-8, or UTF-16 after a
/// byte-order mark, with LF, CRLF or CR line ends.
pub fn lines(source: impl Read) -> impl Iterator<Item = Result<(usize, String), Failure>> {
    let decoder = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(source);
    let (mut bytes, mut is_after_cr) = (BufReader::new(decoder).bytes(), false);
    let mut read = move || {
        let mut line = Vec::new();
        for byte in bytes.by_ref() {
            let byte = byte?;
            match (std::mem::replace(&mut is_after_cr, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\n' | b'\r') => return Ok(Some(line)),
                // A file without line ends must not fill the memory.
                _ if line.len() > MAX_BYTES => return Err(io::Error::other("longer than 1 MB")),
                _ => line.push(byte),
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    };
    (1..).map_while(move |number| {
        let line = read().map_err(|error| Failure::on_line(number, error));
        Some((line.transpose()?).map(|line| (number, String::from_utf8_lossy(&line).into_owned())))
    })
}

/// Hands over each puzzle of a text as it comes. `take` gives the flaw of one that it refuses.
pub fn each_puzzle<N: Notation<Problem: Display>, Flaw: Display>(
    source: impl Read,
    game: links::Game,
    mut take: impl FnMut(&Entry<N::Puzzle>) -> Result<Result<(), Failure>, Flaw>,
) -> Result<(), Failure> {
    let failure = Cell::new(None);
    let resolved = lines(source).map(|line| {
        let (number, text) = line?;
        (game.with_puzzles(text)).map_err(|cause| Failure::on_line(number, cause))
    });
    let lines = resolved.map_while(|line| line.map_err(|it| failure.set(Some(it))).ok());
    let mut reader = Reader::<N>::new(lines);
    loop {
        let entry = reader.next();
        let skipped = reader.take_skipped();
        let about = |line: u32, cause: &dyn Display| {
            let quote = reader.quote(line).map(|text| format!("\n  {text}"));
            Failure::on_line(
                line as usize,
                format!("{cause}{}", quote.unwrap_or_default()),
            )
        };
        for line in skipped {
            match game {
                // Its lists have never had titles, so scripts count on a refusal.
                links::Game::Minesweeper => return Err(about(line, &N::NOTHING)),
                links::Game::Sudoku | links::Game::Crowns => {
                    let cause = "skipped, since no puzzle was found in it";
                    eprintln!("deduce: {}", about(line, &cause));
                }
            }
        }
        match entry {
            Some(Ok(entry)) => take(&entry).map_err(|flaw| about(entry.line, &flaw))??,
            Some(Err(it)) => return Err(failure.take().unwrap_or(about(it.line, &it.problem))),
            None => return failure.take().map_or(Ok(()), Err),
        }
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
