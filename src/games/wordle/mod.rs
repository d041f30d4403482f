//! The word game: Five Letters.

mod board;
mod challenge;
mod hints;
mod input;
mod keyboard;
mod page;
mod result;
mod round;
mod statistics;

use play::{Outcome, Place, Save, Session, Slot};
use wordle::{Language, MAX_GUESSES, Wordle};

use super::{Entry, Variant};
use crate::{
    platform::{
        address::{Address, BadAddress},
        history,
        settings::{Setting, Switch},
        text::{self, t},
        time,
    },
    ui::{
        controls::{segmented, switch},
        dom::{El, el},
    },
};

const LAST_LANGUAGE: Setting = Setting {
    name: "wordle-language",
    default: "",
};
const HARD: Switch = Switch {
    name: "wordle-hard",
    default: false,
};

/// In the order of [`Language::ALL`].
const VARIANTS: [Variant; 2] = [
    Variant {
        name: "wordle-en",
        current: "#/wordle/en/practice",
        daily: "#/wordle/en",
        badge: "EN",
        summary,
    },
    Variant {
        name: "wordle-es",
        current: "#/wordle/es/practice",
        daily: "#/wordle/es",
        badge: "ES",
        summary,
    },
];

pub const ENTRY: Entry = Entry {
    id: "wordle",
    art: ["W", "O", "Ñ", "D"],
    page,
    usual_slot: || variant(last_language()).slot(Place::Daily(time::today())),
    describe,
    is_sound: |save| Session::<Wordle>::load(save).is_ok(),
    statistics: statistics::both_languages,
    settings: |rows| rows.push(switch(HARD, "wordle.hard-setting")),
    variants: &VARIANTS,
};

fn variant(language: Language) -> &'static Variant {
    &VARIANTS[language as usize]
}

fn last_language() -> Language {
    let chosen = LAST_LANGUAGE
        .get()
        .parse()
        .or_else(|_| text::language().parse());
    chosen.unwrap_or(Language::English)
}

fn language_name(language: Language) -> String {
    t!(["settings.language.", language.code()].concat())
}

/// A button for each language, of which `chosen` is pressed.
fn language_buttons(chosen: impl Fn() -> usize + 'static, choose: impl Fn(usize) + 'static) -> El {
    let options = Language::ALL.map(|language| el("span").text(&language_name(language)));
    segmented("wordle.language", options.into(), chosen, choose)
}

fn summary(outcome: &Outcome) -> String {
    match outcome.won {
        true => format!("{}/{MAX_GUESSES}", outcome.score),
        false => format!("X/{MAX_GUESSES}"),
    }
}

fn describe(_: &Slot, save: &Save) -> String {
    let Ok(session) = Session::<Wordle>::load(save) else {
        return String::new();
    };
    let game = session.game();
    t!(
        "wordle.progress",
        language_name(game.puzzle().language()),
        game.rows().len() + 1
    )
}

fn page(address: &Address) -> Result<El, String> {
    let path = address.path();
    let (language, rest) = match path[1..] {
        [] => {
            history::rename(variant(last_language()).daily);
            (last_language(), &[][..])
        }
        [code, ref rest @ ..] => (
            code.parse().map_err(|_| t!(BadAddress::Unknown.key()))?,
            rest,
        ),
    };
    let challenge = address.query("challenge").map(str::to_ascii_lowercase);
    let place = match (&challenge, variant(language).kept_place(address), rest) {
        (Some(code), ..) => Ok(Place::kept(code)),
        (None, Some(kept), _) => kept,
        (None, None, ["practice"]) => Ok(Place::Current),
        (None, None, date) => variant(language).daily_place(date),
    };
    let place = place.map_err(|bad| t!(bad.key()))?;
    LAST_LANGUAGE.set(language.code());
    Ok(page::page(round::Round::open(language, place, challenge)))
}
