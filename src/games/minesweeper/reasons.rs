//! A step of the solver's, as highlights and as sentences with the board's own numbers.

use minesweeper::{Cell, Clue, Rule, Step};

use super::{face::Mark, round::Round, speech, trial};
use crate::{
    platform::text::{self, t},
    ui::messages::announce,
};

/// The most numbers or cells that a sentence lists.
const LONGEST_LIST: usize = 8;

pub fn title(step: &Step) -> &'static str {
    match step.rule {
        Rule::One => "minesweeper.rule.one",
        Rule::Two { .. } if step.mines.is_empty() => "minesweeper.rule.inside",
        Rule::Two { .. } => "minesweeper.rule.two",
        Rule::Group => "minesweeper.rule.group",
        Rule::Count { .. } => "minesweeper.rule.count",
    }
}

pub fn rings(step: &Step) -> Vec<(Cell, Mark)> {
    let mut marks = Vec::new();
    for clue in &step.numbers {
        marks.push((clue.cell, Mark::Ringed));
    }
    marks
}

pub fn marks(step: &Step) -> Vec<(Cell, Mark)> {
    let mut marks = Vec::new();
    let mut add = |cells: &[Cell], mark| cells.iter().for_each(|&cell| marks.push((cell, mark)));
    // A premise shows only where it has no flag, as in a review.
    if !matches!(step.rule, Rule::Count { .. }) {
        add(&step.premises, Mark::Mine);
    }
    for clue in &step.numbers {
        for cell in &clue.covered {
            let is_shared = step.numbers.iter().all(|clue| clue.covered.contains(cell));
            if is_shared || !matches!(step.rule, Rule::Two { .. }) {
                add(&[*cell], Mark::Striped);
            }
        }
        add(&[clue.cell], Mark::Ringed);
    }
    add(&step.mines, Mark::Mine);
    add(&step.safe, Mark::Safe);
    marks
}

pub fn where_to_look(round: &Round, step: &Step) -> String {
    let Some(first) = step.numbers.first() else {
        return t!("minesweeper.look.count");
    };
    let key = match step.rule {
        Rule::One => "minesweeper.look.one",
        Rule::Count { .. } => "minesweeper.look.count-and-numbers",
        _ => "minesweeper.look.several",
    };
    t!(
        key,
        speech::place(round, first.cell),
        step.numbers.len(),
        first.shown
    )
}

/// The reason, then the conclusion.
pub fn why(round: &Round, step: &Step) -> String {
    let conclusion = match (step.safe.len(), step.mines.len()) {
        (_, 0) => "minesweeper.so.safe",
        (0, _) => "minesweeper.so.mines",
        _ => "minesweeper.so.both",
    };
    let mut reason = reason(round, step);
    if let Some(initial) = reason.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    t!(conclusion, step.safe.len(), step.mines.len(), reason)
}

/// It begins in lower case, so that it can follow "because".
pub fn reason(round: &Round, step: &Step) -> String {
    let key = |name| ["minesweeper.why.", name].concat();
    match (step.rule, &step.numbers[..]) {
        (Rule::One, [clue]) => {
            let name = match (clue.shown, clue.needs) {
                (0, _) => "blank",
                (_, 0) => "satisfied",
                (shown, needs) if shown == needs => "full",
                _ => "full-with-flags",
            };
            t!(key(name), clue.shown, clue.needs, clue.shown - clue.needs)
        }
        (Rule::Two { shared }, [first, second]) => {
            let beyond = first.needs - second.needs;
            let name = match (beyond, step.safe.len()) {
                (0, _) => "inside",
                (_, 0) => "overflow",
                _ => "overflow-and-use",
            };
            let (a, b) = (name_of(round, first, second), name_of(round, second, first));
            t!(key(name), a, b, first.needs, second.needs, shared, beyond)
        }
        (
            Rule::Count {
                left,
                least,
                most,
                elsewhere,
            },
            numbers,
        ) => {
            let name = match () {
                () if left == 0 => "none-left",
                () if numbers.is_empty() => "all-left",
                () if least == left => "count-least",
                () if most + elsewhere == left && elsewhere > 0 => "count-most",
                () => "count",
            };
            t!(key(name), left, least, most, elsewhere, numbers.len())
        }
        (_, numbers) if numbers.len() > LONGEST_LIST => t!(key("large-group"), numbers.len()),
        (_, numbers) => {
            let (mut shown, mut needs) = (Vec::new(), Vec::new());
            for clue in numbers {
                shown.push(clue.shown.to_string());
                needs.push(clue.needs.to_string());
            }
            t!(
                key("group"),
                text::list_and(&shown),
                text::list_and(&needs),
                group(round, step)
            )
        }
    }
}

/// How a group's needs decide its cells.
fn group(round: &Round, step: &Step) -> String {
    let Some(trial) = trial::shortest(step) else {
        return t!("minesweeper.trial.none");
    };
    let mut settled = Vec::new();
    for number in &trial.settled {
        settled.push(t!("minesweeper.trial.number", number));
    }
    let ((broken, has_too_many), others) = (trial.broken, step.safe.len() + step.mines.len() - 1);
    let mut words = t!(
        "minesweeper.trial",
        speech::place(round, trial.cell),
        u8::from(trial.as_mine),
        text::list_and(&settled),
        broken,
        u8::from(has_too_many)
    );
    if others > 0 {
        words += &t!("minesweeper.trial.others", others);
    }
    words
}

/// A number's digit, and where it is if the other number has the same.
fn name_of(round: &Round, clue: &Clue, other: &Clue) -> String {
    let camera = round.view.camera.get();
    let way = camera.spot(clue.cell).minus(camera.spot(other.cell));
    let key = match (way.y, way.x) {
        _ if clue.shown != other.shown => return clue.shown.to_string(),
        (..=-1, _) => "minesweeper.number.upper",
        (1.., _) => "minesweeper.number.lower",
        (_, ..=-1) => "minesweeper.number.left",
        _ => "minesweeper.number.right",
    };
    t!(key, clue.shown)
}

/// Says an explanation, and then what a screen reader cannot see: where its conclusions are.
pub fn say_cells(round: &Round, explanation: &str, step: &Step) {
    let mut words = explanation.to_owned();
    for (cells, key) in [
        (&step.safe, "minesweeper.say.safe"),
        (&step.mines, "minesweeper.say.mine"),
    ] {
        for &cell in cells.iter().take(LONGEST_LIST) {
            words += &t!(key, speech::place(round, cell));
        }
    }
    announce(&words);
}
