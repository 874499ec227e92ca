//! Edits by typing, by choosing, and by using a tool on a square.

use super::{Effect, Field, State, Tool};
use crate::board::{End, Size, Square, SquareSet};
use crate::lesson::Detail;
use crate::notation::fields;
use crate::practice::exercise;
use crate::settings::{Key, Level, Overlay, Puzzle, Question, SettingError, Settings, Step, Value, limits};

const SCATTER_ONE_IN: u32 = 4;

/// A field while it is being typed into, and for as long as it is wrong.
pub struct Draft {
    pub field: Field,
    pub text: String,
    pub error: Option<String>,
    /// The settings before the first key. Each key starts from these, so that typing 12 does not
    /// crop the board at 1.
    origin: Settings,
    remembered: bool,
}

impl State {
    pub(super) fn type_into(&mut self, field: Field, text: String) {
        match field {
            Field::Slider => self.slide(fields::whole(&text).unwrap_or(u64::MAX)),
            Field::Speed => self.speed = (fields::whole(&text).unwrap_or(1) as usize).min(super::SPEEDS.len() - 1),
            Field::Import => self.import(Ok(text)),
            Field::Address => self.address = text,
            Field::Variants => self.variants = text,
            Field::Guess => self.with_session(|session, _| {
                session.entry.text = text;
                None
            }),
            Field::Rows | Field::Cols | Field::Setting(_) | Field::Call => self.revise_draft(field, text),
        }
    }

    fn revise_draft(&mut self, field: Field, text: String) {
        let fresh = Draft { field, text: String::new(), error: None, origin: self.settings.clone(), remembered: false };
        let mut draft = self.draft.take().filter(|draft| draft.field == field).unwrap_or(fresh);
        draft.error = match self.read_field(field, &text, draft.origin.clone()) {
            Err(error) => {
                // The 100 on the way to 1001 was never asked for, so it is not the last good board.
                if draft.remembered && text.strip_prefix(&draft.text).is_some_and(|key| key.len() == 1) {
                    self.retract();
                    draft.remembered = false;
                }
                Some(error)
            }
            Ok(settings) => {
                draft.remembered |= self.change(settings.puzzle, draft.remembered);
                if field == Field::Setting("path") {
                    (self.settings.path, self.settings.overlay) = (settings.path, Overlay::None);
                }
                None
            }
        };
        self.draft = Some(Draft { text, ..draft });
    }

    fn read_field(&mut self, field: Field, text: &str, mut settings: Settings) -> Result<Settings, String> {
        let size = settings.puzzle.size();
        let (name, text) = match (field, fields::whole(text).map(|side| side.min(u32::MAX.into()) as u32)) {
            (Field::Rows, Some(rows)) => ("size", Size::new(rows, size.cols).to_string()),
            (Field::Cols, Some(cols)) => ("size", Size::new(size.rows, cols).to_string()),
            (Field::Rows | Field::Cols, None) => ("size", text.into()),
            (Field::Setting(name), _) => (name, text.into()),
            _ => return self.seek_call(text).map(|()| settings),
        };
        apply(&mut settings, name, &text).map_err(|error| match error.setting == name {
            true => sentence(&error.remedy),
            false => error.to_string(),
        })?;
        let count = self.work.summary.as_ref().map(|summary| &summary.answer.count);
        if name == "path" && count.is_some_and(|count| settings.path.as_ref() > Some(count)) {
            return Err("Use a number from 1 to the answer.".into());
        }
        Ok(settings)
    }

    pub(super) fn commit_draft(&mut self) {
        self.draft.take_if(|draft| draft.error.is_none());
    }

    /// A choice from a button. Where a limit forbids it, the reason shows as a field's would.
    pub(super) fn set(&mut self, name: &'static str, text: &str) {
        let mut chosen = self.settings.clone();
        self.draft = None;
        match apply(&mut chosen, name, text) {
            _ if name == "problem" => self.switch_to(chosen.puzzle.problem),
            Err(error) => self.refuse_edit(Field::Setting(name), &error),
            Ok(()) if name == "level" && (self.is_practising() || chosen.seed.is_some()) => {
                self.new_exercise(chosen.level)
            }
            Ok(()) if chosen.puzzle == self.settings.puzzle => self.settings = chosen,
            Ok(()) => _ = self.change(chosen.puzzle, false),
        }
        if self.is_practising() && (name == "mode" || name == "problem") {
            self.begin_practice();
        } else if name == "mode" {
            self.end_practice();
        }
    }

    fn refuse_edit(&mut self, field: Field, error: &SettingError) {
        let text = if let Field::Setting(name) = field { self.settings.shown(name) } else { String::new() };
        let origin = self.settings.clone();
        self.draft = Some(Draft { field, text, error: Some(error.to_string()), origin, remembered: false });
    }

