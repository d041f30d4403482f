use serde::Serialize;

use crate::{
    Json, Unreadable,
    save::{self, VERSION, is_default},
};

/// A setting, or any other stored text. Of two, the greater stays, which is the later.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    /// Milliseconds since 1970, or 0 if the time is not known.
    pub chosen: u64,
    pub value: String,
}

#[derive(Serialize)]
struct Stored<'a> {
    v: u32,
    value: &'a str,
    #[serde(skip_serializing_if = "is_default")]
    chosen: u64,
}

impl Choice {
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let json = save::read(text)?;
        let value = json.field("value").and_then(Json::text);
        Ok(Self {
            chosen: json.field("chosen").and_then(Json::integer).unwrap_or(0),
            value: value.ok_or(Unreadable::Damaged)?.to_owned(),
        })
    }

    pub fn text(&self) -> String {
        write(&self.value, self.chosen)
    }
}

fn write(value: &str, chosen: u64) -> String {
    let v = VERSION;
    save::write(&Stored { v, value, chosen })
}

pub(super) fn unwrap(text: &str) -> Result<String, Unreadable> {
    Ok(Choice::read(text)?.value)
}

pub(super) fn wrap(value: &str) -> String {
    write(value, 0)
}
