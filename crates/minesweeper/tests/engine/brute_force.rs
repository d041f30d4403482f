//! The solver against a listing of every layout, on boards of up to 64 cells.

use minesweeper::{
    Action, Board, Cell, Hint, Minesweeper, Mode, Position, Rule, Settings, Size, Step, Tile,
    generate, hint, is_no_guess, odds,
};
use play::{Game, Rng};

use crate::{act, opened};

/// That a set of cells, as bits, holds so many mines.
type Fact = (u64, u32);

fn bits(size: Size, cells: impl IntoIterator<Item = Cell>) -> u64 {
    cells
        .into_iter()
        .fold(0, |bits, cell| bits | 1 << size.index(cell))
}

/// Every way to put mines into the cells that the facts speak of.
fn layouts(facts: &[Fact]) -> Vec<u64> {
    fn extend(facts: &[Fact], free: u64, laid: u64, found: &mut Vec<u64>) {
        let fits = |&(cells, mines): &Fact| {
            ((laid & cells).count_ones()..=((laid | free) & cells).count_ones()).contains(&mines)
        };
        match free & free.wrapping_neg() {
            _ if !facts.iter().all(fits) => {}
            0 => found.push(laid),
            cell => [0, cell]
                .into_iter()
                .for_each(|mine| extend(facts, free ^ cell, laid | mine, found)),
        }
    }
    let mut found = Vec::new();
    extend(
        facts,
        facts.iter().fold(0, |all, fact| all | fact.0),
        0,
        &mut found,
    );
    found
}

/// The cells that the facts make safe, and those that they make mines.
fn decided(facts: &[Fact]) -> (u64, u64) {
    let all = facts.iter().fold(0, |all, fact| all | fact.0);
    layouts(facts)
        .iter()
        .fold((all, all), |(safe, mines), layout| {
            (safe & !layout, mines & layout)
        })
}

/// What the numbers say, and last the count, with some mines taken as known.
fn facts(game: &Minesweeper, known: u64) -> Vec<(Option<Cell>, Fact)> {
    let size = game.size();
    let covered = bits(
        size,
        size.cells()
            .filter(|&cell| !matches!(game.tile(cell), Tile::Open(_))),
    );
    let fact = |cells: u64, mines: u32| {
        (
            cells & covered & !known,
            mines - (cells & known).count_ones(),
        )
    };
    let numbers = size.cells().filter_map(|cell| match game.tile(cell) {
        Tile::Open(number) => Some((
            Some(cell),
            fact(bits(size, size.neighbours(cell)), number.into()),
        )),
        _ => None,
    });
    numbers
        .filter(|(_, fact)| fact.0 != 0)
        .chain([(None, fact(covered, game.puzzle().mines()))])
        .collect()
}

fn all_facts(game: &Minesweeper, known: u64) -> Vec<Fact> {
    facts(game, known)
        .into_iter()
        .map(|(_, fact)| fact)
        .collect()
}

fn small_board(rng: &mut Rng) -> Board {
    let settings = Settings::new(
        4 + rng.below(3) as u32,
        4 + rng.below(2) as u32,
        3 + rng.below(4) as u32,
    )
    .unwrap();
    let start = settings.size().cell(rng.below(settings.size().area()));
    generate(settings, Mode::Classic, start, rng).unwrap()
}

/// Visits positions on the way to a win by hints and luck, with flags both right and wrong.
fn for_positions(seed: u64, boards: u32, mut visit: impl FnMut(&Minesweeper)) {
    let mut rng = Rng::new(seed);
    for _ in 0..boards {
        let board = small_board(&mut rng);
        let mut game = opened(&board);
        while !game.status().is_over() {
            visit(&game);
            let cell = board.size().cell(rng.below(board.size().area()));
            let action = match (
                rng.below(6),
                hint(&game.position()).and_then(|hint| hint.next_action(&game)),
            ) {
                (0, _) => game.next_mark(cell, false),
                (2.., Some(action)) => action,
                _ => Action::Dig(cell),
            };
            if !matches!(action, Action::Dig(cell) if board.is_mine(cell)) {
                act(&mut game, action);
            } else if !board.is_mine(cell) {
                act(&mut game, Action::Dig(cell));
            }
        }
    }
}

