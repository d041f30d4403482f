//! Turns release 2's two logs of a Sudoku into one.
//!
//! Release 2 kept corner marks, colours and links in the game's annex, as entries of the form
//! `KIND@AFTER=VALUE`, where the moves before an entry have times under AFTER. `undo` and `redo`
//! name a mark by its time in the annex, and `join` makes the last so many moves one step for Undo.
//! The moves `u`, `r` and `w` passed over the marks.
//!
//! Both logs are read into the history that release 2 made of them. After each of the player's
//! actions, the moves are written that bring the rules' own history to the same steps.

/// How far back release 2 looked for the mark that an entry names, and the most moves it joined.
const REACH: usize = 1000;
/// A mark that is so many milliseconds later than the move after it has another copy's clock.
const DRIFT: u32 = 1000;

/// The moves that replay to what release 2 showed for a save's `moves` and its `annex`, with the
/// same steps for Undo. Their times never fall. `in_force(n)` is how many changes Undo could take
/// back after the first `n` of `moves`, by the rules alone.
///
/// An earlier copy of a game gives the start of what a later one gives. For that, the `f u` that
/// started the clock before a first mark is kept.
///
/// Copies that share an annex each get the marks of both. So a won game can end in marks from
/// another copy, which the rules refuse: a replay must stop at the win.
pub fn convert(
    moves: &[(u32, &str)],
    annex: &[(u32, &str)],
    in_force: impl Fn(usize) -> usize,
) -> Vec<(u32, String)> {
    let entries: Vec<_> = annex.iter().filter_map(Entry::read).collect();
    if entries.is_empty() {
        return moves
            .iter()
            .map(|&(time, text)| (time, text.to_owned()))
            .collect();
    }
    let groups = groups(moves, &entries);
    let (mut old, mut new) = (History::default(), Log::default());
    let mut entries = entries.iter().peekable();
    for (index, &(time, text)) in moves.iter().enumerate() {
        while let Some(entry) = entries.next_if(|entry| entry.after <= time) {
            if entry.time <= time.saturating_add(DRIFT) {
                new.wait_until(entry.time);
            }
            old.enter(entry);
            new.follow(&old, false);
        }
        let group = groups[index];
        // An action on several cells was several moves, and so was its undoing.
        let next = moves.get(index + 1).map(|&(_, text)| text);
        let goes_on = match text {
            "u" => {
                old.undo_move();
                next == Some("u") && is_split(&old.undone, &old.done)
            }
            "r" => {
                old.redo(Step::is_move, usize::MAX);
                next == Some("r") && is_split(&old.done, &old.undone)
            }
            "w" => {
                let before = old.done.iter().filter(|step| step.is_move()).count();
                (in_force(index + 1)..before).for_each(|_| old.undo_move());
                false
            }
            _ => {
                old.add(Step::Move { text, group });
                groups.get(index + 1) == Some(&group)
            }
        };
        new.wait_until(time);
        if !goes_on {
            new.follow(&old, text == "w");
        }
    }
    for entry in entries {
        new.wait_until(entry.time);
        old.enter(entry);
        new.follow(&old, false);
    }
    new.moves
}

struct Entry<'a> {
    time: u32,
    after: u32,
    kind: Kind<'a>,
}

#[derive(Clone, Copy)]
enum Kind<'a> {
    /// The letter of its move, and the figures.
    Mark(char, &'a str),
    Undo(u32),
    Redo(u32),
    Join(u32),
}

impl<'a> Entry<'a> {
    /// `None` for a hint, a check, and whatever else release 2's board passed over.
    fn read(&(time, text): &(u32, &'a str)) -> Option<Self> {
        let (head, value) = text.split_once('=')?;
        let (name, after) = head.split_once('@')?;
        let kind = match name {
            "undo" => Kind::Undo(value.parse().ok()?),
            "redo" => Kind::Redo(value.parse().ok()?),
            "join" => Kind::Join(value.parse().ok()?),
            _ => Kind::Mark(letter_of_mark(name, value.as_bytes())?, value),
        };
        let after = after.parse().ok()?;
        Some(Self { time, after, kind })
    }
}

fn letter_of_mark(name: &str, value: &[u8]) -> Option<char> {
    let (letter, pairs) = match (name, value) {
        ("corner", [b'0' | b'1', b'1'..=b'9', cells @ ..]) => ('c', cells),
        ("colour", [b'0'..=b'9', b'0'..=b'9', cells @ ..]) => ('k', cells),
        ("link", [b'0'..=b'2', a, b, r, c, s, d]) if (a, r, c) != (b, s, d) => ('l', &value[1..]),
        ("clear", [b'0'..=b'5', cells @ ..]) => ('d', cells),
        _ => return None,
    };
    let is_figure = |figure: &u8| matches!(figure, b'1'..=b'9');
    (pairs.len().is_multiple_of(2) && pairs.iter().all(is_figure)).then_some(letter)
}

/// For each move, the first of the moves that it was made with.
fn groups(moves: &[(u32, &str)], entries: &[Entry]) -> Vec<usize> {
    let mut groups: Vec<_> = (0..moves.len()).collect();
    for entry in entries {
        if let Kind::Join(count) = entry.kind
            && let Ok(last) = moves.binary_search_by_key(&entry.after.wrapping_sub(1), |m| m.0)
            && let Some(first) = (last + 1).checked_sub(REACH.min(count as usize))
        {
            groups[first..=last].fill(first);
        }
    }
    groups
}

#[derive(Clone, Copy, PartialEq)]
enum Step<'a> {
    Move {
        group: usize,
        text: &'a str,
    },
    Mark {
        time: u32,
        letter: char,
        figures: &'a str,
    },
}

