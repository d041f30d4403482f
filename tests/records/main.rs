//! Plays all four games on two devices, through all that can befall them, and holds every figure
//! against a model. A run is decided by its seed, and `SEEDS=500` makes more of them.

mod browser;
mod games;
mod model;
mod player;
mod screens;

use std::collections::BTreeMap;

use player::Player;

const STEPS: usize = 250;

/// What the runs must have seen, and how often at least.
const COVERAGE: [(&str, usize); 27] = [
    ("minesweeper", 30),
    ("sudoku", 30),
    ("crowns", 30),
    ("wordle-en", 30),
    ("lost", 20),
    ("given up", 10),
    ("retry", 10),
    ("take back", 3),
    ("link", 20),
    ("late daily", 10),
    ("help", 30),
    ("only looked", 30),
    ("row opened", 300),
    ("lone result", 10),
    ("codes both ways", 20),
    ("branch", 5),
    ("two endings", 5),
    ("game removed", 10),
    ("replays removed", 5),
    ("race, one move", 10),
    ("race, two moves", 10),
    ("wrong clock", 10),
    ("database down", 5),
    ("storage full", 5),
    ("database wiped", 5),
    ("storage wiped", 5),
    ("killed", 30),
];

#[test]
fn the_records_agree_with_the_model_through_everything() {
    let seeds = std::env::var("SEEDS").map_or(12, |seeds| seeds.parse().unwrap());
    let (games, mut seen) = (games::all(), BTreeMap::new());
    let failed: Vec<u64> = (0..seeds)
        .filter(|&seed| {
            let mut player = Player::new(&games, seed, &mut seen);
            let run = std::panic::AssertUnwindSafe(|| player.play(STEPS));
            let has_failed = std::panic::catch_unwind(run).is_err();
            if has_failed {
                let last = &player.story[player.story.len().saturating_sub(25)..];
                println!("seed {seed} came to that by: {}", last.join("; "));
            }
            has_failed
        })
        .collect();
    println!("{seen:?}");
    assert!(failed.is_empty(), "seeds {failed:?} failed");
    for (what, least) in COVERAGE {
        assert!(seen.get(what) >= Some(&least), "too few of {what}");
    }
}
