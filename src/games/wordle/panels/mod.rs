//! What loads once the board shows: the sheets, the hint's card, the result and the review.

mod menu;
mod result;
mod review;
mod sheets;

use leptos::prelude::*;

pub use self::review::ElsewherePage;
use self::{result::Aftermath, review::OwnReview};
use super::{board::Typing, input::dealing::practise, style::STYLE};
use crate::{
    frame::{ExplanationCard, PanelCode, PanelViews, Sections},
    games::step::step_at,
    learn::coaching::coach,
    platform::loading::{Loading, on_demand},
};

/// The game on screen, and whether its last row has turned.
type Screen = (Typing, Memo<bool>);

pub fn load() -> Loading<&'static PanelCode<Screen>> {
    on_demand!(wordle_panels, &'static PanelCode<Screen>, &CODE)()
}

static CODE: PanelCode<Screen> = PanelCode {
    sections: Sections {
        style: STYLE,
        statistics: sheets::statistics,
        settings: sheets::settings,
        step_at: step_at::<wordle::Wordle>,
        coach: coach::<::wordle::Wordle>(),
    },
    views,
};

fn views((typing, is_revealed): Screen) -> PanelViews {
    let Typing { game, words, .. } = typing;
    let ending = move || {
        view! {
            <Show when=move || is_revealed.get()>
                <Aftermath typing on_practise=move || practise(typing) />
            </Show>
            <OwnReview game words />
        }
    };
    PanelViews {
        open: menu::sheets(typing).opener(*game),
        stage: ViewFn::default(),
        hint: (move || view! { <ExplanationCard game narrator=typing /> }).into(),
        ending: ending.into(),
    }
}
