//! Which cell of a recorded table lies on which square.

use engine::board::{Size, Square};
use engine::text::abridged;

use super::Player;
use crate::events::Time;
use crate::run::Write;
use crate::table::Table;
use crate::value::{Key, Part};

pub const MAX_HEADING: usize = 12;

/// The last two axes of a table, in the layer that a step writes.
pub struct Sheet<'a> {
    pub table: &'a Table,
    /// The table's latest write, and whether that is this step.
    pub latest: &'a Write,
    pub is_current: bool,
    pub layer: Key,
    /// What is shown is what was there before this.
    pub time: Time,
    /// What is taken out of a heading: names have no quotes.
    quote: &'static [char],
}

impl Sheet<'_> {
    /// Which of the table's axes goes down, or with `side` 1 across. One row has none that goes down.
    pub fn axis(&self, side: usize) -> Option<usize> {
        (self.table.axes.len() + side).checked_sub(2)
    }

    pub fn size(&self) -> Size {
        let length = |side| self.axis(side).map_or(1, |axis| self.table.axes[axis].len() as u32);
        Size::new(length(0), length(1))
    }

    pub fn square(&self, at: &[Part]) -> Option<Square> {
        let along =
            |side| self.axis(side).map_or(Some(0), |axis| self.table.axes[axis].binary_search(at.get(axis)?).ok());
        Some(Square::new(along(0)? as u32, along(1)? as u32))
    }

    /// Writes the square's key into `key`, so that no key is allocated for each cell.
    pub fn put_key(&self, square: Square, key: &mut Key) -> Option<()> {
        key.clone_from(&self.layer);
        for (side, index) in [square.row, square.col].into_iter().enumerate() {
            if let Some(axis) = self.axis(side) {
                key.push(self.table.axes[axis].get(index as usize)?.clone());
            }
        }
        self.size().contains(square).then_some(())
    }

    pub fn key(&self, square: Square) -> Option<Key> {
        let mut key = Key::new();
        self.put_key(square, &mut key).map(|()| key)
    }

    pub fn label(&self, axis: usize, index: usize) -> String {
        match self.table.passes.as_ref().filter(|_| axis == 0) {
            Some(passes) => abridged(passes.label(index), MAX_HEADING),
            None => abridged(&self.table.axes[axis][index].to_string().replace(self.quote, ""), MAX_HEADING),
        }
    }
}

impl Player {
    pub(super) fn sheet<'a>(&'a self, table: &'a Table, step: u64) -> Sheet<'a> {
        let time = self.recording.time_after(step);
        let latest = table.latest(&self.recording, time);
        let mut layer = table.place(latest);
        layer.truncate(layer.len().saturating_sub(2));
        let is_current = latest.time + 1 == time && self.step(step).is_some();
        // Before its first write, a table is shown as that write finds it.
        let (time, quote) = (
            time.max(latest.time),
            if self.recording.is_of_names || !table.rows.is_empty() { &['"'][..] } else { &[] },
        );
        Sheet { table, latest, is_current, layer, time, quote }
    }
}
