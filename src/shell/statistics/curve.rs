//! A rating over the games that it rests on.

use coach::rating::{Point, TYPICAL};
use leptos::prelude::*;

use crate::platform::text::{DateStyle, date, t};

/// The least range of ratings from its bottom to its top, so that a steady player's looks so.
const LEAST_RANGE: f64 = 200.0;

#[component]
pub fn RatingCurve(points: Vec<Point>) -> impl IntoView {
    let [first, .., last] = points[..] else {
        return None;
    };
    let ratings = || points.iter().map(|point| point.rating);
    let (lowest, highest) = (f64::from(ratings().min()?), f64::from(ratings().max()?));
    let range = LEAST_RANGE.max(highest - lowest) * 1.1;
    let y = |rating: f64| (50.0 - (rating - (lowest + highest) / 2.0) / range * 100.0) as i32;
    let corner = |(x, rating): (usize, u32)| format!("{x},{} ", y(rating.into()));
    let (line, width): (String, _) = (
        ratings().enumerate().map(corner).collect(),
        points.len() - 1,
    );
    let [from, to] = [first, last].map(|point| date(point.day, DateStyle::Short));
    let label = t!(
        progress.curve,
        first = first.rating,
        from = &*from,
        last = last.rating,
        to = &*to
    );
    Some(view! {
        <div class="curve" role="img" aria-label=label>
            <svg viewBox=format!("0 0 {width} 100") preserveAspectRatio="none">
                <polygon points=format!("0,100 {line}{width},100") />
                <path d=format!("M0 {}H{width}", y(TYPICAL)) />
                <polyline points=line />
            </svg>
            <small>{from}</small>
            <small>{to}</small>
        </div>
    })
}
