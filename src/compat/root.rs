use super::settings::Settings;
use crate::config::{self, SettingError, Value};

/// Reads and checks settings, and lays out the exercise if they have a seed.
///
/// # Errors
/// The first setting that is unknown, unreadable or past a limit.
#[deprecated(note = "use `knightly::solve`, which takes settings by name")]
pub fn read_settings(entries: &[(String, Value)]) -> Result<Settings, SettingError> {
    Ok((&config::Settings::read(entries)?).into())
}
