//! What only lessons and drills say: their tasks, and why a move is wrong.

use sudoku::{
    Technique, Unit,
    app::{
        Ink,
        teaching::{self, DeadEnd, is_answered_with_a_digit},
    },
    methods::Method,
};

use super::chips;
use crate::platform::text::{Sentence, sentence};

#[rustfmt::skip]
pub fn say(sentence: &teaching::Sentence) -> Sentence {
    use Ink::{Answer, Evidence, Special, Wrong};
    use chips::{cell, digit as digit_chip, unit as unit_chip, written_digit};
    use teaching::Sentence::*;
    match *sentence {
        Prose(ref words) => words.clone().into(),
        Find { technique } => task(technique),
        CompleteUnit { unit } => match unit {
            Unit::Row(_) => sentence!(sudoku.basics.row, unit = unit_chip(unit)),
            Unit::Column(_) => sentence!(sudoku.basics.column, unit = unit_chip(unit)),
            Unit::Box(_) => sentence!(sudoku.basics.square, unit = unit_chip(unit)),
        },
        FindOnlyPlace { unit, digit } => sentence!(sudoku.basics.only_place,
            digit = written_digit(digit, Evidence), plain = digit.get(), unit = unit_chip(unit)),
        PencilIn { at } => sentence!(sudoku.basics.pencil, digit = at.digit.get(), cell = cell(at.cell, Special)),
        EitherFits { at, noted } => sentence!(sudoku.basics.either_fits,
            cell = cell(at.cell, Special), noted = noted.get(), digit = digit_chip(at.digit, Answer)),

        NotesAreOff => sentence!(sudoku.wrong.notes_are_off),
        AlreadyThere { unit, twin } => sentence!(sudoku.wrong.already_there,
            digit = written_digit(twin.digit, Evidence), unit = unit_chip(unit)),
        WouldFail { at, holds: true, end } => sentence!(sudoku.wrong.if_placed,
            digit = digit_chip(at.digit, Ink::True(0)), cell = cell(at.cell, Special), end = dead_end(end)),
        WouldFail { at, holds: false, end } => sentence!(sudoku.wrong.if_struck,
            digit = digit_chip(at.digit, Ink::False(0)), cell = cell(at.cell, Special), end = dead_end(end)),
        Forced { at, unit: Some(unit) } => sentence!(sudoku.single.one_place,
            cell = cell(at.cell, None), digit = digit_chip(at.digit, Ink::True(0)), unit = unit_chip(unit)),
        Forced { at, unit: None } => sentence!(sudoku.single.one_digit,
            cell = cell(at.cell, None), digit = digit_chip(at.digit, Ink::True(0))),
        Fails { end } => sentence!(sudoku.wrong.fails, end = dead_end(end)),
        NotTheAnswer { at } => sentence!(sudoku.wrong.not_the_answer,
            digit = digit_chip(at.digit, Wrong), cell = cell(at.cell, Wrong)),
        IsTheAnswer { at } => sentence!(sudoku.wrong.is_the_answer,
            digit = digit_chip(at.digit, Answer), cell = cell(at.cell, Answer)),
    }
}

fn task(technique: Method) -> Sentence {
    let name = super::technique(technique);
    match technique {
        Method::Graded(Technique::LastCell) => sentence!(sudoku.task.last_cell),
        Method::Graded(Technique::HiddenSingleInBox) => sentence!(sudoku.task.in_box),
        Method::Graded(Technique::HiddenSingleInLine) => sentence!(sudoku.task.in_line),
        Method::Graded(Technique::NakedSingle) => sentence!(sudoku.task.naked_single),
        _ if is_answered_with_a_digit(technique) => sentence!(sudoku.task.place, technique = name),
        _ => sentence!(sudoku.task.strike, technique = name),
    }
}

fn dead_end(end: DeadEnd) -> Sentence {
    match end {
        DeadEnd::NoDigit(cell) => {
            sentence!(sudoku.wrong.no_digit, cell = chips::cell(cell, Ink::Wrong))
        }
        DeadEnd::NoPlace(unit, digit) => sentence!(
            sudoku.wrong.no_place,
            digit = chips::digit(digit, Ink::Wrong),
            unit = chips::unit(unit)
        ),
    }
}
