use leptos::prelude::*;
use midend::{Cause, KeyMoment};

use crate::{
    platform::text::{clock, t},
    ui::Segmented,
};

/// A button for each of a game's key moments.
#[component]
pub fn KeyMoments(
    moments: Vec<KeyMoment>,
    /// How many moves are on the board.
    played: RwSignal<usize>,
    /// The clock after so many moves.
    time: impl Fn(usize) -> u32,
    /// What the game calls a mistake.
    mistake: String,
) -> impl IntoView {
    let option = |moment: &KeyMoment| {
        let name = match moment.cause {
            Cause::Mistake => mistake.clone(),
            Cause::Hint => t!(hint),
            Cause::LongPause => t!(pause),
        };
        view! { {name} " " <small>{t!(review.at, time = clock(time(moment.moves)))}</small> }
            .into_any()
    };
    let options = moments.iter().map(option).collect();
    let places = StoredValue::new(Vec::from_iter(moments.iter().map(|it| it.moves)));
    let chosen = move || {
        let place = places
            .read_value()
            .iter()
            .position(|&it| it == played.get());
        place.unwrap_or(usize::MAX)
    };
    view! {
        <Segmented
            label=t!(review.moments)
            options
            chosen
            on_choose=move |index: usize| played.set(places.read_value()[index])
            class:key-moments=true
        />
    }
}
