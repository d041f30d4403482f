use minesweeper::{
    Hint, Mode, Preset, Settings, TooDense, daily, engine::level, generate, is_no_guess,
};
use play::{Day, Game, Rng, Status};

use crate::{at, hints::follow, opened};

#[test]
fn hints_alone_finish_no_guess_boards_from_any_start() {
    let mut rng = Rng::new(1);
    let presets = Preset::ALL
        .map(Preset::settings)
        .into_iter()
        .zip([100, 30, 20, 20, 3, 1, 100, 20]);
    let customs = [
        (4, 4, 7),
        (4, 100, 90),
        (30, 30, 240),
        (9, 18, 72),
        (9, 9, 40),
    ];
    let customs =
        customs.map(|(cols, rows, mines)| (Settings::new(cols, rows, mines).unwrap(), 10));
    for (settings, count) in presets.chain(customs) {
        for _ in 0..count {
            let size = settings.size();
            let start = size.cell(rng.below(size.area()));
            let board = generate(settings, Mode::NoGuess, start, &mut rng).unwrap();
            assert_eq!(
                (board.size(), board.mines(), board.start()),
                (settings.size(), settings.mines(), start)
            );
            assert!(
                size.neighbours(start)
                    .chain([start])
                    .all(|cell| !board.is_mine(cell))
            );
            let mut game = opened(&board);
            assert!(
                follow(&mut game)
                    .iter()
                    .all(|hint| matches!(hint, Hint::Step(_))),
                "{board}"
            );
            assert_eq!(game.status(), Status::Won);
        }
    }
}

#[test]
fn classic_mines_fall_evenly_outside_the_first_3x3() {
    let (settings, mut rng) = (Preset::Easy.settings(), Rng::new(2));
    let boards: Vec<_> = (0..11_000)
        .map(|_| generate(settings, Mode::Classic, at(1, 5), &mut rng).unwrap())
        .collect();
    for cell in settings.size().cells() {
        let count = boards.iter().filter(|board| board.is_mine(cell)).count();
        let expected = if cell.distance(at(1, 5)) <= 1 {
            0..1
        } else {
            1850..2150
        };
        assert!(expected.contains(&count), "{cell:?}: {count}");
    }
}

#[test]
fn small_presets_keep_every_solvable_draw_and_alter_none() {
    for preset in [Preset::Easy, Preset::Medium, Preset::Difficult] {
        for seed in 0..200 {
            let make =
                |mode| generate(preset.settings(), mode, at(2, 2), &mut Rng::new(seed)).unwrap();
            let drawn = make(Mode::Classic);
            assert_eq!(make(Mode::NoGuess) == drawn, is_no_guess(&drawn).unwrap());
        }
    }
}

#[test]
fn a_board_that_the_first_dig_wins_is_drawn_again_while_that_can_help() {
    let mut rng = Rng::new(3);
    for mode in [Mode::Classic, Mode::NoGuess] {
        for (mines, status) in [(0, Status::Won), (1, Status::Ready), (16, Status::Won)] {
            for _ in 0..20 {
                let board = generate(
                    Settings::new(5, 5, mines).unwrap(),
                    mode,
                    at(2, 2),
                    &mut rng,
                )
                .unwrap();
                assert_eq!(opened(&board).status(), status, "{board}");
            }
        }
    }
}

#[test]
fn a_hopeless_board_is_refused_rather_than_left_classic() {
    let settings = Settings::new(100, 100, 8000).unwrap();
    assert_eq!(
        generate(settings, Mode::NoGuess, at(50, 50), &mut Rng::new(1)),
        Err(TooDense)
    );
}

#[test]
fn the_first_sixty_dailies_never_change() {
    let pinned: Vec<_> = include_str!("dailies.txt").lines().collect();
    assert_eq!(pinned.len(), 60);
    for (day, line) in (0..).map(|n| Day::FIRST.plus(n)).zip(pinned) {
        let board = daily(day);
        assert_eq!(format!("{day} {board}"), line);
        let medium = Preset::Medium.settings();
        assert_eq!(
            (board.size(), board.mines()),
            (medium.size(), medium.mines())
        );
        assert_eq!(is_no_guess(&board), Some(true));
    }
}

#[test]
fn the_first_sixty_dailies_for_a_thumb_never_change() {
    let first: Day = "2027-01-04".parse().unwrap();
    let line = |day| format!("{day} {}\n", daily(day));
    let dealt: String = (0..60).map(|days| line(first.plus(days))).collect();
    assert_eq!(dealt, include_str!("graded-dailies.txt"));
    assert_eq!(
        level::deal_of_daily(first.plus(-1)).level,
        Preset::Medium as u8
    );
}

#[test]
fn the_daily_rises_from_simple_to_evil_through_each_week_at_levels_of_its_own() {
    use minesweeper::Logic::{Evil, Hard, Patterns, Simple};
    let week = [
        (Simple, 46),
        (Simple, 46),
        (Patterns, 62),
        (Patterns, 62),
        (Hard, 78),
        (Hard, 78),
        (Evil, 94),
    ];
    let monday: Day = "2027-01-04".parse().unwrap();
    for (days, (logic, code)) in (0..365).zip(week.into_iter().cycle()) {
        let deal = level::deal_of_daily(monday.plus(days));
        let puzzle: minesweeper::Puzzle = deal.puzzle.parse().unwrap();
        assert_eq!(
            (puzzle.size().to_string(), deal.level),
            ("10x16".to_owned(), code)
        );
        assert_eq!(minesweeper::logic(puzzle.board().unwrap()), Some(logic));
        assert_eq!(
            (level::preset(code), level::logic(code)),
            (None, Some(logic))
        );
    }
}
