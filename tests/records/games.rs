//! The four games behind one face, with short puzzles that are dealt once.

use crowns::Crowns;
use midend::{Command, Deal, Engine, Event, Midend, Session, Slot, Source, World};
use minesweeper::{Action, Minesweeper, Mode, Preset, Tile};
use play::{Day, Rng};
use store::{Outcome, Record, Replay, Rules};
use sudoku::Sudoku;
use wordle::{Language, WordList, Wordle};

pub const NAMES: [&str; 4] = ["minesweeper", "sudoku", "crowns", "wordle-en"];

const PUZZLES: usize = 6;

pub struct Game {
    pub name: &'static str,
    pub puzzles: Vec<String>,
    pub daily_can_be_retried: bool,
    pub open: fn(Slot, u64, &mut World) -> Box<dyn Page>,
}

impl Game {
    fn of<G: Playable>(name: &'static str, rng: &mut Rng) -> Self {
        Self {
            name,
            puzzles: (0..PUZZLES).map(|_| G::puzzle(rng).to_string()).collect(),
            daily_can_be_retried: G::DAILY_CAN_BE_RETRIED,
            open: |slot, seed, world| Box::new(Midend::<G>::open(slot, seed, world)),
        }
    }

    pub fn replay(&self, puzzle: &str, moves: &[&str]) -> Replay {
        rules(self.name).unwrap()(puzzle, moves).unwrap()
    }
}

pub fn all() -> [Game; 4] {
    let rng = &mut Rng::new(1);
    [
        Game::of::<Minesweeper>(NAMES[0], rng),
        Game::of::<Sudoku>(NAMES[1], rng),
        Game::of::<Crowns>(NAMES[2], rng),
        Game::of::<Wordle>(NAMES[3], rng),
    ]
}

pub fn rules(name: &str) -> Option<Rules> {
    let all: [Rules; 4] = [
        midend::replay::<Minesweeper>,
        midend::replay::<Sudoku>,
        midend::replay::<Crowns>,
        midend::replay::<Wordle>,
    ];
    Some(all[NAMES.iter().position(|it| *it == name)?])
}

pub enum Input<'a> {
    Start(&'a str),
    NewGame(&'a str),
    Play(&'a str),
    Command(Command),
}

/// A game's screen.
pub trait Page {
    fn send(&mut self, input: Input, world: &mut World);
    fn record(&self) -> Option<&Record>;
    fn lone(&self) -> Option<Outcome>;
    /// A move that the rules take, which is mostly a good one.
    fn choose(&self, rng: &mut Rng) -> String;
}

impl<G: Playable> Page for Midend<G> {
    fn send(&mut self, input: Input, world: &mut World) {
        let source = |puzzle| Source::Ready(Deal::new(&puzzle, 0));
        let event = match input {
            Input::Start(puzzle) => Event::Start(source(puzzle)),
            Input::NewGame(puzzle) => Event::NewGame(source(puzzle)),
            Input::Play(text) => Event::Play(text.parse().ok().unwrap()),
            Input::Command(command) => Event::Command(command),
        };
        self.handle(event, world);
    }

    fn record(&self) -> Option<&Record> {
        self.session().map(Session::record)
    }

    fn lone(&self) -> Option<Outcome> {
        self.lone_result()
    }

    fn choose(&self, rng: &mut Rng) -> String {
        let session = self.session().unwrap();
        let mut moves = std::iter::repeat_with(|| G::any_move(session, rng)).take(100);
        let taken = moves.find(|action| session.game().clone().play(action).is_ok());
        taken.unwrap().to_string()
    }
}

trait Playable: Engine {
    fn puzzle(rng: &mut Rng) -> Self::Puzzle;
    fn any_move(session: &Session<Self>, rng: &mut Rng) -> Self::Move;
}

fn pick<T>(items: impl IntoIterator<Item = T>, rng: &mut Rng) -> T {
    let mut items = Vec::from_iter(items);
    items.swap_remove(rng.below(items.len()))
}

impl Playable for Minesweeper {
    fn puzzle(rng: &mut Rng) -> Self::Puzzle {
        let (settings, start) = (Preset::Easy.settings(), Default::default());
        let board = minesweeper::generate(settings, Mode::Classic, start, rng);
        minesweeper::Puzzle::Opened(board.ok().unwrap(), Mode::Classic)
    }

    fn any_move(session: &Session<Self>, rng: &mut Rng) -> Self::Move {
        let (game, board) = (session.game(), session.puzzle().board().unwrap());
        let is_fatal = rng.below(25) == 0;
        let cells = (game.size().cells())
            .filter(|&cell| game.tile(cell) == Tile::Covered && board.is_mine(cell) == is_fatal);
        Action::Dig(pick(cells, rng)).into()
    }
}

impl Playable for Sudoku {
    fn puzzle(rng: &mut Rng) -> Self::Puzzle {
        let mut clues = *sudoku::generate(sudoku::Level::Easy, rng).solution();
        let diagonal = (0..5).filter_map(|line| sudoku::Cell::new(line, line));
        diagonal.for_each(|cell| clues.set(cell, None));
        sudoku::Puzzle::new(&clues).unwrap()
    }

    fn any_move(session: &Session<Self>, rng: &mut Rng) -> Self::Move {
        let (game, solution) = (session.game(), session.puzzle().solution());
        let unsolved = sudoku::Cell::all().filter(|&cell| game.digit(cell) != solution.get(cell));
        let (cell, tidy) = (pick(unsolved, rng), true);
        let digit = match rng.below(5) {
            0 => sudoku::Digit::new(rng.below(9) as u8 + 1).unwrap(),
            _ => solution.get(cell).unwrap(),
        };
        sudoku::Move::Put { cell, digit, tidy }
    }
}

impl Playable for Crowns {
    fn puzzle(rng: &mut Rng) -> Self::Puzzle {
        let kind = crowns::engine::Kind::new(5, crowns::Level::Medium);
        let deal = Self::deal(&crowns::engine::Order::Generate(kind), rng);
        deal.unwrap().puzzle.parse().unwrap()
    }

    fn any_move(session: &Session<Self>, rng: &mut Rng) -> Self::Move {
        let missing = session.puzzle().solution() - session.game().crowns();
        let cell = pick(missing.iter(), rng);
        match rng.below(5) {
            0 => crowns::Move::Cross(cell.into()),
            _ => crowns::Move::Crown(cell),
        }
    }
}

impl Playable for Wordle {
    fn puzzle(rng: &mut Rng) -> Self::Puzzle {
        let json = include_str!("../../public/words/en.json");
        let list = WordList::from_json(Language::English, json).unwrap();
        list.daily(Day::FIRST.plus(rng.below(300) as i32))
    }

    fn any_move(session: &Session<Self>, rng: &mut Rng) -> Self::Move {
        let words = ["crane", "fjord", "slump", "wight"];
        wordle::Move::Guess(match rng.below(5) {
            0 => session.puzzle().answer(),
            _ => pick(words, rng).parse().unwrap(),
        })
    }
}
