//! The rules, on one of our own puzzles.

use midend::{Engine, Explanation};
use play::{Game, Rng, Status};
use proptest::{prelude::*, test_runner::RngSeed};
use sudoku::{
    Candidate, Candidates, Cell, Cells, Digit, Edit, Geometry, Level, Move, Puzzle, Refusal,
    Sudoku,
    explain::{HintRequest, Offer, Topic},
};

mod reference;

const CLUES: &str =
    "..9...7..6....7.1...4.21.8..26.......8.9.5.6.......43..6.74.1...9.1....5..2...8..";

fn puzzle() -> Puzzle {
    Puzzle::new(&CLUES.parse().unwrap()).unwrap()
}

/// A position with the roles that the cases need: in the first cell `wrong` is legal but not the
/// answer, and `clashing` is a clue of its row that `witness`, in its column, can still be.
struct Scene {
    game: Sudoku,
    answer: Digit,
    wrong: Digit,
    clashing: Digit,
    witness: Cell,
}

/// Our own puzzle, and the collection's puzzle P where that is present.
fn scenes() -> Vec<Scene> {
    let shared = reference::shared("formats/line-dots.txt")
        .map(|path| std::fs::read_to_string(path).unwrap());
    let scene = |clues: &str| {
        let game = Sudoku::start(&Puzzle::new(&clues.trim().parse().unwrap()).unwrap());
        let answer = game.puzzle().solution().get(first()).unwrap();
        let wrong = (game.candidates(first()) - answer).next().unwrap();
        let row = (1..9).filter_map(|column| game.digit(Cell::new(0, column).unwrap()));
        let column = || (1..9).map(|row| Cell::new(row, 0).unwrap());
        let mut pairs = row.flat_map(|digit| column().map(move |cell| (digit, cell)));
        let (clashing, witness) = pairs
            .find(|&(d, cell)| game.candidates(cell).contains(d))
            .unwrap();
        Scene {
            game,
            answer,
            wrong,
            clashing,
            witness,
        }
    };
    [CLUES]
        .into_iter()
        .chain(shared.as_deref())
        .map(scene)
        .collect()
}

fn first() -> Cell {
    Cell::new(0, 0).unwrap()
}

fn put(game: &mut Sudoku, cell: Cell, digit: Digit) {
    game.play(&Move::Put {
        cell,
        digit,
        tidy: true,
    })
    .unwrap();
}

fn note(game: &mut Sudoku, cell: Cell, digit: Digit) {
    game.play(&Move::Note { cell, digit }).unwrap();
}

/// Fills in the last empty cells rightly.
fn play_well(game: &mut Sudoku, moves: usize) {
    let empty: Vec<_> = (Cells::ALL - game.grid().filled()).collect();
    for &cell in empty.iter().rev().take(moves) {
        put(game, cell, game.puzzle().solution().get(cell).unwrap());
    }
}

fn hint(game: &Sudoku, tidy: bool) -> Option<Explanation<Sudoku>> {
    Sudoku::explain(&HintRequest {
        position: game.position(),
        tidy,
        practised: None,
    })
}

fn view(game: &Sudoku) -> Vec<(Option<Digit>, Candidates, Candidates)> {
    Cell::all()
        .map(|cell| (game.digit(cell), game.notes(cell), game.candidates(cell)))
        .collect()
}

#[test]
fn a_hint_names_a_legal_but_wrong_digit_first() {
    for Scene {
        mut game, wrong, ..
    } in scenes()
    {
        put(&mut game, first(), wrong);
        assert!(game.conflicts().is_empty());
        let hint = hint(&game, true).unwrap();
        assert_eq!(hint.topic, Topic::Mistake);
        assert!(hint.offers.contains(&Offer::Erase(first())));
        let mistake = game.mistake().unwrap();
        assert_eq!((mistake.cell, mistake.digit), (first(), Some(wrong)));
        assert_eq!(
            (game.wrong_digits(), game.mistakes_made()),
            (first().into(), 1)
        );
    }
}

