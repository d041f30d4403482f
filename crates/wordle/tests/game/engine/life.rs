use midend::{Deal, Event, Session, Source, simulation};
use play::{Day, Rng};
use store::Place;
use wordle::{
    Language, Move, WordList, Wordle,
    engine::{Transcript, View},
};

use super::pick;
use crate::{built_in, list_of};

struct Guesser(WordList);

impl simulation::Player<Wordle> for Guesser {
    fn source(&self, place: Place, rng: &mut Rng) -> Source<Wordle> {
        let puzzle = match place {
            Place::Daily(day) => self.0.daily(day),
            _ => self.0.practice(Day::FIRST, rng).unwrap(),
        };
        Source::Ready(Deal::new(&puzzle, 0))
    }

    fn act(&self, session: &Session<Wordle>, rng: &mut Rng) -> Event<Wordle> {
        match rng.below(8) {
            0 => Event::Play(Move::Hard(rng.below(2) == 0)),
            1 => Event::Play(Move::Guess(session.puzzle().answer())),
            2 | 3 => Event::Draft("cra"[..rng.below(4)].to_owned()),
            _ => Event::Play(Move::Guess(pick(&self.0.answers(), rng))),
        }
    }

    fn position(&self, session: &Session<Wordle>) -> Option<View> {
        Some(View::new(session.game(), &self.0))
    }

    fn transcript(&self, session: &Session<Wordle>) -> Option<Transcript> {
        Some(Transcript::new(session, &self.0))
    }
}

#[test]
fn nothing_is_lost_or_counted_twice_through_reloads_midnights_and_second_tabs() {
    let list = list_of(&built_in(Language::Spanish).answers()[..80]);
    let seen = simulation::run(&Guesser(list), 0..60, 400);
    assert!(seen.moves > 2_000 && seen.hints > 300, "{seen:?}");
    assert!(seen.finished > 200 && seen.given_up > 20, "{seen:?}");
    assert!(seen.reloads > 500 && seen.midnights > 100, "{seen:?}");
    assert!(seen.late_replies > 100, "{seen:?}");
}
