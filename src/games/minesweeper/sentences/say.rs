//! The words of each sentence.

use minesweeper::app::{Cells, Chance, Ink, Sentence as Said};

use super::{Chips, pattern_name};
use crate::{
    games::minesweeper::names,
    platform::text::{Sentence, sentence},
};

impl Chips {
    pub(super) fn say(self, said: &Said) -> Sentence {
        // `why!(key, number, cells, more = values)` names a number, and cells with their count.
        macro_rules! why {
            ($key:ident, $number:ident, $cells:ident $(, $name:ident = $value:expr)*) => {
                why!($key, $cells, number = self.number($number) $(, $name = $value)*)
            };
            ($key:ident, $cells:ident $(, $name:ident = $value:expr)*) => {
                sentence!(
                    minesweeper.why.$key,
                    cells = self.cells($cells),
                    count = $cells.cells.len()
                    $(, $name = $value)*
                )
            };
        }
        // `of!(key, cell, more = values)` names one cell.
        macro_rules! of {
            ($key:ident, $cell:ident $(, $name:ident = $value:expr)*) => {
                sentence!(minesweeper.why.$key, cells = self.cells($cell) $(, $name = $value)*)
            };
        }
        let odds = |chance: &Chance| names::chance(*chance);
        let is_mine = |cells: &Cells| matches!(cells.ink, Ink::Mine | Ink::IfMine);
        match said {
            Said::LookAt(all) => sentence!(minesweeper.why.look_at, numbers = self.numbers(all)),
            Said::LookAtCount(all) if all.is_empty() => sentence!(minesweeper.why.look_at_count),
            Said::LookAtCount(all) => sentence!(
                minesweeper.why.look_at_count_and,
                numbers = self.numbers(all)
            ),
            Said::LookAtFlag(flag) => {
                sentence!(minesweeper.why.look_at_flag, cells = self.cells(flag))
            }
            Said::Known(mines) => why!(known, mines),
            Said::Spot(pattern, all) => sentence!(
                minesweeper.why.spot,
                numbers = self.numbers(all),
                name = pattern_name(*pattern)
            ),
            Said::Reduced(all, needs) => {
                let needs: Vec<_> = needs.iter().map(u8::to_string).collect();
                sentence!(
                    minesweeper.why.reduced,
                    numbers = self.numbers(all),
                    needs = needs.join("-")
                )
            }
            Said::Alike(pattern) => sentence!(minesweeper.why.alike, name = pattern_name(*pattern)),

            Said::Satisfied(number, safe) if number.shown == 0 => why!(blank, number, safe),
            Said::Satisfied(number, safe) => why!(satisfied, number, safe, shown = number.shown),
            Said::Full(number, mines) => why!(full, number, mines),
            Said::Completed(number, mines) => why!(completed, number, mines),

            Said::Needs(number, mines, cells) => why!(needs, number, cells, mines = *mines),
            Said::Allows(number, mines, cells) => why!(allows, number, cells, mines = *mines),
            Said::Overflows(number, mines, cells) => why!(overflows, number, cells, mines = *mines),
            Said::Remainder(number, mines, cells) => why!(remainder, number, cells, mines = *mines),
            Said::Supplied(number, safe) => why!(supplied, number, safe),
            Said::SuppliedBoth(all, safe) => why!(supplied_both, safe, numbers = self.numbers(all)),
            Said::Starves(all, number, safe) => of!(
                starves,
                safe,
                numbers = self.numbers(all),
                number = self.number(number)
            ),
            Said::Forces(number, mines, cells) => why!(forces, number, cells, mines = *mines),
            Said::Exhausts(number) => {
                sentence!(minesweeper.why.exhausts, number = self.number(number))
            }
            Said::Capped(number, all, mines) => {
                why!(capped, number, mines, numbers = self.numbers(all))
            }
            Said::Leaves(number, mines, cells) => why!(leaves, number, cells, mines = *mines),

            Said::Suppose(cell) if is_mine(cell) => of!(suppose_mine, cell),
            Said::Suppose(cell) => of!(suppose_safe, cell),
            Said::FirstCase(cell) if is_mine(cell) => of!(first_case_mine, cell),
            Said::FirstCase(cell) => of!(first_case_safe, cell),
            Said::OtherCase(cell) if is_mine(cell) => of!(other_case_mine, cell),
            Said::OtherCase(cell) => of!(other_case_safe, cell),
            Said::TooMany(number) => {
                sentence!(minesweeper.why.too_many, number = self.number(number))
            }
            Said::TooFew(number, mines) => sentence!(
                minesweeper.why.too_few,
                number = self.number(number),
                mines = *mines
            ),
            Said::Refuted(cell) if is_mine(cell) => of!(refuted_mine, cell),
            Said::Refuted(cell) => of!(refuted_safe, cell),
            Said::EveryCaseFails(cell) if is_mine(cell) => of!(cases_fail_mine, cell),
            Said::EveryCaseFails(cell) => of!(cases_fail_safe, cell),
            Said::Likewise(mines) if is_mine(mines) => why!(likewise_mines, mines),
            Said::Likewise(safe) => why!(likewise_safe, safe),
            Said::NoOtherLayout(mines) if is_mine(mines) => why!(only_mines, mines),
            Said::NoOtherLayout(safe) => why!(only_safe, safe),

            Said::MinesLeft(mines) => sentence!(minesweeper.why.mines_left, mines = *mines),
            Said::NoneLeft(safe) => why!(none_left, safe),
            Said::AllLeft(mines) => why!(all_left, mines),
            Said::Apart(all, mines) => match &all[..] {
                [only] => sentence!(
                    minesweeper.why.takes,
                    number = self.number(only),
                    mines = *mines
                ),
                _ => sentence!(
                    minesweeper.why.apart,
                    numbers = self.numbers(all),
                    mines = *mines
                ),
            },
            Said::RestAreSafe(safe) => why!(rest_safe, safe),
            Said::RestAreMines(mines) => why!(rest_mines, mines),
            &Said::OverCount {
                supposed,
                taken,
                left,
            } => {
                sentence!(
                    minesweeper.why.over_count,
                    supposed = supposed,
                    taken = taken,
                    left = left
                )
            }
            &Said::UnderCount { room, left } => {
                sentence!(minesweeper.why.under_count, room = room, left = left)
            }

            Said::BestGuess(cell) => of!(best_guess, cell),
            Said::Promising(cell) => of!(promising, cell),
            Said::Risk(cell, it) if it.is_exact => of!(risk, cell, chance = odds(it)),
            Said::Risk(cell, it) => of!(estimate, cell, chance = odds(it)),
            Said::Safest(cell, it) => of!(safest, cell, chance = odds(it)),
            Said::TellsMore(cell, it) => of!(tells_more, cell, chance = odds(it)),
            Said::RiskedAnyway(cell, it) => of!(risked_anyway, cell, chance = odds(it)),
            Said::Untouched(cells) => why!(untouched, cells),
            Said::FiftyFifty(cells) => why!(fifty_fifty, cells),
            Said::NoUseWaiting(cell) => of!(no_use_waiting, cell),
            Said::SafeOrFiftyFifty(cell) => of!(safe_or_fifty_fifty, cell),
            Said::Endgame {
                cell,
                wins,
                layouts,
            } => of!(endgame, cell, wins = *wins, layouts = *layouts),
            Said::Share(number, mines, cells) => why!(share, number, cells, mines = *mines),
            Said::Lowest(cell, it) => of!(lowest, cell, chance = odds(it)),
            Said::TooRisky(cell, it, lowest) => {
                of!(too_risky, cell, chance = odds(it), lowest = odds(lowest))
            }
            Said::NotFiftyFifty(cell) => of!(not_fifty_fifty, cell),
            Said::Unproved(cell) => of!(unproved, cell),

            Said::TrustedFlag(number, flag) => {
                of!(trusted_flag, flag, number = self.number(number))
            }
            Said::FlagWasAGuess(flag, it) => of!(flag_was_a_guess, flag, chance = odds(it)),
            Said::Gambled(cell, it) => of!(gambled, cell, chance = odds(it)),
            Said::WasSafe(cell) => of!(was_safe, cell),
            Said::SaferGuess(cell, it) => of!(safer_guess, cell, chance = odds(it)),
            Said::BadLuck => sentence!(minesweeper.why.bad_luck),

            Said::FirstIsSafe(cell) => {
                sentence!(minesweeper.why.first_is_safe, cells = self.cells(cell))
            }
            Said::DigFirst(cell) => sentence!(minesweeper.task.dig_first, cells = self.cells(cell)),
            Said::FlagTheMine(number) => {
                sentence!(minesweeper.task.flag_the_mine, number = self.number(number))
            }
            Said::DigBeside(number) => {
                sentence!(minesweeper.task.dig_beside, number = self.number(number))
            }
            Said::FlagTheOther(number) => sentence!(
                minesweeper.task.flag_the_other,
                number = self.number(number)
            ),
            Said::Chord(number) => sentence!(minesweeper.task.chord, number = self.number(number)),
            Said::EmptyCellsOpen => sentence!(minesweeper.why.empty_cells_open),
            Said::Finish => sentence!(minesweeper.task.finish),
            Said::FindSafeCell => sentence!(minesweeper.task.find_safe_cell),
            Said::Decide(cell) => sentence!(minesweeper.task.decide, cells = self.cells(cell)),
            // Only the lessons have these words.
            Said::Task(_) | Said::Idea(_) | Said::HowToSpot(_) => Sentence::default(),
        }
    }
}
