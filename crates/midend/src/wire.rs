//! The encoding of what one release says to itself: to its workers, and to its page after a reload.
//! Another release may read the same bytes as something else.

use base64::{Engine as _, engine::general_purpose::STANDARD_NO_PAD};
use serde::{Serialize, de::DeserializeOwned};

/// A value that can travel between the page and a worker.
pub trait Wire: Clone + Serialize + DeserializeOwned + 'static {}

impl<T: Clone + Serialize + DeserializeOwned + 'static> Wire for T {}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    // Writing to a vector fails only for a sequence of unknown length, which no derived type has.
    postcard::to_allocvec(value).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// A value as text that only `release` will read back.
pub fn to_text(value: &impl Serialize, release: &str) -> String {
    [release, "/", &STANDARD_NO_PAD.encode(encode(value))].concat()
}

pub fn from_text<T: DeserializeOwned>(text: &str, release: &str) -> Option<T> {
    let text = text.strip_prefix(release)?.strip_prefix('/')?;
    decode(&STANDARD_NO_PAD.decode(text).ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_release_that_wrote_a_value_reads_it() {
        let text = to_text(&(7_u8, true), "abc");
        assert_eq!(from_text(&text, "abc"), Some((7_u8, true)));
        assert_eq!(from_text::<(u8, bool)>(&text, "ab"), None);
    }
}
