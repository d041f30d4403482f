//! Turns every `en.json` and `es.json` under a crate's `src/` into Rust, from its build script.
//!
//! A key becomes a path and its values become fields, so the compiler finds a key that is misspelt
//! or unused and a value that is missing. This crate finds what the two languages disagree on.

mod catalogue;
mod code;
pub mod template;

use std::{env, fs, path::Path};

use catalogue::{Module, Result};

/// Writes `texts.rs`, which the page's `t!` reads.
pub fn compile_for_page() {
    compile("texts.rs", code::for_page);
}

/// Writes `lines.rs`, which `play::say!` reads. It has a table of templates for each folder, and
/// takes the type of a chip from `crate::explain::Chip`.
pub fn compile_for_engine() {
    compile("lines.rs", code::for_engine);
}

fn compile(file: &str, write: fn(&Module) -> String) {
    println!("cargo::rerun-if-changed=src");
    let run = || -> Result<()> {
        let code = write(&Module::read(Path::new("src"))?);
        Ok(fs::write(
            Path::new(&env::var("OUT_DIR")?).join(file),
            code,
        )?)
    };
    if let Err(error) = run() {
        println!("cargo::error={error}");
    }
}
