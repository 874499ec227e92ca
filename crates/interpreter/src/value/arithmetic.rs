//! Python's operators.

use engine::count::{Count, MAX_SAFE_INTEGER};
use num_bigint::{BigInt, Sign};
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::model::{Collection, Outcome, Value, too_many_bits, too_many_items};
use crate::limits::{MAX_BITS, MAX_ITEMS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Power,
    ShiftLeft,
    ShiftRight,
    And,
    Or,
    Xor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Minus,
    Plus,
    Invert,
    Not,
}

const BY_ZERO: &str = "divides by zero.";
const PAST_A_FLOAT: &str = "is too large for a float. With //, and no floats, whole numbers stay exact.";

impl Binary {
    /// Each with its symbol, and how tightly it binds.
    pub const ALL: [(Self, &str, u8); 12] = [
        (Self::Add, "+", 9),
        (Self::Subtract, "-", 9),
        (Self::Multiply, "*", 10),
        (Self::Divide, "/", 10),
        (Self::FloorDivide, "//", 10),
        (Self::Remainder, "%", 10),
        (Self::Power, "**", 12),
        (Self::ShiftLeft, "<<", 8),
        (Self::ShiftRight, ">>", 8),
        (Self::And, "&", 7),
        (Self::Or, "|", 5),
        (Self::Xor, "^", 6),
    ];

    pub fn symbol(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn level(self) -> u8 {
        Self::ALL[self as usize].2
    }

    pub fn is_bitwise(self) -> bool {
        self as u8 >= Self::ShiftLeft as u8
    }

    /// The usual cases, in which JavaScript's own operator gives the same.
    #[inline(always)]
    pub fn quick(self, a: i64, b: i64) -> Option<i64> {
        let are_short = (a | b) as u64 >> 31 == 0;
        let result = match self {
            Self::Add => a.checked_add(b)?,
            Self::Subtract => a.checked_sub(b)?,
            Self::Multiply => i64::from(i32::try_from(a).ok()?) * i64::from(i32::try_from(b).ok()?),
            Self::FloorDivide if a >= 0 && b > 0 => a / b,
            Self::Remainder if a >= 0 && b > 0 => a % b,
            Self::ShiftLeft if are_short && b < 31 && a << b >> 31 == 0 => a << b,
            Self::ShiftRight if are_short && b < 31 => a >> b,
            Self::And if are_short => a & b,
            Self::Or if are_short => a | b,
            Self::Xor if are_short => a ^ b,
            _ => return None,
        };
        (result.unsigned_abs() <= MAX_SAFE_INTEGER).then_some(result)
    }

    pub fn apply(self, a: &Value, b: &Value) -> Outcome {
        let are_truths = matches!((a, b), (Value::Bool(_), Value::Bool(_)));
        if let Some(result) = a.small().zip(b.small()).and_then(|(a, b)| self.on_words(a, b)) {
            let is_logic = are_truths && matches!(self, Self::And | Self::Or | Self::Xor);
            return Ok(if is_logic { Value::Bool(result != 0) } else { Value::Int(result) });
        }
        let has_float = matches!(a, Value::Float(_)) || matches!(b, Value::Float(_));
        if has_float && a.is_number() && b.is_number() && !self.is_bitwise() {
            return self.on_floats(float(a)?, float(b)?).map(Value::Float);
        }
        match (a.big(), b.big()) {
            (Some(a), Some(b)) => self.on_wholes(&a, &b),
            _ => self.on_sequences(a, b),
        }
    }

    /// About how many steps it took.
    pub fn steps(self, a: &Value, b: &Value, result: &Value) -> u64 {
        match self {
            _ if !result.is_number() => result.weight(),
            Self::Power => result.weight().pow(2) / 4,
            Self::Multiply | Self::Divide | Self::FloorDivide | Self::Remainder => a.weight() * b.weight(),
            _ => (a.weight() + b.weight() + result.weight()) / 4,
        }
    }

    fn on_words(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::FloorDivide if b > 0 => Some(a.div_euclid(b)),
            Self::Remainder if b > 0 => Some(a.rem_euclid(b)),
            Self::Power => a.checked_pow(b.try_into().ok()?),
            Self::And => Some(a & b),
            Self::Or => Some(a | b),
            Self::Xor => Some(a ^ b),
            _ => None,
        }
    }

