//! What the editor holds before the learner has written anything, and the contract that it states.

use engine::count::grouped;
use engine::text::listed;

use super::Argument::{self, *};
use super::argument::plain;
use super::{Contract, Source};
use crate::answer::Never;
use crate::outline::Function;
use crate::question::{Edge, Ends, Leap, Question, STEPS, Shape, Walls};
use crate::runner::Entry;
use crate::source::Language;
use crate::tasks::{Holds, Part};

pub struct Starter<'a> {
    question: &'a Question,
    language: Language,
    pub arguments: Vec<Argument>,
}

impl<'a> Starter<'a> {
    pub fn new(question: &'a Question, language: Language) -> Self {
        let Question { task, rules } = question;
        let is_bare = match task.holds {
            Holds::Numbers => false,
            Holds::Walls => rules.shape.is_line() && !rules.has_walls,
            _ => !rules.has_walls && !task.has(Part::Board),
        };
        let parts = [
            (if is_bare { Part::Size } else { Part::Board }, true),
            (Part::Moves, task.has(Part::Moves)),
            (Part::Pieces, rules.pieces.is_some()),
            (Part::Start, rules.start == Ends::Given),
            (Part::Target, rules.target == Ends::Given),
        ];
        let spelled = |(part, _): &(Part, bool)| match part {
            Part::Board if rules.has_given_ends() && rules.shape.is_line() => &[Board],
            Part::Size if rules.has_given_ends() && rules.shape.is_line() => &[Rows, Cols][..],
            _ => question.spellings(*part)[0],
        };
        let arguments = parts.iter().filter(|(_, is_taken)| *is_taken).flat_map(spelled).copied().collect();
        Self { question, language, arguments }
    }

