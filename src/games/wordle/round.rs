//! One game of Five Letters on screen: its list, its word and what the player types.

use leptos::prelude::*;
use play::{Place, Rng};
use wordle::{
    ChallengeError, Draft, Language, Letter, Move, Position, Refusal, Word, WordList, Wordle,
};

use super::{HARD, board, variant};
use crate::{
    games::{
        seat::Phase,
        table::{Rules, Table},
    },
    platform::{
        audio::{Cue, cue},
        files, random,
        scope::watch,
        text::t,
        time,
        worker::Worker,
    },
    ui::messages::{announce, toast},
};

const RULES: Rules<Wordle> = Rules {
    timed: false,
    score: |session, _| Some(session.game().rows().len() as u32),
};

pub enum Key {
    Text(String),
    Backspace,
    Enter,
}

#[derive(Clone, Copy)]
pub struct Round {
    pub language: Language,
    pub table: Table<Wordle>,
    pub worker: Worker,
    /// Counts refused guesses, so that the row can shake for each.
    pub refusals: RwSignal<u32>,
    list: RwSignal<Option<WordList>>,
    typing: StoredValue<Typing>,
}

#[derive(Default)]
struct Typing {
    /// The session keeps the letters; this also remembers a tilde that waits for its N.
    draft: Draft,
    /// Keys pressed before the list has arrived.
    waiting: Vec<Key>,
}

impl Round {
    pub fn open(language: Language, place: Place, challenge: Option<String>) -> Self {
        let round = Self {
            language,
            table: Table::open(variant(language), place, &RULES),
            worker: Worker::new("wordle-worker"),
            refusals: RwSignal::new(0),
            list: RwSignal::new(None),
            typing: StoredValue::new(Typing::default()),
        };
        if place == Place::Current && round.table.seat.phase().is_over() {
            round.table.clear();
        }
        files::fetch(
            &["words/", language.code(), ".json"].concat(),
            move |json| {
                let list = json.and_then(|json| WordList::from_json(language, &json).ok());
                round.list.set(list);
                if let Err(key) = round.deal(challenge.as_deref()) {
                    return round.table.seat.fail(&t!(key));
                }
                round.follow_hard_setting();
                let waiting = std::mem::take(&mut round.typing.write_value().waiting);
                waiting.into_iter().for_each(|key| round.press(key));
            },
        );
        round
    }

    /// Reads the list, once it has arrived. In a `watch`, this subscribes to its arrival.
    pub fn with_list<R>(self, read: impl FnOnce(&WordList) -> R) -> Option<R> {
        self.list.read().as_ref().map(read)
    }

    /// What the worker needs for a hint or a review.
    pub fn position(self) -> Option<Position> {
        self.with_list(|list| self.table.peek(|session| session.game().position(list)))?
    }

    /// A word in capitals, with its accent.
    pub fn spell(self, word: Word) -> String {
        self.with_list(|list| list.spell_upper(word))
            .unwrap_or_default()
    }

    fn deal(self, challenge: Option<&str>) -> Result<(), &'static str> {
        let list = self.list.read_untracked();
        let list = list.as_ref().ok_or("load.failed")?;
        if self.table.seat.phase() != Phase::Loading {
            return Ok(());
        }
        let puzzle = match (self.table.seat.place, challenge) {
            (_, Some(code)) => list.challenge(code).map_err(|bad| match bad {
                ChallengeError::NotInList => "wordle.challenge.unknown-word",
                _ => "wordle.challenge.bad-code",
            })?,
            (Place::Daily(day), _) => list.daily(day),
            (Place::Current, _) => list
                .practice(time::today(), &mut Rng::new(random()))
                .ok_or("load.failed")?,
            (Place::Kept(_), _) => return Err("address.no-such-game"),
        };
        self.table.deal(puzzle, 0);
        Ok(())
    }

    /// Until the first guess, the game's mode is the setting's.
    fn follow_hard_setting(self) {
        watch(move || {
            let wanted = HARD.get();
            if self.table.seat.phase() == Phase::Ready
                && self.table.peek(|s| s.game().is_hard()) != Some(wanted)
            {
                untrack(|| self.table.play(&Move::Hard(wanted)));
            }
        });
    }

    pub fn is_hard(self) -> bool {
        self.table.with(|session| session.game().is_hard()) == Some(true)
    }

    pub fn toggle_hard(self) {
        let wanted = !self.is_hard();
        match self.table.play(&Move::Hard(wanted)) {
            Some(Err(refusal)) => toast(&reason(refusal)),
            Some(Ok(())) => HARD.set(wanted),
            None => {}
        }
    }

    /// The letters of the row being typed.
    pub fn draft(self) -> Vec<Letter> {
        let text = self
            .table
            .with(|session| session.draft().to_owned())
            .unwrap_or_default();
        text.chars().filter_map(Letter::from_char).collect()
    }

    pub fn press(self, key: Key) {
        if self.with_list(|_| ()).is_none() {
            return self.typing.write_value().waiting.push(key);
        }
        if !self.table.seat.phase().takes_moves() {
            return;
        }
        let mut draft = self.typing.read_value().draft.clone();
        let stored = self
            .table
            .peek(|session| session.draft().to_owned())
            .unwrap_or_default();
        if draft.to_string() != stored {
            draft = Draft::default();
            draft.type_text(self.language, &stored);
        }
        let changed = match key {
            Key::Text(text) => draft.type_text(self.language, &text),
            Key::Backspace => draft.backspace(),
            Key::Enter => return self.submit(&draft),
        };
        if changed {
            self.table
                .edit(&|session| session.set_draft(&draft.to_string()));
            announce(&board::spell(draft.letters()));
            cue(Cue::Tap);
        }
        self.typing.write_value().draft = draft;
    }

    fn submit(self, draft: &Draft) {
        let checked = self.with_list(|list| {
            self.table
                .peek(|session| session.game().submit(draft, list))
        });
        let Some(checked) = checked.flatten() else {
            return;
        };
        match checked.and_then(|guess| self.table.play(&guess).unwrap_or(Ok(()))) {
            Ok(()) => {
                self.table.edit(&|session| session.set_draft(""));
                let row = self
                    .table
                    .peek(|session| session.game().rows().last().copied());
                announce(&row.flatten().map(board::describe).unwrap_or_default());
            }
            Err(refusal) => {
                self.refusals.set(self.refusals.get() + 1);
                toast(&reason(refusal));
                cue(Cue::Refuse);
            }
        }
    }
}

pub fn reason(refusal: Refusal) -> String {
    match refusal {
        Refusal::TooShort => t!("wordle.too-short"),
        Refusal::MustStay { letter, place } => t!("wordle.must-stay", place + 1, letter.upper()),
        Refusal::MustUse { letter, count: 1 } => t!("wordle.must-use", letter.upper()),
        Refusal::MustUse { letter, count } => t!("wordle.must-repeat", letter.upper(), count),
        Refusal::HardTooLate => t!("wordle.hard-too-late"),
        _ => t!("wordle.not-in-list"),
    }
}