    fn on_wholes(self, a: &BigInt, b: &BigInt) -> Outcome {
        // Anything larger acts as this does.
        let count = u64::try_from(b).map_or(2 * MAX_BITS, |count| count.min(2 * MAX_BITS));
        Value::whole(match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide | Self::FloorDivide | Self::Remainder if b.bits() == 0 => return Err(BY_ZERO.into()),
            Self::Divide => return quotient(a, b).map(Value::Float),
            Self::FloorDivide => a.div_mod_floor(b).0,
            Self::Remainder => a.div_mod_floor(b).1,
            Self::Power if b.sign() == Sign::Minus => {
                return self.on_floats(whole_as_float(a)?, whole_as_float(b)?).map(Value::Float);
            }
            Self::Power if a.bits() <= 1 => a.pow(if count == 0 { 0 } else { 2 - u32::from(b.bit(0)) }),
            Self::Power if (a.bits() - 1) * count > MAX_BITS => return Err(too_many_bits()),
            Self::Power => a.pow(count as u32),
            Self::ShiftLeft | Self::ShiftRight if b.sign() == Sign::Minus => {
                return Err("shifts by a negative count.".into());
            }
            Self::ShiftLeft => a << count,
            Self::ShiftRight => a >> count,
            Self::And => a & b,
            Self::Or => a | b,
            Self::Xor => a ^ b,
        })
    }

    fn on_floats(self, a: f64, b: f64) -> Outcome<f64> {
        Ok(match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Power if a == 0.0 && b < 0.0 && b.is_finite() => return Err(BY_ZERO.into()),
            Self::Power => match a.powf(b) {
                power if power.is_finite() || !a.is_finite() || !b.is_finite() => power,
                power if power.is_nan() => return Err("is a complex number, which a recurrence does not take.".into()),
                _ => return Err(PAST_A_FLOAT.into()),
            },
            _ if b == 0.0 => return Err(BY_ZERO.into()),
            Self::Divide => a / b,
            Self::FloorDivide => floor_division(a, b).0,
            _ => floor_division(a, b).1,
        })
    }

    fn on_sequences(self, a: &Value, b: &Value) -> Outcome {
        let (sequence, times) = if a.is_number() { (b, a.small()) } else { (a, b.small()) };
        let parts = match (self, times) {
            (Self::Add, _) if a.noun() == b.noun() => Some(([a, b], 2)),
            (Self::Multiply, Some(_)) if sequence.length() == Some(0) => Some(([sequence; 2], 0)),
            (Self::Multiply, Some(times)) => Some(([sequence; 2], times.max(0) as u64)),
            _ => None,
        };
        let parts = parts.map(|(parts, count)| (count, parts.into_iter().cycle().take(count as usize)));
        match (parts, sequence.letters(), sequence.items()) {
            (Some((count, _)), ..) if self != Self::Add && count.saturating_mul(sequence.weight()) > MAX_ITEMS => {
                Err(too_many_items())
            }
            (Some((_, parts)), Some(_), _) => {
                Value::text(parts.filter_map(Value::letters).flatten().copied().collect())
            }
            (Some((_, parts)), _, Some((kind @ (Collection::List | Collection::Tuple), _))) => {
                Value::collect(kind, parts.filter_map(Value::items).flat_map(|it| it.1).cloned().collect())
            }
            _ => Err(format!(
                "is {} {symbol} {}, but a recurrence takes no {symbol} between {} and {}.",
                a.brief(),
                b.brief(),
                a.noun(),
                b.noun(),
                symbol = self.symbol()
            )),
        }
    }
}

impl Unary {
    pub fn symbol(self) -> &'static str {
        ["-", "+", "~", "not "][self as usize]
    }

    pub fn apply(self, value: &Value) -> Outcome {
        match (self, value) {
            (Self::Not, _) => Ok(Value::Bool(!value.is_true())),
            (Self::Minus, Value::Float(number)) => Ok(Value::Float(-number)),
            (Self::Plus, Value::Float(_)) => Ok(value.clone()),
            _ if value.big().is_none() => Err(value.is_not("a whole number")),
            (Self::Minus, _) => Binary::Subtract.apply(&Value::Int(0), value),
            (Self::Plus, _) => Binary::Add.apply(&Value::Int(0), value),
            (Self::Invert, _) => Binary::Subtract.apply(&Value::Int(-1), value),
        }
    }
}

pub(super) fn float(number: &Value) -> Outcome<f64> {
    match (number, number.small()) {
        (Value::Float(number), _) => Ok(*number),
        (_, Some(small)) => Ok(small as f64),
        _ => whole_as_float(&*number.big().ok_or_else(|| number.is_not("a number"))?),
    }
}

fn whole_as_float(number: &BigInt) -> Outcome<f64> {
    number.to_f64().filter(|it| it.is_finite()).ok_or_else(|| PAST_A_FLOAT.into())
}

/// The remainder has the sign of the divisor.
fn floor_division(a: f64, b: f64) -> (f64, f64) {
    let rest = a % b;
    let (times, rest) = match (a - rest) / b {
        times if rest != 0.0 && (rest < 0.0) != (b < 0.0) => (times - 1.0, rest + b),
        times => (times, if rest == 0.0 { 0f64.copysign(b) } else { rest }),
    };
    let nearest = times.floor() + f64::from(times - times.floor() > 0.5);
    (if times == 0.0 { 0f64.copysign(a / b) } else { nearest }, rest)
}

/// The float nearest to a fraction, whose parts may each be far past a float's range.
fn quotient(a: &BigInt, b: &BigInt) -> Outcome<f64> {
    // The quotient is taken to 55 bits or more, and a last bit says whether anything was left over.
    let shift = (56 + b.bits() as i64 - a.bits() as i64).min(1076);
    let scaled = |number: &BigInt, by: i64| number.magnitude() << by.max(0) as u64;
    let (times, rest): (Count, Count) = scaled(a, shift).div_mod_floor(&scaled(b, -shift));
    let bits = u64::try_from(&times).unwrap_or(u64::MAX) | u64::from(rest.bits() > 0);
    // Among the smallest floats the last two bits are rounded here, as scaling would round them again.
    let bits = if bits >> 55 == 0 { (bits + 1 + (bits >> 2 & 1)) & !3 } else { bits };
    let two_to = |exponent: i64| f64::from_bits(((exponent.min(1023) + 1023) as u64) << 52);
    let size = bits as f64 * two_to(-shift / 2) * two_to(-shift + shift / 2);
    let is_negative = (a.sign() == Sign::Minus) != (b.sign() == Sign::Minus);
    size.is_finite().then_some(if is_negative { -size } else { size }).ok_or_else(|| PAST_A_FLOAT.into())
}