impl Step<'_> {
    fn is_move(&self) -> bool {
        matches!(self, Self::Move { .. })
    }

    fn goes_with(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Move { group: a, .. }, Self::Move { group: b, .. }) if a == b)
    }

    fn text(&self) -> String {
        match *self {
            Self::Move { text, .. } => text.to_owned(),
            Self::Mark {
                letter, figures, ..
            } => format!("{letter}{figures}"),
        }
    }
}

/// Whether the step that has just been `moved` has left some of its group on the `other` side.
fn is_split(moved: &[Step], other: &[Step]) -> bool {
    let next = other.iter().rfind(|step| step.is_move());
    moved.last().zip(next).is_some_and(|(a, b)| a.goes_with(b))
}

/// Release 2's history, in which a step can be undone from under later ones.
#[derive(Default)]
struct History<'a> {
    done: Vec<Step<'a>>,
    /// The step to redo first is the last.
    undone: Vec<Step<'a>>,
    /// How many of those were undone before something else was done, and so are not offered.
    stale: usize,
}

impl<'a> History<'a> {
    fn enter(&mut self, &Entry { time, kind, .. }: &Entry<'a>) {
        let made_at =
            |at| move |step: &Step| matches!(*step, Step::Mark { time, .. } if time == at);
        match kind {
            Kind::Mark(letter, figures) => self.add(Step::Mark {
                time,
                letter,
                figures,
            }),
            Kind::Undo(at) => self.undo(made_at(at), REACH),
            Kind::Redo(at) => self.redo(made_at(at), REACH),
            Kind::Join(_) => {}
        }
    }

    fn add(&mut self, step: Step<'a>) {
        self.done.push(step);
        self.stale = self.undone.len();
    }

    fn undo_move(&mut self) {
        self.undo(Step::is_move, usize::MAX);
    }

    fn undo(&mut self, is_it: impl Fn(&Step<'a>) -> bool, reach: usize) {
        if let Some(back) = self.done.iter().rev().take(reach).position(is_it) {
            self.undone
                .push(self.done.remove(self.done.len() - 1 - back));
        }
    }

    fn redo(&mut self, is_it: impl Fn(&Step<'a>) -> bool, reach: usize) {
        if let Some(back) = self.undone.iter().rev().take(reach).position(is_it) {
            let index = self.undone.len() - 1 - back;
            self.done.push(self.undone.remove(index));
            self.stale -= usize::from(index < self.stale);
        }
    }
}

/// The new moves, and the history that the rules make of them.
#[derive(Default)]
struct Log<'a> {
    moves: Vec<(u32, String)>,
    time: u32,
    done: Vec<Step<'a>>,
    undone: Vec<Vec<Step<'a>>>,
    /// Whether some moves have become one, after which a `w` might go back further than it did.
    has_joined: bool,
}

impl<'a> Log<'a> {
    fn wait_until(&mut self, time: u32) {
        self.time = self.time.max(time);
    }

    fn write(&mut self, text: impl Into<String>) {
        self.moves.push((self.time, text.into()));
    }

    /// Goes back to the last step that both histories share, and on from there as `old` does.
    fn follow(&mut self, old: &History<'a>, is_rewind: bool) {
        let pairs = self.done.iter().zip(&old.done);
        let mut shared = pairs.take_while(|(ours, theirs)| ours == theirs).count();
        let splits = |steps: &[Step], at: usize| {
            at > 0
                && steps
                    .get(at)
                    .is_some_and(|step| step.goes_with(&steps[at - 1]))
        };
        while splits(&self.done, shared) || splits(&old.done, shared) {
            shared -= 1;
        }
        let (ours, theirs) = (self.done.split_off(shared), &old.done[shared..]);
        self.done.extend(theirs);

        let ours = Vec::from_iter(ours.chunk_by(Step::goes_with).map(<[_]>::to_vec));
        let (moves, marks): (Vec<_>, Vec<_>) = ours.iter().cloned().partition(|s| s[0].is_move());
        if !moves.is_empty() && marks.concat() == theirs {
            self.write(match moves.len() {
                _ if is_rewind && !self.has_joined => "w".to_owned(),
                1 if marks.is_empty() => "u".to_owned(),
                count => format!("b{count}"),
            });
            return self.undone.extend(moves.into_iter().rev());
        }
        let is_reordered = !ours.is_empty() && !theirs.is_empty();
        ours.into_iter().rev().for_each(|steps| self.undo(steps));
        theirs
            .chunk_by(Step::goes_with)
            .for_each(|steps| self.play(steps));
        if is_reordered && self.undone.is_empty() {
            self.offer_marks(&old.undone[old.stale..]);
        }
    }

    fn play(&mut self, steps: &[Step<'a>]) {
        if self.undone.pop_if(|next| next == steps).is_some() {
            return self.write("r");
        }
        self.undone.clear();
        self.has_joined |= steps.len() > 1;
        self.write(Vec::from_iter(steps.iter().map(Step::text)).join("+"));
    }

    fn undo(&mut self, steps: Vec<Step<'a>>) {
        self.write("u");
        self.undone.push(steps);
    }

    /// Gives Redo its next marks again, by making and undoing them. A digit is not entered twice
    /// for that, since a wrong one would count twice.
    fn offer_marks(&mut self, undone: &[Step<'a>]) {
        let first = undone
            .iter()
            .rposition(Step::is_move)
            .map_or(0, |last| last + 1);
        undone[first..]
            .iter()
            .rev()
            .for_each(|&mark| self.play(&[mark]));
        undone[first..]
            .iter()
            .for_each(|&mark| self.undo(vec![mark]));
    }
}
