//! A table at one step: its cells, its headings and its marks.

use engine::board::{Size, Square};
use engine::text::abridged;
use teaching::steps::sheets::MAX_SHEET_CELLS;
use teaching::steps::{Fill, Found, Heading, Query, Recorded, Role};

use super::Player;
use crate::events::Time;
use crate::items::Items;
use crate::memory::listed;
use crate::run::Write;
use crate::table::Table;
use crate::value::{Key, Part, figure};

const MAX_HEADING: usize = 12;
/// So many of an axis's headings are measured.
const MEASURED: usize = 200;
/// The darkest shade, on the scale of counts, and the lightest that tells a written cell from one that never was.
const SHADES: [f32; 2] = [0.06, 0.5];

/// The last two axes of a table, in the layer that a step writes.
struct Sheet<'a> {
    table: &'a Table,
    /// The table's latest write, and whether that is this step.
    latest: &'a Write,
    is_current: bool,
    layer: Key,
    /// What is shown is what was there before this.
    time: Time,
    /// What is taken out of a heading: names have no quotes.
    quote: &'static [char],
}

impl Sheet<'_> {
    /// Which of the table's axes goes down, or with `side` 1 across. One row has none that goes down.
    fn axis(&self, side: usize) -> Option<usize> {
        (self.table.axes.len() + side).checked_sub(2)
    }

    fn size(&self) -> Size {
        let length = |side| self.axis(side).map_or(1, |axis| self.table.axes[axis].len() as u32);
        Size::new(length(0), length(1))
    }

    fn square(&self, at: &[Part]) -> Option<Square> {
        let along =
            |side| self.axis(side).map_or(Some(0), |axis| self.table.axes[axis].binary_search(at.get(axis)?).ok());
        Some(Square::new(along(0)? as u32, along(1)? as u32))
    }

    /// Into `key`, as there are many.
    fn put_key(&self, square: Square, key: &mut Key) -> Option<()> {
        key.clone_from(&self.layer);
        for (side, index) in [square.row, square.col].into_iter().enumerate() {
            if let Some(axis) = self.axis(side) {
                key.push(self.table.axes[axis].get(index as usize)?.clone());
            }
        }
        self.size().contains(square).then_some(())
    }

    fn key(&self, square: Square) -> Option<Key> {
        let mut key = Key::new();
        self.put_key(square, &mut key).map(|()| key)
    }

    fn label(&self, axis: usize, index: usize) -> String {
        match self.table.passes.as_ref().filter(|_| axis == 0) {
            Some(passes) => abridged(passes.label(index), MAX_HEADING),
            None => abridged(&self.table.axes[axis][index].to_string().replace(self.quote, ""), MAX_HEADING),
        }
    }
}

impl Player {
    fn sheet<'a>(&'a self, table: &'a Table, step: u64) -> Sheet<'a> {
        let time = self.recording.time_after(step);
        let latest = table.latest(&self.recording, time);
        let mut layer = table.place(latest);
        layer.truncate(layer.len().saturating_sub(2));
        let is_current = latest.time + 1 == time && self.step(step).is_some();
        // Before its first write, a table is shown as that write finds it.
        let (time, quote) = (time.max(latest.time), if self.recording.is_of_names { &['"'][..] } else { &[] });
        Sheet { table, latest, is_current, layer, time, quote }
    }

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

