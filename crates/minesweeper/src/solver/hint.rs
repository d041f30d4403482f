use super::{BUDGET, Knowledge, Reason, State, explain::Explainer, guess::Choice};
use crate::{Board, Cell, Clue, Hint, Position, Risk, Rule, Step, rules::position::FLAGGED};

/// Cutting evidence down repeats a proof once for each number, so it has more work to spend.
const EXPLAINING: i64 = 8 * BUDGET;

/// A position, with enough deduced to judge each flag and to know whether anything is safe.
struct Study<'a> {
    position: &'a Position,
    blank: Knowledge,
    solved: Knowledge,
    flags: Vec<usize>,
}

impl<'a> Study<'a> {
    fn new(position: &'a Position) -> Self {
        let mut blank = Knowledge::new(position);
        let mut solved = blank.clone();
        blank.work = EXPLAINING;
        let mut flags = Vec::new();
        let rows = position.seen.chunks(position.size.cols.into());
        for (row, first) in rows.zip((blank.place(Default::default())..).step_by(blank.stride)) {
            flags.extend(
                (first..)
                    .zip(row)
                    .filter(|&(_, &seen)| seen == FLAGGED)
                    .map(|(at, _)| at),
            );
        }
        let mut judged = 0;
        while solved.advance() {
            judged += flags[judged..]
                .iter()
                .take_while(|&&at| solved.state[at] != State::Unknown)
                .count();
            if judged == flags.len() && solved.has_safe() {
                break;
            }
        }
        Self {
            position,
            blank,
            solved,
            flags,
        }
    }

    /// Takes as premises those of `mines` that are proved.
    fn given(&self, mines: &[usize]) -> Knowledge {
        let mut given = self.blank.clone();
        for &at in mines {
            if self.solved.state[at] == State::Mine && given.state[at] == State::Unknown {
                given.decide(at, true);
            }
        }
        given
    }

    fn explain(&self, mines: &[usize], wanted: &dyn Fn(usize, bool) -> bool) -> Option<Step> {
        Explainer {
            position: self.position,
            given: self.given(mines),
            solved: &self.solved,
            wanted,
        }
        .step()
    }

    /// Flagging the last mines ends the game, which would leave the cells that only the count can
    /// reach covered and unexplained. So their step goes first.
    fn before_last_flags(&self, step: &Step) -> Option<Step> {
        let is_last = step.safe.is_empty()
            && self.flags.len() + step.mines.len() == self.position.mines as usize;
        let first = is_last.then(|| self.explain(&self.flags, &|_, mine| !mine))??;
        matches!(first.rule, Rule::Count { .. }).then_some(first)
    }

    fn wrong_flag(&self) -> Option<Step> {
        let is_wrong = |&at: &usize| self.solved.state[at] == State::Safe;
        let wrong: Vec<usize> = self.flags.iter().copied().filter(is_wrong).collect();
        if wrong.is_empty() {
            return None;
        }
        self.explain(&self.flags, &|at, mine| {
            !mine && wrong.binary_search(&at).is_ok()
        })
    }
}

/// The simplest thing to do in a position. `None` when every covered cell is a flagged mine, or
/// when no board could show it.
///
/// A flag is never trusted. One that the numbers disprove is pointed out first, one that they
/// prove may be a premise, and any other is a covered cell like the rest.
pub fn hint(position: &Position) -> Option<Hint> {
    Some(reasoned_hint(position)?.0)
}

/// The same, with the reason for a guess.
pub fn reasoned_hint(position: &Position) -> Option<(Hint, Option<Reason>)> {
    let mut study = Study::new(position);
    if study.solved.impossible {
        return None;
    }
    if let Some(step) = study.wrong_flag() {
        return Some((Hint::WrongFlag(step), None));
    }
    let has_safe = study.solved.has_safe();
    if (has_safe || study.solved.unknown == 0)
        && let Some(step) = study.explain(&study.flags, &|_, _| true)
    {
        let step = study.before_last_flags(&step).unwrap_or(step);
        return Some((Hint::Step(step), None));
    }
    if let Some(&at) = study.solved.safe.last() {
        let cell = study.solved.cell(at);
        return Some((Hint::Undecided(Risk { cell, chance: 0.0 }), None));
    }
    let Choice { risk, reason } = study.solved.best_guess()?;
    Some(match reason != Reason::Estimate && risk.chance > 0.0 {
        true => (Hint::Guess(risk), Some(reason)),
        false => (Hint::Undecided(risk), None),
    })
}

