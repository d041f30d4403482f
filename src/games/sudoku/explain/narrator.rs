//! An explanation's chips, titles and offers.

use play::Templates;
use sudoku::{
    Sudoku,
    explain::{Chip, Offer, Topic},
    lines,
};

use super::{chips, technique};
use crate::{
    frame::Narrator,
    platform::text::{Sentence, t},
};

#[derive(Clone, Copy)]
pub struct SudokuNarrator;

impl Narrator<Sudoku> for SudokuNarrator {
    const TABLES: &[Templates] = &[lines::EXPLAIN];

    fn title(self, topic: &Topic) -> String {
        match *topic {
            Topic::Technique(which) => technique(which),
            Topic::Rules => t!(help),
            Topic::WhyNot => t!(sudoku.wrong.title),
            Topic::Mistake => t!(sudoku.topic.mistake),
            Topic::Beyond => t!(sudoku.topic.beyond),
        }
    }

    fn skill(self, topic: &Topic) -> Option<&'static str> {
        match topic {
            Topic::Technique(technique) => Some(technique.name()),
            _ => None,
        }
    }

    fn chip(self, chip: &Chip) -> Sentence {
        match *chip {
            Chip::Place(cells, ink) => chips::place(cells, ink),
            Chip::AllCells(cells, ink) => chips::all_cells(cells, ink),
            Chip::AnyCell(cells, ink) => chips::any_cell(cells, ink),
            Chip::Digit(digit, ink) => chips::digit(digit, ink),
            Chip::AllDigits(digits, ink) => chips::all_digits(digits, ink),
            Chip::AnyDigit(digits, ink) => chips::any_digit(digits, ink),
            Chip::Written(digit, ink) => chips::written_digit(digit, ink),
            Chip::Candidates(ref all, ink) => chips::candidates(all, ink),
            Chip::Example(at, ink) => chips::example(at, ink),
            Chip::Coloured(at, ink) => chips::coloured(at.digit, ink),
            Chip::Unit(unit) => chips::unit(unit),
            Chip::Units(ref units) => chips::units(units),
            Chip::Technique(which) => technique(which).into(),
        }
    }

    fn offer(self, offer: &Offer) -> String {
        match offer {
            Offer::Place { at, .. } => t!(sudoku.offer.place, digit = at.digit.get()),
            Offer::Pencil(at) => t!(sudoku.offer.pencil, digit = at.digit.get()),
            Offer::Reveal { .. } => t!(sudoku.offer.reveal),
            Offer::RuleOut(candidates) => t!(sudoku.offer.rule_out, count = candidates.len()),
            Offer::Rewind { moves } => t!(sudoku.offer.rewind, moves = *moves),
            Offer::PutBack(_) => t!(sudoku.offer.put_back),
            Offer::Erase(_) => t!(sudoku.offer.erase),
        }
    }
}
