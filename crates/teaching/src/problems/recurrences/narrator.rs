//! A recurrence's table in words. They are the text's own: its names, its labels and its inputs.

use std::rc::Rc;

use engine::count::{counted, grouped};
use engine::job::{Meter, Task};
use engine::table::{Axis, Call, Case, Cell, Filled, Table, Value};
use engine::text::listed;
use recurrence::{Choice, Filling, Grid, Part, Working};

use crate::steps::code::Line;
use crate::steps::sheets::SPREADSHEET_BITS;
use crate::steps::{ExplainedCell, Found, Narrator, verbatim, widest_headings};

#[derive(Clone)]
pub struct RecurrenceNarrator(pub Rc<Grid>);

pub fn shown(value: &Value) -> String {
    value.figure().marked_within(usize::MAX)
}

/// `read` gives the text of each read, by its number.
pub fn formula(parts: &[Part], read: &dyn Fn(usize) -> String) -> String {
    let part = |part: &Part| match part {
        Part::Text(text) => verbatim(text),
        Part::Number(value) => value.small().map_or_else(|| shown(value), grouped),
        Part::Input(value) => format!("⟨{}⟩", shown(value)),
        Part::Read(nth) => read(*nth),
    };
    parts.iter().map(part).collect()
}

/// `: “«pay 5»”`, or nothing.
fn labels(working: &Working) -> String {
    if working.labels.is_empty() {
        String::new()
    } else {
        format!(": “«{}»”", verbatim(&working.labels.join(", ")))
    }
}

impl RecurrenceNarrator {
    pub fn call_name(&self, call: Call) -> String {
        self.0.name_of(self.0.key_of(call))
    }

    pub fn found(&self) -> Found {
        let grid = &self.0;
        let (rows, cols) = (grid.size().rows, grid.size().cols);
        let width = |row| {
            let items = self.items(Axis::Row, row).into_iter().map(|[_, item]| item.chars().count());
            [grid.heading(Axis::Row, row).map_or(0, |it| it.len())].into_iter().chain(items).collect::<Vec<_>>()
        };
        Found {
            size: grid.size(),
            layers: grid.last_layer() + 1,
            cells: grid.cells(),
            row_letters: widest_headings(rows as usize, &|row| width(row as u32)),
            column_lines: 1 + self.items(Axis::Column, cols - 1).len(),
            axes: [1, 2].map(|at| grid.axes[at].name.clone()),
            legend: self.legend(),
            is_traced: grid.is_traced(),
            has_long_numbers: grid.has_numbers_past(SPREADSHEET_BITS as u64),
            depth: grid.run.depth as u64,
        }
    }

    /// Which argument goes where, and what heads it.
    fn legend(&self) -> String {
        let axis = |(axis, place): (&recurrence::Axis, &str)| {
            let headings = axis.headed_by();
            let with = if headings.is_empty() { String::new() } else { format!(", with {}", listed(&headings, "and")) };
            (!axis.name.is_empty()).then(|| format!("{place} {}{with}.", axis.name))
        };
        let along = if self.0.axes[1].name.is_empty() { "One cell for each value of the argument" } else { "Columns:" };
        self.0.axes.iter().zip(["Layers:", "Rows:", along]).filter_map(axis).collect::<Vec<_>>().join(" ")
    }
}

impl Narrator for RecurrenceNarrator {
    fn table(&self) -> Rc<dyn Table> {
        self.0.clone()
    }

    fn fill<'a>(&'a self, _: &'a Meter) -> Task<'a, Option<Rc<dyn Filled>>> {
        Box::pin(async { Some(self.0.clone() as _) })
    }

    fn has_board(&self) -> bool {
        false
    }

    fn function(&self) -> &str {
        self.0.run.function()
    }

    fn arguments(&self, call: Call) -> Option<String> {
        Some(self.0.arguments(call))
    }

    fn operation(&self, cell: Cell, terms: &[String]) -> String {
        self.0.working(cell.into()).map_or_else(|| "…".into(), |it| formula(&it.formula, &|nth| terms[nth].clone()))
    }

