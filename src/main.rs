//! Deduce's page. `docs/architecture.md` is the map.

mod games;
mod platform;
mod shell;
mod ui;

fn main() {
    platform::crash::show_panics();
    shell::start();
}
