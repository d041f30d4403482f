//! Deduce's own links that name a puzzle without holding it.

use intake::link;
use play::Day;

#[derive(Clone, Copy)]
pub enum Game {
    Minesweeper,
    Sudoku,
    Crowns,
}

impl Game {
    fn name(self) -> &'static str {
        match self {
            Self::Minesweeper => "minesweeper",
            Self::Sudoku => "sudoku",
            Self::Crowns => "crowns",
        }
    }

    /// A line with each daily's address replaced by one that holds its puzzle.
    pub fn with_puzzles(self, line: String) -> Result<String, String> {
        let mut resolved = line.clone();
        for address in link::addresses(&line) {
            let path = address.split('?').next().unwrap_or_default();
            let query = match path.split('/').skip(1).collect::<Vec<_>>()[..] {
                [game, "daily", date, ..] if game == self.name() => {
                    let day = date.parse().ok().filter(|&day| day >= Day::FIRST);
                    self.daily(day.ok_or("this link's date has no daily")?, address)
                }
                [game, "daily"] if game == self.name() => {
                    return Err("this link names no day: add one, as in daily/2026-03-30".into());
                }
                [game] | [game, ""] if game == self.name() => continue,
                _ => return Err(format!("this link is not to a puzzle of {}", self.name())),
            };
            resolved = resolved.replacen(address, &format!("#/{}?{query}", self.name()), 1);
        }
        Ok(resolved)
    }

    fn daily(self, day: Day, address: &str) -> String {
        match self {
            Self::Minesweeper => format!("board={}", minesweeper::daily(day)),
            Self::Crowns => format!("puzzle={}", crowns::daily(day).regions()),
            Self::Sudoku => match link::after(address, "level=").as_deref() {
                Some("easy") => format!("puzzle={:#}", sudoku::easy_daily(day).clues()),
                _ => {
                    let kind = link::after(address, "variant=").and_then(|it| it.parse().ok());
                    format!(
                        "puzzle={:#}",
                        kind.unwrap_or(sudoku::Kind::Classic).daily(day).setup()
                    )
                }
            },
        }
    }
}
