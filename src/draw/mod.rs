//! State to shapes. A scene is plain data, which the canvas and SVG paint alike.

mod board;
mod chart;
mod colour;
mod marks;
mod pieces;
mod scene;
mod squares;
mod tree;

pub use board::{Picture, thumbnail};
pub use chart::chart;
pub use colour::{Colour, Palette};
pub use pieces::{Drawing, Glyph};
pub use scene::{Align, FONT, Scene, Shape, Stroke, Text};
pub use tree::tree;
