//! A screen: what one address shows.

use std::cell::RefCell;

use leptos::{prelude::*, tachys::view::any_view::AnyViewState};

use super::{
    Button, ButtonLink, Icon, Kind,
    focus::{focus, focus_board, is_lost},
};
use crate::platform::{history, scope::Scope, text::t};

thread_local! {
    static SCREEN: RefCell<Scope> = const { RefCell::new(Scope::NONE) };
}

/// A view in a scope of its own. Unlike a reactive closure's, it never reuses the elements of the
/// view before, and all its effects stop the moment that it is dropped.
pub struct Mounted {
    owner: Owner,
    state: AnyViewState,
}

impl Mounted {
    pub fn new(parent: &web_sys::Element, view: Box<dyn FnOnce() -> AnyView + '_>) -> Self {
        let owner = Owner::new();
        let mut state = owner.with(|| untrack(|| view().build()));
        state.mount(parent, None);
        Self { owner, state }
    }
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.owner.pause();
        self.state.unmount();
        self.owner.cleanup();
    }
}

/// Makes the present scope the screen's, names the tab, and moves the focus to the screen unless
/// something there takes it first.
pub fn enter(title: &str) {
    document().set_title(title);
    SCREEN.set(Scope::current());
    let is_first = untrack(history::visits) == 0;
    Effect::new(move || {
        if is_lost() && !focus_board() && !is_first {
            focus("h1");
        }
    });
}

/// Runs `action` in the screen's scope, so that what it starts outlives a sheet or a button.
pub fn in_screen(action: impl FnOnce()) {
    let mut action = Some(action);
    let screen = SCREEN.with_borrow(Scope::clone);
    screen.run(&mut || action.take().map_or((), |action| action()));
}

/// A screen that scrolls, under its title.
#[component]
pub fn Page(
    title: String,
    /// What stands at the end of the top bar.
    #[prop(optional)]
    corner: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    view! {
        <main class="page">
            <TopBar title>{corner}</TopBar>
            {children()}
        </main>
    }
}

/// The way back and the screen's title. Its children are buttons.
#[component]
pub fn TopBar(
    title: String,
    #[prop(optional)] subtitle: Option<AnyView>,
    /// Whether the arrow leads home, rather than to the screen before.
    #[prop(optional)]
    leads_home: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    enter(&[&title, " · Deduce"].concat());
    let (kind, icon) = (Kind::Round, Icon::BACK);
    let arrow = match leads_home || history::came_from_home() {
        true => view! { <ButtonLink kind icon label=t!(home) to=history::HOME /> }.into_any(),
        false => {
            view! { <Button kind icon label=t!(back) on_click=|_| history::back() /> }.into_any()
        }
    };
    view! {
        <header class="top-bar">
            {arrow}
            <div class="titles">
                <h1 tabindex="-1">{title}</h1>
                {subtitle}
            </div>
            {children.map(|children| children())}
        </header>
    }
}
