//! The worksheet's form, in the Export dialog. Nothing in it changes the board.

use teaching::problems::exercise::check_by_hand;
use teaching::puzzle::{Level, Setting};
use teaching::settings::{Choice, Field, Settings};

use super::Message;
use crate::export::Export;
use crate::export::worksheet::{FIRST_SEED, MAX_VARIANTS, Worksheet, variants};
use crate::html::{Node, el};
use crate::state::command::Command;
use crate::ui::controls::{alert, export_button, note, number_input, primary, row, section, segment, segments, toggle};

/// What is `None` follows the board on show.
#[derive(Clone)]
pub(crate) struct WorksheetForm {
    pub variants: String,
    pub seed: Option<String>,
    pub level: Option<Level>,
    pub own_board: bool,
    pub with_key: bool,
}

impl Default for WorksheetForm {
    fn default() -> Self {
        Self { variants: "4".into(), seed: None, level: None, own_board: false, with_key: true }
    }
}

impl WorksheetForm {
    fn seed_text(&self, settings: &Settings) -> String {
        match &self.seed {
            Some(typed) => typed.clone(),
            None if settings.seed.is_some() => settings.shown(Field::Setting(Setting::Seed)),
            None => FIRST_SEED.to_string(),
        }
    }

    fn seed(&self, settings: &Settings) -> Result<Option<u64>, String> {
        let typed = settings.typed(Setting::Seed, &self.seed_text(settings));
        typed.map(|typed| typed.seed).map_err(|error| format!("For the seed, {}.", error.remedy))
    }

    /// The worksheet that the form describes, or what is wrong with the form.
    pub fn worksheet(&self, settings: &Settings) -> Result<Worksheet, String> {
        let with_key = self.with_key && !settings.brief.keeps_a_secret();
        if self.own_board {
            check_by_hand(&settings.puzzle)?;
            return Ok(Worksheet { settings: settings.clone(), variants: None, with_key });
        }
        let count = variants(&self.variants).ok_or_else(|| format!("Use a whole number from 1 to {MAX_VARIANTS}."))?;
        let settings =
            Settings { seed: self.seed(settings)?, level: self.level.unwrap_or(settings.level), ..settings.clone() };
        Ok(Worksheet { settings, variants: Some(count), with_key })
    }

    pub(super) fn view(&self, settings: &Settings, practising: bool) -> Node<Message> {
        let fault = self.worksheet(settings).err();
        let source = segments("Exercises")
            .child(segment("Generated", !self.own_board, Message::UseOwnBoard(false)))
            .child(segment(
                if settings.puzzle.facts().has_board() { "This board" } else { "These inputs" },
                self.own_board,
                Message::UseOwnBoard(true),
            ));
        let buttons = row()
            .child(primary("Open to print", Command::Export(Export::PrintWorksheet)).enabled(fault.is_none()))
            .child(export_button("Download", Export::Worksheet).enabled(fault.is_none()))
            .child_if(
                !settings.brief.keeps_a_secret(),
                toggle("With the answer key", self.with_key, Message::ToggleKey),
            );
        let warning = "If the key has the exercise that you are working on, your summary will say that you saw it.";
        section("A worksheet")
            .child(row().child(source).maybe((!self.own_board).then(|| self.recipe(settings))))
            .child(buttons)
            .child_if(practising && self.with_key, note(warning))
            .maybe(fault.as_deref().map(alert))
    }

    fn recipe(&self, settings: &Settings) -> Node<Message> {
        let mut levels = segments("Level");
        for offer in Setting::Level.key().offers(settings.puzzle.problem()) {
            let Choice::Level(level) = offer.choice else { continue };
            levels.push(segment(offer.label, self.level.unwrap_or(settings.level) == level, Message::Level(level)));
        }
        let count = number_input("Variants", &self.variants).on_input(Message::TypeVariants);
        let seed = number_input("Seed", &self.seed_text(settings)).on_input(Message::TypeSeed);
        row()
            .child(count.flag("aria-invalid", variants(&self.variants).is_none()))
            .child(el("span", "hint").text("variants at level"))
            .child(levels)
            .child(el("span", "hint").text("from seed"))
            .child(seed.flag("aria-invalid", self.seed(settings).is_err()))
    }
}
