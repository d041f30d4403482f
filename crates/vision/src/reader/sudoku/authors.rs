//! Which digits are clues, and which are the player's.
//!
//! Apps show that by colour, by weight or by shading the cell, and those are tried in turn. On
//! paper the player's digits are handwritten.

use super::{
    look::{Look, is_screenshot},
    rules::{Count, Digits},
};
use crate::reader::{
    digits::Verdict,
    pixels::{Colour, median, quantile},
};

/// No Sudoku with one solution has fewer.
const FEWEST_CLUES: usize = 17;
/// Strokes thinner than this share of another's, in the same digit, are of a lighter font.
const LIGHTER: f32 = 0.84;

pub struct Authors {
    pub clues: Vec<usize>,
    pub unsure: Vec<usize>,
}

struct Page<'a> {
    digits: &'a Digits,
    looks: &'a [Look],
    /// The cells that hold a digit.
    all: Vec<usize>,
}

pub fn tell(looks: &[Look], digits: &Digits, verdicts: &[Verdict]) -> Authors {
    let page = Page {
        digits,
        looks,
        all: digits.filled().collect(),
    };
    let by_hand = |cell: &usize| verdicts[*cell].handwritten;
    // A font may itself look handwritten, and then this tells nothing.
    let fewest = 15.0 / page.all.len().max(15) as f32;
    let is_plain_font = quantile(page.all.iter().map(by_hand), fewest) < 0.5;
    let printed = those(&page.all, |cell| !is_plain_font || by_hand(&cell) < 0.9);
    let is_screenshot = is_screenshot(looks);
    let mut authors = match is_screenshot {
        true => page.on_screen(&printed),
        false => page.on_paper(&printed),
    };

    // Print is even, so whatever stands out may be handwriting. A clean scan passes for a screenshot.
    let is_written_on = page.all.len() - printed.len() >= 2;
    let (chance, slack) = if is_written_on {
        (0.1, 0.1)
    } else {
        (0.5, 0.25)
    };
    let height = page.typical(&authors.clues, |look| look.height);
    let is_odd = |cell: usize| {
        let is_uneven = (looks[cell].height / height - 1.0).abs() > slack;
        (by_hand(&cell) > chance || is_uneven) && (is_written_on || !is_screenshot)
    };
    authors.unsure.extend(those(&authors.clues, is_odd));
    authors.unsure.extend(without(&page.all, &printed));
    page.complete(&mut authors);
    authors
}

fn those(cells: &[usize], test: impl Fn(usize) -> bool) -> Vec<usize> {
    cells.iter().copied().filter(|&cell| test(cell)).collect()
}

fn without(cells: &[usize], others: &[usize]) -> Vec<usize> {
    those(cells, |cell| !others.contains(&cell))
}

/// How far a colour is from grey.
fn tint(colour: Colour) -> f32 {
    colour.add_scalar(-colour.mean()).norm()
}

/// The cells in groups, within each of which they are linked by likeness.
fn groups(cells: &[usize], are_alike: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for &cell in cells {
        let linked = groups.extract_if(.., |group| group.iter().any(|&it| are_alike(cell, it)));
        let joined = linked.flatten().chain([cell]).collect();
        groups.push(joined);
    }
    groups
}

