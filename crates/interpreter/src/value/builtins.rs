//! The functions and methods that need no loop of the program's own.

use std::cmp::Ordering;

use super::arithmetic::Unary;
use super::model::{Collection, Data, Outcome, Value};
use super::sequences::sorted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Builtin {
    Unary(Unary),
    /// Slices a sequence, by three bounds that may be `None`.
    Slice,
    Abs,
    Len,
    Range,
    Enumerate,
    Zip,
    Reversed,
    Sorted,
    Int,
    Float,
    Bool,
    Str,
    Bin,
    Ord,
    Count,
    StartsWith,
    EndsWith,
    Get,
    BitCount,
    BitLength,
}

impl Builtin {
    /// A method's object comes first. The compiler has seen to the number of arguments.
    pub fn apply(self, arguments: &[&Value]) -> Outcome {
        let (first, other) = (arguments[0], |at: usize| arguments.get(at).copied().unwrap_or(&Value::None));
        let word = |value: &Value| value.small().ok_or_else(|| value.is_not("a whole number of at most 18 digits"));
        let whole = || first.big().ok_or_else(|| first.is_not("a whole number"));
        let length = |value: &Value| value.length().ok_or_else(|| value.is_not("something with items"));
        Ok(match self {
            Self::Unary(operator) => operator.apply(first)?,
            Self::Slice => first.slice(other(1), other(2), other(3))?,
            Self::Abs => match first {
                Value::Float(number) => Value::Float(number.abs()),
                _ if first.order(&Value::Int(0))? == Some(Ordering::Less) => Unary::Minus.apply(first)?,
                _ => Unary::Plus.apply(first)?,
            },
            Self::Len => Value::Int(length(first)?),
            Self::Range => match arguments {
                [stop] => Value::range(0, word(stop)?, 1)?,
                _ => Value::range(word(first)?, word(other(1))?, arguments.get(2).map_or(Ok(1), |step| word(step))?)?,
            },
            Self::Enumerate => {
                let start = arguments.get(1).map_or(Ok(0), |start| word(start))?;
                let stop = start.checked_add(length(first)?).ok_or("counts too far.")?;
                Value::object(Data::Zip(vec![Value::range(start, stop, 1)?, first.clone()]))?
            }
            Self::Zip => {
                let all = arguments.iter().map(|&sequence| length(sequence).map(|_| sequence.clone()));
                Value::object(Data::Zip(all.collect::<Outcome<_>>()?))?
            }
            Self::Reversed if first.is_sequence() => Value::object(Data::Reversed(first.clone()))?,
            Self::Reversed => return Err(first.is_not("text, a list, a tuple or a range")),
            Self::Sorted => {
                let first_of_two = if other(1).is_true() { Ordering::Greater } else { Ordering::Less };
                let items = first.items().map(|(_, items)| items.to_vec()).unwrap_or_default();
                Value::collect(Collection::List, sorted(items, first_of_two)?)?
            }
            Self::Int => first.to_whole(arguments.get(1).copied())?,
            Self::Float => first.to_float()?,
            Self::Bool => Value::Bool(first.is_true()),
            Self::Str if first.length().is_some() && first.letters().is_none() => {
                return Err(first.is_not("a number or text"));
            }
            Self::Str => Value::text(first.printed(usize::MAX).chars().collect())?,
            Self::Bin => Value::text(format!("{:#b}", *whole()?).chars().collect())?,
            Self::Ord => match first {
                Value::Char(letter) => Value::Int(u32::from(*letter).into()),
                _ => return Err(first.is_not("one letter")),
            },
            Self::Count => Value::Int(count(first, other(1))? as i64),
            Self::StartsWith | Self::EndsWith => Value::Bool(self.has_end(first, other(1), [other(2), other(3)])?),
            Self::Get if first.items().is_some_and(|it| it.0 == Collection::Dict) => {
                first.place_of(other(1))?.map_or(other(2), |place| first.mapped(place)).clone()
            }
            Self::Get => return Err(first.is_not("a dict")),
            Self::BitCount => Value::Int(whole()?.magnitude().count_ones() as i64),
            Self::BitLength => Value::Int(whole()?.bits() as i64),
        })
    }

    /// About how many steps it took.
    pub fn steps(self, arguments: &[&Value], result: &Value) -> u64 {
        let (first, all) = (arguments[0].weight(), arguments.iter().map(|it| it.weight()).sum::<u64>());
        match self {
            Self::Len | Self::Bool | Self::Unary(Unary::Not) => 0,
            Self::Range | Self::Enumerate | Self::Zip | Self::Reversed | Self::Slice => result.weight(),
            Self::Get | Self::StartsWith | Self::EndsWith => all - first,
            Self::Sorted => 4 * first * u64::from(first.ilog2() + 1),
            // Digits are converted in quadratic time.
            Self::Int if arguments[0].letters().is_some() => first + result.weight().pow(2),
            Self::Str if arguments[0].is_number() => result.weight() + first.pow(2),
            _ => all + result.weight(),
        }
    }

    /// `wanted` is a text, or a tuple of them.
    fn has_end(self, text: &Value, wanted: &Value, [from, to]: [&Value; 2]) -> Outcome<bool> {
        let letters = text.letters().ok_or_else(|| text.is_not("text"))?;
        let length = letters.len() as i64;
        let (from, to) =
            (from.bound(length)?.unwrap_or(0).max(0), to.bound(length)?.unwrap_or(length).clamp(0, length));
        let part = (from <= to).then(|| &letters[from as usize..to as usize]);
        let all = if let Some((Collection::Tuple, all)) = wanted.items() { all } else { std::slice::from_ref(wanted) };
        for wanted in all {
            let end = wanted.letters().ok_or_else(|| wanted.is_not("text"))?;
            if part
                .is_some_and(|part| if self == Self::StartsWith { part.starts_with(end) } else { part.ends_with(end) })
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn count(sequence: &Value, item: &Value) -> Outcome<usize> {
    match sequence.data() {
        Some(Data::Items(_, items, None)) => Ok(items.iter().filter(|other| other.equals(item)).count()),
        _ => Ok(sequence.string()?.matches(&item.string()?).count()),
    }
}
