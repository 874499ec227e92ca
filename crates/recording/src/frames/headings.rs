//! The headings of a recorded table's rows and columns, and the legend that explains them.

use teaching::steps::{Found, Heading, Recorded, widest_headings};

use super::Player;
use super::sheet::{MAX_HEADING, Sheet};
use crate::items::Items;
use crate::memory::key_text;

impl Player {
    pub(super) fn head(&self, sheet: &Sheet<'_>, items: &[Vec<Items>], shown: &mut Recorded) {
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
        let measured = |axis: usize| widest_headings(table.axes[axis].len(), &|index| widths(axis, index));
        let name = |side, otherwise: &str| {
            sheet.axis(side).map(|axis| {
                Some(table.axis_names[axis].as_str()).filter(|it| !it.is_empty()).unwrap_or(otherwise).into()
            })
        };
        shown.found = Found {
            size: sheet.size(),
            layers: 1,
            row_letters: sheet.axis(0).map(measured).unwrap_or_default(),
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
                key_text(&sheet.layer)
            };
            let names = table.axis_names[..sheet.layer.len()].join(", ");
            sentences.push(if names.is_empty() {
                format!("Layer: {layer}.")
            } else {
                format!("Layer: {names} = {layer}.")
            });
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
}
