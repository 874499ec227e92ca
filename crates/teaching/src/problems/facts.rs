//! What a question and its problem say of themselves. Shared code reads these to learn what it can offer.

use std::ops::RangeInclusive;

use engine::board::{Board, Size};
use engine::random::Random;
use notation::writer::Mark;

use crate::puzzle::{Inputs, Level, Measure, Overlay, Setting};
use crate::steps::Answer;

/// A kind of board, on which several questions may be asked.
pub struct Problem {
    /// The problem's name in a link.
    pub name: &'static str,
    pub sides: RangeInclusive<u32>,
    /// Refuses a board that is too large to have marks, with a clause that names the limit.
    pub check_marks: fn(Size) -> Result<(), String>,
    /// What a marked square holds.
    pub mark: Mark,
    /// Whether the start or the target may be any square, and whether a whole edge.
    pub any_end: bool,
    pub edge_ends: bool,
    /// Whether another problem's question stands for its usual one, as it did when this problem had no other.
    pub ignores_other_questions: bool,
    /// Whether a pasted board is crossed from corner to corner, wherever the ends were.
    pub corner_to_corner: bool,
    pub exercises: Option<Exercises>,
}

/// The exercises of a problem's first question. Links store only a seed, so these never change.
pub struct Exercises {
    /// A recipe for each level.
    pub recipes: [Recipe; 3],
    /// Generates an exercise's inputs. With `None`, they are the usual ones.
    pub inputs: Option<DealInputs>,
}

pub type DealInputs = fn(Level, Size, &mut Random) -> Box<dyn Inputs>;

pub struct Recipe {
    pub size: Size,
    pub marks: usize,
    /// Large enough to need the table, small enough to add up by hand.
    pub answers: RangeInclusive<u64>,
}

pub struct Facts {
    pub problem: &'static Problem,
    /// The question's name in a link, and on the screen.
    pub name: &'static str,
    pub label: &'static str,
    pub cover: Cover,
    /// The settings that it takes besides those that all do. It ignores the others.
    pub settings: &'static [Setting],
    /// The settings that a click on the board can change.
    pub tools: &'static [Setting],
    pub table: TableKind,
    /// What its paths are called, if it has any to browse: `walk`.
    pub path: Option<&'static str>,
    /// What its count is of, for one and for several.
    pub counts: [&'static str; 2],
    /// What a goal can be set on. The headline's number comes first.
    pub measures: &'static [Measure],
    /// The one that it can show.
    pub overlay: Overlay,
    /// What a worksheet says after its sentence.
    pub task: &'static str,
    /// What its sheets hold, as the Export dialog heads them.
    pub sheets: &'static str,
    /// The longest side allowed, if the question takes a longer one than its problem's others.
    pub longest_side: Option<u32>,
    /// Generates the question's own exercise. With `None`, a seed gives the problem's.
    pub exercise: Option<Deal>,
    /// The boards of its worksheets, where its seeds ask another question.
    pub worksheet: Option<Exercises>,
    pub follow_up: Option<FollowUp>,
    pub examples: &'static [Example],
}

/// Lays out a board of a level, unless the luck gives a dull one. Links store only a seed, so this never changes.
pub type Deal = fn(Level, &mut Random) -> Option<(Board, Box<dyn Inputs>)>;

impl Facts {
    pub fn sides(&self) -> RangeInclusive<u32> {
        *self.problem.sides.start()..=self.longest_side.unwrap_or(*self.problem.sides.end())
    }

    pub fn takes(&self, setting: Setting) -> bool {
        use Setting::{Ask, Centre, Code, Controls, Edit, Goal, Hide, Inspect, Labels, Language, Level, Mode, Overlay};
        use Setting::{Problem, Prompt, Remember, Reveal, Seed, Size, Step, Table, Theme, Zoom};
        let shared = [Problem, Step, Controls, Theme, Remember, Zoom, Centre, Prompt, Hide, Language, Code, Table];
        let of_a_question = [Mode, Seed, Level, Inspect, Ask, Goal, Edit, Reveal];
        let of_a_board = [Size, Setting::Board, Overlay, Labels];
        shared.contains(&setting)
            || self.has_answer() && of_a_question.contains(&setting)
            || self.has_board() && of_a_board.contains(&setting)
            || self.has_methods() && matches!(setting, Setting::Merge | Setting::Rolling)
            || self.settings.contains(&setting)
    }

    /// Without one it is only code to step through, and has no other activity.
    pub fn has_answer(&self) -> bool {
        !self.settings.contains(&Setting::Call)
    }

    /// Without one, its table is all that is drawn.
    pub fn has_board(&self) -> bool {
        self.table != TableKind::Found
    }

    /// Whether its seeds ask it, and not its problem's usual question.
    pub fn has_own_exercises(&self) -> bool {
        self.exercise.is_some() || !self.has_board()
    }

    pub fn has_tool(&self, setting: Setting) -> bool {
        self.tools.contains(&setting)
    }

    /// Whether a learner can edit this setting, and so change the answer.
    pub fn depends_on(&self, setting: Setting) -> bool {
        self.has_tool(setting)
            || matches!(setting, Setting::Size | Setting::Recurrence | Setting::Inputs) && self.takes(setting)
            || setting == Setting::Moves && self.table == TableKind::Layers
    }

    /// Whether the squares' own numbers count.
    pub fn weighs(&self) -> bool {
        self.has_tool(Setting::Weights)
    }

    /// Whether its table has a cell for each square.
    pub fn has_cells(&self) -> bool {
        !matches!(self.table, TableKind::None | TableKind::Frontiers | TableKind::Found)
    }

    /// Whether memo and recursion are on offer.
    pub fn has_methods(&self) -> bool {
        matches!(self.table, TableKind::Board | TableKind::Layers | TableKind::Found) && self.has_answer()
    }
}

/// The kind of its table, which views need without making one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableKind {
    None,
    Board,
    Layers,
    Waves,
    /// A table of its own, over the frontiers of a sweep.
    Frontiers,
    /// A table of any shape, which is found by running a recurrence.
    Found,
}

/// An edit that the answer suggests.
pub struct FollowUp {
    pub label: &'static str,
    pub applies: fn(&Board, &Answer) -> bool,
    pub apply: fn(&mut Board, &Answer),
}

/// How a question stands in the gallery.
pub struct Cover {
    /// The board that it opens on.
    pub link: &'static str,
    pub about: &'static str,
    /// What books and judges call it, for the search.
    pub aliases: &'static str,
}

/// A board worth a look.
pub struct Example {
    pub topic: Topic,
    /// The example's position in the teaching order; the numbers need not be consecutive.
    pub place: u32,
    pub title: &'static str,
    pub link: &'static str,
    pub notice: &'static str,
    /// What books and judges call the example, for the search.
    pub aliases: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Classics,
    Recurrences,
    OneRow,
    Idea,
    WhyItWins,
    Choosing,
    Peace,
    Neighbours,
}

impl Topic {
    pub const fn heading(self) -> &'static str {
        match self {
            Self::Classics => "The classics",
            Self::Recurrences => "Your own",
            Self::Idea => "The idea",
            Self::OneRow => "On one row",
            Self::Choosing => "Best paths and games",
            Self::Peace => "Placements",
            Self::WhyItWins => "Why it wins",
            Self::Neighbours => "Other pieces and steps",
        }
    }
}
