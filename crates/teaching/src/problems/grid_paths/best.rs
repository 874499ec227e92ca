//! Which path has the least total of its squares' numbers, or the greatest?

use std::borrow::Cow;

use engine::board::{Board, Size, Square, Weights};
use engine::count::{Figure, grouped};
use engine::effort;
use engine::job::{Meter, Task};
use engine::paths::limits::MAX_GRID_TABLE;
use engine::paths::{Base, Best, Combine, PathModel, PlainPaths, Precision, best, greedy};
use engine::random::Random;
use engine::table::{Case, Table};
use engine::text::listed;

use super::problem::{PROBLEM, SETTINGS, check_whole_table, table, why_no_path};
use super::{GridInputs, code, examples};
use crate::paths::PathNarrator;
use crate::problems::facts::{Cover, Facts, TableKind};
use crate::problems::question::Question;
use crate::puzzle::{Inputs, Level, Measure, Overlay, PastLimit, PuzzleOf, Setting, Solver};
use crate::steps::code::Source;
use crate::steps::{Answer, ExplainedCell, Finding, Headline};

pub struct BestPath {
    puzzle: PuzzleOf<GridInputs>,
    goal: &'static Goal,
}

struct Goal {
    combine: Combine,
    function: &'static str,
    /// What a path is, and a number that is as good as can be.
    best: &'static str,
    extreme: &'static str,
    sentence: &'static str,
}

const LEAST: Goal = Goal {
    combine: Combine::Min,
    function: "cost",
    best: "cheapest",
    extreme: "least",
    sentence: "On {rows} × {cols} squares, how cheap can a path from {start} to {target} be, moving {strides}?",
};
const GREATEST: Goal = Goal {
    combine: Combine::Max,
    function: "gain",
    best: "richest",
    extreme: "greatest",
    sentence: "On {rows} × {cols} squares, how rich can a path from {start} to {target} be, moving {strides}?",
};

pub fn cheapest(puzzle: PuzzleOf<GridInputs>) -> BestPath {
    BestPath { puzzle, goal: &LEAST }
}

pub fn richest(puzzle: PuzzleOf<GridInputs>) -> BestPath {
    BestPath { puzzle, goal: &GREATEST }
}

pub static CHEAPEST: Facts = Facts {
    name: "min",
    label: "Cheapest path",
    cover: Cover {
        link: "problem=grid&question=min&weights=1+3+1+8+9+4;2+7+2+9+3+6;9+8+1+2+7+5;4+6+9+1+2+8;7+3+5+8+1+2",
        about: "Pay for each square, and as little as you can.",
        aliases: "minimum path sum, min cost path, path sum: two ways, LeetCode 64",
    },
    examples: examples::CHEAPEST,
    exercise: Some(|level, random| deal(Combine::Min, level, random)),
    ..FACTS
};

pub static RICHEST: Facts = Facts {
    name: "max",
    label: "Richest path",
    cover: Cover {
        link: "problem=grid&question=max&weights=3+7+9+2+7;9+8+3+5+5;1+7+9+8+5;3+8+6+4+9;6+3+9+7+8",
        about: "Collect as much as you can on the way.",
        aliases: "maximum path sum, paths in a grid",
    },
    examples: examples::RICHEST,
    exercise: Some(|level, random| deal(Combine::Max, level, random)),
    ..FACTS
};

const FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "",
    label: "",
    cover: Cover { link: "", about: "", aliases: "" },
    settings: SETTINGS,
    tools: &[Setting::Start, Setting::Target, Setting::Weights, Setting::Walls],
    table: TableKind::Board,
    path: Some("path"),
    counts: ["best path", "best paths"],
    measures: &[Measure::Total, Measure::Count],
    overlay: Overlay::Through,
    task: " A square's own number is on its coin. Write each best total, and draw the path.",
    sheets: "The best totals",
    longest_side: Some(MAX_GRID_TABLE as u32),
    exercise: None,
    worksheet: None,
    follow_up: None,
    examples: &[],
};

fn model(combine: Combine, puzzle: &PuzzleOf<GridInputs>) -> PathModel {
    PathModel { combine, weights: puzzle.board.weights.clone(), ..table(puzzle, puzzle.solver.base) }
}

