//! What hints say, checked against the candidates and the solution.

use midend::{Engine, Explanation, Frame, Teaches};
use play::{Game, Rng, Status, Value};
use sudoku::{
    Candidate, Candidates, Cell, Cells, Digit, Kind, Link, Move, Node, Sudoku, Technique, Unit,
    engine::{Answer, Query},
    explain::{Branch, HintRequest, Ink, Mark, Topic, explain_step, spelt_out},
    lines::{
        cage, chain, colour, conclusion, group, pattern, rectangle, set, single, sum, trial, twins,
    },
    solver::{DeadEnd, Proof},
    teach::{Example, Exercise},
};

use crate::{
    reference::{self, game_of},
    said::Said,
};

fn explained(technique: Technique) -> (Example, Explanation<Sudoku>) {
    let example = reference::example(technique, &mut Rng::new(5));
    let explanation = explain_step(&example.step, &game_of(&example).position(), true);
    (example, explanation)
}

fn hint(game: &Sudoku) -> Option<Explanation<Sudoku>> {
    let position = game.position();
    Sudoku::explain(&HintRequest {
        position,
        tidy: true,
        practised: None,
    })
}

/// The link whose consequence a frame tells, which is the last that it draws.
fn link_followed(frame: &Frame<Sudoku>) -> Option<(Link, Branch)> {
    let said = Said(&frame.sentence);
    let is_strong = match frame.sentence.key() {
        single::ONE_PLACE | single::ONE_DIGIT if said.ink() != Ink::Answer => true,
        chain::NOT_IN_UNIT | chain::NOT_IN_CELL | chain::NOT_IN_SIGHT => false,
        _ => return None,
    };
    let drawn = frame.marks.iter().rev().find_map(|mark| match *mark {
        Mark::Link(link, branch) => Some((link, branch)),
        _ => None,
    });
    let (link, branch) = drawn.unwrap();
    assert_eq!(
        (link.to, link.strong),
        (said.node("cell", "digit"), is_strong)
    );
    assert_eq!(said.ink(), Ink::supposed(is_strong, branch));
    drawn
}

/// Whether a sentence that states a fact about the position is true of it.
fn is_true(frame: &Frame<Sudoku>, game: &Sudoku) -> bool {
    let places = |cells: Cells, digit: Digit| {
        let holders = cells.filter(|&cell| game.candidates(cell).contains(digit));
        holders.fold(Cells::NONE, |all, cell| all | cell)
    };
    let holds = |Candidate { cell, digit }| game.puzzle().solution().get(cell) == Some(digit);
    let digits_in =
        |cells: Cells| cells.fold(Candidates::NONE, |all, cell| all | game.candidates(cell));
    let is_in = |Node { mut cells, digit }| cells.any(|cell| holds(Candidate { cell, digit }));
    let said = Said(&frame.sentence);
    let unit = said.unit();
    if let Some((link, _)) = link_followed(frame) {
        return match (unit, link.strong) {
            (Some(unit), true) => {
                places(unit.cells(), link.to.digit) == link.from.cells | link.to.cells
            }
            (Some(unit), false) => ((link.from.cells | link.to.cells) - unit).is_empty(),
            (None, false) if link.from.digit == link.to.digit => { link.from.cells }
                .all(|cell| (link.to.cells - game.geometry().peers(cell)).is_empty()),
            (None, strong) => {
                let is_pair = |cell| game.candidates(cell).len() == 2;
                link.from.cells == link.to.cells && (!strong || { link.to.cells }.all(is_pair))
            }
        };
    }
    let (solution, number) = (game.puzzle().solution(), |name| {
        frame.sentence.number(name).unwrap()
    });
    let answers = |name| i64::from(solution.total(said.cells(name)));
    let is_listed = |cells| {
        let truth = Value::Text(spelt_out(solution.digits_in(cells)));
        matches!(frame.sentence.get("ways"), Some(Value::Any(ways)) if ways.contains(&truth))
    };
    let places_in_unit = |digit| places(unit.unwrap().cells(), digit);
    match frame.sentence.key() {
        single::ONLY_MISSING
        | single::COPIES
        | single::SEES_ALL
        | single::UNITS_HOLD
        | cage::ONE_CELL
        | single::ONE_PLACE
        | single::ONE_DIGIT => holds(said.at()),
        pattern::CONFINED => places_in_unit(said.digit("digit")) == said.cells("cells"),
        pattern::TWO_PLACES => {
            places_in_unit(said.digit("digit")) == said.cells("first") | said.cells("second")
        }
        pattern::EITHER => game.candidates(said.cell("cell")) == said.digits(),
        pattern::ONE_OF => is_in(said.node("cells", "digit")),
        chain::EITHER_END => {
            is_in(said.node("first_cell", "first")) || is_in(said.node("last_cell", "last"))
        }
        group::EITHER_END => {
            is_in(said.node("first_cells", "first")) || is_in(said.node("last_cells", "last"))
        }
        chain::EVERY_CASE | trial::FAILS => !holds(said.at()),
        conclusion::RULES_OUT | conclusion::EITHER_WAY => {
            !said.candidates().iter().any(|&at| holds(at))
        }
        twins::SAME => said
            .cells("cells")
            .all(|cell| game.candidates(cell) == said.digits()),
        rectangle::NOT_CLUES => said
            .cells("cells")
            .all(|cell| game.digit(cell).is_some() && !game.is_given(cell)),
        set::CROSSING | set::PARTNERS => digits_in(said.cells("cells")) == said.digits(),
        set::ALMOST_LOCKED => {
            let (cells, digits) = (said.cells("cells"), said.digits());
            (cells - unit.unwrap()).is_empty()
                && digits_in(cells) == digits
                && digits.len() == cells.len() + 1
        }
        set::LEFT | set::IF_ABSENT | set::STEM => said.digits().len() == said.cells("cells").len(),
        colour::OPPOSITE => {
            let to = said.coloured("digit");
            to.cell == said.cell("cell") && places_in_unit(to.digit) == said.cells("from") | to.cell
        }
        colour::ONE_HOLDS | colour::AN_OPPOSITE => {
            holds(said.coloured("one")) || holds(said.coloured("other"))
        }
        colour::CLASHES | colour::LOSES => !holds(said.coloured("mark")),
        cage::LAST_CELL => {
            holds(said.at()) && number("whole") - number("written") == answers("cell")
        }
        cage::STILL_NEEDS => {
            [number("whole") - number("written"), answers("cells")] == [number("total"); 2]
        }
        cage::FITTING => number("total") == answers("cells") && is_listed(said.cells("cells")),
        sum::WITH_DIGITS => number("before") + answers("cells") == number("total"),
        sum::WITHOUT_DIGITS => number("before") - answers("cells") == number("total"),
        sum::LEFT_OVER | sum::STICKS_OUT => {
            number("larger") - number("smaller") == answers("cells")
        }
        _ => true,
    }
}

