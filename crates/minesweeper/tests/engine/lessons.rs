//! The first lesson, and drills from the player's own games.

use midend::{Cause, Drill, Engine, Session, Teaches, Verdict};
use minesweeper::{
    Action, Logic, Minesweeper, Mode, Move, Preset, Puzzle, Tile,
    engine::{self, Order, Transcript},
    explain::{Skill, Topic},
    generate, logic, odds,
    teach::{Basics, Chapter, Exercise},
};
use play::{Game, Rng, Status};

use crate::{at, drawn};

fn basics(step: Basics) -> Drill<Minesweeper> {
    Minesweeper::drill(&Exercise::Basics(step), &mut Rng::new(0)).unwrap()
}

fn position(drill: &Drill<Minesweeper>) -> Minesweeper {
    let moves: Vec<Move> = drill
        .deal
        .moves
        .iter()
        .map(|text| text.parse().unwrap())
        .collect();
    engine::replay(&drill.deal.puzzle.parse().unwrap(), &moves)
}

/// Plays a drill's own answer until it is judged right, and gives the position then.
fn solve(drill: &Drill<Minesweeper>) -> Minesweeper {
    let (mut game, mut moves) = (position(drill), Vec::new());
    loop {
        let played = game
            .next_move(&drill.answer.offers[0], moves.len())
            .unwrap();
        game.play(&played).unwrap();
        moves.push(played);
        match Minesweeper::judge(drill, &moves) {
            Verdict::Right(_) => return game,
            verdict => assert!(matches!(verdict, Verdict::Open)),
        }
    }
}

fn assert_false_moves_are_wrong(drill: &Drill<Minesweeper>) {
    let game = position(drill);
    let board = game.puzzle().board().unwrap();
    for cell in game
        .size()
        .cells()
        .filter(|&cell| game.tile(cell) == Tile::Covered)
    {
        let action = if board.is_mine(cell) {
            Action::Dig(cell)
        } else {
            Action::Flag(cell)
        };
        let Verdict::Wrong(reason) = Minesweeper::judge(drill, &[action.into()]) else {
            panic!("{action:?} passed in {:?}", drill.deal);
        };
        assert!(!reason.frames.is_empty());
    }
}

#[test]
fn each_step_of_the_first_lesson_leads_to_the_next_and_the_last_wins() {
    let mut reached = position(&basics(Basics::Dig));
    for drill in Basics::ALL.map(basics) {
        assert_eq!(position(&drill).text(), reached.text());
        assert_false_moves_are_wrong(&drill);
        reached = solve(&drill);
    }
    assert_eq!(reached.status(), Status::Won);
}

#[test]
fn a_true_move_that_is_not_the_task_is_told_from_a_lucky_guess() {
    let verdict = |step, actions: &[Action]| {
        let moves: Vec<Move> = actions.iter().map(|&action| action.into()).collect();
        Minesweeper::judge(&basics(step), &moves)
    };
    let by_hand = verdict(Basics::Chord, &[Action::Dig(at(3, 3))]);
    assert!(matches!(by_hand, Verdict::TrueByOtherMeans));
    let put_back = verdict(
        Basics::Chord,
        &[Action::Unmark(at(2, 2)), Action::Flag(at(2, 2))],
    );
    assert!(matches!(put_back, Verdict::Open));

    let mut drill = basics(Basics::Finish);
    drill.deal = engine::opened(drawn("S.* ..."), Mode::Classic);
    let lucky = Minesweeper::judge(&drill, &[Action::Dig(at(2, 1)).into()]);
    assert!(matches!(lucky, Verdict::Wrong(_)));
}

fn drill(skill: Skill, seed: u64) -> Drill<Minesweeper> {
    Minesweeper::drill(&Exercise::Skill(skill), &mut Rng::new(seed))
        .unwrap_or_else(|| panic!("no drill of {skill:?}"))
}

#[test]
fn every_skill_has_fresh_drills_whose_answer_is_right_and_whose_false_moves_are_wrong() {
    for (skill, id) in Skill::ALL {
        assert_eq!((skill.id(), Skill::from_id(id)), (id, Some(skill)));
        let mut puzzles = std::collections::HashSet::new();
        for seed in 0..100 {
            let drill = drill(skill, seed);
            solve(&drill);
            puzzles.insert(drill.deal.puzzle.clone());
            let game = position(&drill);
            let odds = odds(&game.position()).unwrap();
            let covered = game
                .size()
                .cells()
                .filter(|&cell| game.tile(cell) == Tile::Covered);
            // A 50/50 is answered by pointing at either cell, so there the false move is any other.
            let mut false_moves =
                covered.filter_map(|cell| match game.puzzle().board()?.is_mine(cell) {
                    _ if skill == Skill::FiftyFifty && odds.chance(cell) == Some(0.5) => None,
                    true => Some(Action::Dig(cell)),
                    false => Some(Action::Flag(cell)),
                });
            let false_moves: Vec<_> = false_moves
                .by_ref()
                .skip(seed as usize % 2)
                .step_by(3)
                .take(2)
                .collect();
            for action in false_moves {
                let verdict = Minesweeper::judge(&drill, &[action.into()]);
                assert!(
                    matches!(verdict, Verdict::Wrong(_)),
                    "{id} {seed}: {action:?}"
                );
            }
        }
        assert!(puzzles.len() > 95, "{id}");
    }
}

