//! Explore's own keys.

use teaching::puzzle::Step;
use teaching::steps::NodeState;

use super::{Explore, Message};
use crate::editor::Editor;
use crate::html::Surface;
use crate::state::Shared;
use crate::state::input::KeyPress;

impl Explore {
    pub fn shortcut(&self, press: &KeyPress, editor: &Editor, shared: &Shared) -> Option<Message> {
        let edit = editor.shortcut(press, shared).map(Message::Edit);
        edit.or_else(|| self.player_key(press, shared)).or_else(|| self.tree_key(press, shared))
    }

    fn player_key(&self, press: &KeyPress, shared: &Shared) -> Option<Message> {
        let clicker = shared.presenting;
        Some(match (press.name().as_str(), press.surface) {
            _ if press.command || !shared.is_steppable() => return None,
            ("arrowright" | "arrowdown" | "pagedown", _) | (" ", Some(_)) if clicker => Message::Forward,
            ("arrowleft" | "arrowup" | "pageup", _) if clicker => Message::Back,
            ("home", _) if clicker => Message::Seek(Step::At(0)),
            ("end", _) if clicker => Message::Seek(Step::End),
            // A letter alone works only on the board or the tree, so that it is never pressed by accident.
            (",", Some(_)) => Message::Back,
            (".", Some(_)) => Message::Forward,
            ("p", Some(_)) if self.player.playing => Message::Pause,
            ("p", Some(_)) => Message::Play,
            _ => return None,
        })
    }

    fn tree_key(&self, press: &KeyPress, shared: &Shared) -> Option<Message> {
        // With Shift, an arrow pans.
        if press.surface != Some(Surface::Tree) || press.shift && press.arrow().is_some() {
            return None;
        }
        let nodes = shared.viewport.tree_layout(&self.frame).nodes;
        let at = nodes.iter().position(|node| node.state == NodeState::Current).unwrap_or(0);
        let node = nodes.get(at)?;
        let neighbour = match press.name().as_str() {
            "enter" | " " => return Some(Message::Fold(node.step)),
            "r" => {
                return Some(Message::LightRepeats(node.cell.filter(|&cell| shared.selection.repeats != Some(cell))));
            }
            "arrowup" => node.parent.map(|parent| &nodes[parent as usize]),
            "arrowdown" => nodes.get(at + 1).filter(|child| child.depth > node.depth),
            "arrowleft" => nodes[..at].iter().rfind(|other| other.depth == node.depth),
            "arrowright" => nodes[at + 1..].iter().find(|other| other.depth == node.depth),
            _ => return None,
        };
        Some(Message::Seek(Step::At(neighbour.unwrap_or(node).step)))
    }
}
