//! The screens of a friend's link and of the week's table.

mod invitation;
mod opening;
mod pasting;
mod person;
mod week;

use leptos::prelude::*;

use crate::{
    frame::race,
    platform::address::{Address, BadAddress},
};

pub fn screen(address: &Address) -> Result<AnyView, String> {
    let screen = match address.path()[..] {
        ["race"] => invitation::screen(address.query("r").unwrap_or_default())?,
        ["friends"] => view! { <week::WeekScreen /> }.into_any(),
        _ => return Err(BadAddress::Unknown.into()),
    };
    Ok(view! {
        <style>{race::STYLE}</style>
        <style>{include_str!("style.css")}</style>
        {screen}
    }
    .into_any())
}
