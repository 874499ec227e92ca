//! Boards worth a look, in teaching order.

use crate::settings::Settings;

pub struct Example {
    /// The heading that it begins, if it is the first under one.
    pub heading: Option<&'static str>,
    pub title: &'static str,
    pub notice: &'static str,
    pub link: &'static str,
}

impl Example {
    const fn new(title: &'static str, link: &'static str, notice: &'static str) -> Self {
        Self { heading: None, title, notice, link }
    }

    const fn under(self, heading: &'static str) -> Self {
        Self { heading: Some(heading), ..self }
    }

    pub fn settings(&self) -> Settings {
        super::history::from_link(self.link)
    }
}

pub static EXAMPLES: &[Example] = &[
    Example::new(
        "2×3 by hand",
        "problem=grid&size=2x3&path=1",
        "There are only three paths. Go through them, and see that each ends with a step right or a step down.",
    )
    .under("The idea"),
    Example::new(
        "Each cell from two",
        "problem=grid&size=6x7&step=18",
        "A cell is the one above plus the one to its left. Read along the diagonals for Pascal's triangle.",
    ),
    Example::new(
        "A wall in the way",
        "problem=grid&size=5x6&walls=1,2+3,3",
        "A wall holds 0, and nothing else changes: the same sum goes round it.",
    ),
    Example::new(
        "Two knight moves",
        "start=4,4&target=5,5&moves=2",
        "A knight may come back to a square, so the table needs a layer for each move.",
    ),
    Example::new(
        "The colour argument",
        "start=4,4&target=5,5&moves=3",
        "Each layer fills only one colour, so three moves can never end on the colour they began on.",
    ),
    Example::new(
        "Recursion repeats itself",
        "problem=grid&size=3x3&method=recursion",
        "Click the call for 1,1 in the tree: the same subproblem is worked out twice.",
    )
    .under("Why it wins"),
    Example::new(
        "The memo remembers",
        "problem=grid&size=3x3&method=memo&step=25",
        "The second call for 1,1 is a hit, and its whole subtree is gone.",
    ),
    Example::new(
        "Recursion blows up",
        "problem=grid&size=18x18&method=recursion&costs",
        "13 billion calls, for a table of 324 cells. Open any one of them by its number.",
    ),
    Example::new(
        "Mirrored entries",
        "problem=grid&size=8x8&method=memo&mirror&costs",
        "A 3×5 grid has as many paths as a 5×3, so the memo needs only about half its entries.",
    ),
    Example::new(
        "Past what a double holds",
        "moves=26",
        "Doubles first go wrong on this board at 22 moves. Every digit here is exact.",
    ),
    Example::new(
        "Where the paths crowd",
        "problem=grid&size=7x7&overlay=through",
        "Most of the paths keep near the diagonal; only one touches each far corner.",
    ),
    Example::new(
        "The Catalan numbers",
        "problem=grid&size=7x7&walls=1,0+2,0+2,1+3,0+3,1+3,2+4,0+4,1+4,2+4,3+5,0+5,1+5,2+5,3+5,4+6,0+6,1+6,2+6,3+6,4+6,5",
        "Paths that never cross the diagonal: read 1, 1, 2, 5, 14, 42, 132 down it.",
    ),
    Example::new(
        "The knight dialer",
        "size=4x3&walls=3,0+3,2&start=any&target=any&moves=3",
        "A phone's keypad. Every key starts at 1, and the answer is the sum of the last layer.",
    )
    .under("Neighbouring questions"),
    Example::new(
        "A king's walks",
        "piece=king&moves=8",
        "Only the jumps change. A king may keep its colour, so its layers fill both.",
    ),
    Example::new(
        "The zebra, a (2, 3) leaper",
        "piece=2,3&start=3,3&target=3,3&moves=4",
        "A longer leap, and the same table.",
    ),
    Example::new(
        "Staying on the board",
        "question=survival&start=0,0&moves=4",
        "Count the walks that stay on, and divide by all 8⁴ that the knight might try.",
    ),
    Example::new(
        "The fewest moves",
        "question=shortest",
        "The distances spread in waves, and each square is counted only in the first that reaches it.",
    ),
    Example::new(
        "Diagonal steps",
        "problem=grid&size=6x6&diagonal",
        "A cell now reads three. The diagonal holds the Delannoy numbers: 1, 3, 13, 63.",
    ),
    Example::new(
        "Modulo 1,000,000,007",
        "problem=grid&size=20x20&modulus=1000000007",
        "Judges ask for the remainder, which fits an int when the count does not. The table needs only remainders too.",
    ),
    Example::new(
        "Attacked squares",
        "problem=attacks&knights=0,0+4,4&overlay=attacked",
        "A knight in the corner attacks two squares, and one in the middle eight.",
    ),
    Example::new(
        "Make it peaceful",
        "problem=attacks&question=removals&board=NNNN%0ANNNN%0ANNNN%0ANNNN%0ANNNN",
        "Each line is a pair that must lose a knight, so no fewer removals will do.",
    ),
];
