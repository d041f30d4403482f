//! What hints say, checked against the candidates and the solution.

use midend::{Engine, Explanation, Teaches};
use play::{Game, Rng, Status};
use sudoku::{
    Candidate, Candidates, Cell, Cells, Digit, Level, Move, Node, Sudoku, Technique, Unit,
    engine::{Answer, Query},
    explain::{HintRequest, Ink, Mark, Sentence, Topic, explain_step},
    solver::{DeadEnd, Proof},
    teach::{Example, Exercise},
};

use crate::reference::{self, game_of};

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

/// Whether a sentence that states a fact about the position is true of it.
fn is_true(sentence: &Sentence, game: &Sudoku) -> bool {
    let places = |cells: Cells, digit: Digit| {
        let holders = cells.filter(|&cell| game.candidates(cell).contains(digit));
        holders.fold(Cells::NONE, |all, cell| all | cell)
    };
    let holds = |Candidate { cell, digit }| game.puzzle().solution().get(cell) == Some(digit);
    let digits_in =
        |cells: Cells| cells.fold(Candidates::NONE, |all, cell| all | game.candidates(cell));
    let is_in = |Node { mut cells, digit }| cells.any(|cell| holds(Candidate { cell, digit }));
    match *sentence {
        Sentence::OnlyMissing { at, .. }
        | Sentence::CopiesLeaveOnePlace { at, .. }
        | Sentence::SeesAllOthers { at, .. }
        | Sentence::OnePlaceLeft { at, .. } => holds(at),
        Sentence::Confined { unit, digit, cells } | Sentence::Places { unit, digit, cells } => {
            places(unit.cells(), digit) == cells
        }
        Sentence::TwoPlaces {
            unit,
            first,
            second,
        } => places(unit.cells(), first.digit) == first.cells | second.cells,
        Sentence::Either { cell, digits } => game.candidates(cell) == digits,
        Sentence::OneOf { mut cells, digit } => cells.any(|cell| holds(Candidate { cell, digit })),
        Sentence::EitherEnd { first, last } => holds(first) || holds(last),
        Sentence::Follows { link, unit, .. } => match (unit, link.strong) {
            (Some(unit), true) => {
                places(unit.cells(), link.to.digit) == link.from.cells | link.to.cells
            }
            (Some(unit), false) => ((link.from.cells | link.to.cells) - unit).is_empty(),
            (None, strong) => {
                let is_pair = |cell| game.candidates(cell).len() == 2;
                link.from.cells == link.to.cells && (!strong || { link.to.cells }.all(is_pair))
            }
        },
        Sentence::EveryCaseDenies { at } => !holds(at),
        Sentence::RulesOut { ref candidates } | Sentence::EitherWayRulesOut { ref candidates } => {
            !candidates.iter().any(|&at| holds(at))
        }
        Sentence::Twins { mut cells, digits } => cells.all(|cell| game.candidates(cell) == digits),
        Sentence::NotClues { mut cells } => {
            cells.all(|cell| game.digit(cell).is_some() && !game.is_given(cell))
        }
        Sentence::Crossing { cells, digits } | Sentence::Partners { cells, digits, .. } => {
            digits_in(cells) == digits
        }
        Sentence::AlmostLocked {
            unit,
            cells,
            digits,
        } => {
            (cells - unit).is_empty()
                && digits_in(cells) == digits
                && digits.len() == cells.len() + 1
        }
        Sentence::LeftToFill { cells, digits, .. }
        | Sentence::IfAbsent { cells, digits, .. }
        | Sentence::StemLocks { cells, digits, .. } => digits.len() == cells.len(),
        Sentence::OppositeMark {
            unit,
            from,
            to: (to, _),
        } => {
            let places = unit
                .cells()
                .filter(|&cell| game.candidates(cell).contains(to.digit));
            places.eq(Cells::from(from) | to.cell)
        }
        Sentence::OneMarkHolds { marks } | Sentence::AnOppositeHolds { marks } => {
            marks.iter().any(|(at, _)| holds(*at))
        }
        Sentence::MarkClashes { mark: (at, _), .. }
        | Sentence::LosesEitherWay { mark: (at, _) }
        | Sentence::SuppositionFails { at } => !holds(at),
        Sentence::EitherNode { first, last } => is_in(first) || is_in(last),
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
                    assert!(
                        is_true(&frame.sentence, &game),
                        "{technique:?} {:?}",
                        frame.sentence
                    );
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
            let Candidate { cell, digit } = match frame.sentence {
                Sentence::Suppose { at, .. } => at,
                Sentence::NowForced { at, unit } => {
                    let options = unit.map_or(game.candidates(at.cell).len(), |unit| {
                        places(unit, at.digit)
                    });
                    assert!(options == 1 && game.candidates(at.cell).contains(at.digit));
                    at
                }
                Sentence::ButThen { end } => {
                    has_failed = match end {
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
            assert!(is_true(&frame.sentence, &game), "{:?}", frame.sentence);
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
            if let Sentence::Follows { link, branch, .. } = frame.sentence {
                assert!(frame.marks.contains(&Mark::Link(link, branch)));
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
fn the_offers_of_true_hints_finish_a_puzzle_of_each_level() {
    for level in Level::ALL {
        let mut game = Sudoku::start(&sudoku::generate(level, &mut Rng::new(2)));
        while let Some(hint) = hint(&game) {
            assert!((hint.frames.iter()).all(|frame| is_true(&frame.sentence, &game)));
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
    let closing = frames.find(|frame| matches!(frame.sentence, Sentence::LoopAlternates { .. }));
    let is_removal = |mark: &Mark| matches!(mark, Mark::Digit(_, _, Ink::Wrong));
    assert!(!closing.unwrap().marks.iter().any(is_removal));
    assert!(frames.next().unwrap().marks.iter().any(is_removal));
}
