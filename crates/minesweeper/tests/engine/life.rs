//! A game's whole life in the mid-end, through reloads, midnights, slow workers and second tabs.

use midend::{
    Command, Event, Session, Source,
    simulation::{self, Player},
};
use minesweeper::{
    Action, Minesweeper, Mode, Preset, Puzzle, Tile,
    engine::{self, Order, Situation, Transcript},
};
use play::Rng;
use store::Place;

struct Careless;

impl Player<Minesweeper> for Careless {
    fn source(&self, place: Place, rng: &mut Rng) -> Source<Minesweeper> {
        let mode = [Mode::NoGuess, Mode::Classic][rng.below(2)];
        match place {
            Place::Daily(day) => Source::Order(Order::Daily(day.number())),
            _ => Source::Ready(engine::deal_of(&Puzzle::Unlaid(
                Preset::Easy.settings(),
                mode,
            ))),
        }
    }

    fn act(&self, session: &Session<Minesweeper>, rng: &mut Rng) -> Event<Minesweeper> {
        let game = session.game();
        let mut cells: Vec<_> = game.size().cells().collect();
        rng.shuffle(&mut cells);
        let board = match game.puzzle() {
            &Puzzle::Unlaid(settings, mode) => {
                return Event::Lay(Order::Lay(settings, mode, cells[0]));
            }
            Puzzle::Laid(board, _) | Puzzle::Opened(board, _) => board,
        };
        let is_safe = |&&cell: &&_| game.tile(cell) == Tile::Covered && !board.is_mine(cell);
        let action = match (rng.below(10), cells.iter().find(is_safe)) {
            (0..7, Some(&safe)) => Action::Dig(safe),
            (7, _) => game.next_mark(cells[0], true),
            _ => game.dig_or_chord(cells[0]),
        };
        Event::Play(action.into())
    }

    fn after_the_end(&self, _: &Session<Minesweeper>, rng: &mut Rng) -> Option<Event<Minesweeper>> {
        match rng.below(3) {
            0 => Some(Event::Command(Command::Retry)),
            1 => Some(Event::Command(Command::TakeBack)),
            _ => None,
        }
    }

    fn position(&self, session: &Session<Minesweeper>) -> Option<Situation> {
        session.puzzle().board().map(|_| Situation {
            position: session.game().position(),
            waits_for_check: false,
        })
    }

    fn transcript(&self, session: &Session<Minesweeper>) -> Option<Transcript> {
        Some(Transcript::of(session))
    }
}

#[test]
fn nothing_is_lost_or_counted_twice() {
    let seen = simulation::run(&Careless, 0..40, 400);
    assert!(seen.moves > 1_000 && seen.hints > 100, "{seen:?}");
    assert!(seen.finished > 30 && seen.given_up > 10, "{seen:?}");
    assert!(
        seen.reloads > 100 && seen.midnights > 30 && seen.late_replies > 30,
        "{seen:?}"
    );
}
