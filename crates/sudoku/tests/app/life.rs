//! Games played through reloads, midnights, slow workers and second tabs.

use midend::{Command, Deal, Event, Session, Source, simulation};
use play::Rng;
use store::Place;
use sudoku::{
    Cell, Digit, Kind, Level, Move, Puzzle, Sudoku, Technique, engine::Order, explain::HintRequest,
};

struct Player {
    /// Games that are some moves from the end, or at a step that takes several removals.
    deals: Vec<Deal>,
}

impl Player {
    fn new() -> Self {
        let mut rng = Rng::new(1);
        let example = crate::reference::example(Technique::NakedPair, &mut rng);
        let mut deals = vec![Deal::new(&example.puzzle, 2).with_moves(&example.moves)];
        for empty in [2, 4, 6, 9] {
            let mut clues = *sudoku::generate(Level::Easy, &mut rng).solution();
            let diagonal = (0..empty).filter_map(|line| Cell::new(line, line));
            diagonal.for_each(|cell| clues.set(cell, None));
            deals.push(Deal::new(&Puzzle::new(&clues).unwrap(), 0));
        }
        Self { deals }
    }
}

impl simulation::Player<Sudoku> for Player {
    fn source(&self, place: Place, rng: &mut Rng) -> Source<Sudoku> {
        match (place, rng.below(6)) {
            (Place::Daily(day), _) => Source::Order(Order::Daily(Kind::Classic, day.number())),
            (_, 0) => Source::Order(Order::Generate(Kind::Classic, Level::Easy)),
            _ => Source::Ready(self.deals[rng.below(self.deals.len())].clone()),
        }
    }

    fn act(&self, session: &Session<Sudoku>, rng: &mut Rng) -> Event<Sudoku> {
        let (game, solution) = (session.game(), session.puzzle().solution());
        let unsolved = |&cell: &Cell| game.digit(cell) != solution.get(cell);
        let unsolved: Vec<_> = Cell::all().filter(unsolved).collect();
        let cell = unsolved[rng.below(unsolved.len())];
        let digit = Digit::new(rng.below(9) as u8 + 1).unwrap();
        let put = |digit| Move::Put {
            cell,
            digit,
            tidy: true,
        };
        Event::Play(match rng.below(16) {
            0 => put(digit),
            1 => Move::Note { cell, digit },
            2 => Move::Erase(cell),
            3 | 4 => Move::FillNotes,
            5 => Move::Undo,
            6 => Move::Redo,
            _ => put(solution.get(cell).unwrap()),
        })
    }

    fn after_the_end(&self, _: &Session<Sudoku>, rng: &mut Rng) -> Option<Event<Sudoku>> {
        (rng.below(3) == 0).then_some(Event::Command(Command::Retry))
    }

    fn position(&self, session: &Session<Sudoku>) -> Option<HintRequest> {
        Some(HintRequest {
            practised: None,
            position: session.game().position(),
            tidy: true,
        })
    }

    fn transcript(&self, _: &Session<Sudoku>) -> Option<<Sudoku as midend::Engine>::Transcript> {
        None
    }
}

#[test]
fn nothing_is_lost_or_counted_twice() {
    let seen = simulation::run(&Player::new(), 0..20, 400);
    assert!(seen.moves > 1_000 && seen.hints > 50, "{seen:?}");
    assert!(seen.finished > 20 && seen.given_up > 10, "{seen:?}");
    assert!(seen.reloads > 100 && seen.midnights > 20, "{seen:?}");
    assert!(seen.late_replies > 20, "{seen:?}");
}