/// The position of a drill, which is one of our own.
fn position_for(technique: Technique, rng: &mut Rng) -> Sudoku {
    let deal = Sudoku::drill(&Exercise::Technique(technique), rng)
        .unwrap()
        .deal;
    let mut game = Sudoku::start(&deal.puzzle.parse().unwrap());
    for text in &deal.moves {
        game.play(&text.parse().unwrap()).unwrap();
    }
    game
}

#[test]
fn each_listed_step_that_no_grade_uses_is_told_truly_and_makes_its_move() {
    let rng = &mut Rng::new(6);
    for &technique in Technique::ALL
        .iter()
        .filter(|technique| !technique.is_graded())
    {
        let game = position_for(technique, rng);
        let request = HintRequest {
            position: game.position(),
            tidy: true,
            practised: None,
        };
        let Answer::Steps(list) = Sudoku::answer(&Query::Steps(request.clone())) else {
            panic!("a list");
        };
        assert!(list.iter().any(|found| found.technique == technique));
        assert_eq!(
            hint(&game).unwrap().topic,
            Topic::Technique(list[0].technique)
        );
        for found in list.iter().filter(|found| found.technique == technique) {
            for (index, offer) in found.moves.iter().enumerate().step_by(3) {
                let query = Query::Explain(request.clone(), technique, index);
                let Answer::Explained(Some(explanation)) = Sudoku::answer(&query) else {
                    panic!("{query:?}");
                };
                assert_eq!(&explanation.offers[0], offer);
                for frame in &explanation.frames {
                    assert!(is_true(frame, &game), "{technique:?} {:?}", frame.sentence);
                }
            }
        }
    }
}

