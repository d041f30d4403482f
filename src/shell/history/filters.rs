use leptos::prelude::*;
use store::{Outcome, Series};

use crate::{
    frame::Variant,
    games::{name_of, recorded},
    platform::{
        storage::{self, with_store},
        text::t,
    },
    ui::Field,
};

#[derive(Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Filter {
    /// The name of a variant, or nothing for all.
    game: String,
    pub level: Option<u8>,
}

impl Filter {
    /// The names of the games that it admits.
    pub fn games(&self) -> Vec<&'static str> {
        let chosen = recorded().filter(|(_, it)| self.game.is_empty() || self.game == it.name);
        chosen.flat_map(|(_, variant)| variant.names()).collect()
    }

    pub fn admits(&self, outcome: &Outcome) -> bool {
        self.level.is_none_or(|level| level == outcome.level)
    }
}

#[component]
pub fn Filters(filter: RwSignal<Filter>) -> impl IntoView {
    let name = |game, variant: &Variant| match variant.is_rush() {
        true => [name_of(game, variant), t!(rush.title)].join(" · "),
        false => name_of(game, variant),
    };
    let games =
        recorded().map(move |(game, variant)| (variant.name.to_owned(), name(game, variant)));
    let games = [(String::new(), t!(history.all_games))]
        .into_iter()
        .chain(games);
    let levels = Memo::new(move |_| {
        storage::track();
        levels_played(&filter.read().game)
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
fn levels_played(name: &str) -> Vec<(String, String)> {
    let mut played = [None; 256];
    for (game, variant) in recorded().filter(|(_, variant)| variant.name == name) {
        let series: Vec<_> = variant.names().into_iter().flat_map(Series::both).collect();
        for outcome in with_store(|store| store.results(&series, &|_| true)) {
            played[usize::from(outcome.level)] = Some(game);
        }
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
