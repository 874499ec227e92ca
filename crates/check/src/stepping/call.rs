//! The call to step through: the one that was typed, or else the code's own demo.

use super::typed::{is_finished, is_named_input, items, outside_strings, translated, unwrapped, words};
use crate::contract::plain;
use crate::outline::{Function, Kind, Outline};
use crate::report::Report;
use crate::runner::Entry;
use crate::source::Program;

#[derive(Debug, Default, PartialEq)]
pub struct Call {
    pub entry: Entry,
    pub stdin: String,
    /// Empty where the whole program runs.
    pub written: String,
}

pub fn settle(typed: &str, program: &Program) -> Result<Call, Box<Report>> {
    let outline = &program.outline;
    let typed = typed.replace(['“', '”'], "\"").replace(['‘', '’'], "'").replace('\u{a0}', " ");
    let typed = typed.trim().trim_start_matches(">>>").trim_start_matches("Input:").trim().trim_end_matches(';');
    let has_a_call = words(typed).any(|(word, next)| next == '(' && is_defined(word, outline));
    match typed {
        "" if outline.reads_input => {
            Err(ask("Your program reads its input.", "Type that in the box, with \\n between its lines."))
        }
        "" => demo(program),
        _ if !outline.reads_input && !is_finished(typed) => {
            Err(ask("The call is not finished.", "Look for a bracket that is not closed, or a name with no value."))
        }
        _ if has_a_call && !is_named_input(typed) => Ok(expression(unwrapped(typed), outline)),
        _ if outline.reads_input => Ok(Call { stdin: typed.replace("\\n", "\n") + "\n", ..Call::default() }),
        _ => match words(typed).next() {
            Some((name, '(')) if typed.starts_with(name) => {
                Err(ask(&format!("Your code has no function called {name}."), &advice(program)))
            }
            _ => from_inputs(typed, program),
        },
    }
}

pub fn unread(cause: &str, program: &Program) -> Box<Report> {
    ask(&format!("The call could not be read. {cause}."), &advice(program))
}

fn ask(headline: &str, remedy: &str) -> Box<Report> {
    Report::cannot_tell([headline.into(), remedy.into()]).into()
}

fn advice(program: &Program) -> String {
    let Some(function) = solutions(&program.outline).next() else {
        return "Leave the call empty to run the whole program.".into();
    };
    if function.parameters.first().is_some_and(|name| name == "self") {
        return format!("{} takes self, so put the line class Solution: above it.", short_name(function));
    }
    let needed = &function.parameters[..function.required.min(function.parameters.len())];
    let named = Vec::from_iter(needed.iter().map(|name| format!("{name} = …"))).join(", ");
    let call = format!("{}({})", short_name(function), needed.join(", "));
    match needed {
        [] => format!("Type the call, as in {call}."),
        _ => format!("Type a call with values of your own, as {call} or as {named}"),
    }
}

fn short_name(function: &Function) -> &str {
    function.name.rsplit('.').next().unwrap_or_default()
}

fn is_defined(word: &str, outline: &Outline) -> bool {
    let binds = outline.statements.iter().flat_map(|statement| &statement.binds);
    outline.functions.iter().map(short_name).chain(binds.map(String::as_str)).any(|name| name == word)
}

/// The functions, likeliest solution first: those that no other calls, and among them the last defined.
fn solutions(outline: &Outline) -> impl Iterator<Item = &Function> {
    let mut functions = Vec::from_iter(outline.functions.iter().rev());
    functions.sort_by_cached_key(|function| (function.required == 0, outline.is_a_helper(function)));
    functions.into_iter()
}

/// A method may be called by its name alone.
fn expression(written: &str, outline: &Outline) -> Call {
    let mentioned = Vec::from_iter(words(written).map(|word| word.0));
    let is_called = |function: &&Function| {
        written.strip_prefix(short_name(function)).is_some_and(|it| it.trim_start().starts_with('('))
    };
    let call = match outline.functions.iter().filter(is_called).min_by_key(|function| function.access.len()) {
        Some(function) => format!("{}{}", function.access, &written[short_name(function).len()..]),
        None => written.into(),
    };
    let functions = Vec::from_iter(outline.functions.iter().filter(|it| mentioned.contains(&short_name(it))));
    let statements = outline.needed_for(&functions, &mentioned);
    Call {
        entry: Entry { call: Some(call), statements, ..Entry::default() },
        stdin: String::new(),
        written: written.into(),
    }
}

