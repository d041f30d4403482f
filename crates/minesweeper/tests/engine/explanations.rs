//! Hints as the app tells them. A reader who knows only the board checks each sentence.

use midend::{Engine, Explanation};
use minesweeper::{
    Action, Board, Cell, Logic, Minesweeper, Mode, Pattern, Preset, Tile,
    engine::Situation,
    explain::{Cells, Ink, Line, Number, Topic},
    generate, generate_graded,
    lines::why,
};
use play::{Game, Rng, Status};

use crate::{act, at, chip, opened};

type Hint = Explanation<Minesweeper>;

/// What the sentences so far have settled, or supposed.
struct Reader<'a> {
    game: &'a Minesweeper,
    board: &'a Board,
    decided: Vec<(Cell, bool)>,
    /// The cells that the last sentence put a count on, and that count.
    limit: (Vec<Cell>, i32),
    /// The limit before that one, where two are put in a row.
    earlier_limit: (Vec<Cell>, i32),
    /// Where each open supposition is in `decided`.
    suppositions: Vec<usize>,
    is_contradicted: bool,
}

impl<'a> Reader<'a> {
    fn new(game: &'a Minesweeper, board: &'a Board) -> Self {
        Self {
            game,
            board,
            decided: Vec::new(),
            limit: Default::default(),
            earlier_limit: Default::default(),
            suppositions: Vec::new(),
            is_contradicted: false,
        }
    }

    /// What a number needs, and its cells that are not decided.
    fn rest(&self, number: &Number) -> (i32, Vec<Cell>) {
        assert_eq!(self.game.tile(number.cell), Tile::Open(number.shown));
        let (mut needs, mut cells) = (i32::from(number.shown), Vec::new());
        for cell in self.game.size().neighbours(number.cell) {
            match self.decided.iter().find(|known| known.0 == cell) {
                Some(known) => needs -= i32::from(known.1),
                None if self.game.tile(cell) == Tile::Flag => needs -= 1,
                None if self.game.tile(cell) == Tile::Covered => cells.push(cell),
                None => {}
            }
        }
        (needs, cells)
    }

    /// The same, outside the cells of the last count.
    fn beyond(&self, number: &Number) -> (i32, Vec<Cell>) {
        let (needs, mut cells) = self.rest(number);
        assert!(self.limit.0.iter().all(|cell| cells.contains(cell)));
        cells.retain(|cell| !self.limit.0.contains(cell));
        (needs - self.limit.1, cells)
    }

    fn decide(&mut self, cells: &Cells) {
        assert!(!cells.cells.is_empty());
        let are_mines = matches!(cells.ink, Ink::Mine | Ink::IfMine);
        for &cell in &cells.cells {
            if matches!(cells.ink, Ink::Mine | Ink::Safe) {
                assert_eq!(self.board.is_mine(cell), are_mines);
            }
            self.decided.push((cell, are_mines));
        }
    }

    fn settle(&mut self, (needs, open): (i32, Vec<Cell>), cells: &Cells) {
        let are_mines = matches!(cells.ink, Ink::Mine | Ink::IfMine);
        assert_eq!(needs, open.len() as i32 * i32::from(are_mines));
        assert!(open.len() == cells.cells.len() && open.iter().all(|it| cells.cells.contains(it)));
        self.decide(cells);
    }

