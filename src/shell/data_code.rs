//! Settings, and all that it does with the player's data, loads when it is first needed.

use wasm_bindgen_futures::spawn_local;

use super::{data, settings};
use crate::{
    frame::Screen,
    platform::{
        loading::{Loading, on_demand},
        text::t,
    },
    ui::messages::toast,
};

pub struct DataCode {
    pub screen: Screen,
    pub download_backup: fn(),
    pub open_sending: fn(),
    pub download_aside: fn(),
}

static CODE: DataCode = DataCode {
    screen: settings::screen,
    download_backup: data::download_backup,
    open_sending: data::open_sending,
    download_aside: data::download_aside,
};

pub fn load() -> Loading<&'static DataCode> {
    on_demand!(settings, &'static DataCode, &CODE)()
}

/// Does one of those things from another screen.
pub fn run(action: fn(&DataCode) -> fn()) {
    spawn_local(async move {
        match load().await {
            Ok(code) => action(code)(),
            Err(_) => toast(t!(load.failed)),
        }
    });
}
