//! Settings, and all that it does with the player's data, loads when it is first needed.

use super::{data, settings};
use crate::{
    frame::Screen,
    platform::loading::{Loading, on_demand},
};

pub struct DataCode {
    pub screen: Screen,
    pub download_backup: fn(),
    pub open_sending: fn(),
    pub merge_the_archive: fn(),
}

static CODE: DataCode = DataCode {
    screen: settings::screen,
    download_backup: data::download_backup,
    open_sending: data::open_sending,
    merge_the_archive: data::merge_the_archive,
};

pub fn load() -> Loading<&'static DataCode> {
    on_demand!(settings, &'static DataCode, &CODE)()
}
