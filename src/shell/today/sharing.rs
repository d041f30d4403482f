//! The day as a message.

use play::Day;
use store::DailyState;

use super::{dailies, streak};
use crate::{
    frame::records,
    platform::text::{DateStyle, date, t},
    ui::share::{message, share},
};

pub fn share_day(day: Day) {
    let mut all = dailies::others(day);
    all.retain(|(_, variant)| dailies::result(variant, day).is_some());
    all.splice(..0, dailies::mine());
    let (mut lines, mut won) = (Vec::new(), 0_u32);
    for (_, variant) in &all {
        let name = variant.daily_name.get();
        lines.push(match records::daily(variant, day) {
            state if records::is_lost_for_now(variant, state) => format!("❌ {name}"),
            DailyState::Over(outcome) => {
                won += u32::from(outcome.is_won());
                let mark = if outcome.is_won() { "✅" } else { "❌" };
                format!("{mark} {name} {}", dailies::result_text(variant, &outcome))
            }
            DailyState::Open | DailyState::Begun => format!("⬜ {name}"),
        });
    }
    lines.push(["🔥 ", &t!(today.streak, days = streak())].concat());
    let result = t!(today.result, won = won, all = all.len());
    share(message(
        &date(day, DateStyle::Full),
        &result,
        &lines.join("\n"),
        "",
    ));
}
