//! A pack of puzzles to print.

use leptos::prelude::*;

use crate::platform::address::{Address, BadAddress};

pub fn screen(_address: &Address) -> Result<AnyView, String> {
    Err(BadAddress::Unknown.into())
}
