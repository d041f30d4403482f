//! What the techniques outside the grades say.

use sudoku::{
    app::{Coloured, Ink, WiderSentence},
    methods::DeadEnd,
};

use super::chips::{self, all_cells, all_digits, any_cell, cell, digit, place, unit, units};
use crate::platform::text::{Sentence, sentence};

#[rustfmt::skip]
pub fn say(sentence: &WiderSentence) -> Sentence {
    use Ink::{Area, Evidence, False, Special, True, Wrong};
    use WiderSentence::*;
    match *sentence {
        LookForTwins { cell: at, digits } =>
            sentence!(sudoku.look.twins, cell = cell(at, Special), digits = all_digits(digits, Area)),
        LookAtOwnDigits { cells } => sentence!(sudoku.look.own_digits, cells = all_cells(cells, Special)),
        LookForTwoPlaces { start } =>
            sentence!(sudoku.look.two_places, cell = cell(start.cell, Special), digit = digit(start.digit, Area)),
        LookAtCrossing { line, square } => sentence!(sudoku.look.crossing, line = unit(line), square = unit(square)),
        LookFromGroup { start } => sentence!(sudoku.look.group,
            cells = place(start.cells, Some(Special)), digit = digit(start.digit, Area)),
        LookForAlmostLocked { unit: area } => sentence!(sudoku.look.almost_locked, unit = unit(area)),
        LookAtSupposition { at } =>
            sentence!(sudoku.look.supposition, cell = cell(at.cell, Special), digit = digit(at.digit, Area)),

        Twins { cells, digits } => sentence!(sudoku.twins.same,
            cells = all_cells(cells, Evidence), digits = all_digits(digits, Evidence)),
        OtherWayRound { at } =>
            sentence!(sudoku.twins.other_way, cell = cell(at.cell, Evidence), digit = digit(at.digit, False(0))),
        SeesBothKinds { first, last } =>
            sentence!(sudoku.twins.both_kinds, first = cell(first, Special), last = cell(last, Evidence)),
        PlaceForces { place: from, result, branch } => sentence!(sudoku.twins.place_forces,
            place = cell(from, Evidence), cell = cell(result.cell, Evidence), digit = digit(result.digit, True(branch))),

        WouldSwap => sentence!(sudoku.rectangle.would_swap),
        LeadsToTheSame { at } =>
            sentence!(sudoku.rectangle.the_same, cell = cell(at.cell, Evidence), digit = digit(at.digit, True(0))),
        NotClues { cells } => sentence!(sudoku.rectangle.not_clues, cells = all_cells(cells, Evidence)),
        WouldComplete { ref candidates } =>
            sentence!(sudoku.rectangle.would_complete, candidates = chips::candidates(candidates, Special)),
        OneSolutionRulesOut { ref candidates } =>
            sentence!(sudoku.rectangle.rules_out, candidates = chips::candidates(candidates, Wrong)),

        ConfinedButForFins { digit: fish, ref bases, ref covers, fins } => sentence!(sudoku.fin.confined,
            digit = digit(fish, Evidence), bases = units(bases), covers = units(covers),
            fins = all_cells(fins, Special)),
        WithoutFins { digit: fish, ref covers } =>
            sentence!(sudoku.fin.without, digit = digit(fish, True(1)), covers = units(covers)),
        WithFin { digit: fish, unit: area } =>
            sentence!(sudoku.fin.with, digit = digit(fish, True(2)), unit = unit(area)),

        StartColouring { start, is_second: false } =>
            sentence!(sudoku.colour.start, digit = mark(start), cell = cell(start.0.cell, None)),
        StartColouring { start, is_second: true } =>
            sentence!(sudoku.colour.again, digit = mark(start), cell = cell(start.0.cell, None)),
        OppositeMark { unit: area, from, to } => sentence!(sudoku.colour.opposite,
            unit = unit(area), from = cell(from, None), cell = cell(to.0.cell, None), digit = mark(to)),
        OneMarkHolds { marks: [one, other] } => sentence!(sudoku.colour.one_holds, one = mark(one), other = mark(other)),
        SeesBothMarks { marks: [one, other] } => sentence!(sudoku.colour.sees_both, one = mark(one), other = mark(other)),
        MarkClashes { cells, unit: area, mark: shared } => sentence!(sudoku.colour.clashes,
            cells = all_cells(cells, Evidence), unit = unit(area), mark = mark(shared)),
        AnOppositeHolds { marks: [one, other] } =>
            sentence!(sudoku.colour.an_opposite, one = mark(one), other = mark(other)),
        LosesEitherWay { mark: loser } => sentence!(sudoku.colour.loses, mark = mark(loser)),

        Crossing { cells, digits } => sentence!(sudoku.set.crossing,
            cells = all_cells(cells, Special), digits = all_digits(digits, Evidence)),
        Partners { unit: area, cells, digits, branch } => sentence!(sudoku.set.partners,
            unit = unit(area), cells = all_cells(cells, Evidence), digits = all_digits(digits, True(branch))),
        JustEnough { cells, twice } if twice.is_empty() => sentence!(sudoku.set.just_enough, count = cells),
        JustEnough { cells, twice } => sentence!(sudoku.set.twice, count = cells, digits = all_digits(twice, Area)),

        SupposeAbsent { node } => sentence!(sudoku.group.suppose_not,
            cells = place(node.cells, None), digit = digit(node.digit, False(0))),
        EitherNode { first, last } => sentence!(sudoku.group.either_end,
            first = digit(first.digit, Evidence), first_cells = place(first.cells, Some(Special)),
            last = digit(last.digit, Evidence), last_cells = place(last.cells, Some(Special))),

        AlmostLocked { unit: area, cells, digits } => sentence!(sudoku.set.almost_locked,
            unit = unit(area), cells = all_cells(cells, Evidence), digits = all_digits(digits, Evidence)),
        IfAbsent { digit: absent, cells, digits } => sentence!(sudoku.set.if_absent, count = cells.len(),
            digit = digit(absent, False(1)), cells = all_cells(cells, Evidence), digits = all_digits(digits, True(1))),
        Otherwise { node } =>
            sentence!(sudoku.set.otherwise, digit = digit(node.digit, True(2)), cells = place(node.cells, None)),
        LeftToFill { cells, digits, branch } => sentence!(sudoku.set.left, count = cells.len(),
            cells = all_cells(cells, Evidence), digits = all_digits(digits, True(branch))),
        SoItIsIn { node } =>
            sentence!(sudoku.set.so_in, count = node.cells.len(),
                digit = digit(node.digit, True(2)), cells = any_cell(node.cells, Area)),
        BothLocked { joints } => sentence!(sudoku.set.both_locked, digits = chips::any_digit(joints, Evidence)),
        StemLocks { stem, cells, digits, branch } => sentence!(sudoku.set.stem, count = cells.len(),
            cell = cell(stem.cell, Special), digit = digit(stem.digit, True(branch)),
            cells = all_cells(cells, Evidence), digits = all_digits(digits, True(branch))),

        NowForced { at, unit: Some(area) } => sentence!(sudoku.trial.one_place,
            unit = unit(area), cell = cell(at.cell, Evidence), digit = digit(at.digit, True(0))),
        NowForced { at, unit: None } =>
            sentence!(sudoku.trial.one_digit, cell = cell(at.cell, Evidence), digit = digit(at.digit, True(0))),
        ButThen { end: DeadEnd::NoDigit(empty) } => sentence!(sudoku.trial.no_digit, cell = cell(empty, Wrong)),
        ButThen { end: DeadEnd::NoPlace(area, homeless) } =>
            sentence!(sudoku.trial.no_place, unit = unit(area), digit = digit(homeless, False(0))),
        SuppositionFails { at } =>
            sentence!(sudoku.trial.fails, cell = cell(at.cell, Special), digit = digit(at.digit, Wrong)),
    }
}

fn mark((at, ink): Coloured) -> Sentence {
    chips::coloured(at.digit, ink)
}
