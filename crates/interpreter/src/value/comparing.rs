//! Equality, order, hashes, and the collections that rest on them.

use std::cmp::Ordering;

use engine::count::MAX_SAFE_INTEGER;
use num_bigint::BigInt;
use num_traits::FromPrimitive;

use super::model::{Collection, Data, Lookup, Outcome, Value, mix};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    In,
    NotIn,
}

impl Comparison {
    pub const ALL: [(Self, &str); 8] = [
        (Self::Less, "<"),
        (Self::AtMost, "<="),
        (Self::Greater, ">"),
        (Self::AtLeast, ">="),
        (Self::Equal, "=="),
        (Self::Unequal, "!="),
        (Self::In, "in"),
        (Self::NotIn, "not in"),
    ];

    pub fn symbol(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn is_membership(self) -> bool {
        matches!(self, Self::In | Self::NotIn)
    }

    /// Compares two small numbers or two letters quickly; `None` for anything else.
    #[inline(always)]
    pub fn quick(self, a: &Value, b: &Value) -> Option<bool> {
        let order = match (a, b) {
            (Value::Int(a), Value::Int(b)) => a.cmp(b),
            (Value::Char(a), Value::Char(b)) => a.cmp(b),
            _ => return None,
        };
        (!self.is_membership()).then(|| self.holds_for(order))
    }

    #[inline(always)]
    pub fn holds_for(self, order: Ordering) -> bool {
        // From the lowest bit: whether it holds for less, for equal and for greater.
        const HOLDS: [u8; 8] = [0b001, 0b011, 0b100, 0b110, 0b010, 0b101, 0, 0];
        HOLDS[self as usize] >> (order as i8 + 1) & 1 == 1
    }

    pub fn apply(self, a: &Value, b: &Value) -> Outcome<bool> {
        Ok(match self {
            Self::Equal | Self::Unequal => a.equals(b) == (self == Self::Equal),
            Self::In | Self::NotIn => b.contains(a)? == (self == Self::In),
            _ => a.order(b)?.is_some_and(|order| self.holds_for(order)),
        })
    }

    /// About how many steps it takes.
    pub fn steps(self, a: &Value, b: &Value) -> u64 {
        match b.data() {
            _ if !self.is_membership() => a.weight().min(b.weight()),
            Some(Data::Items(.., Some(_))) => a.weight(),
            _ => a.weight() + b.weight(),
        }
    }
}

/// Exact, though a float cannot hold every whole number. `None` if either is nan.
fn order_of_numbers(a: &Value, b: &Value) -> Option<Ordering> {
    match (a, b) {
        (Value::Float(a), Value::Float(b)) => a.partial_cmp(b),
        (Value::Float(_), _) => order_of_numbers(b, a).map(Ordering::reverse),
        (Value::Int(a), Value::Float(b)) if a.unsigned_abs() <= MAX_SAFE_INTEGER => (*a as f64).partial_cmp(b),
        (_, Value::Float(b)) if !b.is_finite() => 0f64.partial_cmp(b),
        (_, Value::Float(b)) => Some((*a.big()?).cmp(&BigInt::from_f64(*b)?).then(0f64.partial_cmp(&b.fract())?)),
        _ => a.small().zip(b.small()).map(|(a, b)| a.cmp(&b)).or_else(|| Some(a.big()?.cmp(&b.big()?))),
    }
}

impl Value {
    pub fn equals(&self, other: &Self) -> bool {
        match (self.data(), other.data()) {
            _ if self.is_number() => other.is_number() && order_of_numbers(self, other) == Some(Ordering::Equal),
            (Some(Data::Items(kind, a, lookup)), Some(Data::Items(other_kind, b, _))) => {
                let is_there = |(at, item): (usize, &Self)| match lookup {
                    None => item.equals(&b[at]),
                    Some(_) => other
                        .place_of(item)
                        .is_ok_and(|place| place.is_some_and(|place| self.mapped(at).equals(other.mapped(place)))),
                };
                kind == other_kind && a.len() == b.len() && a.iter().enumerate().all(is_there)
            }
            (Some(Data::Range { start, step, length }), Some(Data::Range { start: from, step: by, length: count })) => {
                length == count && (*length == 0 || start == from && (*length == 1 || step == by))
            }
            _ => {
                matches!((self, other), (Self::None, Self::None))
                    || self.letters().is_some_and(|it| other.letters() == Some(it))
            }
        }
    }

