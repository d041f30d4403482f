use minesweeper::{
    Action::*, Minesweeper, Mode, Move, Preset, Puzzle, Refusal, Settings, Tile, generate,
};
use play::{Game, Rng, Status};

use crate::{act, at, drawn, opened};

/// The first two columns are open, and 1,1 is a 2.
fn walled() -> Minesweeper {
    opened(&drawn("S.*. .... ..*."))
}

#[test]
fn before_the_first_dig_a_game_takes_no_marks() {
    let mut game = Minesweeper::start(&Puzzle::Unlaid(Preset::Easy.settings(), Mode::NoGuess));
    assert_eq!(game.play(&Flag(at(0, 0)).into()), Err(Refusal::NotLaid));
    assert_eq!((game.status(), game.mines_left()), (Status::Ready, 10));

    let mut game = Minesweeper::start(&Puzzle::Laid(drawn("S.*."), Mode::Classic));
    assert_eq!(game.play(&Flag(at(2, 0)).into()), Err(Refusal::NotStarted));
    act(&mut game, Dig(at(0, 0)));
    assert_eq!((game.status(), game.points()), (Status::Playing, 2));
}

#[test]
fn an_opened_board_is_ready_until_the_first_move() {
    let mut game = walled();
    assert_eq!((game.status(), game.points()), (Status::Ready, 6));
    assert_eq!(game.play(&Dig(at(4, 0)).into()), Err(Refusal::Outside));
    act(&mut game, Flag(at(2, 0)));
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn a_chord_with_too_few_flags_or_a_dig_on_a_flag_only_counts_a_click() {
    let mut game = walled();
    act(&mut game, Flag(at(2, 0)));
    for wasted in [game.dig_or_chord(at(1, 1)), Dig(at(2, 0)), Flag(at(0, 0))] {
        let clicks = game.clicks();
        act(&mut game, wasted);
        assert_eq!((game.changed(), game.clicks()), (&[][..], clicks + 1));
    }
}

#[test]
fn marks_cycle_with_or_without_the_question() {
    for (questions, cycle) in [
        (true, [Tile::Flag, Tile::Question, Tile::Covered]),
        (false, [Tile::Flag, Tile::Covered, Tile::Flag]),
    ] {
        let mut game = walled();
        for tile in cycle {
            let mark = game.next_mark(at(3, 0), questions);
            act(&mut game, mark);
            assert_eq!(game.tile(at(3, 0)), tile);
        }
    }
}

#[test]
fn floods_and_chords_open_questions_and_never_flags() {
    let mut game = opened(&drawn("S.*.... ......."));
    for action in [
        Question(at(2, 1)),
        Question(at(5, 1)),
        Flag(at(6, 0)),
        Flag(at(2, 0)),
        Chord(at(1, 0)),
        Dig(at(4, 0)),
    ] {
        act(&mut game, action);
    }
    assert_eq!(game.text(), ".  1  F  1  .  .  F\n.  1  1  1  .  .  .\n");
}

#[test]
fn opening_every_safe_cell_wins_and_flags_the_mines() {
    let mut game = opened(&drawn("S.*."));
    act(&mut game, Dig(at(3, 0)));
    assert_eq!(
        (game.status(), game.tile(at(2, 0))),
        (Status::Won, Tile::Flag)
    );
    assert_eq!(
        (game.mines_left(), game.solved_bbbv(), game.clicks()),
        (0, 2, 2)
    );
    assert_eq!(game.play(&Unmark(at(2, 0)).into()), Err(Refusal::Over));
}

#[test]
fn flags_win_only_when_they_are_exactly_the_mines() {
    let mut game = walled();
    for action in [Flag(at(3, 0)), Flag(at(2, 0)), Flag(at(2, 2))] {
        act(&mut game, action);
    }
    assert_eq!((game.status(), game.mines_left()), (Status::Playing, -1));
    act(&mut game, Unmark(at(3, 0)));
    assert_eq!((game.status(), game.solved_bbbv()), (Status::Won, 1));
}

#[test]
fn a_win_by_flags_can_wait_for_a_check_that_costs_nothing() {
    let mut game = walled();
    game.play(&Move::new(Flag(at(2, 0)), true)).unwrap();
    let clicks = game.clicks();
    assert_eq!(game.play(&Check.into()), Err(Refusal::NotYet));
    assert_eq!(game.clicks(), clicks);
    game.play(&Move::new(Flag(at(2, 2)), true)).unwrap();
    assert_eq!(game.status(), Status::Playing);
    game.play(&Move::new(Check, true)).unwrap();
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn no_win_while_a_question_stands() {
    for (question, last) in [(at(2, 0), Dig(at(3, 0))), (at(3, 0), Flag(at(2, 0)))] {
        let mut game = opened(&drawn("S.*."));
        act(&mut game, Question(question));
        assert!(!game.only_questions_remain());
        act(&mut game, last);
        assert!(game.only_questions_remain());
        assert_eq!(game.play(&Check.into()), Err(Refusal::NotYet));
        act(&mut game, Unmark(question));
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn a_loss_tells_every_kind_of_cell_apart() {
    let mut game = opened(&drawn("S.***.."));
    for action in [Flag(at(2, 0)), Flag(at(6, 0)), Dig(at(3, 0))] {
        act(&mut game, action);
    }
    assert_eq!(game.status(), Status::Lost);
    assert_eq!(game.text(), ".x 1x F  @  *  1  !\n");
}

#[test]
fn the_largest_board_floods_at_once() {
    let picture = format!(
        "S{}*",
        vec![".".repeat(100); 100].join(" ").get(1..10_098).unwrap()
    );
    let game = opened(&drawn(&picture));
    assert_eq!((game.status(), game.points()), (Status::Won, 9999));
}

#[test]
fn random_games_list_exactly_the_changed_cells_and_replay_from_text() {
    let mut rng = Rng::new(3);
    for _ in 0..300 {
        let board = generate(
            Settings::new(7, 5, 4).unwrap(),
            Mode::Classic,
            at(1, 1),
            &mut rng,
        )
        .unwrap();
        let (mut game, size) = (opened(&board), board.size());
        let mut replay = Minesweeper::start(&game.puzzle().to_string().parse().unwrap());
        while !game.status().is_over() {
            let cell = size.cell(rng.below(size.area()));
            let played = Move::new(
                [Dig, Chord, Flag, Question, Unmark][rng.below(5)](cell),
                rng.below(2) == 0,
            );
            let before = game.clone();
            game.play(&played).unwrap();
            replay.play(&played.to_string().parse().unwrap()).unwrap();
            for cell in size.cells() {
                assert_eq!(
                    game.changed().contains(&cell),
                    game.tile(cell) != before.tile(cell)
                );
            }
            assert_eq!(
                (replay.text(), replay.status()),
                (game.text(), game.status())
            );
        }
    }
}
