//! Two players take turns to move one token, and whoever cannot move loses. Does the first win?

use super::problem::{PROBLEM, SETTINGS, check_whole_table, table};
use super::{code, examples};
use crate::problems::exercise::scatter;
use crate::problems::facts::{Ends, Facts, TableKind};
use crate::problems::question::Question;
use crate::problems::words::plural;
use crate::puzzle::{Base, Level, Overlay, PastLimit, Puzzle};
use crate::steps::code::Source;
use crate::steps::frame::Lesson;
use crate::steps::stepper::{Narration, Told};
use crate::steps::{Answer, Detail, Headline, Solution, Stepper};
use engine::board::{Leap, Size};
use engine::dp::Case;
use engine::dp::answer::answer;
use engine::dp::combine::Combine;
use engine::dp::limits::MAX_GRID_TABLE;
use engine::dp::model::Model;
use engine::job::{Meter, Task};
use engine::random::Random;
use notation::strides::listed;

const FUNCTION: &str = "wins";

pub struct Game;

static FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "game",
    label: "Who wins",
    settings: SETTINGS,
    ends: Ends::Start,
    table: TableKind::Board,
    path: None,
    overlay: Overlay::None,
    unanswered: "",
    task: " Whoever cannot move loses. Mark each square W or L, for the player whose turn it is.",
    sheets: "The winning and losing squares",
    weighs: false,
    longest_side: Some(MAX_GRID_TABLE as u32),
    exercise: Some(deal),
    follow_up: None,
    examples: examples::GAME,
};

/// A square reads those that it can move to, wherever the setting puts the base.
fn model(puzzle: &Puzzle) -> Model {
    Model { combine: Combine::Win, ..table(puzzle, Base::Target) }
}

/// One row with two strides, then with three; then a board with walls.
fn deal(puzzle: Puzzle, level: Level, random: &mut Random) -> Option<Puzzle> {
    let size = if level == Level::Three { Size::new(4, 5) } else { Size::new(1, 7 + level as u32 + random.below(5)) };
    let mut puzzle = Puzzle::open(puzzle.question, size);
    if level == Level::Three {
        (puzzle.diagonal, puzzle.marks) = (true, scatter(random, size, 3));
        return (!puzzle.marks.contains(Default::default())).then_some(puzzle);
    }
    puzzle.strides = (1..=5 + level as i32).filter(|_| random.below(2) == 0).map(|right| Leap::new(0, right)).collect();
    (puzzle.strides.len() == 2 + level as usize).then_some(puzzle)
}

fn tell(Told { case, name, reads, chosen, .. }: Told<'_>) -> String {
    let losses = listed(&chosen.iter().map(|name| format!("⟦{name}⟧")).collect::<Vec<_>>(), "or");
    match case {
        Case::Wall => format!("«{name}» is a wall, so the token never stands on it."),
        _ if reads == 0 => format!("«{name}» is «losing»: no move is left, and whoever cannot move loses."),
        _ if chosen.is_empty() => {
            format!("«{name}» is «losing»: ‹every move› hands the other player a winning square.")
        }
        _ => format!("«{name}» is «winning»: it can move to a losing square, {losses}."),
    }
}

impl Question for Game {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn sentence(&self, _: &Puzzle) -> &'static str {
        "{question} on {rows} × {cols} squares, taking turns to move {strides} from {start}?"
    }

    fn check(&self, puzzle: &Puzzle) -> Result<(), PastLimit> {
        check_whole_table(puzzle)
    }

    fn model(&self, puzzle: &Puzzle) -> Option<Model> {
        Some(model(puzzle))
    }

    fn answer<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Solution> {
        Box::pin(async move {
            let value = answer(&model(puzzle), meter).await;
            Solution { wins: Some(!value.is_none()), ..Answer::new(value.count, Detail::None).into() }
        })
    }

    fn headline<'a>(&'a self, puzzle: &'a Puzzle, answer: &'a Solution, _: &'a Meter) -> Task<'a, Headline> {
        let remark = match puzzle.start.square() {
            Some(start) if puzzle.marks.contains(start) => "The start is on a wall, so there is no first move.",
            _ => "Whoever cannot move loses. A square is marked for the player whose turn it is there.",
        };
        Box::pin(std::future::ready(Headline {
            before: if answer.wins == Some(true) { "First wins," } else { "Second wins," }.into(),
            out_of: None,
            after: plural(&answer.count, "winning opening"),
            remarks: vec![remark.into()],
        }))
    }

    fn lesson<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Box<dyn Lesson>> {
        let narration = Narration { function: FUNCTION, noun: "move", sentence: Box::new(tell) };
        Box::pin(Stepper::open(puzzle, narration, model(puzzle), meter))
    }

    fn code(&self, puzzle: &Puzzle) -> Source {
        code::of(&Puzzle { base: Base::Target, ..puzzle.clone() }, &model(puzzle), FUNCTION)
    }
}
