use leptos::prelude::*;

use super::{Icon, IconView};
use crate::platform::text::t;

/// A line that unfolds what most players do without.
#[component]
pub fn Fold(label: String, children: Children) -> impl IntoView {
    view! {
        <details class="fold">
            <summary class="row">
                <span>{label}</span>
                <IconView icon=Icon::DOWN />
            </summary>
            <div class="slot">{children()}</div>
        </details>
    }
}

/// The last of a list of settings, which holds the rare ones.
#[component]
pub fn Advanced(children: Children) -> impl IntoView {
    view! {
        <Fold label=t!(settings.advanced)>
            <div class="rows">{children()}</div>
        </Fold>
    }
}