    fn why(&self, &ExplainedCell { cell, case, name, .. }: &ExplainedCell<'_>) -> String {
        let Some(working) = self.0.working(cell.into()) else {
            return format!("«{name}» takes too many steps to spell out.");
        };
        let does = match working.choice {
            _ if case == Case::Base => "is a base case".into(),
            Some(Choice::Least(1) | Choice::Greatest(1)) => "has only one option".into(),
            Some(Choice::Least(options)) => format!("takes the least of {}", counted(options as u64, "option")),
            Some(Choice::Greatest(options)) => format!("takes the greatest of {}", counted(options as u64, "option")),
            None => format!("reads {}", counted(self.0.calls(cell).len() as u64, "value")),
        };
        let inputs: Vec<String> =
            working.inputs.iter().map(|it| format!("{} = ⟨{}⟩", verbatim(&it.name), verbatim(&it.value))).collect();
        let uses = if inputs.is_empty() { String::new() } else { format!(" It looks at {}.", listed(&inputs, "and")) };
        format!("«{name}» {does}{}.{uses}", labels(&working))
    }

    fn line(&self, call: Call) -> Option<Line> {
        Some(Line::Numbered(self.0.working(call)?.line))
    }

    fn items(&self, axis: Axis, index: u32) -> Vec<[String; 2]> {
        self.0.axes[1 + axis as usize].items(index)
    }

    fn items_used(&self, cell: Cell) -> Vec<String> {
        self.0.working(cell.into()).iter().flat_map(|it| &it.inputs).map(|it| it.name.clone()).collect()
    }

    fn leaf(&self, call: Call, case: Case) -> String {
        let what = if case == Case::Base { "is a base case" } else { "falls off the table, and is answered at once" };
        format!("{what}{}", self.0.working(call).map(|it| labels(&it)).unwrap_or_default())
    }

    fn traceback(&self, &ExplainedCell { cell, name, .. }: &ExplainedCell<'_>, _: bool) -> (String, String) {
        let (working, calls) = (self.0.working(cell.into()).unwrap_or_default(), self.0.calls(cell));
        let chosen: Vec<String> =
            working.chosen.iter().take(4).map(|&nth| format!("⟦{}⟧", self.call_name(calls[nth]))).collect();
        let does = match working.chosen.len() {
            0 => "needs no other cell".into(),
            count if count > chosen.len() => format!("takes its value from {}", counted(count as u64, "cell")),
            _ => format!("takes its value from {}", listed(&chosen, "and")),
        };
        let read = |nth| {
            let value = shown(&self.0.leaf(calls[nth]));
            if working.chosen.contains(&nth) { format!("⟦{value}⟧") } else { format!("‹{value}›") }
        };
        let (right, value) = (formula(&working.formula, &read), self.0.leaf(cell.into()));
        let equation = if working.formula.len() > 1 && value.figure().is_exact() && !right.contains('≈') {
            format!("{name} = {right} = «{}»", value.figure())
        } else {
            format!("{name} {} «{}»", if value.figure().is_exact() { "=" } else { "≈" }, value.figure())
        };
        (format!("«{name}» {does}{}.", labels(&working)), equation)
    }

    fn shows_choices(&self) -> bool {
        false
    }

    fn order_in_words(&self) -> String {
        let within = self.0.order().in_words(self.0.size());
        match self.0.filling {
            Filling::Diagonals => "diagonal by diagonal, the shortest intervals first".into(),
            Filling::AsNeeded => "as the cells need one another, since no order by rows or columns would do".into(),
            Filling::Straight(_) if self.0.has_layers() => format!("layer by layer, and each layer {within}"),
            Filling::Straight(_) => within,
        }
    }

    fn ending(&self) -> String {
        let Some(working) = self.0.ending() else { return String::new() };
        let roots = self.0.roots();
        let formula = formula(&working.formula, &|nth| format!("‹{}›", shown(&self.0.leaf(roots[nth].into()))));
        format!(" The last line makes the answer of {formula}.")
    }

    fn layer_name(&self, layer: u32) -> String {
        let axis = &self.0.axes[0];
        format!("{} = {}", axis.name, axis.label(layer))
    }

    fn layer_label(&self, layer: u32) -> String {
        self.0.axes[0].label(layer)
    }

    fn layer_title(&self, layer: u32) -> String {
        let title = format!("The table of {}", self.function());
        if self.0.has_layers() { format!("{title}, where {}", self.layer_name(layer)) } else { title }
    }
}