    /// `None` where a nan leaves two values with no order.
    pub fn order(&self, other: &Self) -> Outcome<Option<Ordering>> {
        match (self.letters().zip(other.letters()), self.items().zip(other.items())) {
            _ if self.is_number() && other.is_number() => Ok(order_of_numbers(self, other)),
            (Some((a, b)), _) => Ok(Some(a.cmp(b))),
            (_, Some(((kind @ (Collection::List | Collection::Tuple), a), (other_kind, b)))) if kind == other_kind => {
                a.iter().zip(b).find(|(a, b)| !a.equals(b)).map_or(Ok(Some(a.len().cmp(&b.len()))), |(a, b)| a.order(b))
            }
            _ => Err(format!(
                "compares {} with {}, but a recurrence has no order between {} and {}.",
                self.brief(),
                other.brief(),
                self.noun(),
                other.noun()
            )),
        }
    }

    /// A hash that is the same for equal values, such as 1, 1.0 and True.
    fn hash(&self) -> Outcome<u64> {
        Ok(match (self.letters(), self.items()) {
            (Some(letters), _) => letters.iter().fold(1, |hash, &letter| mix(hash, letter.into())),
            (_, Some((Collection::Tuple, items))) => {
                items.iter().try_fold(2, |hash, item| item.hash().map(|word| mix(hash, word)))?
            }
            (_, Some(_)) => {
                return Err(format!("uses {}, which cannot be in a set or be a key. Try a tuple.", self.noun()));
            }
            _ => {
                let whole = match self {
                    Self::Float(number) if number.fract() != 0.0 => return Ok(mix(3, number.to_bits())),
                    Self::Float(number) => BigInt::from_f64(*number).map(std::borrow::Cow::Owned),
                    _ => self.big(),
                };
                whole.map_or(0, |whole| {
                    whole.iter_u32_digits().fold(whole.sign() as u64, |hash, it| mix(hash, it.into()))
                })
            }
        })
    }

    /// Where a key is among the items of a set or a dict.
    pub(super) fn place_of(&self, key: &Self) -> Outcome<Option<usize>> {
        let Some(Data::Items(_, items, Some(lookup))) = self.data() else { return Ok(None) };
        Ok(lookup.places.find(key.hash()?, |&at| items[at as usize].equals(key)).map(|&at| at as usize))
    }

    /// What a dict gives for the key in this place.
    pub fn mapped(&self, place: usize) -> &Self {
        match self.data() {
            Some(Data::Items(Collection::Dict, _, Some(lookup))) => &lookup.values[place],
            _ => &Self::None,
        }
    }

    fn contains(&self, item: &Self) -> Outcome<bool> {
        Ok(match self.data() {
            Some(Data::Items(_, items, None)) => items.iter().any(|other| other.equals(item)),
            Some(Data::Items(..)) => self.place_of(item)?.is_some(),
            Some(&Data::Range { start, step, length }) => {
                let nearest = if let Self::Float(number) = item { Some(*number as i64) } else { item.small() };
                nearest.filter(|&number| item.equals(&Self::Int(number))).is_some_and(|number| {
                    let (gap, stride) = (number.abs_diff(start), step.unsigned_abs());
                    (gap == 0 || (number > start) == (step > 0)) && gap % stride == 0 && gap / stride < length as u64
                })
            }
            _ if self.letters().is_none() => return Err(self.is_not("something to look in")),
            _ => self.string()?.contains(&item.string()?),
        })
    }

    /// A dict's items come as key, value, key, value.
    pub fn collect(kind: Collection, items: Vec<Self>) -> Outcome {
        if matches!(kind, Collection::List | Collection::Tuple) {
            return Self::object(Data::Items(kind, items, None));
        }
        let (mut keys, mut lookup) = (Vec::<Self>::new(), Box::<Lookup>::default());
        for entry in items.chunks(if kind == Collection::Dict { 2 } else { 1 }) {
            let hash = entry[0].hash()?;
            match lookup.places.find(hash, |&at| keys[at as usize].equals(&entry[0])) {
                Some(&at) if kind == Collection::Dict => lookup.values[at as usize] = entry[1].clone(),
                Some(_) => {}
                None => {
                    lookup.places.insert_unique(hash, keys.len() as u32, |&at| keys[at as usize].hash().unwrap_or(0));
                    keys.push(entry[0].clone());
                    lookup.values.extend_from_slice(&entry[1..]);
                }
            }
        }
        Self::object(Data::Items(kind, keys, Some(lookup)))
    }
}
