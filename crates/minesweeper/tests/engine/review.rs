use minesweeper::{
    Action::{self, *},
    Hint, Mode, Move, Need, Preset, Puzzle, Review, generate, hint, review,
};
use play::{Game, Rng, Status};

use crate::{act, at, classic, drawn, opened};

fn reviewed(picture: &str, actions: &[Action]) -> Review {
    let moves: Vec<Move> = actions.iter().map(|&action| action.into()).collect();
    review(&Puzzle::Laid(drawn(picture), Mode::Classic), &moves)
}

#[test]
fn a_forced_guess_has_its_chance() {
    for (cell, fatal) in [(at(2, 0), true), (at(2, 1), false)] {
        let review = reviewed("S.* ...", &[Dig(at(0, 0)), Dig(cell)]);
        let [guess] = review.guesses[..] else {
            panic!("{review:?}")
        };
        assert_eq!(
            (guess.index, guess.need, guess.fatal),
            (1, Need::Forced, fatal)
        );
        assert_eq!(
            (guess.risk.cell, guess.risk.chance, review.missed),
            (cell, 0.5, None)
        );
    }
}

#[test]
fn a_chord_on_a_wrong_flag_is_shown_the_cell_that_was_safe() {
    let review = reviewed(
        "S.*. .... ..*.",
        &[Dig(at(0, 0)), Flag(at(2, 1)), Chord(at(1, 0))],
    );
    let [guess] = review.guesses[..] else {
        panic!("{review:?}")
    };
    assert_eq!(
        (guess.index, guess.need, guess.fatal),
        (2, Need::Needless, true)
    );
    assert_eq!((guess.risk.cell, guess.risk.chance), (at(2, 0), 1.0));
    assert_eq!(review.missed.unwrap().safe, [at(2, 1)]);
}

#[test]
fn the_review_of_a_game_played_by_hints_marks_just_their_guesses() {
    let mut rng = Rng::new(1);
    for _ in 0..30 {
        let board = classic(&mut rng);
        let (mut game, mut moves, mut guesses) = (opened(&board), Vec::<Move>::new(), Vec::new());
        while !game.status().is_over() {
            let hint = hint(&game.position()).unwrap();
            if let Hint::Guess(risk) = hint {
                guesses.push((moves.len() as u32, risk.cell, Need::Forced));
            }
            while let Some(action) = hint.next_action(&game) {
                act(&mut game, action);
                moves.push(action.into());
            }
        }
        let found = review(game.puzzle(), &moves).guesses;
        assert_eq!(
            found
                .iter()
                .map(|guess| (guess.index, guess.risk.cell, guess.need))
                .collect::<Vec<_>>(),
            guesses
        );
        assert_eq!(
            found.last().is_some_and(|guess| guess.fatal),
            game.status() == Status::Lost
        );
    }
}

#[test]
fn a_loss_without_flags_on_a_no_guess_board_is_always_shown_a_safe_cell() {
    let mut rng = Rng::new(2);
    for _ in 0..30 {
        let board = generate(
            Preset::Difficult.settings(),
            Mode::NoGuess,
            at(3, 3),
            &mut rng,
        )
        .unwrap();
        let mine = board
            .size()
            .cells()
            .find(|&cell| board.is_mine(cell))
            .unwrap();
        let (mut game, mut moves) = (opened(&board), Vec::<Move>::new());
        while !game.status().is_over() {
            let hint = hint(&game.position()).unwrap();
            let is_hard = matches!(&hint, Hint::Step(step) if step.numbers.len() != 1);
            if is_hard {
                let review = review(game.puzzle(), &[&moves[..], &[Dig(mine).into()]].concat());
                let safe = review.missed.unwrap().safe;
                assert!(!safe.is_empty() && safe.iter().all(|&cell| !board.is_mine(cell)));
            }
            while let Some(action) = hint.next_action(&game) {
                act(&mut game, action);
                moves.extend(matches!(action, Dig(_)).then_some(Move::from(action)));
            }
        }
    }
}
