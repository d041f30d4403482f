use std::fmt::Write;

use crate::{Day, Game, Outcome, Place, Save, Status, Unreadable, save::VERSION};

/// A game being played: its puzzle, its timed moves and its clock.
///
/// Every `now` is in milliseconds on a clock that never goes back.
#[derive(Clone)]
pub struct Session<G: Game> {
    save: Save,
    puzzle: G::Puzzle,
    game: G,
    last_move: Option<u32>,
    running_since: Option<u64>,
}

impl<G: Game> Session<G> {
    /// A new game that counts for the records. `id` is random; its low 40 bits are kept.
    pub fn new(puzzle: G::Puzzle, level: u8, id: u64) -> Self {
        let game = G::start(&puzzle);
        let save = Save {
            v: VERSION,
            id: id & 0xFF_FFFF_FFFF,
            level,
            status: game.status(),
            elapsed: 0,
            hints: 0,
            assisted: false,
            ranked: true,
            started: None,
            draft: String::new(),
            puzzle: puzzle.to_string(),
            moves: String::new(),
            played: 0,
            left: false,
        };
        Self::at_start(save, puzzle, game)
    }

    fn at_start(save: Save, puzzle: G::Puzzle, game: G) -> Self {
        Self {
            save,
            puzzle,
            game,
            last_move: None,
            running_since: None,
        }
    }

    /// Replays a save, which validates it. The clock is stopped.
    pub fn load(save: &Save) -> Result<Self, Unreadable> {
        let puzzle = save.puzzle.parse().map_err(|_| Unreadable::Damaged)?;
        let game = G::start(&puzzle);
        let mut session = Self::at_start(save.clone(), puzzle, game).rewound(0);
        for entry in save.timed_moves() {
            entry
                .filter(|&(time, _)| Some(time) > session.last_move)
                .and_then(|(time, action)| session.replay(time, action))
                .ok_or(Unreadable::Damaged)?;
        }
        Ok(session)
    }

    /// The same session after only its first `moves` moves, with the clock stopped.
    #[must_use]
    pub fn rewound(&self, moves: usize) -> Self {
        let game = G::start(&self.puzzle);
        let mut save = self.save.clone();
        save.moves.clear();
        save.status = game.status();
        let mut session = Self::at_start(save, self.puzzle.clone(), game);
        for (time, action) in self.save.timed_moves().flatten().take(moves) {
            session.replay(time, action);
        }
        session
    }

    /// Makes this a game of its own, outside the records, with a new random `id`.
    #[must_use]
    pub fn unranked(mut self, id: u64) -> Self {
        self.save.id = id & 0xFF_FFFF_FFFF;
        self.save.ranked = false;
        self.save.left = false;
        self.save.elapsed = self.last_move.unwrap_or(0);
        self
    }

    /// Plays a move, and starts or stops the clock as the game's status asks.
    pub fn play(&mut self, action: &G::Move, now: u64) -> Result<(), G::Refusal> {
        let earliest = self.last_move.map_or(0, |last| last.saturating_add(1));
        self.apply(self.elapsed(now).max(earliest), action)?;
        self.running_since = None;
        self.resume(now);
        Ok(())
    }

    fn apply(&mut self, time: u32, action: &G::Move) -> Result<(), G::Refusal> {
        self.game.play(action)?;
        // Writing to a string cannot fail.
        let _ = write!(self.save.moves, "{time}:{action} ");
        self.last_move = Some(time);
        self.save.elapsed = self.save.elapsed.max(time);
        self.save.status = self.game.status();
        Ok(())
    }

    fn replay(&mut self, time: u32, action: &str) -> Option<()> {
        self.apply(time, &action.parse().ok()?).ok()
    }

    /// Takes in what another tab has saved. Another game replaces this one. Of the same game, the
    /// moves of both are kept in order of time, but for any that the rules then refuse.
    pub fn merge(&mut self, theirs: &Save, now: u64) -> Result<(), Unreadable> {
        let mut merged = Self::load(theirs)?;
        if (theirs.id, &theirs.puzzle) == (self.save.id, &self.save.puzzle) {
            if !theirs.moves.starts_with(&self.save.moves) {
                merged = merged.rewound(0);
                for (time, action) in interleave(&self.save, theirs) {
                    let earliest = merged.last_move.map_or(0, |last| last.saturating_add(1));
                    merged.replay(time.max(earliest), action);
                }
            }
            let save = &mut merged.save;
            save.assisted |= self.save.assisted;
            save.hints = save.hints.max(self.save.hints);
            if !save.status.is_over() {
                save.elapsed = save.elapsed.max(self.elapsed(now));
            }
        }
        *self = merged;
        Ok(())
    }