#[test]
fn each_digit_of_a_dynamic_chain_is_forced_when_played_out_and_the_last_leaves_a_dead_end() {
    let rng = &mut Rng::new(7);
    for technique in [Technique::Nishio, Technique::DynamicForcingChains].repeat(5) {
        let drill = Sudoku::drill(&Exercise::Technique(technique), &mut rng.clone()).unwrap();
        let (mut game, mut has_failed) = (position_for(technique, rng), false);
        for frame in drill.answer.frames {
            let places = |unit: Unit, digit| {
                let fits = |&cell: &Cell| {
                    game.candidates(cell).contains(digit) || game.digit(cell) == Some(digit)
                };
                unit.cells().filter(fits).count()
            };
            let said = Said(&frame.sentence);
            let Candidate { cell, digit } = match frame.sentence.key() {
                chain::SUPPOSE => said.at(),
                trial::ONE_PLACE | trial::ONE_DIGIT => {
                    let (at, unit) = (said.at(), said.unit());
                    let options = unit.map_or(game.candidates(at.cell).len(), |unit| {
                        places(unit, at.digit)
                    });
                    assert!(options == 1 && game.candidates(at.cell).contains(at.digit));
                    at
                }
                trial::NO_DIGIT | trial::NO_PLACE => {
                    has_failed = match said.dead_end() {
                        DeadEnd::NoDigit(cell) => game.candidates(cell).is_empty(),
                        DeadEnd::NoPlace(unit, digit) => places(unit, digit) == 0,
                    };
                    continue;
                }
                _ => continue,
            };
            game.play(&Move::Put {
                cell,
                digit,
                tidy: true,
            })
            .unwrap();
        }
        assert!(has_failed);
    }
}

#[test]
fn every_technique_is_told_truly_and_its_first_frame_gives_nothing_away() {
    for &technique in Technique::GRADED {
        let (example, explanation) = explained(technique);
        let game = game_of(&example);
        assert!(explanation.frames.len() >= 2, "{technique:?}");
        for mark in &explanation.frames[0].marks {
            let only_points = matches!(
                mark,
                Mark::AllCandidates | Mark::Cells(_, Ink::Area | Ink::Special)
            );
            assert!(only_points, "{technique:?}: {mark:?}");
        }
        for frame in &explanation.frames {
            assert!(is_true(frame, &game), "{:?}", frame.sentence);
        }
        let action = game.next_move(&explanation.offers[0], 0);
        assert_eq!(action, Some(example.step.action(true)));
    }
}

#[test]
fn a_chain_advances_a_link_to_a_frame_with_a_branch_for_each_case() {
    use Technique::*;
    for technique in [Cycle, XyChain, CellForcingChains, UnitForcingChains] {
        let (example, explanation) = explained(technique);
        let (mut links, mut branches) = (Vec::new(), Vec::new());
        for frame in &explanation.frames {
            if let Some((link, branch)) = link_followed(frame) {
                links.push(link);
                branches.push(branch);
            }
        }
        branches.dedup();
        let cases = match &example.step.proof {
            Proof::Forcing { branches, .. } => branches.len(),
            _ => 1,
        };
        assert_eq!(
            (links, branches.len()),
            (reference::links(&example.step), cases)
        );
    }
}

#[test]
fn the_offers_of_true_hints_finish_a_puzzle_of_each_kind_and_level() {
    let kinds = Kind::ALL
        .iter()
        .flat_map(|&kind| kind.levels().iter().map(move |&level| (kind, level)));
    for (kind, level) in kinds {
        let mut game = Sudoku::start(&kind.generate(level, &mut Rng::new(2)));
        while let Some(hint) = hint(&game) {
            assert!((hint.frames.iter()).all(|frame| is_true(frame, &game)));
            let action = game.next_move(&hint.offers[0], 0).unwrap();
            game.play(&action).unwrap();
        }
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn a_hint_stays_until_all_its_removals_are_made_by_hand() {
    let (example, explanation) = explained(Technique::Cycle);
    let (mut game, removals) = (game_of(&example), &example.step.remove);
    assert!(removals.len() > 1);
    assert!(!game.hint_survives(&explanation, &Move::Erase(Cell::FIRST)));
    for (made, &Candidate { cell, digit }) in removals.iter().enumerate() {
        let rest = Move::RuleOut(removals[made..].to_vec());
        assert_eq!(game.next_move(&explanation.offers[0], 0), Some(rest));
        let strike = Move::Note { cell, digit };
        game.play(&strike).unwrap();
        let is_last = made + 1 == removals.len();
        assert_eq!(game.hint_survives(&explanation, &strike), !is_last);
    }
}

#[test]
fn a_cycle_speaks_of_its_ringed_candidates_before_any_removal_is_ringed() {
    let (_, explanation) = explained(Technique::Cycle);
    let mut frames = explanation.frames.iter();
    let closing = frames.find(|frame| frame.sentence.key() == chain::LOOP_ALTERNATES);
    let is_removal = |mark: &Mark| matches!(mark, Mark::Digit(_, _, Ink::Wrong));
    assert!(!closing.unwrap().marks.iter().any(is_removal));
    assert!(frames.next().unwrap().marks.iter().any(is_removal));
}
