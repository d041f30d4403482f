//! An explanation's sentences in the player's language, with chips that are drawn like their marks.

use leptos::prelude::*;
use minesweeper::{
    Cell, Minesweeper,
    app::{Cells, Ink, Number, Offer, Sentence as Said, Topic},
};

use super::{
    board::{BoardState, speech},
    input::LiveBoard,
    names,
};
use crate::{
    frame::Narrator,
    platform::text::{Chip, Sentence, list_and, sentence, t},
};

/// The most numbers or cells that a sentence lists.
const LONGEST_LIST: usize = Number::COLOURS as usize;

const RINGS: [&str; LONGEST_LIST] = [
    "ring hue-0",
    "ring hue-1",
    "ring hue-2",
    "ring hue-3",
    "ring hue-4",
    "ring hue-5",
];
const STRIPES: [&str; LONGEST_LIST] = [
    "stripes hue-0",
    "stripes hue-1",
    "stripes hue-2",
    "stripes hue-3",
    "stripes hue-4",
    "stripes hue-5",
];

impl Narrator<Minesweeper> for LiveBoard {
    fn title(self, topic: &Topic) -> String {
        match topic {
            Topic::OneNumber => t!(minesweeper.topic.one_number),
            Topic::Inside => t!(minesweeper.topic.inside),
            Topic::TwoNumbers => t!(minesweeper.topic.two_numbers),
            Topic::Group => t!(minesweeper.topic.group),
            Topic::Count => t!(minesweeper.topic.count),
            Topic::WrongFlag => t!(minesweeper.topic.wrong_flag),
            Topic::Guess => t!(minesweeper.topic.guess),
            Topic::Undecided => t!(minesweeper.topic.undecided),
            Topic::Basics => t!(minesweeper.topic.basics),
        }
    }

    fn sentence(self, said: &Said) -> Sentence {
        Chips(self.board).say(said)
    }

    fn offer(self, offer: &Offer) -> String {
        match (offer.mines.len(), offer.digs.len()) {
            (0, cells) => t!(minesweeper.offer.dig, cells = cells),
            (cells, 0) => t!(minesweeper.offer.flag, cells = cells),
            _ => t!(minesweeper.offer.both),
        }
    }
}

/// Makes chips for one board, whose rows and columns turn with the screen.
#[derive(Clone, Copy)]
pub struct Chips(pub BoardState);

