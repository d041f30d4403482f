//! minesweeper
