use leptos::prelude::*;

use crate::{
    games::sudoku::settings::{
        AUTO_NOTES, CHECK, CONFLICTS, COUNTS, DIGIT_FIRST, EQUALS, FINISH, HINTS, PEERS, TIDY,
        TIMER, TINTS, TOOLS,
    },
    platform::text::t,
    ui::{Advanced, switches},
};

pub fn settings() -> AnyView {
    let usual = vec![
        (DIGIT_FIRST, t!(sudoku.setting.digit_first)),
        (CONFLICTS, t!(sudoku.setting.conflicts)),
        (AUTO_NOTES, t!(sudoku.setting.auto_notes)),
        (TIMER, t!(sudoku.setting.timer)),
    ];
    let rare = vec![
        (TOOLS, t!(sudoku.setting.tools)),
        (PEERS, t!(sudoku.setting.peers)),
        (EQUALS, t!(sudoku.setting.equals)),
        (TINTS, t!(sudoku.setting.tints)),
        (COUNTS, t!(sudoku.setting.counts)),
        (TIDY, t!(sudoku.setting.tidy)),
        (FINISH, t!(sudoku.setting.finish)),
        (CHECK, t!(sudoku.setting.check)),
        (HINTS, t!(sudoku.setting.hints)),
    ];
    view! { {switches(usual)} <Advanced>{switches(rare)}</Advanced> }.into_any()
}
