//! Reads an export one item at a time, so that its size costs neither memory nor a frozen page.

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};
use serde_path_to_error::Segment;

use super::ImportError;

/// Far above the largest item of an export.
const MAX_ITEM_BYTES: usize = 12_000_000;

/// The name of a field that is missing, or holds something that it may not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadField(pub String);

impl From<&str> for BadField {
    fn from(field: &str) -> BadField {
        BadField(field.into())
    }
}

/// The value of one field of the file, or one element of a field that is a list.
pub struct Item<'a> {
    pub field: String,
    /// From 1.
    pub number: usize,
    pub text: &'a str,
}

/// Walks through a JSON object.
pub struct Items<'a> {
    text: &'a str,
    rest: &'a str,
    /// The list that it is in, and how many elements that has had.
    list: Option<(String, usize)>,
    has_begun: bool,
}

impl<'a> Items<'a> {
    pub fn new(text: &'a str) -> Items<'a> {
        Items {
            text,
            rest: text,
            list: None,
            has_begun: false,
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        1.0 - self.rest.len() as f64 / self.text.len() as f64
    }

    pub fn next(&mut self) -> Result<Option<Item<'a>>, ImportError> {
        loop {
            if let Some((field, count)) = self.list.take()
                && !self.skip(']')
            {
                if count > 0 {
                    self.expect(',')?;
                }
                self.list = Some((field.clone(), count + 1));
                return Ok(Some(Item {
                    field,
                    number: count + 1,
                    text: self.value()?,
                }));
            }
            let is_first = !std::mem::replace(&mut self.has_begun, true);
            if is_first {
                self.expect('{')?;
            }
            if self.skip('}') {
                return if self.rest.trim().is_empty() {
                    Ok(None)
                } else {
                    Err(self.fault(0))
                };
            }
            if !is_first {
                self.expect(',')?;
            }
            let field = serde_json::from_str(self.value()?).map_err(|_| self.fault(0))?;
            self.expect(':')?;
            if !self.skip('[') {
                return Ok(Some(Item {
                    field,
                    number: 1,
                    text: self.value()?,
                }));
            }
            self.list = Some((field, 0));
        }
    }

    /// The value of `item`, which must be the latest.
    pub fn parse(&self, item: &Item) -> Result<Value, ImportError> {
        parse(item.text).ok_or_else(|| match serde_json::from_str::<Value>(item.text) {
            Err(error) if error.to_string().starts_with("recursion") => ImportError::TooDeep,
            // Such as half of a character, or a number too large for any reader.
            _ => self.fault(0),
        })
    }

    fn value(&mut self) -> Result<&'a str, ImportError> {
        let mut values = Deserializer::from_str(self.rest).into_iter::<&RawValue>();
        let value = values.next().ok_or(ImportError::CutShort)?;
        let value = value.map_err(|error| match error.is_eof() {
            true => ImportError::CutShort,
            false => self.fault(error.line() - 1),
        })?;
        self.rest = &self.rest[values.byte_offset()..];
        (value.get().len() <= MAX_ITEM_BYTES)
            .then(|| value.get())
            .ok_or(ImportError::NotASave)
    }

    fn skip(&mut self, mark: char) -> bool {
        self.rest = self.rest.trim_ascii_start();
        self.rest
            .strip_prefix(mark)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn expect(&mut self, mark: char) -> Result<(), ImportError> {
        match self.skip(mark) {
            true => Ok(()),
            false if self.rest.is_empty() => Err(ImportError::CutShort),
            false => Err(self.fault(0)),
        }
    }

    fn fault(&self, lines_further: usize) -> ImportError {
        let read = &self.text[..self.text.len() - self.rest.len()];
        ImportError::Syntax {
            line: read.matches('\n').count() + 1 + lines_further,
        }
    }
}

/// `None` if it is not JSON, or is nested too deeply.
pub fn parse(text: &str) -> Option<Value> {
    let mut json = serde_json::from_str(text).ok()?;
    restore_integers(&mut json);
    Some(json)
}

/// Some tools write 12 back as `12.0`.
fn restore_integers(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(restore_integers),
        Value::Object(fields) => fields.values_mut().for_each(restore_integers),
        Value::Number(number) if number.is_f64() => {
            if let Some(whole) = number.as_f64().filter(|float| float.fract() == 0.0) {
                *json = (whole as i64).into();
            }
        }
        _ => {}
    }
}

/// Reads a `T`, or says which of its fields is at fault.
pub fn read<T: DeserializeOwned>(json: &Value) -> Result<T, BadField> {
    serde_path_to_error::deserialize(json).map_err(|error| match error.path().iter().next() {
        Some(Segment::Map { key }) => BadField(key.chars().take(24).collect()),
        _ => {
            let message = error.inner().to_string();
            let missing = message
                .strip_prefix("missing field `")
                .map(|rest| rest.trim_end_matches('`'));
            missing.unwrap_or("its form").into()
        }
    })
}

/// `Ok` if `holds`, and otherwise blames `field`.
pub fn check(holds: bool, field: &str) -> Result<(), BadField> {
    holds.then_some(()).ok_or_else(|| field.into())
}
