use sudoku::Technique;

use super::{ENTRY, board, dock, import, input, menu, round::Round, settings::TIMER, words};
use crate::{
    games::frame::{self, Parts},
    platform::text::t,
    ui::dom::{El, el},
};

pub fn page(round: Round, practice: Option<Technique>) -> El {
    let seat = round.table.seat;
    let parts = Parts {
        subtitle: Box::new(move || subtitle(round, practice)),
        choose: Box::new(menu::choose_level),
        menu: Box::new(move |lines| menu::add_lines(round, lines)),
    };
    input::follow_keys(round);
    import::follow_paste();
    let progress = el("span.progress").bind_text(move || {
        match round.game(|game| 81 - game.grid().filled().len()) {
            None => String::new(),
            Some(0) => t!("sudoku.full"),
            Some(empty) => t!("sudoku.to-go", empty),
        }
    });
    let meters = el("div.meters")
        .child(progress)
        .child(frame::timer(seat).bind_flag("hidden", || !TIMER.get()))
        .child(frame::pause_button(seat));
    frame::page(&ENTRY, seat, parts)
        .child(meters)
        .child(frame::stage(seat, board::live(round)))
        .child(dock::dock(round))
}

fn subtitle(round: Round, practice: Option<Technique>) -> String {
    if let Some(technique) = practice {
        return [t!("home.practice"), words::technique(technique)].join(" · ");
    }
    let grade = round.game(|game| words::grade(game.puzzle()));
    let grade = grade.unwrap_or_else(|| t!("sudoku.new"));
    match frame::daily_subtitle(round.table.seat) {
        Some(daily) => [daily, grade].join(" · "),
        None => grade,
    }
}
