//! In how many ways does a traveller cross a grid by steps right and down?

mod story;

use super::{plural, walled_end};
use crate::board::{End, Leap};
use crate::dp::{Recurrence, Shape, count};
use crate::job::{Meter, Task};
use crate::lesson::code::{Source, tuple};
use crate::lesson::{Answer, Detail, Headline, Lesson, Problem, Stepper};
use crate::settings::{Base, Method, Puzzle};

pub struct GridPaths;

fn paths(puzzle: &Puzzle) -> Recurrence {
    // Rows before columns: links number their steps by this order.
    let mut leaps = vec![Leap::new(-1, 0), Leap::new(0, -1)];
    leaps.extend(puzzle.diagonal.then_some(Leap::new(-1, -1)));
    let forward = Recurrence {
        shape: Shape::Grid { backward: false },
        walls: puzzle.marks.clone(),
        leaps,
        base: puzzle.start,
        root: puzzle.target,
        mirror: puzzle.mirror && puzzle.method == Method::Memo && puzzle.marks.is_empty(),
    };
    if puzzle.base == Base::Start { forward } else { forward.reversed() }
}

fn why_zero(puzzle: &Puzzle) -> String {
    if puzzle.size().is_empty() {
        return "A grid with a side of 0 has no squares, so there is nowhere to start.".into();
    }
    walled_end(puzzle).unwrap_or_else(|| match paths(puzzle).span() {
        None => "The target is above or to the left of the start, and steps only go right and down.".into(),
        Some(_) => "Walled in: the walls cut every path to the target.".into(),
    })
}

impl Problem for GridPaths {
    fn example(&self) -> &'static str {
        "problem=grid&size=6x7"
    }

    fn question(&self, puzzle: &Puzzle) -> &'static str {
        if puzzle.diagonal {
            "On {rows} × {cols} squares, from {start} to {target} by steps right, down or diagonal:"
        } else {
            "On {rows} × {cols} squares, from {start} to {target} by steps right and down:"
        }
    }

    fn recurrence(&self, puzzle: &Puzzle) -> Option<Recurrence> {
        Some(paths(puzzle))
    }

    fn answer<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Answer> {
        Box::pin(async move { Answer::new(count(&paths(puzzle), meter).await, Detail::None) })
    }

    fn headline<'a>(&'a self, puzzle: &'a Puzzle, answer: &'a Answer, _: &'a Meter) -> Task<'a, Headline> {
        let remarks = (answer.count.bits() == 0).then(|| why_zero(puzzle)).into_iter().collect();
        Box::pin(std::future::ready(Headline { after: plural(&answer.count, "path"), remarks, ..Headline::default() }))
    }

    fn lesson<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Box<dyn Lesson>> {
        Box::pin(Stepper::open(puzzle, &story::STORY, paths(puzzle), meter))
    }

    fn code(&self, puzzle: &Puzzle) -> Source {
        let templates = [include_str!("pseudocode.txt"), include_str!("python.txt"), include_str!("javascript.txt")];
        let recurrence = paths(puzzle);
        let depth = recurrence.span().map_or(0, |(rows, cols)| rows + cols);
        let square = |end: End| tuple(end.square().unwrap_or_default());
        let forward = puzzle.base == Base::Start;
        Source::new(templates, puzzle, depth)
            .flag("forward", forward)
            .flag("diagonal", puzzle.diagonal)
            .flag("mirror", recurrence.mirror)
            .flag("empty", puzzle.size().is_empty())
            .flag("long", depth > 4_000)
            .flag("large", puzzle.size().area() > 250_000)
            .value("$START", &square(puzzle.start))
            .value("$TARGET", &square(puzzle.target))
            .value("$BACK", &if forward { "-" } else { "+" })
            .value("$PAST", &if forward { "<" } else { ">" })
            .value("$DEPTH", &depth)
    }
}
