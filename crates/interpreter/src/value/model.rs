//! What a value is made of, and how much room it takes.

use std::cell::Cell;
use std::rc::Rc;

use engine::count::grouped;
use hashbrown::HashTable;
use num_bigint::BigInt;

use crate::limits::{MAX_BITS, MAX_ITEMS, MAX_NESTING};

/// A failure is a clause, which follows the expression that failed: "divides by zero."
pub type Outcome<T = Value> = Result<T, String>;

#[derive(Clone, Default)]
pub enum Value {
    /// What a name holds before it is assigned, and a cell before it is worked out.
    #[default]
    Unset,
    None,
    Bool(bool),
    Int(i64),
    Float(f64),
    /// Every text of one letter, so that indexing a text allocates nothing.
    Char(char),
    Object(Rc<Object>),
}

pub struct Object {
    pub data: Data,
    weight: u32,
    depth: u32,
}

pub enum Data {
    /// Never one that fits an `Int`.
    Big(BigInt),
    Text(Vec<char>),
    /// A dict's items are its keys.
    Items(Collection, Vec<Value>, Option<Box<Lookup>>),
    Range {
        start: i64,
        step: i64,
        length: i64,
    },
    /// These two can only be looped over, as Python's are used up by that.
    Zip(Vec<Value>),
    Reversed(Value),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collection {
    List,
    Tuple,
    Set,
    Dict,
}

/// Where each key of a set or a dict is among its items, and a dict's values.
#[derive(Default)]
pub struct Lookup {
    pub(super) places: HashTable<u32>,
    pub(super) values: Vec<Value>,
}

thread_local! {
    static LIVE_BYTES: Cell<u64> = const { Cell::new(0) };
}

/// About what all objects take. A run goes by how this changes while it has the thread.
pub fn live_bytes() -> u64 {
    LIVE_BYTES.get()
}

impl Object {
    fn bytes(&self) -> u64 {
        let own = match &self.data {
            Data::Big(number) => number.bits() as usize / 8,
            Data::Text(letters) => size_of_val(&letters[..]),
            Data::Items(_, items, lookup) => size_of_val(&items[..]) * if lookup.is_some() { 3 } else { 1 },
            Data::Range { .. } | Data::Zip(_) | Data::Reversed(_) => 0,
        };
        (own + 2 * size_of::<Self>()) as u64
    }
}

impl Drop for Object {
    fn drop(&mut self) {
        LIVE_BYTES.set(LIVE_BYTES.get() - self.bytes());
    }
}

pub(super) fn too_many_bits() -> String {
    format!("makes a number past the limit of {} bits. A remainder, % 1_000_000_007, stays small.", grouped(MAX_BITS))
}

pub fn too_many_items() -> String {
    format!("makes a value past the limit of {} items.", grouped(MAX_ITEMS))
}

/// Stirs a word into a hash.
#[inline(always)]
pub fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 32
}

impl Value {
    pub(super) fn object(data: Data) -> Outcome {
        let (weight, inside): (u64, [&[Self]; 2]) = match &data {
            Data::Big(number) if number.bits() > MAX_BITS => return Err(too_many_bits()),
            Data::Big(number) => (number.bits() / 64, [&[]; 2]),
            Data::Text(letters) => (letters.len() as u64, [&[]; 2]),
            Data::Items(_, items, lookup) => (0, [items, lookup.as_ref().map_or(&[], |it| &it.values)]),
            Data::Range { .. } | Data::Zip(_) | Data::Reversed(_) => (0, [&[]; 2]),
        };
        let (mut weight, mut depth) = (weight, 0);
        for item in inside.into_iter().flatten() {
            weight += item.weight();
            depth = depth.max(if let Self::Object(object) = item { object.depth + 1 } else { 1 });
        }
        if weight > MAX_ITEMS {
            return Err(too_many_items());
        } else if depth > MAX_NESTING {
            return Err(format!("nests values past the limit of {MAX_NESTING} deep."));
        }
        let object = Object { data, weight: weight.max(1) as u32, depth };
        LIVE_BYTES.set(LIVE_BYTES.get() + object.bytes());
        Ok(Self::Object(Rc::new(object)))
    }

    pub fn whole(number: BigInt) -> Outcome {
        i64::try_from(&number).map_or_else(|_| Self::object(Data::Big(number)), |small| Ok(Self::Int(small)))
    }

    pub fn text(letters: Vec<char>) -> Outcome {
        if let [only] = letters[..] { Ok(Self::Char(only)) } else { Self::object(Data::Text(letters)) }
    }

    #[inline(always)]
    pub fn data(&self) -> Option<&Data> {
        if let Self::Object(object) = self { Some(&object.data) } else { None }
    }

    /// How many items it has, at every depth; for a number, its words. Work on it takes about that many steps.
    #[inline]
    pub fn weight(&self) -> u64 {
        if let Self::Object(object) = self { object.weight.into() } else { 1 }
    }

    /// A whole number that fits a word. As in Python, true is 1.
    #[inline(always)]
    pub fn small(&self) -> Option<i64> {
        match *self {
            Self::Int(number) => Some(number),
            Self::Bool(truth) => Some(truth.into()),
            _ => None,
        }
    }

    pub fn big(&self) -> Option<std::borrow::Cow<'_, BigInt>> {
        match self.data() {
            Some(Data::Big(number)) => Some(std::borrow::Cow::Borrowed(number)),
            _ => Some(std::borrow::Cow::Owned(self.small()?.into())),
        }
    }

    #[inline]
    pub fn is_number(&self) -> bool {
        matches!(self, Self::Int(_) | Self::Bool(_) | Self::Float(_)) || matches!(self.data(), Some(Data::Big(_)))
    }

    pub fn letters(&self) -> Option<&[char]> {
        match (self, self.data()) {
            (Self::Char(letter), _) => Some(std::slice::from_ref(letter)),
            (_, Some(Data::Text(letters))) => Some(letters),
            _ => None,
        }
    }

    pub fn items(&self) -> Option<(Collection, &[Self])> {
        if let Data::Items(kind, items, _) = self.data()? { Some((*kind, items)) } else { None }
    }

    /// `None` if it cannot be looped over.
    pub fn length(&self) -> Option<i64> {
        Some(match self.data() {
            Some(Data::Items(_, items, _)) => items.len() as i64,
            Some(Data::Range { length, .. }) => *length,
            Some(Data::Zip(all)) => all.iter().filter_map(Self::length).min().unwrap_or(0),
            Some(Data::Reversed(sequence)) => sequence.length()?,
            _ => self.letters()?.len() as i64,
        })
    }

    #[inline]
    pub fn is_true(&self) -> bool {
        match *self {
            Self::Bool(truth) => truth,
            Self::Int(number) => number != 0,
            Self::Float(number) => number != 0.0,
            Self::Unset | Self::None => false,
            Self::Char(_) | Self::Object(_) => self.length() != Some(0),
        }
    }

    /// Whether both are the very same object.
    #[inline]
    pub fn is(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Object(a), Self::Object(b)) if Rc::ptr_eq(a, b))
    }

    /// The value's type as a message words it: "a list".
    pub fn noun(&self) -> &'static str {
        match (self, self.items()) {
            (Self::Unset | Self::None, _) => "None",
            (Self::Float(_), _) => "a float",
            (_, Some((Collection::List, _))) => "a list",
            (_, Some((Collection::Tuple, _))) => "a tuple",
            (_, Some((Collection::Set, _))) => "a set",
            (_, Some((Collection::Dict, _))) => "a dict",
            _ if self.is_number() => "a number",
            _ if self.letters().is_some() => "text",
            _ => "a range",
        }
    }
}
