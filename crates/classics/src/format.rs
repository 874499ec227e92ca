//! What a classic's file holds.

use recurrence::{Literal, evaluate_within};

/// The step limit for the rules, which go through inputs of any size.
const RULE_STEPS: u64 = 30_000_000;

pub struct Classic {
    pub name: &'static str,
    /// The classic's position in the gallery. The numbers need not be consecutive.
    pub place: u32,
    pub label: &'static str,
    pub about: &'static str,
    /// What books and judges call it, for the search.
    pub aliases: &'static str,
    /// The question as a sentence, with each input's name in braces.
    pub sentence: &'static str,
    /// What follows the answer: for 1, and for any other number.
    pub units: &'static [&'static str],
    /// What follows an infinity, if the answer can be one.
    pub without_a_solution: &'static str,
    /// The recurrence, with the default inputs. Its function's docstring says what a cell means.
    pub text: &'static str,
    pub cost: &'static str,
    pub rules: &'static [Rule],
    /// Hints for writing the recurrence: the base case, the last choice, and how they combine.
    pub hints: &'static [&'static str],
    /// Whether it counts solutions, and so has no one to trace back.
    pub counts: bool,
    /// A script that is also given `value`, and the traceback's cells as `path`. It gives rows of pieces, each
    /// `(text, is_used)`, or on a line `(text, is_used, start, length)`.
    pub picture: &'static str,
    pub caption: &'static str,
    pub has_round_pieces: bool,
    /// Whether its table's one row is drawn as a flight of stairs.
    pub is_stairs: bool,
    pub greedy: Greedy,
    /// For each level, the inputs on which seeded ones are modelled. What a seed gives never changes.
    pub levels: &'static [&'static str],
    /// Lines that make the inputs of those, where they are not the inputs themselves.
    pub deal: &'static str,
}

/// What the inputs must be, for the recurrence to answer the question.
pub struct Rule {
    pub holds: &'static str,
    pub otherwise: &'static str,
}

pub struct Greedy {
    /// Empty where there is no greedy way worth showing.
    pub rule: &'static str,
    /// A script that gives the greedy answer and one row of pieces.
    pub script: &'static str,
}

/// How a learner's code is checked.
pub struct Check {
    /// The starter's.
    pub function: &'static str,
    /// Inputs that are always tried, and lines that set some too large for plain recursion.
    pub edges: &'static [&'static str],
    pub large: &'static [&'static str],
    pub judges: &'static [Judge],
    pub slips: &'static [Slip],
}

pub struct Judge {
    pub function: &'static str,
    pub setter: &'static str,
    /// The arguments of the judge's function, as expressions of the inputs.
    pub takes: &'static [&'static str],
    /// Lines that set the inputs which it does not take.
    pub fixes: &'static str,
    /// What it promises of the inputs, and its answer, as expressions of those and `value`.
    pub promises: &'static str,
    pub gives: &'static str,
}

/// A usual mistake: the recurrence with one stretch swapped for another, or else a script.
pub struct Slip {
    pub name: &'static str,
    pub words: &'static str,
    pub swap: &'static [&'static str],
    pub script: &'static str,
}

/// Real Python, for the tests.
pub struct Proof {
    /// A script that sets `best` by trying every possibility.
    pub search: &'static str,
    /// A script that sets `worth` from the `rows` of a picture, and asserts that they are a solution.
    pub worth: &'static str,
}

impl Classic {
    const BLANK: Self = Self {
        name: "",
        place: 0,
        label: "",
        about: "",
        aliases: "",
        sentence: "",
        units: &["", ""],
        without_a_solution: "",
        text: "",
        cost: "",
        rules: &[],
        hints: &[],
        counts: false,
        picture: "",
        caption: "",
        has_round_pieces: false,
        is_stairs: false,
        greedy: Greedy::BLANK,
        levels: &[],
        deal: "",
    };

    /// The first rule that these inputs break. They are lines of Python.
    pub fn broken_rule(&self, inputs: &str) -> Option<&'static str> {
        let holds = |rule: &Rule| evaluate_within(&format!("{inputs}\n{}", rule.holds), RULE_STEPS);
        self.rules.iter().find(|rule| !holds(rule).as_ref().is_ok_and(Literal::is_true)).map(|rule| rule.otherwise)
    }
}

impl Rule {
    const BLANK: Self = Self { holds: "True", otherwise: "" };
}

impl Greedy {
    const BLANK: Self = Self { rule: "", script: "" };
}

impl Check {
    const BLANK: Self = Self { function: "", edges: &[], large: &[], judges: &[], slips: &[] };
}

impl Judge {
    const BLANK: Self = Self { function: "", setter: "", takes: &[], fixes: "", promises: "True", gives: "value" };
}

impl Slip {
    const BLANK: Self = Self { name: "", words: "", swap: &[], script: "" };
}

impl Proof {
    const BLANK: Self = Self { search: "", worth: "" };
}

#[expect(clippy::needless_update, reason = "a file may leave any key out")]
mod problems {
    use super::{Check, Classic, Greedy, Judge, Proof, Rule, Slip};

    include!(concat!(env!("OUT_DIR"), "/problems.rs"));
}

/// All three are in the same order.
pub use problems::{CHECKS, CLASSICS, PROOFS};
