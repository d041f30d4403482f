//! A result as text: its marks without their letters, and a link to the same word.

use midend::Session;
use play::{Game, Status};
use store::Origin;
use wordle::{MAX_GUESSES, Mark, WordList, Wordle};

use crate::{
    games::wordle::{
        manifest::{language_name, origin_name, variant},
        panels::sheets::challenge_address,
    },
    platform::{
        history,
        text::{DateStyle, t},
    },
};

pub fn text(session: &Session<Wordle>, origin: Origin, list: &WordList) -> String {
    let (game, language) = (session.game(), list.language());
    let guesses = match session.game().status() {
        Status::Won => game.rows().len().to_string(),
        _ => "X".to_owned(),
    };
    let name = [
        t!(wordle.name),
        language_name(language),
        origin_name(origin, DateStyle::Full),
    ]
    .join(" · ");
    let star = if game.is_hard() { "*" } else { "" };
    let mut lines = vec![format!("{name} {guesses}/{MAX_GUESSES}{star}")];
    if session.is_assisted() {
        lines.push(t!(wordle.share.hints, hints = session.hints()));
    }
    lines.extend(
        game.grid()
            .into_iter()
            .map(|marks| marks.map(symbol).concat()),
    );
    lines.push(history::link_to(&match origin {
        Origin::Daily(day) => variant(language).dated_address(day),
        _ => challenge_address(list, game.puzzle()),
    }));
    lines.join("\n")
}

fn symbol(mark: Mark) -> &'static str {
    match mark {
        Mark::Correct => "🟩",
        Mark::Present => "🟠",
        Mark::Absent => "▫️",
    }
}
