use leptos::prelude::*;

use super::Entry;
use crate::{
    games::{name_of, variants},
    platform::text::t,
    ui::Field,
};

#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Filter {
    /// The name of a variant, or nothing for all.
    game: String,
    level: Option<u8>,
}

impl Filter {
    pub(super) fn admits(&self, entry: &Entry) -> bool {
        (self.game.is_empty() || self.game == entry.variant.name)
            && self
                .level
                .is_none_or(|level| level == entry.row.outcome.level)
    }
}

#[component]
pub(super) fn Filters(
    filter: RwSignal<Filter>,
    entries: RwSignal<Option<Vec<Entry>>>,
) -> impl IntoView {
    let games = variants().map(|(game, variant)| (variant.name.to_owned(), name_of(game, variant)));
    let games = [(String::new(), t!(history.all_games))]
        .into_iter()
        .chain(games);
    let levels = Memo::new(move |_| {
        let entries = entries.read();
        levels_played(&filter.read().game, entries.as_deref().unwrap_or_default())
    });
    let level = move || {
        filter
            .read()
            .level
            .map_or(String::new(), |level| level.to_string())
    };
    view! {
        <div class="filters">
            <Field label=t!(history.game)>
                <select on:change=move |event| {
                    filter.set(Filter { game: event_target_value(&event), level: None });
                }>{options(games.collect(), move || filter.read().game.clone())}</select>
            </Field>
            <Field label=t!(history.level)>
                <select
                    disabled=move || levels.read().len() == 1
                    on:change=move |event| filter.write().level = event_target_value(&event).parse().ok()
                >
                    {move || options(levels.get(), level)}
                </select>
            </Field>
        </div>
    }
}

fn options(
    all: Vec<(String, String)>,
    chosen: impl Fn() -> String + Copy + Send + 'static,
) -> impl IntoView {
    let option = move |(value, name): (String, String)| {
        view! {
            <option value=value.clone() prop:selected=move || chosen() == value>
                {name}
            </option>
        }
    };
    all.into_iter().map(option).collect_view()
}

/// The choice of all levels, and then the code and the name of each that a game was played at.
fn levels_played(name: &str, entries: &[Entry]) -> Vec<(String, String)> {
    let mut played = [None; 256];
    for entry in entries.iter().filter(|entry| entry.variant.name == name) {
        played[usize::from(entry.row.outcome.level)] = Some(entry.game);
    }
    let named = (0..=u8::MAX).filter_map(|level| {
        Some((
            level.to_string(),
            (played[usize::from(level)]?.level_name)(level)?,
        ))
    });
    [(String::new(), t!(history.all_levels))]
        .into_iter()
        .chain(named)
        .collect()
}
