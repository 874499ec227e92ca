//! How few moves take a piece from start to target, and in how many ways?

use super::problem::{LONG_LISTING, PROBLEM, SETTINGS, code, walks_to};
use super::{examples, story, zero};
use crate::play::Playable;
use crate::problems::facts::{Ends, Facts, TableKind};
use crate::problems::question::{Question, journey};
use crate::problems::words::{WHOLE_TABLE, plural};
use crate::puzzle::{Base, Method, Overlay, Puzzle};
use crate::steps::code::Source;
use crate::steps::frame::Lesson;
use crate::steps::sheets::{MAX_SHEET_CELLS, Sheets, TableSheets};
use crate::steps::stepper::Told;
use crate::steps::{Answer, Detail, Headline, Solution, Stepper};
use engine::count::counted;
use engine::dp::Case;
use engine::dp::answer::answer;
use engine::dp::model::{Model, Plan};
use engine::job::{Meter, Task, finish};

pub struct Shortest;

pub static FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "shortest",
    label: "Fewest moves",
    settings: SETTINGS,
    ends: Ends::Both,
    table: TableKind::Waves,
    path: Some("walk"),
    overlay: Overlay::Through,
    unanswered: "",
    task: " how many is that, and in how many ways? Write its distance on each square.",
    sheets: WHOLE_TABLE,
    weighs: false,
    longest_side: None,
    exercise: None,
    follow_up: None,
    examples: examples::SHORTEST,
};

/// The waves as far as the root, with its distance; or all of them, if they never reach it.
async fn waves(puzzle: &Puzzle, meter: &Meter) -> (Model, Option<u32>) {
    let walks = walks_to(puzzle.target, puzzle).in_layers(0, puzzle.base);
    let reach = walks.reach(u32::MAX, meter).await;
    let distance = reach.least_distance(walks.root);
    (Model { plan: Plan::Waves { moves: distance.unwrap_or(reach.farthest()) }, ..walks }, distance)
}

fn tell(puzzle: &Puzzle, told: Told<'_>) -> String {
    let (name, wave) = (told.name, told.cell.layer);
    match told.case {
        Case::Sum if told.reads == 0 => format!("Wave {wave} adds nothing to «{name}»."),
        Case::Sum => {
            let (moves, those, before) = (counted(wave.into(), "move"), story::those(told.reads), wave - 1);
            format!(
                "«{name}» is {moves} away: each shortest walk passes {those} of wave {before}. The sum counts those walks."
            )
        }
        _ => story::of_walks(puzzle, told),
    }
}

impl Question for Shortest {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn sentence(&self, _: &Puzzle) -> &'static str {
        "On {rows} × {cols} squares, from {start} to {target} in the fewest moves:"
    }

    fn answer<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Solution> {
        Box::pin(async move {
            let (waves, distance) = waves(puzzle, meter).await;
            Answer::new(answer(&waves, meter).await.count, Detail::Shortest(distance)).into()
        })
    }

    fn headline<'a>(&'a self, puzzle: &'a Puzzle, answer: &'a Solution, meter: &'a Meter) -> Task<'a, Headline> {
        Box::pin(async move {
            let before = match answer.detail {
                Detail::Shortest(Some(moves)) => format!("{},", counted(moves.into(), "move")),
                _ => "Out of reach,".into(),
            };
            let remarks = zero::remarks(answer, puzzle, puzzle.target, meter).await;
            Headline { before, out_of: None, after: plural(&answer.count, "way"), remarks }
        })
    }

    fn lesson<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Box<dyn Lesson>> {
        Box::pin(async move {
            Stepper::open(puzzle, story::narration(puzzle, tell), waves(puzzle, meter).await.0, meter).await
        })
    }

    fn code(&self, puzzle: &Puzzle) -> Source {
        code(puzzle, puzzle.target, Method::Table)
            .flag("shortest", true)
            .flag("long", puzzle.size().area() > LONG_LISTING.into())
    }

    fn small_model(&self, puzzle: &Puzzle) -> Option<Model> {
        Some(finish(async |meter| waves(puzzle, meter).await).0)
    }

    fn game(&self, puzzle: &Puzzle) -> Playable {
        // A learner may wander anywhere, so every wave is needed.
        let walks = walks_to(puzzle.target, puzzle).in_layers(0, Base::Target);
        let moves = finish(async |meter| walks.reach(u32::MAX, meter).await).farthest();
        journey(Model { plan: Plan::Waves { moves }, ..walks }, &FACTS)
    }

    fn sheets(&self, puzzle: &Puzzle, overlay: Overlay) -> Option<Box<dyn Sheets>> {
        // The waves are searched for on the spot, so a board that could never fit is not searched.
        if puzzle.size().area() > MAX_SHEET_CELLS {
            return None;
        }
        TableSheets::of(finish(async |meter| waves(puzzle, meter).await.0), puzzle, overlay)
    }
}
