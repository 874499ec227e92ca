//! Items of a sequence: by index, by slice, in a loop and in order.

use std::cmp::Ordering;

use super::model::{Collection, Data, Outcome, Value};

pub enum BadIndex {
    /// The index is out of range for a sequence of this length.
    Beyond(i64),
    Negative,
    Other(String),
}

impl Value {
    /// What a loop meets in this place, or `None` past the end.
    pub fn item(&self, at: i64) -> Outcome<Option<Self>> {
        let length = self.length().ok_or_else(|| self.is_not("something to loop over, such as a range"))?;
        Ok(match self.data() {
            _ if at >= length => None,
            None => Some(self.clone()),
            Some(Data::Items(_, items, _)) => Some(items[at as usize].clone()),
            Some(Data::Reversed(sequence)) => sequence.item(length - 1 - at)?,
            Some(Data::Zip(all)) => {
                let items = all.iter().map(|sequence| Ok(sequence.item(at)?.unwrap_or_default()));
                Some(Self::collect(Collection::Tuple, items.collect::<Outcome<_>>()?)?)
            }
            Some(&Data::Range { start, step, .. }) => Some(Self::Int(start.wrapping_add(step.wrapping_mul(at)))),
            Some(Data::Text(letters)) => Some(Self::Char(letters[at as usize])),
            Some(Data::Big(_)) => None,
        })
    }

    /// Whether its items have places: text, a list, a tuple or a range.
    pub fn is_sequence(&self) -> bool {
        self.length().is_some()
            && !matches!(self.data(), Some(Data::Items(.., Some(_)) | Data::Zip(_) | Data::Reversed(_)))
    }

    /// A negative index counts from the end only if it `is_written` in the text.
    pub fn index(&self, at: &Self, is_written: bool) -> Result<Self, BadIndex> {
        if let Some((Collection::Dict, _)) = self.items() {
            let missing = || format!("asks for the key {}, which is not there. get takes a default.", at.brief());
            let place = self.place_of(at).and_then(|place| place.ok_or_else(missing));
            return place.map(|place| self.mapped(place).clone()).map_err(BadIndex::Other);
        }
        let length = self.length().filter(|_| self.is_sequence());
        let length = length.ok_or_else(|| BadIndex::Other(self.is_not("something to index")))?;
        let place = match at.saturated().map_err(BadIndex::Other)? {
            ..0 if !is_written => return Err(BadIndex::Negative),
            place @ ..0 => place + length,
            place => place,
        };
        if place < 0 { None } else { self.item(place).map_err(BadIndex::Other)? }.ok_or(BadIndex::Beyond(length))
    }

    /// A whole number, or the nearest that fits a word.
    fn saturated(&self) -> Outcome<i64> {
        let far =
            |number: &num_bigint::BigInt| if number.sign() == num_bigint::Sign::Minus { -i64::MAX } else { i64::MAX };
        self.small().or_else(|| Some(far(&*self.big()?))).ok_or_else(|| self.is_not("a whole number"))
    }

    /// A bound of a slice or of a search, counted from the start. It may lie outside the sequence.
    pub(super) fn bound(&self, length: i64) -> Outcome<Option<i64>> {
        let from_start = |at: i64| Some(if at < 0 { at + length } else { at });
        if let Self::None = self { Ok(None) } else { self.saturated().map(from_start) }
    }

    pub(super) fn slice(&self, from: &Self, to: &Self, step: &Self) -> Outcome {
        let can_slice = self.is_sequence() && !matches!(self.data(), Some(Data::Range { .. }));
        let length = self.length().filter(|_| can_slice).ok_or_else(|| self.is_not("text, a list or a tuple"))?;
        let step = step.bound(0)?.unwrap_or(1);
        let [first, last] = if step < 0 { [length - 1, -1] } else { [0, length] };
        let within = |at: i64| at.clamp(first.min(last), first.max(last));
        let (from, to) = (from.bound(length)?.map_or(first, within), to.bound(length)?.map_or(last, within));
        let places = (0..steps_between(from, to, step)?).map(|nth| (from + nth * step) as usize);
        match self.items() {
            Some((kind, items)) => Self::collect(kind, places.map(|at| items[at].clone()).collect()),
            None => Self::text(places.map(|at| self.letters().unwrap_or_default()[at]).collect()),
        }
    }

    pub(super) fn range(start: i64, stop: i64, step: i64) -> Outcome {
        Self::object(Data::Range { start, step, length: steps_between(start, stop, step)? })
    }
}

fn steps_between(from: i64, to: i64, step: i64) -> Outcome<i64> {
    match step {
        0 => Err("has a step of 0.".into()),
        _ if (to > from) != (step > 0) => Ok(0),
        _ => from.abs_diff(to).div_ceil(step.unsigned_abs()).try_into().map_err(|_| "is too long a range.".into()),
    }
}

/// A stable merge sort. The library's may panic where a comparison fails.
pub(super) fn sorted(mut items: Vec<Value>, first: Ordering) -> Outcome<Vec<Value>> {
    if items.len() < 2 {
        return Ok(items);
    }
    let mut right = sorted(items.split_off(items.len() / 2), first)?.into_iter().peekable();
    let mut merged = Vec::new();
    for item in sorted(items, first)? {
        while let Some(next) = right.peek()
            && next.order(&item)?.ok_or("sorts a nan, which has no place in any order.")? == first
        {
            merged.extend(right.next());
        }
        merged.push(item);
    }
    merged.extend(right);
    Ok(merged)
}
