use crowns::{
    Cells, Crowns, Move, Puzzle, Technique,
    engine::{Order, Position, Transcript},
    explain::Topic,
    teach::{Basic, Exercise},
};
use midend::{Cause, Drill, Engine, Teaches, Verdict};
use play::{Game, Rng};

use crate::{cell, puzzle};

fn set_up(drill: &Drill<Crowns>) -> Crowns {
    let mut game = Crowns::start(&drill.deal.puzzle.parse().unwrap());
    for text in &drill.deal.moves {
        game.play(&text.parse().unwrap()).unwrap();
    }
    game
}

/// The engine's answer is right, and a false crown and a false cross are wrong.
fn check_verdicts(drill: &Drill<Crowns>) {
    let verdict = |moves: &[Move]| Crowns::judge(drill, moves);
    let game = set_up(drill);
    let (puzzle, answer) = (game.puzzle(), drill.answer.offers[0]);
    assert!(
        matches!(verdict(&[answer]), Verdict::Right(_)),
        "{:?}",
        drill.deal
    );
    let empty = puzzle.regions().all() - puzzle.solution();
    let false_crown = (empty - game.crosses())
        .iter()
        .chain(empty.iter())
        .next()
        .unwrap();
    let is_wrong =
        |action| matches!(verdict(&[action]), Verdict::Wrong(why) if !why.frames.is_empty());
    assert!(is_wrong(Move::Crown(false_crown)), "{:?}", drill.deal);
    let to_find = puzzle.solution() - game.crowns();
    assert!(to_find.len() == 1 || is_wrong(Move::Cross(to_find)));
    if let Move::Crown(cell)
    | Move::Hint {
        crown: Some(cell), ..
    } = answer
    {
        let taps = [Move::Cross(cell.into()), Move::Crown(cell)];
        assert!(matches!(verdict(&taps[..1]), Verdict::Open));
        assert!(matches!(verdict(&taps), Verdict::Right(_)));
    }
}

#[test]
fn a_hundred_drills_of_every_skill_need_it_and_judge_truly() {
    for &technique in Technique::ALL {
        let mut rng = Rng::new(1);
        for _ in 0..100 {
            let drill = Crowns::drill(&Exercise::Technique(technique), &mut rng).unwrap();
            let simplest = Crowns::explain(&Position::of(&set_up(&drill), false)).unwrap();
            let as_simple = match technique {
                Technique::LineInRegion => Technique::RegionInLine,
                Technique::TwoLines => Technique::TwoRegions,
                Technique::ManyLines => Technique::ManyRegions,
                _ => technique,
            };
            assert!(
                [technique, as_simple]
                    .map(Topic::Technique)
                    .contains(&simplest.topic)
            );
            assert_eq!(drill.answer.topic, Topic::Technique(technique));
            check_verdicts(&drill);
        }
    }
}

#[test]
fn any_instance_is_right_and_other_true_moves_are_told_apart() {
    let (mut rng, mut other_instances, mut other_means) = (Rng::new(2), 0, 0);
    for _ in 0..20 {
        let drill = Crowns::drill(&Exercise::Technique(Technique::RegionInLine), &mut rng).unwrap();
        let game = set_up(&drill);
        let regions = game.puzzle().regions();
        let open = regions.all() - game.crosses() - game.crowns();
        for cell in (open - game.puzzle().solution()).iter() {
            let is_instance = (0..regions.size())
                .filter(|&region| regions.region(cell) != Some(region))
                .any(|region| {
                    let places = regions.cells(crowns::Unit::Region(region)) & open;
                    let lines = [
                        crowns::Unit::Row(cell.row()),
                        crowns::Unit::Column(cell.column()),
                    ];
                    !places.is_empty()
                        && lines
                            .iter()
                            .any(|&line| (places - regions.cells(line)).is_empty())
                });
            match Crowns::judge(&drill, &[Move::Cross(cell.into())]) {
                Verdict::Right(Some(why)) if is_instance => {
                    other_instances += usize::from(why.offers != drill.answer.offers);
                }
                Verdict::TrueByOtherMeans if !is_instance => other_means += 1,
                _ => panic!("{cell:?} in {:?}", drill.deal),
            }
        }
    }
    assert!(other_instances > 0 && other_means > 0);
}

#[test]
fn the_first_lesson_is_one_puzzle_played_to_its_end() {
    let mut crowns = Cells::NONE;
    for basic in Basic::ALL {
        let drill = Crowns::drill(&Exercise::Basics(basic), &mut Rng::new(1)).unwrap();
        check_verdicts(&drill);
        let mut game = set_up(&drill);
        assert!((crowns - game.crowns()).is_empty());
        game.play(&drill.answer.offers[0]).unwrap();
        crowns = game.crowns();
        assert_eq!(
            crowns::solve(game.puzzle().regions()),
            Ok(game.puzzle().solution())
        );
    }
    assert_eq!(crowns.len(), 5);
}

#[test]
fn a_chapter_ends_with_a_puzzle_that_needs_it() {
    use Technique::*;
    for technique in [
        LastCell,
        RegionInLine,
        CommonReach,
        TwoRegions,
        ManyRegions,
        DeadEnd,
    ] {
        let deal = Crowns::deal(&Order::Needing(technique), &mut Rng::new(3)).unwrap();
        let puzzle: Puzzle = deal.puzzle.parse().unwrap();
        assert!(crowns::steps(&puzzle).any(|step| step.technique == technique));
        assert_eq!(crowns::grade(&puzzle), Some(technique.level()));
    }
}

#[test]
fn mistakes_hints_and_long_pauses_become_drills() {
    let cross = |row, column| Move::Cross(cell(row, column).into());
    let moves = vec![
        (0, cross(7, 7)),
        (1_000, cross(1, 1)),
        (1_200, Move::Crown(cell(1, 1))),
        (3_000, cross(7, 6)),
        (4_000, Move::Rewind),
        (60_000, Move::Crown(cell(1, 7))),
    ];
    let transcript = Transcript {
        puzzle: puzzle().to_string(),
        moves,
        hints: vec![4],
    };
    let moments = Crowns::moments(&transcript);
    let found: Vec<_> = moments
        .iter()
        .map(|moment| (moment.moves, moment.cause))
        .collect();
    assert_eq!(
        found,
        [(1, Cause::Mistake), (4, Cause::Hint), (5, Cause::LongPause)]
    );
    moments
        .iter()
        .for_each(|moment| check_verdicts(&moment.drill));
}
