//! What a loss says of the fatal move.

use midend::{Engine, Session};
use minesweeper::{
    Action, Board, Hint, Minesweeper, Mode, Need, Puzzle,
    engine::{Review, Transcript},
    explain::{Fault, Line},
    hint,
    lines::why,
};

use crate::{at, chip, drawn};

fn begin(board: Board) -> Session<Minesweeper> {
    Session::on(&Puzzle::Opened(board, Mode::Classic))
}

fn lose(mut session: Session<Minesweeper>, actions: &[Action]) -> Review {
    for &action in actions {
        session.play_at(&action.into(), 0).unwrap();
    }
    Minesweeper::review(&Transcript::of(&session)).unwrap()
}

fn sentences(review: &Review) -> Vec<Line> {
    let frames = &review.loss.as_ref().unwrap().why.frames;
    frames.iter().map(|frame| frame.sentence.clone()).collect()
}

const CORNER: &str = "S.... ..... ..*.* ..... ..*..";

#[test]
fn a_proved_mine_is_explained_by_the_number_that_proves_it() {
    let review = lose(begin(drawn(CORNER)), &[Action::Dig(at(2, 2))]);
    let said = sentences(&review);
    assert!(matches!(&said[..], [only] if only.key() == why::FULL));
    assert_eq!(chip!(said[0], "number", Number).cell, at(1, 1));
    let loss = review.loss.unwrap();
    assert!(loss.fault == Fault::ProvedMine && loss.drill.is_some() && loss.why.offers.is_empty());
}

#[test]
fn a_chord_is_explained_by_its_wrong_flag() {
    let review = lose(
        begin(drawn(CORNER)),
        &[Action::Flag(at(3, 2)), Action::Chord(at(2, 1))],
    );
    let said = sentences(&review);
    for (line, key) in [
        (&said[0], why::TRUSTED_FLAG),
        (said.last().unwrap(), why::SATISFIED),
    ] {
        assert_eq!(line.key(), key);
        assert_eq!(chip!(line, "cells", Cells).cells, [at(3, 2)]);
    }
    assert_eq!(review.loss.unwrap().fault, Fault::WrongFlag);
}

#[test]
fn a_true_guess_is_given_its_odds() {
    let review = lose(begin(drawn("S.* ...")), &[Action::Dig(at(2, 0))]);
    let said = sentences(&review);
    let keys: Vec<_> = said.iter().map(Line::key).collect();
    assert_eq!(keys, [why::GAMBLED, why::BAD_LUCK]);
    assert_eq!(chip!(said[0], "chance", Chance).permille, 500);
    assert_eq!(
        (review.loss.unwrap().fault, review.logic),
        (Fault::ForcedGuess, None)
    );
}

#[test]
fn a_proved_mine_is_no_forced_guess_even_where_nothing_is_safe() {
    let mut session = begin("8x8:5,1,u0010210009d08008".parse().unwrap());
    while let Some(step @ Hint::Step(_)) = hint(&session.game().position()) {
        while let Some(action) = step.next_action(session.game()) {
            session.play_at(&action.into(), 0).unwrap();
        }
    }
    let review = lose(session, &[Action::Dig(at(7, 4))]);
    assert_eq!(review.guesses.last().unwrap().need, Need::Needless);
    assert_eq!(review.loss.unwrap().fault, Fault::ProvedMine);
}
