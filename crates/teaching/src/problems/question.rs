//! The one trait that every question implements.

use std::borrow::Cow;
use std::rc::Rc;

use engine::job::{Meter, Task, finish};
use engine::paths::{Combine, PathModel};
use engine::table::Table;

use crate::paths::{self, PathCoach, PathNarrator, PathStepper};
use crate::play::journey::Journey;
use crate::play::{Playable, TOO_LARGE};
use crate::practice::quiz::{Asked, Quiz};
use crate::practice::{AnswerKey, Coach, table_quizzes};
use crate::puzzle::{Overlay, PastLimit, Solver};
use crate::steps::code::Source;
use crate::steps::sheets::{Sheets, TableSheets};
use crate::steps::{Answer, Headline, Narrator, Stepper, Summary, TABLE_WORK, TRACE_WORK, TableStepper, stepper_work};

const MAX_CELLS_TRIED: u64 = 10_000;

/// A question with its inputs. One that has a [table](Question::table), or [paths](Question::paths), gets its steps,
/// its sheets and its practice from that; any other brings its own.
pub trait Question {
    fn solver(&self) -> &Solver;

    /// The question in words, with `{name}` where a setting is typed, and `{0}` for a recurrence's first input.
    fn sentence(&self) -> Cow<'static, str>;

    /// The limits that depend on more than one setting. No other method is called on a question that is past them.
    fn check(&self) -> Result<(), PastLimit> {
        Ok(())
    }

    /// Whether it is quick to tell that the board has nothing to show.
    fn is_dead_end(&self) -> bool {
        self.model().is_some_and(|model| model.combine != Combine::Win && model.cells() <= MAX_CELLS_TRIED)
            && finish(async |meter| self.answer(meter).await).count.bits() == 0
    }

    fn answer<'a>(&'a self, meter: &'a Meter) -> Task<'a, Answer>;

    fn headline<'a>(&'a self, answer: &'a Answer, meter: &'a Meter) -> Task<'a, Headline>;

    /// The summary, for a question that has more to say than its answer and its headline.
    fn summary<'a>(&'a self, _: &'a Meter) -> Option<Task<'a, Summary>> {
        None
    }

    /// `None` for one that is its own code, and whose frames bring its listings.
    fn code(&self) -> Option<Source> {
        None
    }

    /// The question's table, if the settings alone decide one.
    fn table(&self) -> Option<Rc<dyn Narrator>> {
        Some(Rc::new(self.paths()?))
    }

    /// The question's table if it is of paths on a board, which can also be browsed, costed and played.
    fn paths(&self) -> Option<PathNarrator> {
        None
    }

    fn model(&self) -> Option<Rc<PathModel>> {
        Some(self.paths()?.model)
    }

    /// About the most bytes that it takes, if its kind of table does not tell.
    fn memory(&self) -> Option<u64> {
        None
    }

    fn stepper<'a>(&'a self, meter: &'a Meter) -> Task<'a, Box<dyn Stepper>> {
        Box::pin(async move {
            if let Some(paths) = self.paths() {
                return PathStepper::boxed(paths, self.solver(), meter).await;
            }
            let narrator = self.table().expect("a question with no table has a stepper of its own");
            let mut parts = meter.parts(stepper_work(self.solver().method));
            let filled = parts.next(TABLE_WORK, narrator.fill(meter)).await;
            Box::new(parts.next(TRACE_WORK, TableStepper::new(narrator, filled, self.solver(), meter)).await)
        })
    }

    fn sheets(&self, overlay: Overlay) -> Option<Box<dyn Sheets>> {
        match self.paths() {
            Some(paths) => paths::sheets(paths, self.solver(), overlay),
            None => TableSheets::boxed(self.table()?, self.solver()),
        }
    }

    /// The coach for practice. This method and those after it are only for a board small enough to work by hand.
    fn coach(&self) -> Option<Rc<dyn Coach>> {
        Some(match self.paths() {
            Some(paths) => Rc::new(PathCoach::new(paths)),
            None => Rc::new(AnswerKey::new(self.table()?)),
        })
    }

    fn quizzes(&self, asked: Asked) -> Vec<Rc<dyn Quiz>> {
        self.coach().map_or_else(Vec::new, |coach| table_quizzes(coach, self.solver().method, asked))
    }

    /// The question's game. Its solver has the base at the target, so that the table says what lies ahead.
    fn game(&self) -> Playable {
        let paths = self.paths().ok_or(TOO_LARGE)?;
        Ok(Rc::new(Journey::new(PathModel::clone(&paths.model), paths.noun)?))
    }
}
