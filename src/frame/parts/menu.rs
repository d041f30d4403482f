//! The menu and the sheets that every game has.

use std::cell::Cell;

use leptos::prelude::*;
use midend::Command;
use store::transfer;

use super::panels::Sheet;
use crate::{
    frame::{GameHandle, calendar},
    platform::{
        files,
        scope::on_leave,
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
    /// Its own group of the menu: a few [`SheetAction`]s at most.
    pub menu: ViewFn,
    /// Its lines for sharing, exporting and importing, which are a step further.
    pub sharing: ViewFn,
    /// The rules, which may end with a [`KeyList`].
    pub help: ViewFn,
    pub statistics: fn(Option<u8>) -> AnyView,
    pub settings: fn() -> AnyView,
    /// Opens the choice of a new game.
    pub choose: Callback<()>,
    /// Opens the importer on a pasted text.
    pub import: Option<Callback<String>>,
    pub go_to_cell: Option<Callback<()>>,
}

impl Sheets {
    /// What opens each of them, for [`super::PanelViews`].
    pub fn opener(self, game: GameHandle) -> Callback<Sheet> {
        let sheets = self.clone();
        Effect::new(move || untrack(|| sheets.reopen_settings()));
        Callback::new(move |sheet| match sheet {
            Sheet::Menu => self.open_menu(game),
            Sheet::Help => self.open_help(game),
            Sheet::Statistics => {
                let (own, level) = (self.statistics, game.record().map(|it| it.level));
                sheet::open(t!(statistics), move || own(level));
            }
            Sheet::NewGame => self.choose.run(()),
            Sheet::Import(text) => _ = self.import.map(|import| import.run(text)),
            Sheet::GoToCell => _ = self.go_to_cell.map(|go| go.run(())),
        })
    }

    fn open_menu(&self, game: GameHandle) {
        let sheets = self.clone();
        sheet::open(
            game.manifest.name.get(),
            move || view! { <Menu game sheets /> },
        );
    }

    fn open_help(&self, game: GameHandle) {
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

    fn open_sharing(&self, game: GameHandle) {
        let own = self.sharing.clone();
        let save = move || {
            let action = move || save_to_file(game);
            view! { <SheetAction icon=Icon::DOWNLOAD label=t!(menu.save_game) action /> }
        };
        sheet::open(t!(menu.sharing), move || {
            view! { <div class="rows">{own.run()} {game.has_game().then(save)}</div> }
        });
    }

    fn open_settings(&self) {
        let (own, opened_in) = (self.settings, language());
        sheet::open(t!(settings), move || {
            on_leave(move || WERE_SETTINGS_OPEN.set(language() != opened_in));
            view! {
                <div class="rows">{own()}</div>
                <div class="rows group">
                    <AppearanceRows />
                    <ButtonLink
                        kind=Kind::Row
                        icon=Icon::SETTINGS
                        label=t!(settings.all)
                        to="#/settings"
                    />
                </div>
            }
        });
    }

    fn reopen_settings(&self) {
        if WERE_SETTINGS_OPEN.take() {
            self.open_settings();
        }
    }
}

#[component]
fn Menu(game: GameHandle, sheets: Sheets) -> impl IntoView {
    let (own, choose) = (sheets.menu.run(), sheets.choose);
    let line = move |icon, label, open: fn(&Sheets, GameHandle)| {
        let sheets = sheets.clone();
        view! { <SheetAction icon label action=move || open(&sheets, game) /> }
    };
    view! {
        <div class="rows group">
            <SheetAction icon=Icon::PLUS label=t!(menu.new_game) action=move || choose.run(()) />
            {line(Icon::CALENDAR, t!(calendar), |_, game| calendar::open_for(game))}
        </div>
        <div class="rows group">{own}</div>
        <div class="rows group">
            <ButtonLink kind=Kind::Row icon=Icon::LEARN label=t!(learn) to=game.variant.learn />
            {line(Icon::HELP, t!(help), Sheets::open_help)}
        </div>
        <div class="rows group">
            {line(Icon::SHARE, t!(menu.sharing), Sheets::open_sharing)}
            {line(Icon::SETTINGS, t!(settings), |sheets, _| sheets.open_settings())}
        </div>
    }
}

fn save_to_file(game: GameHandle) {
    game.send(Command::SaveClock);
    if let Some(record) = game.record() {
        files::download_data(game.variant.name, &transfer::game_file(&record));
    }
}

/// The game's keys, shown only where there may be a keyboard. On each line of the text, ` = ` parts
/// a key from what it does.
#[component]
pub fn KeyList(text: String) -> impl IntoView {
    view! {
        <section class="key-list">
            <h3 class="caption">{t!(help.keys)}</h3>
            {keys(&text)}
        </section>
    }
}

/// The main keys, in the form of a [`KeyList`], for a desktop's dock while no card needs the room.
#[component]
pub fn Shortcuts(text: String) -> impl IntoView {
    view! { <div class="shortcuts">{keys(&text)}</div> }
}

fn keys(text: &str) -> AnyView {
    let entry = |line: &str| {
        let (key, action) = line.split_once(" = ").unwrap_or_default();
        view! {
            <dt>
                <kbd>{key.to_owned()}</kbd>
            </dt>
            <dd>{action.to_owned()}</dd>
        }
    };
    view! { <dl class="keys">{text.split('\n').map(entry).collect_view()}</dl> }.into_any()
}
