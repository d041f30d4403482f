use crowns::{Level, engine::Kind};

use crate::platform::settings::{Setting, Switch};

/// The [`Kind::code`] that was last chosen.
pub const KIND: Setting = Setting {
    name: "crowns-kind",
    default: "",
};
pub const AUTOMATIC_CROSSES: Switch = Switch {
    name: "crowns-automatic-crosses",
    default: false,
};
pub const LETTERS_EVERYWHERE: Switch = Switch {
    name: "crowns-letters",
    default: false,
};
pub const TIMER: Switch = Switch {
    name: "crowns-timer",
    default: true,
};

pub const FIRST_KIND: Kind = Kind::new(6, Level::Easy);

pub fn last_kind() -> Kind {
    let chosen = KIND.get().parse().ok().map(Kind::from_code);
    chosen
        .filter(|kind| kind.is_offered())
        .unwrap_or(FIRST_KIND)
}
