//! What the shell does when a component asks.

use super::Shell;
use crate::activities::practice::Practice;
use crate::board::Square;
use crate::config::{Activity, Choice, SettingError, Settings, limits};
use crate::draw::layout::Point;
use crate::html::Surface;
use crate::puzzle::Setting;
use crate::state::boards::{Undone, linked};
use crate::state::command::Command;
use crate::state::effect::{Effect, Place};

impl Shell {
    pub(super) fn obey(&mut self, command: Command) {
        let shared = &mut self.shared;
        match command {
            Command::Choose(choice) => self.choose(choice),
            Command::Example(example) => {
                self.choose(Choice::Activity(Activity::Explore));
                self.shared.boards.open(linked(example.link));
                (self.explore.example, self.dialogs.open) = (Some(example), None);
            }
            Command::DismissFault => {
                self.explore.editor.draft = None;
                self.host.dismiss_fault(shared);
            }
            Command::Use(square) => self.use_square(square),
            Command::Zoom(surface, factor) => self.zoom(surface, factor, self.zoom_anchor(surface)),
            Command::Fit(Surface::Board) => shared.viewport.camera = Default::default(),
            Command::Fit(Surface::Tree) => self.explore.tree.camera = Default::default(),
            Command::Cancel => {
                self.explore.player.stop();
                shared.effects.push(shared.work.cancel());
            }
            Command::Resume => shared.work.cancelled = false,
            Command::Open(panel) => {
                self.explore.player.playing = false;
                self.dialogs.show(panel, shared.settings());
            }
            Command::Export(export) => shared.effects.push(Effect::Export(export)),
            Command::Present if !shared.presenting => self.present(Effect::EnterFullScreen),
            Command::StopPresenting if shared.presenting => self.present(Effect::LeaveFullScreen),
            Command::Present | Command::StopPresenting => {}
        }
    }

    fn present(&mut self, effect: Effect) {
        (self.shared.presenting, self.dialogs.open) = (effect == Effect::EnterFullScreen, None);
        self.shared.effects.extend([effect, Effect::Focus(Place::Board)]);
    }

    fn choose(&mut self, choice: Choice) {
        let Choice::Problem(problem) = choice else {
            let chosen = choice.made_in(self.settings());
            let outcome = limits::check(&chosen.puzzle).map(|()| chosen).map_err(SettingError::from);
            return self.adopt(choice.setting(), outcome);
        };
        self.explore.editor.draft = None;
        self.shared.boards.switch_to(problem);
        if self.settings().activity == Activity::Practice {
            self.practice.begin(&mut self.shared);
        }
    }

    /// Takes settings in which the user has changed one, or shows why that cannot be.
    pub fn adopt(&mut self, setting: Setting, outcome: Result<Settings, SettingError>) {
        let shared = &mut self.shared;
        self.explore.editor.draft = None;
        match outcome {
            Err(error) => self.explore.editor.refuse(setting, &error, shared.settings()),
            Ok(chosen)
                if setting == Setting::Level && (chosen.activity == Activity::Practice || chosen.seed.is_some()) =>
            {
                Practice::new_exercise(chosen.level, shared);
            }
            Ok(chosen) if chosen.puzzle == shared.settings().puzzle => shared.boards.settings = chosen,
            Ok(chosen) => _ = shared.boards.change(chosen.puzzle, Undone::Alone),
        }
        match shared.settings().activity {
            _ if setting != Setting::Mode => {}
            Activity::Explore => self.practice.end(shared),
            Activity::Practice => self.practice.begin(shared),
        }
    }

    /// What a click, a tap or Enter does.
    pub(super) fn use_square(&mut self, square: Square) {
        if !self.settings().puzzle.size().contains(square) {
            return;
        }
        self.shared.viewport.cursor = square;
        match self.settings().activity {
            Activity::Explore => self.explore.use_square(square, &mut self.shared),
            Activity::Practice => self.practice.use_square(square, &mut self.shared),
        }
    }

    /// A button zooms in on the cell in focus, where that is in view.
    fn zoom_anchor(&self, surface: Surface) -> Point {
        let (layout, canvas) = (self.shared.layout(), self.canvas(surface));
        let focus = self.frame().focus.map(|focus| layout.rect(focus.square).centre());
        let focus = focus.filter(|&at| surface == Surface::Board && layout.plot.contains(at));
        focus.unwrap_or(Point::new(canvas.x / 2.0, canvas.y / 2.0))
    }
}
