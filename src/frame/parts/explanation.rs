//! The one player of explanations: a sentence at a time, forwards and back.

use leptos::prelude::*;
use midend::{Command, Engine, Visibility};
use play::{Line, Templates};

use crate::{
    frame::{ActiveGame, GameHandle, active::HintState},
    platform::{
        scope::on_leave,
        text::{Chip, Part, Sentence, fill, t},
    },
    ui::{
        Button, ButtonLink, Icon, IconView, Kind,
        messages::{announce, clear_toast},
    },
};

/// An explanation with more frames than this shows a count in place of dots.
const MOST_DOTS: usize = 7;
const PUNCTUATION: [char; 6] = ['.', ',', ':', ';', '?', '!'];

/// Puts an engine's explanations into the player's words.
pub trait Narrator<G: Engine>: Copy + Send + Sync + 'static {
    /// The templates of the lines that it is given. They load with the code that uses it.
    const TABLES: &[Templates];

    fn title(self, topic: &G::Topic) -> String;

    /// The skill whose lesson teaches the topic, by its name in addresses.
    fn skill(self, _topic: &G::Topic) -> Option<&'static str> {
        None
    }

    /// Names something that a line points at.
    fn chip(self, chip: &G::Chip) -> Sentence;

    fn sentence(self, line: &Line<G::Chip>) -> Sentence {
        fill(line, Self::TABLES, &|chip| self.chip(chip))
    }

    /// The label of the button that carries out an offer.
    fn offer(self, offer: &G::Offer) -> String;
}

/// The frame on screen, in words.
#[derive(Clone, Default, PartialEq)]
struct Words {
    title: String,
    skill: Option<&'static str>,
    sentence: Sentence,
    offers: Vec<String>,
}

/// The game's explanation, while one is open.
#[component]
pub fn ExplanationCard<G: Engine>(
    game: ActiveGame<G>,
    narrator: impl Narrator<G>,
    /// Buttons for the last frame, in place of the explanation's offers. With these the explanation
    /// is part of the screen, and cannot be closed.
    #[prop(optional, into)]
    ending: Option<ViewFn>,
    /// A heading in place of the topic's, such as a verdict.
    #[prop(optional)]
    title: Option<Signal<Option<String>>>,
    /// What stands at the foot of the card in every frame.
    #[prop(optional, into)]
    foot: ViewFn,
) -> impl IntoView {
    let words = Signal::derive(move || {
        let words = game.with_hint(|hint| {
            let explanation = &hint.explanation;
            Some(Words {
                title: (title.and_then(|title| title.get()))
                    .unwrap_or_else(|| narrator.title(&explanation.topic)),
                skill: narrator.skill(&explanation.topic),
                sentence: narrator.sentence(&hint.shown()?.sentence),
                offers: explanation
                    .offers
                    .iter()
                    .map(|offer| narrator.offer(offer))
                    .collect(),
            })
        });
        words.flatten().unwrap_or_default()
    });
    while_open(game.into(), words, ending, foot)
}

fn while_open(
    game: GameHandle,
    words: Signal<Words>,
    ending: Option<ViewFn>,
    foot: ViewFn,
) -> impl IntoView {
    let is_fixed = ending.is_some();
    let is_open = move || {
        game.hint_state()
            .is_some_and(|hint| is_fixed || hint.visibility == Visibility::Open)
    };
    view! {
        <Show when=is_open>
            <Player game words=Memo::new(move |_| words.get()) ending=ending.clone() foot=foot.clone() />
        </Show>
    }
}

#[component]
fn Player(
    game: GameHandle,
    words: Memo<Words>,
    ending: Option<ViewFn>,
    foot: ViewFn,
) -> impl IntoView {
    // The last move's toast could lie over the evidence.
    clear_toast();
    Effect::new(move |last_title: Option<String>| {
        let Words {
            title, sentence, ..
        } = words.get();
        announce(match last_title.as_ref() == Some(&title) {
            true => sentence.to_string(),
            false => format!("{title}. {sentence}"),
        });
        title
    });
    let can_close = ending.is_none();
    let lesson = move || {
        let to = game
            .variant
            .lesson_address(words.read().skill.filter(|_| !game.is_practice)?);
        Some(view! { <ButtonLink kind=Kind::Round icon=Icon::LEARN label=t!(hint.lesson) to /> })
    };
    let close = move |_| game.send(Command::CloseHint);
    view! {
        <section class="card hint" data-hint aria-label=t!(hint)>
            <header>
                <h2>
                    <IconView icon=Icon::HINT />
                    {move || words.read().title.clone()}
                </h2>
                {lesson}
                {can_close
                    .then(|| {
                        view! {
                            <Button
                                kind=Kind::Round
                                icon=Icon::CLOSE
                                label=t!(hint.close)
                                on_click=close
                            />
                        }
                    })}
            </header>
            <p>{move || view! { <SentenceView game sentence=words.read().sentence.clone() /> }}</p>
            <Controls game words ending />
            {foot.run()}
        </section>
    }
}

