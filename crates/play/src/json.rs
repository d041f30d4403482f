//! Reading JSON through one small tree.
//!
//! A derived reader brings a parser of its own into the page, and serde_json's messages with their
//! float formatting. Callers here only need to know that a value is not what it should be.

use std::fmt;

use serde::{Deserialize, Deserializer, de};

/// The kinds of JSON that Deduce's formats use.
pub enum Json {
    Null,
    Bool(bool),
    Integer(i64),
    Text(String),
    List(Vec<Json>),
    /// Each name, as text, and then its value.
    Object(Vec<Json>),
    /// Any other number.
    Other,
}

impl Json {
    pub fn parse(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn field(&self, name: &str) -> Option<&Self> {
        let Self::Object(items) = self else {
            return None;
        };
        let mut pairs = items.as_chunks().0.iter();
        pairs.find_map(|[key, value]| (key.text()? == name).then_some(value))
    }

    pub fn bool(&self) -> Option<bool> {
        match self {
            Self::Bool(value) => Some(*value),
            _ => None,
        }
    }

    pub fn integer<T: TryFrom<i64>>(&self) -> Option<T> {
        match self {
            Self::Integer(value) => (*value).try_into().ok(),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn list(&self) -> Option<&[Self]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_any(Builder)
    }
}

struct Builder;

impl<'de> de::Visitor<'de> for Builder {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json, E> {
        Ok(Json::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Json, E> {
        Ok(Json::Integer(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Json, E> {
        Ok(value.try_into().map_or(Json::Other, Json::Integer))
    }

    fn visit_f64<E>(self, _: f64) -> Result<Json, E> {
        Ok(Json::Other)
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.to_owned()))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            items.push(item);
        }
        Ok(Json::List(items))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut object: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(name) = object.next_key()? {
            items.push(name);
            items.push(object.next_value()?);
        }
        Ok(Json::Object(items))
    }
}