    fn read(&mut self, line: &Line) {
        let number = || chip!(line, "number", Number);
        let numbers = || match line.key() {
            why::TAKES => std::slice::from_ref(number()),
            _ => chip!(line, "numbers", Numbers),
        };
        let cells = || chip!(line, "cells", Cells);
        let figure = |name| line.number(name).unwrap() as i32;
        if let Some(count) = line.number("count") {
            assert_eq!(count as usize, cells().cells.len());
        }
        let limit = std::mem::take(&mut self.limit);
        let earlier = std::mem::take(&mut self.earlier_limit);
        let both = |limit: (Vec<Cell>, i32)| {
            assert!(earlier.0.iter().all(|cell| !limit.0.contains(cell)));
            ([&earlier.0[..], &limit.0].concat(), earlier.1 + limit.1)
        };
        match line.key() {
            why::BLANK | why::SATISFIED | why::FULL | why::COMPLETED => {
                self.settle(self.rest(number()), cells());
            }
            why::NEEDS | why::REMAINDER => {
                let (needs, open) = self.rest(number());
                assert_eq!((needs, open.len()), (figure("mines"), cells().cells.len()));
                self.limit = (open, needs);
            }
            why::ALLOWS => {
                let (needs, open) = self.rest(number());
                assert!(
                    needs == figure("mines") && cells().cells.iter().all(|it| open.contains(it))
                );
                (self.limit, self.earlier_limit) = ((cells().cells.clone(), needs), limit);
            }
            why::FORCES => {
                let (needs, open) = self.rest(number());
                assert!(cells().cells.iter().all(|it| open.contains(it)));
                assert_eq!(
                    needs - (open.len() - cells().cells.len()) as i32,
                    figure("mines")
                );
                (self.limit, self.earlier_limit) =
                    ((cells().cells.clone(), figure("mines")), limit);
            }
            why::LEAVES => {
                self.limit = limit;
                self.limit = (cells().cells.clone(), self.beyond(number()).0);
                assert_eq!(self.limit.1, figure("mines"));
            }
            why::REDUCED => {
                let needs = numbers().iter().map(|it| self.rest(it).0.to_string());
                let needs = needs.collect::<Vec<_>>().join("-");
                assert_eq!(line.get("needs"), Some(&needs.into()));
            }
            why::OVERFLOWS | why::SUPPLIED => {
                self.limit = both(limit);
                self.settle(self.beyond(number()), cells());
                self.limit = Default::default();
            }
            why::TOO_MANY => self.is_contradicted = self.rest(number()).0 < 0,
            why::TOO_FEW => {
                self.limit = limit;
                let (needs, open) = self.beyond(number());
                self.is_contradicted = needs > open.len() as i32;
            }
            why::MINES_LEFT => assert_eq!(figure("mines"), self.game.mines_left()),
            why::TAKES | why::APART => {
                for (needs, open) in numbers().iter().map(|it| self.rest(it)).collect::<Vec<_>>() {
                    assert!(open.iter().all(|cell| !self.limit.0.contains(cell)));
                    self.limit.0.extend(open);
                    self.limit.1 += needs;
                }
                assert_eq!(self.limit.1, figure("mines"));
            }
            why::OVER_COUNT => {
                let supposed = self.decided.iter().filter(|known| known.1).count();
                assert_eq!(figure("taken"), supposed as i32 + limit.1);
                self.is_contradicted = figure("taken") > figure("left");
            }
            why::UNDER_COUNT => {
                let cells = self.game.size().cells();
                let covered = cells.filter(|&cell| self.game.tile(cell) == Tile::Covered);
                let safe = self.decided.iter().filter(|known| !known.1).count();
                let others = covered.count() - safe - limit.0.len();
                assert_eq!(figure("room"), others as i32 + limit.1);
                self.is_contradicted = figure("room") < figure("left");
            }
            why::SUPPOSE_MINE | why::SUPPOSE_SAFE | why::FIRST_CASE_MINE | why::FIRST_CASE_SAFE => {
                self.suppositions.push(self.decided.len());
                self.decide(cells());
            }
            why::REFUTED_MINE
            | why::REFUTED_SAFE
            | why::OTHER_CASE_MINE
            | why::OTHER_CASE_SAFE
            | why::CASES_FAIL_MINE
            | why::CASES_FAIL_SAFE => {
                let from = self.suppositions.pop().unwrap();
                let (cell, was_mine) = self.decided[from];
                assert!(std::mem::take(&mut self.is_contradicted) && [cell] == cells().cells[..]);
                self.decided.truncate(from);
                self.decide(cells());
                assert_eq!(self.decided[from].1, !was_mine);
            }
            why::ONLY_MINES
            | why::ONLY_SAFE
            | why::NONE_LEFT
            | why::ALL_LEFT
            | why::REST_SAFE
            | why::REST_MINES
            | why::LIKEWISE_MINES
            | why::LIKEWISE_SAFE
            | why::SUPPLIED_BOTH
            | why::STARVES
            | why::CAPPED => self.decide(cells()),
            _ => {}
        }
    }
}

fn ask(game: &Minesweeper) -> Option<Hint> {
    Minesweeper::explain(&Situation {
        position: game.position(),
        waits_for_check: false,
    })
}

/// Wins a board by its hints, and gives them.
fn follow(board: &Board) -> Vec<Hint> {
    let (mut game, mut hints) = (opened(board), Vec::new());
    while let Some(hint) = ask(&game).filter(|_| !game.status().is_over()) {
        let mut reader = Reader::new(&game, board);
        let look = &hint.frames[0];
        assert!(matches!(
            look.sentence.key(),
            why::LOOK_AT | why::LOOK_AT_COUNT | why::LOOK_AT_COUNT_AND
        ));
        assert!(
            look.marks
                .iter()
                .all(|mark| matches!(mark.ink, Ink::Ring(_)))
        );
        hint.frames
            .iter()
            .for_each(|frame| reader.read(&frame.sentence));
        let offer = &hint.offers[0];
        assert_eq!(offer.mines.len() + offer.digs.len(), reader.decided.len());
        while let Some(played) = game.next_move(offer, 0) {
            game.play(&played).unwrap();
        }
        hints.push(hint);
    }
    assert_eq!(game.status(), Status::Won);
    hints
}

