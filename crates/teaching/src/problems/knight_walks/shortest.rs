//! How few moves take a piece from start to target, and in how many ways?

use std::borrow::Cow;
use std::rc::Rc;

use engine::board::{Size, Weights};
use engine::count::counted;
use engine::job::{Meter, Task, finish};
use engine::paths::{Combine, PathModel, Plan, answer};
use engine::table::{Case, Method};

use super::problem::{LONG_LISTING, PROBLEM, SETTINGS, code, deal, walks_to};
use super::{WalkInputs, story, zero};
use crate::paths::{self, PathCoach, PathStepper};
use crate::play::Playable;
use crate::play::journey::Journey;
use crate::practice::Coach;
use crate::practice::quiz::{Asked, Quiz};
use crate::problems::facts::{Cover, Exercises, Facts, Recipe, TableKind};
use crate::problems::question::Question;
use crate::problems::words::{WHOLE_TABLE, plural};
use crate::puzzle::{Measure, Overlay, PuzzleOf, Setting, Solver};
use crate::steps::code::Source;
use crate::steps::sheets::{MAX_SHEET_CELLS, Sheets};
use crate::steps::{Answer, ExplainedCell, Finding, Headline, Stepper};

pub struct Shortest(pub PuzzleOf<WalkInputs>);

pub static FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "shortest",
    label: "Fewest moves",
    cover: Cover {
        link: "question=shortest",
        about: "Distances spread from the knight in waves.",
        aliases: "minimum knight moves, steps by knight, shortest path, breadth-first search, BFS",
    },
    settings: SETTINGS,
    tools: &[Setting::Start, Setting::Target, Setting::Walls],
    table: TableKind::Waves,
    path: Some("walk"),
    counts: ["way", "ways"],
    measures: &[Measure::Moves, Measure::Count, Measure::Remainder],
    overlay: Overlay::Through,
    task: " Write the distance on each square, until the target has its own. In how many ways is it reached?",
    sheets: WHOLE_TABLE,
    longest_side: None,
    exercise: None,
    worksheet: Some(Exercises {
        recipes: [
            Recipe { size: Size::new(4, 5), marks: 1, answers: 2..=4 },
            Recipe { size: Size::new(5, 5), marks: 3, answers: 3..=8 },
            Recipe { size: Size::new(6, 6), marks: 6, answers: 5..=20 },
        ],
        inputs: Some(deal),
    }),
    follow_up: None,
    examples: &[],
};

/// The waves as far as the root, with its distance; or all of them, if they never reach it.
async fn waves(puzzle: &PuzzleOf<WalkInputs>, meter: &Meter) -> (PathModel, Option<u32>) {
    let walks = walks_to(puzzle.inputs.route.target, puzzle).in_layers(0, puzzle.solver.base);
    let reach = walks.reach(u32::MAX, meter).await;
    let distance = reach.least_distance(walks.root);
    (PathModel { plan: Plan::Waves { moves: distance.unwrap_or(reach.farthest()), reach }, ..walks }, distance)
}

fn why(piece: &str, model: &PathModel, explained: &ExplainedCell<'_>) -> String {
    let (name, wave) = (explained.name, explained.cell.layer);
    match explained.case {
        Case::Recursive if explained.reads == 0 => format!("Wave {wave} adds nothing to «{name}»."),
        Case::Recursive => {
            let (moves, those, before) = (counted(wave.into(), "move"), story::those(explained.reads), wave - 1);
            format!(
                "«{name}» is {moves} away: each shortest walk passes {those} of wave {before}. The sum counts those walks."
            )
        }
        _ => story::of_walks(piece, model, explained),
    }
}

impl Question for Shortest {
    fn solver(&self) -> &Solver {
        &self.0.solver
    }

    fn sentence(&self) -> Cow<'static, str> {
        Cow::Borrowed("On {rows} × {cols} squares, how few moves take the {piece} from {start} to {target}?")
    }

    fn answer<'a>(&'a self, meter: &'a Meter) -> Task<'a, Answer> {
        Box::pin(async move {
            let (waves, distance) = waves(&self.0, meter).await;
            Answer::new(answer(&waves, meter).await.count, Finding::Shortest(distance))
        })
    }

    fn headline<'a>(&'a self, answer: &'a Answer, meter: &'a Meter) -> Task<'a, Headline> {
        Box::pin(async move {
            let before = match answer.finding {
                Finding::Shortest(Some(moves)) => format!("{},", counted(moves.into(), "move")),
                _ => "Out of reach,".into(),
            };
            let remarks = zero::remarks(answer, &self.0, self.0.inputs.route.target, meter).await;
            Headline { before, after: plural(&answer.count, "way"), remarks, ..Headline::default() }
        })
    }

    fn code(&self) -> Option<Source> {
        Some(
            code(&self.0, self.0.inputs.route.target, Method::Table)
                .flag("shortest", true)
                .flag("long", self.0.size().area() > LONG_LISTING.into()),
        )
    }

    fn stepper<'a>(&'a self, meter: &'a Meter) -> Task<'a, Box<dyn Stepper>> {
        Box::pin(async move {
            let narrator = story::narrator(&self.0, waves(&self.0, meter).await.0, why);
            PathStepper::boxed(narrator, self.solver(), meter).await
        })
    }

    /// Coaches filling in the distances: each is one more than the least that it reads.
    fn coach(&self) -> Option<Rc<dyn Coach>> {
        let (waves, size) = (finish(async |meter| waves(&self.0, meter).await.0), self.0.size());
        let weights = Weights::of(size, size.squares().map(|square| (!waves.is_base(square)).into()).collect());
        let distances = PathModel { combine: Combine::Min, weights, ..waves };
        Some(Rc::new(PathCoach::new(story::narrator(&self.0, distances, why))))
    }

    fn quizzes(&self, _: Asked) -> Vec<Rc<dyn Quiz>> {
        Vec::new()
    }

    fn game(&self) -> Playable {
        // A learner may wander anywhere, so every wave is needed.
        let walks = walks_to(self.0.inputs.route.target, &self.0).in_layers(0, self.solver().base);
        let reach = finish(async |meter| walks.reach(u32::MAX, meter).await);
        Ok(Rc::new(Journey::new(PathModel { plan: Plan::Waves { moves: reach.farthest(), reach }, ..walks }, "walk")?))
    }

    fn sheets(&self, overlay: Overlay) -> Option<Box<dyn Sheets>> {
        // The waves are searched for on the spot, so a board that could never fit is not searched.
        if self.0.size().area() > MAX_SHEET_CELLS {
            return None;
        }
        let waves = finish(async |meter| waves(&self.0, meter).await.0);
        paths::sheets(story::narrator(&self.0, waves, why), self.solver(), overlay)
    }
}