#[test]
fn rewinding_goes_back_to_just_before_the_mistake() {
    for Scene {
        mut game, wrong, ..
    } in scenes()
    {
        play_well(&mut game, 3);
        let before = view(&game);
        put(&mut game, first(), wrong);
        play_well(&mut game, 10);
        assert_eq!(game.mistake().unwrap().moves_back, 11);
        game.play(&Move::Rewind).unwrap();
        assert_eq!(
            (view(&game), game.mistake(), game.mistakes_made()),
            (before, None, 1)
        );
        assert_eq!(game.play(&Move::Rewind), Err(Refusal::NoChange));
    }
}

#[test]
fn the_earlier_of_two_mistakes_comes_first() {
    for Scene {
        mut game,
        wrong,
        witness,
        ..
    } in scenes()
    {
        let right = game.puzzle().solution().get(witness).unwrap();
        put(
            &mut game,
            witness,
            (Candidates::ALL - right).next().unwrap(),
        );
        put(&mut game, first(), wrong);
        assert_eq!(game.mistake().unwrap().cell, witness);
        game.play(&Move::Erase(witness)).unwrap();
        assert_eq!(
            game.mistake().map(|m| (m.cell, m.moves_back)),
            Some((first(), 3))
        );
    }
}

#[test]
fn a_conflicting_digit_tidies_no_notes() {
    for Scene {
        mut game,
        clashing,
        witness,
        ..
    } in scenes()
    {
        game.play(&Move::FillNotes).unwrap();
        put(&mut game, first(), clashing);
        assert!(game.conflicts().contains(first()) && game.notes(witness).contains(clashing));
    }
}

#[test]
fn erasing_a_digit_gives_back_the_notes_that_it_tidied() {
    for Scene {
        mut game, wrong, ..
    } in scenes()
    {
        game.play(&Move::FillNotes).unwrap();
        let before = view(&game);
        let noted = |game: &Sudoku| {
            Geometry::classic()
                .peers(first())
                .any(|peer| game.notes(peer).contains(wrong))
        };
        game.play(&Move::Put {
            cell: first(),
            digit: wrong,
            tidy: false,
        })
        .unwrap();
        assert!(noted(&game));
        game.play(&Move::Undo).unwrap();
        put(&mut game, first(), wrong);
        assert!(!noted(&game));
        game.play(&Move::Erase(first())).unwrap();
        assert_eq!(view(&game), before);
    }
}

#[test]
fn a_struck_note_stays_struck() {
    for Scene {
        mut game, wrong, ..
    } in scenes()
    {
        game.play(&Move::FillNotes).unwrap();
        note(&mut game, first(), wrong);
        play_well(&mut game, 5);
        let _ = game.play(&Move::FillNotes);
        assert!(!(game.notes(first()) | game.candidates(first())).contains(wrong));
        assert_eq!(game.mistake(), None);
    }
}

#[test]
fn striking_the_answer_is_a_mistake_until_it_is_pencilled_back() {
    for Scene {
        mut game, answer, ..
    } in scenes()
    {
        game.play(&Move::FillNotes).unwrap();
        note(&mut game, first(), answer);
        assert_eq!(
            game.mistake().map(|m| (m.cell, m.digit)),
            Some((first(), None))
        );
        note(&mut game, first(), answer);
        assert_eq!(game.mistake(), None);
    }
}

#[test]
fn striking_the_answer_in_any_way_counts_once() {
    let answer = puzzle().solution().get(first()).unwrap();
    for moves in [
        "f n11A",
        "x11A",
        "f x11A+e12",
        "x11A f u u r",
        "x11A t11A e11",
    ] {
        let mut game = Sudoku::start(&puzzle());
        for text in moves.replace('A', &answer.to_string()).split(' ') {
            game.play(&text.parse().unwrap()).unwrap();
        }
        assert_eq!(game.mistakes_made(), 1, "{moves}");
    }
}

