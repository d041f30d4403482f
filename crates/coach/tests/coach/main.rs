//! The coach, with the games' own engines.

mod games;
mod pars;
mod players;
mod ratings;
mod rush;
mod training;
