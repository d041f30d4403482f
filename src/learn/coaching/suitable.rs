//! The level that suits the player, for a game's choice of a new one.

use coach::level;
use leptos::prelude::*;
use midend::Teaches;

use super::assessments::played;
use crate::{frame::Variant, platform::text::t};

/// A rung of a ladder of so many levels. `rung` gives that of a level's code, if it is on it.
pub fn suitable_rung<G: Teaches>(
    variant: &Variant,
    rungs: usize,
    rung: &dyn Fn(u8) -> Option<usize>,
) -> Option<usize> {
    level::suitable(&untrack(|| played(variant, G::usual_par)), rung, rungs - 1)
}

#[component]
pub fn SuitsYou() -> impl IntoView {
    view! { <em class="suits-you">{t!(coach.suits_you)}</em> }
}
