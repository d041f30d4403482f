use futures_util::FutureExt;
use leptos::prelude::*;

use super::{Button, Icon, Kind, TopBar};
use crate::platform::{
    loading::{LoadFailed, Loading},
    scope::spawn,
    text::t,
};

/// Shows something once its code or data has loaded. A load that fails says so, and can be retried.
#[component]
pub fn OnDemand<T: Clone + Send + Sync + 'static>(
    load: impl Fn() -> Loading<T> + Copy + Send + Sync + 'static,
    render: impl Fn(T) -> AnyView + Send + Sync + 'static,
    /// Goes around what shows meanwhile.
    #[prop(default = |waiting| waiting)]
    placeholder: fn(AnyView) -> AnyView,
) -> impl IntoView {
    let loaded = RwSignal::new(None);
    let owner = Owner::current().map(|owner| owner.downgrade());
    let start = move || {
        let mut loading = load();
        let at_once = (&mut loading).now_or_never();
        let owner = owner.as_ref().and_then(|owner| owner.upgrade());
        if let Some(owner) = owner.filter(|_| at_once.is_none()) {
            owner.with(|| spawn(async move { loaded.set(Some(loading.await)) }));
        }
        loaded.set(at_once);
    };
    start();
    let retry = Callback::new(move |()| start());
    move || {
        let loaded = loaded.get();
        untrack(|| match loaded {
            Some(Ok(value)) => render(value),
            Some(Err(LoadFailed)) => placeholder(load_failure(retry)),
            None => placeholder(waiting()),
        })
    }
}

/// The placeholder of a whole screen.
pub fn loading_page(notice: AnyView) -> AnyView {
    view! {
        <main class="page" data-status="loading">
            <TopBar title="Deduce".to_owned() leads_home=true />
            {notice}
        </main>
    }
    .into_any()
}

/// A screen whose code loads when it is opened.
pub fn later_screen(load: impl Fn() -> Loading<ViewFn> + Copy + Send + Sync + 'static) -> AnyView {
    view! { <OnDemand load render=|screen: ViewFn| screen.run() placeholder=loading_page /> }
        .into_any()
}

fn waiting() -> AnyView {
    view! { <p class="muted waiting">{t!(load.waiting)}</p> }.into_any()
}

pub fn load_failure(retry: Callback<()>) -> AnyView {
    view! {
        <p class="card" role="alert">
            {t!(load.failed)}
        </p>
        <div class="actions">
            // After a new release, a tab without the service worker can no longer fetch its own files.
            <Button label=t!(load.reload) on_click=|_| _ = window().location().reload() />
            <Button
                kind=Kind::Primary
                icon=Icon::RESTART
                label=t!(try_again)
                on_click=move |_| retry.run(())
            />
        </div>
    }
    .into_any()
}
