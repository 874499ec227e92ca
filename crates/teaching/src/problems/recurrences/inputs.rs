use engine::board::Size;
use serde::{Deserialize, Serialize};

use crate::puzzle::{Inputs, Printed, Script, Setting};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecurrenceInputs(pub Script);

impl Inputs for RecurrenceInputs {
    fn usual(_: Size) -> Self {
        Self(Script::new(include_str!("edit_distance.txt").trim_end()))
    }

    fn read(&mut self, setting: Setting, text: &str, _: Size) -> Result<(), String> {
        self.0 = match setting {
            Setting::Recurrence => self.0.with_text(text)?,
            Setting::Inputs => self.0.with_values(text)?,
            _ => return Ok(()),
        };
        Ok(())
    }

    fn write(&self, setting: Setting) -> Option<Printed> {
        match setting {
            Setting::Recurrence => self.0.own_text().map(String::from),
            Setting::Inputs => self.0.values(),
            _ => None,
        }
        .map(Printed::Text)
    }

    fn script(&self) -> Option<&Script> {
        Some(&self.0)
    }

    fn script_mut(&mut self) -> Option<&mut Script> {
        Some(&mut self.0)
    }
}
