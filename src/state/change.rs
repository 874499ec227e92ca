//! The one copy of the settings in force, and what a message has changed in them.

use std::ops::{Deref, DerefMut};

use teaching::settings::{Settings, Viewpoint};

/// The net effect of one message on the settings. The shell passes it on to the components.
#[derive(Default)]
pub(crate) struct Change {
    pub puzzle: bool,
    /// The board's size or its problem.
    pub shape: bool,
    /// The puzzle, the activity, the seed or what is asked: the activity starts afresh.
    pub exercise: bool,
    /// The code that a page gives, or its language.
    pub program: bool,
    pub step: bool,
    /// Whether equal calls are merged.
    pub merge: bool,
    /// Any setting but the step.
    pub other_than_step: bool,
    /// The settings before, if any has changed.
    pub previous: Option<Settings>,
    /// Where the new settings ask the viewport to look.
    pub viewpoint: Viewpoint,
}

/// Settings that notice being written to.
#[derive(Default)]
pub(crate) struct Tracked {
    current: Settings,
    /// The settings as they were before the first write since the last commit.
    before: Option<Settings>,
}

impl Deref for Tracked {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.current
    }
}

impl DerefMut for Tracked {
    fn deref_mut(&mut self) -> &mut Settings {
        self.before.get_or_insert_with(|| self.current.clone());
        &mut self.current
    }
}

impl Tracked {
    /// Ends a message's writes. A viewpoint is passed on and not retained, as the viewport owns it.
    pub fn commit(&mut self) -> Change {
        let Some(old) = self.before.take() else { return Change::default() };
        let viewpoint = std::mem::take(&mut self.current.viewpoint);
        let new = &self.current;
        let (puzzle, step) = (old.puzzle != new.puzzle, old.step != new.step);
        let other_than_step = puzzle || Settings { step: new.step, ..old.clone() } != *new;
        Change {
            puzzle,
            shape: (old.puzzle.size(), old.puzzle.problem()) != (new.puzzle.size(), new.puzzle.problem()),
            exercise: puzzle || (old.activity, old.seed, old.brief.ask) != (new.activity, new.seed, new.brief.ask),
            program: old.program != new.program,
            step,
            merge: old.merge != new.merge,
            other_than_step,
            previous: (step || other_than_step).then_some(old),
            viewpoint,
        }
    }

    /// Commits a board's first settings, which start everything and replace nothing.
    pub fn commit_first(&mut self) -> Change {
        Change { puzzle: true, exercise: true, viewpoint: self.commit().viewpoint, ..Change::default() }
    }
}
