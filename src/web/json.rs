//! Reads parsed JSON into Rust's types. Nobody is told where it was damaged, so its error holds nothing, and the script
//! is spared the code that would print one.

use js_sys::{Array, Object};
use serde::de::value::{MapDeserializer, SeqDeserializer, StringDeserializer};
use serde::de::{Deserializer, IntoDeserializer, Visitor};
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

impl IntoDeserializer<'_, Damaged> for Json {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> Deserializer<'a> for Json {
    type Error = Damaged;

    serde::forward_to_deserialize_any!(<V: Visitor<'a>> i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf);
    serde::forward_to_deserialize_any!(<V: Visitor<'a>> unit unit_struct newtype_struct tuple_struct map);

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

    fn deserialize_identifier<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Damaged> {
        visitor.visit_str(&self.text()?)
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Damaged> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Damaged> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Damaged> {
        let items: Array = self.0.dyn_into().or(Err(Damaged))?;
        SeqDeserializer::new(items.into_iter().map(Self)).deserialize_any(visitor)
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value, Damaged> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Damaged> {
        visitor.visit_map(MapDeserializer::new(entries(&self.0)?.into_iter()))
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Damaged> {
        visitor.visit_enum(StringDeserializer::new(self.text()?))
    }
}

fn entries(object: &JsValue) -> Result<Vec<(Json, Json)>, Damaged> {
    let entry = |name: JsValue| (Json(name.clone()), Json(get(object, &name.as_string().unwrap_or_default())));
    Ok(Object::keys(Object::try_from(object).ok_or(Damaged)?).into_iter().map(entry).collect())
}
