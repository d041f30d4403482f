//! What the engines find in real games, and what the coach makes of it.

use coach::{BASICS, Played, skills};
use midend::{Teaches, assessment::Assessment, progress::Standing};
use minesweeper::{Action, Cell, Minesweeper, Mode, Preset, Puzzle};
use play::{Day, Rng};
use sudoku::{Level, Sudoku, teach::Transcript};

use crate::players::{
    Pool, crowns_game, minesweeper_game, session, sudoku_game, sudoku_moves, win,
};

fn finds(game: &Assessment) -> u32 {
    game.tallies.iter().map(|tally| tally.finds).sum()
}

fn shown(game: &Assessment, skill: &str) -> u32 {
    game.tally(skill).map_or(0, |tally| tally.shown)
}

#[test]
fn a_game_shows_the_skills_of_its_level_and_none_beyond() {
    let rng = &mut Rng::new(2);
    for _ in 0..10 {
        let hardest = |game: Assessment| {
            let techniques = game
                .tallies
                .iter()
                .filter_map(|it| sudoku::Technique::named(&it.skill));
            techniques.map(|it| it.rating().level()).max()
        };
        assert_eq!(hardest(sudoku_game(Level::Easy, rng)), Some(Level::Easy));
        assert_eq!(hardest(sudoku_game(Level::Hard, rng)), Some(Level::Hard));
        for &level in crowns::Level::ALL {
            let game = crowns_game(level, rng);
            let used = crowns::Technique::ALL
                .iter()
                .filter(|it| shown(&game, it.name()) > 0);
            assert_eq!(
                (used.map(|it| it.level()).max(), finds(&game)),
                (Some(level), 8)
            );
        }
    }
    let games: Vec<_> = (0..10)
        .map(|_| minesweeper_game(Preset::Medium, rng))
        .collect();
    for skill in ["all-mines", "all-safe", "last-mines", "1-1", "1-2"] {
        assert!(games.iter().any(|game| shown(game, skill) > 0), "{skill}");
    }
}

#[test]
fn digits_that_are_copied_from_the_answer_show_no_hard_skill() {
    let rng = &mut Rng::new(3);
    let copied = |puzzle: sudoku::Puzzle| {
        let mut moves = sudoku_moves(&puzzle);
        moves.reverse();
        Sudoku::assess(&Transcript::new(&session(&puzzle, &moves))).unwrap()
    };
    for game in (0..10).map(|_| copied(sudoku::generate(Level::Expert, rng))) {
        let mut used = game
            .tallies
            .iter()
            .filter_map(|it| sudoku::Technique::named(&it.skill));
        assert!(
            used.all(|it| it.rating().level() < Level::Expert),
            "{game:?}"
        );
    }
}

#[test]
fn a_hint_or_a_mistake_before_a_digit_is_no_use_of_its_skill() {
    let puzzle = sudoku::generate(Level::Easy, &mut Rng::new(4));
    let mut moves = sudoku_moves(&puzzle);
    let sudoku::Move::Put { cell, digit, tidy } = moves[5] else {
        unreachable!()
    };
    let digit = sudoku::Digit::all().find(|&other| other != digit).unwrap();
    moves.insert(5, sudoku::Move::Put { cell, digit, tidy });
    let transcript = Transcript {
        hints: vec![0],
        ..Transcript::new(&session(&puzzle, &moves))
    };
    let game = Sudoku::assess(&transcript).unwrap();
    let sum =
        |read: fn(&midend::assessment::Tally) -> u32| game.tallies.iter().map(read).sum::<u32>();
    assert_eq!((game.has_mistake, sum(|it| it.troubles)), (true, 2));
    assert_eq!(
        (finds(&game), sum(|it| it.shown)),
        (moves.len() as u32 - 1, finds(&game) - 2)
    );
}

#[test]
fn a_mine_that_was_proved_is_a_mistake_and_a_coin_toss_is_not() {
    let lost = |id: &str, col, row| {
        let puzzle = Puzzle::Opened(id.parse().unwrap(), Mode::Classic);
        let dig = minesweeper::Move::from(Action::Dig(Cell { col, row }));
        let game = Minesweeper::assess(&minesweeper::engine::Transcript::of(&session(
            &puzzle,
            &[dig],
        )));
        game.map(|game| (game.has_mistake, game.is_unlucky))
    };
    assert_eq!(lost("5x5:0,0,u000a020", 2, 2), Some((true, false)));
    assert_eq!(lost("3x2:0,0,u20", 2, 0), Some((false, true)));
}

#[test]
fn one_unaided_expert_win_credits_the_rules_and_the_singles_however_often_it_is_read() {
    let assessment = Some(sudoku_game(Level::Expert, &mut Rng::new(5)));
    let games = [Played {
        assessment,
        ..win(0, 100.0)
    }];
    let mut progress = skills::credit("sudoku", &games);
    let learnt = [BASICS, "last-cell", "hidden-single-in-box", "als-xz"]
        .map(|skill| Standing::of(&progress, "sudoku", skill).is_learnt());
    assert_eq!(learnt, [true, true, true, false]);
    let once = progress.clone();
    progress.merge(&skills::credit("sudoku", &games));
    assert_eq!(progress, once);
}

#[test]
fn a_skill_that_is_used_in_play_passes_its_review() {
    let assessment = Some(sudoku_game(Level::Easy, &mut Rng::new(5)));
    let games = [0, 3].map(|day| Played {
        assessment: assessment.clone(),
        ..win(day, 100.0)
    });
    let standing = Standing::of(&skills::credit("sudoku", &games), "sudoku", "last-cell");
    assert_eq!(standing.next_review(), Some(Day::FIRST.plus(8)));
}

#[test]
fn a_weak_skill_is_named_and_an_even_player_is_left_alone() {
    let rng = &mut Rng::new(6);
    let pool = Pool::new((0..20).map(|_| sudoku_game(Level::Medium, rng)));
    assert!(
        (0..50)
            .filter(|_| pool.is_weak_skill_named(3.0, rng))
            .count()
            >= 45
    );
    assert!(
        (0..200)
            .filter(|_| pool.is_even_player_accused(rng))
            .count()
            <= 20
    );
}
