//! The argument of each technique, with this board's own digits, cells and units.

use sudoku::{Candidate, Candidates, Cells, Escape, Grid, Link, Node, Step, Technique};

use super::{
    Ink, Phrase, Picture,
    phrase::{and, candidates, in_full, or, say, sentences, units},
};

struct Argument<'a> {
    step: &'a Step,
    text: Vec<Phrase>,
    picture: Picture,
}

pub fn explain(step: &Step, grid: &Grid) -> (Phrase, Picture) {
    let mut argument = Argument {
        step,
        text: Vec::new(),
        picture: Picture::default(),
    };
    argument.picture.shade_units(&step.units);
    match step.place.filter(|_| step.marks.is_empty()) {
        Some(at) => argument.single(at, grid),
        None => argument.pattern(),
    }
    if let Some(at) = step.place {
        argument.picture.shade(at.cell.into(), Ink::Answer);
        argument.picture.mark_all(&[at], Ink::Answer);
    }
    (sentences(argument.text), argument.picture)
}

impl Argument<'_> {
    fn single(&mut self, at: Candidate, grid: &Grid) {
        let (place, cell) = (units(&self.step.units), in_full(at.cell));
        match self.step.technique {
            Technique::LastCell => self.text.push(say!("why.last-cell", place, at.digit)),
            Technique::NakedSingle => self.naked_single(at, grid),
            _ => self.hidden_single(at, grid),
        }
        self.text.push(say!("so.placed", at.digit, cell));
    }

    fn naked_single(&mut self, at: Candidate, grid: &Grid) {
        let mut seen = Candidates::NONE;
        for peer in at.cell.peers() {
            if let Some(digit) = grid.get(peer).filter(|&digit| !seen.contains(digit)) {
                seen |= digit;
                self.picture.shade(peer.into(), Ink::Evidence);
            }
        }
        let struck = Candidates::ALL - seen - at.digit;
        if !seen.is_empty() {
            self.text.push(say!("why.naked-single", at.cell, and(seen)));
        }
        if !struck.is_empty() {
            let text = say!("why.struck", and(struck), struck.len(), at.cell);
            self.text.push(text);
        }
    }

    /// Names as few of the digit's copies as will rule out the rest of the unit.
    fn hidden_single(&mut self, at: Candidate, grid: &Grid) {
        let unit = self.step.units[0];
        let mut others = unit.cells() - grid.filled() - at.cell;
        self.picture.mark(others, at.digit, Ink::Wrong);
        let copies = (grid.filled()).filter(|&cell| grid.get(cell) == Some(at.digit));
        let mut used = 0_usize;
        while let Some(copy) = (copies.clone())
            .filter(|copy| !(copy.peers() & others).is_empty())
            .max_by_key(|copy| (copy.peers() & others).len())
        {
            let in_line = (copy.peers() & others)
                .filter(|cell| cell.row() == copy.row() || cell.column() == copy.column());
            let away = |cell: &sudoku::Cell| cell.index().abs_diff(copy.index());
            if let Some(nearest) = in_line.min_by_key(away) {
                self.picture.ray(copy, nearest);
            }
            self.picture.shade(copy.into(), Ink::Evidence);
            others -= copy.peers();
            used += 1;
        }
        if !others.is_empty() {
            let text = say!("why.struck", at.digit, 1_u8, and(others));
            self.text.push(text);
        }
        self.text.push(match used {
            0 => say!("why.no-other-cell", unit),
            _ => say!(
                "why.hidden-single",
                unit,
                at.digit,
                used,
                u8::from(others.is_empty())
            ),
        });
    }

    fn pattern(&mut self) {
        use Technique::*;
        let step = self.step;
        self.picture.shows_candidates = true;
        self.picture.mark_all(&step.marks, Ink::Evidence);
        self.picture.shade(step.focus, Ink::Special);
        if step.technique != Bug {
            self.picture.shade(step.cells, Ink::Evidence);
        }
        for &link in &step.links {
            self.picture.link(link);
        }
        let (place, digits, cells) = (units(&step.units), and(step.digits), and(step.cells));
        match step.technique {
            DirectPointing | DirectClaiming | Pointing | Claiming => {
                let text = say!("why.locked", place, digits, or(step.cells), step.targets[0]);
                self.text.push(text);
            }
            NakedPair | NakedTriple | NakedQuad => {
                self.text.push(say!("why.naked", place, digits, cells));
            }
            XWing | Swordfish | Jellyfish => {
                let (crossing, size) = (units(&step.targets), step.units.len());
                self.text
                    .push(say!("why.fish", place, digits, crossing, size));
            }
            Skyscraper | TwoStringKite | TurbotFish | GroupedTurbotFish => self.turbot(),
            XyWing | XyzWing | WxyzWing => self.wing(),
            UniqueRectangle | UniqueLoop => {
                self.text.push(say!("why.unique", cells, digits));
                for digit in step.digits {
                    self.picture.mark(step.cells, digit, Ink::Special);
                }
            }
            Bug => self.text.push(say!("why.bug", candidates(&step.marks))),
            Cycle | XChain | XyChain | AlternatingChain => self.chain(),
            CellForcingChains | UnitForcingChains => self.forcing_chains(),
            _ => self.text.push(say!("why.hidden", place, digits, cells)),
        }
        if let Some(escape) = step.escape {
            self.escape(escape);
        }
        self.picture.mark_all(&step.remove, Ink::Wrong);
        self.text.push(say!("so.removed", candidates(&step.remove)));
        if let Some(at) = step.place {
            let unit = *step.targets.last().unwrap_or(&step.units[0]);
            self.text
                .push(say!("so.left", unit, at.digit, in_full(at.cell)));
        }
    }

    fn turbot(&mut self) {
        let step = self.step;
        let (first, second) = (step.links[0], step.links[2]);
        for (unit, link) in [(step.units[0], first), (step.units[1], second)] {
            let text = say!("why.two-places", unit, link.to.digit, link.from, link.to);
            self.text.push(text);
        }
        let (shared, digit) = (units(&step.targets), first.to.digit);
        let (inner, outer) = (and([first.to, second.from]), or([first.from, second.to]));
        self.text
            .push(say!("why.turbot", inner, shared, outer, digit));
    }

    fn wing(&mut self) {
        let step = self.step;
        let (first, z) = (step.links[0], step.remove[0].digit);
        let own = step.marks.iter().filter(|at| step.focus.contains(at.cell));
        self.text
            .push(say!("why.either", first.from, or(own.map(|at| at.digit))));
        if step.technique == Technique::WxyzWing {
            let (x, trio) = (first.to.digit, and(step.cells - step.focus));
            self.text
                .push(say!("why.trio", x, trio, and(step.digits - x)));
        } else {
            for link in &step.links {
                self.text
                    .push(say!("why.pincer", link.to.digit, link.to, z));
            }
        }
        let holders = step.marks.iter().filter(|at| at.digit == z);
        let holders = holders.fold(Cells::NONE, |all, at| all | at.cell);
        self.text.push(say!("why.one-of", or(holders), z));
    }

    fn escape(&mut self, escape: Escape) {
        let step = self.step;
        let extras = (step.marks.iter()).fold(Candidates::NONE, |all, at| all | at.digit);
        let (focus, unit) = (or(step.focus), units(&step.targets));
        self.picture.shade_units(&step.targets);
        self.text.push(match escape {
            Escape::OneDigit(digit) => say!("why.one-of", focus, digit),
            _ => say!("why.extra", focus, or(extras)),
        });
        match escape {
            Escape::Subset(cells, digits) => {
                self.picture.shade(cells, Ink::Evidence);
                self.text
                    .push(say!("why.extra-subset", and(cells), and(digits), unit));
            }
            Escape::Locked(digit) => self.text.push(say!("why.extra-locked", digit, unit)),
            Escape::OneCell | Escape::OneDigit(_) => {}
        }
    }

    fn chain(&mut self) {
        let step = self.step;
        for (index, &link) in step.links.iter().step_by(2).enumerate() {
            self.picture
                .mark(link.from.cells, link.from.digit, Ink::Special);
            self.deduce(if index == 0 { "why.if" } else { "why.then" }, link);
        }
        let (first, last) = (step.marks[0], step.marks[step.marks.len() - 1]);
        self.text.push(match step.technique {
            Technique::Cycle => say!("why.cycle", first.cell, first.digit),
            _ => say!("why.ends", first.cell, first.digit, last.cell, last.digit),
        });
    }

    fn forcing_chains(&mut self) {
        let step = self.step;
        let (victim, digits) = (Node::from(step.remove[0]), or(step.digits));
        self.text.push(match step.units.first() {
            Some(&unit) => say!("why.places", unit, digits, or(step.focus)),
            None => say!("why.either", or(step.focus), digits),
        });
        for branch in (step.links).split_inclusive(|link| link.to == victim && !link.strong) {
            let choice = branch[0].from;
            self.text.push(say!("why.suppose", choice, choice.digit));
            for &link in branch.iter().filter(|link| link.strong) {
                self.picture
                    .mark(link.from.cells, link.from.digit, Ink::Special);
                self.picture
                    .mark(link.to.cells, link.to.digit, Ink::Evidence);
                self.deduce("why.then", link);
            }
            self.text.push(say!("why.denied", victim, victim.digit));
        }
    }

    /// A strong link, which is within one cell or between two places of one digit.
    fn deduce(&mut self, opening: &str, Link { from, to, .. }: Link) {
        self.text.push(match from.cells == to.cells {
            true => say!([opening, ".cell"].concat(), from, from.digit, to.digit),
            false => say!([opening, ".digit"].concat(), from, from.digit, to),
        });
    }
}