impl Chips {
    fn say(self, said: &Said) -> Sentence {
        // `why!(key, number, cells, more = values)` names a number, and cells with their count.
        macro_rules! why {
            ($key:ident, $number:ident, $cells:ident $(, $name:ident = $value:expr)*) => {
                why!($key, $cells, number = self.number($number) $(, $name = $value)*)
            };
            ($key:ident, $cells:ident $(, $name:ident = $value:expr)*) => {
                sentence!(
                    minesweeper.why.$key,
                    cells = self.cells($cells),
                    count = $cells.cells.len()
                    $(, $name = $value)*
                )
            };
        }
        let is_mine = |cells: &Cells| matches!(cells.ink, Ink::Mine | Ink::IfMine);
        match said {
            Said::LookAt(all) => sentence!(minesweeper.why.look_at, numbers = self.numbers(all)),
            Said::LookAtCount(all) if all.is_empty() => sentence!(minesweeper.why.look_at_count),
            Said::LookAtCount(all) => sentence!(
                minesweeper.why.look_at_count_and,
                numbers = self.numbers(all)
            ),
            Said::LookAtFlag(flag) => {
                sentence!(minesweeper.why.look_at_flag, cells = self.cells(flag))
            }
            Said::Known(mines) => why!(known, mines),

            Said::Satisfied(number, safe) if number.shown == 0 => why!(blank, number, safe),
            Said::Satisfied(number, safe) => why!(satisfied, number, safe, shown = number.shown),
            Said::Full(number, mines) => why!(full, number, mines),
            Said::Completed(number, mines) => why!(completed, number, mines),

            Said::Needs(number, mines, cells) => why!(needs, number, cells, mines = *mines),
            Said::Allows(number, mines, cells) => why!(allows, number, cells, mines = *mines),
            Said::Overflows(number, mines, cells) => why!(overflows, number, cells, mines = *mines),
            Said::Remainder(number, mines, cells) => why!(remainder, number, cells, mines = *mines),
            Said::Supplied(number, safe) => why!(supplied, number, safe),

            Said::Suppose(cell) if is_mine(cell) => {
                sentence!(minesweeper.why.suppose_mine, cells = self.cells(cell))
            }
            Said::Suppose(cell) => {
                sentence!(minesweeper.why.suppose_safe, cells = self.cells(cell))
            }
            Said::TooMany(number) => {
                sentence!(minesweeper.why.too_many, number = self.number(number))
            }
            Said::TooFew(number, mines) => sentence!(
                minesweeper.why.too_few,
                number = self.number(number),
                mines = *mines
            ),
            Said::Refuted(cell) if is_mine(cell) => {
                sentence!(minesweeper.why.refuted_mine, cells = self.cells(cell))
            }
            Said::Refuted(cell) => {
                sentence!(minesweeper.why.refuted_safe, cells = self.cells(cell))
            }
            Said::NoOtherLayout(mines) if is_mine(mines) => why!(only_mines, mines),
            Said::NoOtherLayout(safe) => why!(only_safe, safe),

            Said::MinesLeft(mines) => sentence!(minesweeper.why.mines_left, mines = *mines),
            Said::NoneLeft(safe) => why!(none_left, safe),
            Said::AllLeft(mines) => why!(all_left, mines),
            Said::Apart(all, mines) => match &all[..] {
                [only] => sentence!(
                    minesweeper.why.takes,
                    number = self.number(only),
                    mines = *mines
                ),
                _ => sentence!(
                    minesweeper.why.apart,
                    numbers = self.numbers(all),
                    mines = *mines
                ),
            },
            Said::AtLeast(all, mines) => sentence!(
                minesweeper.why.at_least,
                numbers = self.numbers(all),
                mines = *mines
            ),
            Said::AtMost(all, mines) => sentence!(
                minesweeper.why.at_most,
                numbers = self.numbers(all),
                mines = *mines
            ),
            Said::RestAreSafe(safe) => why!(rest_safe, safe),
            Said::RestAreMines(mines) => why!(rest_mines, mines),
            &Said::OverCount { taken, left } => {
                sentence!(minesweeper.why.over_count, taken = taken, left = left)
            }
            &Said::UnderCount { room, left } => {
                sentence!(minesweeper.why.under_count, room = room, left = left)
            }

            Said::BestGuess(cell) => {
                sentence!(minesweeper.why.best_guess, cells = self.cells(cell))
            }
            Said::Promising(cell) => sentence!(minesweeper.why.promising, cells = self.cells(cell)),
            Said::Risk(cell, chance) => {
                let (cells, odds) = (self.cells(cell), names::chance(*chance));
                match chance.is_exact {
                    true => sentence!(minesweeper.why.risk, cells = cells, chance = odds),
                    false => sentence!(minesweeper.why.estimate, cells = cells, chance = odds),
                }
            }
            Said::Unproved(cell) => sentence!(minesweeper.why.unproved, cells = self.cells(cell)),

            Said::FirstIsSafe(cell) => {
                sentence!(minesweeper.why.first_is_safe, cells = self.cells(cell))
            }
            Said::DigFirst(cell) => sentence!(minesweeper.task.dig_first, cells = self.cells(cell)),
            Said::FlagTheMine(number) => {
                sentence!(minesweeper.task.flag_the_mine, number = self.number(number))
            }
            Said::DigBeside(number) => {
                sentence!(minesweeper.task.dig_beside, number = self.number(number))
            }
            Said::FlagTheOther(number) => sentence!(
                minesweeper.task.flag_the_other,
                number = self.number(number)
            ),
            Said::Chord(number) => sentence!(minesweeper.task.chord, number = self.number(number)),
            Said::EmptyCellsOpen => sentence!(minesweeper.why.empty_cells_open),
            Said::Finish => sentence!(minesweeper.task.finish),
            Said::FindSafeCell => sentence!(minesweeper.task.find_safe_cell),
        }
    }

    fn target(self, cell: Cell) -> u32 {
        self.0.view.bearing.get().size.index(cell) as u32
    }

    fn number(self, number: &Number) -> Chip {
        let place = speech::place(self.0, number.cell);
        Chip {
            label: number.shown.to_string(),
            spoken: t!(
                minesweeper.chip.number,
                number = number.shown,
                place = place
            ),
            class: class(Ink::Ring(number.colour)),
            target: Some(self.target(number.cell)),
        }
    }

    /// "the 1 and the 2".
    fn numbers(self, numbers: &[Number]) -> Sentence {
        if numbers.len() > LONGEST_LIST {
            return sentence!(minesweeper.chip.numbers, numbers = numbers.len());
        }
        let named = |number| sentence!(minesweeper.chip.the_number, number = self.number(number));
        list_and(numbers.iter().map(named))
    }

    /// One chip for cells that are drawn alike.
    pub fn cells(self, Cells { cells, ink }: &Cells) -> Chip {
        let listed = cells.iter().take(LONGEST_LIST);
        let mut places: Vec<_> = listed.map(|&cell| speech::place(self.0, cell)).collect();
        if cells.len() > LONGEST_LIST {
            places.push(t!(
                minesweeper.chip.more,
                cells = cells.len() - LONGEST_LIST
            ));
        }
        Chip {
            label: String::new(),
            spoken: t!(minesweeper.chip.places, places = places.join("; ")),
            class: class(*ink),
            target: cells
                .first()
                .filter(|_| cells.len() == 1)
                .map(|&only| self.target(only)),
        }
    }
}

fn class(ink: Ink) -> &'static str {
    match ink {
        Ink::Ring(colour) => RINGS[usize::from(colour) % LONGEST_LIST],
        Ink::Stripes(colour) => STRIPES[usize::from(colour) % LONGEST_LIST],
        Ink::Safe => "cell safe",
        Ink::Mine => "cell mine",
        Ink::IfSafe => "cell safe supposed",
        Ink::IfMine => "cell mine supposed",
        Ink::Target => "cell target",
    }
}
