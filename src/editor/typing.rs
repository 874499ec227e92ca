//! Edits by typing. Each key takes effect at once, and a whole entry is one undo.

use engine::board::{Size, Weights};
use engine::count::grouped;
use notation::fields;
use teaching::puzzle::{Overlay, Setting};
use teaching::settings::{Field, SettingError, Settings};

use super::draft::Resized;
use super::{Draft, Editor, TextBox};
use crate::state::Shared;
use crate::state::boards::Undo;
use crate::state::effect::{Effect, Place};

impl Editor {
    pub fn is_typing_in(&self, field: Field) -> bool {
        self.draft.as_ref().is_some_and(|draft| draft.text_box == TextBox::Field(field))
    }

    /// Shows this text in a box in place of the setting's value, with an error under it if there is one.
    pub fn set_draft(&mut self, text_box: TextBox, text: String, error: Option<String>, settings: &Settings) {
        self.draft = Some(Draft {
            text_box,
            text,
            error,
            origin: settings.clone(),
            resized: self.resized,
            undo: Undo::Separate,
        });
    }

    /// Shows why a setting cannot be changed, as it would for a wrong entry in its field.
    pub fn refuse(&mut self, setting: Setting, error: &SettingError, settings: &Settings) {
        let field = Field::Setting(setting);
        self.set_draft(TextBox::Field(field), settings.shown(field), Some(error.to_string()), settings);
    }

    /// Takes back all that was typed, and closes the field on a square.
    pub fn revert(&mut self, shared: &mut Shared) {
        if let Some(draft) = self.draft.take() {
            if draft.undo == Undo::Merged {
                shared.boards.roll_back();
            }
            (self.resized, shared.boards.settings.path) = (draft.resized, draft.origin.path);
        }
        shared.effects.extend(self.numbered.take().map(|_| Effect::Focus(Place::Board)));
    }

    pub fn type_into(&mut self, field: Field, text: String, shared: &mut Shared) {
        if !self.is_typing_in(field) {
            self.set_draft(TextBox::Field(field), String::new(), None, shared.settings());
        }
        let Some(draft) = &mut self.draft else { return };
        match read_field(field, &text, &draft.origin, shared) {
            Err(error) => {
                // The 100 on the way to 1001 was never asked for, so it is not the last good board.
                if draft.undo == Undo::Merged && text.strip_prefix(&draft.text).is_some_and(|key| key.len() == 1) {
                    shared.boards.roll_back();
                    draft.undo = Undo::Separate;
                }
                if field == Field::Setting(Setting::Path) {
                    shared.boards.settings.path.clone_from(&draft.origin.path);
                }
                if draft.undo == Undo::Separate {
                    self.resized = draft.resized;
                }
                draft.error = Some(error);
            }
            Ok(mut typed) => {
                if matches!(field, Field::Rows | Field::Cols | Field::Stairs | Field::Setting(Setting::Size)) {
                    self.resized = Resized::of(&draft.origin.puzzle, &mut typed.puzzle, draft.resized);
                }
                if shared.boards.change(typed.puzzle, draft.undo) {
                    draft.undo = Undo::Merged;
                }
                if field == Field::Setting(Setting::Path) {
                    (shared.boards.settings.path, shared.boards.settings.overlay) = (typed.path, Overlay::None);
                }
                draft.error = None;
            }
        }
        draft.text = text;
    }
}

/// `origin` with a field's text in it, or the sentence to show under the field.
fn read_field(field: Field, text: &str, origin: &Settings, shared: &Shared) -> Result<Settings, String> {
    let size = origin.puzzle.size();
    let (setting, text) = match (field, fields::whole(text).map(|side| side.min(u32::MAX.into()) as u32)) {
        (Field::Rows, Some(rows)) => (Setting::Size, Size::new(rows, size.cols).to_string()),
        (Field::Cols, Some(cols)) => (Setting::Size, Size::new(size.rows, cols).to_string()),
        (Field::Stairs, Some(stairs)) => (Setting::Size, Size::new(1, stairs.saturating_add(1)).to_string()),
        (Field::Rows | Field::Cols | Field::Stairs, None) => (Setting::Size, text.into()),
        (Field::Setting(setting), _) => (setting, text.into()),
        (Field::Input(at), _) => {
            let mut typed = origin.clone();
            if let Some(script) = typed.puzzle.inputs.script_mut() {
                *script = script.typed(at, text)?;
            }
            return Ok(typed);
        }
        (Field::Weight(square), _) => {
            let number = fields::signed(text).filter(|number| number.abs() <= Weights::MAX.into());
            let refused = || {
                format!("For {}, use a whole number within ±{}.", origin.names().square(square), grouped(Weights::MAX))
            };
            let mut typed = origin.clone();
            typed.puzzle.board.set_weight(square, number.ok_or_else(refused)? as i32);
            return Ok(typed);
        }
    };
    let typed = origin.typed(setting, &text).map_err(|error| {
        if error.setting == setting.key().name { sentence(&error.remedy) } else { error.to_string() }
    })?;
    let count = shared.shown_summary().map(|it| &it.answer.count);
    if let Some(count) = count.filter(|&count| setting == Setting::Path && typed.path.as_ref() > Some(count)) {
        let last = u64::try_from(count).map_or_else(|_| "the number of paths".into(), grouped);
        return Err(format!("Use a number from 1 to {last}."));
    }
    Ok(typed)
}

fn sentence(clause: &str) -> String {
    let (first, rest) = clause.split_at_checked(1).unwrap_or(("", clause));
    format!("{}{rest}.", first.to_ascii_uppercase())
}
