//! What a game's screen does without until its board shows: its sheets, hint card, result and review.

use futures_util::FutureExt;
use leptos::prelude::*;
use midend::Phase;

use crate::{
    frame::{GameHandle, Sections},
    platform::{
        loading::{LoadFailed, Loading},
        scope::{Scope, spawn, watch},
        time,
    },
    ui::load_failure,
};

/// The root of a game's panels. `C` is what they need of the board's screen.
pub struct PanelCode<C> {
    pub sections: Sections,
    pub views: fn(C) -> PanelViews,
}

#[derive(Clone)]
pub struct PanelViews {
    /// From [`super::Sheets::opener`].
    pub open: Callback<Sheet>,
    /// What stands over the board.
    pub stage: ViewFn,
    /// The hint's card, and any notice that goes with it.
    pub hint: ViewFn,
    /// The result, and the review's card.
    pub ending: ViewFn,
}

/// The sheets that a board's screen can ask for.
#[derive(Clone)]
pub enum Sheet {
    Menu,
    Help,
    Statistics,
    NewGame,
    /// With the text that was pasted.
    Import(String),
    GoToCell,
}

#[derive(Clone)]
enum State {
    Idle,
    Fetching,
    Failed,
    Here(PanelViews),
}

/// One screen's panels, which are fetched once its board shows, or sooner if one is asked for.
#[derive(Clone, Copy)]
pub struct Panels {
    game: GameHandle,
    state: RwSignal<State>,
    /// The sheet that was asked for before it had come.
    wanted: RwSignal<Option<Sheet>>,
    start: StoredValue<Box<dyn Fn(Self)>, LocalStorage>,
}

impl Panels {
    pub fn new<C: Copy + 'static>(
        game: GameHandle,
        load: fn() -> Loading<&'static PanelCode<C>>,
        screen: C,
    ) -> Self {
        Self::of(
            game,
            Box::new(move || Box::pin(async move { Ok((load().await?.views)(screen)) })),
        )
    }

    fn of(game: GameHandle, build: Box<dyn Fn() -> Loading<PanelViews>>) -> Self {
        // The panels belong to the screen, whatever asks for them.
        let screen = Scope::current();
        let start = move |panels: Self| {
            screen.run(&mut || {
                let mut building = build();
                match (&mut building).now_or_never() {
                    Some(views) => panels.take(views),
                    None => spawn(async move { panels.take(building.await) }),
                }
            });
        };
        let panels = Self {
            game,
            state: RwSignal::new(State::Idle),
            wanted: RwSignal::new(None),
            start: StoredValue::new_local(Box::new(start)),
        };
        watch(move || match game.phase() {
            _ if panels.is_missed() => panels.fetch(),
            Phase::Loading => {}
            _ => time::after(0, move || panels.fetch()),
        });
        panels
    }

    /// Whether the player is waiting for one of them.
    fn is_missed(self) -> bool {
        let game = self.game;
        let has_card = game.phase().is_over() || game.hint_state().is_some();
        has_card || self.wanted.read().is_some()
    }

    fn fetch(self) {
        if matches!(*self.state.read_untracked(), State::Idle | State::Failed) {
            self.state.set(State::Fetching);
            self.start.with_value(|start| start(self));
        }
    }

    fn take(self, views: Result<PanelViews, LoadFailed>) {
        let wanted = self.wanted.get_untracked().filter(|_| views.is_ok());
        self.state.set(views.map_or(State::Failed, State::Here));
        wanted.into_iter().for_each(|sheet| self.open(sheet));
    }

    /// Opens a sheet now, or as soon as it has come.
    pub fn open(self, sheet: Sheet) {
        match self.state.get_untracked() {
            State::Here(views) => {
                self.wanted.set(None);
                views.open.run(sheet);
            }
            _ => self.wanted.set(Some(sheet)),
        }
    }

    fn view(self, pick: fn(&PanelViews) -> &ViewFn) -> AnyView {
        let view = move || match self.state.get() {
            State::Here(views) => Some(untrack(|| pick(&views).run())),
            _ => None,
        };
        view.into_any()
    }

    pub fn stage(self) -> AnyView {
        self.view(|views| &views.stage)
    }

    /// A failed download is told of here, once the player needs it.
    pub fn hint(self) -> AnyView {
        let retry = Callback::new(move |()| self.fetch());
        let has_failed = move || matches!(*self.state.read(), State::Failed) && self.is_missed();
        view! {
            <Show when=has_failed>{load_failure(retry)}</Show>
            {self.view(|views| &views.hint)}
        }
        .into_any()
    }

    pub fn ending(self) -> AnyView {
        self.view(|views| &views.ending)
    }
}
