//! Values as text: as Python prints them, and as it would read them.

use engine::count::float_text;
use engine::table;
use engine::text::abridged;

use super::model::{Collection, Data, Outcome, Value};

const MAX_BRIEF: usize = 32;

/// Writes a string literal that Python and JavaScript read alike.
pub fn quoted(letters: &[char]) -> String {
    let mut text = String::from('"');
    for &letter in letters {
        match letter {
            '"' | '\\' => text.extend(['\\', letter]),
            '\n' => text += "\\n",
            _ if letter.is_control() => text += &format!("\\x{:02x}", u32::from(letter)),
            _ => text.push(letter),
        }
    }
    text + "\""
}

impl Value {
    pub fn string(&self) -> Outcome<String> {
        self.letters().map(String::from_iter).ok_or_else(|| self.is_not("text"))
    }

    /// What `str` gives, cut short after about so many letters.
    pub fn printed(&self, most: usize) -> String {
        self.letters().map_or_else(
            || self.literal(most),
            |it| abridged(&String::from_iter(it.iter().take(most.saturating_add(1))), most),
        )
    }

    /// The value as a program would write it, cut short after `most` characters.
    pub fn literal(&self, most: usize) -> String {
        let mut text = String::new();
        self.write(&mut text, most);
        abridged(&text, most)
    }

    /// The value as a literal, cut short for a message.
    pub fn brief(&self) -> String {
        self.literal(MAX_BRIEF)
    }

    /// The failure of an operation that is given this in place of what it needs.
    pub fn is_not(&self, needed: &str) -> String {
        format!("needs {needed}, but is given {}.", self.brief())
    }

    /// A number or a truth, as a table holds it.
    pub fn for_table(&self) -> table::Value {
        match *self {
            Self::Bool(truth) => table::Value::Truth(truth),
            Self::Float(f64::INFINITY) => table::Value::Infinity,
            Self::Float(f64::NEG_INFINITY) => table::Value::MinusInfinity,
            Self::Float(number) => table::Value::Float(number),
            _ => table::Value::Whole(self.big().unwrap_or_default().into_owned()),
        }
    }

    pub fn of_table(value: &table::Value) -> Option<Self> {
        Some(match *value {
            table::Value::Whole(ref number) => Self::whole(number.clone()).ok()?,
            table::Value::Truth(truth) => Self::Bool(truth),
            _ => Self::Float(value.as_float()),
        })
    }

    fn write(&self, text: &mut String, most: usize) {
        *text += &match (self, self.data()) {
            (Self::Bool(truth), _) => if *truth { "True" } else { "False" }.into(),
            (Self::Int(number), _) => number.to_string(),
            (Self::Float(number), _) => float_text(*number),
            (_, Some(Data::Big(number))) if number.bits() / 3 > most as u64 => self.for_table().figure().brief(),
            (_, Some(Data::Big(number))) => number.to_string(),
            (_, Some(Data::Items(kind, items, _))) => return self.write_items(*kind, items, text, most),
            (_, Some(&Data::Range { start, step, length })) => {
                format!("range({start}, {}, {step})", start.saturating_add(step.saturating_mul(length)))
            }
            _ => self.letters().map_or_else(|| "None".into(), |letters| quoted(&letters[..letters.len().min(most)])),
        };
    }

    fn write_items(&self, kind: Collection, items: &[Self], text: &mut String, most: usize) {
        let [open, close] = match (kind, items.len()) {
            (Collection::List, _) => ["[", "]"],
            (Collection::Tuple, 1) => ["(", ",)"],
            (Collection::Tuple, _) => ["(", ")"],
            (Collection::Set, 0) => ["set(", ")"],
            (Collection::Set | Collection::Dict, _) => ["{", "}"],
        };
        *text += open;
        for (at, item) in items.iter().enumerate() {
            // A letter is at most four bytes.
            if text.len() / 4 > most {
                return;
            }
            *text += if at > 0 { ", " } else { "" };
            item.write(text, most);
            if kind == Collection::Dict {
                *text += ": ";
                self.mapped(at).write(text, most);
            }
        }
        *text += close;
    }
}
