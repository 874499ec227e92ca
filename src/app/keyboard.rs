//! The keys.

use super::layout::Point;
use super::{Action, Effect, KeyPress, Panel, State, Surface, Tool};
use crate::board::{Leap, Square};
use crate::lesson::NodeState;
use crate::settings::Step;

pub const KEY_HELP: [(&str, &str); 12] = [
    ("Arrows", "Move over the board"),
    ("Home, End", "Go to either end of the row; with Ctrl, of the board"),
    ("Enter, Space", "Use the tool on the square, as a click does"),
    ("S, T, W, I", "Take the start, target, wall or inspect tool"),
    (", and .", "Step back and forward"),
    ("P", "Play or pause"),
    ("+, − and 0", "Zoom in, zoom out, show all; or pinch, or Ctrl and the wheel"),
    ("Shift and arrows", "Pan; or Shift and drag, or Shift or Alt and the wheel"),
    ("Ctrl Z, Ctrl Y", "Undo and redo"),
    (
        "In the call tree",
        "Arrows go to the caller, the first call made, or a neighbour; Enter folds; R lights the repeats",
    ),
    ("When presenting", "Arrows, Page Up, Page Down and Space step; Escape leaves"),
    ("?", "Show this list"),
];

impl State {
    pub(super) fn press(&mut self, press: &KeyPress) {
        let key = press.key.to_ascii_lowercase();
        let leap = match key.as_str() {
            "arrowup" => Some(Leap::new(-1, 0)),
            "arrowdown" => Some(Leap::new(1, 0)),
            "arrowleft" => Some(Leap::new(0, -1)),
            "arrowright" => Some(Leap::new(0, 1)),
            _ => None,
        };
        let used = match (self.shortcut(&key, press), press.surface, leap) {
            _ if self.dialog.is_some() => false,
            (Some(action), ..) => {
                self.act(action);
                true
            }
            (None, Some(surface), Some(leap)) if press.shift => {
                self.pan(surface, Point::new(f64::from(leap.right) * 80.0, f64::from(leap.down) * 80.0));
                true
            }
            (None, Some(Surface::Board), _) => self.press_on_board(&key, leap, press.command),
            (None, Some(Surface::Tree), _) => self.press_on_tree(&key, leap),
            (None, None, _) => false,
        };
        self.effects.extend(used.then_some(Effect::Consumed));
    }

    fn shortcut(&self, key: &str, press: &KeyPress) -> Option<Action> {
        let (editable, steppable) = (self.is_editable(), self.is_steppable());
        Some(match (key, press.surface) {
            ("z", _) if press.command && editable => {
                if press.shift {
                    Action::Redo
                } else {
                    Action::Undo
                }
            }
            ("y", _) if press.command && editable => Action::Redo,
            _ if press.command => return None,
            ("?", _) => Action::Open(Panel::Keys),
            ("escape", _) if self.presenting => Action::Present(false),
            ("arrowright" | "arrowdown" | "pagedown", _) | (" ", Some(_)) if self.presenting && steppable => {
                Action::Forward
            }
            ("arrowleft" | "arrowup" | "pageup", _) if self.presenting && steppable => Action::Back,
            ("home", _) if self.presenting && steppable => Action::Seek(Step::At(0)),
            ("end", _) if self.presenting && steppable => Action::Seek(Step::End),
            // A letter alone works only on the board or the tree, so that it is never pressed by accident.
            (_, None) => return None,
            ("+" | "=", Some(surface)) => Action::Zoom(surface, 2.0),
            ("-", Some(surface)) => Action::Zoom(surface, 0.5),
            ("0", Some(surface)) => Action::Fit(surface),
            (",", _) if steppable => Action::Back,
            (".", _) if steppable => Action::Forward,
            ("p", _) if steppable => Action::Play(!self.playing),
            ("s", _) if editable => Action::Tool(Tool::Start),
            ("t", _) if editable => Action::Tool(Tool::Target),
            ("w", _) if editable => Action::Tool(Tool::Wall),
            ("i", _) if editable => Action::Tool(Tool::Inspect),
            _ => return None,
        })
    }

    fn press_on_board(&mut self, key: &str, leap: Option<Leap>, command: bool) -> bool {
        let (size, cursor) = (self.settings.puzzle.size(), self.cursor);
        self.cursor = match (key, leap) {
            (_, Some(leap)) => size.leap(cursor, leap).unwrap_or(cursor),
            ("home", _) => Square::new(if command { 0 } else { cursor.row }, 0),
            ("end", _) if command => size.corner(),
            ("end", _) => Square::new(cursor.row, size.corner().col),
            ("enter" | " ", _) => {
                self.use_tool(cursor);
                cursor
            }
            _ => return false,
        };
        self.cursor_shown = true;
        self.camera = self.layout().showing(self.cursor, true);
        true
    }

    fn press_on_tree(&mut self, key: &str, leap: Option<Leap>) -> bool {
        let nodes = self.tree_layout().nodes;
        let Some(at) =
            nodes.iter().position(|node| node.state == NodeState::Current).or((!nodes.is_empty()).then_some(0))
        else {
            return false;
        };
        let node = &nodes[at];
        let neighbour = match leap.map(|leap| (leap.down, leap.right)) {
            Some((-1, _)) => node.parent.map(|parent| &nodes[parent as usize]),
            Some((1, _)) => nodes.get(at + 1).filter(|child| child.depth > node.depth),
            Some((_, -1)) => nodes[..at].iter().rfind(|other| other.depth == node.depth),
            Some(_) => nodes[at + 1..].iter().find(|other| other.depth == node.depth),
            None => None,
        };
        self.act(match key {
            _ if leap.is_some() => Action::Seek(Step::At(neighbour.unwrap_or(node).step)),
            "enter" | " " => Action::Fold(node.step),
            "r" => Action::Choose(node.cell.filter(|&cell| self.query.chosen != Some(cell))),
            _ => return false,
        });
        true
    }
}
