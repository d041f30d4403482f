//! The picture, with four handles to put on its grid's corners.

use std::sync::Arc;

use leptos::{html, prelude::*};
use vision::Point;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::photo::{Photo, Scanner};
use crate::{
    platform::{pictures, text::t},
    ui::{Button, Kind},
};

/// The part of the picture that an arrow key moves a corner by.
const STEP: f32 = 0.01;

#[component]
pub fn Corners(scanner: Scanner, photo: Photo) -> impl IntoView {
    let Photo { picture, corners } = photo;
    let (width, height) = (picture.width as f32, picture.height as f32);
    // As parts of the picture's width and height.
    let places = corners.map(|Point { x, y }| RwSignal::new((x / width, y / height)));
    let (canvas, shown) = (NodeRef::<html::Canvas>::new(), Arc::clone(&picture));
    canvas.on_load(move |canvas| pictures::paint(&canvas, shown.width, &shown.rgba));
    let outline = move || {
        let points = places.iter().map(|place| place.get());
        String::from_iter(
            points.map(|(x, y)| format!("{},{} ", (x * 1e3) as u32, (y * 1e3) as u32)),
        )
    };
    let read = move |_| {
        let corners = places.map(|place| place.get());
        let corners = corners.map(|(x, y)| Point {
            x: x * width,
            y: y * height,
        });
        scanner.read(Arc::clone(&picture), Some(corners));
    };
    let handle = move |(place, number)| view! { <Handle place number canvas /> };
    view! {
        <p>{t!(stuck.corners)}</p>
        <div class="corners-photo" style:--shape=format!("{} / {}", width as u32, height as u32)>
            <canvas node_ref=canvas role="img" aria-label=t!(typing.original)></canvas>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
                <polygon points=outline />
            </svg>
            {places.into_iter().zip(1..).map(handle).collect_view()}
        </div>
        <Button kind=Kind::Primary label=t!(stuck.corners.read) on_click=read />
    }
}

#[component]
fn Handle(place: RwSignal<(f32, f32)>, number: u8, canvas: NodeRef<html::Canvas>) -> impl IntoView {
    let go_to = move |x: f32, y: f32| place.set((x.clamp(0.0, 1.0), y.clamp(0.0, 1.0)));
    let pointed = move |event: &PointerEvent| {
        let frame = canvas.get_untracked()?.get_bounding_client_rect();
        let x = (f64::from(event.client_x()) - frame.left()) / frame.width();
        let y = (f64::from(event.client_y()) - frame.top()) / frame.height();
        Some((x as f32, y as f32))
    };
    // The handle keeps its distance from the finger, which need not hide the corner.
    let offset = StoredValue::new((0.0, 0.0));
    let grab = move |event: PointerEvent| {
        let ((x, y), at) = (pointed(&event).unwrap_or_default(), place.get());
        offset.set_value((at.0 - x, at.1 - y));
        _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
    };
    let drag = move |event: PointerEvent| {
        let is_held = event_target::<Element>(&event).has_pointer_capture(event.pointer_id());
        if let Some((x, y)) = pointed(&event).filter(|_| is_held) {
            go_to(x + offset.get_value().0, y + offset.get_value().1);
        }
    };
    let nudge = move |event: KeyboardEvent| {
        let ((x, y), step) = (
            place.get(),
            if event.shift_key() { 5.0 * STEP } else { STEP },
        );
        match &*event.key() {
            "ArrowLeft" => go_to(x - step, y),
            "ArrowRight" => go_to(x + step, y),
            "ArrowUp" => go_to(x, y - step),
            "ArrowDown" => go_to(x, y + step),
            _ => return,
        }
        event.prevent_default();
    };
    let percent = |part: f32| (part * 100.0).round() as u32;
    let offset_of = |part: f32| format!("calc({}% / 100)", (part * 1e4) as u32);
    view! {
        <button
            type="button"
            aria-label=move || t!(stuck.corner, number = number, x = percent(place.get().0), y = percent(place.get().1))
            style:left=move || offset_of(place.get().0)
            style:top=move || offset_of(place.get().1)
            on:pointerdown=grab
            on:pointermove=drag
            on:keydown=nudge
        ></button>
    }
}
