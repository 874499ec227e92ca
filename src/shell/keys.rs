//! The keys that work in every activity. The rest go to the activity.

use engine::board::Square;

use super::{Message, Shell};
use crate::html::Surface;
use crate::state::command::{Command, Panel};
use crate::state::effect::Effect;
use crate::state::input::KeyPress;

impl Shell {
    pub(super) fn press(&mut self, press: &KeyPress) {
        if self.dialogs.open.is_some() {
            return;
        }
        let own = self.shortcut(press).map(Message::Command);
        let shortcut = own.or_else(|| self.live.shortcut(press, &self.editor, &self.shared));
        match (shortcut, press.surface, press.arrow()) {
            (Some(message), ..) => self.route(message),
            (None, Some(surface), Some(arrow)) if press.shift => self.pan_towards(surface, arrow),
            (None, Some(Surface::Board), _) if self.press_on_board(press) => {}
            _ => return,
        }
        self.shared.effects.push(Effect::Consumed);
    }

    fn shortcut(&self, press: &KeyPress) -> Option<Command> {
        Some(match (press.name().as_str(), press.surface) {
            _ if press.command => return None,
            ("?", _) => Command::Open(Panel::Keys),
            ("escape", _) if self.shared.presenting => Command::StopPresenting,
            ("+" | "=", Some(surface)) => Command::Zoom(surface, 2.0),
            ("-", Some(surface)) => Command::Zoom(surface, 0.5),
            ("0", Some(surface)) => Command::Fit(surface),
            _ => return None,
        })
    }

    /// Says whether the key had a use.
    fn press_on_board(&mut self, press: &KeyPress) -> bool {
        let (size, cursor) = (self.shared.layout().size, self.shared.viewport.cursor);
        let layout = self.shared.layout();
        let (in_view, middle) =
            (layout.plot.contains(layout.rect(cursor).centre()), layout.nearest_square(layout.plot.centre()));
        let cursor = match (press.name().as_str(), press.arrow()) {
            // The view has gone on without the cursor, so the cursor comes to the view.
            (_, Some(_)) | ("enter" | " ", _) if !in_view && layout.camera.zoom > 1.0 => middle,
            (_, Some(arrow)) => size.leap(cursor, arrow).unwrap_or(cursor),
            ("home", _) => Square::new(if press.command { 0 } else { cursor.row }, 0),
            ("end", _) if press.command => size.corner(),
            ("end", _) => Square::new(cursor.row, size.corner().col),
            ("enter" | " ", _) => {
                self.use_square(cursor);
                cursor
            }
            _ => return false,
        };
        let camera = self.shared.layout().showing(cursor, true);
        let viewport = &mut self.shared.viewport;
        (viewport.cursor, viewport.cursor_shown, viewport.camera) = (cursor, true, camera);
        true
    }
}
