//! What is around every board: the page, its top bar and menu, the clock and the pause.

use leptos::prelude::Get;
use play::{Backup, Place};

use super::{
    Entry, calendar,
    seat::{Phase, Seat},
};
use crate::{
    platform::{
        files, history,
        scope::watch,
        text::{self, DateStyle, t},
        time,
    },
    ui::{
        buttons::{button, icon_button, link, menu_item},
        dom::{El, el, focus_board, icon, target_matches},
        keys::on_keys,
        sheet,
        top_bar::top_bar,
    },
};

/// The parts of a game's page that are the game's own.
pub struct Parts {
    /// The line under the title, such as the level.
    pub subtitle: Box<dyn Fn() -> String>,
    /// What a tap on that line does.
    pub choose: Box<dyn Fn()>,
    /// Adds the game's own lines to the top of the menu.
    pub menu: Box<dyn Fn(&El)>,
}

/// A game's page with its top bar. Add `.meters`, a [`stage`] and a `.dock` as children.
pub fn page(entry: &'static Entry, seat: Seat, parts: Parts) -> El {
    let Parts {
        subtitle,
        choose,
        menu,
    } = parts;
    let subtitle = el("button.subtitle")
        .child(el("span").bind_text(subtitle))
        .child(icon("down"));
    let statistics = move || sheet::open(&t!("statistics"), entry.statistics);
    let bar = top_bar(
        &t!(entry.key("name")),
        Some(subtitle.attr("aria-haspopup", "dialog").on_click(choose)),
    )
    .child(icon_button("stats", "statistics", statistics))
    .child(icon_button("menu", "menu", move || {
        open_menu(entry, seat, &menu)
    }));
    el(&["main.game.", entry.id].concat())
        .bind(move |main| main.set("data-status", Some(seat.phase().name())))
        .on("mousedown", |event| {
            // A clicked button leaves the focus on the board, so that Enter does not press it again.
            if target_matches(&event, LEAVES_FOCUS) {
                event.prevent_default();
                focus_board();
            }
        })
        .child(bar)
}

const LEAVES_FOCUS: &str = ":is(button, button *):not(dialog *, [data-board] *)";

fn open_menu(entry: &'static Entry, seat: Seat, own_lines: &dyn Fn(&El)) {
    sheet::open(&t!(entry.key("name")), |body| {
        let list = el("div.rows");
        own_lines(&list);
        list.push(menu_item("calendar", "calendar", move || {
            calendar::open(Some(seat.variant))
        }));
        if seat.phase() != Phase::Loading {
            list.push(menu_item("download", "file.save-game", move || {
                save_to_file(seat)
            }));
        }
        list.push(menu_item("settings", "settings", move || {
            sheet::open(&t!("settings"), |body| {
                let list = el("div.rows");
                (entry.settings)(&list);
                body.push(list.child(link("row", "next", "settings.all", "#/settings")));
            });
        }));
        list.push(menu_item("help", "help", move || open_help(entry)));
        body.push(list);
    });
}

/// "How to play": a paragraph for each line of the game's `help`, and a key for each line of its
/// `keys`, where ` = ` parts the key from what it does.
pub fn open_help(entry: &Entry) {
    sheet::open(&t!("help"), |body| {
        for paragraph in t!(entry.key("help")).split('\n') {
            body.push(el("p").text(paragraph));
        }
        let list = el("dl.keys");
        for line in t!(entry.key("keys")).split('\n') {
            let (key, action) = line.split_once(" = ").unwrap_or_default();
            list.push(el("dt").child(el("kbd").text(key)));
            list.push(el("dd").text(action));
        }
        body.push(el("h3.caption").t("help.keys"));
        body.push(list);
    });
}

fn save_to_file(seat: Seat) {
    // Pausing stores the clock, which happens a moment later.
    let was_playing = seat.phase() == Phase::Playing;
    if was_playing {
        seat.toggle_pause();
    }
    time::after(0, move || {
        if let Some(save) = seat.save() {
            let name = format!("deduce-{}-{}.json", seat.variant.name, time::today());
            files::download(&name, &Backup::of_game(&seat.slot(), &save).text());
        }
        if was_playing {
            seat.toggle_pause();
        }
    });
}

/// "Daily · 24 Dec" for a daily, and nothing for any other game.
pub fn daily_subtitle(seat: Seat) -> Option<String> {
    let Place::Daily(day) = seat.place else {
        return None;
    };
    Some(t!("daily.of", text::date(day, DateStyle::Short)))
}

/// A link to today's daily, which shows only on the daily of another day.
pub fn link_to_today(seat: Seat) -> El {
    let is_other_day = move || matches!(seat.place, Place::Daily(day) if day != time::today());
    link("pill.accent", "", "daily.today", seat.variant.daily)
        .bind_flag("hidden", move || !is_other_day())
}

/// The room for a board, which is hidden in a pause and replaced by a notice while it is made.
pub fn stage(seat: Seat, board: El) -> El {
    let resume = button("pill.accent", "play", "resume", move || seat.toggle_pause());
    let cover = el("div.cover")
        .child(el("h2").t("paused"))
        .child(resume.clone());
    let mut was = Phase::Loading;
    watch(move || {
        let phase = seat.phase();
        let (paused, resumed) = (phase == Phase::Paused, was == Phase::Paused);
        if (paused || resumed || was == Phase::Loading) && phase != was {
            // The styles that show and hide these apply after this effect.
            sheet::in_page(&|| {
                let resume = resume.clone();
                time::after(0, move || {
                    if paused {
                        resume.take_focus()
                    } else {
                        focus_board()
                    }
                });
            });
        }
        was = phase;
    });
    on_keys(move |key| {
        let resumes = seat.phase() == Phase::Paused && matches!(&*key.key(), "Enter" | " ");
        if resumes {
            seat.toggle_pause();
        }
        resumes
    });
    let failure = el("div.failure-note").rebuild(move |note| {
        let reason = seat.failure.get();
        if !reason.is_empty() {
            let retry = button("pill", "restart", "try-again", history::refresh);
            note.push(el("p.card").role("alert").text(&reason));
            note.push(
                el("div.actions")
                    .child(retry)
                    .child(link("pill.accent", "", "home", "#/")),
            );
        }
    });
    el("div.stage")
        .child(board)
        .child(cover)
        .child(el("p.making").t("making"))
        .child(failure)
}

/// A number on the bar above the board, after its icon.
pub fn meter(icon_name: &str, key: &str, value: impl Fn() -> String + 'static) -> El {
    let name = el("span.reader-only").t(key).text(" ");
    el("span.meter")
        .attr("title", &t!(key))
        .child(icon(icon_name))
        .child(name)
        .child(el("b").bind_text(value))
}

pub fn timer(seat: Seat) -> El {
    meter("timer", "time", move || text::clock(seat.millis())).role("timer")
}

pub fn pause_button(seat: Seat) -> El {
    icon_button("pause", "pause", move || seat.toggle_pause())
        .bind_state("aria-pressed", move || seat.phase() == Phase::Paused)
        .bind_flag("disabled", move || {
            !matches!(seat.phase(), Phase::Playing | Phase::Paused)
        })
}
