//! `int` and `float`.

use num_bigint::BigInt;
use num_traits::FromPrimitive;

use super::arithmetic::float;
use super::model::{Outcome, Value, too_many_bits};
use crate::limits::MAX_BITS;

/// Digits with no sign, and with single underscores between them.
pub fn whole_from_digits(digits: &str, base: u32) -> Outcome {
    if !digits.split('_').all(|group| !group.is_empty() && group.chars().all(|digit| digit.is_digit(base))) {
        return Err("is not a whole number.".into());
    } else if let Ok(small) = i64::from_str_radix(digits, base) {
        return Ok(Value::Int(small));
    } else if digits.len() as u64 > 2 * MAX_BITS / u64::from(base.ilog2()) {
        return Err(too_many_bits());
    }
    Value::whole(BigInt::parse_bytes(digits.as_bytes(), base).unwrap_or_default())
}

impl Value {
    pub(super) fn to_whole(&self, base: Option<&Self>) -> Outcome {
        match (self, self.big(), base) {
            (_, Some(number), None) => Self::whole(number.into_owned()),
            (Self::Float(number), _, None) => {
                Self::whole(BigInt::from_f64(*number).ok_or_else(|| self.is_not("a finite number"))?)
            }
            _ => {
                let base = base.map_or(Some(10), Self::small).filter(|base| (2..=36).contains(base));
                let (base, text) = (base.ok_or("needs a base from 2 to 36.")? as u32, self.string()?);
                let unsigned = text.trim().strip_prefix(['+', '-']).unwrap_or(text.trim());
                let digits = unsigned.strip_prefix("0b").filter(|_| base == 2).unwrap_or(unsigned);
                let size = whole_from_digits(digits, base).map_err(|_| self.is_not("the digits of a whole number"))?;
                if text.trim().starts_with('-') { super::arithmetic::Unary::Minus.apply(&size) } else { Ok(size) }
            }
        }
    }

    pub(super) fn to_float(&self) -> Outcome {
        match self.string() {
            Ok(text) => text.trim().parse().map_err(|_| self.is_not("the digits of a number")),
            Err(_) => float(self),
        }
        .map(Self::Float)
    }
}