#[test]
fn a_drill_has_no_step_of_an_earlier_chapter_and_tells_other_true_moves_apart() {
    let mut by_other_means = 0;
    for (skill, id) in Skill::ALL {
        for drill in (0..10).map(|seed| drill(skill, seed)) {
            let (position, waits_for_check) = (position(&drill).position(), false);
            let hint = Minesweeper::explain(&engine::Situation {
                position,
                waits_for_check,
            })
            .unwrap();
            let simplest = hint.topic.skill().unwrap();
            let is_in_order = simplest >= skill || simplest.chapter() == skill.chapter();
            let is_reduced = matches!(
                hint.topic,
                Topic::Step {
                    is_reduced: true,
                    ..
                }
            );
            assert!(
                is_in_order || is_reduced && skill.chapter() == Chapter::Disguises,
                "{id}: {simplest:?}"
            );
            let played = self::position(&drill)
                .next_move(&hint.offers[0], 0)
                .unwrap();
            by_other_means += u32::from(matches!(
                Minesweeper::judge(&drill, &[played]),
                Verdict::TrueByOtherMeans
            ));
        }
    }
    assert!(by_other_means > 5);
}

#[test]
fn each_chapter_ends_with_a_board_of_its_logic() {
    use Logic::*;
    let grades = [
        Some(Simple),
        Some(Patterns),
        Some(Patterns),
        Some(Hard),
        Some(Hard),
        None,
    ];
    for (chapter, grade) in Chapter::ALL.into_iter().zip(grades) {
        let deal = Minesweeper::deal(&Order::Chapter(chapter), &mut Rng::new(1)).unwrap();
        assert_eq!(
            logic(deal.puzzle.parse::<Puzzle>().unwrap().board().unwrap()),
            grade
        );
    }
}

#[test]
fn a_hint_and_a_long_pause_become_drills() {
    let board = generate(
        Preset::Medium.settings(),
        Mode::NoGuess,
        at(3, 3),
        &mut Rng::new(1),
    )
    .unwrap();
    let mut session = Session::<Minesweeper>::on(&Puzzle::Opened(board, Mode::NoGuess));
    for now in [0, 1000, 2000, 60_000] {
        let hint = minesweeper::hint(&session.game().position()).unwrap();
        (0..[0, 2, 0, 0][session.moves().len()]).for_each(|_| session.take_hint());
        session
            .play_at(&hint.next_action(session.game()).unwrap().into(), now)
            .unwrap();
    }
    let transcript = Transcript::of(&session);
    let moments = Minesweeper::moments(&transcript);
    let found: Vec<_> = moments
        .iter()
        .map(|moment| (moment.moves, moment.cause))
        .collect();
    assert_eq!(found, [(1, Cause::Hint), (3, Cause::LongPause)]);
    moments.iter().for_each(|moment| _ = solve(&moment.drill));
}

/// A game that is lost after some digs that are safe by luck.
fn lost(puzzle: Puzzle, lucky_digs: usize) -> Option<Session<Minesweeper>> {
    let board = puzzle.board()?.clone();
    let mut session = Session::<Minesweeper>::on(&puzzle);
    for dig in 0..=lucky_digs {
        let is_wanted = |&cell: &_| {
            session.game().tile(cell) == Tile::Covered && board.is_mine(cell) == (dig == lucky_digs)
        };
        let cell = board.size().cells().find(is_wanted)?;
        session.play_at(&Action::Dig(cell).into(), 0).ok()?;
    }
    Some(session)
}

#[test]
fn a_fatal_move_becomes_a_drill_where_a_cell_was_safe() {
    let (mut rng, mut drills) = (Rng::new(3), 0);
    for round in 0..100 {
        let board = generate(Preset::Easy.settings(), Mode::NoGuess, at(3, 3), &mut rng).unwrap();
        let Some(session) = lost(Puzzle::Opened(board, Mode::NoGuess), round % 4) else {
            continue;
        };
        let [moment] = &Minesweeper::moments(&Transcript::of(&session))[..] else {
            panic!("a board that needs no guess always has a safe cell");
        };
        assert_eq!(moment.moves, round % 4);
        assert_false_moves_are_wrong(&moment.drill);
        solve(&moment.drill);
        drills += 1;
    }
    assert!(drills > 80);
    let toss = lost(Puzzle::Opened(drawn("S.* ..."), Mode::Classic), 0).unwrap();
    assert!(Minesweeper::moments(&Transcript::of(&toss)).is_empty());
}
