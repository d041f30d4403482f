//! Drills, their verdicts, the chapters' puzzles and the review.

use std::collections::HashSet;

use midend::{Cause, Drill, Engine, Teaches, Verdict};
use play::{Game, Rng};
use sudoku::{
    Candidate, Cell, Digit, Level, Move, Puzzle, Sudoku, Technique,
    engine::Order,
    explain::{Ink, Mark, Offer, Topic},
    lines::{single, wrong},
    solver::{self, DeadEnd, Pencilmarks},
    teach::{self, Basic, CHAPTERS, Chapter, Exercise, Transcript},
};

use crate::said::Said;

fn drill(technique: Technique, rng: &mut Rng) -> Drill<Sudoku> {
    Sudoku::drill(&Exercise::Technique(technique), rng).expect("a drill")
}

fn game(drill: &Drill<Sudoku>) -> Sudoku {
    let mut game = Sudoku::start(&drill.deal.puzzle.parse().unwrap());
    for text in &drill.deal.moves {
        game.play(&text.parse().unwrap()).unwrap();
    }
    game
}

fn put(Candidate { cell, digit }: Candidate) -> Move {
    Move::Put {
        cell,
        digit,
        tidy: false,
    }
}

fn note(Candidate { cell, digit }: Candidate) -> Move {
    Move::Note { cell, digit }
}

/// The position's candidates that are true, or else those that are false.
fn candidates(game: &Sudoku, are_true: bool) -> Vec<Candidate> {
    let all = Cell::all().flat_map(|cell| {
        game.candidates(cell)
            .map(move |digit| Candidate { cell, digit })
    });
    all.filter(|at| (game.puzzle().solution().get(at.cell) == Some(at.digit)) == are_true)
        .collect()
}

fn verdict(drill: &Drill<Sudoku>, moves: &[Move]) -> &'static str {
    match Sudoku::judge(drill, moves) {
        Verdict::Open => "open",
        Verdict::Right(_) => "right",
        Verdict::TrueByOtherMeans => "true",
        Verdict::Wrong(reason) => {
            assert!(!reason.frames[0].marks.is_empty());
            "wrong"
        }
    }
}

fn answer(drill: &Drill<Sudoku>) -> Move {
    game(drill).next_move(&drill.answer.offers[0], 0).unwrap()
}

fn chapter_of(technique: Technique) -> usize {
    let teaches = |chapter: &Chapter| chapter.techniques().any(|t| t == technique);
    CHAPTERS.iter().position(teaches).unwrap()
}

#[test]
fn the_path_teaches_every_technique_once() {
    let mut taught: Vec<_> = CHAPTERS.iter().flat_map(Chapter::techniques).collect();
    taught.sort_by_key(|technique| Technique::ALL.iter().position(|one| one == technique));
    assert_eq!(taught, Technique::ALL);
    assert!(
        Technique::GRADED
            .iter()
            .all(|graded| taught.contains(graded))
    );
}

#[test]
fn in_many_drills_of_every_skill_the_answer_is_right_and_a_false_move_wrong() {
    let rng = &mut Rng::new(1);
    for &technique in Technique::ALL {
        let mut seen = HashSet::new();
        let count = if technique.kind() == sudoku::Kind::Classic {
            100
        } else {
            20
        };
        for _ in 0..count {
            let drill = drill(technique, rng);
            let (game, about) = (game(&drill), format!("{technique:?} {:?}", drill.deal));
            assert_eq!(drill.answer.topic, Topic::Technique(technique));
            assert_eq!(verdict(&drill, &[answer(&drill)]), "right", "{about}");
            let mut pick = |list: &[Candidate]| list[rng.below(list.len())];
            let false_move = put(pick(&candidates(&game, false)));
            assert_eq!(verdict(&drill, &[false_move]), "wrong", "{about}");
            match &drill.answer.offers[0] {
                Offer::RuleOut(removals) => {
                    assert!(!teach::is_answered_with_a_digit(technique));
                    assert_eq!(verdict(&drill, &[note(pick(removals))]), "right", "{about}");
                    let false_strike = note(pick(&candidates(&game, true)));
                    assert_eq!(verdict(&drill, &[false_strike]), "wrong", "{about}");
                }
                _ => assert!(drill.deal.moves.is_empty(), "{about}"),
            }
            if seen.is_empty() {
                let easiest = solver::easiest(&Pencilmarks::from(&game.position())).unwrap();
                assert!(
                    chapter_of(easiest.technique) >= chapter_of(technique)
                        || (technique.kind() != sudoku::Kind::Classic
                            && chapter_of(easiest.technique) > 0),
                    "{about}"
                );
            }
            seen.insert(drill.deal.puzzle);
        }
        assert_eq!(seen.len(), count);
    }
}

