use knightly::count::Count;
use knightly::lesson::Answer;
use knightly::settings::{SettingError, Settings, Value};

const _: fn(&[(String, Value)]) -> Result<Settings, SettingError> = knightly::read_settings;
const _: fn(&[(&str, &str)]) -> Result<Answer, SettingError> = knightly::solve;
const _: fn(u32, u32, (u32, u32), (u32, u32)) -> Result<Count, SettingError> = knightly::knightly_number;
const _: fn(u32, u32) -> Result<Count, SettingError> = knightly::grid_traveler;
const _: fn(&str) -> Result<bool, SettingError> = knightly::knights_attack;
