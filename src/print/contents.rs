//! Which puzzles a pack has.

use sudoku::Level;

pub const MOST_PUZZLES: usize = 60;

/// What the player can tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Sudoku(sudoku::Kind),
    Crowns,
}

impl Family {
    pub fn all() -> impl Iterator<Item = Self> {
        (sudoku::Kind::ALL.into_iter().map(Self::Sudoku)).chain([Self::Crowns])
    }
}

/// What a dealer can be asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKind {
    Sudoku(sudoku::Kind, Level),
    /// With its size.
    Crowns(u8, crowns::Level),
}

#[derive(Clone)]
pub struct Contents {
    /// Never empty, and nor are the levels.
    pub families: Vec<Family>,
    pub levels: Vec<Level>,
    pub crowns_size: u8,
    pub count: usize,
}

impl Default for Contents {
    fn default() -> Self {
        Self {
            families: vec![Family::Sudoku(sudoku::Kind::Classic)],
            levels: vec![Level::Easy, Level::Medium],
            crowns_size: 8,
            count: 8,
        }
    }
}

/// Adds a choice or takes it away, unless it is the last.
pub fn toggle<T: PartialEq>(chosen: &mut Vec<T>, choice: T) {
    match chosen.iter().position(|it| *it == choice) {
        Some(_) if chosen.len() == 1 => {}
        Some(place) => _ = chosen.remove(place),
        None => chosen.push(choice),
    }
}

impl Contents {
    /// The count is shared evenly among the families, and then among the levels, the easiest first.
    pub fn kinds_in_order(&self) -> Vec<PuzzleKind> {
        let families: Vec<_> = Family::all()
            .filter(|it| self.families.contains(it))
            .collect();
        let levels: Vec<_> = Level::ALL
            .into_iter()
            .filter(|it| self.levels.contains(it))
            .collect();
        let mut kinds = Vec::new();
        for (place, &family) in families.iter().enumerate() {
            let count = self.count.saturating_sub(place).div_ceil(families.len());
            kinds.extend(
                (0..count).map(|it| self.nearest(family, levels[it * levels.len() / count])),
            );
        }
        kinds
    }

    /// A family that does not go as high as a level gives its hardest.
    fn nearest(&self, family: Family, level: Level) -> PuzzleKind {
        match family {
            Family::Sudoku(kind) => PuzzleKind::Sudoku(kind, kind.nearest_level(level)),
            Family::Crowns => {
                let levels = crowns::levels(self.crowns_size);
                PuzzleKind::Crowns(
                    self.crowns_size,
                    levels[(level as usize).min(levels.len() - 1)],
                )
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use sudoku::Kind;

    use super::*;

    #[test]
    fn the_count_is_shared_among_the_families_and_the_levels_that_each_has() {
        let contents = Contents {
            families: vec![
                Family::Crowns,
                Family::Sudoku(Kind::Four),
                Family::Sudoku(Kind::Classic),
            ],
            levels: vec![Level::Master, Level::Easy],
            crowns_size: 6,
            count: 7,
        };
        let expected = [
            PuzzleKind::Sudoku(Kind::Classic, Level::Easy),
            PuzzleKind::Sudoku(Kind::Classic, Level::Easy),
            PuzzleKind::Sudoku(Kind::Classic, Level::Master),
            PuzzleKind::Sudoku(Kind::Four, Level::Easy),
            PuzzleKind::Sudoku(Kind::Four, Level::Easy),
            PuzzleKind::Crowns(6, crowns::Level::Easy),
            PuzzleKind::Crowns(6, crowns::Level::Medium),
        ];
        assert_eq!(contents.kinds_in_order(), expected);
        for count in 1..=MOST_PUZZLES {
            assert_eq!(
                Contents {
                    count,
                    ..contents.clone()
                }
                .kinds_in_order()
                .len(),
                count
            );
        }
    }
}
