use minesweeper::{Action, Hint, Minesweeper, Position, Rule, Size, hint, odds, wins_by_hints};
use play::{Game, Rng, Status};

use crate::{act, at, classic, drawn, opened};

/// Plays by the hints to the end, and lists them.
pub fn follow(game: &mut Minesweeper) -> Vec<Hint> {
    let mut hints = Vec::new();
    while !game.status().is_over() {
        let hint = hint(&game.position()).unwrap();
        assert!(hint.next_action(game).is_some());
        while let Some(action) = hint.next_action(game) {
            act(game, action);
        }
        hints.push(hint);
    }
    hints
}

#[test]
fn the_last_hints_can_cite_the_count_of_mines() {
    let mut game = opened(&"8x8:1,5,u0223508004100040".parse().unwrap());
    let hints = follow(&mut game);
    assert_eq!(game.status(), Status::Won);
    let cites_count =
        |hint: &Hint| matches!(hint, Hint::Step(step) if matches!(step.rule, Rule::Count { .. }));
    assert!(hints.last().is_some_and(cites_count), "{hints:?}");
    assert!(hints.iter().all(|hint| matches!(hint, Hint::Step(_))));
}

#[test]
fn a_wrong_flag_is_pointed_out_first() {
    let mut game = opened(&drawn("S.*. .... ..*."));
    act(&mut game, Action::Flag(at(2, 1)));
    let Some(Hint::WrongFlag(step)) = hint(&game.position()) else {
        panic!()
    };
    assert_eq!(step.safe, [at(2, 1)]);
}

#[test]
fn the_nearest_of_equal_hints_is_given() {
    let position = Position::new("#0###1#0#", 1).unwrap();
    for (focus, number) in [(at(0, 0), at(1, 0)), (at(8, 0), at(7, 0))] {
        let Some(Hint::Step(step)) = hint(&position.clone().near(focus)) else {
            panic!()
        };
        assert_eq!(step.numbers[0].cell, number);
    }
}

#[test]
fn autoplay_ends_as_following_each_hint_does() {
    let (mut rng, mut wins) = (Rng::new(1), 0);
    for _ in 0..60 {
        let board = classic(&mut rng);
        let mut game = opened(&board);
        follow(&mut game);
        assert_eq!(
            wins_by_hints(&board),
            game.status() == Status::Won,
            "{board}"
        );
        wins += u32::from(game.status() == Status::Won);
    }
    assert!((20..45).contains(&wins), "{wins}");
}

fn position(size: Size, mines: u32, seen: impl Fn(u8, u8) -> char) -> Position {
    let row = |row| (0..size.cols).map(|col| seen(col, row)).collect::<String>();
    let mut position = Position::new(&row(0), mines).unwrap();
    (1..size.rows).for_each(|next| position.push_row(&row(next)).unwrap());
    position
}

#[test]
fn odds_stay_exact_where_the_count_of_layouts_overflows() {
    let size = Size {
        cols: 100,
        rows: 100,
    };
    let odds = odds(&position(size, 2000, |col, row| {
        if col % 4 == 1 && row % 4 == 1 {
            '2'
        } else {
            '#'
        }
    }))
    .unwrap();
    assert!(odds.is_exact());
    assert!((odds.chance(at(0, 0)).unwrap() - 0.25).abs() < 1e-12);
    assert!((odds.chance(at(3, 3)).unwrap() - 750.0 / 4375.0).abs() < 1e-12);
}

#[test]
fn past_the_budget_odds_are_estimates_and_no_guess_is_called_forced() {
    // A lattice of 2s is one group, as wide as the board.
    let size = Size { cols: 61, rows: 61 };
    let lattice = position(size, 930, |col, row| {
        if col % 2 == 1 && row % 2 == 1 {
            '2'
        } else {
            '#'
        }
    });
    let odds = odds(&lattice).unwrap();
    assert!(!odds.is_exact());
    let around: f64 = size
        .neighbours(at(31, 31))
        .filter_map(|cell| odds.chance(cell))
        .sum();
    assert!((around - 2.0).abs() < 0.1, "{around}");
    assert!(matches!(hint(&lattice), Some(Hint::Undecided(_))));
}
