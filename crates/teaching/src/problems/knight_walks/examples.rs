use crate::problems::facts::{Example, Topic};

pub(super) static WALKS: &[Example] = &[
    Example {
        topic: Topic::Idea,
        place: 40,
        title: "Two knight moves",
        link: "start=4,4&target=5,5&moves=2",
        notice: "A knight may come back to a square, so the table needs a layer for each move.",
        aliases: "",
    },
    Example {
        topic: Topic::Idea,
        place: 50,
        title: "The colour argument",
        link: "start=4,4&target=5,5&moves=3",
        notice: "Each layer fills only one colour, so three moves can never end on the colour they began on.",
        aliases: "",
    },
    Example {
        topic: Topic::WhyItWins,
        place: 100,
        title: "Past what a double holds",
        link: "moves=26",
        notice: "Doubles first go wrong on this board at 22 moves. Every digit here is exact.",
        aliases: "",
    },
    Example {
        topic: Topic::Neighbours,
        place: 130,
        title: "The knight dialer",
        link: "size=4x3&walls=3,0+3,2&start=any&target=any&moves=3",
        notice: "A phone's keypad. Every key starts at 1, and the answer is the sum of the last layer.",
        aliases: "knight dialler, phone numbers, LeetCode 935",
    },
    Example {
        topic: Topic::Neighbours,
        place: 140,
        title: "A king's walks",
        link: "piece=king&moves=8",
        notice: "Only the jumps change. A king may keep its colour, so its layers fill both.",
        aliases: "",
    },
    Example {
        topic: Topic::Neighbours,
        place: 150,
        title: "The zebra, a (2, 3) leaper",
        link: "piece=2,3&start=3,3&target=3,3&moves=4",
        notice: "A longer leap, and the same table.",
        aliases: "",
    },
];
