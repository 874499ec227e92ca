use crate::problems::facts::{Example, Topic};

pub(super) static PATHS: &[Example] = &[
    Example {
        topic: Topic::Idea,
        place: 10,
        title: "2×3 by hand",
        link: "problem=grid&size=2x3&path=1",
        notice: "There are only three paths. Go through them, and see that each ends with a step right or a step down.",
    },
    Example {
        topic: Topic::Idea,
        place: 20,
        title: "Each cell from two",
        link: "problem=grid&size=6x7&step=18",
        notice: "A cell is the one above plus the one to its left. Read along the diagonals for Pascal's triangle.",
    },
    Example {
        topic: Topic::Idea,
        place: 30,
        title: "A wall in the way",
        link: "problem=grid&size=5x6&walls=1,2+3,3",
        notice: "A wall holds 0, and nothing else changes: the same sum goes round it.",
    },
    Example {
        topic: Topic::WhyItWins,
        place: 60,
        title: "Recursion repeats itself",
        link: "problem=grid&size=3x3&method=recursion",
        notice: "Click the call for 1,1 in the tree: the same subproblem is worked out twice.",
    },
    Example {
        topic: Topic::WhyItWins,
        place: 70,
        title: "The memo remembers",
        link: "problem=grid&size=3x3&method=memo&step=25",
        notice: "The second call for 1,1 is a hit, and its whole subtree is gone.",
    },
    Example {
        topic: Topic::WhyItWins,
        place: 80,
        title: "Recursion blows up",
        link: "problem=grid&size=18x18&method=recursion&costs",
        notice: "13 billion calls, for a table of 324 cells. Open any one of them by its number.",
    },
    Example {
        topic: Topic::WhyItWins,
        place: 90,
        title: "Mirrored entries",
        link: "problem=grid&size=8x8&method=memo&mirror&costs",
        notice: "A 3×5 grid has as many paths as a 5×3, so the memo needs only about half its entries.",
    },
    Example {
        topic: Topic::WhyItWins,
        place: 110,
        title: "Where the paths crowd",
        link: "problem=grid&size=7x7&overlay=through",
        notice: "Most of the paths keep near the diagonal; only one touches each far corner.",
    },
    Example {
        topic: Topic::WhyItWins,
        place: 120,
        title: "The Catalan numbers",
        link: "problem=grid&size=7x7&walls=1,0+2,0+2,1+3,0+3,1+3,2+4,0+4,1+4,2+4,3+5,0+5,1+5,2+5,3+5,4+6,0+6,1+6,2+6,3+6,4+6,5",
        notice: "Paths that never cross the diagonal: read 1, 1, 2, 5, 14, 42, 132 down it.",
    },
    Example {
        topic: Topic::Neighbours,
        place: 180,
        title: "Diagonal steps",
        link: "problem=grid&size=6x6&diagonal",
        notice: "A cell now reads three. The diagonal holds the Delannoy numbers: 1, 3, 13, 63.",
    },
    Example {
        topic: Topic::Neighbours,
        place: 190,
        title: "Modulo 1,000,000,007",
        link: "problem=grid&size=20x20&modulus=1000000007",
        notice: "Judges ask for the remainder, which fits an int when the count does not. The table needs only remainders too.",
    },
    Example {
        topic: Topic::OneRow,
        place: 51,
        title: "Stairs",
        link: "problem=grid&size=1x9&strides=0,1+0,2",
        notice: "Climb one or two at a time. A stair is reached from the one before, or the one before that.",
    },
    Example {
        topic: Topic::OneRow,
        place: 52,
        title: "The Fibonacci call tree",
        link: "problem=grid&size=1x6&strides=0,1+0,2&method=recursion",
        notice: "The same stairs by plain recursion. Click a call to see how often it is repeated; then try the memo.",
    },
    Example {
        topic: Topic::OneRow,
        place: 53,
        title: "Dice sums",
        link: "problem=grid&size=1x11&strides=0,1+0,2+0,3+0,4+0,5+0,6",
        notice: "In how many ways do throws of a die add up to 10? Each sum reads the six before it.",
    },
    Example {
        topic: Topic::Neighbours,
        place: 181,
        title: "Up and right",
        link: "problem=grid&size=5x7&start=4,0&target=0,6&strides=-1,0+0,1&step=0",
        notice: "Other steps need another order: this table is filled from the bottom row up.",
    },
];

pub(super) static CHEAPEST: &[Example] = &[
    Example {
        topic: Topic::OneRow,
        place: 54,
        title: "Fewest coins",
        link: "problem=grid&question=min&weights=0+1+1+1+1+1+1&strides=0,4+0,3+0,1",
        notice: "Pay 6 with coins of 1, 3 and 4. Each step is one coin, and taking the largest first is not best.",
    },
    Example {
        topic: Topic::Choosing,
        place: 121,
        title: "Minimum path sum",
        link: "problem=grid&question=min&weights=1+3+1+8+9+4;2+7+2+9+3+6;9+8+1+2+7+5;4+6+9+1+2+8;7+3+5+8+1+2",
        notice: "Choose the cheaper of above and left, and add the square's own number. Then trace the choices back.",
    },
    Example {
        topic: Topic::Choosing,
        place: 122,
        title: "The triangle",
        link: "problem=grid&question=min&weights=4;2+5;9+8+1;7+6+9+2;3+8+7+4+1&strides=1,0+1,1&target=bottom",
        notice: "Set flush left, each number has two under it. Any square of the bottom row is an end.",
    },
];

pub(super) static RICHEST: &[Example] = &[
    Example {
        topic: Topic::Choosing,
        place: 123,
        title: "The gold mine",
        link: "problem=grid&question=max&weights=6+4+2+1+3;2+3+1+2+1;1+2+4+3+2;3+5+8+1+9&strides=-1,1+0,1+1,1&start=left&target=right",
        notice: "Every step goes one column right, so the table is filled column by column.",
    },
    Example {
        topic: Topic::Choosing,
        place: 124,
        title: "Coin collecting",
        link: "problem=grid&question=max&weights=0+0+1+0+0+0;0+1+0+0+1+0;1+0+0+0+0+1;0+1+1+0+1+0;0+0+0+1+0+0",
        notice: "A square holds a coin or none. Many paths tie, and you can go through them all.",
    },
];

pub(super) static GAME: &[Example] = &[Example {
    topic: Topic::Choosing,
    place: 125,
    title: "Taking sticks",
    link: "problem=grid&question=game&size=1x11&start=0,10&strides=0,-1+0,-2+0,-3",
    notice: "Take one, two or three of ten sticks; whoever takes the last wins. See which piles are losing.",
}];
