//! Which game a text is of.

use intake::Job;

use crate::{
    games::{crowns, minesweeper, sudoku},
    platform::{text::t, worker::Worker},
    ui::import::{Looked, Looking},
};

/// The game that can play it, or else one that can read it. Nine rows of digits may be any of them.
pub fn look(reader: Worker, job: Job) -> Looking {
    Box::pin(async move {
        let mut looks = [
            sudoku::typing::look,
            crowns::typing::look,
            minesweeper::import::look,
        ];
        let count = |test: fn(char) -> bool| job.text.matches(test).count();
        if count(char::is_uppercase) > count(char::is_numeric) {
            looks.swap(0, 1);
        }
        let mut all: Vec<Looked> = Vec::new();
        for look in looks {
            match look(reader, job.clone()).await {
                Ok(found) if found.puzzle.address.is_ok() => return Ok(found),
                looked => all.push(looked),
            }
        }
        // A refusal that quotes a line has found something of its own game's.
        let read = all.iter().find(|looked| looked.is_ok());
        let telling = || {
            all.iter()
                .find(|it| it.as_ref().is_err_and(|it| it.quote.is_some()))
        };
        (read.or_else(telling).cloned()).unwrap_or_else(|| Err(t!(stuck.nothing).into()))
    })
}
