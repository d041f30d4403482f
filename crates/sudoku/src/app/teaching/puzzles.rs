//! Whole puzzles that need a technique, or a chapter.

use play::Rng;

use super::{
    path::{CHAPTERS, Chapter},
    positions::{self, carved, exhaust},
    stored::{self, Stored},
};
use crate::{
    Grid, Puzzle, Technique,
    learn::disguise,
    methods::{self, Method, Pencilmarks},
};

/// Puzzles carved for the end of a chapter, and for a common technique.
const CHAPTER_ATTEMPTS: u32 = 20_000;
const ATTEMPTS: u32 = 1_500;
/// Stored puzzles tried in disguise. Which of two equal steps comes first depends on the layout, so
/// a disguise can lead the hints another way.
const DISGUISES: u32 = 6;

/// A puzzle whose hints use a technique and, if it is a common one, nothing harder.
pub fn technique_puzzle(method: Method, rng: &mut Rng) -> Option<Puzzle> {
    // No puzzle needs direct claiming, since a direct pointing always makes the same move.
    let method = match method {
        Method::Graded(Technique::DirectClaiming) => Technique::DirectPointing.into(),
        _ => method,
    };
    let stored = stored::positions(method);
    let clues = match stored.is_empty() {
        true => fresh(method, rng),
        false => from_store(method, &stored, rng),
    };
    match (clues, method) {
        (Some(clues), _) => Puzzle::new(&clues).ok(),
        (None, Method::Graded(technique)) => Some(crate::example(technique, rng).puzzle),
        (None, _) => Puzzle::new(&positions::needing(method, rng)?.marks.clues()).ok(),
    }
}

fn fresh(method: Method, rng: &mut Rng) -> Option<Grid> {
    // Every puzzle needs hidden singles.
    let rank = Method::ALL.iter().position(|&other| other == method)?;
    let allowed = &Method::ALL[..=rank.max(2)];
    let mut puzzles = (0..ATTEMPTS).map(|_| carved(method.rating().level(), rng));
    let fits = |marks: &Pencilmarks| {
        let mut marks = marks.clone();
        let mut is_used = false;
        while let Some(step) = allowed.iter().find_map(|&one| methods::find(one, &marks)) {
            is_used |= step.method == method;
            marks.apply(&step);
        }
        is_used && marks.is_solved()
    };
    puzzles.find(fits).map(|marks| marks.clues())
}

fn from_store(method: Method, stored: &[Stored], rng: &mut Rng) -> Option<Grid> {
    let seeds: Vec<_> = stored.iter().filter(|one| one.is_in_hints).collect();
    let seed = seeds.get(rng.below(seeds.len().max(1)))?.clues();
    let mut disguises = (0..DISGUISES).map(|_| disguise(&seed, rng));
    (disguises.find(|clues| hints_use(method, Pencilmarks::new(clues)))).or(Some(seed))
}

pub fn hints_use(method: Method, mut marks: Pencilmarks) -> bool {
    let mut hints =
        std::iter::from_fn(|| methods::easiest(&marks).inspect(|hint| marks.apply(hint)));
    hints.any(|hint| hint.method == method)
}

/// A puzzle that the earlier chapters cannot finish, and whose hints need no later one. There is
/// none past the last chapter, or the budget.
pub fn chapter_puzzle(chapter: usize, rng: &mut Rng) -> Option<Puzzle> {
    let first = CHAPTERS.get(chapter)?.techniques().next()?;
    let taught = |chapters: &[Chapter]| -> Vec<_> {
        chapters.iter().flat_map(Chapter::techniques).collect()
    };
    let (earlier, known) = (taught(&CHAPTERS[..chapter]), taught(&CHAPTERS[..=chapter]));
    let stored = stored::positions(first);
    let attempts = if stored.is_empty() {
        CHAPTER_ATTEMPTS
    } else {
        4 * DISGUISES
    };
    (0..attempts).find_map(|_| {
        let mut marks = match stored.len() {
            0 => carved(first.rating().level(), rng),
            count => Pencilmarks::new(&disguise(&stored[rng.below(count)].clues(), rng)),
        };
        // A stored puzzle is known to stop the earlier chapters.
        if stored.is_empty() && exhaust(&mut marks.clone(), &earlier) {
            return None;
        }
        let last = Method::ALL
            .iter()
            .rposition(|method| known.contains(method))?;
        while known.len() < Method::ALL.len() && !marks.is_solved() {
            let hint = (Method::ALL[..=last].iter()).find_map(|&one| methods::find(one, &marks));
            marks.apply(&hint.filter(|hint| known.contains(&hint.method))?);
        }
        Puzzle::new(&marks.clues()).ok()
    })
}
