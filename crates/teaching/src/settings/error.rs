use engine::text::abridged;
use serde::{Deserialize, Serialize};

use crate::steps::Mistake;

const MAX_QUOTED: usize = 40;

/// Which of JavaScript's errors this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ErrorKind {
    Type,
    Range,
}

/// A refused setting. It displays as a sentence with the name, the value and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SettingError {
    pub kind: ErrorKind,
    pub setting: String,
    fault: String,
    /// What is allowed, as a clause: "use a whole number from 0 to 100,000".
    pub remedy: String,
}

impl SettingError {
    pub fn range(setting: &str, value: &str, remedy: String) -> Self {
        let fault = match value.trim() {
            "" => format!("{setting} is blank"),
            value => format!("{setting} cannot be “{}”", abridged(value, MAX_QUOTED)),
        };
        Self { kind: ErrorKind::Range, setting: setting.into(), fault, remedy }
    }

    pub fn wrong_type(setting: &str, found: &str, remedy: &str) -> Self {
        let fault = format!("{setting} cannot be {}", abridged(found, MAX_QUOTED));
        Self { kind: ErrorKind::Type, setting: setting.into(), fault, remedy: remedy.into() }
    }

    pub fn unasked() -> Self {
        Self::range("problem", "code", "it has no question to answer, so step through it with trace".into())
    }

    pub fn in_recurrence(mistake: &Mistake) -> Self {
        let fault = format!("recurrence, line {}", mistake.line);
        Self { kind: ErrorKind::Range, setting: "recurrence".into(), fault, remedy: mistake.message.clone() }
    }

    pub(super) fn no_such_setting(name: &str, remedy: String) -> Self {
        let fault = format!("There is no setting “{}”", abridged(name, MAX_QUOTED));
        Self { kind: ErrorKind::Type, setting: abridged(name, MAX_QUOTED), fault, remedy }
    }
}

impl std::fmt::Display for SettingError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let end = if self.remedy.ends_with('?') { "" } else { "." };
        write!(f, "{}: {}{end}", self.fault, self.remedy.trim_end_matches('.'))
    }
}

impl std::error::Error for SettingError {}
