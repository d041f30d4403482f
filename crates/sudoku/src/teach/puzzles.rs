//! Whole puzzles that need a technique, or a chapter.

use play::Rng;

use super::{
    example::example,
    path::{CHAPTERS, Chapter},
    positions,
    stored::{self, Stored},
};
use crate::{
    Grid, Kind, Puzzle, Setup, Technique,
    generate::disguise,
    solver::{self, Pencilmarks},
};

/// Puzzles carved for the end of a chapter, and for a common technique.
const CHAPTER_ATTEMPTS: u32 = 20_000;
const ATTEMPTS: u32 = 1_500;
/// Stored puzzles tried in disguise. Which of two equal steps comes first depends on the layout, so
/// a disguise can lead the hints another way.
const DISGUISES: u32 = 6;

/// A puzzle whose hints use a technique and, if it is a common one, nothing harder.
pub fn technique_puzzle(technique: Technique, rng: &mut Rng) -> Option<Puzzle> {
    let technique = technique.needed();
    let stored = stored::positions(technique);
    let clues = match stored.is_empty() {
        true => fresh(technique, rng),
        false => from_store(technique, &stored, rng).map(Setup::from),
    };
    if let Some(clues) = clues {
        return Puzzle::of(&clues).ok();
    }
    match example(technique, rng) {
        Some(example) => Some(example.puzzle),
        None => Puzzle::of(&positions::needing(technique, rng)?.marks.setup()).ok(),
    }
}

fn fresh(technique: Technique, rng: &mut Rng) -> Option<Setup> {
    // Every puzzle needs hidden singles.
    let rank = (Technique::ALL.iter())
        .rposition(|&other| other == technique || other == Technique::HiddenSingleInLine)?;
    let allowed = &Technique::ALL[..=rank];
    let mut puzzles = (0..ATTEMPTS).map(|_| positions::carved_for(technique, rng));
    let fits = |marks: &Pencilmarks| {
        let mut marks = marks.clone();
        let mut is_used = false;
        while let Some(step) = solver::first_of(allowed, &marks) {
            is_used |= step.technique == technique;
            marks.apply(&step);
        }
        is_used && marks.is_solved()
    };
    puzzles.find(fits).map(|marks| marks.setup())
}

fn from_store(technique: Technique, stored: &[Stored], rng: &mut Rng) -> Option<Grid> {
    let seeds: Vec<_> = stored.iter().filter(|one| one.is_in_hints).collect();
    let seed = seeds.get(rng.below(seeds.len().max(1)))?.clues();
    let mut disguises = (0..DISGUISES).map(|_| disguise(&seed, rng));
    (disguises.find(|clues| stored::hints_use(technique, Pencilmarks::new(clues)))).or(Some(seed))
}

/// A puzzle that the earlier chapters cannot finish, and whose hints need no later one. There is
/// none past the last chapter, or the budget.
pub fn chapter_puzzle(chapter: usize, rng: &mut Rng) -> Option<Puzzle> {
    let first = CHAPTERS.get(chapter)?.techniques().next()?;
    if first.kind() != Kind::Classic {
        return technique_puzzle(CHAPTERS[chapter].techniques().last()?, rng);
    }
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
            0 => positions::carved_for(first, rng),
            count => Pencilmarks::new(&disguise(&stored[rng.below(count)].clues(), rng)),
        };
        // A stored puzzle is known to stop the earlier chapters.
        if stored.is_empty() && positions::exhaust(&mut marks.clone(), &earlier) {
            return None;
        }
        let last = Technique::ALL
            .iter()
            .rposition(|technique| known.contains(technique))?;
        while last + 1 < Technique::ALL.len() && !marks.is_solved() {
            let hint = solver::first_of(&Technique::ALL[..=last], &marks);
            marks.apply(&hint.filter(|hint| known.contains(&hint.technique))?);
        }
        Puzzle::new(&marks.clues()).ok()
    })
}
