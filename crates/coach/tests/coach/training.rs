use coach::{
    BASICS, Played,
    training::{Path, Task, moments_of, placement, plan},
};
use midend::{
    assessment::{Assessment, Find, How},
    progress::{complete, count_right},
};
use play::Day;
use store::{Id, Map};

use crate::players::win;

const TODAY: Day = Day::FIRST;

fn path(name: &'static str, next: Option<&'static str>, games: Vec<Played>) -> Path {
    let skills = vec![BASICS, "a", "b", "c"];
    Path {
        name,
        skills,
        next,
        games,
    }
}

/// Each exercise of the plan for the first path, in a few words.
fn tasks(paths: &[Path], progress: &Map, today: Day) -> Vec<String> {
    let exercises = plan(paths, &paths[0], progress, today).into_iter();
    exercises
        .map(|it| format!("{} {:?}", it.path, it.task).replace('"', ""))
        .collect()
}

#[test]
fn a_newcomer_gets_the_rules_and_an_easy_game() {
    let paths = [path("x", Some(BASICS), Vec::new())];
    assert_eq!(
        tasks(&paths, &Map::default(), TODAY),
        ["x Basics", "x Puzzle(basics)"]
    );
}

#[test]
fn reviews_of_every_game_are_mixed_with_the_new_skill() {
    let (paths, mut progress) = (
        [
            path("x", Some("b"), Vec::new()),
            path("y", None, Vec::new()),
        ],
        Map::default(),
    );
    complete(&mut progress, "x", "a", TODAY);
    complete(&mut progress, "y", BASICS, TODAY);
    complete(&mut progress, "y", "c", TODAY.plus(-1));
    assert_eq!(
        tasks(&paths, &progress, TODAY.plus(2)),
        [
            "x Lesson(b)",
            "x New(b)",
            "y Review(c)",
            "x New(b)",
            "x Review(a)",
            "x New(b)",
            "x Puzzle(b)"
        ]
    );
    (0..4).for_each(|_| count_right(&mut progress, "x", "b", TODAY));
    assert_eq!(
        tasks(&paths, &progress, TODAY),
        ["x New(b)", "x Review(a)", "x Puzzle(b)"]
    );
}

#[test]
fn it_begins_with_the_latest_mistake_and_ends_with_the_weakest_skill() {
    let find = |skill, how| Find {
        skill,
        with: Vec::new(),
        millis: 5000,
        par: 5.0,
        how,
    };
    let finds = [
        find("a", How::Unaided),
        find("a", How::Unaided),
        find("c", How::Mistaken),
    ];
    let game = |number| Played {
        assessment: Some(Assessment::new(Some(100), &finds)),
        ..win(number, 100.0)
    };
    let (paths, mut progress) = (
        [path("x", None, (0..4).map(game).collect())],
        Map::default(),
    );
    let ends = |progress: &Map, day| {
        let all = plan(&paths, &paths[0], progress, TODAY.plus(day));
        (all[0].task.clone(), all[all.len() - 1].task.clone())
    };
    let (mistake, puzzle) = (
        |id| Task::Mistake("game".into(), Id::new(id)),
        Task::Puzzle("c".into()),
    );
    assert_eq!(ends(&progress, 4), (mistake(3), puzzle.clone()));
    complete(
        &mut progress,
        "x",
        &(moments_of("game", Id::new(3)) + "17"),
        TODAY,
    );
    assert_eq!(ends(&progress, 4).0, mistake(2));
    assert_eq!(ends(&progress, 40).0, puzzle);
}

#[test]
fn the_test_is_short_and_stays_on_the_path() {
    assert_eq!(placement(7), [1, 2, 3, 4, 5, 6]);
    assert_eq!(placement(11), [2, 4, 6, 8, 10]);
    assert_eq!(placement(60), [2, 4, 6, 8, 10, 12, 14]);
}
