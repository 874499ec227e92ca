//! A function's contract: the starter's, a judge's, or what its parameters' names leave open.

use std::collections::BTreeSet;

use super::Argument::{self, *};
use super::argument::{is_among, plain};
use super::judges::Judge;
use super::script::meanings;
use super::terms::Change;
use super::{Contract, Source, Starter, Writing};
use crate::answer::Reading;
use crate::outline::{Function, words_of};
use crate::question::Question;
use crate::runner::Entry;
use crate::source::Program;
use crate::tasks::Part;

const MAX_ARRANGEMENTS: usize = 12;
/// A function with one of these words in its name answers the opposite question.
const NEGATING_WORDS: &str =
    "safe peace peaceful valid not non no free without cant cannot never lose loses losing second";

/// The contracts that are left open, the likeliest first; and then those that only the learner may choose.
pub fn of_function(at: usize, question: &Question, program: &Program) -> (Vec<Contract>, Vec<Contract>) {
    let (outline, function) = (&program.outline, &program.outline.functions[at]);
    let statements = outline.needed_by(function);
    if statements.iter().any(|&at| outline.statements[at].reads_input && at != function.statement) {
        return Default::default();
    }
    let is_opposite =
        question.task.yes_or_no && words_of(&function.name).iter().any(|word| is_among(word, NEGATING_WORDS));
    let contract = |arguments: &[Argument], set: &[(String, Argument)]| {
        let (names, constants) = set.iter().cloned().unzip();
        let entry = Entry { function: Some(at), call: None, statements: statements.clone(), constants: names };
        let reading = if is_opposite { Reading::Opposite } else { Reading::Returned };
        Contract {
            name: function.name.clone(),
            reading,
            ..Contract::new(question, program.language, entry, arguments.into(), constants)
        }
    };
    let mut set = meanings(question, outline);
    let used: BTreeSet<&str> = statements.iter().flat_map(|&at| outline.reach(at)).collect();
    set.retain(|(name, _)| used.contains(name.as_str()));
    let leans_on_a_board = set.iter().any(|(_, argument)| argument.depth() > 0);

    let mut named = Vec::new();
    for (is_named, arguments) in arrangements(function, question) {
        let source = if is_named && !leans_on_a_board { Source::Names } else { Source::Guess };
        let sets = [(!leans_on_a_board).then_some(&[][..]), (!set.is_empty()).then_some(&set[..])];
        let contracts = sets.into_iter().flatten().map(|set| Contract { source, ..contract(&arguments, set) });
        named.extend(contracts.flat_map(|contract| contract.conventions(question, outline)));
    }
    let starter = Starter::new(question, program.language);
    let (mut open, others) = if starter.is_signature_of(function) {
        let bound = starter.bind(contract(&starter.arguments, &[]));
        if starter.is_quoted_in(&program.code) {
            (vec![bound.without_remainders(question)], named)
        } else {
            // Structy's function has the starter's name, and a board of letters.
            let is_from_structy =
                |it: &Contract| it.takes(Part::Board) && matches!(it.writing, Writing::Letters(_, 'X'));
            let lettered = bound.in_letters(outline).filter(is_from_structy);
            (lettered.map(|it| Contract { source: Source::Names, ..it }).into_iter().chain([bound]).collect(), named)
        }
    } else if let Some(judge) = Judge::of(function).filter(|judge| judge.suits(question)) {
        (vec![judge.bind(contract(judge.arguments, &[]), question)], named)
    } else {
        (named, Vec::new())
    };
    // Code from elsewhere knows of no walls among numbers.
    let from_elsewhere = open.iter().filter(|contract| contract.source != Source::Starter);
    open.extend(from_elsewhere.filter_map(|contract| contract.changed(Change::Walls, question)).collect::<Vec<_>>());
    (open, others)
}

/// The argument lists that no parameter's name contradicts, best match first, each with whether it is certain.
fn arrangements(function: &Function, question: &Question) -> Vec<(bool, Vec<Argument>)> {
    let names = &function.parameters;
    let mut scored = Vec::new();
    for mut arguments in question.forms().iter().flat_map(|parts| question.arrangements(parts)) {
        for at in (0..function.required).filter(|&at| Memo.is_called(&names[at])) {
            arguments.insert(at.min(arguments.len()), Memo);
        }
        if function.accepts(&arguments)
            && !(0..arguments.len()).any(|at| would_excuse(&names[at], at, &arguments, question))
        {
            scored.push((names.iter().zip(&arguments).filter(|(name, it)| !it.is_called(name)).count(), arguments));
        }
    }
    scored.sort_by_key(|(unnamed, _)| *unnamed);
    let is_alone = scored.len() == 1;
    scored
        .into_iter()
        .take(MAX_ARRANGEMENTS)
        // A lone `target` is as often a number as a square.
        .map(|(unnamed, arguments)| ((unnamed == 0 || is_alone) && arguments != [Target], arguments))
        .collect()
}

/// An argument that would make a common mistake right needs a name that says so.
fn would_excuse(name: &str, at: usize, arguments: &[Argument], question: &Question) -> bool {
    let is_for_the_size = question.task.is_on_a_grid() && !arguments.iter().any(|it| it.part() == Some(Part::Board));
    match arguments[at] {
        Cols if at == 0 || arguments[at - 1] != Rows => !is_among(name, "cols columns w width"),
        argument @ (TargetRow | TargetCol) if is_for_the_size => !argument.is_called(name),
        _ => false,
    }
}

impl Function {
    /// Whether it takes so many, and no parameter's name says otherwise.
    pub fn accepts(&self, arguments: &[Argument]) -> bool {
        (self.required..=self.parameters.len()).contains(&arguments.len())
            && !arguments.iter().zip(&self.parameters).any(|(argument, name)| argument.is_ruled_out_by(name))
    }

    pub fn is_named(&self, name: &str) -> bool {
        plain(&self.name) == plain(name)
    }
}
