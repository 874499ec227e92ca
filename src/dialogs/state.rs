use teaching::problems::solving::sheets;
use teaching::settings::brief::{Ask, Brief};
use teaching::settings::{Activity, Controls, Settings, limits};

use super::exercise::ExerciseForm;
use super::gallery::Gallery;
use super::share::ShareForm;
use super::worksheet::WorksheetForm;
use super::{Dialog, Import, Message, Substitute, Transfer};
use crate::state::Shared;
use crate::state::boards::{Undo, read_link};
use crate::state::command::{Command, Panel};
use crate::state::effect::{Effect, Place};

/// The forms keep what was typed into them while they are closed.
#[derive(Default)]
pub(crate) struct Dialogs {
    pub open: Option<Dialog>,
    pub share: ShareForm,
    pub worksheet: WorksheetForm,
    /// What to show if the latest download has not arrived.
    pub(super) unsaved: Option<Substitute>,
}

impl Dialogs {
    pub fn new(home: String) -> Self {
        Self { share: ShareForm { home, ..ShareForm::default() }, ..Self::default() }
    }

    pub fn update(&mut self, message: Message, shared: &mut Shared) -> Option<Command> {
        let exercise = &mut self.share.exercise;
        if matches!(self.open, Some(Dialog::Share)) && message.changes_the_shared_board() {
            shared.effects.push(Effect::MeasureFrame);
        }
        match message {
            Message::Ask(command) => return Some(command),
            Message::Close => self.open = None,
            Message::TypeBoard(text) => self.receive(Transfer::Board(Ok(text)), shared),
            Message::Search(text) => {
                if let Some(Dialog::Examples(gallery)) = &mut self.open {
                    gallery.search = text;
                }
            }
            Message::Invert => self.import()?.inverted ^= true,
            Message::ChooseSign(sign) => self.import()?.sign = Some(sign),
            Message::ChooseProblem(problem) => self.import()?.problem = Some(problem),
            Message::UseImport(number) => self.use_import(number, shared)?,
            Message::ShowUnsaved => {
                let substitute = self.unsaved.take()?;
                self.receive(Transfer::Instead(substitute), shared);
            }
            Message::Measured(height) => self.share.frame_height = Some(height).filter(|&height| height > 0),
            Message::TypeAddress(text) => self.share.address = text,
            Message::ShareAs(controls) => self.share.controls = controls,
            Message::ToggleHeader => self.share.with_header ^= true,
            Message::ToggleExercise => exercise.is_open ^= true,
            Message::TypePrompt(text) => exercise.brief.prompt = text,
            Message::TypeGoal(text) => exercise.goal = Some(text),
            Message::SetAssignment(task) => {
                exercise.choose(task, shared.settings());
                self.share.controls = Controls::Full;
            }
            Message::SetBrief(brief) => exercise.brief = brief,
            Message::EditPage(link) => self.edit_page(&link, shared)?,
            Message::ToggleCode => self.share.with_code ^= true,
            Message::TypeVariants(text) => self.worksheet.variants = text,
            Message::TypeSeed(text) => self.worksheet.seed = Some(text),
            Message::Level(level) => self.worksheet.level = Some(level),
            Message::UseOwnBoard(own) => self.worksheet.own_board = own,
            Message::ToggleKey => self.worksheet.with_key = !self.worksheet.with_key,
        }
        None
    }

    /// Opens a lesson page's board without its exercise, which goes into the Share form.
    fn edit_page(&mut self, link: &str, shared: &mut Shared) -> Option<()> {
        (self.share.exercise, self.share.controls) = Default::default();
        let page = read_link(link).ok().filter(|_| !link.is_empty())?;
        (self.share.exercise, self.share.controls) = (ExerciseForm::of(&page), page.controls);
        (self.share.with_code, self.open) = (page.code().is_some(), None);
        let activity = if page.brief.ask == Ask::Table { Activity::Explore } else { page.activity };
        shared.boards.open(Settings { activity, brief: Brief::default(), ..page });
        Some(())
    }

    /// Fills the exercise form from the settings, unless the user has already opened it for this question.
    fn fill_exercise_form(&mut self, settings: &Settings) {
        if !self.share.exercise.is_open || self.share.exercise.question != settings.puzzle.question() {
            self.share.exercise = ExerciseForm::of(settings);
        }
    }

    fn import(&mut self) -> Option<&mut Import> {
        if let Some(Dialog::Import(import)) = &mut self.open { Some(import) } else { None }
    }

    /// If the board is past a limit the dialog stays open, as it names that limit.
    fn use_import(&mut self, number: usize, shared: &mut Shared) -> Option<()> {
        let (_, puzzle) = self.import()?.outcome(number, shared.settings())?;
        limits::check(&puzzle).ok()?;
        if matches!(shared.settings().activity, Activity::Explore | Activity::Code)
            && puzzle.problem() == shared.settings().puzzle.problem()
        {
            shared.boards.change(puzzle, Undo::Separate);
        } else {
            shared.boards.open(Settings { puzzle, ..Settings::default() });
        }
        self.open.take().map(drop)
    }

    pub fn show(&mut self, panel: Panel, shared: &mut Shared) {
        let settings = &shared.boards.settings;
        self.unsaved = None;
        self.open = Some(match panel {
            Panel::Examples => Dialog::Examples(Gallery::new()),
            Panel::Share => {
                self.fill_exercise_form(settings);
                shared.effects.push(Effect::MeasureFrame);
                Dialog::Share
            }
            Panel::Lessons => {
                self.fill_exercise_form(settings);
                Dialog::Lessons
            }
            Panel::Export => {
                // A learner has to ask for a key.
                self.worksheet.with_key = settings.activity != Activity::Practice;
                let sheets = sheets(&settings.puzzle, settings.overlay);
                Dialog::Export {
                    tabled: sheets.is_some(),
                    long_numbers: sheets.is_some_and(|it| it.has_long_numbers()),
                }
            }
            Panel::Import => {
                shared.effects.push(Effect::Focus(Place::Text));
                Dialog::Import(Import::default())
            }
            Panel::Keys => Dialog::Keys,
        });
    }

    /// A board that comes in is only shown. The user says whether to use it.
    pub fn receive(&mut self, transfer: Transfer, shared: &mut Shared) {
        let (awaited, problem) = self.import().map_or((false, None), |import| (import.awaited, import.problem));
        let may_paste = shared.settings().may_edit_all() || self.import().is_some() && shared.settings().has_header();
        self.unsaved = None;
        self.open = Some(match transfer {
            Transfer::Board(text) if may_paste => Dialog::Import(Import { problem, ..Import::of(text) }),
            Transfer::Begun => Dialog::Import(Import { awaited: true, problem, ..Import::default() }),
            // Unless the user has closed the dialog, or given another text, meanwhile.
            Transfer::Read(readings) if awaited => {
                Dialog::Import(Import { readings: Some(readings), problem, ..Import::default() })
            }
            Transfer::Show(excerpt) => Dialog::Text(excerpt),
            Transfer::Instead(substitute) => Dialog::Instead(substitute),
            Transfer::MayBeUnsaved(substitute) => {
                self.unsaved = Some(substitute);
                return shared.effects.push(Effect::Reveal(Place::Unsaved));
            }
            Transfer::Board(_) | Transfer::Read(_) => return,
        });
        shared.effects.extend([Effect::Focus(Place::Text), Effect::Reveal(Place::Text)]);
    }

    pub fn forget_puzzle(&mut self) {
        self.open.take_if(|dialog| matches!(dialog, Dialog::Export { .. } | Dialog::Text(_) | Dialog::Instead(_)));
    }
}
