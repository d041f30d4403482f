//! Remote pairs, wings, turbot fish and finned fish.

use play::say;

use super::{
    film::{Film, cannot_both, either_way, now_forced, rules_out},
    line::Chip,
    mark::{Ink::*, Mark},
    patterns::look_at_digit,
};
use crate::{Candidates, Cell, Cells, Link, Node, Unit};

fn show_twins(film: &mut Film, twins: &[Cell], digits: Candidates) {
    let (cell, cells) = (twins[0], Cells::union(twins.iter().copied()));
    let look = say!(
        look.twins,
        cell = Special.cell(cell),
        digits = Area.all_digits(digits)
    );
    film.point(look, Cells::NONE, cell);
    film.shade(cells, Evidence);
    let marks: Vec<_> = digits
        .map(|digit| Mark::Digit(cells, digit, Evidence))
        .collect();
    let (cells, digits) = (Evidence.all_cells(cells), Evidence.all_digits(digits));
    film.say_over(say!(twins.same, cells, digits), &marks);
}

pub fn remote_pair(film: &mut Film, path: &[Cell]) {
    let (first, last) = (path[0], path[path.len() - 1]);
    let digits = film.board.candidates(first);
    show_twins(film, path, digits);
    let way = |skip: usize| -> Vec<_> {
        let turns = path.iter().zip(digits.cycle().skip(skip));
        turns.map(|(cell, digit)| cell.with(digit)).collect()
    };
    let (one_way, other_way) = (way(0), way(1));
    film.suppose(one_way[0], true, 0);
    for (&from, &at) in one_way.iter().zip(&one_way[1..]) {
        film.draw(Mark::Link(Link::weak(from, at.cell.with(from.digit)), 0));
        film.pick_out(&[at], True(0));
        film.say(now_forced(at, None));
    }
    film.pick_out(&other_way, False(0));
    let (cell, digit) = (Evidence.cell(first), False(0).digit(other_way[0].digit));
    film.say(say!(twins.other_way, cell, digit));
    for &cell in path.iter().step_by(2) {
        film.shade(cell.into(), Special);
    }
    let (first, last) = (Special.cell(first), Evidence.cell(last));
    film.say(say!(twins.both_kinds, first, last));
    film.strike(rules_out);
}

pub fn w_wing(film: &mut Film, twins: [Cell; 2], link: Link, unit: Unit) {
    let (x, z) = (link.from.digit, film.remove[0].digit);
    show_twins(film, &twins, Candidates::from(x) | z);
    film.shade_units(&[unit]);
    let (first, second) = (link.from, link.to);
    film.two_places(unit, first, second);
    for ((branch, end), twin) in (1..).zip([first, second]).zip(twins) {
        let (place, result) = (end.cells.first(), twin.with(z));
        film.pick_out(&[place.with(x), result], True(branch));
        film.pick_out(&[twin.with(x)], False(branch));
        film.draw(Mark::Link(Link::weak(end, twin.with(x)), branch));
        let (place, cell) = (Evidence.cell(place), Evidence.cell(twin));
        let digit = True(branch).digit(z);
        film.say(say!(twins.place_forces, place, cell, digit));
    }
    film.one_of(Cells::union(twins));
}

/// Each of the pivot's digits is a case, but for the one that is ruled out.
pub fn wing(film: &mut Film, cell: Cell, cells: Cells, links: &[Link], trio_in: Option<Unit>) {
    let (board, digit) = (film.board, film.remove[0].digit);
    let look = say!(look.pivot, cell = Special.cell(cell));
    film.point(look, Cells::NONE, cell);
    film.shade_units(trio_in.as_slice());
    film.cases(cell);
    for (branch, &link) in (1..).zip(links) {
        let pivot = cell.with(link.from.digit);
        film.pick_out(&[pivot], True(branch));
        film.draw(Mark::Digit(link.to.cells, pivot.digit, False(branch)));
        film.draw(Mark::Link(link, branch));
        if trio_in.is_some() {
            let (cells, digits) = (cells - cell, board.digits_in(cells) - pivot.digit);
            film.shade(cells, Evidence);
            film.pick_out(&board.list(cells, digits), Evidence);
            let (cells, digits) = (Evidence.all_cells(cells), Evidence.all_digits(digits));
            let digit = True(1).digit(pivot.digit);
            film.say(say!(pattern.trio, digit, cells, digits));
        } else {
            let result = link.to.cells.first().with(digit);
            film.shade(link.to.cells, Evidence);
            film.pick_out(&[result], True(branch));
            let cell = Evidence.cell(result.cell);
            let [digit, result] = [pivot, result].map(|at| True(branch).digit(at.digit));
            film.say(say!(pattern.pincer, digit, cell, result));
        }
    }
    film.shade(cell.into(), Evidence);
    film.one_of(board.places(digit) & cells);
}