fn says(hint: &Hint, keys: [&str; 2]) -> bool {
    hint.frames
        .iter()
        .any(|frame| keys.contains(&frame.sentence.key()))
}

fn is_followable(hint: &Hint) -> bool {
    !says(hint, [why::ONLY_MINES, why::ONLY_SAFE])
}

fn is_about(hint: &Hint, wanted: Pattern) -> bool {
    matches!(hint.topic, Topic::Step { pattern, .. } if pattern == wanted)
}

#[test]
fn each_sentence_follows_from_the_last_and_nearly_every_hard_step_has_a_proof() {
    let (mut rng, mut hints) = (Rng::new(1), Vec::new());
    for (preset, logic, boards) in [
        (Preset::Easy, Logic::Hard, 300),
        (Preset::Medium, Logic::Evil, 60),
    ] {
        for _ in 0..boards {
            hints.extend(follow(
                &generate_graded(preset.settings(), logic, at(0, 0), &mut rng).unwrap(),
            ));
        }
    }
    for _ in 0..100 {
        hints.extend(follow(
            &generate(
                Preset::Hardcore.settings(),
                Mode::NoGuess,
                at(0, 0),
                &mut rng,
            )
            .unwrap(),
        ));
    }
    for pattern in [Pattern::Group, Pattern::Counting] {
        let all: Vec<_> = hints
            .iter()
            .filter(|hint| is_about(hint, pattern))
            .collect();
        let proved = all.iter().filter(|hint| is_followable(hint)).count();
        assert!(
            all.len() > 40 && proved * 100 > all.len() * 97,
            "{pattern:?}: {proved} of {}",
            all.len()
        );
    }
    assert!(
        hints
            .iter()
            .any(|hint| says(hint, [why::OTHER_CASE_MINE, why::OTHER_CASE_SAFE]))
    );
}

#[test]
fn a_board_whose_group_and_count_need_cases_can_be_followed() {
    let id = "16x16:8,8,u0004a00808000800200520040a84080440004000013426283000001110a404c4";
    let hints = follow(&id.parse().unwrap());
    assert!(hints.iter().any(|hint| is_about(hint, Pattern::Counting)));
    assert!(hints.iter().all(is_followable));
}

#[test]
fn a_wrong_flag_is_named_first_and_its_hint_survives_lifting_it() {
    let mut game = opened(&crate::drawn("S..*.. ...... ...*.. *.*... .....* ......"));
    act(&mut game, Action::Flag(at(3, 1)));
    let hint = ask(&game).unwrap();
    let flag = Cells {
        cells: vec![at(3, 1)],
        ink: Ink::Target,
    };
    assert_eq!(
        hint.frames[0].sentence,
        Line::new(why::LOOK_AT_FLAG, vec![("cells", flag.into())])
    );
    for (action, survives) in [
        (Action::Unmark(at(3, 1)), true),
        (Action::Flag(at(5, 5)), false),
    ] {
        act(&mut game, action);
        assert_eq!(game.hint_survives(&hint, &action.into()), survives);
    }
}

#[test]
fn each_sentence_of_a_lessons_example_is_true_of_what_it_draws() {
    use midend::Teaches;
    use minesweeper::{explain::Skill, teach::Exercise};

    let by_logic = Skill::ALL
        .into_iter()
        .filter(|&(skill, _)| skill < Skill::FiftyFifty);
    for ((skill, _), seed) in by_logic.flat_map(|skill| (0..25).map(move |seed| (skill, seed))) {
        let drill = Minesweeper::drill(&Exercise::Skill(skill), &mut Rng::new(seed)).unwrap();
        let game: Minesweeper = drill.deal.replay().unwrap();
        let mut reader = Reader::new(&game, game.puzzle().board().unwrap());
        for frame in &drill.answer.frames {
            reader.read(&frame.sentence);
            if [why::APART, why::TAKES].contains(&frame.sentence.key()) {
                let striped = frame
                    .marks
                    .iter()
                    .filter(|it| matches!(it.ink, Ink::Stripes(_)));
                assert_eq!(Vec::from_iter(striped.map(|it| it.cell)), reader.limit.0);
            }
        }
    }
}
