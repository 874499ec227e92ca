//! In how many ways does a piece get from start to target in exactly m moves?

mod story;
mod zero;

use super::plural;
use crate::board::End;
use crate::count::{Count, counted, decimal, ratio};
use crate::dp::{Reach, Recurrence, Shape, count};
use crate::job::{Meter, Task};
use crate::lesson::code::{Source, tuple};
use crate::lesson::{Answer, Detail, Headline, Lesson, Problem, Stepper};
use crate::settings::{Base, Puzzle, Question};

pub struct KnightWalks;

fn walks(puzzle: &Puzzle) -> Recurrence {
    let ends = (puzzle.start, puzzle.finish());
    let (base, root) = if puzzle.base == Base::Start { ends } else { (ends.1, ends.0) };
    let shape = Shape::Layers { moves: puzzle.moves };
    Recurrence { shape, walls: puzzle.marks.clone(), leaps: puzzle.piece.leaps(), base, root, mirror: false }
}

/// The waves as far as the root, with its distance; or all of them, if they never reach it.
pub(super) async fn waves(puzzle: &Puzzle, meter: &Meter) -> (Recurrence, Option<u32>) {
    let walks = walks(puzzle);
    let reach = Reach::search(&walks.walls, &walks.leaps, walks.base, u32::MAX, meter).await;
    let distance = reach.distance_to(walks.root);
    (Recurrence { shape: Shape::Waves { moves: distance.unwrap_or(reach.farthest()) }, ..walks }, distance)
}

/// How many walks there would be if none could leave the board.
fn all_walks(puzzle: &Puzzle) -> Count {
    let starts = if puzzle.start == End::Any { puzzle.size().area() - puzzle.marks.len() as u64 } else { 1 };
    Count::from(puzzle.piece.leaps().len()).pow(puzzle.moves) * Count::from(starts)
}

impl Problem for KnightWalks {
    fn example(&self) -> &'static str {
        "problem=knight&size=8x8&start=5,2&target=4,4&moves=3"
    }

    fn question(&self, puzzle: &Puzzle) -> &'static str {
        match puzzle.question {
            Question::Shortest => "On {rows} × {cols} squares, from {start} to {target} in the fewest moves:",
            Question::Survival => {
                "On {rows} × {cols} squares, from {start}, the chance to stay on for {moves} random moves:"
            }
            _ if puzzle.moves == 1 => "On {rows} × {cols} squares, from {start} to {target} in exactly {moves} move:",
            _ => "On {rows} × {cols} squares, from {start} to {target} in exactly {moves} moves:",
        }
    }

    fn recurrence(&self, puzzle: &Puzzle) -> Option<Recurrence> {
        (puzzle.question != Question::Shortest).then(|| walks(puzzle))
    }

    fn answer<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Answer> {
        Box::pin(async move {
            let (recurrence, distance) = match puzzle.question {
                Question::Shortest => waves(puzzle, meter).await,
                _ => (walks(puzzle), None),
            };
            let count = count(&recurrence, meter).await;
            let detail = match puzzle.question {
                Question::Shortest => Detail::Shortest(distance),
                Question::Survival => {
                    let out_of = all_walks(puzzle);
                    Detail::Survival { probability: ratio(&count, &out_of), out_of }
                }
                _ => Detail::None,
            };
            Answer::new(count, detail)
        })
    }

    fn headline<'a>(&'a self, puzzle: &'a Puzzle, answer: &'a Answer, meter: &'a Meter) -> Task<'a, Headline> {
        Box::pin(async move {
            let mut headline = Headline { after: plural(&answer.count, "way"), ..Headline::default() };
            match &answer.detail {
                Detail::Shortest(moves) => {
                    headline.before = moves.map_or("Out of reach".into(), |moves| counted(moves.into(), "move")) + ",";
                }
                Detail::Survival { out_of, .. } => {
                    headline.after = format!("≈ {}", decimal(&answer.count, out_of));
                    headline.out_of = Some(out_of.to_string());
                }
                _ => {}
            }
            if answer.count.bits() == 0 {
                headline.remarks.push(zero::explain(puzzle, meter).await);
            }
            headline
        })
    }

    fn lesson<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Box<dyn Lesson>> {
        Box::pin(async move {
            let recurrence = match self.recurrence(puzzle) {
                Some(walks) => walks,
                None => waves(puzzle, meter).await.0,
            };
            Stepper::open(puzzle, &story::STORY, recurrence, meter).await
        })
    }

    fn code(&self, puzzle: &Puzzle) -> Source {
        let templates = [include_str!("pseudocode.txt"), include_str!("python.txt"), include_str!("javascript.txt")];
        let jumps: Vec<String> =
            puzzle.piece.leaps().iter().map(|leap| format!("({}, {})", leap.down, leap.right)).collect();
        let squares = |end: End| end.square().map_or("squares".into(), |square| format!("[{}]", tuple(square)));
        Source::new(templates, puzzle, puzzle.moves)
            .flag("shortest", puzzle.question == Question::Shortest)
            .flag("survival", puzzle.question == Question::Survival)
            .flag("long", puzzle.moves > 4_000 || puzzle.question == Question::Shortest && puzzle.size().area() > 4_000)
            .value("$MOVES", &puzzle.moves)
            .value("$JUMPS", &jumps.join(", "))
            .value("$START", &squares(puzzle.start))
            .value("$TARGET", &squares(puzzle.finish()))
    }
}