#[test]
fn every_hidden_single_in_a_box_is_right_and_any_other_true_digit_is_only_true() {
    let rng = &mut Rng::new(2);
    for _ in 0..20 {
        let drill = drill(Technique::HiddenSingleInBox, rng);
        let game = game(&drill);
        for at in candidates(&game, true) {
            let square = game.geometry().units_of(at.cell)[0].cells();
            let places = square.filter(|&cell| game.candidates(cell).contains(at.digit));
            let expected = if places.count() == 1 { "right" } else { "true" };
            assert_eq!(verdict(&drill, &[put(at)]), expected);
            assert_eq!(verdict(&drill, &[note(at), note(at)]), "open");
        }
    }
}

#[test]
fn every_removal_by_any_naked_pair_is_right_and_any_other_is_only_true() {
    let rng = &mut Rng::new(3);
    for _ in 0..20 {
        let drill = drill(Technique::NakedPair, rng);
        let game = game(&drill);
        for at in candidates(&game, false) {
            let is_by_a_pair = game.geometry().units_of(at.cell).iter().any(|unit| {
                let pairs = (unit.cells() - at.cell).map(|cell| game.candidates(cell));
                let pairs: Vec<_> = pairs
                    .filter(|d| d.len() == 2 && d.contains(at.digit))
                    .collect();
                pairs.iter().collect::<HashSet<_>>().len() < pairs.len()
            });
            let expected = if is_by_a_pair { "right" } else { "true" };
            assert_eq!(verdict(&drill, &[note(at)]), expected);
            assert_eq!(verdict(&drill, &[note(at), note(at)]), "open");
        }
    }
}

#[test]
fn the_digit_that_a_removal_leaves_is_a_right_answer_too() {
    let rng = &mut Rng::new(4);
    let drill = std::iter::repeat_with(|| drill(Technique::Bug, rng))
        .take(50)
        .find(|drill| {
            let game = game(drill);
            Cell::all()
                .filter(|&cell| game.candidates(cell).len() > 2)
                .count()
                == 1
        })
        .unwrap();
    let game = game(&drill);
    let mut extras = candidates(&game, true);
    extras.retain(|at| game.candidates(at.cell).len() > 2);
    assert_eq!(verdict(&drill, &[put(extras[0])]), "right");
}

#[test]
fn each_digit_in_the_reason_for_a_wrong_move_is_forced_and_the_last_leaves_a_dead_end() {
    let (rng, mut trails) = (&mut Rng::new(5), 0);
    for _ in 0..20 {
        let drill = drill(Technique::Pointing, rng);
        for at in candidates(&game(&drill), false).into_iter().step_by(5) {
            let Verdict::Wrong(reason) = Sudoku::judge(&drill, &[put(at)]) else {
                panic!("{at:?}");
            };
            let mut game = game(&drill);
            game.play(&put(at)).unwrap();
            for frame in reason.frames {
                let places = |unit: sudoku::Unit, digit: Digit| -> Vec<_> {
                    unit.cells()
                        .filter(|&c| {
                            game.candidates(c).contains(digit) || game.digit(c) == Some(digit)
                        })
                        .collect()
                };
                let said = Said(&frame.sentence);
                match frame.sentence.key() {
                    single::ONE_PLACE | single::ONE_DIGIT => {
                        let at = said.at();
                        match said.unit() {
                            Some(unit) => assert_eq!(places(unit, at.digit), [at.cell]),
                            None => assert_eq!(game.candidates(at.cell), at.digit.into()),
                        }
                        game.play(&put(at)).unwrap();
                    }
                    wrong::FAILS => {
                        trails += 1;
                        assert!(match said.dead_end() {
                            DeadEnd::NoDigit(cell) =>
                                game.digit(cell).is_none() && game.candidates(cell).is_empty(),
                            DeadEnd::NoPlace(unit, digit) => places(unit, digit).is_empty(),
                        });
                    }
                    _ => {}
                }
            }
        }
    }
    assert!(trails > 100, "{trails}");
}

