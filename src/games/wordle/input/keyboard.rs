//! The keys on screen, each with its letter's best mark.

use leptos::prelude::*;
use wordle::{Letter, Mark, explain::Highlight};

use crate::{
    games::wordle::board::{Key, Target, Typing, speech},
    platform::text::t,
    ui::{Icon, IconView},
};

#[component]
pub fn Keyboard(typing: Typing) -> impl IntoView {
    let keys = |letters: Vec<Letter>| {
        let key = |letter| view! { <LetterKey typing letter /> };
        letters.into_iter().map(key).collect_view()
    };
    let wide_key = move |icon, label: String, key: fn() -> Key| {
        view! {
            <button type="button" class="key wide" aria-label=label on:click=move |_| typing.press(key())>
                <IconView icon />
            </button>
        }
    };
    let [top, home, bottom] = typing.words.language.keyboard();
    view! {
        <div class="keyboard" role="group" aria-label=t!(wordle.keyboard) translate="no">
            <div>{keys(top)}</div>
            <div>{keys(home)}</div>
            <div>
                {wide_key(Icon::ENTER, t!(wordle.keyboard.enter), || Key::Enter)}
                {keys(bottom)}
                {wide_key(Icon::DELETE, t!(wordle.keyboard.backspace), || Key::Backspace)}
            </div>
        </div>
    }
}

#[component]
fn LetterKey(typing: Typing, letter: Letter) -> impl IntoView {
    let game = typing.game;
    let mark = Memo::new(move |_| {
        game.with(|session| session.game().key_mark(letter))
            .flatten()
    });
    view! {
        <button
            type="button"
            class="key"
            class:ringed=move || typing.highlights.read().contains(&Highlight::Key(letter))
            class:pointed=move || Target::Key(letter).is_pointed_at(game.into())
            data-best=move || mark.get().map(Mark::name)
            aria-label=move || mark.get().map(|mark| speech::marked(letter, mark))
            on:click=move |_| typing.press(Key::Text(letter.to_string()))
        >
            <span lang=typing.words.language.code() translate="no">{letter.to_string()}</span>
        </button>
    }
}
