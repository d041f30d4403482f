//! Clocks, the player's date and timers.

use leptos::prelude::{document, window};
use play::Day;
use wasm_bindgen::prelude::*;

use super::scope::{Global, function, listen, on_leave};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(action: &js_sys::Function, millis: u32) -> JsValue;
    #[wasm_bindgen(js_name = setInterval)]
    fn set_interval(action: &js_sys::Function, millis: u32) -> JsValue;
    #[wasm_bindgen(js_name = clearInterval)]
    fn clear_interval(timer: &JsValue);
}

thread_local! {
    static DAY_NUMBER: Global<i32> = Global::default();
}

/// Milliseconds on a clock that never goes back.
pub fn now() -> u64 {
    performance_now() as u64
}

/// Milliseconds since 1970.
pub fn wall() -> u64 {
    js_sys::Date::now() as u64
}

/// The device's calendar date. Reading it in a `watch` subscribes to midnight.
pub fn today() -> Day {
    let date = js_sys::Date::new_0();
    let (month, day) = (date.get_month() as u8 + 1, date.get_date() as u8);
    // A device whose clock is wrong still gets the first dailies.
    let today =
        Day::new(date.get_full_year() as i32, month, day).map_or(Day::FIRST, |d| d.max(Day::FIRST));
    DAY_NUMBER.with(|number| {
        number.set(today.number());
        number.get();
    });
    today
}

/// Milliseconds to the next local midnight, whatever the clocks do on the way.
pub fn until_midnight() -> u32 {
    let date = js_sys::Date::new_0();
    let (year, month, day) = (date.get_full_year(), date.get_month(), date.get_date());
    let midnight = js_sys::Date::new_with_year_month_day(year, month as i32, day as i32 + 1);
    (midnight.get_time() - date.get_time()) as u32
}

/// Notices a new date. It asks often, since one long timer would miss sleep, travel and a clock reset.
pub fn follow_date() {
    let look = || {
        today();
    };
    every(1000, look);
    listen(&document(), "visibilitychange", move |_| look());
    listen(&window(), "focus pageshow", move |_| look());
}

/// Runs `action` once, unless the scope ends first.
pub fn after(millis: u32, action: impl Fn() + 'static) {
    set_timeout(&function(move |_| action()), millis);
}

/// Runs `action` again and again, until the scope ends.
pub fn every(millis: u32, action: impl Fn() + 'static) {
    let timer = set_interval(&function(move |_| action()), millis);
    on_leave(move || clear_interval(&timer));
}