#[test]
fn each_step_of_the_first_lesson_has_one_answer_which_stays_on_the_board() {
    let mut answers = Vec::new();
    for basic in Basic::ALL {
        let drill = Sudoku::drill(&Exercise::Basics(basic), &mut Rng::new(0)).unwrap();
        let side = game(&drill).geometry().side();
        assert_eq!(side, if basic == Basic::Note { 9 } else { 4 });
        assert!(side == 9 || drill.deal.moves == answers);
        for frame in drill.answer.frames.iter().chain([&drill.task]) {
            let lit = frame.marks.last();
            assert!(
                matches!(lit, Some(sudoku::explain::Mark::Spotlight(cells)) if cells.len() < 15)
            );
        }
        let game = game(&drill);
        assert_eq!(verdict(&drill, &[answer(&drill)]), "right");
        let verdicts = candidates(&game, true)
            .into_iter()
            .map(|at| verdict(&drill, &[put(at)]));
        assert_eq!(
            verdicts.filter(|&verdict| verdict != "true").count(),
            usize::from(basic != Basic::Note)
        );
        let repeated = Candidate {
            cell: game.empty_cells().last().unwrap(),
            digit: Digit::new(4).unwrap(),
        };
        assert_eq!(verdict(&drill, &[put(repeated)]), "wrong");
        answers.push(answer(&drill).to_string());
    }
}

#[test]
fn a_chapter_ends_with_a_puzzle_that_needs_it_and_nothing_later() {
    for chapter in 0..CHAPTERS.len() {
        let deal = Sudoku::deal_in_tutor(&Order::Chapter(chapter), &mut Rng::new(6)).unwrap();
        let puzzle: Puzzle = deal.puzzle.parse().unwrap();
        assert_eq!(Puzzle::of(&puzzle.setup()).as_ref(), Ok(&puzzle));
        assert_eq!(hints(&puzzle).map(chapter_of).max(), Some(chapter));
    }
}

#[test]
fn the_hints_of_a_puzzle_for_a_technique_use_it() {
    for &technique in Technique::ALL {
        let deal = Sudoku::deal_in_tutor(&Order::Needing(technique), &mut Rng::new(8)).unwrap();
        let puzzle: Puzzle = deal.puzzle.parse().unwrap();
        if technique == Technique::DirectClaiming {
            continue;
        }
        let is_needed = puzzle.grade().needs(technique);
        assert!(
            is_needed || hints(&puzzle).any(|hint| hint == technique),
            "{technique:?}"
        );
        assert!(
            deal.moves.is_empty() && puzzle.givens().len() < 42,
            "{technique:?}"
        );
    }
}

/// The technique of each hint, from the start.
fn hints(puzzle: &Puzzle) -> impl Iterator<Item = Technique> + use<> {
    let mut marks = Pencilmarks::of(&puzzle.setup());
    std::iter::from_fn(move || solver::easiest(&marks).inspect(|step| marks.apply(step)))
        .map(|step| step.technique)
}

/// A game solved by its hints' steps, a move every five seconds.
fn steady_game() -> Transcript {
    let puzzle = sudoku::generate(Level::Hard, &mut Rng::new(7));
    let moves = sudoku::solver::steps(&puzzle).map(|step| step.action(true));
    Transcript {
        moves: (0..).step_by(5_000).zip(moves).collect(),
        puzzle,
        hints: Vec::new(),
    }
}

#[test]
fn a_steady_game_has_a_stretch_for_each_digit_and_no_moments() {
    let transcript = steady_game();
    let review = Sudoku::review(&transcript).unwrap();
    assert!(review.moments.is_empty());
    assert_eq!(
        review.stretches.len(),
        81 - transcript.puzzle.givens().len()
    );
    let total: u32 = review.stretches.iter().map(|stretch| stretch.millis).sum();
    assert_eq!(total, transcript.moves.last().unwrap().0);
}

#[test]
fn striking_an_answer_from_automatic_notes_is_a_mistake_in_the_review() {
    let mut transcript = steady_game();
    let last = sudoku::solver::steps(&transcript.puzzle)
        .last()
        .unwrap()
        .place;
    (transcript.moves).insert(0, (0, Move::RuleOut(Vec::from_iter(last))));
    let moments = Sudoku::moments(&transcript);
    assert_eq!((moments[0].moves, moments[0].cause), (0, Cause::Mistake));
}

