//! State to shapes. A scene is plain data, which the canvas and SVG paint alike.

mod arrows;
mod board;
mod chart;
mod choices;
mod colour;
mod comparison;
mod ends;
mod folding;
pub(crate) mod frontier;
mod headings;
pub(crate) mod layout;
mod marks;
mod merged;
pub(crate) mod motion;
mod numbers;
pub(crate) mod picture;
mod pieces;
mod scene;
mod squares;
pub(crate) mod thumbnail;
mod tree;
pub(crate) mod tree_layout;
pub(crate) mod walk;

pub(crate) use board::outline;
pub use chart::chart;
pub use colour::{Colour, Palette};
pub(crate) use layout::DIGIT_WIDTH;
pub use pieces::{Drawing, Glyph};
pub use scene::{Align, FONT, Scene, Shape, Stroke, Text};
pub use tree::tree;
