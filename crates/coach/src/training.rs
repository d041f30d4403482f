//! Today's five minutes: which exercises, and in what order.

use midend::progress::{Standing, TO_LEARN};
use play::Day;
use serde::{Deserialize, Serialize};
use store::{Id, Map};

use crate::{BASICS, Played, skills};

/// The fewest and the most drills on skills that are learnt. Where too few are due, the hardest that
/// are learnt fill in, so that there is always something to tell the new one from.
const REVIEWS: (usize, usize) = (2, 4);
const MOST_NEW_DRILLS: u64 = 3;
/// A mistake is worth another look for so many days.
const MISTAKE_DAYS: i32 = 14;

/// A game's path of lessons, and the player's games of it.
pub struct Path {
    pub name: &'static str,
    /// In order.
    pub skills: Vec<&'static str>,
    /// The first that the player lacks.
    pub next: Option<&'static str>,
    pub games: Vec<Played>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    /// The name of its [`Path`].
    pub path: String,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// The first mistake not yet put right in the record of this game and id.
    Mistake(String, Id),
    /// The first lesson.
    Basics,
    Lesson(String),
    /// A drill that names its skill.
    New(String),
    /// One that does not.
    Review(String),
    /// A real puzzle that needs a skill.
    Puzzle(String),
}

/// What a moment of a game is called in the player's progress, before the number of its move.
pub fn moments_of(game: &str, id: Id) -> String {
    format!("moment-{game}/{id}-")
}

/// The mistake and the reviews are of any game. The new skill and the puzzle are of `chosen`.
pub fn plan(paths: &[Path], chosen: &Path, progress: &Map, today: Day) -> Vec<Exercise> {
    let mut exercises = Vec::from_iter(mistake(paths, progress, today));
    let (lesson, new) = new_skill(chosen, progress);
    exercises.extend(lesson);
    let (mut new, mut reviews) = (new.into_iter(), reviews(paths, chosen, progress, today));
    while new.len() + reviews.len() > 0 {
        exercises.extend(new.next().into_iter().chain(reviews.pop()));
    }
    let weakest = skills::weakest(&chosen.games).map(|weakness| weakness.skill);
    let skill = weakest.or(chosen
        .next
        .or(chosen.skills.last().copied())
        .map(String::from));
    exercises.extend(skill.map(|skill| chosen.exercise(Task::Puzzle(skill))));
    exercises
}

impl Path {
    fn exercise(&self, task: Task) -> Exercise {
        let path = self.name.to_owned();
        Exercise { path, task }
    }

    /// Its skills that are learnt and can be reviewed, the hardest first.
    fn learnt(&self, progress: &Map) -> impl Iterator<Item = (Standing, Exercise)> {
        let skills = self.skills.iter().rev().filter(|&&skill| skill != BASICS);
        skills.filter_map(move |&skill| {
            let standing = Standing::of(progress, self.name, skill);
            let review = self.exercise(Task::Review(skill.to_owned()));
            standing.is_learnt().then_some((standing, review))
        })
    }
}

fn mistake(paths: &[Path], progress: &Map, today: Day) -> Option<Exercise> {
    let is_open = |(_, game): &(&Path, &Played)| {
        let moments = moments_of(game.game, game.outcome.id);
        game.assessment.as_ref().is_some_and(|it| it.has_mistake)
            && game.day() > today.plus(-MISTAKE_DAYS)
            && !progress.entries().any(|(name, ..)| name.contains(&moments))
    };
    let games = (paths.iter()).flat_map(|path| path.games.iter().map(move |game| (path, game)));
    let (path, game) = games
        .filter(is_open)
        .max_by_key(|(_, game)| game.outcome.finished)?;
    Some(path.exercise(Task::Mistake(game.game.to_owned(), game.outcome.id)))
}

/// Its lesson, unless the player has met it, and its drills.
fn new_skill(path: &Path, progress: &Map) -> (Option<Exercise>, Vec<Exercise>) {
    match path.next {
        None => (None, Vec::new()),
        Some(BASICS) => (Some(path.exercise(Task::Basics)), Vec::new()),
        Some(skill) => {
            let right = Standing::of(progress, path.name, skill).right();
            let lesson = (right == 0).then(|| path.exercise(Task::Lesson(skill.to_owned())));
            let count = MOST_NEW_DRILLS.min(TO_LEARN - right) as usize;
            (
                lesson,
                vec![path.exercise(Task::New(skill.to_owned())); count],
            )
        }
    }
}

/// The one to ask first is last.
fn reviews(paths: &[Path], chosen: &Path, progress: &Map, today: Day) -> Vec<Exercise> {
    let learnt = paths.iter().flat_map(|path| path.learnt(progress));
    let mut due: Vec<_> = learnt
        .filter(|(standing, _)| standing.is_due(today))
        .collect();
    due.sort_by_key(|(standing, _)| standing.next_review());
    due.truncate(REVIEWS.1);
    let others = chosen
        .learnt(progress)
        .filter(|(standing, _)| !standing.is_due(today));
    due.extend(others.take(REVIEWS.0.saturating_sub(due.len())));
    due.into_iter().rev().map(|(_, review)| review).collect()
}

/// The skills that a newcomer's test asks about, as places in a path of so many. A right answer
/// vouches for the skills before it too.
pub fn placement(skills: usize) -> Vec<usize> {
    const MOST_QUESTIONS: usize = 7;
    let stride = if skills > MOST_QUESTIONS + 1 { 2 } else { 1 };
    (stride..skills)
        .step_by(stride)
        .take(MOST_QUESTIONS)
        .collect()
}
