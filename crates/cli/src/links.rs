//! Deduce's own links that name a puzzle without holding it.

use intake::link;
use play::Day;
use race::{BadLink, Link, Puzzle};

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

    /// A line with the address of each daily and race replaced by one that holds its puzzle.
    pub fn with_puzzles(self, line: String) -> Result<String, String> {
        let mut resolved = line.clone();
        for address in link::addresses(&line) {
            let path = address.split('?').next().unwrap_or_default();
            let query = match path.split('/').skip(1).collect::<Vec<_>>()[..] {
                [game, "daily", date, ..] if game == self.name() => {
                    let day = date.parse().ok().filter(|&day| day >= Day::FIRST);
                    let which = link::after(address, "level=").or(link::after(address, "variant="));
                    self.daily(
                        day.ok_or("this link's date has no daily")?,
                        &which.unwrap_or_default(),
                    )
                }
                ["race"] => self.raced(&link::after(address, "?r=").unwrap_or_default())?,
                [game, "daily"] if game == self.name() => {
                    return Err("this link names no day: add one, as in daily/2026-03-30".into());
                }
                [game] | [game, ""] if game == self.name() => continue,
                _ => return Err(self.foreign()),
            };
            resolved = resolved.replacen(address, &format!("#/{}?{query}", self.name()), 1);
        }
        Ok(resolved)
    }

    fn foreign(self) -> String {
        format!("this link is not to a puzzle of {}", self.name())
    }

    /// The query for this game's first puzzle in a shared result.
    fn raced(self, code: &str) -> Result<String, String> {
        let link = Link::read(code).map_err(|bad| match bad {
            BadLink::Cut => "this link is cut short",
            BadLink::Altered => "this link has been altered",
            BadLink::Newer => "this link is from a newer release",
        })?;
        let own = (link.races.iter())
            .find_map(|race| Some((race.game.strip_prefix(self.name())?, &race.puzzle)));
        Ok(match (own.ok_or_else(|| self.foreign())?, self) {
            ((which, Puzzle::Daily(day)), _) => self.daily(*day, which.trim_start_matches('-')),
            ((_, Puzzle::Linked(id)), Self::Minesweeper) => format!("board={id}"),
            ((_, Puzzle::Linked(text)), Self::Sudoku | Self::Crowns) => format!("puzzle={text}"),
        })
    }

    /// The query for a day's puzzle. `which` tells Sudoku's apart: `easy`, or a kind.
    fn daily(self, day: Day, which: &str) -> String {
        match self {
            Self::Minesweeper => format!("board={}", minesweeper::daily(day)),
            Self::Crowns => format!("puzzle={}", crowns::daily(day).regions()),
            Self::Sudoku if which == "easy" => {
                format!("puzzle={:#}", sudoku::easy_daily(day).clues())
            }
            Self::Sudoku => {
                let kind = which.parse().unwrap_or(sudoku::Kind::Classic);
                format!("puzzle={:#}", kind.daily(day).setup())
            }
        }
    }
}
