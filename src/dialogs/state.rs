use teaching::problems::solving::sheets;
use teaching::settings::brief::{Ask, Brief};
use teaching::settings::{Activity, Controls, Settings, limits};
use teaching::steps::sheets::MAX_SHEET_CELLS;

use super::exercise::ExerciseForm;
use super::gallery::Gallery;
use super::share::ShareForm;
use super::work::{MyWork, Opened};
use super::worksheet::WorksheetForm;
use super::{Dialog, Import, Message, Substitute, Transfer};
use crate::state::Shared;
use crate::state::boards::{Undo, read_link};
use crate::state::command::{Command, Panel};
use crate::state::effect::{Effect, Place};
use crate::store::bundle::Bundle;
use crate::store::record::Content;
use crate::store::{Kind, Records};

/// The forms keep what was typed into them while they are closed.
#[derive(Default)]
pub(crate) struct Dialogs {
    pub open: Option<Dialog>,
    /// Whether the lesson builder stands beside the board.
    pub is_building: bool,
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
            Message::TypeBoard(text) => {
                self.receive(Transfer::Board(Ok(text.clone())), shared);
                self.import()?.allow_blank(&text);
            }
            Message::Search(text) => {
                if let Some(Dialog::Gallery(gallery)) = &mut self.open {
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
            Message::TypeAddress(text) => {
                shared.records.put("", Content::Address(text.clone()));
                self.share.address = text;
            }
            Message::ShareAs(controls) => self.share.controls = controls,
            Message::ToggleHeader => self.share.with_header ^= true,
            Message::ToggleExercise => exercise.is_open ^= true,
            Message::TypePrompt(text) => (exercise.brief.prompt, exercise.is_own) = (text, true),
            Message::TypeGoal(text) => (exercise.goal, exercise.is_own) = (Some(text), true),
            Message::SetAssignment(task) => {
                exercise.choose(task, shared.settings());
                self.share.controls = Controls::Full;
            }
            Message::SetBrief(brief) => exercise.brief = brief,
            Message::EditPage(link) => self.edit_page(link, shared)?,
            Message::ResumePage(link) => {
                self.share.fill(&read_link(&link).ok()?, link);
                self.fill_exercise_form(shared.settings());
            }
            Message::PageTaken => (self.share.exercise, self.share.controls, self.share.page) = Default::default(),
            Message::CloseBuilder => {
                self.is_building = false;
                shared.effects.push(Effect::Focus(Place::Board));
            }
            Message::OpenKept(at) => {
                let Some(Dialog::Work(work)) = self.open.take() else { return None };
                shared.boards.open(work.boards.into_iter().chain(work.exercises).nth(at)?.0);
            }
            Message::ToggleCode => self.share.with_code = Some(!self.share.has_code()),
            Message::TypeVariants(text) => self.worksheet.variants = text,
            Message::TypeSeed(text) => self.worksheet.seed = Some(text),
            Message::Level(level) => self.worksheet.level = Some(level),
            Message::UseOwnBoard(own) => self.worksheet.own_board = own,
            Message::ToggleKey => self.worksheet.with_key = !self.worksheet.with_key,
        }
        None
    }

    /// Opens a lesson page's board without its exercise, which goes into the Share form.
    fn edit_page(&mut self, link: String, shared: &mut Shared) -> Option<()> {
        let page = read_link(&link).ok()?;
        self.share.fill(&page, link);
        shared.effects.push(Effect::Reveal(Place::Stage));
        let activity = if page.brief.ask == Ask::Table { Activity::Explore } else { page.activity };
        shared.boards.open(Settings { activity, brief: Brief::default(), ..page });
        Some(())
    }

    /// Fills the exercise form from the settings, unless it is open and was typed in or is for this question.
    pub fn fill_exercise_form(&mut self, settings: &Settings) {
        let (form, question) = (&mut self.share.exercise, settings.puzzle.question());
        if form.is_open && (form.is_own || form.question == question) {
            form.adapt_to(question);
        } else {
            *form = ExerciseForm::of(settings);
        }
    }

    /// `tab` is what this tab kept for itself.
    pub fn restore_forms(&mut self, tab: &Bundle, records: &Records) {
        if let Some(Content::Address(address)) = records.get(Kind::Address, "") {
            self.share.address.clone_from(address);
        }
        for record in tab.records.values() {
            if let Content::Form(form) = &record.content {
                self.share.restore(form.clone());
            }
        }
    }

    pub fn show_opened_work(&mut self, opened: Opened, shared: &Shared) {
        self.restore_forms(&Bundle::default(), &shared.records);
        self.open = Some(Dialog::Work(MyWork::new(shared, Some(opened))));
    }

    fn import(&mut self) -> Option<&mut Import> {
        if let Some(Dialog::Import(import)) = &mut self.open { Some(import) } else { None }
    }

    /// Applies an imported board. If it is past a limit the dialog stays open, as it names that limit.
    fn use_import(&mut self, number: usize, shared: &mut Shared) -> Option<()> {
        let (_, puzzle) = self.import()?.outcome(number, shared.settings())?;
        limits::check(&puzzle).ok()?;
        if matches!(shared.settings().activity, Activity::Explore | Activity::Code)
            && puzzle.problem() == shared.settings().puzzle.problem()
        {
            shared.boards.change(puzzle, Undo::Separate);
        } else {
            shared.boards.open(Settings { puzzle, ..Settings::default() });
            shared.boards.mark_edited();
        }
        self.open.take().map(drop)
    }

    pub fn show(&mut self, panel: Panel, shared: &mut Shared) {
        shared.effects.push(Effect::Reveal(Place::DialogTitle));
        let settings = &shared.boards.settings;
        self.unsaved = None;
        self.open = Some(match panel {
            Panel::Gallery => {
                shared.effects.push(Effect::Focus(Place::Search));
                Dialog::Gallery(Gallery::new())
            }
            Panel::Share => {
                self.fill_exercise_form(settings);
                shared.effects.push(Effect::MeasureFrame);
                Dialog::Share
            }
            Panel::Lessons => {
                self.fill_exercise_form(settings);
                (self.open, self.is_building) = (None, true);
                return shared.effects.extend([Effect::Focus(Place::Builder), Effect::Reveal(Place::Builder)]);
            }
            Panel::Export => {
                // A learner has to ask for a key.
                self.worksheet.with_key = settings.activity != Activity::Practice;
                let (sheets, found) =
                    (sheets(&settings.puzzle, settings.overlay).filter(|_| shared.recording.is_none()), shared.found());
                let fits = !shared.is_stale() && found.is_none_or(|it| (1..=MAX_SHEET_CELLS).contains(&it.places()));
                Dialog::Export {
                    tabled: (sheets.is_some() || shared.recording.is_some()) && fits,
                    long_numbers: sheets.is_some_and(|it| it.has_long_numbers())
                        || found.is_some_and(|it| it.has_long_numbers),
                }
            }
            Panel::Import => {
                shared.effects.push(Effect::Focus(Place::Text));
                Dialog::Import(Import::default())
            }
            Panel::Keys => Dialog::Keys,
            Panel::Forget => Dialog::Forget { is_app: shared.records.is_for_the_app() },
            Panel::Work => Dialog::Work(MyWork::new(shared, None)),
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
