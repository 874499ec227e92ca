//! A record's key: `knightly/2 <page> <kind> <name>`. Only the name may hold a space.

pub(super) const VERSION: u64 = 2;
const FAMILY: &str = "knightly/";
/// Stands for the app in place of a page's path.
pub(crate) const APP: &str = "app";
/// The one item of `sessionStorage`.
pub(crate) const TAB: &str = "knightly/2 tab";
pub(crate) const FIRST_KEYS: [&str; 3] = ["knightly", "knightly places", "knightly lesson"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Board,
    Goal,
    Progress,
    Draft,
    Address,
    Form,
    Place,
    Lesson,
}

impl Kind {
    fn word(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Goal => "goal",
            Self::Progress => "progress",
            Self::Draft => "draft",
            Self::Address => "address",
            Self::Form => "form",
            Self::Place => "place",
            Self::Lesson => "lesson",
        }
    }

    pub(super) fn key(self, page: &str, name: &str) -> String {
        format!("{}{} {name}", prefix(page), self.word())
    }

    /// The page and the name in a key of this kind.
    pub fn parse(self, key: &str) -> Option<(&str, &str)> {
        let mut words = key.splitn(4, ' ').skip(1);
        let (page, kind, name) = (words.next()?, words.next()?, words.next()?);
        (is_current(key) && kind == self.word()).then_some((page, name))
    }
}

/// How all of one page's keys begin.
pub(super) fn prefix(page: &str) -> String {
    format!("{FAMILY}{VERSION} {page} ")
}

pub(super) fn aside(key: &str) -> String {
    format!("{FAMILY}damaged {key}")
}

fn version(key: &str) -> Option<u64> {
    key.strip_prefix(FAMILY)?.split_once(' ')?.0.parse().ok()
}

pub(super) fn is_current(key: &str) -> bool {
    version(key) == Some(VERSION)
}

pub(crate) fn is_newer(key: &str) -> bool {
    version(key) > Some(VERSION)
}

/// Whether a storage key is one of ours, in any format.
pub(crate) fn is_ours(key: &str) -> bool {
    key.starts_with(FAMILY) || FIRST_KEYS.contains(&key)
}

/// The 64-bit FNV-1a of texts. Keys and learners' seeds hold it, so it must never change.
pub(crate) fn fingerprint(texts: &[&str]) -> u64 {
    let bytes = texts.iter().flat_map(|text| text.bytes().chain([0xff]));
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// A short name for texts of any length.
pub(crate) fn digest(texts: &[&str]) -> String {
    format!("{:016x}", fingerprint(texts))
}
