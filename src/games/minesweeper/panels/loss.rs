//! What the tutor says of a finished game, and the ways on from a loss.

use leptos::prelude::*;
use midend::{Command, Phase, Reply, Request};
use minesweeper::engine::{Loss, Review, Transcript};
use store::Place;

use crate::{
    games::minesweeper::input::{LiveBoard, commands},
    learn,
    platform::{
        scope::{spawn, watch},
        text::t,
    },
    ui::{Button, Kind},
};

#[derive(Clone, Copy)]
pub struct Ending {
    pub live: LiveBoard,
    /// It stays empty should the worker fail. The Review button then offers another try.
    pub review: RwSignal<Option<Review>>,
    /// Whether the loss will be explained as soon as the review comes.
    pub is_waiting: RwSignal<bool>,
}

impl Ending {
    pub fn new(live: LiveBoard) -> Self {
        let (game, review, is_waiting) = (live.game, RwSignal::new(None), RwSignal::new(false));
        let ending = Self {
            live,
            review,
            is_waiting,
        };
        watch(move || {
            let (phase, _) = (game.phase(), game.generation());
            review.set(None);
            is_waiting.set(phase == Phase::Lost && !untrack(|| game.is_reviewing()));
            if let Some(transcript) = phase.is_over().then(|| game.peek(Transcript::of)).flatten() {
                spawn(ending.ask(transcript));
            }
        });
        ending
    }

    async fn ask(self, transcript: Transcript) {
        if let Some(Reply::Reviewed(review)) =
            self.live.game.request(&Request::Review(transcript)).await
        {
            self.review.set(review);
        }
        if self.is_waiting.get() {
            self.is_waiting.set(false);
            self.explain();
        }
    }

    pub fn with_loss<R>(self, read: impl FnOnce(&Loss) -> R) -> Option<R> {
        self.review.read().as_ref()?.loss.as_ref().map(read)
    }

    pub fn explain(self) {
        if let Some(why) = untrack(|| self.with_loss(|loss| loss.why.clone())) {
            self.live.game.show(why);
        }
    }

    fn show_whole_board(self) {
        self.is_waiting.set(false);
        self.live.game.send(Command::CloseHint);
    }

    fn practise(self) {
        let game = self.live.game;
        let drill = untrack(|| self.with_loss(|loss| Some((loss.moves, loss.drill.clone()?))));
        if let Some((moves, drill)) = drill.flatten() {
            learn::practise(*game, moves, &drill);
        }
    }
}

#[component]
pub fn LossActions(ending: Ending) -> impl IntoView {
    let button = move |kind, label, action: fn(Ending)| {
        view! { <Button kind label on_click=move |_| action(ending) /> }.into_any()
    };
    let mut ways_on = vec![button(
        Kind::Primary,
        t!(minesweeper.loss.take_back),
        |ending| {
            ending.live.game.send(Command::TakeBack);
        },
    )];
    if untrack(|| ending.with_loss(|loss| loss.drill.is_some())) == Some(true) {
        ways_on.push(button(
            Kind::Plain,
            t!(minesweeper.loss.practise),
            Ending::practise,
        ));
    }
    let again = match ending.live.game.place {
        Place::Current => t!(menu.new_game),
        _ => t!(try_again),
    };
    let others = vec![
        button(
            Kind::Tool,
            t!(minesweeper.loss.whole),
            Ending::show_whole_board,
        ),
        button(Kind::Tool, t!(review), |ending| {
            ending.show_whole_board();
            commands::review(ending.live.game);
        }),
        button(Kind::Tool, again, |ending| {
            commands::restart(ending.live.game)
        }),
    ];
    view! {
        <div class="loss">
            <div class="actions">{ways_on}</div>
            <div class="actions">{others}</div>
        </div>
    }
}