    fn head(&self, sheet: &Sheet<'_>, items: &[Vec<Items>], shown: &mut Recorded) {
        let (recording, table, window) = (&self.recording, sheet.table, shown.frame.cells.window);
        let place = table.place(sheet.latest);
        let heading = |axis: usize, index: usize, is_current: bool| {
            let (part, name) = (&table.axes[axis][index], self.index_name(sheet, axis, is_current));
            let is_used = |it: &Items| sheet.is_current && sheet.latest.reads.iter().any(|read| it.is(read, part));
            let is_current = is_current && !name.is_empty();
            Heading {
                name: format!("{}{}", if is_current { name } else { String::new() }, sheet.label(axis, index)),
                items: items[axis]
                    .iter()
                    .map(|it| (it.at(part, recording), is_used(it) && place[axis] == *part))
                    .collect(),
                is_current,
            }
        };
        for (side, first, samples) in
            [(0, window.first.row, window.samples.rows), (1, window.first.col, window.samples.cols)]
        {
            let Some(axis) = sheet.axis(side) else { continue };
            let indexes = (0..samples).map(|sample| (first + sample * window.stride) as usize);
            let indexes = indexes.take_while(|&index| index < table.axes[axis].len());
            let is_current = |index: usize| sheet.is_current && table.axes[axis][index] == place[axis];
            shown.frame.cells.headings[side] = indexes.map(|index| heading(axis, index, is_current(index))).collect();
        }
        // A row's heading has room for the index's name at every step, so that the table never moves.
        let widths = |axis: usize, index: usize| {
            let Heading { name, items, .. } = heading(axis, index, false);
            let named = name.chars().count() + table.axis_names[axis].chars().count().min(MAX_HEADING) + 1;
            Vec::from_iter([named].into_iter().chain(items.iter().map(|item| item.0.chars().count())))
        };
        let measured = |axis: usize| {
            let indexes = (0..table.axes[axis].len()).take(MEASURED).chain(table.axes[axis].len().checked_sub(1));
            let widest = |a: Vec<usize>, b: Vec<usize>| a.into_iter().zip(b).map(|(a, b)| a.max(b)).collect();
            indexes.map(|index| widths(axis, index)).reduce(widest)
        };
        let name = |side, otherwise: &str| {
            sheet.axis(side).map(|axis| {
                Some(table.axis_names[axis].as_str()).filter(|it| !it.is_empty()).unwrap_or(otherwise).into()
            })
        };
        shown.found = Found {
            size: sheet.size(),
            layers: 1,
            row_letters: sheet.axis(0).and_then(measured).unwrap_or_default(),
            column_lines: 1 + items[table.axes.len() - 1].len(),
            axes: [name(0, "row").unwrap_or_default(), name(1, "column").unwrap_or_default()],
            legend: self.legend(sheet, items),
            ..Found::default()
        };
    }

    /// `j=`, if that is what this step's line calls the axis, and is a name.
    fn index_name(&self, sheet: &Sheet<'_>, axis: usize, is_current: bool) -> String {
        let (table, site) = (sheet.table, &self.recording.sites[sheet.latest.site]);
        let name = table.axis_names[axis].as_str();
        let written = site.axes.len().checked_sub(table.axes.len() - axis).map(|at| site.axes[at].as_str());
        let is_its_own = written == Some(name) || table.passes.is_some() && axis == 0;
        let is_a_name = name.len() <= MAX_HEADING && site.names.iter().any(|it| it == name);
        if is_current && is_its_own && is_a_name { format!("{name}=") } else { String::new() }
    }

    fn legend(&self, sheet: &Sheet<'_>, items: &[Vec<Items>]) -> String {
        let (recording, table) = (&self.recording, sheet.table);
        let mut sentences = Vec::new();
        if !sheet.layer.is_empty() {
            let layer = if table.passes.is_some() {
                sheet.label(0, sheet.layer[0].whole().unwrap_or(0) as usize)
            } else {
                listed(&sheet.layer)
            };
            let names = Vec::from_iter((0..sheet.layer.len()).map(|axis| table.axis_names[axis].as_str()));
            sentences.push(format!("Layer: {} = {layer}.", names.join(", ")).replace(":  =", ":"));
        }
        for (side, word) in [(0, "Rows"), (1, "Columns")] {
            let Some(axis) = sheet.axis(side) else { continue };
            let inputs = Vec::from_iter(items[axis].iter().map(|it| recording.name_of(it.root))).join(" and ");
            sentences.extend(match (table.axis_names[axis].as_str(), inputs.as_str()) {
                ("", "") => None,
                (only, "") | ("", only) => Some(format!("{word}: {only}.")),
                (name, _) => Some(format!("{word}: {name}, with {inputs}.")),
            });
        }
        let verdict = self.verdict.as_ref().filter(|verdict| verdict.table == table.name && !verdict.walls.is_empty());
        sentences.extend(verdict.map(|_| "Grey cells are walls.".into()));
        sentences.join(" ")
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

    /// With every digit, under and beside its headings.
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
