use leptos::prelude::*;
use wordle::Language;

use crate::{games::wordle::manifest::language_name, platform::text::t, ui::Segmented};

#[component]
pub fn LanguageButtons(
    #[prop(into)] chosen: Signal<Language>,
    on_choose: impl Fn(Language) + Send + Sync + 'static,
) -> impl IntoView {
    view! {
        <Segmented
            label=t!(wordle.language)
            options=Language::ALL.map(|language| language_name(language).into_any()).into()
            chosen=move || chosen.get() as usize
            on_choose=move |index: usize| on_choose(Language::ALL[index])
        />
    }
}
