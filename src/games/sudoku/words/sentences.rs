//! What an explanation says. Each chip has the ink that its frame draws it in.

use sudoku::{
    Link, Sudoku, Unit,
    app::{self, Branch, Ink, Offer, Topic},
};

use super::{
    chips::{self, all_cells, all_digits, any_cell, any_digit, place},
    technique,
};
use crate::{
    frame::Narrator,
    platform::text::{Sentence, list_and, sentence, t},
};

#[derive(Clone, Copy)]
pub struct SudokuNarrator;

impl Narrator<Sudoku> for SudokuNarrator {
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

    fn sentence(self, sentence: &app::Sentence) -> Sentence {
        say(sentence)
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

#[rustfmt::skip]
fn say(sentence: &app::Sentence) -> Sentence {
    use Ink::{Answer, Area, Evidence, Special, Wrong};
    use app::Sentence::*;
    use chips::{cell as cell_chip, digit as digit_chip, unit as unit_chip, written_digit};
    match *sentence {
        LookAtNearlyFull { unit } => sentence!(sudoku.look.nearly_full, unit = unit_chip(unit)),
        LookForHiddenSingle { unit } => sentence!(sudoku.look.hidden_single, unit = unit_chip(unit)),
        LookForNakedSingle { unit } => sentence!(sudoku.look.naked_single, unit = unit_chip(unit)),
        LookAtDigit { digit, ref units } =>
            sentence!(sudoku.look.digit, digit = digit_chip(digit, Area), units = chips::units(units)),
        LookForNakedSet { unit, size } =>
            sentence!(sudoku.look.naked_set, unit = unit_chip(unit), size = size),
        LookForHiddenSet { unit, size } =>
            sentence!(sudoku.look.hidden_set, unit = unit_chip(unit), size = size),
        LookAtPivot { cell } => sentence!(sudoku.look.pivot, cell = cell_chip(cell, Special)),
        LookAtSharedPair { digits, cells } => sentence!(sudoku.look.shared_pair,
            cells = all_cells(cells, Special), digits = all_digits(digits, Area)),
        LookAtGrave { cells } => sentence!(sudoku.look.grave, cells = all_cells(cells, Special)),
        LookAlongChain { start } => sentence!(sudoku.look.chain,
            cell = cell_chip(start.cell, Special), digit = digit_chip(start.digit, Area)),
        TryEachCandidate { cell } => sentence!(sudoku.look.each_candidate, cell = cell_chip(cell, Special)),
        TryEachPlace { digit, unit } =>
            sentence!(sudoku.look.each_place, digit = digit_chip(digit, Area), unit = unit_chip(unit)),

        OnlyMissing { unit, at } => sentence!(sudoku.single.only_missing,
            unit = unit_chip(unit), digit = digit_chip(at.digit, Answer), cell = cell_chip(at.cell, Answer)),
        CopiesLeaveOnePlace { copies, unit, at } => sentence!(sudoku.single.copies,
            count = copies.len(), copy = written_digit(at.digit, Evidence), unit = unit_chip(unit),
            digit = digit_chip(at.digit, Answer), cell = cell_chip(at.cell, Answer)),
        SeesAllOthers { seen, at } => sentence!(sudoku.single.sees_all,
            seen = list_and(seen.map(|one| written_digit(one, Evidence))),
            digit = digit_chip(at.digit, Answer), cell = cell_chip(at.cell, Answer)),
        RuledOutEarlier { ref candidates } =>
            sentence!(sudoku.single.earlier, candidates = chips::candidates(candidates, Wrong)),
        OnePlaceLeft { unit, at } => sentence!(sudoku.single.one_place,
            unit = unit_chip(unit), digit = digit_chip(at.digit, Answer), cell = cell_chip(at.cell, Answer)),
        OneDigitLeft { at } => sentence!(sudoku.single.one_digit,
            digit = digit_chip(at.digit, Answer), cell = cell_chip(at.cell, Answer)),

        Confined { unit, digit, cells } => sentence!(sudoku.pattern.confined,
            unit = unit_chip(unit), digit = digit_chip(digit, Evidence), cells = any_cell(cells, Evidence)),
        ServesBoth { digit, unit } =>
            sentence!(sudoku.pattern.serves_both, digit = digit_chip(digit, Evidence), unit = unit_chip(unit)),
        NakedSet { unit, cells, digits } => sentence!(sudoku.pattern.naked_set,
            unit = unit_chip(unit), cells = all_cells(cells, Evidence), digits = all_digits(digits, Evidence)),
        HiddenSet { unit, cells, digits } => sentence!(sudoku.pattern.hidden_set,
            unit = unit_chip(unit), cells = all_cells(cells, Evidence), digits = all_digits(digits, Evidence)),
        FishConfined { digit, ref bases, ref covers } => sentence!(sudoku.pattern.fish_confined,
            digit = digit_chip(digit, Evidence), bases = chips::units(bases), covers = chips::units(covers)),
        FishUsesUp { digit, ref covers } => sentence!(sudoku.pattern.fish_uses_up,
            size = covers.len(), digit = digit_chip(digit, Evidence), covers = chips::units(covers)),

        TwoPlaces { unit, first, second } => sentence!(sudoku.pattern.two_places,
            unit = unit_chip(unit), digit = digit_chip(first.digit, Evidence),
            first = place(first.cells, Some(Evidence)), second = place(second.cells, Some(Evidence))),
        CannotBoth { unit, first, second } => sentence!(sudoku.pattern.cannot_both,
            unit = unit_chip(unit), digit = digit_chip(first.digit, Evidence),
            first = place(first.cells, Some(Evidence)), second = place(second.cells, Some(Evidence))),
        Either { cell, digits } => sentence!(sudoku.pattern.either,
            cell = cell_chip(cell, Special), digits = any_digit(digits, Evidence)),
        Pincer { pivot, result, branch } => sentence!(sudoku.pattern.pincer,
            digit = digit_chip(pivot.digit, Ink::True(branch)), cell = cell_chip(result.cell, Evidence),
            result = digit_chip(result.digit, Ink::True(branch))),
        Trio { pivot, cells, digits } => sentence!(sudoku.pattern.trio,
            digit = digit_chip(pivot.digit, Ink::True(1)),
            cells = all_cells(cells, Evidence), digits = all_digits(digits, Evidence)),
        OneOf { cells, digit } => sentence!(sudoku.pattern.one_of,
            count = cells.len(), cells = any_cell(cells, Special), digit = digit_chip(digit, Area)),

        CouldSwap { cells, digits } => sentence!(sudoku.deadly.could_swap,
            cells = all_cells(cells, Evidence), digits = all_digits(digits, Special)),
        Grave { ref extras } => sentence!(sudoku.deadly.grave, extras = chips::candidates(extras, Evidence)),
        NeedsExtra { cells, digits } => sentence!(sudoku.deadly.needs_extra,
            count = cells.len(), cells = any_cell(cells, Special), digits = any_digit(digits, Evidence)),
        ExtraCompletesSet { cells, digits, unit } => sentence!(sudoku.deadly.completes_set,
            cells = all_cells(cells, Evidence), digits = all_digits(digits, Area), unit = unit_chip(unit)),
        ExtraLeavesLocked { digit, unit } =>
            sentence!(sudoku.deadly.leaves_locked, digit = digit_chip(digit, Special), unit = unit_chip(unit)),

        Suppose { at, holds: true, branch } => sentence!(sudoku.chain.suppose,
            cell = cell_chip(at.cell, None), digit = digit_chip(at.digit, Ink::True(branch))),
        Suppose { at, holds: false, branch } => sentence!(sudoku.chain.suppose_not,
            cell = cell_chip(at.cell, None), digit = digit_chip(at.digit, Ink::False(branch))),
        Follows { link, unit, branch } => consequence(link, unit, branch),
        EitherEnd { first, last } => sentence!(sudoku.chain.either_end,
            first_cell = cell_chip(first.cell, Special), first = digit_chip(first.digit, Evidence),
            last_cell = cell_chip(last.cell, Special), last = digit_chip(last.digit, Evidence)),
        LoopAlternates { true_one, false_one } => sentence!(sudoku.chain.loop_alternates,
            true_one = chips::example(true_one, Ink::True(0)),
            false_one = chips::example(false_one, Ink::False(0))),
        Places { unit, digit, cells } => sentence!(sudoku.pattern.confined,
            unit = unit_chip(unit), digit = digit_chip(digit, Evidence), cells = any_cell(cells, Special)),
        EveryCaseDenies { at } => sentence!(sudoku.chain.every_case,
            digit = digit_chip(at.digit, Wrong), cell = cell_chip(at.cell, None)),

        RulesOut { ref candidates } =>
            sentence!(sudoku.conclusion.rules_out, candidates = chips::candidates(candidates, Wrong)),
        EitherWayRulesOut { ref candidates } =>
            sentence!(sudoku.conclusion.either_way, candidates = chips::candidates(candidates, Wrong)),
        WrongDigit { at } => sentence!(sudoku.conclusion.wrong_digit,
            digit = written_digit(at.digit, Wrong), cell = cell_chip(at.cell, None)),
        AnswerStruckOut { cell } => sentence!(sudoku.conclusion.struck_out, cell = cell_chip(cell, Wrong)),
        CanReveal { cell } => sentence!(sudoku.conclusion.can_reveal, cell = cell_chip(cell, Special)),
        Wider(ref sentence) => super::wider::say(sentence),
        Teaching(ref sentence) => super::teaching::say(sentence),
    }
}

/// What a link makes true or false. It is within one cell unless it has a unit.
fn consequence(link: Link, unit: Option<Unit>, branch: Branch) -> Sentence {
    let ink = match link.strong {
        true => Ink::True(branch),
        false => Ink::False(branch),
    };
    let (cell, digit) = (place(link.to.cells, None), chips::digit(link.to.digit, ink));
    match (link.strong, unit.map(chips::unit)) {
        (true, Some(unit)) => sentence!(
            sudoku.single.one_place,
            cell = cell,
            digit = digit,
            unit = unit
        ),
        (false, Some(unit)) => sentence!(
            sudoku.chain.not_in_unit,
            cell = cell,
            digit = digit,
            unit = unit
        ),
        (true, None) => sentence!(sudoku.single.one_digit, cell = cell, digit = digit),
        (false, None) => sentence!(sudoku.chain.not_in_cell, cell = cell, digit = digit),
    }
}
