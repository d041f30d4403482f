//! What the player has learnt. It is kept in a [`Map`] whose entries only ever rise, so it merges
//! like everything else.

use play::Day;
use store::Map;

/// The name of the map in the store.
pub const MAP: &str = "learn";

/// Right answers without help that make a skill learnt.
pub const TO_LEARN: u64 = 5;

/// The days until a skill comes back: after it is learnt, and then after each review.
const INTERVALS: [i32; 6] = [2, 5, 12, 30, 75, 180];

/// How far the player has come with one skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Right answers up to [`TO_LEARN`], and one more for each review.
    level: u64,
    /// When the level last rose.
    since: Day,
}

impl Standing {
    pub fn of(map: &Map, game: &str, skill: &str) -> Self {
        let name = entry_name(game, skill);
        let since = map.get(&name).and_then(|day| day.parse().ok());
        Self {
            level: map.rank(&name),
            since: since.unwrap_or(Day::FIRST),
        }
    }

    /// Right answers so far, up to [`TO_LEARN`].
    pub fn right(self) -> u64 {
        self.level.min(TO_LEARN)
    }

    /// The day on which it was learnt, until its first review.
    pub fn learnt_on(self) -> Option<Day> {
        (self.level == TO_LEARN).then_some(self.since)
    }

    pub fn is_learnt(self) -> bool {
        self.level >= TO_LEARN
    }

    /// The day on which a skill that is learnt comes back for review.
    pub fn next_review(self) -> Option<Day> {
        let reviews = self.level.checked_sub(TO_LEARN)?;
        let interval = INTERVALS[reviews.min(INTERVALS.len() as u64 - 1) as usize];
        Some(self.since.plus(interval))
    }

    pub fn is_due(self, today: Day) -> bool {
        self.next_review().is_some_and(|day| day <= today)
    }
}

/// Counts a right answer that had no help. For a skill that is learnt, only a review that is due counts.
pub fn count_right(map: &mut Map, game: &str, skill: &str, today: Day) {
    let standing = Standing::of(map, game, skill);
    if !standing.is_learnt() || standing.is_due(today) {
        raise(map, game, skill, standing.level.saturating_add(1), today);
    }
}

/// Marks as learnt what is done once, such as a first lesson.
pub fn complete(map: &mut Map, game: &str, name: &str, today: Day) {
    if !Standing::of(map, game, name).is_learnt() {
        raise(map, game, name, TO_LEARN, today);
    }
}

fn raise(map: &mut Map, game: &str, skill: &str, level: u64, today: Day) {
    map.raise(&entry_name(game, skill), level, &today.to_string());
}

fn entry_name(game: &str, skill: &str) -> String {
    [game, "/", skill].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(days: &[i32]) -> Map {
        let mut map = Map::default();
        for &day in days {
            count_right(&mut map, "game", "pair", Day::FIRST.plus(day));
        }
        map
    }

    fn next_review(map: &Map) -> Option<i32> {
        Standing::of(map, "game", "pair")
            .next_review()
            .map(Day::number)
    }

    #[test]
    fn five_right_make_a_skill_learnt() {
        assert!(!Standing::of(&after(&[0; 4]), "game", "pair").is_learnt());
        assert!(Standing::of(&after(&[0; 5]), "game", "pair").is_learnt());
        assert_eq!(Standing::of(&after(&[0; 5]), "other", "pair").right(), 0);
    }

    #[test]
    fn reviews_come_at_growing_intervals_and_early_practice_moves_none() {
        for (reviews, next) in [(&[][..], 2), (&[0, 1], 2), (&[2], 7), (&[2, 2, 9], 21)] {
            let days = [&[0; 5], reviews].concat();
            assert_eq!(next_review(&after(&days)), Some(next), "{reviews:?}");
        }
    }

    #[test]
    fn a_merge_keeps_the_device_that_is_further_along() {
        let (ahead, behind) = (after(&[0, 0, 0, 0, 0, 3]), after(&[9, 9]));
        for (mut ours, theirs) in [(ahead.clone(), behind.clone()), (behind, ahead)] {
            ours.merge(&theirs);
            assert_eq!(next_review(&ours), Some(8));
        }
    }
}