    fn parameter(&self, argument: Argument) -> &'static str {
        let task = self.question.task;
        match argument {
            Board if !task.has(Part::Board) => "grid",
            Distance => "n",
            StartRow if !task.has(Part::Target) => "row",
            StartCol if !task.has(Part::Target) => "col",
            _ => argument.label(),
        }
    }

    /// The starter function's signature, such as `countPaths(grid)`.
    pub fn signature(&self) -> String {
        let parameters: Vec<&str> = self.arguments.iter().map(|&argument| self.parameter(argument)).collect();
        self.language.spell(&format!("{}({})", self.question.task.function, parameters.join(", ")))
    }

    /// Whether a function matches the starter, by its name or by several parameters' names.
    pub fn is_signature_of(&self, function: &Function) -> bool {
        let own = self.arguments.iter().map(|&argument| plain(self.parameter(argument)));
        let has_its_parameters = self.arguments.len() > 2 && own.eq(function.parameters.iter().map(|name| plain(name)));
        function.accepts(&self.arguments) && (function.is_named(self.question.task.function) || has_its_parameters)
    }

    pub fn is_quoted_in(&self, code: &str) -> bool {
        self.comments().first().is_some_and(|comment| code.contains(comment))
    }

    pub fn bind(&self, mut contract: Contract) -> Contract {
        let Question { task, rules } = self.question;
        let has_a_path =
            *rules.leaps == STEPS && !rules.has_walls && !rules.has_given_ends() || rules.shape == Shape::Triangle;
        match task.holds {
            Holds::Numbers if !has_a_path => {
                contract.never = if task.name == "max" { Never::MinusInfinity } else { Never::Infinity };
                contract.allowed.has_a_path = false;
            }
            Holds::Nothing if !task.has(Part::Moves) => contract.never = Never::MinusOne,
            _ => {}
        }
        Contract { source: Source::Starter, ..contract }
    }

    /// The contract that the starter states, not yet tied to any code.
    pub fn contract(&self) -> Contract {
        self.bind(Contract::new(self.question, self.language, Entry::default(), self.arguments.clone(), Vec::new()))
    }

    pub fn text(&self) -> String {
        let (comment, head, end) = match self.language {
            Language::Python => ("    #", format!("def {}:", self.signature()), "    return 0\n"),
            Language::JavaScript => ("  //", format!("function {} {{", self.signature()), "  return 0;\n}\n"),
        };
        let comments: String = self.comments().iter().flat_map(|line| [comment, " ", line, "\n"]).collect();
        format!("{head}\n{comments}{end}")
    }

    fn comments(&self) -> Vec<String> {
        let contract = self.contract();
        let counting = self.question.rules.has_given_ends().then(|| "Rows and columns count from 0.".into());
        let returns = self.question.task.returns;
        let result = match (contract.never, &self.question.rules.modulus) {
            (Never::MinusOne, _) => format!("Return {returns}, or -1 if there is no way."),
            (Never::MinusInfinity, _) => {
                format!("Return {returns}, or -infinity if there is no path.")
            }
            (Never::Infinity, _) => format!("Return {returns}, or infinity if there is no path."),
            (_, Some(modulus)) => format!("Return {returns}, modulo {}.", grouped(modulus)),
            _ => format!("Return {returns}."),
        };
        [self.board(&contract), counting, self.moves(), self.ends(), Some(result)].into_iter().flatten().collect()
    }

    fn board(&self, contract: &Contract) -> Option<String> {
        let (allowed, first) = (&contract.allowed, self.arguments[0]);
        let square = format!("{}{}", self.parameter(first), if first == Line { "[i]" } else { "[row][col]" });
        let (least, greatest) = (grouped(allowed.numbers.start()), grouped(allowed.numbers.end()));
        let nothing = if self.language == Language::Python { "None" } else { "null" };
        Some(match (first, self.question.task.holds) {
            (Side, _) => "The board is size by size.".into(),
            (Distance, _) => "The two ends are n squares apart.".into(),
            (Rows, _) => return None,
            (_, Holds::Numbers) if allowed.walls == Walls::None => {
                format!("{square} is a number from {least} to {greatest}.")
            }
            (_, Holds::Numbers) => format!("{square} is a number from {least} to {greatest}, or {nothing} for a wall."),
            _ if allowed.walls == Walls::None => format!("{square} is 1 for a knight, or else 0."),
            _ if allowed.walls == Walls::Anywhere => format!("{square} is 1 for a wall, even on an end, or else 0."),
            _ => format!("{square} is 1 for a wall, and 0 for an open square."),
        })
    }

    fn moves(&self) -> Option<String> {
        let Question { task, rules } = self.question;
        let leap = |&(down, right): &Leap| engine::board::Leap::new(down as i32, right as i32);
        let strides = notation::strides::in_words(&rules.leaps.iter().map(leap).collect::<Vec<_>>());
        let pairs = listed(&rules.leaps.iter().map(|pair| format!("{pair:?}")).collect::<Vec<_>>(), "or");
        let (a, b) = rules.leaps.first().map_or((0, 0), |(a, b)| (a.abs(), b.abs()));
        let piece = match rules.piece.as_str() {
            "leaper" => format!("piece that jumps {a} one way and {b} the other"),
            piece => piece.into(),
        };
        Some(match task.holds {
            Holds::Knights if task.has(Part::Board) => return None,
            Holds::Knights if rules.pieces.is_some() => format!("Stand exactly that many pieces, each a {piece}."),
            Holds::Knights => format!("Stand any number of pieces, or none, each a {piece}."),
            Holds::Nothing if rules.piece == "knight" => return None,
            Holds::Nothing => format!("The moves are those of a {piece}."),
            _ if strides.starts_with("by ") => format!("A step goes {pairs}, in rows down and columns right."),
            _ => format!("A step goes {strides}."),
        })
    }

    fn ends(&self) -> Option<String> {
        let Question { task, rules } = self.question;
        let [up, left] = rules.heading();
        let place = |ends: Ends, is_start: bool| {
            let row = if up == is_start { "bottom" } else { "top" };
            let col = if left == is_start { "right" } else { "left" };
            match (ends, rules.shape) {
                (Ends::Given, _) => format!("the {}", if is_start { "start" } else { "target" }),
                (Ends::Edge(Edge::Any), _) => "any square".into(),
                (Ends::Edge(edge), _) => format!("any square of the {} edge", format!("{edge:?}").to_lowercase()),
                (Ends::Corner, Shape::Row) => format!("the {col} end"),
                (Ends::Corner, Shape::Column) => format!("the {row} end"),
                (Ends::Corner, Shape::Triangle) if is_start => "the top".into(),
                (Ends::Corner, _) => format!("the {row} {col}"),
            }
        };
        let (start, target) = (place(rules.start, true), place(rules.target, false));
        match (task.has(Part::Target), rules.start, rules.target) {
            _ if !task.has(Part::Start) => None,
            (false, ..) if task.is_on_a_grid() => {
                Some(format!("A token starts at {start}. Whoever cannot move it loses."))
            }
            (false, Ends::Given, _) | (true, Ends::Given, Ends::Given) => None,
            (false, ..) => Some(format!("It starts on {start}, at random.")),
            (true, ..) => Some(format!("Go from {start} to {target}.")),
        }
    }
}
