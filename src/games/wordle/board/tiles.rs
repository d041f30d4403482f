//! The six rows of tiles, and what an explanation draws on them.

use leptos::{ev::MouseEvent, prelude::*};
use wordle::{Language, Letter, MAX_GUESSES, Row, WORD_LENGTH, explain::Highlight};

use super::{physical_keys::PhysicalKeys, speech, typing::Typing};
use crate::{frame::GameHandle, platform::text::t, ui::focus::focus_board};

/// What a chip can point at.
#[derive(Clone, Copy)]
pub enum Target {
    Tile { row: u8, place: u8 },
    Key(Letter),
}

impl Target {
    /// The 30 tiles come before any letter's code.
    pub fn number(self) -> u32 {
        match self {
            Self::Tile { row, place } => u32::from(row) * WORD_LENGTH as u32 + u32::from(place),
            Self::Key(letter) => letter.upper().into(),
        }
    }

    pub fn is_pointed_at(self, game: GameHandle) -> bool {
        game.pointed.get() == Some(self.number())
    }
}

#[derive(Clone, PartialEq)]
enum Content {
    Scored(Row),
    Typed(Vec<Letter>),
    Empty,
}

#[component]
pub fn Board(typing: Typing) -> impl IntoView {
    let played = Memo::new(move |_| typing.game.with(|session| session.game().rows().len()));
    let row = move |row| view! { <BoardRow typing row /> };
    let keep_focus = |event: MouseEvent| {
        event.prevent_default();
        focus_board();
    };
    view! {
        <div
            class="words"
            data-board
            role="group"
            aria-label=t!(wordle.board)
            translate="no"
            style:--played=move || played.get().unwrap_or(0).to_string()
            on:mousedown=keep_focus
        >
            {(0..MAX_GUESSES as u8).map(row).collect_view()}
            <PhysicalKeys typing />
        </div>
    }
}

#[component]
fn BoardRow(typing: Typing, row: u8) -> impl IntoView {
    let content = Memo::new(move |_| {
        let content = typing.game.with(|session| {
            let rows = session.game().rows();
            match rows.get(usize::from(row)) {
                Some(&scored) => Content::Scored(scored),
                None if rows.len() == usize::from(row) && session.record().end.is_none() => {
                    Content::Typed(
                        session
                            .draft()
                            .chars()
                            .filter_map(Letter::from_char)
                            .collect(),
                    )
                }
                None => Content::Empty,
            }
        });
        content.unwrap_or(Content::Empty)
    });
    let is_current = move || matches!(*content.read(), Content::Typed(_));
    let label = move || {
        let tiles = match &*content.read() {
            Content::Scored(scored) => speech::scored(*scored),
            Content::Typed(letters) => speech::spelled(letters),
            Content::Empty => speech::spelled(&[]),
        };
        t!(wordle.row, row = row + 1, tiles = tiles)
    };
    // An animation runs again only under another name.
    let shake = move || match typing.refusals.get() {
        count if count == 0 || !untrack(is_current) => None,
        count => Some(if count % 2 == 0 { "even" } else { "odd" }),
    };
    let tile = move |place| view! { <BoardTile typing content row place /> };
    view! {
        <div class="tiles" class:current=is_current role="img" aria-label=label data-shake=shake>
            {(0..WORD_LENGTH as u8).map(tile).collect_view()}
        </div>
    }
}

#[component]
fn BoardTile(typing: Typing, content: Memo<Content>, row: u8, place: u8) -> impl IntoView {
    let index = usize::from(place);
    let letter = move || match &*content.read() {
        Content::Scored(scored) => Some(scored.guess.letters()[index]),
        Content::Typed(letters) => letters.get(index).copied(),
        Content::Empty => None,
    };
    let mark = move || match &*content.read() {
        Content::Scored(scored) => Some(scored.marks[index].name()),
        _ => None,
    };
    let pencil = Memo::new(move |_| {
        let is_free = matches!(&*content.read(), Content::Typed(letters) if letters.len() <= index);
        let pencil = typing
            .highlights
            .read()
            .iter()
            .find_map(|highlight| match *highlight {
                Highlight::Pencil {
                    place: own,
                    letter,
                    is_sure,
                } if own == place => Some((letter, is_sure)),
                _ => None,
            });
        pencil.filter(|_| is_free)
    });
    view! {
        <span
            class="tile"
            class:filled=move || letter().is_some()
            class:ringed=move || typing.highlights.read().contains(&Highlight::Tile { row, place })
            class:pointed=move || Target::Tile { row, place }.is_pointed_at(typing.game.into())
            class:sure=move || pencil.get().is_some_and(|(_, is_sure)| is_sure)
            lang=typing.words.language.code()
            translate="no"
            data-mark=mark
            data-pencil=move || pencil.get().map(|(letter, _)| letter.to_string())
        >
            {move || letter().map(|letter| letter.to_string())}
        </span>
    }
}

/// A row away from the board, as in a review.
#[component]
pub fn ScoredRow(language: Language, row: Row) -> impl IntoView {
    let tile = |(letter, mark): (Letter, wordle::Mark)| {
        view! {
            <span class=["tile ", mark.name()].concat() lang=language.code()>{letter.to_string()}</span>
        }
    };
    view! {
        <div class="tiles small" role="img" aria-label=speech::scored(row) translate="no">
            {row.tiles().map(tile).collect_view()}
        </div>
    }
}
