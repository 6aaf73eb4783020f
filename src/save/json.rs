//! A small JSON tree, and reading checked values out of it.
//!
//! Everything stored passes through this one type, so the download holds one serde parser rather
//! than one for each struct. `serde_json::Value` would add a B-tree and float formatting.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::ser::{Serialize, Serializer};

/// Above this, a JavaScript number skips whole values.
pub const MAX_INTEGER: i64 = (1 << 53) - 1;

#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Integer(i64),
    /// Any other number. No field holds one, so its value is not kept.
    OtherNumber,
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

/// The name of a field that is missing, or holds something that it may not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadField(pub &'static str);

impl Json {
    pub fn parse(text: &str) -> serde_json::Result<Json> {
        serde_json::from_str(text)
    }

    pub fn print(&self) -> String {
        // It cannot fail, and `expect` would link the error's formatting.
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn object() -> Json {
        Json::Object(Vec::new())
    }

    /// Adds a field to an object.
    pub fn with(mut self, name: &str, value: Json) -> Json {
        if let Json::Object(fields) = &mut self {
            fields.push((name.into(), value));
        }
        self
    }

    /// A field of an object. A missing one reads as null.
    pub fn get(&self, name: &str) -> &Json {
        let Json::Object(fields) = self else {
            return &Json::Null;
        };
        let field = fields.iter().rfind(|(key, _)| key == name);
        field.map_or(&Json::Null, |(_, value)| value)
    }

    pub fn flag(&self, name: &'static str) -> Result<bool, BadField> {
        match self.get(name) {
            Json::Bool(flag) => Ok(*flag),
            _ => Err(BadField(name)),
        }
    }

    pub fn integer(&self, name: &'static str, min: i64, max: i64) -> Result<i64, BadField> {
        match self.get(name) {
            Json::Integer(number) if (min..=max).contains(number) => Ok(*number),
            _ => Err(BadField(name)),
        }
    }

    pub fn text(&self, name: &'static str) -> Result<&str, BadField> {
        match self.get(name) {
            Json::Text(text) => Ok(text),
            _ => Err(BadField(name)),
        }
    }

    pub fn list(&self, name: &'static str) -> Result<&[Json], BadField> {
        match self.get(name) {
            Json::List(items) => Ok(items),
            _ => Err(BadField(name)),
        }
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Json::Null | Json::OtherNumber => serializer.serialize_unit(),
            Json::Bool(flag) => serializer.serialize_bool(*flag),
            Json::Integer(number) => serializer.serialize_i64(*number),
            Json::Text(text) => serializer.serialize_str(text),
            Json::List(items) => serializer.collect_seq(items),
            Json::Object(fields) => serializer.collect_map(fields.iter().map(|(k, v)| (k, v))),
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Json, D::Error> {
        deserializer.deserialize_any(JsonVisitor)
    }
}

/// Accepts every value. Refusing one would link serde's type errors, which format floats.
struct JsonVisitor;

impl<'de> Visitor<'de> for JsonVisitor {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Json, E> {
        Ok(Json::Bool(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Integer(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(i64::try_from(number).map_or(Json::OtherNumber, Json::Integer))
    }

    /// Some tools write 12 back as `12.0`.
    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        let whole = number as i64;
        Ok(if whole as f64 == number {
            Json::Integer(whole)
        } else {
            Json::OtherNumber
        })
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = access.next_element()? {
            items.push(item);
        }
        Ok(Json::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Json, A::Error> {
        let mut fields = Vec::new();
        while let Some(FieldName(name)) = access.next_key()? {
            fields.push((name, access.next_value()?));
        }
        Ok(Json::Object(fields))
    }
}

/// Read through [`JsonVisitor`], because `String`'s own visitor can refuse a value.
struct FieldName(String);

impl<'de> Deserialize<'de> for FieldName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(FieldName(match Json::deserialize(deserializer)? {
            Json::Text(name) => name,
            _ => String::new(),
        }))
    }
}
