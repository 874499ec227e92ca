//! What the editor's messages and keys do.

use engine::board::{End, Leap, SquareSet};
use notation::strides::MAX_STRIDES;
use teaching::problems::Puzzle;
use teaching::problems::exercise::shuffled;
use teaching::puzzle::Overlay;

use super::{Editor, Message, Tool};
use crate::state::Shared;
use crate::state::boards::Undo;
use crate::state::command::Command;
use crate::state::effect::{Effect, Place};
use crate::state::input::KeyPress;

impl Editor {
    pub fn update(&mut self, message: Message, shared: &mut Shared) -> Option<Command> {
        if matches!(message, Message::Undo | Message::Redo) {
            self.draft = None;
        }
        match message {
            Message::Ask(command) => return Some(command),
            Message::Type(field, text) => self.type_into(field, text, shared),
            Message::Commit => _ = self.draft.take_if(|draft| draft.error.is_none()),
            Message::Revert => self.revert(shared),
            Message::Undo => shared.boards.undo(),
            Message::Redo => shared.boards.redo(),
            Message::Clear => {
                self.edit(shared, Undo::Separate, |puzzle| {
                    (puzzle.board.pieces, puzzle.board.walls) =
                        (SquareSet::new(puzzle.size()), SquareSet::new(puzzle.size()))
                });
            }
            Message::Scatter => self.scatter(shared),
            Message::FollowUp => self.follow_up(shared),
            Message::Tool(tool) => (self.tool, self.tool_is_fresh, shared.selection.inspect) = (tool, true, None),
            Message::ToggleAnyStart => self.toggle_any(Tool::Start, shared),
            Message::ToggleAnyTarget => self.toggle_any(Tool::Target, shared),
            Message::EndOnEdge(end, edge) => self.widen(end, edge.map(End::Edge), shared),
            Message::ToggleStrides => (self.strides_open, self.draft) = (!self.strides_open, None),
            Message::ToggleStride(stride) => self.edit_strides(shared, |puzzle| toggle_stride(puzzle, stride)),
            Message::Preset(preset) => self.edit_strides(shared, |puzzle| preset.apply(puzzle)),
            Message::Shuffle => {
                let weights = shuffled(shared.settings().puzzle.size(), &mut shared.random);
                self.edit(shared, Undo::Separate, |puzzle| puzzle.board.weights = weights);
            }
            Message::CloseNumber => self.number(None, shared),
            Message::NextNumber => self.next_number(shared)?,
            Message::ToggleMore => {
                self.more_open = !self.more_open;
                shared.effects.push(Effect::Focus(if self.more_open { Place::More } else { Place::MoreButton }));
                shared.effects.push(Effect::Reveal(Place::More));
            }
            Message::ToggleOverlay(overlay) => {
                let shown = &mut shared.boards.settings.overlay;
                *shown = if *shown == overlay { Overlay::None } else { overlay };
            }
        }
        None
    }

    pub fn shortcut(&self, press: &KeyPress, shared: &Shared) -> Option<Message> {
        Some(match press.name().as_str() {
            "escape" if !press.command && self.more_open && !shared.presenting => Message::ToggleMore,
            _ if !shared.settings().is_editable() => return None,
            "z" if press.command && !press.shift => Message::Undo,
            "z" | "y" if press.command => Message::Redo,
            // A letter alone works only on the board or the tree, so that it is never pressed by accident.
            _ if press.command || press.surface.is_none() => return None,
            "s" => Message::Tool(Tool::Start),
            "t" => Message::Tool(Tool::Target),
            "n" => Message::Tool(Tool::Number),
            "k" => Message::Tool(Tool::Piece),
            "w" => Message::Tool(Tool::Wall),
            "i" => Message::Tool(Tool::Inspect),
            _ => return None,
        })
    }

    /// Goes on to the next open square, unless what was typed is wrong.
    fn next_number(&mut self, shared: &mut Shared) -> Option<()> {
        if self.draft.as_ref().is_some_and(|draft| draft.error.is_some()) {
            return None;
        }
        let (puzzle, size) = (&shared.settings().puzzle, shared.settings().puzzle.size());
        let mut later = (size.index(self.numbered?) + 1..size.area() as usize).map(|index| size.square(index));
        let next = later.find(|&square| !puzzle.board.walls.contains(square));
        self.number(next, shared);
        match next {
            Some(square) => {
                (shared.viewport.cursor, shared.viewport.camera) = (square, shared.layout().showing(square, false))
            }
            None => shared.effects.push(Effect::Focus(Place::Board)),
        }
        Some(())
    }
}

/// The last one stays, as a traveller needs some way to move.
fn toggle_stride(puzzle: &mut Puzzle, stride: Leap) {
    let mut strides = puzzle.strides();
    match strides.iter().position(|&other| other == stride) {
        Some(at) if strides.len() > 1 => _ = strides.remove(at),
        None if strides.len() < MAX_STRIDES => strides.push(stride),
        _ => {}
    }
    puzzle.set_strides(strides);
}
