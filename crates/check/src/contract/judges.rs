//! Functions that are known by their names, and what their judges promise.

use std::ops::RangeInclusive;

use super::Argument::{self, *};
use super::argument::plain;
use super::changes::SMALL_ANSWER;
use super::terms::widened;
use super::{Contract, Source};
use crate::answer::Form;
use crate::outline::Function;
use crate::question::{Question, Shape};

pub struct Judge {
    /// The function's, in lower case.
    name: &'static str,
    /// Reads well after "as in".
    pub title: &'static str,
    question: &'static str,
    pub arguments: &'static [Argument],
    promise: fn(&mut Contract, &Question),
}

const NO_MORE: fn(&mut Contract, &Question) = |_, _| {};
const JUDGES: &[Judge] = &[
    Judge { name: "uniquepaths", title: "LeetCode 62", question: "paths", arguments: &[Rows, Cols], promise: small },
    Judge {
        name: "uniquepathswithobstacles",
        title: "LeetCode 63",
        question: "paths",
        arguments: &[Board],
        promise: small,
    },
    Judge { name: "minpathsum", title: "LeetCode 64", question: "min", arguments: &[Board], promise: NO_MORE },
    Judge {
        name: "climbstairs",
        title: "LeetCode 70",
        question: "paths",
        arguments: &[Distance],
        promise: |contract, _| contract.allowed.sides = 2..=46,
    },
    Judge {
        name: "minimumtotal",
        title: "LeetCode 120",
        question: "min",
        arguments: &[Triangle],
        promise: |contract, question| numbers(contract, question, -10_000..=10_000),
    },
    Judge {
        name: "knightprobability",
        title: "LeetCode 688",
        question: "survival",
        arguments: &[Side, Moves, StartRow, StartCol],
        promise: |contract, _| {
            (contract.allowed.sides, contract.allowed.most_moves) = (1..=25, 100);
            contract.forms = vec![Form::Decimals(5)];
        },
    },
    Judge {
        name: "minfallingpathsum",
        title: "LeetCode 931",
        question: "min",
        arguments: &[Board],
        promise: |contract, question| {
            (contract.allowed.shape, contract.allowed.sides) = (Shape::Square, 1..=100);
            numbers(contract, question, -100..=100);
        },
    },
    Judge {
        name: "knightlynumber",
        title: "Structy’s knightly number",
        question: "walks",
        arguments: &[Side, Moves, StartRow, StartCol, TargetRow, TargetCol],
        promise: NO_MORE,
    },
    Judge {
        name: "knightattack",
        title: "Structy’s knight attack",
        question: "shortest",
        arguments: &[Side, StartRow, StartCol, TargetRow, TargetCol],
        promise: NO_MORE,
    },
    Judge {
        name: "cannotcapture",
        title: "Edabit’s knights on a board",
        question: "pairs",
        arguments: &[Board],
        promise: |contract, _| contract.allowed.shape = Shape::Chess,
    },
];

fn small(contract: &mut Contract, _: &Question) {
    contract.allowed.greatest_answer = Some(SMALL_ANSWER);
}

fn numbers(contract: &mut Contract, question: &Question, promised: RangeInclusive<i32>) {
    contract.allowed.numbers = widened(promised, &question.rules.numbers);
}

impl Judge {
    pub fn of(function: &Function) -> Option<&'static Self> {
        JUDGES.iter().find(|judge| judge.name == plain(&function.name) && function.accepts(judge.arguments))
    }

    /// Whether the question on screen can be asked in its arguments.
    pub fn suits(&self, question: &Question) -> bool {
        let mut arrangements = question.forms().into_iter().flat_map(|parts| question.arrangements(&parts));
        self.question == question.task.name && arrangements.any(|arguments| arguments == self.arguments)
    }

    pub fn bind(&self, contract: Contract, question: &Question) -> Contract {
        let mut contract = contract.without_remainders(question);
        (self.promise)(&mut contract, question);
        Contract { source: Source::Judge(self.title), ..contract }
    }
}

/// The title of the problem that a function is named for, if that is not the one on screen.
pub fn of_another_question(function: &Function, question: &Question) -> Option<&'static str> {
    Judge::of(function).filter(|judge| !judge.suits(question)).map(|judge| judge.title)
}
