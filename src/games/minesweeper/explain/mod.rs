//! An explanation's sentences in the player's language, with chips that are drawn like their marks.

use leptos::prelude::*;
use minesweeper::{
    Cell, Minesweeper, Pattern, Tile,
    engine::Offer,
    explain::{self, Cells, Fault, Ink, Number, Topic},
    lines,
};
use play::Templates;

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
    const TABLES: &[Templates] = &[lines::EXPLAIN];

    fn title(self, topic: &Topic) -> String {
        use Pattern::{Basic, Counting, Group, ThreeNumbers};

        match topic {
            Topic::Step {
                pattern: pattern @ (Basic | ThreeNumbers | Group | Counting),
                ..
            } => pattern_name(*pattern),
            Topic::Step {
                pattern,
                is_reduced: true,
                ..
            } => t!(minesweeper.topic.reduced, name = pattern_name(*pattern)),
            Topic::Step { pattern, .. } => {
                t!(minesweeper.topic.pattern, name = pattern_name(*pattern))
            }
            Topic::FiftyFifty => t!(minesweeper.topic.fifty_fifty),
            Topic::Loss(Fault::ProvedMine, _) => t!(minesweeper.topic.proved_mine),
            Topic::Loss(Fault::WrongFlag, _) => t!(minesweeper.topic.trusted_flag),
            Topic::Loss(Fault::NeedlessGuess, _) => t!(minesweeper.topic.needless_guess),
            Topic::Loss(Fault::ForcedGuess, _) => t!(minesweeper.topic.forced_guess),
            Topic::Loss(Fault::Undecided, _) => t!(minesweeper.topic.tangled_guess),
            Topic::WrongFlag => t!(minesweeper.topic.wrong_flag),
            Topic::Guess => t!(minesweeper.topic.guess),
            Topic::Undecided => t!(minesweeper.topic.undecided),
            Topic::Basics => t!(minesweeper.topic.basics),
        }
    }

    fn skill(self, topic: &Topic) -> Option<&'static str> {
        Some(topic.skill()?.id())
    }

    fn chip(self, chip: &explain::Chip) -> Sentence {
        let chips = Chips(self.board);
        match chip {
            explain::Chip::Number(number) => chips.number(number).into(),
            explain::Chip::Numbers(numbers) => chips.numbers(numbers),
            explain::Chip::Cells(cells) => chips.cells(cells).into(),
            explain::Chip::Chance(chance) => names::chance(*chance).into(),
            explain::Chip::Pattern(pattern) => pattern_name(*pattern).into(),
        }
    }

    fn offer(self, offer: &Offer) -> String {
        match (offer.mines.len(), offer.digs.len()) {
            (0, cells) => t!(minesweeper.offer.dig, cells = cells),
            (cells, 0) => t!(minesweeper.offer.flag, cells = cells),
            _ => t!(minesweeper.offer.both),
        }
    }
}

pub fn pattern_name(pattern: Pattern) -> String {
    match pattern {
        Pattern::Basic => t!(minesweeper.pattern.basic),
        Pattern::OneOne => t!(minesweeper.pattern.one_one),
        Pattern::OneTwo => t!(minesweeper.pattern.one_two),
        Pattern::OneTwoOne => t!(minesweeper.pattern.one_two_one),
        Pattern::OneTwoTwoOne => t!(minesweeper.pattern.one_two_two_one),
        Pattern::Hole => t!(minesweeper.pattern.hole),
        Pattern::Triangle => t!(minesweeper.pattern.triangle),
        Pattern::OneThreeOneCorner => t!(minesweeper.pattern.one_three_one),
        Pattern::TwoTwoTwoCorner => t!(minesweeper.pattern.two_two_two),
        Pattern::Squeeze => t!(minesweeper.pattern.squeeze),
        Pattern::ThreeNumbers => t!(minesweeper.pattern.three_numbers),
        Pattern::Chain => t!(minesweeper.pattern.chain),
        Pattern::Counting => t!(minesweeper.pattern.counting),
        Pattern::Group => t!(minesweeper.pattern.group),
    }
}

/// Makes chips for one board, whose rows and columns turn with the screen.
#[derive(Clone, Copy)]
pub struct Chips(pub BoardState);

impl Chips {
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
            class: match (ink, cells.first().map(|&cell| self.0.look_at(cell).0)) {
                (Ink::Target | Ink::Mine, Some(Tile::Detonated)) if cells.len() == 1 => {
                    "cell mine blast"
                }
                (Ink::Target, Some(Tile::Flag)) => "cell flagged",
                _ => class(*ink),
            },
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
