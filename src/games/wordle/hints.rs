//! Hints in three steps: how many answers remain, a letter worth trying, a good guess.

use leptos::prelude::*;
use wordle::Hint;
use worker::wordle::{Job, Reply};

use super::round::Round;
use crate::{
    platform::{scope::steady, text::t},
    ui::{
        buttons::icon_button,
        cards::hint_card,
        dom::{El, el},
        messages::toast,
        sheet::in_page,
    },
};

#[derive(Clone, Copy)]
pub struct Hints {
    round: Round,
    shown: RwSignal<Option<Shown>>,
}

#[derive(Clone, Copy)]
struct Shown {
    hint: Hint,
    /// How many rows had been played, since the hint is only for the next.
    rows: usize,
    step: u8,
    is_open: bool,
}

impl Hints {
    pub fn new(round: Round) -> Self {
        Self {
            round,
            shown: RwSignal::new(None),
        }
    }

    fn rows(self) -> usize {
        self.round
            .table
            .with(|session| session.game().rows().len())
            .unwrap_or(0)
    }

    fn current(self) -> Option<Shown> {
        self.shown.get().filter(|shown| shown.rows == self.rows())
    }

    pub fn next(self) {
        let round = self.round;
        let show = move |shown: Shown, is_new| {
            if is_new {
                round.table.edit(&|session| session.count_hint());
            }
            self.shown.set(Some(Shown {
                is_open: true,
                ..shown
            }));
        };
        if let Some(shown) = self.current() {
            let is_new = shown.is_open && shown.step < 2;
            return show(
                Shown {
                    step: shown.step + u8::from(is_new),
                    ..shown
                },
                is_new,
            );
        }
        let Some(position) = round.position() else {
            return;
        };
        let rows = self.rows();
        in_page(&|| {
            round
                .worker
                .ask(&Job::Hint(position.clone()), move |reply| match reply {
                    // A second tap came before the answer to the first.
                    Some(Reply::Hint(_)) if self.current().is_some() => self.next(),
                    Some(Reply::Hint(hint)) if rows == self.rows() => show(
                        Shown {
                            hint,
                            rows,
                            step: 0,
                            is_open: true,
                        },
                        true,
                    ),
                    Some(_) => {}
                    None => toast(&t!("worker.failed")),
                });
        });
    }

    pub fn card(self) -> El {
        // Typing changes the session, but must not have the hint read out again.
        let rows = steady(move || self.rows());
        el("div.slot").rebuild(move |slot| {
            let Some(shown) = self
                .shown
                .get()
                .filter(|shown| shown.is_open && shown.rows == rows.get())
            else {
                return;
            };
            let close = move || {
                self.shown.set(Some(Shown {
                    is_open: false,
                    ..shown
                }))
            };
            let text = explain(self.round, shown.hint, shown.step);
            slot.push(
                hint_card(&t!("wordle.hint.title", shown.step + 1), &text).child(icon_button(
                    "close",
                    "hint.close",
                    close,
                )),
            );
        })
    }
}

fn explain(round: Round, hint: Hint, step: u8) -> String {
    let left = hint.remaining;
    match (step, hint.letter, hint.guess) {
        (1, Some(tip), _) => match tip.place {
            Some(place) => t!(
                "wordle.hint.place",
                tip.letter.upper(),
                tip.count,
                left,
                place + 1
            ),
            None if left == 1 => t!("wordle.hint.last-letter", tip.letter.upper()),
            None => t!("wordle.hint.letter", tip.letter.upper(), tip.count, left),
        },
        (1, None, _) => t!("wordle.hint.no-letter"),
        (2, _, Some(guess)) if left == 1 => t!("wordle.hint.last-word", round.spell(guess)),
        (2, _, Some(guess)) => {
            let key = if hint.could_win {
                "wordle.hint.candidate"
            } else {
                "wordle.hint.probe"
            };
            t!(key, round.spell(guess), left, hint.groups, hint.most_left)
        }
        (2, _, None) => t!("wordle.hint.rare"),
        _ => t!("wordle.hint.remaining", left),
    }
}