/// The simplest step that shows a cell to be safe, and a wrongly flagged one if there is one.
pub fn safe_step(position: &Position) -> Option<Step> {
    let study = Study::new(position);
    (study
        .wrong_flag()
        .or_else(|| study.explain(&study.flags, &|_, mine| !mine)))
    .or_else(|| study.explain(&study.solved.all(State::Mine), &|_, mine| !mine))
}

/// The simplest step that decides one cell, if logic does.
pub fn step_about(position: &Position, cell: Cell) -> Option<Step> {
    let mut study = Study::new(position);
    let place = study.solved.place(cell);
    while study.solved.state[place] == State::Unknown && study.solved.advance() {}
    let mut mines = study.solved.all(State::Mine);
    mines.retain(|&at| at != place);
    study.flags.retain(|&at| at != place);
    let wanted = |at, _| at == place;
    let from_flags = study.explain(&study.flags, &wanted);
    if from_flags
        .as_ref()
        .is_some_and(|step| step.rule == Rule::One)
    {
        return from_flags;
    }
    // A player who puts no flags still sees the mines that one number proves at a glance.
    let (given, mut plain) = (study.given(&study.flags), study.flags.clone());
    for at in given.live_numbers() {
        if given.one(at) == Some(true) && !given.around(at).contains(&place) {
            plain.extend(given.toward(at, given.covered[at]));
        }
    }
    let from_plain = (plain.len() > study.flags.len()).then(|| study.explain(&plain, &wanted));
    let steps = from_flags.into_iter().chain(from_plain.flatten());
    (steps.min_by_key(|step| step.numbers.len())).or_else(|| study.explain(&mines, &wanted))
}

/// The numbers of a position, given its proved flags and these other mines.
pub fn clues(position: &Position, mines: &[Cell]) -> Vec<Clue> {
    let study = Study::new(position);
    let mut given = study.given(&study.flags);
    for &cell in mines {
        if given.state[given.place(cell)] == State::Unknown {
            given.decide(given.place(cell), true);
        }
    }
    given.clues(position)
}

/// A board with only its start known, and its numbers by place.
pub fn numbered(board: &Board) -> (Knowledge, Vec<u8>) {
    let mut known = Knowledge::covered(board.size, board.mines());
    let mut numbers = vec![0; known.state.len()];
    for (cell, number) in board.size.cells().zip(board.numbers()) {
        numbers[known.place(cell)] = number;
    }
    known.decide(known.place(board.start), false);
    (known, numbers)
}

/// The same, as far as logic clears it.
fn cleared(board: &Board) -> (Knowledge, Vec<u8>) {
    let (mut known, numbers) = numbered(board);
    carry_on(&mut known, &numbers);
    (known, numbers)
}

/// As in a game, the budget is renewed for as long as there is progress.
fn carry_on(known: &mut Knowledge, numbers: &[u8]) {
    loop {
        let before = known.unknown;
        known.work = BUDGET;
        known.clear(numbers);
        if known.work > 0 || known.unknown == before {
            return;
        }
    }
}

/// Whether logic alone clears a board from its start. `None` if that is undecided within the budget.
pub fn is_no_guess(board: &Board) -> Option<bool> {
    let (mut known, numbers) = cleared(board);
    while known.unknown > 0 {
        known.work = BUDGET;
        let verdicts = known.tally().ok()?.verdicts(&known);
        if verdicts.is_empty() {
            return Some(false);
        }
        verdicts
            .into_iter()
            .for_each(|(at, mine)| known.decide(at, mine));
        carry_on(&mut known, &numbers);
    }
    Some(true)
}

/// Whether following [`hint`] wins a board. The order of safe moves makes no difference to where
/// logic sticks, so this plays them without working out their explanations.
pub fn wins_by_hints(board: &Board) -> bool {
    let (mut known, numbers) = cleared(board);
    while let Some(Choice { risk, .. }) = known.best_guess() {
        if board.is_mine(risk.cell) {
            return false;
        }
        known.decide(known.place(risk.cell), false);
        carry_on(&mut known, &numbers);
    }
    true
}
