//! Sounds, music and vibration.

use wasm_bindgen::prelude::*;

use super::settings::Switch;

pub const SOUNDS: Switch = Switch {
    name: "sounds",
    default: false,
};
pub const MUSIC: Switch = Switch {
    name: "music",
    default: false,
};
pub const VIBRATION: Switch = Switch {
    name: "vibration",
    default: true,
};

#[wasm_bindgen(js_namespace = deduce)]
extern "C" {
    fn sound(name: &str);
    pub fn music(on: bool);
    fn vibrate(millis: u32);
    #[wasm_bindgen(js_name = canVibrate)]
    pub fn can_vibrate() -> bool;
}

#[derive(Clone, Copy)]
pub enum Cue {
    /// An ordinary move.
    Tap,
    /// A flag, a note or a long press.
    Mark,
    Refuse,
    Win,
    Lose,
}

/// Sounds and vibrates, as far as the settings allow.
pub fn cue(cue: Cue) {
    let (name, vibration) = match cue {
        Cue::Tap => ("tap", 0),
        Cue::Mark => ("mark", 15),
        Cue::Refuse => ("refuse", 40),
        Cue::Win => ("win", 60),
        Cue::Lose => ("lose", 150),
    };
    if SOUNDS.get() {
        sound(name);
    }
    if vibration > 0 && VIBRATION.get() {
        vibrate(vibration);
    }
}
