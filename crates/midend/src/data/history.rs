//! The list of finished games. Results say what was played, and listings where the replays are.

use std::collections::BTreeMap;

use play::{
    Day, Outcome, Place, Save, Slot, Status,
    stored::{Annex, Key},
};

use super::{
    Device, Step,
    archive::{self, DAY},
};

const LIST: &str = "list:";

/// Midnight before [`Day::FIRST`], in milliseconds since 1970, UTC.
const FIRST_MIDNIGHT: u64 = 1_767_225_600_000;

/// About when a day began, in milliseconds since 1970.
pub(super) fn start_of(day: Day) -> u64 {
    FIRST_MIDNIGHT.saturating_add_signed(i64::from(day.number()) * DAY.cast_signed())
}

/// When a game was last played, or failing that the day it was begun.
pub(super) fn time_of(save: &Save) -> u64 {
    match save.played() {
        0 => save.started().map_or(0, start_of),
        played => played,
    }
}

/// What the archive keeps beside each game, so that it can be listed without reading its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub slot: Slot,
    /// The length of the save's text.
    pub size: usize,
    /// What the save says of its result. Its id is the save's.
    outcome: Outcome,
}

impl Listing {
    pub(super) fn key(slot: &Slot) -> String {
        format!("{LIST}{slot}")
    }

    /// The listing of a game that is finished or given up.
    pub(super) fn of(slot: &Slot, text: &str) -> Option<Self> {
        let save = Save::read(text).ok()?;
        let outcome = Outcome {
            id: save.id(),
            finished: time_of(&save),
            day: save.started().unwrap_or(Day::FIRST),
            level: save.level(),
            won: save.status() == Status::Won,
            assisted: save.is_assisted(),
            ranked: false,
            millis: save.elapsed(),
            score: 0,
        };
        (save.status().is_over() || save.is_left()).then(|| Self {
            slot: slot.clone(),
            size: text.len(),
            outcome,
        })
    }

    /// A line of the log of results, with the size in place of the score.
    pub(super) fn text(&self) -> String {
        let score = self.size as u32;
        Outcome {
            score,
            ..self.outcome
        }
        .to_string()
    }

    fn read(key: &str, text: &str) -> Option<Self> {
        let key = key.replacen(LIST, "save:", 1);
        let (Key::Save(slot), outcome) = (Key::parse(&key)?, Outcome::parse(text.as_bytes())?)
        else {
            return None;
        };
        Some(Self {
            slot,
            size: outcome.score as usize,
            outcome: Outcome {
                score: 0,
                ..outcome
            },
        })
    }

    /// Reads the game from whichever storage has it.
    async fn fetch(&self, device: &impl Device) -> Option<(Save, Annex)> {
        let (slot, id) = (&self.slot, self.id());
        let keys = [
            Key::Save(slot.clone()),
            Key::Past(slot.clone()),
            Key::Annex(&slot.game, id),
        ];
        let keys = keys.map(|key| key.to_string());
        let mut texts =
            device.store(|store| keys.iter().map(|key| store.get(key)).collect::<Vec<_>>());
        texts.extend(device.read(&keys).await.unwrap_or_default());
        let texts = || texts.iter().flatten();
        let save = texts().find_map(|text| Save::read(text).ok().filter(|save| save.id() == id))?;
        Some((
            save,
            texts()
                .find_map(|text| Annex::read(text).ok())
                .unwrap_or_default(),
        ))
    }

    pub(super) fn id(&self) -> u64 {
        self.outcome.id
    }

    pub(super) fn time(&self) -> u64 {
        self.outcome.finished
    }
}

/// The archived games, unless there is no archive.
pub async fn archived(device: &impl Device) -> Option<Vec<Listing>> {
    read_listings(device, LIST).await
}

async fn read_listings(device: &impl Device, start: &str) -> Option<Vec<Listing>> {
    let mut listings = Vec::new();
    let take = |key: String, text: String| listings.extend(Listing::read(&key, &text));
    archive::read_all(device, &[start], take).await?;
    Some(listings)
}

/// The finished games that are in `localStorage`.
pub async fn local(device: &impl Device) -> Vec<Listing> {
    let mut listings = Vec::new();
    for key in device.store(|store| store.keys("")) {
        if let Some(Key::Save(slot) | Key::Past(slot)) = Key::parse(&key) {
            let text = device.store(|store| store.get(&key));
            listings.extend(text.and_then(|text| Listing::of(&slot, &text)));
            device.pause(Step::Reading, 0, 0).await;
        }
    }
    listings
}

/// The last games among the slots of `games` that were won or lost, the latest first.
pub async fn latest(device: &impl Device, games: &[&str], count: usize) -> Vec<(Save, Annex)> {
    let mut listings = local(device).await;
    listings.retain(|listing| games.contains(&&*listing.slot.game));
    for game in games {
        let archived = read_listings(device, &format!("{LIST}{game}/")).await;
        listings.extend(archived.unwrap_or_default());
    }
    let mut found: Vec<(Save, Annex)> = Vec::new();
    while let Some(index) = (0..listings.len()).max_by_key(|&index| listings[index].time())
        && found.len() < count
    {
        let listing = listings.swap_remove(index);
        let is_new = found.iter().all(|(save, _)| save.id() != listing.id());
        let game = listing.fetch(device).await;
        found.extend(game.filter(|(save, _)| is_new && save.status().is_over()));
    }
    found
}

/// One finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub outcome: Outcome,
    pub is_daily: bool,
    /// Whether it is in the log of results. If not, as for a lost try at a daily, it has no score.
    pub is_logged: bool,
    /// Where its replay is, if that is kept.
    pub place: Option<Place>,
}

/// The finished games among the slots of `game`, in no order.
pub async fn rows(device: &impl Device, game: &str, listings: &[Listing]) -> Vec<Row> {
    // By whether it is a daily, the id of its result, and the save's id if it has no result.
    let mut rows = BTreeMap::new();
    for (is_daily, place) in [(false, Place::Current), (true, Place::Daily(Day::FIRST))] {
        let series = Slot::new(game, place).series();
        for outcome in device.store(|store| store.results_in_any_order(&series)) {
            let (is_logged, place) = (true, None);
            let row = Row {
                outcome,
                is_daily,
                is_logged,
                place,
            };
            rows.insert((is_daily, outcome.id, None), row);
            device.pause(Step::Reading, 0, 0).await;
        }
    }
    for listing in listings.iter().filter(|listing| listing.slot.game == game) {
        let (mut outcome, place) = (listing.outcome, Some(listing.slot.place));
        let (is_daily, id) = match listing.slot.place {
            Place::Daily(day) => {
                outcome.day = day;
                (true, day.number().cast_unsigned().into())
            }
            _ => (false, outcome.id),
        };
        match rows.get_mut(&(is_daily, id, None)) {
            Some(row) if row.outcome.won == outcome.won => row.place = row.place.or(place),
            _ => {
                let is_logged = false;
                let row = Row {
                    outcome,
                    is_daily,
                    is_logged,
                    place,
                };
                rows.insert((is_daily, id, Some(outcome.id)), row);
            }
        }
        device.pause(Step::Reading, 0, 0).await;
    }
    rows.into_values().collect()
}
