//! Which digits are clues, and which are the player's.
//!
//! Apps differ in how they show that, so the digits are sorted by one trait after another, and
//! parted wherever there is a clear gap. The clues are the plainest, strongest and boldest group,
//! unless only another group makes a puzzle.

use super::{
    look::Look,
    rules::{Count, Digits},
};
use crate::reader::{
    digits::Verdict,
    pixels::{Colour, median, quantile},
};

/// No Sudoku with one solution has fewer.
const FEWEST_CLUES: usize = 17;
/// Strokes thinner than this share of the clues' are of a lighter font.
const LIGHTER: f32 = 0.86;

pub struct Authors {
    pub clues: Vec<usize>,
    pub unsure: Vec<usize>,
}

struct Page<'a> {
    digits: &'a Digits,
    looks: &'a [Look],
}

pub fn tell(looks: &[Look], digits: &Digits, verdicts: &[Verdict]) -> Authors {
    let page = Page { digits, looks };
    let is_screenshot = median(page.looks.iter().map(|look| look.grain)) < 0.5
        && page.distinct_papers() <= 20;
    let mut authors = match is_screenshot {
        true => page.on_screen(),
        false => page.on_paper(verdicts),
    };
    page.complete(&mut authors);
    authors
}

fn blueness(ink: Colour) -> f32 {
    ink.z - (ink.x + ink.y) / 2.0
}

fn redness(ink: Colour) -> f32 {
    ink.x - ink.y
}

