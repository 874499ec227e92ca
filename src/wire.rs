//! The bytes in which Rust's values go to the worker and back.
//!
//! They are postcard's. We wrote them ourselves, so the reader has no errors to pass up, and that spares the script
//! the code to clean up after a failure in every field of every type.

use serde::de::value::U32Deserializer;
use serde::de::{DeserializeSeed, Deserializer, EnumAccess, SeqAccess, VariantAccess, Visitor};
use serde::{Deserialize, Serialize};

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

/// Only for what [`encode`] made of the same type, in the same release.
pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> T {
    let Ok(value) = T::deserialize(&mut Reader(bytes));
    value
}

#[derive(Debug)]
enum Never {}

impl std::fmt::Display for Never {
    fn fmt(&self, _: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl serde::de::Error for Never {
    fn custom<T>(_: T) -> Self {
        unreachable!("these bytes were not written for this type")
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    #[inline(never)]
    fn take<T: Deserialize<'a>>(&mut self) -> T {
        let (value, rest) = postcard::take_from_bytes(self.0).expect("these bytes were not written for this type");
        self.0 = rest;
        value
    }
}

macro_rules! plain {
    ($($method:ident $visit:ident),*) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Never> {
            visitor.$visit(self.take())
        }
    )*};
}

impl<'a> Deserializer<'a> for &mut Reader<'a> {
    type Error = Never;

    plain!(deserialize_bool visit_bool, deserialize_char visit_char, deserialize_f32 visit_f32, deserialize_f64 visit_f64);
    plain!(deserialize_u8 visit_u8, deserialize_u16 visit_u16, deserialize_u32 visit_u32, deserialize_u64 visit_u64);
    plain!(deserialize_i32 visit_i32, deserialize_i64 visit_i64, deserialize_bytes visit_borrowed_bytes);
    plain!(deserialize_str visit_borrowed_str, deserialize_string visit_borrowed_str);
    serde::forward_to_deserialize_any!(<V: Visitor<'a>> i8 i16 byte_buf unit unit_struct map identifier ignored_any);

    fn deserialize_any<V: Visitor<'a>>(self, _: V) -> Result<V::Value, Never> {
        unreachable!("no type that we send has such a part")
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Never> {
        if self.take() { visitor.visit_some(self) } else { visitor.visit_none() }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Never> {
        let left = Some(self.take::<u32>() as usize);
        visitor.visit_seq(Items { reader: self, left })
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value, Never> {
        visitor.visit_seq(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Result<V::Value, Never> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple_struct<V: Visitor<'a>>(self, _: &str, _: usize, visitor: V) -> Result<V::Value, Never> {
        visitor.visit_seq(self)
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Never> {
        visitor.visit_seq(self)
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Never> {
        visitor.visit_enum(self)
    }
}

/// The fields of a type, which itself knows how many it has.
impl<'a> SeqAccess<'a> for &mut Reader<'a> {
    type Error = Never;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>, Never> {
        seed.deserialize(&mut **self).map(Some)
    }
}

struct Items<'r, 'a> {
    reader: &'r mut Reader<'a>,
    left: Option<usize>,
}

impl<'a> SeqAccess<'a> for Items<'_, 'a> {
    type Error = Never;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>, Never> {
        self.left = self.left.and_then(|left| left.checked_sub(1));
        self.left.map(|_| seed.deserialize(&mut *self.reader)).transpose()
    }
}

impl<'a> EnumAccess<'a> for &mut Reader<'a> {
    type Error = Never;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<(S::Value, Self), Never> {
        Ok((seed.deserialize(U32Deserializer::new(self.take()))?, self))
    }
}

impl<'a> VariantAccess<'a> for &mut Reader<'a> {
    type Error = Never;

    fn unit_variant(self) -> Result<(), Never> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Never> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value, Never> {
        visitor.visit_seq(self)
    }

    fn struct_variant<V: Visitor<'a>>(self, _: &[&str], visitor: V) -> Result<V::Value, Never> {
        visitor.visit_seq(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Settings;
    use crate::lesson::frame::Frame;
    use crate::problems::examples::examples;
    use crate::testing::{frame_with, settings, summary};

    #[test]
    fn every_example_comes_back_as_it_was_sent() {
        for example in examples() {
            let (settings, summary) = (settings(example.link), summary(example.link));
            let frame = frame_with(example.link, |query| query.cost = true);
            assert_eq!(decode::<Settings>(&encode(&settings)), settings);
            assert!(decode::<(Frame, _)>(&encode(&(&frame, &summary))) == (frame, summary), "{}", example.title);
        }
    }
}
