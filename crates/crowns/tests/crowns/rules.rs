use crowns::{Cell, Cells, Crowns, Move, Refusal};
use play::{Game, Rng, Status};

use crate::{cell, puzzle};

fn after(moves: &[Move]) -> Crowns {
    let mut game = Crowns::start(&puzzle());
    moves.iter().for_each(|action| game.play(action).unwrap());
    game
}

fn cross(cell: Cell) -> Move {
    Move::Cross(cell.into())
}

/// Any move, on the board or a little off it.
pub fn random_move(size: u8, rng: &mut Rng) -> Move {
    let mut line = || rng.below(usize::from(size) + 1) as u8;
    let [one, two, three] = [(); 3].map(|()| Cell::new(line(), line()).unwrap());
    let crosses = Cells::from(two) | three;
    match rng.below(12) {
        0..3 => Move::Crown(one),
        3..5 => Move::Cross(crosses),
        5 => Move::Erase(crosses),
        6 => Move::Hint {
            crown: Some(one).filter(|&one| one < two),
            crosses,
        },
        7 | 8 => Move::Undo,
        9 => Move::Redo,
        10 => Move::Rewind,
        _ => Move::Restart,
    }
}

#[test]
fn the_solution_wins_whatever_is_crossed_out() {
    assert_eq!(after(&[]).status(), Status::Ready);
    let mut game = after(&[Move::Cross(puzzle().solution()), Move::Crown(cell(1, 1))]);
    for cell in puzzle().solution().iter() {
        game.play(&Move::Crown(cell)).unwrap();
    }
    assert_eq!(game.status(), Status::Playing);
    game.play(&Move::Erase(cell(1, 1).into())).unwrap();
    assert_eq!(game.status(), Status::Won);
    assert_eq!(game.play(&Move::Undo), Err(Refusal::Over));
}

#[test]
fn crowns_conflict_in_a_row_a_column_a_region_and_at_a_corner() {
    for (other, conflicts) in [
        (cell(2, 7), 2),
        (cell(7, 3), 2),
        (cell(5, 5), 2),
        (cell(3, 2), 2),
        (cell(4, 1), 0),
    ] {
        let game = after(&[Move::Crown(cell(2, 3)), Move::Crown(other)]);
        assert_eq!(game.conflicts().len(), conflicts, "{other:?}");
    }
}

#[test]
fn what_a_crown_rules_out_goes_with_it() {
    let mut game = after(&[cross(cell(1, 1)), Move::Crown(cell(1, 7))]);
    assert_eq!(game.ruled_out().len(), 13);
    game.play(&Move::Erase(cell(1, 7).into())).unwrap();
    assert_eq!(
        (game.ruled_out(), game.crosses()),
        (Cells::NONE, cell(1, 1).into())
    );
}

#[test]
fn marks_that_a_tap_passes_through_are_no_mistakes() {
    let (right, wrong, erase) = (cell(1, 7), cell(1, 1), Move::Erase(cell(1, 1).into()));
    let (elsewhere, mend) = (cross(cell(7, 7)), Move::Mend(wrong.into()));
    for (moves, mistakes) in [
        (&[cross(right), Move::Crown(right), elsewhere][..], 0),
        (&[cross(wrong), Move::Crown(wrong), erase, elsewhere], 0),
        (&[Move::Crown(wrong), Move::Undo], 0),
        (
            &[Move::Crown(wrong), elsewhere, cross(cell(7, 6)), erase],
            1,
        ),
        (&[cross(right), elsewhere], 1),
        (&[Move::Crown(wrong), Move::Rewind], 1),
        (&[Move::Crown(wrong), mend], 1),
        (&[Move::Crown(wrong), elsewhere, mend], 1),
        (&[Move::Crown(wrong), Move::Undo, Move::Redo, mend], 1),
        (&[Move::Crown(wrong), mend, Move::Undo, elsewhere], 1),
    ] {
        assert_eq!(after(moves).mistakes(), mistakes, "{moves:?}");
    }
}

#[test]
fn a_rewind_goes_back_to_before_the_mistake_that_stands() {
    let game = after(&[
        Move::Crown(cell(1, 7)),
        cross(cell(2, 1)),
        cross(cell(7, 7)),
        Move::Rewind,
    ]);
    assert_eq!(
        (game.crowns(), game.crosses()),
        (cell(1, 7).into(), Cells::NONE)
    );
    assert!(game.can_undo() && game.can_redo());
}

#[test]
fn random_moves_read_back_undo_exactly_and_change_nothing_when_refused() {
    let (mut game, mut rng) = (after(&[]), Rng::new(1));
    let marks = |game: &Crowns| (game.crowns(), game.crosses());
    for _ in 0..3_000 {
        let (action, before) = (random_move(7, &mut rng), marks(&game));
        assert_eq!(action.to_string().parse(), Ok(action));
        if game.play(&action).is_err() {
            assert_eq!(marks(&game), before);
        } else if !matches!(action, Move::Undo | Move::Rewind) {
            let now = marks(&game);
            assert_eq!(game.play(&Move::Undo).map(|()| marks(&game)), Ok(before));
            assert_eq!(game.play(&Move::Redo).map(|()| marks(&game)), Ok(now));
        }
        assert!((game.crowns() & game.crosses()).is_empty());
        assert!(((game.crowns() | game.crosses()) - game.puzzle().regions().all()).is_empty());
    }
}

#[test]
fn the_text_of_moves_never_changes() {
    let (crown, crosses) = (cell(1, 7), Cells::from(cell(2, 1)) | cell(18, 3));
    let moves = [
        Move::Crown(crown),
        Move::Cross(crosses),
        Move::Erase(crosses),
        Move::Mend(crosses),
        Move::Hint {
            crown: None,
            crosses,
        },
        Move::Hint {
            crown: Some(crown),
            crosses,
        },
        Move::Undo,
        Move::Redo,
        Move::Rewind,
        Move::Restart,
    ];
    assert_eq!(
        moves.map(|action| action.to_string()).join(" "),
        "Cag Xbarc Ebarc Mbarc Hbarc Pagbarc U R W Z"
    );
    for text in ["", "C", "Cas", "Xaab", "Pa", "Uaa", "Xé"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}