impl Page<'_> {
    fn distinct_papers(&self) -> usize {
        let is_new = |&cell: &usize| {
            let paper = self.looks[cell].paper;
            self.looks[..cell].iter().all(|look| (look.paper - paper).amax() > 0.5)
        };
        (0..81).filter(is_new).count()
    }

    fn solutions(&self, parts: &[&[usize]]) -> Count {
        self.digits.only(&parts.concat()).solutions()
    }

    fn typical(&self, cells: &[usize], measure: impl Fn(&Look) -> f32) -> f32 {
        median(cells.iter().map(|&cell| measure(&self.looks[cell])))
    }

    /// Parts `cells` at each gap in a measure, and keeps the clues: of the groups that make a
    /// puzzle with the help of `spare`, or else of all, the one whose measure is nearest 0.
    fn sift(&self, cells: &mut Vec<usize>, spare: &[usize], gap: f32, measure: &dyn Fn(&Look) -> f32) {
        let value = |cell: &usize| measure(&self.looks[*cell]);
        cells.sort_by(|a, b| value(a).total_cmp(&value(b)));
        let groups = cells.chunk_by(|a, b| value(b) - value(a) < gap);
        let mut groups: Vec<_> = groups.filter(|it| it.len() + spare.len() >= FEWEST_CLUES).collect();
        groups.sort_by(|a, b| self.typical(a, measure).abs().total_cmp(&self.typical(b, measure).abs()));
        let is_puzzle = |group: &&&[usize]| {
            let mut helpers = spare.to_vec();
            let together = self.digits.only(&[group, spare].concat());
            helpers.retain(|&cell| !together.clashes(cell));
            self.solutions(&[group, &helpers]) == Count::One
        };
        if let Some(clues) = groups.iter().find(is_puzzle).or(groups.first()) {
            *cells = clues.to_vec();
        }
    }

    fn on_screen(&self) -> Authors {
        let highlighted = self.highlighted();
        let mut clues: Vec<_> = self.digits.filled().filter(|it| !highlighted.contains(it)).collect();
        let paper = median(self.looks.iter().map(|look| look.paper.mean()));
        let strongest = if paper < 128.0 { 255.0 } else { 0.0 };
        self.sift(&mut clues, &highlighted, 20.0, &|look| blueness(look.ink));
        self.sift(&mut clues, &highlighted, 20.0, &|look| redness(look.ink));
        self.sift(&mut clues, &highlighted, 28.0, &|look| look.ink.mean() - strongest);
        self.sift(&mut clues, &highlighted, 0.11, &|look| look.weight.max(0.001).ln());
        let mut unsure = highlighted.clone();
        self.keep_shaded(&mut clues, &mut unsure);

        let weight = self.typical(&clues, |look| look.weight);
        for cell in highlighted {
            let look = self.looks[cell];
            // A clue turns red only beside a mistake.
            let is_mistake = look.is_red() && !self.digits.clashes(cell);
            if look.weight > LIGHTER * weight
                && !is_mistake
                && self.solutions(&[&clues, &[cell]]) != Count::None
            {
                clues.push(cell);
            }
        }
        Authors { clues, unsure }
    }

    /// The digits whose colour tells of the selection or of a mistake, and not of their author.
    fn highlighted(&self) -> Vec<usize> {
        let all: Vec<_> = self.digits.filled().collect();
        let those = |test: &dyn Fn(&Look) -> bool| -> Vec<usize> {
            all.iter().copied().filter(|&cell| test(&self.looks[cell])).collect()
        };
        let is_dark_theme = those(&Look::is_light_on_dark).len() * 2 > all.len();
        let has_red_font = those(&Look::is_red).len() > 8;
        let mut cells = those(&|look| {
            look.is_light_on_dark() != is_dark_theme || look.is_red() && !has_red_font
        });
        // Some apps give every copy of the selected digit an ink of its own.
        for digit in 1..=9 {
            let (copies, rest): (Vec<usize>, Vec<usize>) =
                all.iter().partition(|&&cell| self.digits.0[cell] == digit);
            let differs = |a: &usize, b: &usize| {
                let step = self.looks[*a].ink - self.looks[*b].ink;
                blueness(step).hypot(redness(step)) > 30.0
            };
            if copies.len() > 1 && copies.iter().all(|a| rest.iter().all(|b| differs(a, b))) {
                cells.extend(copies);
            }
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Some apps write every digit alike, and shade the cells of the clues.
    fn keep_shaded(&self, clues: &mut Vec<usize>, unsure: &mut Vec<usize>) {
        let is_on = |cell: usize, other: usize| {
            (self.looks[cell].paper - self.looks[other].paper).amax() < 4.0
        };
        let like_empty = |cell| (0..81).any(|other| self.digits.0[other] == 0 && is_on(cell, other));
        let (plain, shaded): (Vec<usize>, Vec<usize>) = clues.iter().partition(|&&it| like_empty(it));
        if shaded.len() >= FEWEST_CLUES && !plain.is_empty() {
            // The selection has a shade of its own, which could hide either.
            let is_rare = |&cell: &usize| shaded.iter().filter(|&&it| is_on(cell, it)).count() < 3;
            unsure.extend(shaded.iter().copied().filter(is_rare));
            *clues = shaded;
        }
    }

    /// Print is even, so whatever stands out may be handwriting. All such cells are in doubt.
    fn on_paper(&self, verdicts: &[Verdict]) -> Authors {
        let all: Vec<_> = self.digits.filled().collect();
        let by_hand = |cell: &usize| verdicts[*cell].handwritten;
        let mut clues = all.clone();
        // A font may itself look handwritten, and then this tells nothing.
        let is_plain_font = quantile(all.iter().map(by_hand), 15.0 / all.len().max(15) as f32) < 0.5;
        clues.retain(|cell| !is_plain_font || by_hand(cell) < 0.9);
        self.sift(&mut clues, &[], 22.0, &|look| blueness(look.balanced()));
        self.sift(&mut clues, &[], 30.0, &|look| redness(look.balanced()));

        let is_written_on = all.len() - clues.len() >= 2;
        let (chance, slack) = if is_written_on { (0.1, 0.1) } else { (0.5, 0.25) };
        let height = self.typical(&clues, |look| look.height);
        let is_odd = |cell: &usize| {
            by_hand(cell) > chance || (self.looks[*cell].height / height - 1.0).abs() > slack
        };
        let unsure = all.iter().copied().filter(|cell| !clues.contains(cell) || is_odd(cell)).collect();
        // One or two are as likely a crease or a stain.
        if all.len() - clues.len() <= 2 && self.solutions(&[&all]) != Count::None {
            clues = all;
        }
        Authors { clues, unsure }
    }

    /// If the clues leave several solutions, some were taken for the player's. Takes back those
    /// that look most like clues, until there is one.
    fn complete(&self, authors: &mut Authors) {
        let clues = &authors.clues;
        if self.solutions(&[clues]) != Count::Several {
            return;
        }
        let ink = Colour::from_fn(|channel, _| self.typical(clues, |look| look.ink[channel]));
        let distance = |cell: &usize| (self.looks[*cell].ink - ink).norm();
        let mut others: Vec<_> = self.digits.filled().filter(|it| !clues.contains(it)).collect();
        others.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        let mut beginnings = (1..=others.len()).map(|count| &others[..count]);
        if let Some(taken) = beginnings.find(|it| self.solutions(&[clues, it]) == Count::One) {
            authors.clues.extend(taken);
            authors.unsure.extend(taken);
        }
    }
}
