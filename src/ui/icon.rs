use leptos::prelude::*;

/// A line drawing on a grid of 24 by 24.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    /// The id of a symbol in `public/inline/sprite.svg`, after its `#`.
    Sprite(&'static str),
    /// The data of an SVG path, for an icon that only one game needs.
    Path(&'static str),
}

impl Icon {
    pub const BACK: Self = Self::Sprite("#i-back");
    pub const NEXT: Self = Self::Sprite("#i-next");
    pub const DOWN: Self = Self::Sprite("#i-down");
    pub const STATS: Self = Self::Sprite("#i-stats");
    pub const SETTINGS: Self = Self::Sprite("#i-settings");
    pub const MENU: Self = Self::Sprite("#i-menu");
    pub const CLOSE: Self = Self::Sprite("#i-close");
    pub const CHECK: Self = Self::Sprite("#i-check");
    pub const FLAME: Self = Self::Sprite("#i-flame");
    pub const GRID: Self = Self::Sprite("#i-grid");
    pub const MINE: Self = Self::Sprite("#i-mine");
    pub const FLAG: Self = Self::Sprite("#i-flag");
    pub const DIG: Self = Self::Sprite("#i-dig");
    pub const STAR: Self = Self::Sprite("#i-star");
    pub const TIMER: Self = Self::Sprite("#i-timer");
    pub const PAUSE: Self = Self::Sprite("#i-pause");
    pub const PLAY: Self = Self::Sprite("#i-play");
    pub const RESTART: Self = Self::Sprite("#i-restart");
    pub const HINT: Self = Self::Sprite("#i-hint");
    pub const FIT: Self = Self::Sprite("#i-fit");
    pub const UNDO: Self = Self::Sprite("#i-undo");
    pub const REDO: Self = Self::Sprite("#i-redo");
    pub const NOTES: Self = Self::Sprite("#i-notes");
    pub const VERIFY: Self = Self::Sprite("#i-verify");
    pub const ERASE: Self = Self::Sprite("#i-erase");
    pub const ENTER: Self = Self::Sprite("#i-enter");
    pub const DELETE: Self = Self::Sprite("#i-delete");
    pub const SHARE: Self = Self::Sprite("#i-share");
    pub const LINK: Self = Self::Sprite("#i-link");
    pub const COPY: Self = Self::Sprite("#i-copy");
    pub const DOWNLOAD: Self = Self::Sprite("#i-download");
    pub const UPLOAD: Self = Self::Sprite("#i-upload");
    pub const CALENDAR: Self = Self::Sprite("#i-calendar");
    pub const HELP: Self = Self::Sprite("#i-help");
    pub const READY: Self = Self::Sprite("#i-ready");
    pub const WARNING: Self = Self::Sprite("#i-warning");
    pub const TRASH: Self = Self::Sprite("#i-trash");
    pub const PLUS: Self = Self::Sprite("#i-plus");
    pub const MINUS: Self = Self::Sprite("#i-minus");
    pub const PERCENT: Self = Self::Sprite("#i-percent");
    pub const LEARN: Self = Self::Sprite("#i-learn");
    pub const PRINTER: Self = Self::Sprite("#i-printer");
    pub const SHUFFLE: Self = Self::Sprite("#i-shuffle");
    pub const REVIEW: Self = Self::Sprite("#i-review");
    pub const TARGET: Self = Self::Sprite("#i-target");
    pub const WAND: Self = Self::Sprite("#i-wand");
}

#[component]
pub fn IconView(icon: Icon) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            {match icon {
                Icon::Sprite(id) => view! { <use_ href=id /> }.into_any(),
                Icon::Path(data) => view! { <path d=data /> }.into_any(),
            }}
        </svg>
    }
}
