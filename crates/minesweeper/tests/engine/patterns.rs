//! The names of steps.

use minesweeper::{Action, Board, Logic, Pattern, Preset, Tile, generate_graded, steps};
use play::{Game, Rng, Status};

use crate::{act, at, drawn, opened};

/// The board in each of its eight rotations and reflections.
fn turned(picture: &str) -> Vec<Board> {
    let mut rows: Vec<Vec<char>> = picture
        .split(' ')
        .map(|row| row.chars().collect())
        .collect();
    let turn = |turns| {
        rows = match turns % 2 {
            0 => rows.iter().rev().cloned().collect(),
            _ => (0..rows[0].len())
                .map(|col| rows.iter().map(|row| row[col]).collect())
                .collect(),
        };
        drawn(
            &rows
                .iter()
                .map(String::from_iter)
                .collect::<Vec<_>>()
                .join(" "),
        )
    };
    (0..8).map(turn).collect()
}

#[test]
fn a_pattern_has_its_name_in_every_rotation() {
    for (picture, pattern) in [
        ("S.. ... *.* ...", Pattern::OneTwoOne),
        ("S... .... .**. ....", Pattern::OneTwoTwoOne),
        ("S... .... *..* ....", Pattern::OneOne),
    ] {
        for board in turned(picture) {
            let first = &steps(&board).steps[0];
            assert_eq!(
                (first.pattern, first.is_reduced()),
                (pattern, false),
                "{board}"
            );
        }
    }
}

#[test]
fn the_steps_are_true_clear_the_board_and_meet_every_pattern_plain_and_reduced() {
    let (mut rng, mut met) = (Rng::new(1), std::collections::BTreeSet::new());
    for _ in 0..300 {
        let board =
            generate_graded(Preset::Medium.settings(), Logic::Evil, at(5, 5), &mut rng).unwrap();
        let (walk, mut game) = (steps(&board), opened(&board));
        for named in &walk.steps {
            assert!(
                named
                    .step
                    .numbers
                    .iter()
                    .all(|clue| game.tile(clue.cell) == Tile::Open(clue.shown))
            );
            assert!(named.step.mines.iter().all(|&cell| board.is_mine(cell)));
            for &cell in &named.step.safe {
                if !game.status().is_over() {
                    act(&mut game, Action::Dig(cell));
                }
            }
            met.insert((named.pattern.name(), named.is_reduced()));
        }
        assert_eq!((walk.is_solved, game.status()), (true, Status::Won));
    }
    let count = |is_reduced| met.iter().filter(|met| met.1 == is_reduced).count();
    assert!(count(false) == 14 && count(true) >= 8, "{met:?}");
    assert!(!steps(&drawn("S.* ...")).is_solved);
}
