//! The terms of a contract, and those that hold where nothing says otherwise.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::Argument::{self, Cols, Distance, Marks, Pieces, Rows, Side, Triangle};
use crate::answer::{Answer, Form, Never, Reading, Value};
use crate::outline::Outline;
use crate::question::{Allowed, Case, Ends, Question, Shape, Walls};
use crate::runner::{Entry, Outcome};
use crate::source::Language;
use crate::tasks::{Holds, Part};
use crate::trial::Trial;

/// Judges ask for remainders by these.
pub const MODULI: [u32; 2] = [1_000_000_007, 998_244_353];
/// The greatest magnitude of a square's usual number, as on LeetCode.
const USUAL_NUMBER: i32 = 200;
/// Code that takes a list may compare all its pairs.
const MAX_LISTED: usize = 300;
const MAX_PIECES: u32 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contract {
    /// Empty for a whole program.
    pub name: String,
    pub source: Source,
    pub entry: Entry,
    /// What the function is given, or the program reads.
    pub arguments: Vec<Argument>,
    /// What the entry's constants are set to.
    pub constants: Vec<Argument>,
    /// How the input is laid out in lines, for a program that reads its board.
    pub lines: Option<Lines>,
    pub writing: Writing,
    pub from_one: bool,
    pub allowed: Allowed,
    pub reading: Reading,
    /// The forms of answer that are still possible. The first is in force.
    pub forms: Vec<Form>,
    pub never: Never,
    /// What the learner has changed.
    pub changes: Vec<Change>,
}

/// An assumption that the learner has turned round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// Whether walls may stand on the ends.
    Ends,
    /// Whether a board of numbers has walls.
    Walls,
    /// Whether boards are square.
    Shape,
    /// Whether answers are small.
    Answers,
    AnyNever,
    Opposite,
}

/// What settled it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Starter,
    Judge(&'static str),
    Names,
    Learner,
    /// Nothing did, so it stands only if the code's answers bear it out.
    Guess,
}

/// How a board's squares are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writing {
    Numbers,
    /// 0 for a wall, and 1 for an open square.
    Inverted,
    /// The letters for an open square and a marked one.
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

impl Contract {
    pub fn new(
        question: &Question,
        language: Language,
        entry: Entry,
        arguments: Vec<Argument>,
        constants: Vec<Argument>,
    ) -> Self {
        let Question { task, rules } = question;
        let mut forms = vec![rules.modulus.clone().map_or(Form::Exact, Form::Modulo)];
        if rules.modulus.is_none() {
            forms.extend((language == Language::JavaScript).then_some(Form::Rounded));
            forms.extend(MODULI.iter().filter(|_| task.counts).map(|&modulus| Form::Modulo(modulus.into())));
        }
        forms.extend(task.yes_or_no.then_some(Form::Whether));
        Self {
            name: String::new(),
            source: Source::Names,
            allowed: allowed(question, &[&arguments[..], &constants[..]].concat()),
            reading: if entry.function.is_some() { Reading::Returned } else { Reading::LAST_PRINTED },
            entry,
            arguments,
            constants,
            lines: None,
            writing: Writing::Numbers,
            from_one: false,
            forms,
            never: Never::AnyWay,
            changes: Vec::new(),
        }
    }

    /// Drops the forms that give the answer as a remainder, unless the question has a modulus.
    pub fn without_remainders(mut self, question: &Question) -> Self {
        self.forms.retain(|form| !matches!(form, Form::Modulo(_)) || question.rules.modulus.is_some());
        self
    }

    pub fn takes(&self, part: Part) -> bool {
        self.arguments.iter().chain(&self.constants).any(|argument| argument.part() == Some(part))
    }

    pub fn is_function(&self) -> bool {
        self.entry.function.is_some()
    }

    pub fn is_script(&self) -> bool {
        !self.is_function() && self.lines.is_none()
    }

    /// Variants of this contract for each way to write a board and number its squares, any in the code's letters first.
    pub fn conventions(self, question: &Question, outline: &Outline) -> Vec<Self> {
        let mut all = vec![self.clone()];
        if self.takes(Part::Board) && question.task.holds != Holds::Numbers {
            all.splice(0..0, self.in_letters(outline));
            all.extend(
                (self.allowed.walls != Walls::None).then(|| Self { writing: Writing::Inverted, ..self.clone() }),
            );
        }
        if [Part::Marks, Part::Start, Part::Target].into_iter().any(|part| self.takes(part)) {
            all.extend(all.clone().into_iter().map(|contract| Self { from_one: true, ..contract }));
        }
        all
    }

