//! Any program, with no question to answer. Its frames come from a recording of it, and only once the reader asks.

use std::borrow::Cow;

use engine::board::Size;
use engine::count::grouped;
use engine::job::{Meter, Task};
use notation::writer::Mark;
use serde::{Deserialize, Serialize};

use super::facts::{Cover, Facts, Problem, TableKind};
use super::question::Question;
use super::words::WHOLE_TABLE;
use crate::puzzle::{Inputs, Measure, Overlay, Printed, PuzzleOf, Setting, Solver};
use crate::steps::{Answer, Finding, Headline};

const MAX_CALL_BYTES: usize = 20_000;

static PROBLEM: Problem = Problem {
    name: "code",
    sides: 0..=u32::MAX,
    check_marks: |_| Ok(()),
    mark: Mark::Wall,
    any_end: false,
    edge_ends: false,
    ignores_other_questions: true,
    corner_to_corner: false,
    exercises: None,
};

pub static FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "code",
    label: "Your own code",
    cover: Cover {
        link: "problem=code",
        about: "Paste any solution, in Python or JavaScript, and watch it fill its table.",
        aliases: "step through, trace, debug, visualise, visualize, program, LeetCode, any, custom",
    },
    settings: &[Setting::Call],
    tools: &[],
    table: TableKind::Found,
    path: None,
    counts: ["", ""],
    measures: &[Measure::Value],
    overlay: Overlay::None,
    task: "",
    sheets: WHOLE_TABLE,
    longest_side: None,
    exercise: None,
    worksheet: None,
    follow_up: None,
    examples: &[],
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CallInput(String);

impl Inputs for CallInput {
    fn usual(_: Size) -> Self {
        Self::default()
    }

    fn read(&mut self, _: Setting, text: &str, _: Size) -> Result<(), String> {
        if text.len() > MAX_CALL_BYTES {
            return Err(format!("use at most {} bytes", grouped(MAX_CALL_BYTES)));
        }
        self.0 = text.trim().into();
        Ok(())
    }

    fn write(&self, _: Setting) -> Option<Printed> {
        (!self.0.is_empty()).then(|| Printed::Text(self.0.clone()))
    }
}

pub struct OwnCode(pub PuzzleOf<CallInput>);

impl Question for OwnCode {
    fn solver(&self) -> &Solver {
        &self.0.solver
    }

    fn sentence(&self) -> Cow<'static, str> {
        if self.0.inputs.0.is_empty() { "Step through the code." } else { "Step through {call}." }.into()
    }

    fn answer<'a>(&'a self, _: &'a Meter) -> Task<'a, Answer> {
        Box::pin(async { Answer { finding: Finding::Unasked, ..Answer::default() } })
    }

    fn headline<'a>(&'a self, _: &'a Answer, _: &'a Meter) -> Task<'a, Headline> {
        Box::pin(async { Headline { omits_count: true, ..Headline::default() } })
    }
}
