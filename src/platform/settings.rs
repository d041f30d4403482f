//! Settings are constants where they are used. Reading one in an effect subscribes to it.

use std::cell::RefCell;

use leptos::prelude::{ArcTrigger, Notify, Track};

use store::SETTINGS;

use super::storage::with_store;

/// A setting whose value is text. What is stored may be anything, so readers fall back on a default.
#[derive(Clone, Copy)]
pub struct Setting {
    pub name: &'static str,
    pub default: &'static str,
}

/// A setting that is on or off.
#[derive(Clone, Copy)]
pub struct Switch {
    pub name: &'static str,
    pub default: bool,
}

struct Known {
    name: &'static str,
    value: Option<String>,
    changed: ArcTrigger,
}

thread_local! {
    static KNOWN: RefCell<Vec<Known>> = const { RefCell::new(Vec::new()) };
}

fn read(name: &'static str) -> Option<String> {
    KNOWN.with_borrow_mut(|all| {
        let index = all
            .iter()
            .position(|known| known.name == name)
            .unwrap_or_else(|| {
                let value = with_store(|store| store.map(SETTINGS))
                    .get(name)
                    .map(str::to_owned);
                all.push(Known {
                    name,
                    value,
                    changed: ArcTrigger::new(),
                });
                all.len() - 1
            });
        all[index].changed.track();
        all[index].value.clone()
    })
}

fn write(name: &str, value: &str) {
    with_store(|store| {
        store.edit_map(SETTINGS, |settings| {
            if settings.get(name) != Some(value) {
                settings.set(name, value, super::time::wall());
            }
        });
    });
    reload();
}

/// Reads the settings again, as after a restore or a reset.
pub fn reload() {
    let settings = with_store(|store| store.map(SETTINGS));
    KNOWN.with_borrow_mut(|all| {
        for known in all {
            let value = settings.get(known.name).map(str::to_owned);
            if value != known.value {
                known.value = value;
                known.changed.notify();
            }
        }
    });
}

impl Setting {
    pub fn get(self) -> String {
        read(self.name).unwrap_or_else(|| self.default.to_owned())
    }

    pub fn set(self, value: &str) {
        write(self.name, value);
    }
}

impl Switch {
    pub fn get(self) -> bool {
        read(self.name).map_or(self.default, |value| value == "on")
    }

    pub fn set(self, on: bool) {
        write(self.name, if on { "on" } else { "off" });
    }

    pub fn toggle(self) {
        self.set(!self.get());
    }
}
