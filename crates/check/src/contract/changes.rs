//! The assumptions that a learner can change, besides the signature.

use super::terms::{Change, Contract};
use crate::answer::{Never, Reading};
use crate::question::{Question, Shape, Walls};
use crate::tasks::{Holds, Part};

/// The greatest answer that LeetCode promises.
pub const SMALL_ANSWER: u64 = 2_000_000_000;

impl Change {
    const ALL: [Self; 6] = [Self::Ends, Self::Walls, Self::Shape, Self::Answers, Self::AnyNever, Self::Opposite];

    /// What it has made of a contract.
    pub fn label(self, Contract { allowed, reading, .. }: &Contract) -> &'static str {
        match self {
            Self::Ends if allowed.walls == Walls::Anywhere => "with walls on the ends too",
            Self::Ends => "with both ends open",
            Self::Walls => "with no walls",
            Self::Shape => "on square boards",
            Self::Answers if allowed.greatest_answer.is_some() => "with answers up to 2,000,000,000",
            Self::Answers => "with answers of any size",
            Self::AnyNever => "with any value for no way",
            Self::Opposite if *reading == Reading::Opposite => "with true for no",
            Self::Opposite => "with true for yes",
        }
    }
}

impl Contract {
    /// This contract with `change` toggled, or `None` if the change does not apply.
    pub fn changed(&self, change: Change, Question { task, .. }: &Question) -> Option<Self> {
        let (mut changed, is_made) = (self.clone(), self.changes.contains(&change));
        let allowed = &mut changed.allowed;
        let has_two_ends = task.holds == Holds::Walls && task.has(Part::Target);
        match (change, allowed.walls) {
            (Change::Ends, Walls::Anywhere) => allowed.walls = Walls::NotOnEnds,
            (Change::Ends, Walls::NotOnEnds) if has_two_ends => allowed.walls = Walls::Anywhere,
            (Change::Walls, Walls::NotOnEnds) if task.holds == Holds::Numbers => allowed.walls = Walls::None,
            (Change::Walls, _) if is_made => allowed.walls = Walls::NotOnEnds,
            (Change::Shape, _) if is_made => allowed.shape = Shape::Any,
            (Change::Shape, _) if allowed.shape == Shape::Any => allowed.shape = Shape::Square,
            (Change::Answers, _) if task.counts => {
                allowed.greatest_answer = allowed.greatest_answer.is_none().then_some(SMALL_ANSWER);
            }
            (Change::AnyNever, _) if self.never != Never::AnyWay => {}
            (Change::Opposite, _) if task.yes_or_no && self.is_function() => {
                changed.reading = if self.reading == Reading::Opposite { Reading::Returned } else { Reading::Opposite };
            }
            _ => return None,
        }
        changed.changes.retain(|other| *other != change);
        changed.changes.extend((!is_made).then_some(change));
        changed.changes.sort();
        Some(changed)
    }

    /// Each differs by one change.
    pub fn neighbours(&self, question: &Question) -> Vec<Self> {
        Change::ALL.into_iter().filter_map(|change| self.changed(change, question)).collect()
    }

    /// This contract with the changes that give it `label`, if any do.
    pub fn labelled(&self, label: &str, question: &Question) -> Option<Self> {
        let mut all = vec![Some(self.clone()).filter(|it| label.starts_with(&it.signature()))?];
        for change in Change::ALL {
            all.extend(all.iter().filter_map(|it| it.changed(change, question)).collect::<Vec<_>>());
        }
        all.into_iter().find(|contract| contract.label() == label)
    }
}
