//! wordle
