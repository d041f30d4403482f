//! The first lesson, and drills from the player's own games.

use midend::{Drill, Engine, Teaches, Verdict};
use minesweeper::{
    Action, Minesweeper, Mode, Move, Preset, Puzzle, Tile,
    app::{self, Basics, Exercise, Transcript},
    generate,
};
use play::{Game, Rng, Session, Status};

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
    app::replay(&drill.deal.puzzle.parse().unwrap(), &moves)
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
    drill.deal = app::opened(drawn("S.* ..."), Mode::Classic);
    let lucky = Minesweeper::judge(&drill, &[Action::Dig(at(2, 1)).into()]);
    assert!(matches!(lucky, Verdict::Wrong(_)));
}

/// A game that is lost after some digs that are safe by luck.
fn lost(puzzle: Puzzle, lucky_digs: usize) -> Option<Session<Minesweeper>> {
    let board = puzzle.board()?.clone();
    let mut session = Session::<Minesweeper>::new(puzzle, 0, 1);
    for dig in 0..=lucky_digs {
        let is_wanted = |&cell: &_| {
            session.game().tile(cell) == Tile::Covered && board.is_mine(cell) == (dig == lucky_digs)
        };
        let cell = board.size().cells().find(is_wanted)?;
        session.play(&Action::Dig(cell).into(), 0).ok()?;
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
