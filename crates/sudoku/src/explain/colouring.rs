//! Colouring, a link to a frame. A cluster has a branch's colour, and its two halves are drawn as
//! true and as false, so that they differ in shape.

use play::say;

use super::{
    film::{Film, cannot_both, joining_unit, rules_out},
    line::Chip,
    mark::{
        Ink::{self, *},
        Mark,
    },
};
use crate::{
    Cell, Cells, Digit, Link,
    solver::{Clash, Cluster},
};

struct Palette<'a> {
    clusters: &'a [Cluster],
    digit: Digit,
}

impl Palette<'_> {
    /// A cell's cluster and side.
    fn find(&self, cell: Cell) -> (usize, usize) {
        let mut colours = self.clusters.iter().flat_map(|cluster| cluster.colours);
        let index = colours
            .position(|colour| colour.contains(cell))
            .unwrap_or(0);
        (index / 2, index % 2)
    }

    fn ink(&self, cell: Cell) -> Ink {
        match self.find(cell) {
            (cluster, 0) => True(cluster as u8 + 1),
            (cluster, _) => False(cluster as u8 + 1),
        }
    }

    fn mark(&self, cell: Cell) -> Chip {
        Chip::Coloured(cell.with(self.digit), self.ink(cell))
    }

    /// Draws a cell's mark, and returns the chips of the cell and the mark.
    fn paint(&self, film: &mut Film, cell: Cell) -> (Chip, Chip) {
        film.pick_out(&[cell.with(self.digit)], self.ink(cell));
        (Chip::unshaded(cell), self.mark(cell))
    }

    fn opposite(&self, cell: Cell) -> Chip {
        let (cluster, side) = self.find(cell);
        self.mark(self.clusters[cluster].colours[1 - side].first())
    }

    fn both(&self, cluster: &Cluster) -> [Chip; 2] {
        cluster.colours.map(|colour| self.mark(colour.first()))
    }
}

pub fn colouring(film: &mut Film, clusters: &[Cluster], clash: &Clash) {
    let digit = film.remove[0].digit;
    let palette = Palette { clusters, digit };
    let start = clusters[0].links[0].from.cells.first();
    let look = say!(
        look.two_places,
        cell = Special.cell(start),
        digit = Area.digit(digit)
    );
    film.point(look, Cells::NONE, start);
    for (branch, cluster) in (1..).zip(clusters) {
        let (cell, digit) = palette.paint(film, cluster.links[0].from.cells.first());
        film.say(match branch {
            1 => say!(colour.start, cell, digit),
            _ => say!(colour.again, cell, digit),
        });
        for &link in &cluster.links {
            let from = link.from.cells.first();
            let unit = joining_unit(link, film.board).unwrap_or(film.home_of(from.into()));
            film.draw(Mark::Link(link, branch));
            let (cell, digit) = palette.paint(film, link.to.cells.first());
            let (from, area) = (Chip::unshaded(from), Mark::Cells(unit.cells(), Area));
            film.say_over(say!(colour.opposite, unit, from, cell, digit), &[area]);
        }
        let [one, other] = palette.both(cluster);
        film.say(say!(colour.one_holds, one, other));
    }
    match *clash {
        Clash::Trap => {
            let [one, other] = palette.both(&clusters[0]);
            film.say(say!(colour.sees_both, one, other));
        }
        Clash::Wrap(cells) => {
            let (unit, mark) = (film.home_of(cells), palette.mark(cells.first()));
            film.shade_units(&[unit]);
            film.shade(cells, Evidence);
            let cells = Evidence.all_cells(cells);
            film.say(say!(colour.clashes, cells, unit, mark));
        }
        Clash::Bridges(ref pairs) => {
            for &pair in pairs {
                meet(film, pair, digit);
                let marks = pair.map(|cell| palette.opposite(cell));
                let [one, other] = marks.clone();
                film.say(say!(colour.an_opposite, one, other));
                let [one, other] = marks;
                film.say(say!(colour.sees_both, one, other));
            }
        }
        Clash::Pincer(pairs) => {
            pairs.into_iter().for_each(|pair| meet(film, pair, digit));
            let mark = palette.mark(pairs[0][0]);
            film.say(say!(colour.loses, mark));
        }
    }
    film.strike(rules_out);
}

fn meet(film: &mut Film, pair: [Cell; 2], digit: Digit) {
    let [first, second] = pair.map(|cell| cell.with(digit).into());
    let cells = Cells::from(pair[0]) | pair[1];
    let unit = film.unit_of(cells);
    film.draw(Mark::Link(Link::weak(first, second), 0));
    film.shade(cells, Evidence);
    let sentence = cannot_both(unit, first, second);
    film.say_over(sentence, &[Mark::Cells(Cells::union(unit), Area)]);
}