#[test]
fn odds_are_the_share_of_all_layouts() {
    for_positions(1, 300, |game| {
        let (layouts, odds) = (
            layouts(&all_facts(game, 0)),
            odds(&game.position()).unwrap(),
        );
        assert!(odds.is_exact());
        for (index, cell) in game.size().cells().enumerate() {
            assert_eq!(
                odds.chance(cell).is_none(),
                matches!(game.tile(cell), Tile::Open(_))
            );
            let share = layouts
                .iter()
                .filter(|&layout| layout >> index & 1 == 1)
                .count() as f64
                / layouts.len() as f64;
            assert!(
                (odds.chance(cell).unwrap_or(0.0) - share).abs() < 1e-12,
                "{}",
                game.text()
            );
        }
    });
}

#[test]
fn a_position_is_impossible_exactly_when_no_layout_fits() {
    let (mut rng, size, mut possible) = (Rng::new(2), Size { cols: 5, rows: 3 }, 0);
    for _ in 0..5000 {
        let text: String = size
            .cells()
            .map(|_| char::from(b"########1123"[rng.below(12)]))
            .collect();
        let mines = rng.below(9) as u32;
        let mut position = Position::new(&text[..5], mines).unwrap();
        position
            .push_row(&text[5..10])
            .and(position.push_row(&text[10..]))
            .unwrap();
        let covered = bits(
            size,
            size.cells()
                .zip(text.chars())
                .filter(|seen| seen.1 == '#')
                .map(|seen| seen.0),
        );
        let numbers = size.cells().zip(text.chars());
        let facts = numbers.filter_map(|(cell, seen)| {
            Some((
                bits(size, size.neighbours(cell)) & covered,
                seen.to_digit(10)?,
            ))
        });
        let fits = !layouts(&facts.chain([(covered, mines)]).collect::<Vec<_>>()).is_empty();
        assert_eq!(odds(&position).is_ok(), fits, "{text} with {mines}");
        possible += u32::from(fits);
    }
    assert!(possible > 300, "{possible}");
}

/// Checks that a step follows from its own evidence, and that no part of it follows from less.
fn check_evidence(game: &Minesweeper, step: &Step, proved_flags: u64) {
    let size = game.size();
    let premises = bits(size, step.premises.clone());
    assert_eq!(premises & !proved_flags, 0);
    let facts = facts(game, premises);
    let fact = |cell| facts.iter().find(|fact| fact.0 == cell).unwrap().1;
    let mut evidence: Vec<Fact> = step
        .numbers
        .iter()
        .map(|clue| fact(Some(clue.cell)))
        .collect();
    for (clue, &fact) in step.numbers.iter().zip(&evidence) {
        assert_eq!((bits(size, clue.covered.clone()), clue.needs.into()), fact);
        assert_eq!(game.tile(clue.cell), Tile::Open(clue.shown));
    }
    match step.rule {
        Rule::One => assert_eq!(evidence.len(), 1),
        Rule::Two { shared } => {
            let [(first, needs), (second, less)] = evidence[..] else {
                panic!("{step:?}")
            };
            assert_eq!(
                (
                    (first & second).count_ones(),
                    (first & !second).count_ones()
                ),
                (shared.into(), needs - less)
            );
        }
        Rule::Group => assert!(evidence.len() >= 3),
        Rule::Count {
            left,
            least,
            most,
            elsewhere,
        } => {
            let counts = || layouts(&evidence).into_iter().map(u64::count_ones);
            let untouched = evidence
                .iter()
                .fold(fact(None).0, |cells, fact| cells & !fact.0);
            assert_eq!((Some(least), Some(most)), (counts().min(), counts().max()));
            assert_eq!((left, elsewhere), (fact(None).1, untouched.count_ones()));
            evidence.push(fact(None));
        }
    }
    let claim = (
        bits(size, step.safe.clone()),
        bits(size, step.mines.clone()),
    );
    let follows = |facts: &[Fact]| {
        let (safe, mines) = decided(facts);
        (safe & claim.0, mines & claim.1)
    };
    assert_ne!(claim, (0, 0));
    assert_eq!(follows(&evidence), claim);
    for dropped in 0..evidence.len() {
        assert_eq!(
            follows(&[&evidence[..dropped], &evidence[dropped + 1..]].concat()),
            (0, 0),
            "{step:?}"
        );
    }
}

