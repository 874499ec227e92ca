//! One way to give a board to the code, and to read its answer.

use serde_json::{Value as Json, json};

use crate::case::{Case, Square};
use crate::runner::{Entry, Input, Outcome};
use crate::value::{Value, words};

/// The side of the board where the code takes none.
const CHESS: usize = 8;
/// A longer call is not written out.
const MAX_SHOWN: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    Board,
    /// The walls or the knights, as a list of squares.
    Marks,
    Rows,
    Cols,
    Side,
    Moves,
    Start,
    StartRow,
    StartCol,
    Target,
    TargetRow,
    TargetCol,
    /// A list of that one square.
    Starts,
    Targets,
    /// An empty dictionary.
    Memo,
}

/// How a board's squares are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Writing {
    #[default]
    Numbers,
    /// 0 for a wall, and 1 for an open square.
    Inverted,
    /// For an open square and a marked one.
    Letters(char, char),
}

/// How standard input is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lines {
    /// How many numbers stand on the first line, and on each later one.
    pub first: usize,
    pub later: usize,
    /// Whether the number of tests comes before them.
    pub counted: bool,
}

/// Where the answer is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reading {
    #[default]
    Returned,
    /// Of a list that is returned.
    First,
    Length,
    /// The opposite of what is returned.
    Opposite,
    /// The last value on a line that is printed.
    Line(usize),
    LastLine,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// Empty for a whole program.
    pub name: String,
    pub entry: Entry,
    pub arguments: Vec<Argument>,
    pub writing: Writing,
    pub from_one: bool,
    /// Only for a program that reads its board.
    pub lines: Option<Lines>,
    pub reading: Reading,
    /// Whether it only says if there are any.
    pub whether: bool,
}

impl Argument {
    fn holds_squares(self) -> bool {
        matches!(self, Self::Marks | Self::Start | Self::Target | Self::Starts | Self::Targets)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Marks => "squares",
            Self::Rows => "rows",
            Self::Cols => "cols",
            Self::Side => "size",
            Self::Moves => "moves",
            Self::Start => "start",
            Self::StartRow => "startRow",
            Self::StartCol => "startCol",
            Self::Target => "target",
            Self::TargetRow => "targetRow",
            Self::TargetCol => "targetCol",
            Self::Starts => "[start]",
            Self::Targets => "[target]",
            Self::Memo => "{}",
        }
    }
}

impl Call {
    pub fn takes(&self, any: &[Argument]) -> bool {
        self.arguments.iter().any(|argument| any.contains(argument))
    }

    /// Whether its arguments can say all of a board. Without a size, a knight is on a chessboard.
    pub fn fits(&self, case: &Case, is_knight: bool) -> bool {
        use Argument::{Board, Marks, Rows, Side};
        // The judges that write walls so promise that both ends are open.
        let has_open_ends = self.lines.is_some() && matches!(self.writing, Writing::Letters(_, '#'));
        (self.takes(&[Board, Marks]) || case.cells.iter().all(|&cell| cell == 0))
            && (!self.takes(&[Side]) || case.rows == case.cols)
            && (!is_knight || self.takes(&[Side, Rows]) || case.rows == CHESS)
            && (!has_open_ends || case.at(case.start) + case.at(case.target) == 0)
    }

    fn value(&self, argument: Argument, case: &Case) -> Json {
        let place = |at: usize| at + usize::from(self.from_one);
        let square = |(row, col): Square| json!([place(row), place(col)]);
        let cell = |&cell: &u32| match self.writing {
            Writing::Numbers => json!(cell),
            Writing::Inverted => json!(u32::from(cell == 0)),
            Writing::Letters(open, marked) => json!(if cell == 0 { open } else { marked }),
        };
        match argument {
            Argument::Board => case.lines().map(|line| line.iter().map(cell).collect::<Json>()).collect(),
            Argument::Marks => case.marks().into_iter().map(square).collect(),
            Argument::Rows | Argument::Side => json!(case.rows),
            Argument::Cols => json!(case.cols),
            Argument::Moves => json!(case.moves),
            Argument::Start => square(case.start),
            Argument::StartRow => json!(place(case.start.0)),
            Argument::StartCol => json!(place(case.start.1)),
            Argument::Target => square(case.target),
            Argument::TargetRow => json!(place(case.target.0)),
            Argument::TargetCol => json!(place(case.target.1)),
            Argument::Starts => json!([square(case.start)]),
            Argument::Targets => json!([square(case.target)]),
            Argument::Memo => json!({}),
        }
    }

