//! The part of a frame that every square in view has: a shade, and perhaps a number.

use engine::board::{Size, Square};
use engine::count::{Count, Figure, ratio};
use serde::{Deserialize, Serialize};

use super::Window;

/// Each list has an entry for every sample of the window, or is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cells {
    pub window: Window,
    pub fills: Vec<Fill>,
    pub figures: Vec<Option<Figure>>,
    /// A second number, in small type. Over an effort it counts calls, and otherwise shortest walks.
    pub footnotes: Vec<Option<Figure>>,
    /// What the rows in view are called, and the columns. Empty where they go by number.
    pub headings: [Vec<Heading>; 2],
    /// The squares of which one holds the answer. Empty where it is a sum over several, or in another layer.
    pub answer: Window,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heading {
    pub name: String,
    /// The items of the inputs that it indexes, each with whether this step uses it.
    pub items: Vec<(String, bool)>,
    /// Whether it stands out, as the one that a loop is at.
    pub is_current: bool,
}

impl Cells {
    /// The heading of a row in view, or with `axis` 1 of a column.
    pub fn heading(&self, axis: usize, index: u32) -> Option<&Heading> {
        let first = [self.window.first.row, self.window.first.col][axis];
        self.headings[axis].get(index.checked_sub(first)?.checked_div(self.window.stride)? as usize)
    }

    pub fn fill(&self, square: Square) -> Option<Fill> {
        self.fills.get(self.window.index(square)?).copied()
    }

    pub fn figure(&self, square: Square) -> Option<Figure> {
        *self.figures.get(self.window.index(square)?)?
    }

    pub fn footnote(&self, square: Square) -> Option<Figure> {
        *self.footnotes.get(self.window.index(square)?)?
    }

    /// Shades and numbers the squares by a count for each, in row order.
    pub fn show_counts(&mut self, counts: &[Count], size: Size) {
        let (window, most) = (self.window, counts.iter().max().cloned().unwrap_or_default());
        self.fills.resize(window.area(), Fill::PLAIN);
        for (index, fill) in self.fills.iter_mut().enumerate() {
            let count = &counts[size.index(window.square(index))];
            let used = count.bits() > 0;
            if used {
                *fill = Fill::heat(ratio(count, &most).sqrt() as f32);
            }
            self.figures.extend(window.numbers.then(|| used.then(|| Figure::of(count))));
        }
    }
}

/// How a square is coloured, in one byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fill(u8);

impl Fill {
    pub const PLAIN: Self = Self(0);
    /// Not filled yet.
    pub const PENDING: Self = Self(1);
    /// In the table, but never needed by the memo.
    pub const UNUSED: Self = Self(2);
    /// A knight that is in an attacking pair.
    pub const IN_PAIR: Self = Self(3);
    /// An empty square that a knight attacks.
    pub const ATTACKED: Self = Self(4);
    /// A knight to take off.
    pub const REMOVED: Self = Self(5);
    /// On the best path that is traced back.
    pub const BEST: Self = Self(6);
    /// Filled or decided, and of no more use.
    pub const FORGOTTEN: Self = Self(7);
    /// In a table with no board: a base case, and a place in its box that has no cell.
    pub const BASE: Self = Self(8);
    pub const ABSENT: Self = Self(9);
    /// In a learner's table, a cell that still holds what the table was made with.
    pub const UNWRITTEN: Self = Self(10);
    const EFFORTS: std::ops::RangeInclusive<u8> = 11..=63;
    const HEATS: std::ops::RangeInclusive<u8> = 64..=255;

    /// A count, from the least (0) to the greatest (1).
    pub fn heat(level: f32) -> Self {
        Self::on_scale(Self::HEATS, level)
    }

    /// The fill for a number of calls, from the least (0) to the greatest (1).
    pub fn effort(level: f32) -> Self {
        Self::on_scale(Self::EFFORTS, level)
    }

    pub fn byte(self) -> u8 {
        self.0
    }

    pub fn heat_level(self) -> Option<f32> {
        self.level_on(Self::HEATS)
    }

    pub fn effort_level(self) -> Option<f32> {
        self.level_on(Self::EFFORTS)
    }

    fn on_scale(scale: std::ops::RangeInclusive<u8>, level: f32) -> Self {
        Self(scale.start() + (level.min(1.0) * f32::from(scale.end() - scale.start())) as u8)
    }

    fn level_on(self, scale: std::ops::RangeInclusive<u8>) -> Option<f32> {
        let (first, last) = (*scale.start(), *scale.end());
        (first <= self.0 && self.0 <= last).then(|| f32::from(self.0 - first) / f32::from(last - first))
    }
}
