//! Why code could not be judged, or stopped.

use crate::call::Call;
use crate::entry::Probe;
use crate::outline::Outline;
use crate::report::{Report, Verdict};
use crate::runner::{Failure, Fault};
use crate::source::Language;
use crate::tasks::Task;

const PYTHON_2: &str =
    "This looks like Python 2, and Python 3 runs here. Write print(…), range, input and items(), and divide with //.";
/// What Python 3 says of it.
const SIGNS_OF_PYTHON_2: [&str; 6] =
    ["Missing parentheses in call", "'xrange'", "'raw_input'", "'iteritems'", "'maxint'", "'has_key'"];

fn error(failure: &Failure, sentences: impl IntoIterator<Item = String>) -> Report {
    let is_old = SIGNS_OF_PYTHON_2.iter().any(|sign| failure.message.contains(sign));
    let sentences = sentences.into_iter().chain(is_old.then(|| PYTHON_2.into()));
    Report { line: failure.line, ..Report::saying(Verdict::Error, sentences) }
}

fn with_its_line(Failure { message, line, .. }: &Failure) -> String {
    let message = message.trim_end_matches('.');
    line.map_or_else(|| format!("{message}."), |line| format!("Line {line}: {message}."))
}

pub fn subject(call: &Call) -> &str {
    if call.name.is_empty() { "The program" } else { &call.name }
}

pub fn unread(failure: &Failure, code: &str, language: Language) -> Report {
    let has = |signs: &[&str]| signs.iter().any(|sign| code.contains(sign));
    let advice = match language {
        _ if has(&["#include", "public int ", "public class", "public:", "fn ", "func ", "vector<"]) => {
            Some("Only Python and JavaScript run here. For another language, paste the table that your program prints.")
        }
        Language::Python if has(&["function ", "function(", "=> ", "const "]) => {
            Some("This looks like JavaScript: choose that language.")
        }
        Language::JavaScript if has(&["def "]) => Some("This looks like Python: choose that language."),
        _ => None,
    };
    let cause = (failure.kind != Fault::Crash).then(|| with_its_line(failure));
    error(failure, ["Your code could not be read.".into()].into_iter().chain(cause).chain(advice.map(String::from)))
}

pub fn missing_module(failure: &Failure) -> Report {
    let remedy = "Only the language's own library is here, so numpy and other packages are not. Plain lists will do.";
    error(failure, ["Your code imports a module that is not here.".into(), with_its_line(failure), remedy.into()])
}

pub fn thrown(failure: &Failure, flooded: bool, board: &str, language: Language) -> Report {
    let (headline, detail) = match failure.kind {
        Fault::Time if flooded => (format!("On {board} your code prints without end."), None),
        Fault::Time => {
            let place = failure
                .line
                .map(|line| format!("It was stopped at line {line}. Can that loop, or that call, always end?"));
            (format!("On {board} your code never ends."), place)
        }
        Fault::Depth => (
            format!("On {board} your recursion never ends."),
            Some("Does every call come nearer to a base case?".into()),
        ),
        Fault::Memory => (format!("On {board} your code runs out of memory."), None),
        Fault::Crash if language == Language::Python => (
            format!("On {board} your code stopped Python itself."),
            Some("Most often that is a recursion that never ends. Python has been started again.".into()),
        ),
        Fault::Crash => (format!("On {board} your code stopped the worker that ran it."), None),
        _ => (format!("On {board} your code throws an error."), Some(with_its_line(failure))),
    };
    error(failure, [headline].into_iter().chain(detail))
}

/// It ran, and gave nothing that could be an answer.
pub fn unanswered(probe: &Probe, task: &Task) -> Report {
    let (name, outcome) = (subject(&probe.call), probe.trials.last().map(|it| it.outcome.clone()).unwrap_or_default());
    let sentences = if probe.call.name.is_empty() {
        [format!("{name} prints no answer."), "Print it on a line of its own.".into()]
    } else if probe.only_prints(task) {
        [format!("{name} prints its answer, but returns nothing."), "Write return in place of the print.".into()]
    } else {
        [
            format!("{name} returns {}, which is no answer.", outcome.returned),
            format!("It should return {}.", task.returns),
        ]
    };
    Report { call: Some(probe.call.label()), ..Report::saying(Verdict::Error, sentences) }
}

pub fn nothing_to_call(outline: &Outline, task: &Task) -> Report {
    let found = outline.functions.last().map(|function| {
        format!("The parameters of {}({}) do not fit this question.", function.name, function.parameters.join(", "))
    });
    let remedy = format!("Write a function that takes ({}) and returns {}.", task.takes, task.returns);
    Report::saying(Verdict::Error, ["There is nothing to call.".into()].into_iter().chain(found).chain([remedy]))
}
