//! Clocks, the player's date and timers.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::{document, window};
use play::Day;
use wasm_bindgen::prelude::*;
use web_sys::Event;

use super::{
    global::Global,
    scope::{listen, spawn},
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

static DAY_NUMBER: Global<i32> = Global::new();

/// Milliseconds on a clock that never goes back.
pub fn now() -> u64 {
    performance_now() as u64
}

/// Milliseconds since 1970.
pub fn wall() -> u64 {
    js_sys::Date::now() as u64
}

/// The device's calendar date. Reading it in an effect subscribes to midnight.
pub fn today() -> Day {
    let date = js_sys::Date::new_0();
    let (month, day) = (date.get_month() as u8 + 1, date.get_date() as u8);
    // A device whose clock is wrong still gets the first dailies.
    let today =
        Day::new(date.get_full_year() as i32, month, day).map_or(Day::FIRST, |d| d.max(Day::FIRST));
    DAY_NUMBER.set(today.number());
    DAY_NUMBER.get();
    today
}

/// The latest date that has begun anywhere on Earth, which is Kiribati's.
pub fn latest_day() -> Day {
    const HOURS_AHEAD: u64 = 14;
    Day::at(wall() + HOURS_AHEAD * 3_600_000).max(today())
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
    every(1000, || _ = today());
    listen(&document(), "visibilitychange", |_: &Event| _ = today());
    for event in ["focus", "pageshow"] {
        listen(&window(), event, |_: &Event| _ = today());
    }
}

pub fn sleep(millis: u32) -> TimeoutFuture {
    TimeoutFuture::new(millis)
}

/// Runs `action` once, unless the scope ends first.
pub fn after(millis: u32, action: impl FnOnce() + 'static) {
    fn boxed(millis: u32, action: Box<dyn FnOnce()>) {
        let timer = sleep(millis);
        spawn(async move {
            timer.await;
            action();
        });
    }
    boxed(millis, Box::new(action));
}

/// Runs `action` again and again, until the scope ends.
pub fn every(millis: u32, action: impl Fn() + 'static) {
    fn boxed(millis: u32, action: Box<dyn Fn()>) {
        spawn(async move {
            loop {
                sleep(millis).await;
                action();
            }
        });
    }
    boxed(millis, Box::new(action));
}
