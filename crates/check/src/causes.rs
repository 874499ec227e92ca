//! Why code could not be read, threw, or was stopped, in the terms of its own language.

use engine::count::grouped;

use crate::report::{Report, Verdict};
use crate::runner::{Failure, Fault, Outcome};
use crate::source::Language;

const MAX_QUOTED: usize = 80;
const PYTHON_2: &str =
    "This looks like Python 2, and Python 3 runs here. Write print(…), range, input and items(), and divide with //.";
/// What Python 3 says of it.
const SIGNS_OF_PYTHON_2: [&str; 6] =
    ["Missing parentheses in call", "'xrange'", "'raw_input'", "'iteritems'", "'maxint'", "'has_key'"];
/// Each language with the setting that takes it, and with what only it would have. The first that fits is named.
const LANGUAGES: [(&str, &str, &[&str]); 8] = [
    ("C or C++", "table", &["#include", "using namespace", "vector<", "public:", "std::", "int main("]),
    ("C#", "table", &["using System", "Console.Write"]),
    (
        "Java",
        "table",
        &[
            "System.out",
            "import java",
            "public class",
            "public int ",
            "public long ",
            "public double ",
            "public static",
            "new int[",
            "new long[",
        ],
    ),
    ("Rust", "table", &["fn main(", "pub fn ", "let mut "]),
    ("Go", "table", &["package main", "[]int"]),
    ("C, C++ or Java", "table", &["for (int ", "for(int ", "(int "]),
    ("JavaScript", "javascript", &["function ", "function(", "=> ", "const ", "let ", "var "]),
    ("Python", "python", &["def ", "in range(", "elif "]),
];

impl Failure {
    fn is_python_2(&self) -> bool {
        SIGNS_OF_PYTHON_2.iter().any(|sign| self.message.contains(sign))
    }

    /// A module or a file, which the learner's own machine may well have.
    pub fn is_something_missing(&self) -> bool {
        self.kind == Fault::Module || self.message.starts_with("FileNotFoundError")
    }

    /// Whether it is an undefined name, which no input could cause.
    pub fn is_unknown_name(&self) -> bool {
        self.is_python_2()
            || ["NameError", "UnboundLocalError", "ReferenceError"].iter().any(|it| self.message.starts_with(it))
    }
}

fn error(failure: &Failure, sentences: impl IntoIterator<Item = String>) -> Report {
    let sentences = sentences.into_iter().chain(failure.is_python_2().then(|| PYTHON_2.into()));
    Report { line: failure.line, ..Report::saying(Verdict::Error, sentences) }
}

pub fn with_its_line(Failure { message, line, .. }: &Failure) -> String {
    let stop = if message.ends_with(['.', '?', '!']) { "" } else { "." };
    line.map_or_else(|| format!("{message}{stop}"), |line| format!("Line {line}: {message}{stop}"))
}

/// Puts a text in quotation marks, keeping only its end if it is long.
pub fn quoted(text: &str) -> String {
    let skipped = text.trim().chars().count().saturating_sub(MAX_QUOTED);
    format!("“{}{}”", if skipped > 0 { "…" } else { "" }, text.trim().chars().skip(skipped).collect::<String>())
}

/// `takes_tables` says whether a printed table is on offer.
pub fn unread(failure: &Failure, code: &str, language: Language, takes_tables: bool) -> Report {
    let (own, comment) = if language == Language::Python { ("python", "# ") } else { ("javascript", "//") };
    let lines: Vec<&str> = code.lines().filter_map(|line| line.split(comment).next()).collect();
    let signs = |(_, _, signs): &(&str, &str, &[&str])| {
        signs.iter().filter(|sign| lines.iter().any(|it| it.contains(**sign))).count()
    };
    match LANGUAGES.iter().rev().max_by_key(|language| signs(language)).filter(|it| signs(it) > 0 && it.1 != own) {
        Some(&(name, "table", _)) if !takes_tables => {
            Report::cannot_tell([format!("This looks like {name}, and only Python and JavaScript run here.")])
        }
        Some(&(name, setting, _)) => {
            let sentences = match setting {
                "table" => [
                    format!("This looks like {name}, and only Python and JavaScript run here."),
                    "Choose “A printed table”, run your program on the board on show, and paste the table that it prints.".into(),
                ],
                _ => [format!("This looks like {name}."), "Choose that language, and try again.".into()],
            };
            Report { language: Some(setting), ..Report::cannot_tell(sentences) }
        }
        None if failure.kind == Fault::Crash => Report::cannot_tell(["Your code could not be read.".into()]),
        None => error(failure, ["Your code could not be read.".into(), with_its_line(failure)]),
    }
}

pub fn missing(failure: &Failure, language: Language) -> Report {
    let remedy = match language {
        _ if failure.kind != Fault::Module => "Take the board as a parameter, or from standard input.",
        Language::Python if failure.message.contains("numpy") => {
            "Only Python’s own library is here, and numpy is not. Plain lists will do."
        }
        Language::Python => "Only Python’s own library is here: no other package, and no other file of yours.",
        Language::JavaScript => {
            "Only what a judge’s program needs is here: no other package, and no other file of yours."
        }
    };
    let headline = match failure.kind {
        Fault::Module => "Your code imports a module that is not here.",
        _ => "Your code reads a file that is not here.",
    };
    let sentences = [headline.into(), with_its_line(failure), remedy.into()];
    Report { inconclusive: true, ..error(failure, sentences) }
}

/// The report for a program that throws on every input.
pub fn always_thrown(failure: &Failure) -> Report {
    error(failure, ["Your program throws an error.".into(), with_its_line(failure)])
}

/// The report on code that throws or is stopped on a small board.
pub fn thrown(board: &str, outcome: &Outcome, failure: &Failure) -> Report {
    let (headline, detail) = match failure.kind {
        Fault::Steps => {
            let doing = if outcome.flooded { "printing" } else { "running" };
            let steps = grouped(outcome.steps.max(outcome.setup) / 1_000_000);
            let place =
                failure.line.map(|line| format!("It was at line {line}. Can that loop, or that call, always end?"));
            (format!("On {board} your code was still {doing} after {steps} million steps, and was stopped."), place)
        }
        Fault::Depth => (
            format!("On {board} your recursion goes too deep."),
            Some("Does every call come nearer to a base case?".into()),
        ),
        Fault::Memory => (format!("On {board} your code runs out of memory."), None),
        Fault::Clock | Fault::Crash => return lost(board, failure),
        _ => (format!("On {board} your code throws an error."), Some(with_its_line(failure))),
    };
    error(failure, [headline].into_iter().chain(detail))
}

/// Nothing more was heard of it, for which this machine may be to blame.
pub fn lost(board: &str, failure: &Failure) -> Report {
    let (headline, hint) = match failure.kind {
        Fault::Clock => (
            format!("On {board} your code was stopped, as it took too long."),
            Some("Look for a loop that may not end, or a list that keeps growing.".into()),
        ),
        _ => (format!("On {board} your code stopped the interpreter that ran it."), None),
    };
    let sentences = [headline, "Knightly cannot tell what it would have given.".into()].into_iter().chain(hint);
    Report { line: failure.line, ..Report::cannot_tell(sentences) }
}