#[component]
fn Controls(game: GameHandle, words: Memo<Words>, ending: Option<ViewFn>) -> impl IntoView {
    let state = move |read: fn(HintState) -> usize| game.hint_state().map_or(0, read);
    let (frame, frames) = (
        move || state(|hint| hint.frame),
        move || state(|hint| hint.frames),
    );
    let go_to = move |frame| game.send(Command::ShowFrame(frame));
    let is_at_end = Memo::new(move |_| frame() + 1 >= frames());
    let has_ending = ending.is_some();
    let can_skip = move || frames() > frame() + 2 && (has_ending || state(|hint| hint.offers) > 0);
    let progress = move || {
        let dot = |index| view! { <i class:reached=index <= frame()></i> };
        match frames() {
            1 => ().into_any(),
            ..=MOST_DOTS => (0..frames()).map(dot).collect_view().into_any(),
            _ => format!("{}/{}", frame() + 1, frames()).into_any(),
        }
    };
    let offer = move |(index, label)| {
        let kind = if index == 0 {
            Kind::Primary
        } else {
            Kind::Plain
        };
        view! { <Button kind label on_click=move |_| game.send(Command::Accept(index)) /> }
    };
    let last = move || match &ending {
        Some(ending) => ending.run(),
        None => words
            .get()
            .offers
            .into_iter()
            .enumerate()
            .map(offer)
            .collect_view()
            .into_any(),
    };
    view! {
        <footer>
            <span
                class="dots"
                role="img"
                aria-label=move || t!(hint.progress, frame = frame() + 1, frames = frames())
            >
                {progress}
            </span>
            <Show when=move || { frames() > 1 }>
                <Button
                    kind=Kind::Round
                    icon=Icon::BACK
                    label=t!(hint.back)
                    disabled=move || frame() == 0
                    on_click=move |_| go_to(frame().saturating_sub(1))
                />
            </Show>
            <Show when=move || !is_at_end.get() fallback=last>
                <Button
                    label=t!(hint.skip)
                    class:unseen=move || !can_skip()
                    on_click=move |_| go_to(frames())
                />
                <Button kind=Kind::Primary label=t!(hint.next) on_click=move |_| go_to(frame() + 1) />
            </Show>
        </footer>
    }
}

/// A sentence with its chips. Touching one has the board pick out what it stands for.
#[component]
pub fn SentenceView(#[prop(into)] game: GameHandle, sentence: Sentence) -> impl IntoView {
    let point = move |target| _ = game.pointed.try_set(target);
    on_leave(move || point(None));
    let chip = move |chip: Chip| {
        view! {
            <span
                class=["chip ", chip.class].concat()
                role="img"
                aria-label=chip.spoken
                translate="no"
                on:pointerenter=move |_| point(chip.target)
                on:pointerleave=move |_| point(None)
            >
                {chip.label}
            </span>
        }
    };
    let (mut parts, mut views) = (sentence.0.into_iter().peekable(), Vec::new());
    while let Some(part) = parts.next() {
        views.push(match part {
            Part::Words(words) => words.into_any(),
            Part::Number(number) => number.to_string().into_any(),
            Part::Chip(content) => {
                // A browser would break the line between a chip and its punctuation.
                let mark = match parts.peek_mut() {
                    Some(Part::Words(words)) if words.starts_with(PUNCTUATION) => {
                        Some(words.remove(0))
                    }
                    _ => None,
                };
                view! { <span class="unbroken">{chip(content)} {mark.map(String::from)}</span> }
                    .into_any()
            }
        });
    }
    views
}
