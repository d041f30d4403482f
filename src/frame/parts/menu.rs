//! The menu and the sheets that every game has.

use std::cell::Cell;

use leptos::prelude::*;
use midend::Command;

use crate::{
    frame::{GameHandle, calendar},
    platform::{
        archive, files,
        scope::{on_leave, spawn},
        storage::with_store,
        text::{language, t},
    },
    ui::{
        AppearanceRows, ButtonLink, Icon, Kind,
        sheet::{self, SheetAction},
    },
};

thread_local! {
    /// Whether a change of language, which rebuilds the screen, has just closed the settings.
    static WERE_SETTINGS_OPEN: Cell<bool> = const { Cell::new(false) };
}

/// What is a game's own in its sheets.
#[derive(Clone)]
pub struct Sheets {
    /// The first lines of the menu, as [`SheetAction`]s.
    pub menu: ViewFn,
    /// The rules, which may end with a [`KeyList`].
    pub help: ViewFn,
    pub statistics: fn() -> AnyView,
    pub settings: fn() -> AnyView,
}

impl Sheets {
    pub(super) fn open_menu(&self, game: GameHandle) {
        let sheets = self.clone();
        sheet::open(
            game.manifest.name.get(),
            move || view! { <Menu game sheets /> },
        );
    }

    pub fn open_help(&self, game: GameHandle) {
        let help = self.help.clone();
        sheet::open(t!(help), move || {
            game.send(Command::Cover(true));
            on_leave(move || game.send(Command::Cover(false)));
            let basics = game.variant.lesson_address("basics");
            view! {
                <ButtonLink kind=Kind::Primary icon=Icon::LEARN label=t!(help.lesson) to=basics />
                {help.run()}
            }
        });
    }

    pub(super) fn open_statistics(&self) {
        sheet::open(t!(statistics), self.statistics);
    }

    fn open_settings(&self) {
        let (own, opened_in) = (self.settings, language());
        sheet::open(t!(settings), move || {
            on_leave(move || WERE_SETTINGS_OPEN.set(language() != opened_in));
            view! {
                <div class="rows">
                    {own()} <AppearanceRows />
                    <ButtonLink
                        kind=Kind::Row
                        icon=Icon::NEXT
                        label=t!(settings.all)
                        to="#/settings"
                    />
                </div>
            }
        });
    }

    pub(super) fn reopen_settings(&self) {
        if WERE_SETTINGS_OPEN.take() {
            self.open_settings();
        }
    }
}

#[component]
fn Menu(game: GameHandle, sheets: Sheets) -> impl IntoView {
    let (for_settings, for_help) = (sheets.clone(), sheets.clone());
    view! {
        <div class="rows">
            {sheets.menu.run()}
            <ButtonLink kind=Kind::Row icon=Icon::LEARN label=t!(learn) to=game.variant.learn />
            <SheetAction
                icon=Icon::CALENDAR
                label=t!(calendar)
                action=move || calendar::open_for(game)
            />
            <SheetAction
                icon=Icon::DOWNLOAD
                label=t!(menu.save_game)
                action=move || save_to_file(game)
                attr:hidden=!game.has_game()
            />
            <SheetAction
                icon=Icon::SETTINGS
                label=t!(settings)
                action=move || for_settings.open_settings()
            />
            <SheetAction icon=Icon::HELP label=t!(help) action=move || for_help.open_help(game) />
        </div>
    }
}

fn save_to_file(game: GameHandle) {
    // This stores the clock.
    game.send(Command::Cover(false));
    spawn(async move {
        let slot = game.slot();
        // Another tab may have archived it.
        archive::recall(slot.clone()).await;
        if let Some(file) =
            with_store(|store| store.save(&slot).map(|save| store.game_file(&slot, &save)))
        {
            files::download_data(game.variant.name, &file.text());
        }
    });
}

/// The game's keys, shown only where there may be a keyboard. On each line of the text, ` = ` parts
/// a key from what it does.
#[component]
pub fn KeyList(text: String) -> impl IntoView {
    let entry = |line: &str| {
        let (key, action) = line.split_once(" = ").unwrap_or_default();
        view! {
            <dt>
                <kbd>{key.to_owned()}</kbd>
            </dt>
            <dd>{action.to_owned()}</dd>
        }
    };
    view! {
        <section class="key-list">
            <h3 class="caption">{t!(help.keys)}</h3>
            <dl class="keys">{text.split('\n').map(entry).collect_view()}</dl>
        </section>
    }
}
