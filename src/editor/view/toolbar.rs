//! The tools above the board.

use teaching::puzzle::Setting;
use teaching::settings::Field;

use super::fields::{self, box_of};
use crate::editor::{Editor, Message, TextBox, Tool};
use crate::html::{Node, el};
use crate::state::Shared;
use crate::state::effect::Place;
use crate::ui::controls::{button, icon_button, row, segment, segments};

impl Tool {
    /// The tool's label, and the hint to show where it is the only tool.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Start => ("Start", "Click to move the start"),
            Self::Target => ("Target", "Click to move the target"),
            Self::Number => ("Number", "Click a square to change its number"),
            Self::Piece => ("Piece", "Click to add or remove; drag to move"),
            Self::Wall => ("Wall", "Click to add or remove a wall"),
            Self::Inspect => ("Inspect", ""),
        }
    }
}

pub fn view(editor: &Editor, shared: &Shared) -> Node<Message> {
    let (settings, draft) = (shared.settings(), editor.draft.as_ref());
    // The code activity has no choice of tool.
    let in_hand = settings.is_steppable().then(|| editor.tool_in_hand(shared));
    let (facts, is_free) = (settings.puzzle.facts(), settings.may_edit_all());
    let mut offered = Tool::offered(settings);
    offered.extend((is_free && facts.has_tool(Setting::Start)).then_some(Tool::Inspect));
    let choice = if !facts.has_board() {
        el("span", "hint legend").text(shared.found().map_or("", |found| &found.legend))
    } else if offered == [Tool::Wall] && shared.setup().is_stairs {
        row().child(el("span", "hint").text("Click to break a stair, or to mend it"))
    } else if offered.len() < 2 {
        row().child(el("span", "hint").text(offered.first().map_or("", |tool| tool.words().1)))
    } else {
        let buttons = offered.iter().map(|&it| segment(it.words().0, in_hand == Some(it), Message::Tool(it)));
        row()
            .child_if(!facts.weighs(), el("span", "hint roomy").text("Click sets"))
            .child(buttons.fold(segments("What a click sets"), Node::child))
    };
    let (can_undo, can_redo) = (shared.boards.can_undo(), shared.boards.can_redo());
    let undo = icon_button("Undo", "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3", Message::Undo);
    let redo = icon_button("Redo", "m15 14 5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3", Message::Redo);
    // They come together, so that neither moves the other from under the pointer.
    let edits = row()
        .attr("class", "row edits")
        .child_if(can_undo || can_redo, undo.enabled(can_undo))
        .child_if(can_undo || can_redo, redo.enabled(can_redo))
        .child_if(
            is_free,
            button("More", Message::ToggleMore)
                .attr("id", Place::MoreButton.id())
                .flag("aria-expanded", editor.more_open),
        );
    let on_square = draft.map(|draft| draft.text_box).filter(|it| matches!(it, TextBox::Field(Field::Weight(_))));
    el("div", "tools")
        .attr("part", "toolbar")
        .child(el("div", "toolbar").child_if(in_hand.is_some(), choice).child(edits))
        .maybe(fields::error(draft, &[on_square.unwrap_or(box_of(Setting::Board))]))
}
