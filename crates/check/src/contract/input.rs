//! A board, as the code is given it.

use serde_json::{Value as Json, json};

use super::Argument::{self, *};
use super::{Contract, Lines, Writing};
use crate::question::{Case, Cell, End, Square};
use crate::runner::Input;
use crate::source::Language;

/// A longer call is not written out.
const MAX_SHOWN: usize = 160;

impl Contract {
    fn value(&self, argument: Argument, case: &Case) -> Json {
        let place = |at: usize| at + usize::from(self.from_one);
        let square = |(row, col): Square| json!([place(row), place(col)]);
        let [start, target] = [case.start, case.target].map(|end| End::square(end).unwrap_or_default());
        let has_numbers = self.allowed.numbers != (0..=0);
        let cell = |&cell: &Cell| match (self.writing, cell) {
            (_, Cell::Open(number)) if has_numbers => json!(number),
            _ if has_numbers => Json::Null,
            (Writing::Numbers, _) => json!(u8::from(cell.is_marked())),
            (Writing::Inverted, _) => json!(u8::from(!cell.is_marked())),
            (Writing::Letters(open, marked), _) => json!(if cell.is_marked() { marked } else { open }),
        };
        let line = |cells: &[Cell]| cells.iter().map(cell).collect::<Json>();
        match argument {
            Board => case.lines().map(line).collect(),
            Line => line(&case.cells),
            Triangle => case.lines().enumerate().map(|(row, cells)| line(&cells[..=row])).collect(),
            Marks => case.marks().into_iter().map(square).collect(),
            Rows | Side => json!(case.rows),
            Cols => json!(case.cols),
            Distance => json!(case.area() - 1),
            Length => json!(case.area()),
            Moves => json!(case.moves),
            Pieces => json!(case.pieces),
            Start => square(start),
            StartRow => json!(place(start.0)),
            StartCol => json!(place(start.1)),
            Target => square(target),
            TargetRow => json!(place(target.0)),
            TargetCol => json!(place(target.1)),
            Starts => json!([square(start)]),
            Targets => json!([square(target)]),
            Memo => json!({}),
        }
    }

    pub fn input(&self, case: &Case, steps: u64) -> Input {
        let [values, constants] = [&self.arguments, &self.constants]
            .map(|arguments| arguments.iter().map(|&argument| self.value(argument, case)).collect::<Vec<_>>());
        let squares = self.arguments.iter().map(|argument| argument.holds_squares()).collect();
        match self.lines {
            Some(lines) => Input { stdin: self.stdin(&values, lines), steps, ..Input::default() },
            None => Input { values, squares, constants, stdin: String::new(), steps },
        }
    }

    /// An input of two tests, for a program that first reads how many tests there are.
    pub fn two_tests(&self, tests: [&Case; 2], steps: u64) -> Option<Input> {
        let lines = self.lines.filter(|lines| lines.counted)?;
        let uncounted = Self { lines: Some(Lines { counted: false, ..lines }), ..self.clone() };
        let [first, second] = tests.map(|case| uncounted.input(case, steps).stdin);
        Some(Input { stdin: format!("2\n{first}{second}"), steps, ..Input::default() })
    }

    /// The numbers, and then the board or the list.
    fn stdin(&self, values: &[Json], Lines { first, later, counted }: Lines) -> String {
        let list = values.iter().find_map(Json::as_array).map_or(&[][..], Vec::as_slice);
        let mut numbers: Vec<Json> = values.iter().filter(|value| value.is_number()).cloned().collect();
        let mut rows: Vec<&[Json]> = list.iter().filter_map(|row| row.as_array().map(Vec::as_slice)).collect();
        rows.extend(self.arguments.contains(&Line).then_some(list));
        if self.arguments.contains(&Marks) {
            numbers.push(json!(list.len()));
            // No judge promises an order.
            rows.reverse();
        }
        let (head, rest) = numbers.split_at(first.min(numbers.len()));
        let line = |values: &[Json]| match values.iter().map(Json::as_str).collect::<Option<String>>() {
            Some(letters) => letters + "\n",
            None => values.iter().map(Json::to_string).collect::<Vec<_>>().join(" ") + "\n",
        };
        let lines = [head].into_iter().filter(|head| !head.is_empty()).chain(rest.chunks(later)).chain(rows);
        counted.then(|| "1\n".into()).into_iter().chain(lines.map(line)).collect()
    }

    pub fn written_after(&self, before: &Case, case: &Case, language: Language) -> String {
        match self.two_tests([before, case], 0) {
            Some(input) if input.stdin.len() <= MAX_SHOWN => format!("the input {:?}", input.stdin),
            Some(_) => self.signature(),
            None => [before, case].map(|case| self.written(case, language)).join("; "),
        }
    }

    /// The call on one board, as code that could be pasted.
    pub fn written(&self, case: &Case, language: Language) -> String {
        let Input { values, constants, stdin, .. } = self.input(case, 0);
        let nothing = if language == Language::Python { "None" } else { "null" };
        let text = |value: &Json| value.to_string().replace(',', ", ").replace("null", nothing);
        let set = self.entry.constants.iter().zip(&constants).map(|(name, value)| format!("{name} = {}", text(value)));
        let call = format!("{}({})", self.name, values.iter().map(text).collect::<Vec<_>>().join(", "));
        let written = match self.lines {
            Some(_) => format!("the input {stdin:?}"),
            None => set.chain(self.is_function().then_some(call)).collect::<Vec<_>>().join("; "),
        };
        if written.len() > MAX_SHOWN { self.signature() } else { written }
    }
}
