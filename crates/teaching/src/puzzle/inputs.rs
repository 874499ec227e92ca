//! A question's own parameters, as far as shared code needs to know them.

use std::any::Any;

use engine::board::{End, Leap, Piece, Size, Square};
use serde::{Deserialize, Serialize};

use super::{Printed, Script, Setting};

/// The parts that are drawn on the board, or have an editor, are typed. Any other is a field that it reads and writes
/// as text.
pub trait Inputs: Any {
    /// What they are until a setting says otherwise.
    fn usual(size: Size) -> Self
    where
        Self: Sized;

    /// A refusal is a clause that says what is allowed. Another question's setting is ignored.
    fn read(&mut self, _: Setting, _text: &str, _: Size) -> Result<(), String> {
        Ok(())
    }

    fn write(&self, _: Setting) -> Option<Printed> {
        None
    }

    fn route(&self) -> Option<Route> {
        None
    }

    fn route_mut(&mut self) -> Option<&mut Route> {
        None
    }

    fn piece(&self) -> Option<Piece> {
        None
    }

    fn set_piece(&mut self, _: Piece) {}

    fn strides(&self) -> Option<&Strides> {
        None
    }

    fn strides_mut(&mut self) -> Option<&mut Strides> {
        None
    }

    /// Whether they make a board of this size a flight of stairs, for a question that counts the ways.
    fn are_stairs(&self, _: Size) -> bool {
        false
    }

    fn script(&self) -> Option<&Script> {
        None
    }

    fn script_mut(&mut self) -> Option<&mut Script> {
        None
    }
}

/// Where paths begin and finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    pub start: End,
    pub target: End,
}

impl Route {
    /// The route from the top left to the bottom right.
    pub fn across(size: Size) -> Self {
        Self { start: End::At(Square::default()), target: End::At(size.corner()) }
    }

    /// A target in the far corner stays in the corner, and an end that would fall off moves to the nearest square.
    pub fn resized(self, old: Size, new: Size) -> Self {
        let kept = |end: End| end.square().map_or(end, |square| End::At(new.nearest(square)));
        let target = if self.target == End::At(old.corner()) { End::At(new.corner()) } else { kept(self.target) };
        Self { start: kept(self.start), target }
    }

    /// This route with its start and its target moved, each only if it is given.
    pub fn with(self, [start, target]: [Option<Square>; 2]) -> Self {
        Self { start: start.map_or(self.start, End::At), target: target.map_or(self.target, End::At) }
    }
}

/// A traveller's steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strides {
    pub listed: Vec<Leap>,
    /// Whether it also steps down and right at once.
    pub diagonal: bool,
}

impl Strides {
    /// Rows before columns: links number their steps by this order.
    pub const USUAL: [Leap; 2] = [Leap::new(1, 0), Leap::new(0, 1)];
    const DIAGONAL: Leap = Leap::new(1, 1);

    /// The usual ones with the diagonal are written as `diagonal`.
    pub fn new(all: Vec<Leap>) -> Self {
        let diagonal = all.strip_suffix(&[Self::DIAGONAL]) == Some(&Self::USUAL);
        Self { listed: if diagonal { Self::USUAL.into() } else { all }, diagonal }
    }

    pub fn all(&self) -> Vec<Leap> {
        let diagonal = (self.diagonal && !self.listed.contains(&Self::DIAGONAL)).then_some(Self::DIAGONAL);
        self.listed.iter().copied().chain(diagonal).collect()
    }
}

impl Default for Strides {
    fn default() -> Self {
        Self::new(Self::USUAL.into())
    }
}
