//! Settings as the hash of a link: `problem=grid&size=6x7&step=12`.

use notation::compact;

use super::{Entries, Printed, SettingError, Settings, Value};

/// The hash, without its `#`. Only the user's own text holds any character that needs escaping but the space.
pub fn write(settings: &Settings) -> String {
    let pair = |(name, value): &(&str, Printed)| match value.to_string() {
        text if is_free_text(name) => format!("{name}={}", escape(&text)),
        long if compact::is_compact(&long) => format!("{name}={long}"),
        list => format!("{name}={}", list.replace(' ', "+")),
    };
    settings.essentials().iter().map(pair).collect::<Vec<_>>().join("&")
}

/// The entries of a hash, with or without its `#`.
///
/// # Errors
/// An escape that is cut short or is not UTF-8.
pub fn read(hash: &str) -> Result<Entries, SettingError> {
    let mut entries = Entries::new();
    for pair in hash.trim_start_matches('#').split('&') {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        let damaged = || SettingError::range("link", pair, "a % must begin an escape such as %20".into());
        if !pair.is_empty() {
            let value = unescape(value).ok_or_else(damaged)?;
            entries.push((unescape(name).ok_or_else(damaged)?, Value::Text(value)));
        }
    }
    Ok(entries)
}

pub(super) fn is_free_text(name: &str) -> bool {
    matches!(name, "code" | "call" | "table" | "prompt" | "recurrence" | "inputs")
}

/// Punctuation too, as mail and chat end a link at some of it.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for byte in text.bytes() {
        match byte {
            b' ' => escaped.push('+'),
            _ if byte.is_ascii_alphanumeric() => escaped.push(byte.into()),
            _ => escaped += &format!("%{:02x}", u32::from(byte)),
        }
    }
    escaped
}

fn unescape(text: &str) -> Option<String> {
    let mut bytes = text.bytes();
    let mut plain = Vec::with_capacity(text.len());
    while let Some(byte) = bytes.next() {
        let mut nibble = || char::from(bytes.next()?).to_digit(16);
        plain.push(match byte {
            b'+' => b' ',
            b'%' => (nibble()? * 16 + nibble()?) as u8,
            other => other,
        });
    }
    String::from_utf8(plain).ok()
}
