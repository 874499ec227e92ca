//! A number written in digits alone.

/// Unlike `str::parse`, this takes no sign.
pub fn digits(text: &str) -> Option<u32> {
    if text.bytes().all(|byte| byte.is_ascii_digit()) { text.parse().ok() } else { None }
}