    pub fn pause(&mut self, now: u64) {
        self.save.elapsed = self.elapsed(now);
        self.running_since = None;
    }

    /// Runs the clock, if the game has begun and is not over.
    pub fn resume(&mut self, now: u64) {
        if self.save.status == Status::Playing {
            self.running_since.get_or_insert(now);
        }
    }

    /// Milliseconds of play.
    pub fn elapsed(&self, now: u64) -> u32 {
        let running = self
            .running_since
            .map_or(0, |since| now.saturating_sub(since));
        (self.save.elapsed).saturating_add(running.try_into().unwrap_or(u32::MAX))
    }

    /// Marks the game as played with help, which nothing undoes.
    pub fn assist(&mut self) {
        self.save.assisted = true;
    }

    /// Counts a hint, and marks the game as played with help.
    pub fn count_hint(&mut self) {
        self.save.hints = self.save.hints.saturating_add(1);
        self.assist();
    }

    /// Keeps input that is not a move yet, such as a half-typed word.
    pub fn set_draft(&mut self, draft: &str) {
        draft.clone_into(&mut self.save.draft);
    }

    /// Notes the player's date, if play has just begun.
    pub fn note_day(&mut self, today: Day) {
        if self.save.in_progress() || self.save.status.is_over() {
            self.save.started.get_or_insert(today);
        }
    }

    /// Notes that it was played at this time, in milliseconds since 1970.
    #[doc(hidden)]
    pub fn note_time(&mut self, wall: u64) {
        self.save.played = self.save.played.max(wall);
    }

    /// Takes over the date on which an earlier try at the same puzzle began.
    #[doc(hidden)]
    pub fn follow_on_from(&mut self, earlier: &Save) {
        self.save.started = earlier.started;
    }

    /// The result of this game in `place`, were it to end now: `finished` milliseconds after 1970,
    /// on the player's date `today`. A daily is ranked if it was begun on its day and is finished by
    /// the end of the next.
    pub fn outcome(&self, place: Place, score: u32, finished: u64, today: Day) -> Outcome {
        let save = &self.save;
        let (id, day, ranked) = match place {
            Place::Daily(day) => {
                let on_time = save.started.unwrap_or(today) <= day && today <= day.plus(1);
                (day.number().cast_unsigned().into(), day, on_time)
            }
            _ => (save.id, today, save.ranked),
        };
        Outcome {
            id,
            finished,
            day,
            level: save.level,
            won: save.status == Status::Won,
            assisted: save.assisted,
            ranked,
            millis: save.elapsed,
            score,
        }
    }

    /// The moves so far, each with the milliseconds of play before it.
    pub fn moves(&self) -> Vec<(u32, G::Move)> {
        let entries = self.save.timed_moves().flatten();
        entries
            .filter_map(|(time, action)| Some((time, action.parse().ok()?)))
            .collect()
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn puzzle(&self) -> &G::Puzzle {
        &self.puzzle
    }

    /// The game as it is stored. Its time is that of the last move or pause.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// Tells this game from any other, and is the id of its result unless it is a daily.
    pub fn id(&self) -> u64 {
        self.save.id
    }

    pub fn hints(&self) -> u32 {
        self.save.hints
    }

    pub fn is_assisted(&self) -> bool {
        self.save.assisted
    }

    pub fn is_ranked(&self) -> bool {
        self.save.ranked
    }

    pub fn draft(&self) -> &str {
        &self.save.draft
    }
}

/// The moves of two saves in order of time, with those that both hold given once.
fn interleave<'a>(ours: &'a Save, theirs: &'a Save) -> Vec<(u32, &'a str)> {
    let mut moves: Vec<_> = theirs.timed_moves().flatten().collect();
    for entry in ours.timed_moves().flatten() {
        if let Err(place) = moves.binary_search(&entry) {
            moves.insert(place, entry);
        }
    }
    moves
}
