//! What hints say, checked against the candidates and the solution.

use midend::{Engine, Explanation};
use play::{Game, Rng, Status};
use sudoku::{
    Candidate, Cell, Cells, Digit, Example, Level, Move, Sudoku, Technique,
    app::{HintRequest, Ink, Mark, Sentence, explain_step},
};

fn explained(technique: Technique) -> (Example, Explanation<Sudoku>) {
    let example = sudoku::example(technique, &mut Rng::new(5));
    let explanation = explain_step(&example.step, &example.game().position(), true);
    (example, explanation)
}

fn hint(game: &Sudoku) -> Option<Explanation<Sudoku>> {
    let position = game.position();
    Sudoku::explain(&HintRequest {
        position,
        tidy: true,
    })
}

/// Whether a sentence that states a fact about the position is true of it.
fn is_true(sentence: &Sentence, game: &Sudoku) -> bool {
    let places = |cells: Cells, digit: Digit| {
        let holders = cells.filter(|&cell| game.candidates(cell).contains(digit));
        holders.fold(Cells::NONE, |all, cell| all | cell)
    };
    let holds = |Candidate { cell, digit }| game.puzzle().solution().get(cell) == Some(digit);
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
        _ => true,
    }
}

#[test]
fn every_technique_is_told_truly_and_its_first_frame_gives_nothing_away() {
    for &technique in Technique::ALL {
        let (example, explanation) = explained(technique);
        let game = example.game();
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
        let cases = match technique {
            Cycle | XyChain => 1,
            _ => example.step.marks.len(),
        };
        assert_eq!((links, branches.len()), (example.step.links, cases));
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
    let (mut game, removals) = (example.game(), &example.step.remove);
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
