//! The `deduce` command, run as a user runs it.

mod crowns;
mod imports;
mod minesweeper;
mod scan;
mod sudoku;
mod wordle;

use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use serde_json::Value;

fn deduce(game: &str, arguments: &str, input: impl AsRef<[u8]>) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_deduce"))
        .arg(game)
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The command may refuse before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap()
}

/// What a command that must succeed has printed, an object to a line.
fn json_lines(output: Output) -> Vec<Value> {
    assert!(output.status.success(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
