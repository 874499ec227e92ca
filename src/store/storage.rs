//! Where records are written, and what can go wrong there.

use super::key;

/// `localStorage` or `sessionStorage`.
pub(crate) trait Storage {
    fn keys(&self) -> Result<Vec<String>, Fault>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), Fault>;
    fn remove(&mut self, key: &str);

    /// Moves a damaged item out of the way, so that it is reported once and can still be mended by hand.
    fn set_aside(&mut self, key: &str, text: &str) {
        if self.set(&key::aside(key), text).is_ok() {
            self.remove(key);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fault {
    Forbidden,
    Full,
    Damaged,
    Newer,
    TooLarge,
}

impl Fault {
    pub fn words(self) -> &'static str {
        match self {
            Self::Forbidden => "This page may not store anything, so your work will not outlast a reload.",
            Self::Full => "The browser's storage is full, so your work will not outlast a reload.",
            Self::Damaged => "Some of the work that was stored here is damaged, and could not be opened.",
            Self::Newer => "A newer Knightly has stored work here. Reload to use it.",
            Self::TooLarge => "The board that you left is too large to keep through a reload.",
        }
    }
}
