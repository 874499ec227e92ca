use crate::problems::facts::{Example, Topic};

pub(super) static PAIRS: &[Example] = &[Example {
    topic: Topic::Neighbours,
    place: 200,
    title: "Attacked squares",
    link: "problem=attacks&knights=0,0+4,4&overlay=attacked",
    notice: "A knight in the corner attacks two squares, and one in the middle eight.",
    aliases: "",
}];
