//! The player types in a game from another app. Nothing of it is stored beyond this tab.

use leptos::{ev::SubmitEvent, prelude::*};
use midend::{Reply, Request};
use wordle::{
    Language, WordList, Wordle,
    engine::Review,
    formats::{BadEntry, Entry, PlayedElsewhere},
};

use super::guesses::ReviewedGuesses;
use crate::{
    frame::ActiveGame,
    games::wordle::{
        input::LanguageButtons,
        manifest::{MANIFEST, variant},
        words::{self, Words},
    },
    platform::{
        history,
        loading::{LoadFailed, Loading},
        tab,
        text::{list_and, t},
    },
    ui::{Button, Field, OnDemand, Page},
};

pub fn elsewhere_address(language: Language) -> String {
    [variant(language).daily, "/review"].concat()
}

/// What the player has typed. It is shared by both languages, in case the wrong one was chosen.
#[derive(Clone, Copy)]
struct Typed {
    guesses: RwSignal<String>,
    answer: RwSignal<String>,
}

impl Typed {
    fn read(self, list: &WordList) -> Result<PlayedElsewhere, String> {
        let (guesses, answer) = (self.guesses.get_untracked(), self.answer.get_untracked());
        let (guesses, answer) = PlayedElsewhere::words(&guesses, &answer);
        let start = |text: &str| text.chars().take(20).collect::<String>();
        PlayedElsewhere::read(list, answer, &guesses).map_err(|bad| match bad {
            BadEntry::NotAWord(Entry::Answer, _) => t!(wordle.elsewhere.bad_answer),
            BadEntry::NotAWord(Entry::Guess(n), _) => {
                t!(wordle.elsewhere.bad_guess, word = start(guesses[n]))
            }
            BadEntry::NoGuesses => t!(wordle.elsewhere.no_guesses),
            BadEntry::TooManyGuesses => t!(wordle.elsewhere.too_many),
            BadEntry::AfterTheEnd(n) => {
                t!(wordle.elsewhere.after_the_end, word = start(guesses[n]))
            }
        })
    }
}

#[component]
pub fn ElsewherePage(language: Language) -> impl IntoView {
    let game = ActiveGame::practice(&MANIFEST, variant(language));
    game.warm_up_tutor();
    let typed = Typed {
        guesses: tab::remember("wordle/elsewhere/guesses", String::new()),
        answer: tab::remember("wordle/elsewhere/answer", String::new()),
    };
    let is_reviewing = tab::remember(&format!("wordle/elsewhere/{language}"), false);
    let load = move || -> Loading<_> { Box::pin(words::load(language)) };
    let render = move |list: &'static WordList| {
        let reviewed = move || match is_reviewing.get().then(|| typed.read(list)) {
            Some(Ok(played)) => {
                view! { <ElsewhereReview game list played is_reviewing /> }.into_any()
            }
            _ => view! { <ElsewhereForm list typed is_reviewing /> }.into_any(),
        };
        reviewed.into_any()
    };
    view! {
        <Page
            title=t!(wordle.elsewhere)
            class:accented=true
            class:elsewhere=true
            style:--light=MANIFEST.accent.light
            style:--dark=MANIFEST.accent.dark
        >
            <OnDemand load render />
        </Page>
    }
}

#[component]
fn ElsewhereForm(
    list: &'static WordList,
    typed: Typed,
    is_reviewing: RwSignal<bool>,
) -> impl IntoView {
    let language = list.language();
    let (problem, can_insist) = (RwSignal::new(None), RwSignal::new(false));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let unknown = typed.read(list).map(|played| played.unknown_words(list));
        can_insist.set(unknown.is_ok());
        match unknown {
            Ok(unknown) if unknown.is_empty() => is_reviewing.set(true),
            Ok(unknown) => {
                let named = list_and(unknown.iter().map(|word| word.upper()));
                problem.set(Some(t!(
                    wordle.elsewhere.unknown,
                    words = named,
                    count = unknown.len()
                )));
            }
            Err(reason) => problem.set(Some(reason)),
        }
    };
    let alert = move || {
        let reason = problem.get()?;
        Some(view! {
            <p class="error" role="alert">{reason}</p>
            <Show when=move || can_insist.get()>
                <Button label=t!(wordle.elsewhere.insist) on_click=move |_| is_reviewing.set(true) />
            </Show>
        })
    };
    let switch = move |other| history::redirect(&elsewhere_address(other));
    view! {
        <form class="card" on:submit=submit on:input=move |_| problem.set(None)>
            <p>{t!(wordle.elsewhere.text)}</p>
            <LanguageButtons chosen=language on_choose=switch />
            <Field label=t!(wordle.elsewhere.guesses)>
                <textarea rows="6" lang=language.code() autocapitalize="characters" spellcheck="false" bind:value=typed.guesses></textarea>
            </Field>
            <Field label=t!(wordle.elsewhere.answer)>
                <input lang=language.code() autocapitalize="characters" autocomplete="off" spellcheck="false" bind:value=typed.answer />
            </Field>
            <button class="pill accent">{t!(wordle.elsewhere.submit)}</button>
            {alert}
        </form>
    }
}

#[component]
fn ElsewhereReview(
    game: ActiveGame<Wordle>,
    list: &'static WordList,
    played: PlayedElsewhere,
    is_reviewing: RwSignal<bool>,
) -> impl IntoView {
    let close = move || is_reviewing.set(false);
    history::add_layer(close);
    let words = Words::fetch(list.language(), || ());
    let (puzzle, request) = (
        played.puzzle,
        StoredValue::new(Request::Review(played.transcript(list))),
    );
    let load = move || -> Loading<Review> {
        let reply = game.request(&request.read_value());
        Box::pin(async {
            match reply.await {
                Some(Reply::Reviewed(Some(review))) => Ok(review),
                _ => Err(LoadFailed),
            }
        })
    };
    let render = move |review| {
        view! { <ReviewedGuesses game words review close_label=t!(wordle.elsewhere.edit) on_close=close /> }.into_any()
    };
    view! {
        <p class="muted">{t!(wordle.answer, word = puzzle.spelling_upper())}</p>
        <OnDemand load render />
    }
}
