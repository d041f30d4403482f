//! Hints as the app tells them. A reader who knows only the board checks each sentence.

use midend::{Engine, Explanation};
use minesweeper::{
    Action, Board, Cell, Minesweeper, Mode, Preset, Tile,
    app::{Cells, Ink, Number, Sentence, Situation, Topic},
    generate,
};
use play::{Game, Rng, Status};

use crate::{act, at, opened};

type Hint = Explanation<Minesweeper>;

/// What the sentences so far have settled, or supposed.
struct Reader<'a> {
    game: &'a Minesweeper,
    board: &'a Board,
    decided: Vec<(Cell, bool)>,
    /// The cells that the last sentence put a count on, and that count.
    limit: (Vec<Cell>, i32),
    is_contradicted: bool,
}

impl Reader<'_> {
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

    fn read(&mut self, sentence: &Sentence) {
        use Sentence::*;
        let limit = std::mem::take(&mut self.limit);
        match sentence {
            Satisfied(number, cells) | Full(number, cells) | Completed(number, cells) => {
                self.settle(self.rest(number), cells);
            }
            Needs(number, count, cells) | Remainder(number, count, cells) => {
                let (needs, open) = self.rest(number);
                assert_eq!((needs, open.len()), (*count as i32, cells.cells.len()));
                self.limit = (open, needs);
            }
            Allows(number, count, cells) => {
                let (needs, open) = self.rest(number);
                assert!(needs == *count as i32 && cells.cells.iter().all(|it| open.contains(it)));
                self.limit = (cells.cells.clone(), needs);
            }
            Overflows(number, _, cells) | Supplied(number, cells) => {
                self.limit = limit;
                self.settle(self.beyond(number), cells);
                self.limit = Default::default();
            }
            TooMany(number) => self.is_contradicted = self.rest(number).0 < 0,
            TooFew(number, _) => {
                self.limit = limit;
                let (needs, open) = self.beyond(number);
                self.is_contradicted = needs > open.len() as i32;
            }
            MinesLeft(left) => assert_eq!(*left as i32, self.game.mines_left()),
            Apart(numbers, count) => {
                for (needs, open) in numbers.iter().map(|it| self.rest(it)).collect::<Vec<_>>() {
                    assert!(open.iter().all(|cell| !self.limit.0.contains(cell)));
                    self.limit.0.extend(open);
                    self.limit.1 += needs;
                }
                assert_eq!(self.limit.1, *count as i32);
            }
            OverCount { taken, left } => {
                let supposed = self.decided.iter().filter(|known| known.1).count();
                assert_eq!(*taken as i32, supposed as i32 + limit.1);
                self.is_contradicted = taken > left;
            }
            UnderCount { room, left } => {
                let cells = self.game.size().cells();
                let covered = cells.filter(|&cell| self.game.tile(cell) == Tile::Covered);
                let safe = self.decided.iter().filter(|known| !known.1).count();
                let others = covered.count() - safe - limit.0.len();
                assert_eq!(*room as i32, others as i32 + limit.1);
                self.is_contradicted = room < left;
            }
            Refuted(cells) => {
                assert!(self.is_contradicted && self.decided[0].0 == cells.cells[0]);
                self.decided.clear();
                self.decide(cells);
            }
            Suppose(cells) | NoOtherLayout(cells) | NoneLeft(cells) | AllLeft(cells)
            | RestAreSafe(cells) | RestAreMines(cells) => self.decide(cells),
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
        let mut reader = Reader {
            game: &game,
            board,
            decided: Vec::new(),
            limit: Default::default(),
            is_contradicted: false,
        };
        let look = &hint.frames[0];
        assert!(matches!(
            look.sentence,
            Sentence::LookAt(_) | Sentence::LookAtCount(_)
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

fn is_followable(hint: &Hint) -> bool {
    !hint.frames.iter().any(|frame| {
        use Sentence::*;
        matches!(frame.sentence, NoOtherLayout(_) | AtLeast(..) | AtMost(..))
    })
}

#[test]
fn each_sentence_follows_from_the_last_and_most_hard_steps_have_a_proof() {
    let (mut rng, mut hints) = (Rng::new(1), Vec::new());
    for (preset, boards) in [(Preset::Easy, 600), (Preset::Hardcore, 150)] {
        for _ in 0..boards {
            let board = generate(preset.settings(), Mode::NoGuess, at(0, 0), &mut rng).unwrap();
            hints.extend(follow(&board));
        }
    }
    for topic in [Topic::Group, Topic::Count] {
        let all: Vec<_> = hints.iter().filter(|hint| hint.topic == topic).collect();
        let proved = all.iter().filter(|hint| is_followable(hint)).count();
        println!("{topic:?}: {proved} of {}", all.len());
        assert!(all.len() > 40 && proved * 10 > all.len() * 8);
    }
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
    assert_eq!(hint.frames[0].sentence, Sentence::LookAtFlag(flag));
    for (action, survives) in [
        (Action::Unmark(at(3, 1)), true),
        (Action::Flag(at(5, 5)), false),
    ] {
        act(&mut game, action);
        assert_eq!(game.hint_survives(&hint, &action.into()), survives);
    }
}