impl Page<'_> {
    fn solutions(&self, parts: &[&[usize]]) -> Count {
        self.digits.only(&parts.concat()).solutions()
    }

    fn typical(&self, cells: &[usize], measure: impl Fn(&Look) -> f32) -> f32 {
        median(cells.iter().map(|&cell| measure(&self.looks[cell])))
    }

    fn copies(&self, cells: &[usize], of: usize) -> Vec<usize> {
        those(cells, |cell| self.digits.0[cell] == self.digits.0[of])
    }

    /// The group that is the clues: the strongest, plainest and boldest, unless only another makes
    /// a puzzle. Any of `spare` may be a clue as well.
    fn likeliest(&self, mut groups: Vec<Vec<usize>>, spare: &[usize]) -> Option<Vec<usize>> {
        let weakness = |group: &[usize]| {
            self.typical(group, |look| {
                let strongest = if look.is_light_on_dark() { 255.0 } else { 0.0 };
                let faintness = look.ink.add_scalar(-strongest).norm();
                faintness + tint(look.ink) - 400.0 * look.weight.max(0.001).ln()
            })
        };
        let is_puzzle = |group: &&Vec<usize>| {
            let together = self.digits.only(&[group, spare].concat());
            self.solutions(&[group, &those(spare, |cell| !together.clashes(cell))]) == Count::One
        };
        groups
            .retain(|group| group.len() + spare.len() >= FEWEST_CLUES && group.len() > spare.len());
        groups.sort_by(|a, b| weakness(a).total_cmp(&weakness(b)));
        groups.iter().find(is_puzzle).or(groups.first()).cloned()
    }

    fn on_paper(&self, printed: &[usize]) -> Authors {
        let are_alike =
            |a: usize, b: usize| tint(self.looks[a].balanced() - self.looks[b].balanced()) < 18.0;
        let clues = self
            .likeliest(groups(printed, are_alike), &[])
            .unwrap_or(printed.to_vec());
        let unsure = without(&self.all, &clues);
        // One or two are as likely a crease or a stain.
        match unsure.len() <= 2 && self.solutions(&[&self.all]) != Count::None {
            true => Authors {
                clues: self.all.clone(),
                unsure,
            },
            false => Authors { clues, unsure },
        }
    }

    fn on_screen(&self, printed: &[usize]) -> Authors {
        let highlighted = those(&self.highlighted(), |cell| printed.contains(&cell));
        // A JPEG tints a digit with the colour of the selection under it.
        let is_selected = |cell: usize| {
            let is_same = |it: &&Look| (it.paper - self.looks[cell].paper).amax() < 8.0;
            self.looks.iter().filter(is_same).count() == 1
        };
        let plain = without(printed, &highlighted);
        let selected = those(&plain, is_selected);
        let are_alike = |a: usize, b: usize| {
            let step = self.looks[a].ink - self.looks[b].ink;
            let most = if selected.contains(&a) || selected.contains(&b) {
                30.0
            } else {
                16.0
            };
            tint(step) < most && step.mean().abs() < 26.0
        };
        let clues = self
            .likeliest(groups(&plain, are_alike), &highlighted)
            .unwrap_or(plain.clone());
        let mut authors = Authors {
            clues,
            unsure: highlighted.clone(),
        };
        if authors.clues.len() == plain.len() {
            self.keep_bold(&mut authors);
        }
        if authors.clues.len() == plain.len() {
            self.keep_shaded(&mut authors);
        }
        let entries = without(&plain, &authors.clues);
        for cell in highlighted {
            if self.is_highlighted_clue(cell, &authors.clues, &entries) {
                authors.clues.push(cell);
            }
        }
        authors
    }

    /// The digits whose colour tells of the selection or of a mistake, and not of their author.
    fn highlighted(&self) -> Vec<usize> {
        let count =
            |test: fn(&Look) -> bool| those(&self.all, |cell| test(&self.looks[cell])).len();
        let is_dark_theme = count(Look::is_light_on_dark) * 2 > self.all.len();
        let has_red_font = count(Look::is_red) > 8;
        // Some apps give every copy of the selected digit an ink of its own.
        let is_picked_out = |cell: usize| {
            let copies = self.copies(&self.all, cell);
            let differ = |a: usize, b: usize| tint(self.looks[a].ink - self.looks[b].ink) > 25.0;
            let rest = without(&self.all, &copies);
            copies.len() > 1 && copies.iter().all(|&a| rest.iter().all(|&b| differ(a, b)))
        };
        those(&self.all, |cell| {
            let look = self.looks[cell];
            look.is_light_on_dark() != is_dark_theme
                || look.is_red() && !has_red_font
                || is_picked_out(cell)
        })
    }

    fn is_highlighted_clue(&self, cell: usize, clues: &[usize], entries: &[usize]) -> bool {
        let look = self.looks[cell];
        // A clue turns red only beside a mistake.
        if look.is_red() && !self.digits.clashes(cell)
            || self.solutions(&[clues, &[cell]]) == Count::None
        {
            return false;
        }
        let weight = |cells: &[usize]| self.typical(cells, |look| look.weight);
        let copies = self.copies(clues, cell);
        let share = look.weight / weight(if copies.is_empty() { clues } else { &copies });
        match weight(entries) / weight(clues) {
            _ if entries.is_empty() => share > LIGHTER,
            light @ ..LIGHTER => share > light.sqrt(),
            // Nothing shows its author. If the puzzle needs it, `complete` takes it back.
            _ => entries.len() * 2 < clues.len(),
        }
    }

    /// Weights are compared between copies of a digit, since a bold 7 can be as light as a regular 8.
    fn keep_bold(&self, authors: &mut Authors) {
        let weight = |cell: usize| self.looks[cell].weight;
        let boldest = |cell| {
            self.copies(&authors.clues, cell)
                .into_iter()
                .map(weight)
                .fold(0.0, f32::max)
        };
        let light = those(&authors.clues, |cell| {
            weight(cell) < (LIGHTER - 0.04) * boldest(cell)
        });
        let bold = without(&authors.clues, &light);
        if !light.is_empty() && bold.len() >= FEWEST_CLUES {
            // One digit may be missing from the clues.
            let lightest = 1.12 * self.typical(&light, |look| look.weight);
            let missing = those(&bold, |cell| {
                boldest(cell) < lightest && self.copies(&light, cell).is_empty()
            });
            authors.clues = without(&bold, &missing);
            authors.unsure.extend(missing);
            if light.len() <= 2 {
                authors.unsure.extend(light);
            }
        }
    }

    /// Some apps write every digit alike, and shade the cells of the clues.
    fn keep_shaded(&self, authors: &mut Authors) {
        let are_alike =
            |a: usize, b: usize| (self.looks[a].paper - self.looks[b].paper).amax() < 4.0;
        let is_shaded =
            |cell| (0..81).all(|other| self.digits.0[other] != 0 || !are_alike(cell, other));
        let shaded = those(&authors.clues, is_shaded);
        if shaded.len() >= FEWEST_CLUES && shaded.len() < authors.clues.len() {
            // The selection has a shade of its own, which could hide either.
            authors.unsure.extend(those(&shaded, |cell| {
                those(&shaded, |it| are_alike(cell, it)).len() < 10
            }));
            authors.clues = shaded;
        }
    }

    /// If the clues leave several solutions, some were taken for the player's. Takes back those
    /// that are in doubt, and then those that look most like clues, until there is one.
    fn complete(&self, authors: &mut Authors) {
        let clues = &authors.clues;
        if self.solutions(&[clues]) != Count::Several {
            return;
        }
        let ink = Colour::from_fn(|channel, _| self.typical(clues, |look| look.ink[channel]));
        let mut others = without(&self.all, clues);
        others.sort_by_key(|cell| {
            (
                !authors.unsure.contains(cell),
                (self.looks[*cell].ink - ink).norm() as u32,
            )
        });
        let mut beginnings = (1..=others.len()).map(|count| &others[..count]);
        if let Some(taken) = beginnings.find(|it| self.solutions(&[clues, it]) == Count::One) {
            authors.clues.extend(taken);
            authors.unsure.extend(taken);
        }
    }
}
