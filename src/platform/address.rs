//! What follows the `#` of the site's address.

use play::Day;

use super::text::t;

/// A link to the largest Minesweeper board takes 2,540 characters.
const LONGEST: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    path: Vec<String>,
    query: Vec<(String, String)>,
}

/// Why an address opens nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadAddress {
    TooLong,
    Unknown,
    NotADate,
    BeforeTheFirstDay,
    InTheFuture,
    NoSuchGame,
}

/// The reason, in the player's language.
impl From<BadAddress> for String {
    fn from(bad: BadAddress) -> Self {
        match bad {
            BadAddress::TooLong => t!(address.too_long),
            BadAddress::Unknown => t!(address.unknown),
            BadAddress::NotADate => t!(address.not_a_date),
            BadAddress::BeforeTheFirstDay => t!(address.too_early),
            BadAddress::InTheFuture => t!(address.future),
            BadAddress::NoSuchGame => t!(address.no_such_game),
        }
    }
}

impl Address {
    pub fn parse(hash: &str) -> Result<Self, BadAddress> {
        if hash.len() > LONGEST {
            return Err(BadAddress::TooLong);
        }
        let hash = hash.strip_prefix('#').unwrap_or(hash);
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let mut address = Self::default();
        for part in path.split('/').filter(|part| !part.is_empty()) {
            address.path.push(decode(part));
        }
        for (name, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
            address.query.push((decode(name), decode(value)));
        }
        Ok(address)
    }

    /// The parts between the slashes: `["wordle", "en"]`.
    pub fn path(&self) -> Vec<&str> {
        self.path.iter().map(String::as_str).collect()
    }

    pub fn query(&self, name: &str) -> Option<&str> {
        let pair = self.query.iter().find(|(known, _)| known == name);
        pair.map(|(_, value)| value.as_str())
    }

    /// The name after `?saved=`: a record's id, or the name of a link.
    pub fn saved(&self) -> Option<Result<u64, BadAddress>> {
        let name = u64::from_str_radix(self.query("saved")?, 16);
        Some(name.map_err(|_| BadAddress::NoSuchGame))
    }
}

/// The daily that what follows a daily's address asks for: nothing for today's, or a date.
pub fn daily(rest: &[&str], today: Day) -> Result<Day, BadAddress> {
    match rest {
        [] => Ok(today),
        [date] => match date.parse() {
            Err(_) => Err(BadAddress::NotADate),
            Ok(day) if day < Day::FIRST => Err(BadAddress::BeforeTheFirstDay),
            Ok(day) if day > today => Err(BadAddress::InTheFuture),
            Ok(day) => Ok(day),
        },
        _ => Err(BadAddress::Unknown),
    }
}

/// Undoes percent-encoding. A `%` that begins no code stays as it is.
fn decode(text: &str) -> String {
    let mut bytes = Vec::new();
    let mut at = 0;
    while let Some(&byte) = text.as_bytes().get(at) {
        let code = text.get(at + 1..at + 3).filter(|_| byte == b'%');
        let code = code.and_then(|code| u8::from_str_radix(code, 16).ok());
        bytes.push(code.unwrap_or(byte));
        at += if code.is_some() { 3 } else { 1 };
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn an_address_that_a_chat_app_encoded_reads_the_same() {
        let plain = Address::parse("#/minesweeper?board=9x9:4,4,u00").unwrap();
        let encoded = Address::parse("#/minesweeper/?board=9x9%3A4%2c4,u00&from=chat").unwrap();
        assert_eq!(encoded.path(), ["minesweeper"]);
        assert_eq!(encoded.query("board"), plain.query("board"));
    }

    #[test]
    fn a_daily_is_never_in_the_future_or_before_the_first() {
        let today = Day::FIRST.plus(88);
        assert_eq!(daily(&[], today), Ok(today));
        assert_eq!(daily(&["2026-03-30"], today), Ok(today));
        assert_eq!(daily(&["2026-03-31"], today), Err(BadAddress::InTheFuture));
        assert_eq!(
            daily(&["2025-12-31"], today),
            Err(BadAddress::BeforeTheFirstDay)
        );
        assert_eq!(daily(&["2026-02-30"], today), Err(BadAddress::NotADate));
    }

    #[test]
    fn a_long_address_is_refused() {
        assert_eq!(
            Address::parse(&"1".repeat(LONGEST + 1)),
            Err(BadAddress::TooLong)
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn an_encoded_value_reads_back_whatever_is_around_it(value: String, noise in "[%ñ/=a0]{0,12}") {
            let encoded: String = value.bytes().map(|byte| format!("%{byte:02X}")).collect();
            let address = Address::parse(&format!("#/{noise}?x={encoded}&{noise}")).unwrap();
            prop_assert_eq!(address.query("x"), Some(&*value));
        }
    }
}
