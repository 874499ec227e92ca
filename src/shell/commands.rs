//! What the shell does when a component asks.

use engine::board::Square;
use teaching::settings::{Activity, Settings};

use super::{Message, Shell};
use crate::activities::explore;
use crate::draw::layout::Point;
use crate::export::Export;
use crate::html::Surface;
use crate::state::command::{Command, Panel};
use crate::state::effect::{Effect, Place};
use crate::state::runs::note_key_seen;
use crate::store::Kind;

impl Shell {
    pub(super) fn run_command(&mut self, command: Command) {
        let shared = &mut self.shared;
        match command {
            Command::Choose(choice) => self.choose(choice),
            Command::Example(example) => self.open_example(example),
            Command::OpenAsCode => self.open_as_code(),
            Command::DismissFault => {
                self.editor.draft = None;
                self.host.dismiss_fault(shared);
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
            // It would be a fresh try at answers that have been seen.
            Command::Open(Panel::Forget) if shared.is_marked => self.notify("Your LMS keeps this work.".into()),
            Command::Open(panel) => {
                self.dialogs.show(panel, shared);
                self.notice = None;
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
            Command::Forget(extent) => self.forget(extent),
            Command::SaveWork => shared.effects.push(Effect::SaveWork),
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
            && !self.shared.records.all(Kind::Progress).is_empty()
            && let Ok(sheet) = self.dialogs.worksheet.worksheet(self.settings())
            && sheet.with_key
        {
            sheet.exercises().iter().for_each(|(puzzle, _)| note_key_seen(puzzle, &mut self.shared.records));
            self.follow_progress();
        }
        self.shared.effects.push(Effect::Export(export));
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