pub fn turbot(
    film: &mut Film,
    [start, first, second, end]: [Node; 4],
    units: [Unit; 2],
    unit: Unit,
) {
    let look = look_at_digit(start.digit, &units);
    film.point(look, Cells::union(units), Cells::NONE);
    film.shade_units(&units);
    film.two_places(units[0], start, first);
    film.two_places(units[1], second, end);
    film.draw(Mark::Link(Link::weak(first, second), 0));
    film.say(cannot_both(Some(unit), first, second));
    film.one_of(start.cells | end.cells);
}

pub fn finned_fish(film: &mut Film, [bases, covers]: [&[Unit]; 2], body: Cells, fins: Cells) {
    let digit = film.remove[0].digit;
    film.point(
        look_at_digit(digit, bases),
        Cells::union(bases.iter().copied()),
        Cells::NONE,
    );
    film.shade(body, Evidence);
    film.shade(fins, Special);
    film.draw(Mark::Digit(body | fins, digit, Evidence));
    let area = |units: &[Unit]| [Mark::Cells(Cells::union(units.iter().copied()), Area)];
    let confined = say!(
        fin.confined,
        digit = Evidence.digit(digit),
        bases = Chip::units(bases),
        covers = Chip::units(covers),
        fins = Special.all_cells(fins)
    );
    film.say_over(confined, &area(bases));
    film.draw(Mark::Digit(body, digit, True(1)));
    let without = say!(
        fin.without,
        digit = True(1).digit(digit),
        covers = Chip::units(covers)
    );
    film.say_over(without, &area(covers));
    let unit = film.home_of(fins);
    film.draw(Mark::Digit(fins, digit, True(2)));
    let with = say!(fin.with, digit = True(2).digit(digit), unit);
    film.say_over(with, &area(&[unit]));
    film.shade_units(covers);
    film.strike(either_way);
}

pub fn crossover(film: &mut Film, unit: Unit, cells: Cells) {
    let digit = film.remove[0].digit;
    film.point(look_at_digit(digit, &[unit]), unit.cells(), Cells::NONE);
    film.shade_units(&[unit]);
    film.shade(cells, Evidence);
    film.draw(Mark::Digit(cells, digit, Evidence));
    let places = Evidence.any_cell(cells);
    film.say(say!(
        pattern.confined,
        unit,
        digit = Evidence.digit(digit),
        cells = places
    ));
    let victims = Cells::union(film.remove.iter().map(|at| at.cell));
    film.shade(victims, Special);
    for (from, to) in cells.flat_map(|from| victims.map(move |to| (from, to))) {
        film.draw(Mark::Link(Link::weak(from.with(digit), to.with(digit)), 0));
    }
    let (count, cells) = (victims.len(), Special.all_cells(victims));
    film.say(say!(diagonal.sees_all, count, cells));
    film.strike(rules_out);
}

pub fn leftovers(film: &mut Film, lines: &[Unit], inside: Cells, outside: Cells) {
    let (area, count) = (Cells::union(lines.iter().copied()), lines.len());
    film.point(
        say!(look.leftovers, lines = Chip::units(lines)),
        area,
        Cells::NONE,
    );
    let regions = [Mark::Cells((area - inside) | outside, Area)];
    film.say_over(say!(leftovers.same_digits, count), &regions);
    film.shade(area - inside, Area);
    let is_inside = inside.contains(film.remove[0].cell);
    let [inner, outer] = if is_inside {
        [Special, Evidence]
    } else {
        [Evidence, Special]
    };
    film.shade(inside, inner);
    film.say(say!(leftovers.only_lines, cells = inner.all_cells(inside)));
    film.shade(outside, outer);
    let (count, cells) = (outside.len(), outer.all_cells(outside));
    film.say(say!(leftovers.only_regions, count, cells));
    let cells = Evidence.all_cells(if is_inside { outside } else { inside });
    let digits = film
        .remove
        .iter()
        .fold(Candidates::NONE, |all, at| all | at.digit);
    film.say(say!(
        leftovers.absent,
        cells,
        digits = Wrong.any_digit(digits)
    ));
    film.strike(rules_out);
}
