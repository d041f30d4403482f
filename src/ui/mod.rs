//! The pieces that every screen is made of.

pub mod buttons;
pub mod cards;
pub mod charts;
pub mod controls;
pub mod dom;
pub mod keys;
pub mod messages;
pub mod share;
pub mod sheet;
pub mod top_bar;