    /// This contract with its board written in the letters that the code uses, if it uses any.
    pub fn in_letters(&self, outline: &Outline) -> Option<Self> {
        let has = |letter: &char| outline.letters.contains(&letter.to_string());
        let open = ".Oo_0".chars().find(has);
        let usual = match open {
            Some('0') => '1',
            Some('O') => 'X',
            _ if self.arguments.contains(&Side) => '*',
            _ => '#',
        };
        let marked = "#*XxWBKN1".chars().find(has).or(open.map(|_| usual))?;
        let writing = Writing::Letters(open.unwrap_or(if marked == '1' { '0' } else { '.' }), marked);
        let mut contract = Self { writing, ..self.clone() };
        // Those are Structy's, whose ends are open.
        if writing == Writing::Letters('O', 'X') && self.allowed.walls == Walls::Anywhere {
            contract.allowed.walls = Walls::NotOnEnds;
        }
        Some(contract)
    }

    pub fn trial(&self, case: Case, answer: Answer, outcome: Outcome) -> Trial {
        Trial {
            case,
            expected: self.expected(&answer, &self.forms[0]),
            answer,
            given: self.reading.read(&outcome),
            outcome,
        }
    }

    fn expected(&self, answer: &Answer, form: &Form) -> Answer {
        answer.in_form(form, if self.changes.contains(&Change::AnyNever) { Never::AnyWay } else { self.never })
    }

    /// Puts in force the one open form that most of these answers have, and marks them by it.
    pub fn settle_form(&mut self, trials: &mut [Trial]) {
        let is_flag = |trial: &Trial| matches!(trial.given.value, Value::Flag(_));
        let merit = |form: &Form| {
            let right = trials.iter().filter(|it| self.expected(&it.answer, form).accepts(&it.given.value)).count();
            let is_asked_for = matches!(self.source, Source::Judge(_)) && *form == Form::Modulo(MODULI[0].into());
            let finished = trials.iter().filter(|trial| !trial.was_stopped()).count();
            let is_a_count = |it: &Trial| it.given.value.number().is_some_and(|number| number != 0.0 && number != 1.0);
            let has_its_kind = match form {
                Form::Whether => trials.iter().any(is_flag) || !trials.iter().any(is_a_count),
                _ => !trials.iter().any(is_flag),
            };
            (has_its_kind, right == finished, is_asked_for, right)
        };
        let best = (0..self.forms.len()).min_by_key(|&at| Reverse(merit(&self.forms[at]))).unwrap_or(0);
        self.forms[..=best].rotate_right(1);
        for trial in trials {
            trial.expected = self.expected(&trial.answer, &self.forms[0]);
        }
    }
}

/// All the boards that these arguments can say.
fn allowed(Question { task, rules }: &Question, arguments: &[Argument]) -> Allowed {
    let has = |argument| arguments.contains(&argument);
    let takes = |part| arguments.iter().any(|argument| argument.part() == Some(part));
    let shape = match rules.shape {
        _ if has(Triangle) => Shape::Triangle,
        Shape::Row | Shape::Column | Shape::Triangle => rules.shape,
        _ if has(Side) => Shape::Square,
        _ if task.holds == Holds::Nothing && !takes(Part::Size) && !takes(Part::Board) => Shape::Chess,
        _ if has(Rows) || has(Cols) => Shape::Any,
        shape => shape,
    };
    let walls = match task.holds {
        _ if !takes(Part::Board) && !takes(Part::Marks) || task.has(Part::Board) || shape == Shape::Triangle => {
            Walls::None
        }
        Holds::Numbers if !rules.has_walls => Walls::None,
        Holds::Walls if task.has(Part::Target) => Walls::Anywhere,
        _ => Walls::NotOnEnds,
    };
    let ends = [(rules.start, Part::Start), (rules.target, Part::Target)];
    let usual = if *rules.numbers.start() < 0 { -USUAL_NUMBER } else { 0 }..=USUAL_NUMBER;
    Allowed {
        shape,
        sides: 1 + usize::from(has(Distance))..=task.side,
        walls,
        marks: 0..=if has(Marks) { MAX_LISTED } else { usize::MAX },
        has_free_ends: rules.has_given_ends() && ends.iter().all(|&(ends, part)| ends != Ends::Given || takes(part)),
        numbers: if task.holds == Holds::Numbers { widened(usual, &rules.numbers) } else { 0..=0 },
        most_moves: task.moves,
        pieces: rules.pieces.filter(|_| !has(Pieces)).map_or(0..=MAX_PIECES, |pieces| pieces..=pieces),
        greatest_answer: None,
        has_a_path: task.holds == Holds::Numbers,
    }
}

pub fn widened(range: RangeInclusive<i32>, other: &RangeInclusive<i32>) -> RangeInclusive<i32> {
    *range.start().min(other.start())..=*range.end().max(other.end())
}
