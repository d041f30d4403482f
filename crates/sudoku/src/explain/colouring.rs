//! Colouring, a link to a frame. A cluster has a branch's colour, and its two halves are drawn as
//! true and as false, so that they differ in shape.

use super::{
    film::{Film, first_of, joining_unit, rules_out, unit_of},
    mark::{Ink, Mark},
    sentence::{Coloured, Sentence::*},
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

    fn mark(&self, cell: Cell) -> Coloured {
        let ink = match self.find(cell) {
            (cluster, 0) => Ink::True(cluster as u8 + 1),
            (cluster, _) => Ink::False(cluster as u8 + 1),
        };
        (cell.with(self.digit), ink)
    }

    fn opposite(&self, cell: Cell) -> Coloured {
        let (cluster, side) = self.find(cell);
        self.mark(first_of(self.clusters[cluster].colours[1 - side]))
    }

    fn both(&self, cluster: &Cluster) -> [Coloured; 2] {
        cluster.colours.map(|colour| self.mark(first_of(colour)))
    }
}

pub fn colouring(film: &mut Film, clusters: &[Cluster], clash: &Clash) {
    let digit = film.remove[0].digit;
    let palette = Palette { clusters, digit };
    let start = first_of(clusters[0].links[0].from.cells).with(digit);
    film.point(LookForTwoPlaces { start }, Cells::NONE, start.cell);
    for (branch, cluster) in (1..).zip(clusters) {
        let start = palette.mark(first_of(cluster.links[0].from.cells));
        film.pick_out(&[start.0], start.1);
        let is_second = branch > 1;
        film.say(StartColouring { start, is_second });
        for &link in &cluster.links {
            let (from, to) = (
                first_of(link.from.cells),
                palette.mark(first_of(link.to.cells)),
            );
            let unit = joining_unit(link, film.board).unwrap_or(from.units()[0]);
            film.draw(Mark::Link(link, branch));
            film.pick_out(&[to.0], to.1);
            let area = Mark::Cells(unit.cells(), Ink::Area);
            film.say_over(OppositeMark { unit, from, to }, &[area]);
        }
        let marks = palette.both(cluster);
        film.say(OneMarkHolds { marks });
    }
    match *clash {
        Clash::Trap => film.say(SeesBothMarks {
            marks: palette.both(&clusters[0]),
        }),
        Clash::Wrap(cells) => {
            let (unit, mark) = (unit_of(cells), palette.mark(first_of(cells)));
            film.shade_units(&[unit]);
            film.shade(cells, Ink::Evidence);
            film.say(MarkClashes { cells, unit, mark });
        }
        Clash::Bridges(ref pairs) => {
            for &pair in pairs {
                meet(film, pair, digit);
                let marks = pair.map(|cell| palette.opposite(cell));
                film.say(AnOppositeHolds { marks });
                film.say(SeesBothMarks { marks });
            }
        }
        Clash::Pincer(pairs) => {
            pairs.into_iter().for_each(|pair| meet(film, pair, digit));
            let mark = palette.mark(pairs[0][0]);
            film.say(LosesEitherWay { mark });
        }
    }
    film.strike(rules_out);
}

fn meet(film: &mut Film, pair: [Cell; 2], digit: Digit) {
    let [first, second] = pair.map(|cell| cell.with(digit).into());
    let cells = Cells::from(pair[0]) | pair[1];
    let unit = unit_of(cells);
    film.draw(Mark::Link(Link::weak(first, second), 0));
    film.shade(cells, Ink::Evidence);
    let sentence = CannotBoth {
        unit,
        first,
        second,
    };
    film.say_over(sentence, &[Mark::Cells(unit.cells(), Ink::Area)]);
}
