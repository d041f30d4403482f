//! Links, courses and the table.

mod courses;
mod links;
mod table;

use play::{Day, Game, Status};
use race::{Course, Finish, Link, Pace, Puzzle, Race};
use store::Id;

/// A game of adding up to a number.
#[derive(Clone)]
struct Count {
    sum: i32,
    goal: i32,
}

impl Game for Count {
    type Puzzle = i32;
    type Move = i32;
    type Refusal = ();

    fn start(&goal: &i32) -> Self {
        Self { sum: 0, goal }
    }

    fn play(&mut self, added: &i32) -> Result<(), ()> {
        self.sum += added;
        Ok(())
    }

    fn status(&self) -> Status {
        if self.sum == self.goal {
            Status::Won
        } else {
            Status::Playing
        }
    }
}

fn pace(goal: i32, moves: &[(u32, i32)]) -> (Pace, Vec<usize>) {
    Pace::of::<Count>(&goal, moves, |game| (game.sum as usize, game.goal as usize))
}

fn timed(pace: Pace) -> Course {
    let (mistakes, hints) = (0, 0);
    Course::Timed {
        pace,
        mistakes,
        hints,
    }
}

fn win(millis: u32) -> Finish {
    Finish {
        is_won: true,
        is_retry: false,
        is_assisted: false,
        millis,
        score: 0,
    }
}

/// A daily that was won at an even pace.
fn daily(game: &str, day: i32, seconds: u32) -> Race {
    let moves = Vec::from_iter((1..=24).map(|step| (seconds * 1000 / 24 * step, 1)));
    Race {
        game: game.to_owned(),
        puzzle: Puzzle::Daily(Day::FIRST.plus(day)),
        level: 1,
        finish: win(seconds * 1000),
        course: timed(pace(24, &moves).0),
    }
}

fn link(sender: u64, name: &str, sent: u32, race: Race) -> Link {
    Link {
        sender: Id::new(sender),
        name: name.to_owned(),
        sent,
        races: vec![race],
    }
}
