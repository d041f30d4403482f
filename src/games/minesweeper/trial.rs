//! Why a group of numbers decides a cell: suppose the opposite, and follow it to a contradiction.

use minesweeper::{Cell, Clue, Step};

pub struct Trial {
    pub cell: Cell,
    /// What is supposed of the cell, which is the opposite of the truth.
    pub as_mine: bool,
    /// The numbers whose cells that then decides, in turn.
    pub settled: Vec<u8>,
    /// The number that can no longer be met, and whether by having too many mines.
    pub broken: (u8, bool),
}

/// The shortest trial of any of a step's conclusions, unless each needs a second supposition.
pub fn shortest(step: &Step) -> Option<Trial> {
    let mut best: Option<Trial> = None;
    for (cells, as_mine) in [(&step.safe, true), (&step.mines, false)] {
        for trial in cells.iter().filter_map(|&cell| follow(step, cell, as_mine)) {
            if best
                .as_ref()
                .is_none_or(|best| trial.settled.len() < best.settled.len())
            {
                best = Some(trial);
            }
        }
    }
    best
}

/// A number, less the cells that have been supposed.
struct Rest {
    shown: u8,
    needs: i32,
    open: Vec<Cell>,
}

impl Rest {
    fn of(clue: &Clue, supposed: &[(Cell, bool)]) -> Self {
        let (mut needs, mut open) = (i32::from(clue.needs), Vec::new());
        for &cell in &clue.covered {
            match supposed.iter().find(|known| known.0 == cell) {
                Some(known) => needs -= i32::from(known.1),
                None => open.push(cell),
            }
        }
        let shown = clue.shown;
        Self { shown, needs, open }
    }

    fn apart_from(&self, other: &Self) -> Vec<Cell> {
        let mut cells = self.open.clone();
        cells.retain(|cell| !other.open.contains(cell));
        cells
    }
}

fn follow(step: &Step, cell: Cell, as_mine: bool) -> Option<Trial> {
    let (mut supposed, mut settled) = (vec![(cell, as_mine)], Vec::new());
    loop {
        let mut rests = Vec::new();
        for clue in &step.numbers {
            rests.push(Rest::of(clue, &supposed));
        }
        if let Some(broken) = advance(&rests, &mut supposed, &mut settled)? {
            return Some(Trial {
                cell,
                as_mine,
                settled,
                broken,
            });
        }
    }
}

/// Finds a number that is broken, or else decides more cells. `None` means that it can do neither.
fn advance(
    rests: &[Rest],
    supposed: &mut Vec<(Cell, bool)>,
    settled: &mut Vec<u8>,
) -> Option<Option<(u8, bool)>> {
    let room = |rest: &Rest| rest.open.len() as i32;
    if let Some(rest) = rests
        .iter()
        .find(|rest| rest.needs < 0 || rest.needs > room(rest))
    {
        return Some(Some((rest.shown, rest.needs < 0)));
    }
    let mut suppose = |cells: &[Cell], are_mines| {
        cells
            .iter()
            .for_each(|&cell| supposed.push((cell, are_mines)))
    };
    if let Some(rest) = rests
        .iter()
        .find(|rest| room(rest) > 0 && (rest.needs == 0 || rest.needs == room(rest)))
    {
        suppose(&rest.open, rest.needs > 0);
        settled.push(rest.shown);
        return Some(None);
    }
    // The second of two numbers limits the mines in the cells that they share.
    for first in rests {
        for second in rests {
            let (own, others) = (first.apart_from(second), second.apart_from(first));
            let excess = first.needs - second.needs - own.len() as i32;
            if excess > 0 {
                settled.push(second.shown);
                return Some(Some((first.shown, false)));
            } else if excess == 0 && own.len() + others.len() > 0 {
                suppose(&own, true);
                suppose(&others, false);
                settled.extend([first.shown, second.shown]);
                return Some(None);
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use minesweeper::{Hint, Minesweeper, Mode, Preset, Puzzle, Rule, generate, hint};
    use play::{Game, Rng};

    use super::*;

    #[test]
    fn most_groups_have_a_trial_and_the_truth_never_fails_one() {
        let (mut rng, mut groups, mut explained) = (Rng::new(1), 0, 0);
        for _ in 0..150 {
            let settings = Preset::Hardcore.settings();
            let board = generate(settings, Mode::NoGuess, Cell::default(), &mut rng).unwrap();
            let mut game = Minesweeper::start(&Puzzle::Opened(board.clone(), Mode::NoGuess));
            while let Some(hint) = hint(&game.position()).filter(|_| !game.status().is_over()) {
                if let Hint::Step(
                    step @ Step {
                        rule: Rule::Group, ..
                    },
                ) = &hint
                {
                    groups += 1;
                    explained += u32::from(shortest(step).is_some());
                    for &cell in step.numbers.iter().flat_map(|clue| &clue.covered) {
                        assert!(follow(step, cell, board.is_mine(cell)).is_none());
                    }
                }
                while let Some(action) = hint.next_action(&game) {
                    game.play(&action.into()).unwrap();
                }
            }
        }
        assert!(
            groups > 40 && explained * 10 > groups * 8,
            "{explained} of {groups}"
        );
    }
}