#[test]
fn marks_hide_no_hint_and_break_no_pause() {
    let mut transcript = steady_game();
    (transcript.moves[5..].iter_mut()).for_each(|(time, _)| *time += 60_000);
    transcript.hints = vec![2];
    for (before, text) in [(5, "u"), (5, "k1011"), (2, "k2011")] {
        let time = transcript.moves[before].0 - 1;
        (transcript.moves).insert(before, (time, text.parse().unwrap()));
    }
    let moments = Sudoku::moments(&transcript);
    let found = Vec::from_iter(moments.iter().map(|moment| (moment.moves, moment.cause)));
    assert_eq!(found, [(3, Cause::Hint), (8, Cause::LongPause)]);
}

#[test]
fn mistakes_hints_and_long_pauses_become_drills_on_the_simplest_step() {
    let mut transcript = steady_game();
    let steps: Vec<_> = sudoku::solver::steps(&transcript.puzzle).collect();
    let hard = steps.iter().position(|step| step.place.is_none()).unwrap();
    let late = steps.len() - 3;
    transcript.moves[hard..]
        .iter_mut()
        .for_each(|(time, _)| *time += 60_000);
    // Two wrong digits in the cell that is filled last, which stand while a hint is taken.
    let last = steps.last().unwrap().place.unwrap();
    for digit in Digit::all().filter(|&digit| digit != last.digit).take(2) {
        let time = transcript.moves[late].0;
        transcript
            .moves
            .insert(late, (time, put(Candidate { digit, ..last })));
    }
    transcript.hints = vec![late + 3];

    let moments = Sudoku::moments(&transcript);
    let found: Vec<_> = moments
        .iter()
        .map(|m| (m.moves, m.cause, m.skill.as_str()))
        .collect();
    let skill = |step: usize| steps[step].technique.name();
    assert_eq!(
        found,
        [
            (hard, Cause::LongPause, skill(hard)),
            (late, Cause::Mistake, skill(late)),
            (late + 3, Cause::Hint, skill(late + 1))
        ]
    );
    for moment in &moments {
        assert_eq!(game(&moment.drill).mistake(), None);
        assert_eq!(verdict(&moment.drill, &[answer(&moment.drill)]), "right");
    }
}

#[test]
fn a_mistakes_drill_shows_the_mistake_and_accepts_putting_that_cell_right() {
    let steady = steady_game();
    let steps: Vec<_> = sudoku::solver::steps(&steady.puzzle).collect();
    let (first, last) = (
        steps[0].place.unwrap(),
        steps.last().unwrap().place.unwrap(),
    );
    let other = |at: Candidate| {
        let digit = Digit::all().find(|&digit| digit != at.digit).unwrap();
        Candidate { digit, ..at }
    };
    // A wrong digit, one over a right digit, and an answer that is struck out.
    for (mistake, right, shown) in [
        (put(other(last)), last, Some(other(last))),
        (put(other(first)), first, Some(other(first))),
        (Move::RuleOut(vec![last]), last, None),
    ] {
        let mut transcript = steady.clone();
        transcript.moves.truncate(1);
        transcript.moves.push((5_000, mistake));
        let drill = &Sudoku::moments(&transcript)[0].drill;
        let mut marks = vec![Mark::Cells(right.cell.into(), Ink::Special)];
        marks.extend(shown.map(|at| Mark::candidate(at, Ink::Wrong)));
        assert_eq!(drill.task.marks, marks);
        assert_eq!(verdict(drill, &[put(right)]), "right");
        assert_eq!(verdict(drill, &[put(other(right))]), "wrong");
        assert_eq!(verdict(drill, &[answer(drill)]), "right");
    }
}

#[test]
fn an_example_has_the_form_that_its_lesson_describes() {
    use sudoku::lines::{colour, set};
    let rng = &mut Rng::new(9);
    for (technique, told, untold) in [
        (Technique::AlsXz, set::IF_ABSENT, set::BOTH_LOCKED),
        (
            Technique::MultiColouring,
            colour::AN_OPPOSITE,
            colour::LOSES,
        ),
        (Technique::SueDeCoq, set::JUST_ENOUGH, set::TWICE),
    ] {
        for _ in 0..20 {
            let frames = drill(technique, rng).answer.frames;
            let says = |key| frames.iter().any(|frame| frame.sentence.key() == key);
            assert!(says(told) && !says(untold), "{technique:?}");
        }
    }
}
