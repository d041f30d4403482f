//! Each language's dailies: games, streaks and a chart of guesses.

use leptos::prelude::*;
use store::{Outcome, figures};
use wordle::Language;

use super::{bring_streak, records};
use crate::{
    frame::levels::Average,
    games::wordle::{
        input::LanguageButtons,
        manifest::{language_name, last_language},
    },
    platform::{
        storage,
        text::{decimal, percent, t},
    },
    ui::{Bar, BarChart, Button, Figures, Icon},
};

#[component]
pub fn BothLanguages() -> impl IntoView {
    let chosen = RwSignal::new(untrack(last_language));
    let average = move || {
        let (language, totals) = (chosen.get(), records::totals(chosen.get()));
        let trend = storage::derived(format!("trend {language}"), || {
            figures::Average::of(&records::dailies(language), |daily| daily.score)?.trend
        });
        let mean = decimal(totals.mean_guesses()?, 2);
        Some(view! { <Average mean name=t!(wordle.average) trend /> })
    };
    let bring = move || {
        storage::track();
        let label = match records::brought(chosen.get()) {
            Some(_) => t!(wordle.bring.change),
            None => t!(wordle.bring),
        };
        view! { <Button icon=Icon::FLAME label on_click=move |_| bring_streak::open(chosen.get()) /> }
    };
    view! {
        {move || view! { <LanguageStatistics language=chosen.get() latest=None /> }}
        {average}
        <LanguageButtons chosen on_choose=move |language| chosen.set(language) />
        {bring}
    }
}

/// The bar of `latest` is picked out.
#[component]
pub fn LanguageStatistics(language: Language, latest: Option<Outcome>) -> impl IntoView {
    let totals = Memo::new(move |_| records::totals(language));
    move || {
        let totals = totals.get();
        let items = vec![
            (totals.played.to_string(), t!(records.played)),
            (totals.won().to_string(), t!(records.wins)),
            (
                percent(totals.won() as usize, totals.played as usize),
                t!(records.share),
            ),
            (totals.streak.current.to_string(), t!(records.streak)),
            (totals.streak.longest.to_string(), t!(records.longest)),
        ];
        let bar = |(guesses, wins): (u32, u32)| Bar {
            highlighted: latest.is_some_and(|latest| latest.is_won() && latest.score == guesses),
            ..Bar::count(guesses.to_string(), wins as usize)
        };
        let bars = (1..).zip(totals.wins).map(bar).collect();
        view! {
            <h3 class="caption">{t!(wordle.own_records, language = language_name(language))}</h3>
            <Figures items />
            <BarChart caption=t!(wordle.wins_by_guesses) bars />
        }
    }
}
