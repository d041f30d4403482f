//! The page has the word list, so it needs no worker to deal.

use std::cell::Cell;

use leptos::prelude::untrack;
use midend::{Deal, Phase, Source};
use play::Rng;
use store::{Id, Place};
use wordle::{ChallengeError, Move, Puzzle, WordList, Wordle, formats::challenge};

use crate::{
    frame::ActiveGame,
    games::wordle::{board::Typing, settings::HARD},
    platform::{
        address::BadAddress, history, random, scope::watch, storage::with_store, text::t, time,
    },
    ui::messages::toast,
};

thread_local! {
    /// The visit for which this screen was last built. A change of language builds it again.
    static VISIT: Cell<Option<u32>> = const { Cell::new(None) };
}

/// Whether the player has just come by home's Play, which never leads to a finished practice word.
fn is_from_play() -> bool {
    let visit = Some(untrack(history::visits));
    VISIT.replace(visit) != visit
        && history::came_from_home()
        && history::previous().is_some()
        && !history::is_return()
}

/// Deals the place's word, unless it has a game already.
pub fn deal(typing: Typing, code: Option<String>) {
    let Typing { game, words, .. } = typing;
    if is_from_play() && game.place == Place::Current && untrack(|| game.phase().is_over()) {
        return practise(typing);
    }
    words.when_loaded(move |list| {
        if game.peek(|_| ()).is_none() && !matches!(game.place, Place::Saved(_)) {
            match puzzle(list, game.place, code.as_deref()) {
                Ok(puzzle) => game.start(source(&puzzle)),
                Err(reason) => game.fail(reason),
            }
        }
    });
}

/// Tells the word of a game that was given up for another.
pub fn tell_skipped_words(game: ActiveGame<Wordle>) {
    let mut under_way: Option<(Id, Puzzle)> = None;
    watch(move || {
        let _ = (game.phase(), game.generation());
        let now = game.peek(|session| (session.id(), *session.puzzle()));
        if let Some((_, skipped)) = under_way.filter(|&before| now.is_some_and(|now| now != before))
        {
            toast(t!(wordle.answer, word = skipped.spelling_upper()));
        }
        under_way = now.filter(|_| game.phase() == Phase::Playing);
    });
}

/// Goes to the practice word that is under way, or else to a new one. On the practice screen it
/// always deals another.
pub fn practise(Typing { game, words, .. }: Typing) {
    let practice = with_store(|store| store.game_in(game.variant.name, Place::Current));
    if game.place != Place::Current && practice.is_none_or(|record| record.end.is_none()) {
        return history::visit(game.variant.current);
    }
    words.when_loaded(move |list| {
        if let Ok(puzzle) = puzzle(list, Place::Current, None) {
            game.new_game(source(&puzzle));
        }
    });
}

fn puzzle(list: &WordList, place: Place, code: Option<&str>) -> Result<Puzzle, String> {
    match (place, code) {
        (_, Some(code)) => challenge::open(list, code).map_err(|bad| match bad {
            ChallengeError::NotInList => t!(wordle.challenge.unknown_word),
            ChallengeError::BadCode => t!(wordle.challenge.bad_code),
        }),
        (Place::Daily(day), _) => Ok(list.daily(day)),
        (Place::Current, _) => {
            (list.practice(time::today(), &mut Rng::new(random()))).ok_or_else(|| t!(load.failed))
        }
        (Place::Link(_) | Place::Saved(_), _) => Err(BadAddress::NoSuchGame.into()),
    }
}

/// A new game, in the mode of the setting.
pub fn source(puzzle: &Puzzle) -> Source<Wordle> {
    let hard = HARD.get().then_some(Move::Hard(true));
    Source::Ready(Deal::new(puzzle, 0).with_moves(hard.as_slice()))
}
