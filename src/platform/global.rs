use std::sync::LazyLock;

use leptos::prelude::*;

/// A signal of the whole app's, which outlives every screen.
pub struct Global<T>(LazyLock<ArcRwSignal<T>>);

impl<T: Clone + Default + PartialEq + 'static> Global<T> {
    pub const fn new() -> Self {
        Self(LazyLock::new(|| ArcRwSignal::new(T::default())))
    }

    pub fn get(&self) -> T {
        self.0.get()
    }

    pub fn get_untracked(&self) -> T {
        self.0.get_untracked()
    }

    /// Wakes its readers only if the value is new.
    pub fn set(&self, value: T) {
        if *self.0.read_untracked() != value {
            self.0.set(value);
        }
    }
}

/// Sets a signal only if the value is new, so that its readers are not woken for nothing.
pub fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if signal.try_with_untracked(|old| *old != value) == Some(true) {
        signal.set(value);
    }
}
