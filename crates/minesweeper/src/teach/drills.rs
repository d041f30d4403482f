//! Fresh positions for each skill: small random boards, played until the skill is what is needed.

use midend::{Drill, Explanation};
use play::{Game, Rng};

use super::{
    goal::Goal,
    guesses::{fifty_fifty, safest_guess},
    lesson::Lesson,
    puzzles::Chapter,
};
use crate::{
    Action, Board, Cell, Hint, Minesweeper, Mode, Move, NamedStep, Pattern, Position, Puzzle,
    Settings, Tile,
    explain::{Skill, film::Film, proof},
    generate,
    generate::deal_of,
    hint,
    solver::{Knowledge, State, clues, numbered, patterns::sightings},
};

/// The most boards that are played for one drill.
const BOARDS: usize = 40_000;

/// The most sentences in a drill's answer.
const LONGEST: usize = 9;

pub fn make(skill: Skill, rng: &mut Rng) -> Option<Drill<Minesweeper>> {
    let settings = match skill.chapter() {
        Chapter::OneNumber => Settings::known(6, 6, 7),
        Chapter::Counting | Chapter::Guessing => Settings::known(6, 6, 8),
        _ => Settings::known(7, 7, 10),
    };
    (0..BOARDS).find_map(|_| {
        let start = settings.size().cell(rng.below(settings.size().area()));
        play_until(
            skill,
            &generate(settings, Mode::Classic, start, rng).ok()?,
            rng,
        )
    })
}

/// Stops wherever the earlier chapters have nothing more to say.
fn play_until(skill: Skill, board: &Board, rng: &mut Rng) -> Option<Drill<Minesweeper>> {
    let (mut known, numbers) = numbered(board);
    loop {
        match skill.chapter() {
            Chapter::OneNumber => known.flood(&numbers),
            Chapter::TwoNumbers | Chapter::Disguises => known.clear_within(1, &numbers),
            Chapter::Groups | Chapter::Counting => known.clear_within(2, &numbers),
            Chapter::Guessing => known.clear(&numbers),
        }
        if known.is_settled() {
            return None;
        }
        if let Some(answer) = answer(skill, board, &known, &numbers, rng) {
            return drill(skill, board, &known, answer);
        }
        known.advance().then_some(())?;
    }
}

fn answer(
    skill: Skill,
    board: &Board,
    known: &Knowledge,
    numbers: &[u8],
    rng: &mut Rng,
) -> Option<Explanation<Minesweeper>> {
    let position = known.position(numbers);
    let answer = match skill {
        _ if skill <= Skill::Chain => proof::step(&position, &model(skill, known, &position, rng)?),
        Skill::FiftyFifty => fifty_fifty(board, known)?,
        Skill::SafestGuess if known.fifty_fifties().is_empty() => safest_guess(board, &position)?,
        Skill::SafestGuess => return None,
        _ => {
            // The hint is costly where it ends in a guess.
            known.clone().advance().then_some(())?;
            let Hint::Step(step) = hint(&position)? else {
                return None;
            };
            let answer = proof::step(&position, &NamedStep::of(&position, step, None));
            (answer.topic.skill() == Some(skill)).then_some(answer)?
        }
    };
    (answer.frames.len() <= LONGEST).then_some(answer)
}

/// An instance that shows the skill plainly.
fn model(skill: Skill, known: &Knowledge, position: &Position, rng: &mut Rng) -> Option<NamedStep> {
    let mut all = sightings(&known.clues(position));
    let is_plain_pair =
        |found: &NamedStep| matches!(Skill::of(found, false), Skill::OneOne | Skill::OneTwo);
    if skill > Skill::OneTwoTwoOne && all.iter().any(is_plain_pair) {
        return None;
    }
    all.retain(|found| {
        let needs = found.step.numbers.iter().map(|clue| clue.needs);
        let is_usual = match found.pattern {
            Pattern::Basic => found.step.numbers[0].shown > 0,
            Pattern::OneOne | Pattern::OneTwo => needs.sum::<u8>() <= 3,
            _ => skill != Skill::Reduced,
        };
        is_instance(skill, found) && is_usual && found.is_reduced() == (skill == Skill::Reduced)
    });
    let chosen = (!all.is_empty()).then(|| rng.below(all.len()))?;
    Some(all.swap_remove(chosen).with_premises(position))
}

fn is_instance(skill: Skill, found: &NamedStep) -> bool {
    match skill {
        Skill::Reduced => found.is_reduced(),
        _ => found.pattern != Pattern::ThreeNumbers && Skill::of_pattern(found) == skill,
    }
}

/// Why a skill decides one of these cells, if it does. They are known to be decided.
pub fn instance(
    skill: Skill,
    position: &Position,
    cells: &[Cell],
) -> Option<Explanation<Minesweeper>> {
    let named = match skill {
        _ if skill <= Skill::Chain => {
            let mut all = sightings(&clues(position, &[])).into_iter();
            let decides = |found: &NamedStep| cells.iter().any(|&cell| found.decides(cell));
            all.find(|found| is_instance(skill, found) && decides(found))?
                .with_premises(position)
        }
        _ => proof::about(position, *cells.first()?)?,
    };
    let needs_count = named.pattern == Pattern::Counting;
    (needs_count == (skill > Skill::Suppose)).then(|| proof::step(position, &named))
}

fn drill(
    skill: Skill,
    board: &Board,
    known: &Knowledge,
    answer: Explanation<Minesweeper>,
) -> Option<Drill<Minesweeper>> {
    let puzzle = Puzzle::Opened(board.clone(), Mode::Classic);
    let (mut game, mut moves) = (Minesweeper::start(&puzzle), Vec::new());
    for cell in board.size.cells() {
        let played = Move::from(match known.state[known.place(cell)] {
            State::Open if game.tile(cell) == Tile::Covered => Action::Dig(cell),
            State::Mine => Action::Flag(cell),
            _ => continue,
        });
        game.play(&played).ok()?;
        moves.push(played);
    }
    Some(Drill {
        deal: deal_of(&puzzle).with_moves(&moves),
        task: Film::default().frame(Lesson::of(skill).task),
        answer,
        key: Goal::Skill(skill),
    })
}
