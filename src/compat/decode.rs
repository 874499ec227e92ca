//! A file's bytes as text.

use crate::notation::reader::{ReadError, check_length};

/// What bytes 0x80 to 0x9f stand for in Windows-1252. The rest agree with Unicode.
const WINDOWS_1252: [u16; 32] = [
    0x20ac, 0x81, 0x201a, 0x192, 0x201e, 0x2026, 0x2020, 0x2021, 0x2c6, 0x2030, 0x160, 0x2039, 0x152, 0x8d, 0x17d,
    0x8f, 0x90, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014, 0x2dc, 0x2122, 0x161, 0x203a, 0x153, 0x9d,
    0x17e, 0x178,
];

/// Decodes UTF-8, UTF-16 of either byte order, or Windows-1252, and drops a byte order mark.
///
/// # Errors
/// The bytes are too many, or are not text.
#[deprecated(note = "use `String::from_utf8`, or a crate for other encodings")]
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    check_length(bytes.len())?;
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return Err(ReadError(
                "This is a workbook, document or archive, not text. Save it as CSV, or copy and paste the cells."
                    .into(),
            ));
        }
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] | [b'%', b'P', b'D', b'F', ..] => None,
        [0xff, 0xfe, rest @ ..] => utf16(rest, false),
        [0xfe, 0xff, rest @ ..] => utf16(rest, true),
        [0xef, 0xbb, 0xbf, rest @ ..] => Some(eight_bit(rest)),
        // Only UTF-16 has zero bytes, and they are the high halves of its ASCII characters.
        _ => match bytes.iter().position(|&byte| byte == 0) {
            Some(at) => utf16(bytes, at % 2 == 0),
            None => Some(eight_bit(bytes)),
        },
    };
    match text {
        Some(text) if !text.bytes().any(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)) => Ok(text),
        _ => Err(ReadError("This file is not text, or is damaged. Save the board as plain text or CSV.".into())),
    }
}

fn eight_bit(bytes: &[u8]) -> String {
    if let Ok(text) = std::str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::new();
    for &byte in bytes {
        let special = WINDOWS_1252.get(usize::from(byte.wrapping_sub(0x80)));
        text.push(special.and_then(|&code| char::from_u32(code.into())).unwrap_or(byte.into()));
    }
    text
}

fn utf16(bytes: &[u8], big_endian: bool) -> Option<String> {
    let (pairs, []) = bytes.as_chunks::<2>() else { return None };
    let units = pairs.iter().map(|&pair| if big_endian { u16::from_be_bytes(pair) } else { u16::from_le_bytes(pair) });
    let mut text = String::new();
    for decoded in char::decode_utf16(units) {
        text.push(decoded.ok()?);
    }
    Some(text)
}
