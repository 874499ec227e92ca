use notation::writer::Mark;

use crate::problems::facts::{Cover, Example, Facts, Problem, TableKind, Topic};
use crate::problems::words::WHOLE_TABLE;
use crate::puzzle::{Measure, Overlay, Setting};

/// It has no board, so nothing asks after its sides or its marks.
static PROBLEM: Problem = Problem {
    name: "recurrence",
    sides: 0..=u32::MAX,
    check_marks: |_| Ok(()),
    mark: Mark::Wall,
    any_end: false,
    edge_ends: false,
    ignores_other_questions: false,
    corner_to_corner: false,
    exercises: None,
};

pub static FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "edit-distance",
    label: "Edit distance",
    cover: Cover {
        link: "problem=recurrence",
        about: "Turn one word into another in the fewest edits.",
        aliases: "Levenshtein, alignment, minDistance, strings, recurrence",
    },
    settings: &[Setting::Question, Setting::Recurrence, Setting::Inputs, Setting::Method, Setting::Costs],
    tools: &[],
    table: TableKind::Found,
    path: None,
    counts: ["edit", "edits"],
    measures: &[Measure::Value],
    overlay: Overlay::None,
    task: "",
    sheets: WHOLE_TABLE,
    longest_side: None,
    exercise: None,
    worksheet: None,
    follow_up: None,
    examples: &[Example {
        topic: Topic::Recurrences,
        place: 0,
        title: "Your own recurrence",
        link: "problem=recurrence&recurrence=coins = [1, 3, 4]
amount = 6

def fewest(left):
    if left == 0:
        return 0
    if left < 0:
        return inf
    return 1 %2b min(fewest(left - coin) for coin in coins)  # pay {coin}

fewest(amount)",
        notice: "Write a function that calls itself, in Python. The table, the memo and the tree follow as you type.",
        aliases: "custom, blank, any, knapsack, LCS, longest common subsequence, matrix chain, Python",
    }],
};