    /// Changes the puzzle, if that keeps it within the limits.
    pub(super) fn edit(&mut self, joined: bool, change: &dyn Fn(&mut Puzzle)) -> bool {
        let mut puzzle = self.settings.puzzle.clone();
        change(&mut puzzle);
        self.draft = None;
        if let Err(error) = limits::check(&puzzle) {
            self.refuse_edit(Field::Setting("board"), &error);
            return false;
        }
        self.change(puzzle, joined)
    }

    pub(super) fn move_end(&mut self, end: Tool, square: Square, joined: bool) -> bool {
        self.edit(joined, &|puzzle| {
            *(if end == Tool::Start { &mut puzzle.start } else { &mut puzzle.target }) = End::At(square)
        })
    }

    /// Puts walls or knights on squares, or takes them off.
    pub(super) fn mark(&mut self, squares: &[Square], on: bool, joined: bool) -> bool {
        let (problem, size) = (self.settings.puzzle.problem, self.settings.puzzle.size());
        if let Err(remedy) = limits::check_marks(problem, size) {
            self.refuse_edit(Field::Setting("board"), &SettingError::range("size", &size.to_string(), remedy));
            return false;
        }
        self.edit(joined, &|puzzle| {
            for &square in squares {
                if on { puzzle.marks.insert(square) } else { puzzle.marks.remove(square) }
            }
        })
    }

    /// The tool that a click uses now.
    pub fn tool_in_hand(&self) -> Tool {
        let puzzle = &self.settings.puzzle;
        match self.tool {
            _ if !self.shows_tools() => Tool::Inspect,
            _ if !puzzle.has_paths() => Tool::Wall,
            Tool::Target if puzzle.question == Question::Survival => Tool::Start,
            tool => tool,
        }
    }

    /// What a click, a tap or Enter does. Says whether it made an edit.
    pub(super) fn use_tool(&mut self, square: Square) -> bool {
        if !self.settings.puzzle.size().contains(square) {
            return false;
        }
        self.cursor = square;
        match self.tool_in_hand() {
            _ if self.is_practising() => self.with_session(|session, names| session.pick(square, names)),
            Tool::Inspect if self.is_steppable() => {
                self.query.inspect = Some(square).filter(|_| self.query.inspect != Some(square));
                (self.query.chosen, self.settings.path) = (None, None);
            }
            Tool::Inspect => {}
            Tool::Wall => return self.mark(&[square], !self.settings.puzzle.marks.contains(square), false),
            end => return self.move_end(end, square, false),
        }
        false
    }

    pub(super) fn clear(&mut self) {
        self.edit(false, &|puzzle| puzzle.marks = SquareSet::new(puzzle.size()));
    }

    pub(super) fn scatter(&mut self) {
        let size = self.settings.puzzle.size();
        let words = (0..size.rows as usize * SquareSet::new(size).stride())
            .map(|_| (0..SCATTER_ONE_IN.ilog2()).fold(u64::MAX, |word, _| word & self.random.bits()));
        let knights = SquareSet::from_rows(size, words.collect());
        self.edit(false, &|puzzle| puzzle.marks = knights.clone());
    }

    pub(super) fn remove_crossed(&mut self) {
        if let Some(Detail::Removals(crossed)) = self.work.summary.as_ref().map(|summary| summary.answer.detail.clone())
        {
            self.mark(&crossed, false, false);
        }
    }

    pub(super) fn new_exercise(&mut self, level: Level) {
        let seed = self.random.below(1_000_000).into();
        self.open_exercise(level, seed);
    }

    pub(super) fn open_exercise(&mut self, level: Level, seed: u64) {
        let Puzzle { problem, method, base, .. } = self.settings.puzzle;
        self.remember();
        self.settings.puzzle = Puzzle { method, base, ..exercise(problem, level, seed) };
        self.settings.level = level;
        (self.settings.seed, self.settings.step, self.settings.path, self.fault) = (Some(seed), Step::End, None, None);
        self.effects.push(Effect::Focus("prompt"));
    }
}

fn apply(settings: &mut Settings, name: &str, text: &str) -> Result<(), SettingError> {
    if name == "modulus" && text.trim().is_empty() {
        settings.puzzle.modulus = None;
        return Ok(());
    }
    Key::named(name).ok_or_else(|| SettingError::unknown(name))?.read(settings, &Value::from(text))?;
    limits::check(&settings.puzzle)
}

fn sentence(clause: &str) -> String {
    let (first, rest) = clause.split_at_checked(1).unwrap_or(("", clause));
    format!("{}{rest}.", first.to_ascii_uppercase())
}
