//! The settings that were released, as a form would offer them.

use super::puzzle::ProblemKind;
use super::puzzle::Settings;
use crate::config::{self, Printed, SettingError, Value};
use crate::problems::registry::ProblemId;
use crate::puzzle::Setting;

/// The words that a choice may take, each with its label in a form.
type Options = &'static [(&'static str, &'static str)];

/// The form control for a setting.
#[deprecated(note = "use `knightly::solve`, which takes settings by name")]
#[derive(Clone, Copy)]
pub enum Control {
    Text,
    Flag,
    Choice(fn(ProblemKind) -> Options),
}

#[deprecated(note = "use `knightly::solve`, which takes settings by name")]
pub struct Key {
    pub name: &'static str,
    pub label: &'static str,
    pub control: Control,
    setting: Setting,
}

const fn key(setting: Setting, control: Control) -> Key {
    Key { name: setting.key().name, label: setting.key().label, control, setting }
}

/// Only these words have a value in the released [`Settings`], whatever others the settings come to take.
#[deprecated(note = "use `knightly::solve`, which takes settings by name")]
pub static KEYS: &[Key] = &[
    key(Setting::Problem, Control::Choice(|_| PROBLEMS)),
    key(Setting::Size, Control::Text),
    key(Setting::Board, Control::Text),
    key(Setting::Question, Control::Choice(questions)),
    key(Setting::Start, Control::Text),
    key(Setting::Target, Control::Text),
    key(Setting::Moves, Control::Text),
    key(Setting::Walls, Control::Text),
    key(Setting::Knights, Control::Text),
    key(Setting::Piece, Control::Text),
    key(Setting::Diagonal, Control::Flag),
    key(Setting::Modulus, Control::Text),
    key(Setting::Method, Control::Choice(|_| &[("table", "Table"), ("memo", "Memo"), ("recursion", "Recursion")])),
    key(Setting::Base, Control::Choice(|_| &[("start", "Start"), ("target", "Target")])),
    key(Setting::Mirror, Control::Flag),
    key(Setting::Step, Control::Text),
    key(Setting::Path, Control::Text),
    key(Setting::Overlay, Control::Choice(|_| OVERLAYS)),
    key(Setting::Costs, Control::Flag),
    key(Setting::Mode, Control::Choice(|_| &[("explore", "Explore"), ("practice", "Practice")])),
    key(Setting::Seed, Control::Text),
    key(Setting::Level, Control::Choice(|_| &[("1", "1"), ("2", "2"), ("3", "3")])),
    key(Setting::Controls, Control::Choice(|_| &[("full", "Edit"), ("player", "Step"), ("none", "Only look")])),
    key(Setting::Labels, Control::Choice(|_| &[("index", "Row, column"), ("chess", "Chess")])),
    key(Setting::Theme, Control::Choice(|_| &[("auto", "Auto"), ("light", "Light"), ("dark", "Dark")])),
];

const PROBLEMS: Options = &[("knight", "Knight walks"), ("grid", "Grid paths"), ("attacks", "Knight attacks")];
const OVERLAYS: Options =
    &[("none", "None"), ("through", "Through each square"), ("attacked", "Show attacked squares")];

fn questions(problem: ProblemKind) -> Options {
    match problem {
        ProblemKind::Attacks => &[("pairs", "Attacking pairs"), ("removals", "Make it peaceful")],
        ProblemKind::Knight | ProblemKind::Grid => {
            &[("walks", "Count walks"), ("shortest", "Fewest moves"), ("survival", "Stay on the board")]
        }
    }
}

impl Key {
    pub fn named(name: &str) -> Option<&'static Self> {
        KEYS.iter().find(|key| key.name == name)
    }

    pub fn applies_to(&self, problem: ProblemKind) -> bool {
        ProblemId::from(problem).usual_question().facts().takes(self.setting)
    }

    /// The words that it takes, if it is a choice.
    pub fn options(&self, problem: ProblemKind) -> Options {
        match self.control {
            Control::Choice(options) => options(problem),
            Control::Text | Control::Flag => &[],
        }
    }

    /// Puts a value into the settings, unless it belongs to another problem.
    ///
    /// # Errors
    /// The value is not one that this setting takes.
    pub fn read(&self, settings: &mut Settings, value: &Value) -> Result<(), SettingError> {
        let mut read = config::Settings::from(&*settings);
        self.setting.key().read(&mut read, value)?;
        *settings = (&read).into();
        Ok(())
    }

    pub fn write(&self, settings: &Settings) -> Option<Printed> {
        self.setting.key().write(&settings.into())
    }
}
