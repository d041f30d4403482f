//! The keys on screen, each with its letter's best mark.

use wordle::{Letter, Mark};

use super::{
    board,
    round::{Key, Round},
};
use crate::ui::dom::{El, el, icon};

pub fn keyboard(round: Round) -> El {
    let keyboard = el("div.keyboard").role("group").label("wordle.keyboard");
    for (index, letters) in round.language.keyboard().iter().enumerate() {
        let row = el("div");
        let is_last = index == 2;
        if is_last {
            row.push(wide_key("enter", "wordle.enter").on_click(move || round.press(Key::Enter)));
        }
        for &letter in letters {
            row.push(letter_key(round, letter));
        }
        if is_last {
            row.push(
                wide_key("delete", "wordle.backspace")
                    .on_click(move || round.press(Key::Backspace)),
            );
        }
        keyboard.push(row);
    }
    keyboard
}

fn wide_key(icon_name: &str, key: &str) -> El {
    el("button.key.wide").label(key).child(icon(icon_name))
}

fn letter_key(round: Round, letter: Letter) -> El {
    el("button.key")
        .text(&letter.upper().to_string())
        .on_click(move || round.press(Key::Text(letter.lower().to_string())))
        .bind(move |key| {
            let mark = round
                .table
                .with(|session| session.game().key_mark(letter))
                .flatten();
            key.set("data-best", mark.map(Mark::name));
            key.set(
                "aria-label",
                mark.map(|mark| board::marked(letter, mark)).as_deref(),
            );
        })
}
