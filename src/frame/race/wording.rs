//! What a race's puzzle and its results are called.

use race::{Course, Finish, Race};

use super::Venue;
use crate::platform::text::{DateStyle, clock, date, t};

/// "Sudoku · Hard", or "Five Letters · English".
pub fn kind(Venue { game, variant }: Venue, race: &Race) -> String {
    match (game.manifest.level_name)(race.level) {
        Some(level) => [game.manifest.name.get(), level].join(" · "),
        None => variant.daily_name.get(),
    }
}

/// The same, and then the date of a daily.
pub fn title(venue: Venue, race: &Race) -> String {
    match race.day() {
        Some(day) => [kind(venue, race), date(day, DateStyle::Full)].join(" · "),
        None => kind(venue, race),
    }
}

/// "2:07" or "3/6". `course` need only be of the same game. The time of another try says nothing.
pub fn figure(finish: Finish, course: &Course) -> String {
    match (course, finish.is_won) {
        (Course::Guessed { .. }, true) => format!("{}/6", finish.score),
        (Course::Guessed { .. }, false) => "X/6".to_owned(),
        (Course::Timed { .. }, true) if finish.is_retry => t!(daily.solved),
        (Course::Timed { .. }, true) => clock(finish.millis),
        (Course::Timed { .. }, false) => t!(verdict.lost),
    }
}

/// Whatever must be said beside that figure, as far as is known without the game's own `course`.
pub fn caveats(finish: Finish, course: Option<&Course>) -> Vec<String> {
    let manner = match course {
        Some(&Course::Timed {
            mistakes: count @ 1..,
            ..
        }) => Some(t!(race.mistakes, count = count)),
        Some(Course::Guessed { is_hard: true, .. }) => Some(t!(race.hard_mode)),
        Some(Course::Timed { .. } | Course::Guessed { .. }) | None => None,
    };
    let help = match course.map_or(0, Course::hints) {
        0 => finish.is_assisted.then(|| t!(race.helped)),
        count => Some(t!(race.hints, count = count)),
    };
    let retry = finish.is_retry.then(|| t!(race.another_try));
    [manner, help, retry].into_iter().flatten().collect()
}

/// "Solved in 2:07 · 1 mistake".
pub fn result(finish: Finish, course: &Course) -> String {
    let mut parts = vec![match (course, figure(finish, course)) {
        (Course::Timed { .. }, time) if finish.is_won && !finish.is_retry => {
            t!(result.solved, time = time)
        }
        (Course::Guessed { is_hard: true, .. }, guesses) => guesses + "*",
        (Course::Timed { .. } | Course::Guessed { .. }, figure) => figure,
    }];
    parts.extend(caveats(finish, Some(course)));
    parts.join(" · ")
}
