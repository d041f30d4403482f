use leptos::prelude::*;

use crate::{
    games::sudoku::settings::{
        AUTO_NOTES, CHECK, CONFLICTS, COUNTS, DIGIT_FIRST, EQUALS, FINISH, HINTS, PEERS, TIDY,
        TIMER, TINTS, TOOLS,
    },
    platform::text::t,
    ui::SettingSwitch,
};

pub fn settings() -> AnyView {
    let switches = [
        (DIGIT_FIRST, t!(sudoku.setting.digit_first)),
        (TOOLS, t!(sudoku.setting.tools)),
        (PEERS, t!(sudoku.setting.peers)),
        (EQUALS, t!(sudoku.setting.equals)),
        (TINTS, t!(sudoku.setting.tints)),
        (CONFLICTS, t!(sudoku.setting.conflicts)),
        (COUNTS, t!(sudoku.setting.counts)),
        (TIDY, t!(sudoku.setting.tidy)),
        (AUTO_NOTES, t!(sudoku.setting.auto_notes)),
        (FINISH, t!(sudoku.setting.finish)),
        (CHECK, t!(sudoku.setting.check)),
        (HINTS, t!(sudoku.setting.hints)),
        (TIMER, t!(sudoku.setting.timer)),
    ];
    let row = |(setting, label)| view! { <SettingSwitch setting label /> };
    switches.into_iter().map(row).collect_view().into_any()
}
