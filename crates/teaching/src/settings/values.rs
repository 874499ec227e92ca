use engine::board::Square;
use engine::count::Count;
use notation::labels::{Labels, Names};
use serde::{Deserialize, Serialize};

use super::brief::{Ask, Brief, Edits, Part, Parts};
use super::program::Program;
use crate::problems::Puzzle;
use crate::problems::facts::TableKind;
use crate::puzzle::{Level, Measure, Overlay, Setting, Step};

/// What the learner does with a board. Its setting is `mode`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Activity {
    #[default]
    Explore,
    Play,
    Practice,
    Code,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Controls {
    #[default]
    Full,
    Player,
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

/// The settings `inspect`, `zoom` and `centre`. They only carry a view into the app or out to a link: the app moves
/// them to its viewport on arrival, so in the settings in force they are always empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Viewpoint {
    pub inspect: Option<Square>,
    /// The zoom as a percentage; 100 shows the whole board.
    pub zoom: Option<u64>,
    pub centre: Option<Square>,
}

/// A puzzle, and how it is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub puzzle: Puzzle,
    pub step: Step,
    /// The number, from 1, of the path on show.
    pub path: Option<Count>,
    pub overlay: Overlay,
    /// Whether the methods' costs are compared.
    pub costs: bool,
    /// Whether the greedy path is shown beside the best.
    pub greedy: bool,
    /// Whether the call tree shows equal calls as one.
    pub merge: bool,
    /// Whether the table forgets what no later cell reads.
    pub rolling: bool,
    pub viewpoint: Viewpoint,
    pub program: Program,
    /// Which of the tables of the code that is stepped through is on show.
    pub table: Option<String>,
    pub brief: Brief,
    pub activity: Activity,
    pub seed: Option<u64>,
    pub level: Level,
    pub controls: Controls,
    pub labels: Labels,
    pub theme: Theme,
    /// The opposite of `remember`: nothing is stored in the browser.
    pub forgetful: bool,
}

impl Settings {
    /// These settings with the header, controls, labels, theme and storage choice of `other`.
    pub fn shown_like(mut self, other: &Self) -> Self {
        self.brief.hide.set(Part::Header, other.brief.hide.has(Part::Header));
        let Self { controls, labels, theme, forgetful, .. } = *other;
        Self { controls, labels, theme, forgetful, ..self }
    }

    pub fn remembers(&self) -> bool {
        !self.forgetful
    }

    pub fn code(&self) -> Option<&str> {
        self.program.code_for(self.puzzle.question())
    }

    pub fn give_code(&mut self, text: &str) {
        self.program.give(self.puzzle.question(), text);
    }

    /// A table is filled in Practice, and a recurrence written. A prediction is made in Explore, which shows nothing until then.
    pub fn follow_ask(&mut self) {
        match (self.brief.ask, self.activity) {
            (Ask::Table, Activity::Explore) | (Ask::Recurrence, _) => self.activity = Activity::Practice,
            (Ask::Answer, Activity::Practice) => self.activity = Activity::Explore,
            _ => {}
        }
    }

    /// Whether the learner writes the recurrence, in the editor of Your code.
    pub fn asks_for_the_recurrence(&self) -> bool {
        self.brief.ask == Ask::Recurrence
    }

    pub fn asks_for_a_prediction(&self) -> bool {
        self.brief.ask == Ask::Answer && self.activity != Activity::Practice
    }

    /// What the brief hides, and what would give that away.
    pub fn hidden(&self) -> Parts {
        let mut hidden = self.brief.hide;
        hidden.set(Part::Code, hidden.has(Part::Code) || self.asks_for_the_recurrence());
        // The pairs or the waves on the board could simply be counted.
        if hidden.has(Part::Answer) && matches!(self.puzzle.facts().table, TableKind::None | TableKind::Waves) {
            hidden.set(Part::Table, true);
            hidden.set(Part::Formula, true);
        }
        hidden
    }

    /// The number of the path to draw. A best path tells both the answer and the table's choices.
    pub fn path_on_show(&self, hidden: Parts) -> Option<&Count> {
        let facts = self.puzzle.facts();
        let is_hidden = facts.measures[0] != Measure::Count && hidden.has(Part::Answer) && hidden.has(Part::Table);
        self.path.as_ref().filter(|_| facts.path.is_some() && !is_hidden)
    }

    /// Whether anything on the board may be changed.
    pub fn is_editable(&self) -> bool {
        let is_open = self.brief.edit.map_or(!self.asks_for_a_prediction(), |edits| edits != Edits::default());
        matches!(self.activity, Activity::Explore | Activity::Code) && self.controls == Controls::Full && is_open
    }

    pub fn may_edit(&self, setting: Setting) -> bool {
        self.is_editable() && self.brief.edit.is_none_or(|edits| edits.has(setting))
    }

    pub fn may_edit_all(&self) -> bool {
        self.is_editable() && self.brief.edit.is_none()
    }

    /// Whether the header shows; without it, there is no way to another activity. It would undo any `edit`, and lead to
    /// a teacher's own recurrence that is asked for, or to a key that is hidden.
    pub fn has_header(&self) -> bool {
        let keeps_to_itself = self.brief.edit.is_some() || self.asks_for_the_recurrence() && self.puzzle.has_own_text();
        let has_no_key = self.activity == Activity::Practice && self.brief.hide.has(Part::Key);
        self.controls == Controls::Full && !self.brief.hide.has(Part::Header) && !keeps_to_itself && !has_no_key
    }

    pub fn is_steppable(&self) -> bool {
        self.activity == Activity::Explore && self.controls != Controls::None
    }

    /// Whether the board is only to be looked at.
    pub fn is_figure(&self) -> bool {
        self.activity == Activity::Explore && self.controls == Controls::None
    }

    pub fn names(&self) -> Names {
        Names { labels: self.labels, size: self.puzzle.size() }
    }
}
