//! Explore's own keys.

use super::message::Tool;
use super::{Explore, Message};
use crate::state::Shared;
use crate::state::input::KeyPress;
use teaching::puzzle::Step;
use teaching::steps::NodeState;

impl Explore {
    pub fn shortcut(&self, press: &KeyPress, shared: &Shared) -> Option<Message> {
        let (editable, steppable) = (shared.settings().is_editable(), shared.settings().is_steppable());
        let clicker = shared.presenting && steppable;
        Some(match (press.name().as_str(), press.surface) {
            ("z", _) if press.command && editable && press.shift => Message::Redo,
            ("z", _) if press.command && editable => Message::Undo,
            ("y", _) if press.command && editable => Message::Redo,
            _ if press.command => return None,
            ("escape", _) if self.more && !shared.presenting => Message::ToggleMore,
            ("arrowright" | "arrowdown" | "pagedown", _) | (" ", Some(_)) if clicker => Message::Forward,
            ("arrowleft" | "arrowup" | "pageup", _) if clicker => Message::Back,
            ("home", _) if clicker => Message::Seek(Step::At(0)),
            ("end", _) if clicker => Message::Seek(Step::End),
            // A letter alone works only on the board or the tree, so that it is never pressed by accident.
            (_, None) => return None,
            (",", _) if steppable => Message::Back,
            (".", _) if steppable => Message::Forward,
            ("p", _) if steppable && self.player.playing => Message::Pause,
            ("p", _) if steppable => Message::Play,
            ("s", _) if editable => Message::Tool(Tool::Start),
            ("t", _) if editable => Message::Tool(Tool::Target),
            ("n", _) if editable => Message::Tool(Tool::Number),
            ("k", _) if editable => Message::Tool(Tool::Piece),
            ("w", _) if editable => Message::Tool(Tool::Wall),
            ("i", _) if editable => Message::Tool(Tool::Inspect),
            _ => return None,
        })
    }

    pub fn key_on_tree(&self, press: &KeyPress) -> Option<Message> {
        let nodes = self.tree_layout().nodes;
        let at = nodes.iter().position(|node| node.state == NodeState::Current).unwrap_or(0);
        let node = nodes.get(at)?;
        let neighbour = match press.name().as_str() {
            "enter" | " " => return Some(Message::Fold(node.step)),
            "r" => return Some(Message::LightRepeats(node.cell.filter(|&cell| self.query.chosen != Some(cell)))),
            "arrowup" => node.parent.map(|parent| &nodes[parent as usize]),
            "arrowdown" => nodes.get(at + 1).filter(|child| child.depth > node.depth),
            "arrowleft" => nodes[..at].iter().rfind(|other| other.depth == node.depth),
            "arrowright" => nodes[at + 1..].iter().find(|other| other.depth == node.depth),
            _ => return None,
        };
        Some(Message::Seek(Step::At(neighbour.unwrap_or(node).step)))
    }
}
