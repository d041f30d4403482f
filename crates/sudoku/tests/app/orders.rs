//! Links and imports.

use midend::{Deal, Engine};
use play::{Game, Rng};
use sudoku::{
    Grid, Sudoku, Technique,
    engine::{BadPuzzle, Order, Practice},
    explain::{HintRequest, Topic},
    solver::{self, Flaw},
};

const P: &str = "060038009000100006000000700907801060010050070030409108001000000700003000400590020";

fn begin(cells: &str, entered: Grid, practice: Option<Practice>) -> Result<Deal, BadPuzzle> {
    let cells = cells.to_owned();
    Sudoku::deal_in_tutor(
        &Order::Begun {
            cells,
            entered,
            practice,
        },
        &mut Rng::new(0),
    )
}

fn open(cells: &str, practice: Option<Technique>) -> Result<Deal, BadPuzzle> {
    begin(cells, Grid::default(), practice.map(Practice::Of))
}

fn played(deal: &Deal) -> Sudoku {
    let mut game = Sudoku::start(&deal.puzzle.parse().unwrap());
    (deal.moves.iter()).for_each(|it| game.play(&it.parse().unwrap()).unwrap());
    game
}

fn topic(game: &Sudoku, practised: Option<Technique>) -> Topic {
    let (position, tidy) = (game.position(), true);
    Sudoku::explain(&HintRequest {
        position,
        tidy,
        practised,
    })
    .unwrap()
    .topic
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    let puzzle: sudoku::Puzzle = open(P, None).unwrap().puzzle.parse().unwrap();
    for (cells, cause) in [
        (P[1..].to_owned(), BadPuzzle::CellCount(80)),
        (P.replacen('0', "é", 1), BadPuzzle::Character('é')),
        (P.replacen('0', "2", 1), BadPuzzle::Flaw(Flaw::NoSolution)),
        (puzzle.solution().to_string(), BadPuzzle::AlreadySolved),
    ] {
        assert_eq!(open(&cells, None), Err(cause));
    }
}

#[test]
fn a_practice_link_starts_at_its_technique_if_the_puzzle_needs_it() {
    assert!(!open(P, Some(Technique::XyWing)).unwrap().moves.is_empty());
    assert_eq!(open(P, Some(Technique::Jellyfish)), open(P, None));
}

#[test]
fn a_technique_that_grades_nothing_can_be_practised_too() {
    let ungraded = Technique::ALL.iter().filter(|it| !it.is_graded());
    let games = ungraded.map(|&it| (it, open(P, Some(it)).unwrap()));
    let reached: Vec<_> = games.filter(|(_, deal)| !deal.moves.is_empty()).collect();
    assert!(reached.len() >= 5);
    for (technique, deal) in reached {
        assert!(
            matches!(topic(&played(&deal), Some(technique)), Topic::Technique(it) if it == technique)
        );
    }
}

#[test]
fn the_hard_part_comes_after_the_players_digits_unless_one_is_wrong() {
    let solution = *played(&open(P, None).unwrap()).puzzle().solution();
    let with = |first: &str| {
        let entered = format!("{first:0<80}{}", &solution.to_string()[80..])
            .parse()
            .unwrap();
        played(&begin(P, entered, Some(Practice::HardPart)).unwrap())
    };
    let (sound, wrong) = (with(""), with("2"));
    assert!(sound.grid().filled().len() > sound.puzzle().givens().len() + 1);
    let next = solver::easiest(&(&sound.position()).into())
        .unwrap()
        .technique;
    assert!(!next.name().contains("single") && next != Technique::LastCell);
    assert_eq!(
        wrong.grid().filled().len(),
        wrong.puzzle().givens().len() + 2
    );
    assert!(matches!(topic(&wrong, None), Topic::Mistake));

    // Singles finish an Easy puzzle, so there is nothing to skip to.
    let easy = sudoku::generate(sudoku::Level::Easy, &mut Rng::new(1))
        .clues()
        .to_string();
    assert!(
        begin(&easy, Grid::default(), Some(Practice::HardPart))
            .unwrap()
            .moves
            .is_empty()
    );
}