#[test]
fn the_text_of_moves_never_changes() {
    let moves = "p115 t115 n115 o115 e11 f x115125 z n115+n125 c151113 k2013 l2221311 l0221311 \
        d411 u r b12 w";
    for text in moves.split(' ') {
        assert_eq!(text.parse::<Move>().unwrap().to_string(), text);
    }
    for text in [
        "", "+", "f+", "b", "b0", "c2511", "c151", "l2221313", "d611", "é",
    ] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn a_few_pencil_marks_strike_nothing_out() {
    for Scene {
        mut game,
        answer,
        wrong,
        ..
    } in scenes()
    {
        let all = game.candidates(first());
        for digit in [answer, answer, wrong] {
            note(&mut game, first(), digit);
            assert_eq!((game.candidates(first()), game.mistake()), (all, None));
        }
        for digit in [answer, answer, wrong] {
            note(&mut game, first(), digit);
        }
        assert_eq!((game.candidates(first()), game.mistake()), (all, None));
    }
}

#[test]
fn nine_of_a_digit_with_a_conflict_are_not_complete() {
    for Scene {
        mut game, answer, ..
    } in scenes()
    {
        let solution = *game.puzzle().solution();
        let empty = Cells::ALL - game.puzzle().givens();
        for cell in empty.filter(|&cell| solution.get(cell) == Some(answer)) {
            put(&mut game, cell, answer);
        }
        assert_eq!(game.left(answer), 0);
        game.play(&Move::Erase(first())).unwrap();
        put(
            &mut game,
            (empty - first() - Geometry::classic().peers(first()))
                .find(|&c| solution.get(c) != Some(answer))
                .unwrap(),
            answer,
        );
        assert_eq!(
            Cell::all()
                .filter(|&cell| game.digit(cell) == Some(answer))
                .count(),
            9
        );
        assert!(game.left(answer) > 0);
    }
}

#[test]
fn a_full_but_wrong_grid_says_so_and_a_right_one_ends_the_game() {
    for Scene {
        mut game,
        answer,
        wrong,
        ..
    } in scenes()
    {
        assert_eq!(game.status(), Status::Ready);
        put(&mut game, first(), wrong);
        play_well(&mut game, 81);
        assert!(game.is_full_but_wrong() && game.status() == Status::Playing);
        put(&mut game, first(), answer);
        assert!(!game.is_full_but_wrong() && game.status() == Status::Won);
        assert_eq!(game.play(&Move::Undo), Err(Refusal::Over));
    }
}

#[test]
fn clues_cannot_be_changed_and_filled_cells_take_no_notes() {
    let mut game = Sudoku::start(&puzzle());
    for (text, outcome) in [
        ("p131", Err(Refusal::Given)),
        ("e13", Err(Refusal::Given)),
        ("e11", Err(Refusal::NoChange)),
        ("u", Err(Refusal::NoChange)),
        ("p111", Ok(())),
        ("p111", Err(Refusal::NoChange)),
        ("n112", Err(Refusal::Filled)),
        ("r", Err(Refusal::NoChange)),
        ("b2", Err(Refusal::NoChange)),
        ("n122+n112", Err(Refusal::Filled)),
        ("n122+u", Err(Refusal::Mixed)),
    ] {
        assert_eq!(game.play(&text.parse().unwrap()), outcome, "{text}");
    }
}

#[test]
fn a_restart_clears_the_board_and_can_be_undone() {
    let mut game = Sudoku::start(&puzzle());
    let start = view(&game);
    game.play(&Move::FillNotes).unwrap();
    play_well(&mut game, 4);
    let before = view(&game);
    game.play(&Move::Restart).unwrap();
    assert_eq!((view(&game), game.status()), (start, Status::Playing));
    game.play(&Move::Undo).unwrap();
    assert_eq!(view(&game), before);
}

#[test]
fn a_puzzle_whose_solution_breaks_the_rules_is_not_read() {
    let text = puzzle().to_string();
    assert_eq!(text.parse(), Ok(puzzle()));
    let swapped = format!("{}{}{}", &text[1..2], &text[..1], &text[2..]);
    for bad in [
        &swapped,
        &text[1..],
        &text[..81],
        &format!("a{text}"),
        &format!("{text}x"),
        CLUES,
    ] {
        assert!(bad.parse::<Puzzle>().is_err(), "{bad}");
    }
}

#[test]
fn hints_finish_a_puzzle_without_repeating_a_removal_whatever_the_notes() {
    let rng = &mut Rng::new(5);
    for round in 0..150 {
        let mut game = Sudoku::start(&sudoku::generate(Level::ALL[round % 5], rng));
        match round % 3 {
            0 => game.play(&Move::FillNotes).unwrap(),
            1 => (Cells::ALL - game.puzzle().givens()).for_each(|cell| {
                let digit = game.candidates(cell).next().unwrap();
                note(&mut game, cell, digit);
            }),
            _ => {}
        }
        let mut removed = Vec::new();
        while let Some(hint) = hint(&game, round % 2 == 0) {
            assert!(
                matches!(hint.topic, Topic::Technique(_)),
                "{:?}",
                hint.topic
            );
            if let Offer::RuleOut(candidates) = &hint.offers[0] {
                assert!(candidates.iter().all(|at| !removed.contains(at)));
                removed.extend(candidates.clone());
            }
            game.play(&hint.offers[0].action(&game)).unwrap();
        }
        assert_eq!((game.status(), game.mistakes_made()), (Status::Won, 0));
    }
}

#[test]
fn a_hint_does_not_remove_what_the_player_has_struck_out() {
    let example = sudoku::teach::example(sudoku::Technique::Pointing, &mut Rng::new(1)).unwrap();
    let mut game = reference::game_of(&example);
    example
        .step
        .remove
        .iter()
        .for_each(|at| note(&mut game, at.cell, at.digit));
    let next = hint(&game, true).unwrap();
    assert!(matches!(next.topic, Topic::Technique(_)));
    if let Offer::RuleOut(candidates) = &next.offers[0] {
        assert!(
            candidates
                .iter()
                .all(|at| !example.step.remove.contains(at))
        );
    }
}

#[test]
fn beyond_the_techniques_a_hint_reveals_a_cell() {
    // Easter Monster, which even dynamic forcing chains do not finish.
    let clues = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    let mut game = Sudoku::start(&Puzzle::new(&clues.parse().unwrap()).unwrap());
    let mut reveals = 0;
    while let Some(hint) = hint(&game, true) {
        assert_ne!(hint.topic, Topic::Mistake);
        reveals += usize::from(matches!(hint.offers[0], Offer::Reveal { .. }));
        game.play(&hint.offers[0].action(&game)).unwrap();
    }
    assert!(
        reveals > 0 && game.status() == Status::Won && game.puzzle().grade().rating().is_none()
    );
}

fn moves() -> impl Strategy<Value = Move> {
    (0..20, 0..3_u8, 0..9_u8, 1..=9_u8).prop_map(|(kind, row, column, digit)| {
        let (cell, digit) = (Cell::new(row, column).unwrap(), Digit::new(digit).unwrap());
        match kind {
            0..=3 => Move::Put {
                cell,
                digit,
                tidy: kind % 2 == 0,
            },
            4..=7 => Move::Note { cell, digit },
            8 | 9 => Move::Erase(cell),
            10 => Move::FillNotes,
            11 => Move::RuleOut(vec![Candidate { cell, digit }]),
            12 => Move::Undo,
            13 => Move::Redo,
            14 => Move::Rewind,
            15 => Move::Back(row.into()),
            16 => Move::Unnote { cell, digit },
            17 => Move::Several(vec![Move::FillNotes, Move::Note { cell, digit }]),
            18 => Move::Mark(Edit::Corner {
                cells: cell.into(),
                digit,
                is_on: true,
            }),
            _ => Move::Restart,
        }
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_log_of_moves_replays_to_the_same_game(log in prop::collection::vec(moves(), 0..80)) {
        let mut game = Sudoku::start(&puzzle());
        let mut replay = Sudoku::start(&puzzle().to_string().parse().unwrap());
        for action in log {
            let before = game.clone();
            if game.play(&action).is_err() {
                prop_assert_eq!(&game, &before);
                continue;
            }
            replay.play(&action.to_string().parse().unwrap()).unwrap();
            prop_assert_eq!(&game, &replay);
            prop_assert!(action != Move::Rewind || game.mistake().is_none());
            prop_assert!(hint(&game, true).is_some());
            if !matches!(action, Move::Undo | Move::Back(_) | Move::Rewind) {
                let mut copy = game.clone();
                copy.play(&Move::Undo).unwrap();
                prop_assert_eq!(view(&copy), view(&before));
                copy.play(&Move::Redo).unwrap();
                prop_assert_eq!(&copy, &game);
            }
        }
    }

    #[test]
    fn text_is_a_move_only_if_it_is_written_back_the_same(text in "[ptnoexfurbwzlñ]?[0-9é]{0,7}") {
        prop_assert!(text.parse::<Move>().map_or(true, |action| action.to_string() == text));
        prop_assert!(text.repeat(20).parse::<Puzzle>().is_err());
    }
}