/// A board that has a path, and on which greed fails. The last level has the diagonal, and numbers below 0.
fn deal(combine: Combine, level: Level, random: &mut Random) -> Option<(Board, Box<dyn Inputs>)> {
    let (size, walls, least) =
        [(Size::new(3, 3), 0, 1), (Size::new(4, 4), 2, 1), (Size::new(4, 5), 3, -4)][level as usize];
    let marks = random.squares(size, walls);
    let number = |square: Square| {
        if marks.contains(square) { Weights::USUAL } else { least + random.below((10 - least) as u32) as i32 }
    };
    let weights = Weights::of(size, size.squares().map(number).collect());
    let board = Board { walls: marks, weights, ..Board::empty(size) };
    let mut puzzle = PuzzleOf { board, inputs: GridInputs::usual(size), solver: Solver::default() };
    puzzle.inputs.strides.diagonal = level == Level::Three;
    let table = PlainPaths::fill(model(combine, &puzzle));
    let best = table.answer().total;
    (best.is_some() && greedy(&table.model).total != best).then(|| (puzzle.board, Box::new(puzzle.inputs) as _))
}

impl Goal {
    fn why(
        &self,
        model: &PathModel,
        &ExplainedCell { cell, case, name, reads, chosen, value }: &ExplainedCell<'_>,
    ) -> String {
        let Self { best, extreme, .. } = self;
        let (towards, by, begins) = if model.filled_from == Base::Start {
            ("to", "comes from", "begin")
        } else {
            ("from", "goes on to", "end")
        };
        let winners = listed(&chosen.iter().map(|name| format!("⟦{name}⟧")).collect::<Vec<_>>(), "and");
        match (case, chosen.len()) {
            (Case::Blocked, _) => format!("«{name}» is a wall, so no path goes through it."),
            (Case::Base, _) => format!("Base case: the path is «{name}» alone, so its total is its own number."),
            _ if model.is_void(value) => format!(
                "There is no path {towards} «{name}», so it has no total. A 0 here could be chosen as if there were one."
            ),
            (_, 0) => format!("«{name}» is on the edge, so a path may {begins} there, and no longer one does better."),
            (_, 1) if reads == 1 && model.beginning(cell).is_none() => {
                format!("Every path {towards} «{name}» {by} {winners}. Its own number is added.")
            }
            (_, 1) => format!(
                "The {best} path {towards} «{name}» {by} {winners}: of the totals that it ‹reads›, that one is the {extreme}."
            ),
            _ => format!(
                "«A tie:» {winners} have the same, {extreme} total, so a {best} path {towards} «{name}» may use any of them."
            ),
        }
    }

    fn on_greed(&self, puzzle: &PuzzleOf<GridInputs>, total: i64) -> String {
        let question = format!("Why not always step to the {} number?", self.extreme);
        match greedy(&model(self.combine, puzzle)).total {
            None => format!("{question} That greedy path «gets stuck» before the target."),
            Some(greedy) if greedy == total => {
                format!("{question} Here that greedy path happens to be a {} one.", self.best)
            }
            Some(greedy) => format!(
                "{question} That greedy path totals «{greedy}», which is {} worse.",
                grouped(greedy.abs_diff(total))
            ),
        }
    }
}

impl Question for BestPath {
    fn solver(&self) -> &Solver {
        &self.puzzle.solver
    }

    fn sentence(&self) -> Cow<'static, str> {
        Cow::Borrowed(self.goal.sentence)
    }

    fn check(&self) -> Result<(), PastLimit> {
        check_whole_table(&self.puzzle)
    }

    fn paths(&self) -> Option<PathNarrator> {
        let goal = self.goal;
        Some(PathNarrator::new(model(goal.combine, &self.puzzle), goal.function, "best path", |model, it| {
            goal.why(model, it)
        }))
    }

    fn answer<'a>(&'a self, meter: &'a Meter) -> Task<'a, Answer> {
        Box::pin(async move {
            let model = model(self.goal.combine, &self.puzzle);
            let Best { total, paths, first_path: mut path } = best(&model, Precision::WithinLimits, meter).await;
            if self.puzzle.solver.base == Base::Start {
                path.reverse();
            }
            let mut answer = Answer::new(paths.count, Finding::Best { total, path });
            answer.rounded.count = paths.is_rounded;
            answer
        })
    }

    fn headline<'a>(&'a self, answer: &'a Answer, meter: &'a Meter) -> Task<'a, Headline> {
        Box::pin(async move {
            let Finding::Best { total: Some(total), path } = &answer.finding else {
                return Headline {
                    before: "No path".into(),
                    omits_count: true,
                    remarks: vec![why_no_path(&self.puzzle)],
                    ..Headline::default()
                };
            };
            meter.spend(path.len() as u64 * effort::CALL).await;
            let after = match answer.count.bits() {
                1 => format!("is the {} total", self.goal.extreme),
                _ => format!("is the {} total; {} paths tie", self.goal.extreme, Figure::of(&answer.count).brief()),
            };
            Headline { after, remarks: vec![self.goal.on_greed(&self.puzzle, *total)], ..Headline::default() }
        })
    }

    fn code(&self) -> Option<Source> {
        Some(code::source(&self.puzzle, &model(self.goal.combine, &self.puzzle), self.goal.function))
    }
}
