//! The player, the tree and the explanation, where the frames are those of the learner's own code.

use teaching::steps::Recorded;

use super::{explanation, player, tree};
use crate::activities::explore::{Explore, Message};
use crate::editor::Editor;
use crate::html::{Node, el};
use crate::state::Shared;
use crate::state::recording::Recording;
use crate::ui::code::running_line;
use crate::ui::controls::note;
use crate::ui::screen::ViewContext;

impl Explore {
    /// What lies over the board, and what goes under it.
    pub fn recorded_view(
        &self,
        Recording { shown, is_outdated, .. }: &Recording,
        cx: ViewContext<'_>,
        editor: &Editor,
        shared: &Shared,
    ) -> (Option<Node<Message>>, Node<Message>) {
        let (Recorded { running, is_wrong, found, .. }, frame) = (shown, &self.frame);
        // The smallest board has no step of its own.
        let cx = ViewContext { settings: shared.settings(), ..cx };
        let words = explanation::view(frame, (!running.is_empty()).then(|| running_line(running)), cx);
        let under = el("div", "stack recorded")
            .child(el("p", "hint legend").text(&found.legend))
            .child(player::view(&self.player, frame.timeline.as_ref(), shared.preferences, cx))
            .child_if(*is_outdated, note("You have changed the code since this run."))
            .child(words.flag("data-wrong", *is_wrong));
        (tree::view(frame, &shared.viewport.tree_layout(frame), editor.draft.as_ref(), cx), under)
    }
}
