use crate::problems::facts::{Example, Topic};

pub(super) static PAIRS: &[Example] = &[Example {
    topic: Topic::Neighbours,
    place: 200,
    title: "Attacked squares",
    link: "problem=attacks&knights=0,0+4,4&overlay=attacked",
    notice: "A knight in the corner attacks two squares, and one in the middle eight.",
}];

pub(super) static REMOVALS: &[Example] = &[Example {
    topic: Topic::Neighbours,
    place: 210,
    title: "Make it peaceful",
    link: "problem=attacks&question=removals&board=NNNN%0ANNNN%0ANNNN%0ANNNN%0ANNNN",
    notice: "Each line is a pair that must lose a knight, so no fewer removals will do.",
}];
