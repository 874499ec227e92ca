use std::any::Any;
use std::rc::Rc;

use classics::{CLASSICS, Classic, Dealer};
use engine::board::Size;
use recurrence::limits::{SMALL_LAYERS, SMALL_ROW, SMALL_SIDE};
use recurrence::{Grid, Span};
use serde::{Deserialize, Serialize};

use super::narrator::RecurrenceNarrator;
use super::problem::usual;
use crate::puzzle::{Inputs, Level, Printed, Script, Setting};
use crate::steps::Mistake;

/// A longer text is not run on the spot.
const MAX_SMALL_BYTES: usize = 60_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecurrenceInputs {
    /// The index of the classic. A custom recurrence keeps that of the classic it replaced.
    pub classic: u8,
    pub script: Script,
}

impl RecurrenceInputs {
    pub fn kept_or_of(inputs: Option<&dyn Inputs>, classic: u8) -> Self {
        let kept = inputs.and_then(|inputs| (inputs as &dyn Any).downcast_ref::<Self>());
        let usual = || Self { classic, script: Script::new(CLASSICS[usize::from(classic)].text) };
        kept.filter(|kept| kept.classic == classic).cloned().unwrap_or_else(usual)
    }

    pub fn classic(&self) -> Option<&'static Classic> {
        self.script.own_text().is_none().then(|| &CLASSICS[usize::from(self.classic)])
    }

    /// A copy with inputs generated from a seed, or with the text's own where no generated ones will do.
    pub fn dealt(&self, level: Level, seed: u64) -> Self {
        let text = self.script.own_text().unwrap_or(CLASSICS[usize::from(self.classic)].text);
        let inputs = Dealer { text, classic: self.classic() }.exercise(level as usize, seed).unwrap_or_default();
        Self { script: self.script.with_values(&inputs.to_string()).unwrap_or_else(|_| self.script.clone()), ..*self }
    }

    /// Why a classic's recurrence would not answer its question for these inputs.
    pub fn refusal(&self) -> Option<Mistake> {
        let lines: String = self.script.inputs().map(|(name, literal)| format!("{name} = {literal}\n")).collect();
        let message = self.classic()?.broken_rule(&lines)?.into();
        Some(Mistake { line: 1, span: Span::default(), message, is_a_program: false })
    }

    /// The recurrence's table, or `None` if it is too large to work by hand.
    pub fn small_table(&self) -> Result<Option<RecurrenceNarrator>, Mistake> {
        let text = self.script.text();
        if text.len() > MAX_SMALL_BYTES {
            return Ok(None);
        }
        self.refusal().map_or(Ok(()), Err)?;
        let grid = Grid::small(text).map_err(|error| Mistake::new(*error, text))?;
        Ok(grid.map(|grid| RecurrenceNarrator(Rc::new(grid))))
    }

    /// The recurrence's small table, or a sentence that says why it has none.
    pub fn table_by_hand(&self) -> Result<RecurrenceNarrator, String> {
        self.small_table().map_err(|mistake| format!("This recurrence has no answer. {mistake}"))?.ok_or_else(|| format!(
            "This table is not one to work by hand: an exercise has up to {SMALL_SIDE}×{SMALL_SIDE} cells in {SMALL_LAYERS} layers, or {SMALL_ROW} in a row."
        ))
    }
}

impl Inputs for RecurrenceInputs {
    fn usual(_: Size) -> Self {
        Self::kept_or_of(None, usual())
    }

    fn read(&mut self, setting: Setting, text: &str, _: Size) -> Result<(), String> {
        self.script = match setting {
            Setting::Recurrence => self.script.with_text(text)?,
            Setting::Inputs => self.script.with_values(text)?,
            _ => return Ok(()),
        };
        Ok(())
    }

    fn write(&self, setting: Setting) -> Option<Printed> {
        match setting {
            Setting::Recurrence => self.script.own_text().map(String::from),
            Setting::Inputs => self.script.values(),
            _ => None,
        }
        .map(Printed::Text)
    }

    fn are_stairs(&self, _: Size) -> bool {
        self.classic().is_some_and(|classic| classic.is_stairs)
    }

    fn script(&self) -> Option<&Script> {
        Some(&self.script)
    }

    fn script_mut(&mut self) -> Option<&mut Script> {
        Some(&mut self.script)
    }
}
