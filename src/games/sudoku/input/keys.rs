//! The keyboard.

use leptos::prelude::*;
use midend::Phase;
use sudoku::Digit;
use web_sys::KeyboardEvent;

use super::{
    controls::{Controls, Mode},
    dispatch::Input,
    selection::Reach,
};
use crate::{
    games::sudoku::settings::{CHECK, HINTS},
    ui::{
        focus::focus_board,
        grid::Stride,
        keys::{is_plain, on_keys, shortcut_letter},
    },
};

pub fn follow_keys(controls: Controls) {
    on_keys(move |event| {
        let Some(input) = read(event, controls).filter(|&input| is_offered(input, controls)) else {
            return false;
        };
        // Focusing a cell puts the cursor on it, so this comes before the step.
        if matches!(input, Input::Step(..)) {
            focus_board();
        }
        // A held key would write and erase in turn, or run through the hints.
        if !event.repeat() || matches!(input, Input::Step(..) | Input::Undo | Input::Redo) {
            controls.take(input);
        }
        true
    });
}

fn is_offered(input: Input, controls: Controls) -> bool {
    let phase = controls.game.phase();
    match input {
        _ if phase == Phase::Paused || controls.game.is_reviewing() => false,
        // A drill takes a wrong move back by itself, and Undo would take its position apart.
        Input::Step(..) | Input::Tap(_) | Input::Type(Some(_), _) | Input::Toggle(Mode::Notes) => {
            true
        }
        _ if controls.game.is_practice => false,
        Input::Toggle(_) | Input::ToggleAdding => controls.has_tools(),
        Input::FillNotes => !controls.has_automatic_notes(),
        Input::Escape => phase.takes_moves(),
        Input::Check => CHECK.get(),
        Input::Hint => HINTS.get(),
        _ => true,
    }
}

fn read(event: &KeyboardEvent, controls: Controls) -> Option<Input> {
    let (key, letter, has_shift) = (event.key(), shortcut_letter(event), event.shift_key());
    if !is_plain(event) {
        return match (letter, &*key) {
            _ if event.alt_key() => None,
            (Some('z'), _) if !has_shift => Some(Input::Undo),
            (Some('z' | 'y'), _) => Some(Input::Redo),
            (Some('a'), _) if !has_shift => Some(Input::SelectAll),
            (_, " ") => Some(Input::ToggleCell),
            // With Cmd an arrow is the browser's Back, and with Ctrl so are the page keys its tabs.
            _ if event.meta_key() || !key.starts_with("Arrow") => None,
            _ => step_for(
                &key,
                if has_shift {
                    Reach::Extend
                } else {
                    Reach::Stay
                },
            ),
        };
    }
    if let Some((digit, as_note)) = digit_of(event) {
        return Some(Input::Type(Digit::new(digit), as_note));
    }
    Some(match (letter, &*key) {
        (_, "Backspace" | "Delete") => Input::Type(None, false),
        (_, "Enter" | " ") if has_shift => Input::ToggleCell,
        (_, "Enter" | " ") => Input::Tap(controls.cursor.get()),
        (_, "Escape") => Input::Escape,
        (Some('u'), _) => Input::Undo,
        (Some('r'), _) => Input::Redo,
        (Some('n'), _) => Input::Toggle(Mode::Notes),
        (Some('f'), _) => Input::FillNotes,
        (Some('c'), _) => Input::Check,
        (Some('h'), _) => Input::Hint,
        (Some('t'), _) => Input::ToggleTools,
        (Some('m'), _) => Input::ToggleAdding,
        (Some('x'), _) => Input::Toggle(Mode::Corners),
        (Some('v'), _) => Input::Toggle(Mode::CellColours),
        (Some('b'), _) => Input::Toggle(Mode::CandidateColours(None)),
        (Some('s'), _) => Input::Toggle(Mode::StrongLinks),
        (Some('w'), _) => Input::Toggle(Mode::WeakLinks),
        _ => step_for(
            &key,
            if has_shift {
                Reach::Extend
            } else {
                Reach::Follow
            },
        )?,
    })
}

fn step_for(key: &str, reach: Reach) -> Option<Input> {
    Some(Input::Step(Stride::of_key(key)?, reach))
}

pub fn digit_of(event: &KeyboardEvent) -> Option<(u8, bool)> {
    let has_num_lock = event.get_modifier_state("NumLock");
    digit_for(&event.key(), &event.code(), event.shift_key(), has_num_lock)
}

/// The digit that a key stands for, and whether as a note.
fn digit_for(key: &str, code: &str, has_shift: bool, has_num_lock: bool) -> Option<(u8, bool)> {
    let digit = |text: &str| text.parse::<u8>().ok();
    let on_pad = code.strip_prefix("Numpad").and_then(digit);
    match (digit(key), on_pad) {
        // On AZERTY, Shift is how the top row types a digit.
        (Some(typed), _) => Some((typed, has_shift && on_pad.is_some())),
        // Shift turns the pad's digits into arrows, and Windows then reports no Shift.
        (None, Some(placed)) => has_num_lock.then_some((placed, true)),
        (None, None) => Some((digit(code.strip_prefix("Digit")?)?, has_shift)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shift_makes_a_note_unless_the_layout_needs_it_for_the_digit() {
        for (key, code, has_shift, has_num_lock, meaning) in [
            ("2", "Digit2", false, false, Some((2, false))),
            ("@", "Digit2", true, false, Some((2, true))),
            ("2", "Digit2", true, false, Some((2, false))),
            ("é", "Digit2", false, false, Some((2, false))),
            ("4", "Numpad4", false, true, Some((4, false))),
            ("4", "Numpad4", true, false, Some((4, true))),
            ("ArrowLeft", "Numpad4", false, true, Some((4, true))),
            ("ArrowLeft", "Numpad4", false, false, None),
            ("Enter", "NumpadEnter", false, true, None),
        ] {
            assert_eq!(
                digit_for(key, code, has_shift, has_num_lock),
                meaning,
                "{key} {code}"
            );
        }
    }
}
