//! What the shell does when a component asks.

use super::{Live, Message, Shell};
use crate::activities::explore;
use crate::activities::practice::{self, navigation};
use crate::dialogs::Dialog;
use crate::draw::layout::Point;
use crate::editor::shuffled;
use crate::export::Export;
use crate::html::Surface;
use crate::state::boards::{Undo, first_board, linked};
use crate::state::command::{Command, Panel};
use crate::state::effect::{Effect, Place};
use engine::board::Square;
use teaching::puzzle::Setting;
use teaching::settings::{Activity, Choice, SettingError, Settings, limits};

impl Shell {
    pub(super) fn run_command(&mut self, command: Command) {
        let shared = &mut self.shared;
        match command {
            Command::Choose(choice) => self.choose(choice),
            Command::Example(example) => {
                shared.boards.open(linked(example.link));
                self.editor.draft = None;
                (self.editor.example, self.dialogs.open) = (Some(example), None);
            }
            Command::DismissFault => {
                self.editor.draft = None;
                self.host.dismiss_fault(shared);
            }
            Command::OpenMenu => self.dialogs.open = Some(Dialog::Menu),
            Command::OpenLessons => {
                self.dialogs.show_lessons(shared.settings());
                self.pause();
            }
            Command::Use(square) => self.use_square(square),
            Command::Zoom(surface, factor) => self.zoom(surface, factor, self.zoom_anchor(surface)),
            Command::Fit(Surface::Board) => shared.viewport.camera = Default::default(),
            Command::Fit(Surface::Tree) => shared.viewport.tree_camera = Default::default(),
            Command::Cancel => {
                shared.effects.push(shared.work.cancel());
                self.route(Message::Explore(explore::Message::Stop));
            }
            Command::Resume => shared.work.cancelled = false,
            Command::Open(panel) => {
                self.dialogs.show(panel, shared.settings());
                shared.effects.extend((panel == Panel::Import).then_some(Effect::Focus(Place::Text)));
                shared.effects.extend((panel == Panel::Share).then_some(Effect::MeasureFrame));
                self.pause();
            }
            Command::Export(export) => self.export(export),
            Command::Pan(surface, way) => self.pan_towards(surface, way),
            Command::ShowSolution => {
                shared.boards.open(Settings {
                    activity: Activity::Explore,
                    brief: Default::default(),
                    ..shared.settings().clone()
                });
                shared.effects.push(Effect::Focus(Place::Board));
            }
            Command::AskToForget => self.dialogs.open = Some(Dialog::Forget),
            Command::Forget => self.forget(),
            Command::Present if !shared.presenting => self.present(Effect::EnterFullScreen),
            Command::StopPresenting if shared.presenting => self.present(Effect::LeaveFullScreen),
            Command::Present | Command::StopPresenting => {}
        }
    }

    fn present(&mut self, effect: Effect) {
        (self.shared.presenting, self.dialogs.open) = (effect == Effect::EnterFullScreen, None);
        self.shared.effects.extend([effect, Effect::Focus(Place::Board)]);
    }

    fn export(&mut self, export: Export) {
        if matches!(export, Export::Worksheet | Export::PrintWorksheet)
            && !self.shared.runs.all().is_empty()
            && let Ok(sheet) = self.dialogs.worksheet.worksheet(self.settings())
            && sheet.with_key
        {
            sheet.exercises().iter().for_each(|(puzzle, _)| self.shared.runs.note_key_seen(puzzle));
            self.route(Message::Practice(practice::Message::KeySeen));
            self.shared.effects.extend(self.shared.runs.has_changed().then_some(Effect::Persist));
        }
        self.shared.effects.push(Effect::Export(export));
    }

    fn choose(&mut self, choice: Choice) {
        let shared = &mut self.shared;
        let (activity, problem) = (shared.settings().activity, shared.settings().puzzle.problem());
        self.editor.draft = None;
        match (choice, activity) {
            // Choosing what is chosen must not deal another exercise.
            _ if choice.holds(shared.settings()) => {}
            (Choice::Question(question), _) if question.problem() != problem => {
                self.choose(Choice::Problem(question.problem()));
                self.choose(choice);
            }
            (Choice::Problem(other), Activity::Explore | Activity::Play | Activity::Code) => {
                shared.boards.go_to(activity, other, |_| first_board(other))
            }
            (Choice::Problem(other), Activity::Practice) => navigation::enter(other, shared),
            (Choice::Activity(Activity::Practice), _) => {
                let asked = shared.settings().puzzle.question();
                navigation::enter(problem, shared);
                if asked.practised() != asked {
                    let (asked, practised) = (asked.facts().label, self.settings().puzzle.facts().label);
                    self.notify(format!("“{asked}” has no exercises of its own, so this is “{practised}”.").into());
                }
            }
            (Choice::Activity(other), _) => {
                if let Live::Practice(practice) = &self.live {
                    navigation::leave(practice.is_under_way(), shared);
                }
                (shared.boards.settings.activity, shared.boards.navigated) = (other, true);
                shared.boards.settings.drop_unused();
                shared.effects.extend((other == Activity::Play).then_some(Effect::Focus(Place::Prompt)));
            }
            (Choice::Level(level), _) if activity == Activity::Practice || shared.settings().seed.is_some() => {
                navigation::choose(shared.settings().puzzle.question(), level, shared);
            }
            (Choice::Question(question), Activity::Practice) => {
                navigation::choose(question, shared.settings().level, shared)
            }
            (Choice::Method(_) | Choice::Base(_) | Choice::Mirror(_), _) => {
                shared.boards.change_method(|settings| choice.apply(settings));
            }
            _ => {
                let mut chosen = choice.made_in(shared.settings());
                if matches!(choice, Choice::Question(_)) {
                    shared.boards.restore_dropped(&mut chosen.puzzle);
                }
                // All ones would make every path as good as any other.
                if matches!(choice, Choice::Question(question) if question.facts().weighs())
                    && chosen.puzzle.board.weights.is_none()
                {
                    chosen.puzzle.board.weights = shuffled(chosen.puzzle.size(), &mut shared.random);
                }
                let outcome = limits::check(&chosen.puzzle).map(|()| chosen).map_err(SettingError::from);
                self.adopt(choice.setting(), outcome);
            }
        }
    }

    /// Takes settings in which the user has changed one, or shows why that cannot be.
    fn adopt(&mut self, setting: Setting, outcome: Result<Settings, SettingError>) {
        let shared = &mut self.shared;
        match outcome {
            Err(error) if setting == Setting::Question => self.notify(error.to_string().into()),
            Err(error) => self.editor.refuse(setting, &error, shared.settings()),
            Ok(chosen) if chosen.puzzle == shared.settings().puzzle => *shared.boards.settings = chosen,
            Ok(chosen) => _ = shared.boards.change(chosen.puzzle, Undo::Separate),
        }
    }

    /// What a click, a tap or Enter does.
    pub(super) fn use_square(&mut self, square: Square) {
        if !self.shared.layout().size.contains(square) {
            return;
        }
        self.shared.viewport.cursor = square;
        self.live.use_square(square, &mut self.editor, &mut self.shared);
    }

    /// A button zooms in on the cell in focus, where that is in view.
    fn zoom_anchor(&self, surface: Surface) -> Point {
        let (layout, canvas) = (self.shared.layout(), self.canvas(surface));
        let focus = self.frame().focus().map(|focus| layout.rect(focus.square).centre());
        let focus = focus.filter(|&at| surface == Surface::Board && layout.plot.contains(at));
        focus.unwrap_or(Point::new(canvas.x / 2.0, canvas.y / 2.0))
    }
}
