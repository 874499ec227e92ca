//! Do two knights attack each other, which pairs, and how few must go for none to?

mod lesson;
mod matching;
pub mod scan;

use super::plural;
use crate::board::SquareSet;
use crate::dp::Recurrence;
use crate::job::{Meter, Task};
use crate::lesson::code::Source;
use crate::lesson::{Answer, Detail, Headline, Lesson, Problem};
use crate::settings::{Puzzle, Question};

/// How many pairs an answer lists.
const LISTED_PAIRS: usize = 1_000;

pub struct KnightAttacks;

impl Problem for KnightAttacks {
    fn example(&self) -> &'static str {
        "problem=attacks&size=8x8&knights=1,1+2,3+1,6+4,4+5,0+6,6"
    }

    fn question(&self, puzzle: &Puzzle) -> &'static str {
        match puzzle.question {
            Question::Removals => "On {rows} × {cols} squares, how few knights must go so that none attack?",
            _ => "On {rows} × {cols} squares, do any two knights attack each other?",
        }
    }

    fn recurrence(&self, _: &Puzzle) -> Option<Recurrence> {
        None
    }

    fn answer<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Answer> {
        Box::pin(async move {
            if puzzle.question == Question::Removals {
                let pairs = matching::pair_off(&puzzle.marks, meter).await;
                let remove: Vec<_> = SquareSet::of(puzzle.size(), pairs.iter().map(|pair| pair[0])).iter().collect();
                return Answer::new(remove.len().into(), Detail::Removals(remove));
            }
            let scan = scan::Scan::new(&puzzle.marks, meter).await;
            Answer::new(scan.pairs().into(), Detail::Pairs(scan.pairs_from(0, LISTED_PAIRS)))
        })
    }

    fn headline<'a>(&'a self, puzzle: &'a Puzzle, answer: &'a Answer, _: &'a Meter) -> Task<'a, Headline> {
        let peaceful = answer.count.bits() == 0;
        let (before, after) = match puzzle.question {
            Question::Removals => ("Remove", plural(&answer.count, "knight")),
            _ => (if peaceful { "No," } else { "Yes," }, plural(&answer.count, "attacking pair")),
        };
        let one_colour = |light| puzzle.marks.iter().take(10_001).filter(|knight| knight.is_light() == light).count();
        let remark = match puzzle.marks.len() {
            _ if !peaceful => None,
            0 => Some("An empty board has no attack."),
            1 => Some("One knight has nobody to attack."),
            knights if one_colour(true) == knights || one_colour(false) == knights => {
                Some("All the knights stand on one colour, and a knight attacks only the other.")
            }
            _ => None,
        };
        let remarks = remark.map(String::from).into_iter().collect();
        Box::pin(std::future::ready(Headline { before: before.into(), out_of: None, after, remarks }))
    }

    fn lesson<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Box<dyn Lesson>> {
        Box::pin(lesson::open(puzzle, meter))
    }

    fn code(&self, puzzle: &Puzzle) -> Source {
        let templates = [include_str!("pseudocode.txt"), include_str!("python.txt"), include_str!("javascript.txt")];
        Source::new(templates, puzzle, 0).flag("removals", puzzle.question == Question::Removals)
    }
}
