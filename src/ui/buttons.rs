use leptos::{ev::MouseEvent, prelude::*};

use super::{Icon, IconView};
use crate::platform::history;

/// How a button or a link looks.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Plain,
    /// The thing to do next, in the game's colour.
    Primary,
    Danger,
    /// Only the icon. The label is for screen readers and the tooltip.
    Round,
    /// The icon above a small label, in a row of tools.
    Tool,
    /// A line of a list.
    Row,
}

impl Kind {
    fn class(self) -> &'static str {
        match self {
            Self::Plain => "pill",
            Self::Primary => "pill accent",
            Self::Danger => "pill danger",
            Self::Round => "round",
            Self::Tool => "tool",
            Self::Row => "row",
        }
    }
}

/// What a click does.
///
/// Controls take this as a prop rather than as `on:click`. When Leptos reuses a component's element
/// for a new view, it keeps the listeners that were put on the component from outside, stale as they are.
pub struct OnClick(Box<dyn FnMut(MouseEvent)>);

impl<F: FnMut(MouseEvent) + 'static> From<F> for OnClick {
    fn from(handler: F) -> Self {
        Self(Box::new(handler))
    }
}

impl Default for OnClick {
    fn default() -> Self {
        (|_| ()).into()
    }
}

impl OnClick {
    pub fn handler(self) -> impl FnMut(MouseEvent) {
        self.0
    }
}

#[component]
pub fn Button(
    label: String,
    #[prop(optional)] kind: Kind,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
    /// For a button that stays down.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    #[prop(optional, into)] on_click: OnClick,
) -> impl IntoView {
    let tooltip = (kind == Kind::Round).then(|| label.clone());
    view! {
        <button
            type="button"
            class=kind.class()
            title=tooltip.clone()
            aria-label=tooltip
            disabled=disabled.map(|disabled| move || disabled.get())
            aria-pressed=pressed.map(|pressed| move || pressed.get().to_string())
            on:click=on_click.handler()
        >
            {content(kind, icon, label)}
        </button>
    }
}

/// A link that looks like a button.
#[component]
pub fn ButtonLink(
    label: String,
    #[prop(into)] to: String,
    #[prop(optional)] kind: Kind,
    #[prop(optional)] icon: Option<Icon>,
) -> impl IntoView {
    let tooltip = (kind == Kind::Round).then(|| label.clone());
    view! {
        <Link to class=kind.class() attr:title=tooltip.clone() attr:aria-label=tooltip>
            {content(kind, icon, label)}
        </Link>
    }
}

fn content(kind: Kind, icon: Option<Icon>, label: String) -> impl IntoView {
    view! {
        {icon.map(|icon| view! { <IconView icon /> })}
        {(kind != Kind::Round).then(|| view! { <span>{label}</span> })}
    }
}

/// A link to an address of the app's.
#[component]
pub fn Link(
    #[prop(into)] to: String,
    #[prop(optional, into)] class: Option<String>,
    /// Whether that screen takes this one's place, so that Back does not return here.
    #[prop(optional)]
    replaces: bool,
    children: Children,
) -> impl IntoView {
    let href = to.clone();
    let follow = move |click: MouseEvent| {
        if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
            click.prevent_default();
            match replaces {
                true => history::redirect(&to),
                false => history::visit(&to),
            }
        }
    };
    view! {
        <a href=href class=class on:click=follow>
            {children()}
        </a>
    }
}
