//! Which path has the least total of its squares' numbers, or the greatest?

use super::problem::{PROBLEM, SETTINGS, check_whole_table, table, why_no_path};
use super::{code, examples};
use crate::problems::exercise::scatter;
use crate::problems::facts::{Ends, Facts, TableKind};
use crate::problems::question::Question;
use crate::problems::words::plural;
use crate::puzzle::{Base, Level, Overlay, PastLimit, Puzzle};
use crate::steps::code::Source;
use crate::steps::frame::Lesson;
use crate::steps::stepper::{Narration, Told};
use crate::steps::{Answer, Best, Detail, Headline, Solution, Stepper};
use engine::board::weights::Weights;
use engine::board::{Size, Square};
use engine::count::{Figure, grouped};
use engine::dp::Case;
use engine::dp::answer::best;
use engine::dp::combine::Combine;
use engine::dp::greedy::greedy;
use engine::dp::limits::MAX_GRID_TABLE;
use engine::dp::model::Model;
use engine::dp::plain_table::PlainTable;
use engine::effort;
use engine::job::{Meter, Task};
use engine::random::Random;
use notation::strides::listed;

pub struct BestPath {
    facts: Facts,
    combine: Combine,
    function: &'static str,
    /// What a path is, and a number that is as good as can be.
    best: &'static str,
    extreme: &'static str,
}

pub static CHEAPEST: BestPath = BestPath {
    facts: Facts {
        name: "min",
        label: "Cheapest path",
        examples: examples::CHEAPEST,
        exercise: Some(deal_cheapest),
        ..FACTS
    },
    combine: Combine::Min,
    function: "cost",
    best: "cheapest",
    extreme: "least",
};

pub static RICHEST: BestPath = BestPath {
    facts: Facts {
        name: "max",
        label: "Richest path",
        examples: examples::RICHEST,
        exercise: Some(deal_richest),
        ..FACTS
    },
    combine: Combine::Max,
    function: "gain",
    best: "richest",
    extreme: "greatest",
};

const FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "",
    label: "",
    settings: SETTINGS,
    ends: Ends::Both,
    table: TableKind::Board,
    path: Some("path"),
    overlay: Overlay::Through,
    unanswered: " what is its total?",
    task: " what is its total? A square's own number is on its coin. Write each best total, and draw the path.",
    sheets: "The best totals",
    weighs: true,
    longest_side: Some(MAX_GRID_TABLE as u32),
    exercise: None,
    follow_up: None,
    examples: &[],
};

fn deal_cheapest(puzzle: Puzzle, level: Level, random: &mut Random) -> Option<Puzzle> {
    deal(Combine::Min, puzzle, level, random)
}

fn deal_richest(puzzle: Puzzle, level: Level, random: &mut Random) -> Option<Puzzle> {
    deal(Combine::Max, puzzle, level, random)
}

fn model(combine: Combine, puzzle: &Puzzle) -> Model {
    Model { combine, weights: puzzle.weights.clone(), ..table(puzzle, puzzle.base) }
}

/// A board that has a path, and on which greed fails. The last level has the diagonal, and numbers below 0.
fn deal(combine: Combine, puzzle: Puzzle, level: Level, random: &mut Random) -> Option<Puzzle> {
    let (size, walls, least) =
        [(Size::new(3, 3), 0, 1), (Size::new(4, 4), 2, 1), (Size::new(4, 5), 3, -4)][level as usize];
    let marks = scatter(random, size, walls);
    let number = |square: Square| {
        if marks.contains(square) { Weights::USUAL } else { least + random.below((10 - least) as u32) as i32 }
    };
    let weights = Weights::of(size, size.squares().map(number).collect());
    let puzzle = Puzzle { marks, weights, diagonal: level == Level::Three, ..Puzzle::open(puzzle.question, size) };
    let table = PlainTable::fill(model(combine, &puzzle));
    let best = table.answer();
    (!best.is_none() && greedy(&table.model).total != Some(best.total)).then_some(puzzle)
}

impl BestPath {
    fn own(&self) -> &'static Self {
        if self.combine == Combine::Min { &CHEAPEST } else { &RICHEST }
    }

    fn tell(&self, base: Base, Told { case, name, reads, chosen, value, also_begins, .. }: Told<'_>) -> String {
        let Self { best, extreme, .. } = self;
        let (towards, by, begins) =
            if base == Base::Start { ("to", "comes from", "begin") } else { ("from", "goes on to", "end") };
        let winners = listed(&chosen.iter().map(|name| format!("⟦{name}⟧")).collect::<Vec<_>>(), "and");
        match (case, chosen.len()) {
            (Case::Wall, _) => format!("«{name}» is a wall, so no path goes through it."),
            (Case::Base(_), _) => format!("Base case: the path is «{name}» alone, so its total is its own number."),
            _ if value.is_none() => format!(
                "There is no path {towards} «{name}», so it has no total. A 0 here could be chosen as if there were one."
            ),
            (_, 0) => format!("«{name}» is on the edge, so a path may {begins} there, and no longer one does better."),
            (_, 1) if reads == 1 && !also_begins => {
                format!("Every path {towards} «{name}» {by} {winners}. Its own number is added.")
            }
            (_, 1) => format!(
                "The {best} path {towards} «{name}» {by} {winners}, whose total is the {extreme} that it ‹reads›."
            ),
            _ => format!(
                "«A tie:» {winners} have the same, {extreme} total, so a {best} path {towards} «{name}» may use any of them."
            ),
        }
    }

    fn on_greed(&self, puzzle: &Puzzle, total: i64) -> String {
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
    fn facts(&self) -> &'static Facts {
        &self.own().facts
    }

    fn sentence(&self, _: &Puzzle) -> &'static str {
        "{question} on {rows} × {cols} squares, moving {strides} from {start} to {target}:"
    }

    fn check(&self, puzzle: &Puzzle) -> Result<(), PastLimit> {
        check_whole_table(puzzle)
    }

    fn model(&self, puzzle: &Puzzle) -> Option<Model> {
        Some(model(self.combine, puzzle))
    }

    fn answer<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Solution> {
        Box::pin(async move {
            let (value, mut path) = best(&model(self.combine, puzzle), meter).await;
            if puzzle.base == Base::Start {
                path.reverse();
            }
            let best = Best { total: (!value.is_none()).then_some(value.total), path };
            Solution { best: Some(best), ..Answer::new(value.count, Detail::None).into() }
        })
    }

    fn headline<'a>(&'a self, puzzle: &'a Puzzle, answer: &'a Solution, meter: &'a Meter) -> Task<'a, Headline> {
        Box::pin(async move {
            let Some(Best { total: Some(total), path }) = &answer.best else {
                return Headline {
                    before: "No path".into(),
                    remarks: vec![why_no_path(puzzle)],
                    ..Headline::default()
                };
            };
            meter.spend(path.len() as u64 * effort::CALL).await;
            let after = format!("by {} {}", Figure::of(&answer.count).brief(), plural(&answer.count, "path"));
            Headline { after, remarks: vec![self.on_greed(puzzle, *total)], ..Headline::default() }
        })
    }

    fn lesson<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Box<dyn Lesson>> {
        let (own, base) = (self.own(), puzzle.base);
        let narration = Narration {
            function: self.function,
            noun: "best path",
            sentence: Box::new(move |told| own.tell(base, told)),
        };
        Box::pin(Stepper::open(puzzle, narration, model(self.combine, puzzle), meter))
    }

    fn code(&self, puzzle: &Puzzle) -> Source {
        code::of(puzzle, &model(self.combine, puzzle), self.function)
    }
}
