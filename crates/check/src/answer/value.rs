//! One value, as a program writes it.

use num_bigint::BigInt;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Whole(BigInt),
    Real(f64),
    Flag(bool),
    Nothing,
    /// A sentence such as "There is no path".
    Denial,
    /// A list, a word, or anything else that is no answer.
    Other,
}

impl Value {
    pub fn read(text: &str) -> Self {
        let text = text.trim().to_ascii_lowercase();
        let text = if is_grouped(&text) { text.replace(is_separator, "") } else { text };
        match text.as_str() {
            "true" | "yes" => Self::Flag(true),
            "false" | "no" => Self::Flag(false),
            "none" | "null" | "undefined" => Self::Nothing,
            "∞" | "-∞" => Self::Real(f64::INFINITY),
            _ => match (text.strip_suffix('n').unwrap_or(&text).parse(), text.parse()) {
                (Ok(whole), _) => Self::Whole(whole),
                (_, Ok(real)) => Self::Real(real),
                _ => Self::Other,
            },
        }
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Whole(whole) => whole.to_string().parse().ok(),
            Self::Real(real) => Some(*real),
            Self::Flag(flag) => Some(f64::from(*flag)),
            Self::Nothing | Self::Denial | Self::Other => None,
        }
    }

    /// Exactly, and not only to the digits that are printed.
    pub fn whole(&self) -> Option<BigInt> {
        match self {
            Self::Whole(whole) => Some(whole.clone()),
            Self::Real(real) if real.fract() == 0.0 => format!("{:.0}", real + 0.0).parse().ok(),
            _ => None,
        }
    }
}

fn is_separator(sign: char) -> bool {
    matches!(sign, ',' | '_' | '\'' | '’' | ' ' | '\u{a0}' | '\u{202f}')
}

/// Whether it is one number with its thousands divided, as `48,620` is.
pub fn is_grouped(text: &str) -> bool {
    let groups: Vec<&str> = text.trim_start_matches('-').split(is_separator).collect();
    let is_digits = |group: &&str| group.bytes().all(|byte| byte.is_ascii_digit());
    matches!(groups[..], [first, _, ..] if (1..=3).contains(&first.len()) && !first.starts_with('0'))
        && groups.iter().all(is_digits)
        && groups[1..].iter().all(|group| group.len() == 3)
}
