//! What one step looks like, in squares and words. The view decides the pixels.

use engine::board::{Size, Square};
use engine::count::Figure;
use engine::job::{Meter, Task};
use serde::{Deserialize, Serialize};

use super::code::Language;
use super::{
    CallReport, Cells, CostReport, Explanation, Gallery, Mark, PairPage, Panel, Query, Ring, Role, Shape, Tally, Thumb,
    Window,
};
use crate::puzzle::Step;

/// One puzzle, worked far enough that any step of it can be shown quickly.
pub trait Stepper {
    /// The frame for a query. The same query always gives the same frame, whatever was asked before.
    fn frame<'a>(&'a self, query: &'a Query, meter: &'a Meter) -> Task<'a, Frame>;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// `None` where there is nothing to step through; the explanation then says why.
    pub timeline: Option<Timeline>,
    pub explanation: Explanation,
    pub cells: Cells,
    pub marks: Vec<Mark>,
    pub panels: Vec<Panel>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timeline {
    pub steps: u64,
    pub step: u64,
    /// How many steps the slider moves at a time.
    pub notch: u64,
    pub back: Step,
    pub forward: Step,
    pub caption: String,
    /// What the two paces are called.
    pub paces: [String; 2],
}

/// A method that finds each kind of panel.
macro_rules! panels {
    ($($method:ident: $variant:ident($panel:ty),)*) => {$(
        pub fn $method(&self) -> Option<&$panel> {
            self.panels.iter().find_map(|panel| if let Panel::$variant(panel) = panel { Some(panel) } else { None })
        }
    )*};
}

impl Frame {
    /// An empty frame over `window`.
    pub fn new(window: Window) -> Self {
        Self { cells: Cells { window, ..Cells::default() }, ..Self::default() }
    }

    /// An empty frame over all of a board that is small enough to work by hand.
    pub fn of_whole(size: Size) -> Self {
        Self::new(Window { numbers: true, ..Window::over(size, u32::MAX) })
    }

    pub fn mark(&mut self, role: Role, shape: Shape) {
        self.marks.push(Mark { role, shape });
    }

    pub fn ring(&mut self, role: Role, square: Square, label: Option<Figure>) {
        self.mark(role, label.map_or(Shape::Ring(square), |figure| Shape::Label(square, figure)));
    }

    pub fn rings(&mut self, role: Role, squares: impl IntoIterator<Item = Square>) {
        squares.into_iter().for_each(|square| self.ring(role, square, None));
    }

    /// Adds an arrow through `squares`, unless there are none.
    pub fn arrow(&mut self, role: Role, squares: impl IntoIterator<Item = Square>) {
        let squares = Vec::from_iter(squares);
        if !squares.is_empty() {
            self.mark(role, Shape::Arrow(squares));
        }
    }

    pub fn marked(&self, role: Role) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(move |mark| mark.role == role)
    }

    /// The squares of all the marks with this role, in order.
    pub fn squares(&self, role: Role) -> Vec<Square> {
        self.marked(role).flat_map(Mark::squares).copied().collect()
    }

    pub fn focus(&self) -> Option<Ring> {
        self.marks.iter().find(|mark| mark.role.is_focus())?.ring()
    }

    pub fn reads(&self) -> Vec<Ring> {
        self.marks.iter().filter(|mark| mark.role.is_read()).filter_map(Mark::ring).collect()
    }

    pub fn listing(&self, wanted: Language) -> Option<&Result<String, String>> {
        self.panels.iter().find_map(|panel| match panel {
            Panel::Listing(language, listing) if *language == wanted => Some(listing),
            _ => None,
        })
    }

    panels! {
        layers: Layers(Vec<Thumb>),
        calls: Calls(CallReport),
        pairs: Pairs(PairPage),
        costs: Costs(CostReport),
        frontiers: Frontiers(Gallery),
        tally: Tally(Tally),
        saving: Saving(Tally),
    }
}
