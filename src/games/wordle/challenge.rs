//! A link that challenges a friend with a word of the player's choice.

use wordle::{Puzzle, Refusal, Word};

use super::{
    round::{Round, reason},
    variant,
};
use crate::{
    platform::{history, text::t},
    ui::{
        buttons::button,
        controls::{field, value_of},
        dom::{El, el},
        share::share,
        sheet,
    },
};

pub fn address(puzzle: &Puzzle) -> String {
    [
        variant(puzzle.language()).daily,
        "?challenge=",
        &puzzle.challenge_code(),
    ]
    .concat()
}

pub fn open(round: Round) {
    sheet::open(&t!("wordle.challenge"), |body| {
        let input = el("input")
            .attr("autofocus", "")
            .attr("autocomplete", "off")
            .attr("maxlength", "20");
        let answer = el("div.slot");
        let form = el("form").child(field("wordle.challenge.word", input.clone()));
        let form = form.child(el("button.pill.accent").t("wordle.challenge.make"));
        body.push(el("p").t("wordle.challenge.text"));
        body.push(form.on("submit", {
            let answer = answer.clone();
            move |event| {
                event.prevent_default();
                answer.set_text_content(None);
                offer(round, &value_of(&input), &answer);
            }
        }));
        body.push(answer);
    });
}

fn offer(round: Round, typed: &str, answer: &El) {
    let word = Word::parse_in(round.language, typed.trim_ascii())
        .map_err(|_| t!("wordle.challenge.length"));
    let listed = |word| {
        round
            .with_list(|list| list.puzzle(word))
            .flatten()
            .ok_or_else(|| reason(Refusal::NotInList))
    };
    match word.and_then(listed) {
        Err(message) => answer.push(el("p.error").role("alert").text(&message)),
        Ok(puzzle) => {
            let link = history::link_to(&address(&puzzle));
            answer.push(field(
                "wordle.challenge.link",
                el("input").attr("readonly", "").attr("value", &link),
            ));
            let send = button("pill.accent", "share", "share", move || {
                share(&t!("wordle.challenge.message", link))
            });
            answer.push(send.clone());
            send.take_focus();
        }
    }
}
