use crowns::Crowns;
use midend::Teaches;
use minesweeper::{Minesweeper, Mode, Preset, engine::level};
use play::Rng;
use sudoku::{Kind, Sudoku};

/// Each level's name, its usual par, and the median par of some of its puzzles.
fn medians() -> Vec<(String, u32, u32)> {
    let (rng, mut all) = (&mut Rng::new(7), Vec::new());
    let mut add = |name, usual: Option<u32>, count, par: &mut dyn FnMut(&mut Rng) -> u32| {
        let mut pars: Vec<_> = (0..count).map(|_| par(rng)).collect();
        pars.sort_unstable();
        all.push((name, usual.unwrap(), pars[count / 2]));
    };
    for kind in Kind::ALL {
        for &level in kind.levels() {
            let par = &mut |rng: &mut Rng| sudoku::solver::par::par(&kind.generate(level, rng));
            add(
                format!("{kind:?} {level:?}"),
                Sudoku::usual_par(kind.code(level)),
                15,
                par,
            );
        }
    }
    for size in [6, 8, 10] {
        for &level in crowns::levels(size) {
            let par =
                &mut |rng: &mut Rng| crowns::par(&crowns::generate(size, level, rng).unwrap());
            let code = crowns::engine::Kind::new(size, level).code();
            add(
                format!("Crowns {size} {level:?}"),
                Crowns::usual_par(code),
                15,
                par,
            );
        }
    }
    for preset in Preset::ALL {
        let (settings, start) = (preset.settings(), minesweeper::Cell { col: 3, row: 3 });
        let par = &mut |rng: &mut Rng| {
            minesweeper::par(&minesweeper::generate(settings, Mode::NoGuess, start, rng).unwrap())
        };
        let usual = Minesweeper::usual_par(level::code(Some(settings), Mode::NoGuess));
        add(
            format!("{preset:?}"),
            usual,
            if settings.mines() > 200 { 1 } else { 15 },
            par,
        );
    }
    all
}

#[test]
fn a_usual_par_is_near_those_of_its_level() {
    let mut far = medians();
    far.retain(|&(_, usual, median)| usual.abs_diff(median) * 4 > median);
    assert_eq!(far, []);
}

#[test]
fn a_board_that_needs_guesses_or_trial_has_a_par_too() {
    let (rng, start) = (&mut Rng::new(1), minesweeper::Cell { col: 3, row: 3 });
    let dense = minesweeper::Settings::new(40, 40, 600).unwrap();
    let board = minesweeper::generate(dense, Mode::Classic, start, rng).unwrap();
    assert!(minesweeper::par(&board) > board.bbbv());
    // Arto Inkala's puzzle of 2012, on which the techniques that grade find nothing.
    let clues = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let puzzle = sudoku::Puzzle::new(&clues.parse().unwrap()).unwrap();
    assert!(sudoku::solver::par::par(&puzzle) > Sudoku::usual_par(4).unwrap());
}
