//! What an explanation says. Each chip has the ink that its frame draws it in.

use sudoku::{
    Link, Sudoku, Technique, Unit,
    explain::{self, Branch, Coloured, Ink, Offer, Topic},
    solver::DeadEnd,
    teach::is_answered_with_a_digit,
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

    fn sentence(self, sentence: &explain::Sentence) -> Sentence {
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
fn say(sentence: &explain::Sentence) -> Sentence {
    use Ink::{Answer, Area, Evidence, False, Special, True, Wrong};
    use explain::Sentence::*;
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

        LookForTwins { cell: at, digits } =>
            sentence!(sudoku.look.twins, cell = cell_chip(at, Special), digits = all_digits(digits, Area)),
        LookAtOwnDigits { cells } => sentence!(sudoku.look.own_digits, cells = all_cells(cells, Special)),
        LookForTwoPlaces { start } =>
            sentence!(sudoku.look.two_places, cell = cell_chip(start.cell, Special), digit = digit_chip(start.digit, Area)),
        LookAtCrossing { line, square } => sentence!(sudoku.look.crossing, line = unit_chip(line), square = unit_chip(square)),
        LookFromGroup { start } => sentence!(sudoku.look.group,
            cells = place(start.cells, Some(Special)), digit = digit_chip(start.digit, Area)),
        LookForAlmostLocked { unit: area } => sentence!(sudoku.look.almost_locked, unit = unit_chip(area)),
        LookAtSupposition { at } =>
            sentence!(sudoku.look.supposition, cell = cell_chip(at.cell, Special), digit = digit_chip(at.digit, Area)),

        Twins { cells, digits } => sentence!(sudoku.twins.same,
            cells = all_cells(cells, Evidence), digits = all_digits(digits, Evidence)),
        OtherWayRound { at } =>
            sentence!(sudoku.twins.other_way, cell = cell_chip(at.cell, Evidence), digit = digit_chip(at.digit, False(0))),
        SeesBothKinds { first, last } =>
            sentence!(sudoku.twins.both_kinds, first = cell_chip(first, Special), last = cell_chip(last, Evidence)),
        PlaceForces { place: from, result, branch } => sentence!(sudoku.twins.place_forces,
            place = cell_chip(from, Evidence), cell = cell_chip(result.cell, Evidence), digit = digit_chip(result.digit, True(branch))),

        WouldSwap => sentence!(sudoku.rectangle.would_swap),
        LeadsToTheSame { at } =>
            sentence!(sudoku.rectangle.the_same, cell = cell_chip(at.cell, Evidence), digit = digit_chip(at.digit, True(0))),
        NotClues { cells } => sentence!(sudoku.rectangle.not_clues, cells = all_cells(cells, Evidence)),
        WouldComplete { ref candidates } =>
            sentence!(sudoku.rectangle.would_complete, candidates = chips::candidates(candidates, Special)),
        OneSolutionRulesOut { ref candidates } =>
            sentence!(sudoku.rectangle.rules_out, candidates = chips::candidates(candidates, Wrong)),

        ConfinedButForFins { digit: fish, ref bases, ref covers, fins } => sentence!(sudoku.fin.confined,
            digit = digit_chip(fish, Evidence), bases = chips::units(bases), covers = chips::units(covers),
            fins = all_cells(fins, Special)),
        WithoutFins { digit: fish, ref covers } =>
            sentence!(sudoku.fin.without, digit = digit_chip(fish, True(1)), covers = chips::units(covers)),
        WithFin { digit: fish, unit: area } =>
            sentence!(sudoku.fin.with, digit = digit_chip(fish, True(2)), unit = unit_chip(area)),

        StartColouring { start, is_second: false } =>
            sentence!(sudoku.colour.start, digit = mark(start), cell = cell_chip(start.0.cell, None)),
        StartColouring { start, is_second: true } =>
            sentence!(sudoku.colour.again, digit = mark(start), cell = cell_chip(start.0.cell, None)),
        OppositeMark { unit: area, from, to } => sentence!(sudoku.colour.opposite,
            unit = unit_chip(area), from = cell_chip(from, None), cell = cell_chip(to.0.cell, None), digit = mark(to)),
        OneMarkHolds { marks: [one, other] } => sentence!(sudoku.colour.one_holds, one = mark(one), other = mark(other)),
        SeesBothMarks { marks: [one, other] } => sentence!(sudoku.colour.sees_both, one = mark(one), other = mark(other)),
        MarkClashes { cells, unit: area, mark: shared } => sentence!(sudoku.colour.clashes,
            cells = all_cells(cells, Evidence), unit = unit_chip(area), mark = mark(shared)),
        AnOppositeHolds { marks: [one, other] } =>
            sentence!(sudoku.colour.an_opposite, one = mark(one), other = mark(other)),
        LosesEitherWay { mark: loser } => sentence!(sudoku.colour.loses, mark = mark(loser)),

        Crossing { cells, digits } => sentence!(sudoku.set.crossing,
            cells = all_cells(cells, Special), digits = all_digits(digits, Evidence)),
        Partners { unit: area, cells, digits, branch } => sentence!(sudoku.set.partners,
            unit = unit_chip(area), cells = all_cells(cells, Evidence), digits = all_digits(digits, True(branch))),
        JustEnough { cells, twice } if twice.is_empty() => sentence!(sudoku.set.just_enough, count = cells),
        JustEnough { cells, twice } => sentence!(sudoku.set.twice, count = cells, digits = all_digits(twice, Area)),

        SupposeAbsent { node } => sentence!(sudoku.group.suppose_not,
            cells = place(node.cells, None), digit = digit_chip(node.digit, False(0))),
        EitherNode { first, last } => sentence!(sudoku.group.either_end,
            first = digit_chip(first.digit, Evidence), first_cells = place(first.cells, Some(Special)),
            last = digit_chip(last.digit, Evidence), last_cells = place(last.cells, Some(Special))),

        AlmostLocked { unit: area, cells, digits } => sentence!(sudoku.set.almost_locked,
            unit = unit_chip(area), cells = all_cells(cells, Evidence), digits = all_digits(digits, Evidence)),
        IfAbsent { digit: absent, cells, digits } => sentence!(sudoku.set.if_absent, count = cells.len(),
            digit = digit_chip(absent, False(1)), cells = all_cells(cells, Evidence), digits = all_digits(digits, True(1))),
        Otherwise { node } =>
            sentence!(sudoku.set.otherwise, digit = digit_chip(node.digit, True(2)), cells = place(node.cells, None)),
        LeftToFill { cells, digits, branch } => sentence!(sudoku.set.left, count = cells.len(),
            cells = all_cells(cells, Evidence), digits = all_digits(digits, True(branch))),
        SoItIsIn { node } =>
            sentence!(sudoku.set.so_in, count = node.cells.len(),
                digit = digit_chip(node.digit, True(2)), cells = any_cell(node.cells, Area)),
        BothLocked { joints } => sentence!(sudoku.set.both_locked, digits = chips::any_digit(joints, Evidence)),
        StemLocks { stem, cells, digits, branch } => sentence!(sudoku.set.stem, count = cells.len(),
            cell = cell_chip(stem.cell, Special), digit = digit_chip(stem.digit, True(branch)),
            cells = all_cells(cells, Evidence), digits = all_digits(digits, True(branch))),

        NowForced { at, unit: Some(area) } => sentence!(sudoku.trial.one_place,
            unit = unit_chip(area), cell = cell_chip(at.cell, Evidence), digit = digit_chip(at.digit, True(0))),
        NowForced { at, unit: None } =>
            sentence!(sudoku.trial.one_digit, cell = cell_chip(at.cell, Evidence), digit = digit_chip(at.digit, True(0))),
        ButThen { end: DeadEnd::NoDigit(empty) } => sentence!(sudoku.trial.no_digit, cell = cell_chip(empty, Wrong)),
        ButThen { end: DeadEnd::NoPlace(area, homeless) } =>
            sentence!(sudoku.trial.no_place, unit = unit_chip(area), digit = digit_chip(homeless, False(0))),
        SuppositionFails { at } =>
            sentence!(sudoku.trial.fails, cell = cell_chip(at.cell, Special), digit = digit_chip(at.digit, Wrong)),

        Prose(ref words) => words.clone().into(),
        Find { technique } => task(technique),
        CompleteUnit { unit } => match unit {
            Unit::Row(_) => sentence!(sudoku.basics.row, unit = unit_chip(unit)),
            Unit::Column(_) => sentence!(sudoku.basics.column, unit = unit_chip(unit)),
            Unit::Box(_) => sentence!(sudoku.basics.square, unit = unit_chip(unit)),
        },
        FindOnlyPlace { unit, digit } => sentence!(sudoku.basics.only_place,
            digit = written_digit(digit, Evidence), plain = digit.get(), unit = unit_chip(unit)),
        PencilIn { at } => sentence!(sudoku.basics.pencil, digit = at.digit.get(), cell = cell_chip(at.cell, Special)),
        EitherFits { at, noted } => sentence!(sudoku.basics.either_fits,
            cell = cell_chip(at.cell, Special), noted = noted.get(), digit = digit_chip(at.digit, Answer)),

        NotesAreOff => sentence!(sudoku.wrong.notes_are_off),
        AlreadyThere { unit, twin } => sentence!(sudoku.wrong.already_there,
            digit = written_digit(twin.digit, Evidence), unit = unit_chip(unit)),
        WouldFail { at, holds: true, end } => sentence!(sudoku.wrong.if_placed,
            digit = digit_chip(at.digit, True(0)), cell = cell_chip(at.cell, Special), end = dead_end(end)),
        WouldFail { at, holds: false, end } => sentence!(sudoku.wrong.if_struck,
            digit = digit_chip(at.digit, False(0)), cell = cell_chip(at.cell, Special), end = dead_end(end)),
        Forced { at, unit: Some(unit) } => sentence!(sudoku.single.one_place,
            cell = cell_chip(at.cell, None), digit = digit_chip(at.digit, True(0)), unit = unit_chip(unit)),
        Forced { at, unit: None } => sentence!(sudoku.single.one_digit,
            cell = cell_chip(at.cell, None), digit = digit_chip(at.digit, True(0))),
        Fails { end } => sentence!(sudoku.wrong.fails, end = dead_end(end)),
        NotTheAnswer { at } => sentence!(sudoku.wrong.not_the_answer,
            digit = digit_chip(at.digit, Wrong), cell = cell_chip(at.cell, Wrong)),
        IsTheAnswer { at } => sentence!(sudoku.wrong.is_the_answer,
            digit = digit_chip(at.digit, Answer), cell = cell_chip(at.cell, Answer)),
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

fn mark((at, ink): Coloured) -> Sentence {
    chips::coloured(at.digit, ink)
}

fn task(technique: Technique) -> Sentence {
    let name = super::technique(technique);
    match technique {
        Technique::LastCell => sentence!(sudoku.task.last_cell),
        Technique::HiddenSingleInBox => sentence!(sudoku.task.in_box),
        Technique::HiddenSingleInLine => sentence!(sudoku.task.in_line),
        Technique::NakedSingle => sentence!(sudoku.task.naked_single),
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