#[test]
fn every_hint_is_true_simplest_and_least() {
    let mut seen = [0; 6];
    for_positions(3, 1200, |game| {
        let size = game.size();
        let (safe, mines) = decided(&all_facts(game, 0));
        let flags = bits(
            size,
            size.cells().filter(|&cell| game.tile(cell) == Tile::Flag),
        );
        let Some(hint) = hint(&game.position()) else {
            panic!("no hint for\n{}", game.text())
        };
        assert_eq!(matches!(hint, Hint::WrongFlag(_)), flags & safe != 0);
        match hint {
            Hint::WrongFlag(step) => {
                assert_eq!(bits(size, step.safe.clone()) & !flags, 0);
                check_evidence(game, &step, flags & mines);
                seen[4] += 1;
            }
            Hint::Step(step) => {
                check_evidence(game, &step, flags & mines);
                let mut numbers = all_facts(game, flags & mines);
                numbers.pop();
                let decides = |facts: &[Fact]| decided(facts) != (0, 0);
                let simplest = match () {
                    () if numbers.iter().any(|&one| decides(&[one])) => 0,
                    () if numbers
                        .iter()
                        .any(|&one| numbers.iter().any(|&two| decides(&[one, two]))) =>
                    {
                        1
                    }
                    () if decides(&numbers) => 2,
                    () => 3,
                };
                let level = match step.rule {
                    Rule::One => 0,
                    Rule::Two { .. } => 1,
                    Rule::Group => 2,
                    Rule::Count { .. } => 3,
                };
                // The one exception: the count comes before flags that would end the game.
                let (opens, flaggable) = decided(&numbers);
                let is_last = opens == 0 && flaggable.count_ones() as i32 >= game.mines_left();
                assert!(
                    level == simplest || level == 3 && is_last,
                    "{}",
                    game.text()
                );
                seen[level] += 1;
            }
            Hint::Guess(risk) => {
                assert_eq!(safe, 0);
                assert!(
                    (odds(&game.position()).unwrap().chance(risk.cell).unwrap() - risk.chance)
                        .abs()
                        < 1e-12
                );
                seen[5] += 1;
            }
            Hint::Undecided(_) => panic!("undecided on\n{}", game.text()),
        }
    });
    assert!(seen.iter().all(|&count| count >= 20), "{seen:?}");
}

#[test]
fn a_board_needs_no_guess_exactly_when_brute_force_clears_it() {
    let (mut rng, mut cleared) = (Rng::new(4), 0);
    for _ in 0..1000 {
        let board = small_board(&mut rng);
        let mut game = opened(&board);
        while !game.status().is_over()
            && let (safe @ 1.., _) = decided(&all_facts(&game, 0))
        {
            act(
                &mut game,
                Action::Dig(board.size().cell(safe.trailing_zeros() as usize)),
            );
        }
        assert_eq!(
            is_no_guess(&board),
            Some(game.status().is_over()),
            "{board}"
        );
        cleared += u32::from(game.status().is_over());
    }
    assert!((200..800).contains(&cleared), "{cleared}");
}