/// The first line that shows a call's value, with all that comes before it; or a doctest's; or else the whole program.
fn demo(program: &Program) -> Result<Call, Box<Report>> {
    let Outline { statements, functions, .. } = &program.outline;
    let calling =
        |kind| (0..statements.len()).filter(move |&at| statements[at].kind == kind && statements[at].call.is_some());
    let only_shows = |after: usize| statements[after + 1..].iter().all(|it| it.kind != Kind::Other);
    let last_other = calling(Kind::Other).next_back().filter(|&at| only_shows(at));
    if let Some(own) = calling(Kind::Demo).next().or(last_other) {
        let runs = |&at: &usize| match statements[at].kind {
            Kind::Definition | Kind::Setup => true,
            kind => kind == Kind::Other && at < own,
        };
        let entry = Entry {
            call: statements[own].call.clone(),
            statements: (0..statements.len()).filter(runs).collect(),
            ..Entry::default()
        };
        return Ok(Call { written: entry.call.clone().unwrap_or_default(), entry, stdin: String::new() });
    }
    let reaches_a_function = |at: usize| {
        let names = program.outline.reach(at);
        functions.iter().any(|it| statements[it.statement].binds.iter().any(|name| names.contains(name.as_str())))
    };
    let is_export =
        |at: usize| statements[at].mentions.iter().any(|name| ["module", "exports"].contains(&name.as_str()));
    let runs_one = (0..statements.len())
        .any(|at| statements[at].kind != Kind::Definition && reaches_a_function(at) && !is_export(at));
    let doctests = program.code.lines().filter_map(|line| line.trim().strip_prefix(">>> "));
    let mut doctests =
        doctests.map(unwrapped).filter(|it| functions.iter().any(|function| it.starts_with(short_name(function))));
    match doctests.next() {
        _ if runs_one || functions.is_empty() => Ok(Call::default()),
        Some(call) => Ok(expression(call, &program.outline)),
        None => Err(ask("Your code calls none of its functions.", &advice(program))),
    }
}

/// Builds a call from inputs typed as in a judge's example: `nums = [2,7,9], k = 2`, or the values alone.
fn from_inputs(typed: &str, program: &Program) -> Result<Call, Box<Report>> {
    let end =
        outside_strings(typed).find(|&(at, ..)| typed[at..].starts_with("Output:")).map_or(typed.len(), |it| it.0);
    let inputs = Vec::from_iter(items(&typed[..end]).into_iter().map(|item| match item.split_once('=') {
        Some((name, value)) if is_named_input(item) => (plain(name.trim()), value.trim()),
        _ => (String::new(), item),
    }));
    let by_name = |function: &Function| -> Option<Vec<&str>> {
        let value = |name: &String| inputs.iter().find(|input| input.0 == plain(name)).map(|input| input.1);
        function.parameters.get(..inputs.len())?.iter().map(value).collect()
    };
    let mut fitting = Vec::from_iter(
        solutions(&program.outline).filter(|it| (it.required..=it.parameters.len()).contains(&inputs.len())),
    );
    fitting.sort_by_key(|function| by_name(function).is_none());
    let Some(function) = fitting.first() else {
        let count = engine::count::counted(inputs.len() as u64, "value");
        return Err(ask(&format!("No function of yours takes {count}."), &advice(program)));
    };
    let values = by_name(function).unwrap_or_else(|| inputs.iter().map(|input| input.1).collect());
    let values = Vec::from_iter(values.into_iter().map(|value| translated(value, program.language))).join(", ");
    let mut call = expression(&format!("{}({values})", short_name(function)), &program.outline);
    call.entry.call = Some(format!("{}({values})", function.access));
    Ok(call)
}
