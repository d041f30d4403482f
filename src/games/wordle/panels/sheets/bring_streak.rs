//! The nine numbers of another game's statistics, typed in.

use leptos::{ev::SubmitEvent, prelude::*};
use wordle::{
    Language,
    formats::{Contradiction, MOST_GAMES, Statistics},
};

use super::records::{brought, set_brought};
use crate::{
    games::wordle::manifest::language_name,
    platform::{tab, text::t},
    ui::{Button, Field, messages::toast, sheet},
};

/// In the order of [`Statistics::numbers`].
type Texts = [String; 9];

pub fn open(language: Language) {
    let title = [t!(wordle.bring), language_name(language)].join(" · ");
    sheet::open(title, move || view! { <BringStreak language /> });
}

#[component]
fn BringStreak(language: Language) -> impl IntoView {
    let stored = brought(language).map(|brought| brought.statistics.numbers());
    let draft = tab::remember(&format!("wordle/bring/{language}"), None::<Texts>);
    let texts = move || {
        let stored = || stored.map(|numbers| numbers.map(|number| number.to_string()));
        draft.get_untracked().or_else(stored).unwrap_or_default()
    };
    let problem = RwSignal::new(None);
    let finish = move |statistics, message| {
        set_brought(language, statistics);
        draft.set(None);
        sheet::close();
        toast(message);
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match read(&texts()) {
            Ok(statistics) => finish(Some(statistics), t!(wordle.bring.saved)),
            Err(reason) => problem.set(Some(reason)),
        }
    };
    let field = move |index: usize| {
        let edit = move |event| {
            let mut texts = texts();
            texts[index] = event_target_value(&event);
            draft.set(Some(texts));
        };
        view! {
            <Field label=label(index)>
                <input inputmode="numeric" autocomplete="off" placeholder="0" value=texts()[index].clone() on:input=edit />
            </Field>
        }
    };
    let remove = stored.map(|_| {
        view! { <Button label=t!(wordle.bring.remove) on_click=move |_| finish(None, t!(wordle.bring.removed)) /> }
    });
    view! {
        <p>{t!(wordle.bring.text)}</p>
        <form class="bring" on:submit=submit>
            <div class="numbers">{(0..3).map(field).collect_view()}</div>
            <h3 class="caption">{t!(wordle.wins_by_guesses)}</h3>
            <div class="numbers">{(3..9).map(field).collect_view()}</div>
            {move || problem.get().map(|reason| view! { <p class="error" role="alert">{reason}</p> })}
            <div class="actions">
                {remove}
                <button class="pill accent">{t!(wordle.bring.save)}</button>
            </div>
        </form>
    }
}

fn label(index: usize) -> String {
    match index {
        0 => t!(records.played),
        1 => t!(wordle.bring.current),
        2 => t!(wordle.bring.longest),
        _ => t!(wordle.bring.bar, guesses = index - 2),
    }
}

fn read(texts: &Texts) -> Result<Statistics, String> {
    let mut numbers = [0; 9];
    for (index, text) in texts.iter().enumerate() {
        numbers[index] = count(text).ok_or_else(|| {
            t!(
                wordle.bring.not_a_count,
                field = label(index),
                most = MOST_GAMES
            )
        })?;
    }
    Statistics::from_numbers(numbers).map_err(|contradiction| match contradiction {
        Contradiction::TooLarge => t!(wordle.bring.too_large, most = MOST_GAMES),
        Contradiction::NothingPlayed => t!(wordle.bring.nothing_played),
        Contradiction::MoreWinsThanGames { wins, played } => t!(
            wordle.bring.more_wins_than_games,
            wins = wins,
            played = played
        ),
        Contradiction::CurrentAboveLongest => t!(wordle.bring.current_above_longest),
        Contradiction::LongestAboveWins { longest, wins } => t!(
            wordle.bring.longest_above_wins,
            longest = longest,
            wins = wins
        ),
        Contradiction::StreaksAboveWins { needed, wins } => t!(
            wordle.bring.streaks_above_wins,
            needed = needed,
            wins = wins
        ),
        Contradiction::WinsWithoutStreak => t!(wordle.bring.wins_without_streak),
    })
}

/// A whole number, perhaps with a mark before its thousands. An empty field is 0.
fn count(text: &str) -> Option<u32> {
    match text.trim().split_once([',', '.', ' ']) {
        Some((thousands, rest)) if rest.len() == 3 => [thousands, rest].concat().parse().ok(),
        None if text.trim().is_empty() => Some(0),
        _ => text.trim().parse().ok(),
    }
}