    pub fn input(&self, case: &Case) -> Input {
        let values: Vec<Json> = self.arguments.iter().map(|&argument| self.value(argument, case)).collect();
        let squares = self.arguments.iter().map(|argument| argument.holds_squares()).collect();
        match self.lines {
            Some(lines) => Input { stdin: self.stdin(&values, lines), ..Input::default() },
            None => Input { values, squares, ..Input::default() },
        }
    }

    /// The numbers, and then the board or the list.
    fn stdin(&self, values: &[Json], Lines { first, later, counted }: Lines) -> String {
        let list = values.iter().find_map(Json::as_array);
        let mut numbers: Vec<Json> = values.iter().filter(|value| value.is_number()).cloned().collect();
        numbers.extend(list.filter(|_| self.takes(&[Argument::Marks])).map(|list| json!(list.len())));
        let (head, rest) = numbers.split_at(first.min(numbers.len()));
        let rows = list.into_iter().flatten().filter_map(|row| row.as_array().map(Vec::as_slice));
        let line = |values: &[Json]| match values.iter().map(Json::as_str).collect::<Option<String>>() {
            Some(letters) => letters + "\n",
            None => values.iter().map(Json::to_string).collect::<Vec<_>>().join(" ") + "\n",
        };
        let lines = [head].into_iter().filter(|head| !head.is_empty()).chain(rest.chunks(later)).chain(rows);
        counted.then(|| "1\n".into()).into_iter().chain(lines.map(line)).collect()
    }

    /// The answer, as the code wrote it.
    pub fn read(&self, outcome: &Outcome) -> String {
        let is_value = |word: &&str| Value::read(word) != Value::Other;
        let mut lines = outcome.printed.lines().filter_map(|line| words(line).filter(is_value).last());
        match self.reading {
            Reading::Returned => outcome.returned.clone(),
            Reading::First => words(&outcome.returned).next().unwrap_or_default().into(),
            Reading::Length => outcome.items.map_or_else(|| outcome.returned.clone(), |items| items.to_string()),
            Reading::Opposite => match Value::read(&outcome.returned) {
                Value::Flag(flag) => (!flag).to_string(),
                _ => outcome.returned.clone(),
            },
            Reading::Line(line) => lines.nth(line).unwrap_or_default().into(),
            Reading::LastLine => lines.next_back().unwrap_or_default().into(),
        }
    }

    /// As the learner is shown it, and chooses it.
    pub fn label(&self) -> String {
        let arguments = self.arguments.iter().map(|argument| argument.label()).collect::<Vec<_>>().join(", ");
        let call = match &self.entry {
            Entry::Function { .. } => format!("{}({arguments})", self.name),
            Entry::Program { .. } if self.lines.is_some() => format!("standard input: {arguments}"),
            Entry::Program { constants } if constants.is_empty() => "the script, as it is".into(),
            Entry::Program { constants } => format!("the script, with {} set for each board", constants.join(", ")),
        };
        let writing = match self.writing {
            Writing::Numbers => String::new(),
            Writing::Inverted => ", with 1 for an open square".into(),
            Writing::Letters(open, marked) => format!(", written with {open} and {marked}"),
        };
        format!("{call}{writing}{}", if self.from_one { ", counting from 1" } else { "" })
    }

    /// The call on one board, as code that could be pasted.
    pub fn written(&self, case: &Case) -> String {
        let Input { values, stdin, .. } = self.input(case);
        let values = values.iter().map(|value| value.to_string().replace(',', ", "));
        let written = match &self.entry {
            Entry::Function { .. } => format!("{}({})", self.name, values.collect::<Vec<_>>().join(", ")),
            Entry::Program { .. } if self.lines.is_some() => format!("the input {stdin:?}"),
            Entry::Program { constants } => {
                let set = constants.iter().zip(values).map(|(name, value)| format!("{name} = {value}"));
                set.collect::<Vec<_>>().join("; ")
            }
        };
        if written.len() > MAX_SHOWN { self.label() } else { written }
    }
}
