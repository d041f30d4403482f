//! After the game: the verdict, the review, sharing and what to play next.

use leptos::prelude::*;
use play::{Place, Session};
use wordle::{GuessReview, MAX_GUESSES, Mark, Wordle};
use worker::wordle::{Job, Reply};

use super::{challenge, language_name, round::Round, statistics};
use crate::{
    games::{calendar, frame, seat::Phase},
    platform::{
        history,
        scope::watch,
        text::{self, DateStyle, t},
        time,
    },
    ui::{
        buttons::{button, link},
        cards::result_card,
        dom::{El, el},
        messages::toast,
        share::share,
    },
};

/// The review of each guess, which is empty until the game is over.
pub fn review(round: Round) -> RwSignal<Vec<GuessReview>> {
    let review = RwSignal::new(Vec::new());
    watch(move || {
        review.set(Vec::new());
        if let Some(position) = round
            .table
            .seat
            .phase()
            .is_over()
            .then(|| round.position())
            .flatten()
        {
            round
                .worker
                .ask(&Job::Review(position), move |reply| match reply {
                    Some(Reply::Review(guesses)) => review.set(guesses),
                    _ => toast(&t!("worker.failed")),
                });
        }
    });
    review
}

pub fn review_guess(round: Round, note: &El, review: &GuessReview) {
    let won = round.table.peek(|session| session.puzzle().answer()) == Some(review.guess);
    note.push(el("b").text(&match won {
        true => t!("wordle.review.solved", review.before),
        false => t!("wordle.review.left", review.before, review.after),
    }));
    note.push(el("span").text(&t!("wordle.review.scores", review.skill, review.luck)));
    if let Some(best) = review.best {
        note.push(
            el("span").text(&match (best == review.guess, review.skill) {
                (true, _) => t!("wordle.review.was-best"),
                (false, 100) => t!("wordle.review.as-good", round.spell(best)),
                (false, _) => t!("wordle.review.best", round.spell(best)),
            }),
        );
    }
}

pub fn verdict(round: Round) -> El {
    el("div.slot.verdict").rebuild(move |slot| {
        let phase = round.table.seat.phase();
        let ended = round.table.peek(|session| {
            (
                session.game().rows().len(),
                session.puzzle().spelling_upper(),
            )
        });
        let Some((rows, answer)) = ended.filter(|_| phase.is_over()) else {
            return;
        };
        let title = if phase == Phase::Won {
            t!(format!("wordle.won.{rows}"))
        } else {
            t!("wordle.lost")
        };
        slot.push(result_card(&title, &t!("wordle.answer", answer)));
    })
}

pub fn afterwards(round: Round) -> El {
    let seat = round.table.seat;
    el("div.slot.afterwards").rebuild(move |slot| {
        if !seat.phase().is_over() {
            return;
        }
        slot.push(el("p.muted").t("wordle.review.note"));
        if let Place::Daily(_) = seat.place {
            let card = el("section.card").label("statistics");
            statistics::show(&card, round.language, round.table.outcome());
            slot.push(card);
        }
        let calendar = button("pill", "calendar", "calendar", move || {
            calendar::open(Some(seat.variant))
        });
        let challenge = button("pill", "link", "wordle.challenge", move || {
            challenge::open(round)
        });
        slot.push(el("div.actions").child(calendar).child(challenge));

        let practise = if seat.place == Place::Current {
            "wordle.another"
        } else {
            "wordle.practise"
        };
        let share = button("pill.accent", "share", "share", move || {
            share(
                &round
                    .table
                    .peek(|session| shared_text(round, session))
                    .unwrap_or_default(),
            );
        });
        let actions = el("div.actions")
            .child(link("pill", "", practise, seat.variant.current))
            .child(share);
        slot.push(
            el("footer")
                .child(countdown(round))
                .child(frame::link_to_today(seat))
                .child(actions),
        );
    })
}

fn countdown(round: Round) -> El {
    let line = el("p.muted").role("timer");
    let update =
        |line: &El| line.replace_text(&t!("wordle.next", text::clock(time::until_midnight())));
    let ticking = line.clone();
    time::every(1000, move || update(&ticking));
    update(&line);
    line.bind_flag("hidden", move || {
        round.table.seat.place != Place::Daily(time::today())
    })
}

fn shared_text(round: Round, session: &Session<Wordle>) -> String {
    let (game, seat) = (session.game(), round.table.seat);
    let guesses = if seat.phase() == Phase::Won {
        game.rows().len().to_string()
    } else {
        "X".to_owned()
    };
    let (which, address) = match seat.place {
        Place::Daily(day) => (
            text::date(day, DateStyle::Full),
            seat.variant.address(seat.place),
        ),
        Place::Current => (t!("home.practice"), challenge::address(game.puzzle())),
        Place::Kept(_) => (t!("wordle.challenged"), challenge::address(game.puzzle())),
    };
    let name = [t!("wordle.name"), language_name(round.language), which].join(" · ");
    let mut lines = vec![format!(
        "{name} {guesses}/{MAX_GUESSES}{}",
        if game.is_hard() { "*" } else { "" }
    )];
    if session.is_assisted() {
        lines.push(["💡 ", &t!("wordle.hints-used", session.hints())].concat());
    }
    for marks in game.grid() {
        lines.push(marks.map(symbol).concat());
    }
    lines.push(history::link_to(&address));
    lines.join("\n")
}

fn symbol(mark: Mark) -> &'static str {
    match mark {
        Mark::Correct => "🟩",
        Mark::Present => "🟠",
        Mark::Absent => "▫️",
    }
}
