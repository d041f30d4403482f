//! The components that every screen is made of. None of them knows a game.

mod buttons;
mod controls;
mod figures;
pub mod focus;
mod fold;
pub mod gestures;
pub mod grid;
mod icon;
pub mod import;
pub mod keys;
pub mod messages;
mod on_demand;
mod picture;
mod qr_code;
pub mod screen;
pub mod share;
pub mod sheet;

pub use buttons::{Button, ButtonLink, Kind, Link, OnClick};
pub use controls::{
    AppearanceRows, ChoiceRow, Field, Segmented, SettingSwitch, SwitchRow, switches,
};
pub use figures::{Bar, BarChart, Card, Figures};
pub use fold::{Advanced, Fold};
pub use grid::Grid;
pub use icon::{Icon, IconView};
pub use on_demand::{OnDemand, later_screen, load_failure, loading_page};
pub use picture::{Illustrated, Picture, PictureView};
pub use qr_code::QrCode;
pub use screen::{Page, TopBar};
