use std::sync::LazyLock;

use classics::{CLASSICS, Classic};
use notation::writer::Mark;

use crate::problems::facts::{Cover, Example, Facts, Problem, TableKind, Topic};
use crate::problems::words::WHOLE_TABLE;
use crate::puzzle::{Measure, Overlay, Setting};

/// The recurrence problem. It has no board, so its sides and marks are never used.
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

const USUAL: &str = "edit-distance";

const OWN: &[Example] = &[Example {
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
    aliases: "custom, blank, any, Python",
}];

static FACTS: LazyLock<Vec<Facts>> = LazyLock::new(|| CLASSICS.iter().map(facts_of).collect());

pub fn facts(classic: u8) -> &'static Facts {
    &FACTS[usize::from(classic)]
}

pub fn usual() -> u8 {
    CLASSICS.iter().position(|classic| classic.name == USUAL).unwrap_or(0) as u8
}

/// The usual one, and then the others.
pub fn in_order() -> impl Iterator<Item = u8> {
    let usual = usual();
    [usual].into_iter().chain((0..CLASSICS.len() as u8).filter(move |&at| at != usual))
}

fn facts_of(classic: &'static Classic) -> Facts {
    let link = format!("problem=recurrence&question={}", classic.name).leak();
    Facts {
        problem: &PROBLEM,
        name: classic.name,
        label: classic.label,
        cover: Cover { link, about: classic.about, aliases: classic.aliases },
        settings: &[Setting::Question, Setting::Recurrence, Setting::Inputs, Setting::Method, Setting::Costs],
        tools: &[],
        table: TableKind::Found,
        path: None,
        counts: [classic.units[0], classic.units[1]],
        measures: &[Measure::Value],
        overlay: Overlay::None,
        task: " Fill in the table.",
        sheets: WHOLE_TABLE,
        longest_side: None,
        exercise: None,
        worksheet: None,
        follow_up: None,
        examples: if classic.name == USUAL { OWN } else { &[] },
    }
}
