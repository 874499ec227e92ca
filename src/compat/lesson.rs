//! The trait that a problem implemented, and the ways in to a lesson that took its types.

use super::dp::Recurrence;
use super::puzzle::Puzzle;
use crate::compat::frame::Lesson;
use crate::dp::{Case, Cell};
use crate::job::{Meter, Task};
use crate::lesson::code::Source;
use crate::lesson::stepper::Narration;
use crate::lesson::{Answer, Headline, Stepper};
use crate::puzzle;

/// One of the problems on offer.
#[deprecated(note = "use `knightly::solve`")]
pub trait Problem: Sync {
    /// The link that a newcomer first sees.
    fn example(&self) -> &'static str;
    /// The question as a sentence, with `{name}` where a setting is typed.
    fn question(&self, puzzle: &Puzzle) -> &'static str;
    /// The recurrence that counts its paths, if the settings alone decide one.
    fn recurrence(&self, puzzle: &Puzzle) -> Option<Recurrence>;
    fn answer<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Answer>;
    fn headline<'a>(&'a self, puzzle: &'a Puzzle, answer: &'a Answer, meter: &'a Meter) -> Task<'a, Headline>;
    fn lesson<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Box<dyn Lesson>>;
    fn code(&self, puzzle: &Puzzle) -> Source;
}

/// The words in which a problem tells its recurrence.
#[deprecated(note = "use the `knightly-board` element")]
pub struct Story {
    /// What the function is called: `ways`.
    pub function: &'static str,
    /// What it counts: `walk`.
    pub noun: &'static str,
    /// Why a cell, called `name`, has its value, given how many cells it reads.
    pub sentence: fn(puzzle: &Puzzle, cell: Cell, case: Case, name: &str, reads: usize) -> String,
}

impl Stepper {
    #[deprecated(note = "use the `knightly-board` element")]
    pub async fn open(
        puzzle: &Puzzle,
        story: &'static Story,
        recurrence: Recurrence,
        meter: &Meter,
    ) -> Box<dyn Lesson> {
        let kept = puzzle.clone();
        let narration = Narration {
            function: story.function,
            noun: story.noun,
            sentence: Box::new(move |told| (story.sentence)(&kept, told.cell, told.case, told.name, told.reads)),
        };
        let puzzle = puzzle::Puzzle { method: puzzle.run_by(), ..puzzle.into() };
        super::frame::released(Self::of(&puzzle, narration, (&recurrence).into(), meter).await)
    }
}

impl Source {
    #[deprecated(note = "use the `knightly-board` element")]
    pub fn new(templates: [&'static str; 3], puzzle: &Puzzle, depth: u32) -> Self {
        Self::of(templates, &puzzle.into(), puzzle.run_by(), depth)
    }
}
