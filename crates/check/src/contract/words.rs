//! A contract, as the learner is told of it.

use engine::count::grouped;

use super::Argument::{Distance, Length, Marks};
use super::terms::Change;
use super::{Contract, Source, Writing};
use crate::answer::{Form, Never};
use crate::question::{Question, Shape, Walls};
use crate::tasks::{Holds, Part};

impl Contract {
    pub fn subject(&self) -> &str {
        if self.is_function() { &self.name } else { "The program" }
    }

    pub(super) fn signature(&self) -> String {
        let arguments = self.arguments.iter().map(|argument| argument.label()).collect::<Vec<_>>().join(", ");
        let constants = format!("with {} set for each board", self.entry.constants.join(", "));
        let call = match (self.is_function(), self.constants.is_empty()) {
            (true, true) => format!("{}({arguments})", self.name),
            (true, false) => format!("{}({arguments}), {constants}", self.name),
            (false, true) if self.lines.is_some() => format!("standard input: {arguments}"),
            (false, true) => "the script, as it is".into(),
            (false, false) => format!("the script, {constants}"),
        };
        let writing = match self.writing {
            Writing::Numbers => String::new(),
            Writing::Inverted => ", with 1 for an open square".into(),
            Writing::Letters(open, marked) => format!(", written with {open} and {marked}"),
        };
        format!("{call}{writing}{}", if self.from_one { ", counting from 1" } else { "" })
    }

    /// The label by which the learner sees and chooses this contract.
    pub fn label(&self) -> String {
        self.changes.iter().fold(self.signature(), |label, change| format!("{label}, {}", change.label(self)))
    }

    /// The form of the answer may be the code's own choice, so it is put down to no starter or judge.
    pub fn assumed(&self, question: &Question) -> String {
        let [boards, answers] = [[self.meanings(question), self.limits(question)].concat(), self.answer_form(question)];
        let boards = match self.source {
            Source::Starter => format!("Assumed, as the starter says: {}.", boards.join("; ")),
            Source::Judge(judge) => format!("Assumed, as in {judge}: {}.", boards.join("; ")),
            _ => return format!("Assumed: {}.", [boards, answers].concat().join("; ")),
        };
        if answers.is_empty() { boards } else { format!("{boards} Also: {}.", answers.join("; ")) }
    }

    fn meanings(&self, Question { task, .. }: &Question) -> Vec<String> {
        let mark = if task.has(Part::Board) { "a knight" } else { "a wall" };
        let has_marks = task.has(Part::Board) || self.allowed.walls != Walls::None;
        let writing = match self.writing {
            _ if !has_marks || !self.takes(Part::Board) => None,
            _ if task.holds == Holds::Numbers => Some("a wall has no number".into()),
            Writing::Numbers => Some(format!("1 is {mark}")),
            Writing::Inverted => Some(format!("0 is {mark}")),
            Writing::Letters(_, marked) => Some(format!("“{marked}” is {mark}")),
        };
        let has = |argument| self.arguments.contains(&argument) || self.constants.contains(&argument);
        let has_squares = has(Marks) || self.takes(Part::Start) || self.takes(Part::Target);
        let walls = match self.allowed.walls {
            Walls::None if task.holds == Holds::Walls => Some("there are no walls"),
            Walls::NotOnEnds if task.has(Part::Target) => Some("both ends are open"),
            Walls::NotOnEnds if task.has(Part::Start) => Some("the start is open"),
            Walls::Anywhere => Some("either end may be a wall"),
            _ => None,
        };
        let size =
            [(Distance, "the number is the distance between the ends"), (Length, "the number counts the squares")];
        let size = size.into_iter().find(|&(argument, _)| has(argument)).map(|(_, words)| words);
        let counting = has_squares.then(|| format!("rows and columns count from {}", u8::from(self.from_one)));
        [writing, size.map(String::from), counting, walls.map(String::from)].into_iter().flatten().collect()
    }

    fn limits(&self, Question { task, rules }: &Question) -> Vec<String> {
        let (allowed, side) = (&self.allowed, grouped(self.allowed.sides.end()));
        let boards = match allowed.shape {
            Shape::Any => format!("boards go up to {side}×{side}"),
            Shape::Square => format!("boards are square, up to {side}×{side}"),
            Shape::Chess => "the board is 8×8".into(),
            Shape::Row | Shape::Column => format!("there are up to {side} squares"),
            Shape::Triangle => format!("there are up to {side} rows"),
        };
        let numbers =
            format!("numbers go from {} to {}", grouped(allowed.numbers.start()), grouped(allowed.numbers.end()));
        let limits = [
            Some(boards),
            task.has(Part::Moves).then(|| format!("there are up to {} moves", allowed.most_moves)),
            rules
                .pieces
                .filter(|_| !self.takes(Part::Pieces))
                .map(|pieces| format!("the number of pieces is {pieces}")),
            (task.holds == Holds::Numbers).then_some(numbers),
            allowed.greatest_answer.map(|most| format!("answers are at most {}", grouped(most))),
        ];
        limits.into_iter().flatten().collect()
    }

    fn answer_form(&self, Question { task, .. }: &Question) -> Vec<String> {
        let form = match &self.forms[0] {
            Form::Exact if task.yes_or_no => Some("the answer is a count".into()),
            Form::Exact if task.counts && self.lines.is_some() && matches!(self.source, Source::Judge(_)) => {
                Some("answers are whole counts, though that judge asks for remainders".into())
            }
            Form::Exact => None,
            Form::Rounded => Some("answers are exact only up to 2⁵³, as plain numbers are".into()),
            Form::Modulo(modulus) => Some(format!("answers are modulo {}", grouped(modulus))),
            Form::Whether => Some("the answer is a yes or a no".into()),
            Form::Decimals(decimals) => Some(format!("{decimals} decimals are enough")),
        };
        let never = match self.never {
            _ if self.changes.contains(&Change::AnyNever) => None,
            Never::MinusOne => Some("-1 means no way".into()),
            Never::Infinity => Some("infinity means no path".into()),
            Never::MinusInfinity => Some("-infinity means no path".into()),
            Never::AnyWay => None,
        };
        [form, never, self.reading.in_words()].into_iter().flatten().collect()
    }

    /// What the board on screen has that this code cannot be told of.
    pub fn shortfall(&self, Question { rules, .. }: &Question) -> Option<&'static str> {
        if rules.has_walls && self.allowed.walls == Walls::None {
            Some("The board on screen has walls, and your code is not told of any.")
        } else if rules.has_given_ends() && !self.allowed.has_free_ends {
            Some("The board on screen has an end that is not in its usual corner, and your code is not told where.")
        } else {
            None
        }
    }
}
