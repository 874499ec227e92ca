//! What follows from a change of the settings.

use teaching::settings::brief::Part;
use teaching::settings::{Activity, Viewpoint};

use super::cause::Cause;
use super::{Live, Shell};
use crate::editor::Tool;
use crate::state::Shared;
use crate::state::change::Change;
use crate::state::effect::Effect;
use crate::state::gesture::Gesture;
use crate::state::runs::note_key_seen;

impl Shell {
    /// Tells each component.
    pub(super) fn broadcast(&mut self, change: &Change, cause: Cause) {
        let shared = &mut self.shared;
        shared.last_good.take_if(|_| change.shape);
        shared.viewport.on_change(change, shared.boards.settings.puzzle.setup().found(shared.found()).size);
        shared.selection.on_change(change);
        shared.revision += u64::from(change.program);
        if change.puzzle {
            shared.effects.extend(shared.work.forget());
            self.editor.forget_puzzle(&shared.settings().puzzle);
            self.dialogs.forget_puzzle();
            // A draft holds the board from before its first key, so any other edit makes it stale.
            self.editor.draft.take_if(|_| cause != Cause::Typing);
        }
        if change.exercise {
            if self.dialogs.is_building {
                self.dialogs.fill_exercise_form(self.shared.settings());
            }
            // Likewise a drag, unless the edit is its own.
            if cause != Cause::Pointing {
                self.gesture = Gesture::default();
            }
            self.resume_activity();
        }
        if std::mem::replace(&mut self.hidden, self.shared.hidden()) != self.hidden {
            // Each of these may hold what is hidden now: a new revision has the learner's code tabled again.
            (self.shared.recording, self.shared.revision) = (None, self.shared.revision + 1);
            self.announcement.clear();
            self.dialogs.forget_puzzle();
        }
        self.live.on_change(change, &mut self.shared);
        if change.viewpoint != Viewpoint::default() {
            if change.viewpoint.inspect.is_some_and(|square| self.shared.selection.inspect != Some(square)) {
                self.editor.tool = Tool::Inspect;
            }
            self.shared.set_viewpoint(change.viewpoint);
        }
    }

    /// Starts the activity and the briefing afresh, each from its kept progress.
    pub(super) fn resume_activity(&mut self) {
        let shared = &mut self.shared;
        shared.clear_code_views();
        shared.revision += 1;
        self.briefing.resume(shared);
        self.live.resume(shared);
        if let Live::Play(play) = &self.live {
            play.put_cursor_on_piece(shared);
        }
        // All but Practice show a board's table, which is the key to any exercise on it.
        if shared.settings().activity != Activity::Practice && !shared.hidden().has(Part::Table) {
            note_key_seen(&shared.boards.settings.puzzle, &mut shared.records);
        }
    }

    /// Asks for the work to be stored, and for the host's events.
    pub(super) fn report(&mut self, change: Change, cause: Cause) {
        let by_user = cause.is_the_user();
        self.host.has_valid_board |= self.shared.boards.fault.is_none();
        self.record_work(change.previous.is_some(), cause);
        let Shared { boards, effects, .. } = &mut self.shared;
        if std::mem::take(&mut boards.navigated) && by_user {
            effects.extend(change.previous.map(|previous| Effect::Navigated(previous.into())));
        }
        effects.extend(change.step.then_some(Effect::Stepped));
        effects.extend(change.other_than_step.then_some(Effect::Changed));
    }
}
