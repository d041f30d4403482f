//! The sets of different digits that make a sum.

use super::digit::Candidates;

/// The sets with one size and one sum form a list, which ends at the empty set.
struct Lists {
    first: [[u16; 46]; 10],
    next: [u16; 512],
}

static LISTS: Lists = {
    let (mut first, mut next) = ([[0; 46]; 10], [0; 512]);
    let mut count: u16 = 1;
    while count < 512 {
        // In this order each list begins with the set that has the lowest digit.
        let set = count.reverse_bits() >> 7;
        let (mut sum, mut bit) = (0, 0);
        while bit < 9 {
            sum += (set as usize >> bit & 1) * (bit + 1);
            bit += 1;
        }
        let size = set.count_ones() as usize;
        next[set as usize] = first[size][sum];
        first[size][sum] = set;
        count += 1;
    }
    Lists { first, next }
};

/// Each way to make `sum` from `size` different digits out of `among`.
///
/// ```
/// use sudoku::{Candidates, combinations};
/// // 1+2+5 and 1+3+4
/// assert_eq!(combinations(3, 8, Candidates::ALL).count(), 2);
/// ```
pub fn combinations(size: usize, sum: u8, among: Candidates) -> impl Iterator<Item = Candidates> {
    let first = LISTS
        .first
        .get(size)
        .and_then(|by_sum| by_sum.get(usize::from(sum)));
    std::iter::successors(first.copied(), |&set| Some(LISTS.next[usize::from(set)]))
        .take_while(|&set| set != 0)
        .map(Candidates)
        .filter(move |&set| (set - among).is_empty())
}
