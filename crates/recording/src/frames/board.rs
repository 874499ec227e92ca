//! A table at one step: its cells and its marks.

use engine::board::{Size, Square};
use teaching::steps::sheets::MAX_SHEET_CELLS;
use teaching::steps::{Fill, Query, Recorded, Role};

use super::Player;
use super::sheet::Sheet;
use crate::items::Items;
use crate::run::Write;
use crate::table::Table;
use crate::value::{Key, Part, figure};

/// The darkest shade, on the scale of counts, and the lightest that tells a written cell from one that never was.
const SHADES: [f32; 2] = [0.06, 0.5];

impl Player {
    /// The step of the next write of a cell, going round at the end.
    pub(super) fn next_write(&self, table: &Table, square: Square, step: u64) -> Option<u64> {
        let (recording, key) = (&self.recording, self.sheet(table, step).key(square)?);
        let (before, after) = table.writes.split_at(table.writes_before(recording, recording.time_after(step)));
        let mut writes = after.iter().chain(before).map(|&write| &recording.writes[write]);
        let is_it = |write: &&Write| write.address.at.last() == key.last() && table.place(write) == key;
        Some(recording.step_at(writes.find(is_it)?.time))
    }

    pub(super) fn explain_unwritten(&self, table: &Table, square: Square, step: u64, shown: &mut Recorded) {
        let sheet = self.sheet(table, step);
        let Some(key) = sheet.key(square) else { return };
        self.say_unwritten(self.text_at(&sheet, &key), table.passes.is_some(), shown);
        shown.frame.marks.clear();
        shown.frame.ring(Role::Focus, square, None);
    }

    fn text_at(&self, sheet: &Sheet<'_>, key: &[Part]) -> Option<String> {
        let cell = sheet.table.cell(&self.recording, sheet.latest.address.root, key, sheet.time)?;
        Some(self.recording.memory.written(cell.version.value.as_ref()?, sheet.time))
    }

    pub(super) fn draw(&self, table: &Table, items: &[Vec<Items>], step: u64, query: &Query, shown: &mut Recorded) {
        let sheet = self.sheet(table, step);
        self.paint(&sheet, shown);
        self.head(&sheet, items, shown);
        self.mark(&sheet, step, shown);
        if query.wants_rows && sheet.size().area() <= MAX_SHEET_CELLS {
            shown.rows = self.rows(&sheet);
        }
    }

    fn paint(&self, sheet: &Sheet<'_>, shown: &mut Recorded) {
        let (cells, mut key) = (&mut shown.frame.cells, Key::new());
        let verdict = self.verdict.as_ref().filter(|verdict| verdict.table == sheet.table.name);
        let mut sizes = Vec::with_capacity(cells.window.area());
        for square in (0..cells.window.area()).map(|index| cells.window.square(index)) {
            let is_on = sheet.put_key(square, &mut key).is_some();
            let cell =
                is_on.then(|| sheet.table.cell(&self.recording, sheet.latest.address.root, &key, sheet.time)).flatten();
            let is_wall = verdict.is_some_and(|verdict| verdict.walls.contains(&key));
            sizes.push(cell.as_ref().filter(|cell| cell.is_written && !is_wall).map(|cell| cell.version.size));
            cells.fills.push(match &cell {
                // A frame has no fill for a wall, and this one is dark grey.
                _ if is_wall => Fill::effort(1.0),
                Some(_) => Fill::UNWRITTEN,
                None => Fill::PENDING,
            });
            if cells.window.numbers {
                let value = cell.and_then(|cell| cell.version.value.as_ref());
                cells.figures.push(value.map(|value| figure(&self.recording.memory.written(value, sheet.time))));
            }
        }
        let most = sizes.iter().flatten().fold(3.0, |most: f32, &size| most.max(size));
        for (fill, size) in cells.fills.iter_mut().zip(sizes) {
            *fill = size.map_or(*fill, |size| Fill::heat(SHADES[0] + (SHADES[1] - SHADES[0]) * size / most));
        }
    }

    fn mark(&self, sheet: &Sheet<'_>, step: u64, shown: &mut Recorded) {
        let (recording, table, frame) = (&self.recording, sheet.table, &mut shown.frame);
        let is_the_end = step == recording.step_count();
        let results = recording.result.iter().flat_map(|result| &result.1).filter(|it| is_the_end && !it.is_tested);
        for at in results.filter_map(|read| table.place_result(recording, sheet.latest, read)) {
            frame.rings(Role::Read, sheet.square(&at).filter(|_| at.starts_with(&sheet.layer)));
        }
        if sheet.is_current {
            let (write, place) = (sheet.latest, table.place(sheet.latest));
            let value = figure(&recording.memory.written(&write.value, sheet.time));
            sheet.square(&place).into_iter().for_each(|square| frame.ring(Role::Focus, square, Some(value)));
            for read in &write.reads {
                let Some((at, value)) = table.place_read(recording, write, read).zip(read.value.as_ref()) else {
                    continue;
                };
                let Some(square) = sheet.square(&at).filter(|_| at != place) else { continue };
                // A read keeps the value that it had, which the cell may no longer show.
                let text = recording.memory.written(value, read.time);
                let is_shown = at.starts_with(&sheet.layer) && self.text_at(sheet, &at).as_ref() == Some(&text);
                let role = if read.is_tested { Role::PassedOver } else { Role::Read };
                if !frame.reads().iter().any(|ring| ring.square == square) {
                    frame.ring(role, square, (!is_shown).then(|| figure(&text)));
                }
            }
        }
        let wrong = self.verdict.as_ref().filter(|it| it.table == table.name).and_then(|it| it.wrong.as_ref());
        if let Some(wrong) =
            wrong.filter(|it| recording.writes[it.write].time < sheet.time && it.at.starts_with(&sheet.layer))
        {
            let theirs = figure(&recording.memory.written(&wrong.value, sheet.time)).marked_within(9);
            shown.wrong =
                sheet.square(&wrong.at).map(|square| (square, [theirs, figure(&wrong.right).marked_within(9)]));
        }
    }

    /// The sheet as rows of text, with its headings and every digit.
    fn rows(&self, sheet: &Sheet<'_>) -> Vec<Vec<String>> {
        let label = |side, index| sheet.axis(side).map_or(String::new(), |axis| sheet.label(axis, index as usize));
        let Size { rows, cols } = sheet.size();
        let cell =
            |row, col| sheet.key(Square::new(row, col)).and_then(|key| self.text_at(sheet, &key)).unwrap_or_default();
        let head = ["row".into()].into_iter().chain((0..cols).map(|col| label(1, col))).collect();
        let row = |row| [label(0, row)].into_iter().chain((0..cols).map(|col| cell(row, col))).collect();
        [head].into_iter().chain((0..rows).map(row)).collect()
    }
}
