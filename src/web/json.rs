//! Reads parsed JSON into Rust's types. Nobody is told where it was damaged, so its error holds nothing, and the script
//! is spared the code that would print one.

use js_sys::Array;
use serde::de::value::StringDeserializer;
use serde::de::{DeserializeSeed, Deserializer, SeqAccess, Visitor};
use wasm_bindgen::prelude::*;

use crate::js::get;

pub struct Json(pub JsValue);

#[derive(Debug)]
pub struct Damaged;

impl std::fmt::Display for Damaged {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("damaged")
    }
}

impl std::error::Error for Damaged {}

impl serde::de::Error for Damaged {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

impl Json {
    fn text(&self) -> Result<String, Damaged> {
        self.0.as_string().ok_or(Damaged)
    }
}

/// An array's items, or an object's fields in their type's order. A field that is not there takes its default.
struct Items(std::vec::IntoIter<JsValue>);

impl<'a> SeqAccess<'a> for Items {
    type Error = Damaged;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>, Damaged> {
        self.0.next().filter(|item| !item.is_undefined()).map(|item| seed.deserialize(Json(item))).transpose()
    }
}

impl<'a> Deserializer<'a> for Json {
    type Error = Damaged;

    serde::forward_to_deserialize_any!(<V: Visitor<'a>> i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf);
    serde::forward_to_deserialize_any!(<V: Visitor<'a>> unit unit_struct newtype_struct tuple_struct map identifier ignored_any);

    /// All else that is kept is a whole number.
    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Damaged> {
        visitor.visit_u64(self.0.as_f64().filter(|&number| number as u64 as f64 == number).ok_or(Damaged)? as u64)
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Damaged> {
        visitor.visit_bool(self.0.as_bool().ok_or(Damaged)?)
    }

    fn deserialize_string<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Damaged> {
        visitor.visit_string(self.text()?)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Damaged> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Damaged> {
        let items: Array = self.0.dyn_into().or(Err(Damaged))?;
        visitor.visit_seq(Items(items.to_vec().into_iter()))
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value, Damaged> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, names: &[&str], visitor: V) -> Result<V::Value, Damaged> {
        visitor.visit_seq(fields(&self.0, names)?)
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Damaged> {
        visitor.visit_enum(StringDeserializer::new(self.text()?))
    }
}

fn fields(object: &JsValue, names: &[&str]) -> Result<Items, Damaged> {
    let values: Vec<JsValue> = names.iter().map(|name| get(object, name)).collect();
    if object.is_object() { Ok(Items(values.into_iter())) } else { Err(Damaged) }
}
