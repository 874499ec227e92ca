//! How a function is given a recurrence's inputs, and what it must give back. This looks at no result.

use classics::{Judge, rewritten};
use engine::count::MAX_SAFE_INTEGER;
use engine::table::Value;
use recurrence::{Collection, Literal, Named, evaluate};
use serde_json::{Value as Json, json};

use super::problem::{Case, Problem};
use crate::answer::Value as Given;
use crate::contract::plain;
use crate::outline::Function;
use crate::source::Language;

/// The most inputs whose other orders are tried; more are passed only in their own order.
const MAX_SHUFFLED: usize = 4;
const LENGTH_NAMES: [&str; 6] = ["n", "m", "size", "length", "len", "count"];

#[derive(Clone)]
pub struct Signature {
    /// The function's index in the outline.
    pub function: usize,
    pub name: String,
    /// The function's arguments, as expressions of the inputs.
    takes: Vec<String>,
    pub judge: Option<&'static Judge>,
    /// Whether its names settle it.
    pub is_sure: bool,
}

/// One input, as a function is given it.
#[derive(Clone)]
pub struct Call {
    pub case: Case,
    pub arguments: Vec<Literal>,
    pub expected: Value,
}

pub fn as_json(value: &Literal) -> Option<Json> {
    match value {
        Literal::Whole(number) => (number.unsigned_abs() <= MAX_SAFE_INTEGER).then(|| json!(number)),
        Literal::Text(text) => Some(json!(text)),
        Literal::Items(_, items) => items.iter().map(as_json).collect(),
        Literal::Other(written) if ["True", "False"].contains(&written.as_str()) => Some(json!(value.is_true())),
        // A whole number here would be one that is too long.
        Literal::Other(written) => serde_json::from_str(written).ok().filter(|_| written.contains(['.', 'e', '{'])),
    }
}

/// Whether Python should have the inner lists as tuples.
pub fn has_tuples(value: &Literal) -> bool {
    value.items().first().is_some_and(|item| matches!(item, Literal::Items(Collection::Tuple, _)))
}

pub fn obstacle(problem: &Problem) -> Option<String> {
    let (name, _) = Named::of(&problem.text).0.into_iter().find(|input| as_json(&input.1).is_none())?;
    Some(format!(
        "{name} cannot be passed to code: it holds an infinity, a very long number, or a dict whose keys are no texts."
    ))
}

/// The call, as it is written in a language.
pub fn written(name: &str, arguments: &[Literal], language: Language) -> String {
    let argument = |value: &Literal| match (language, as_json(value)) {
        (Language::JavaScript, Some(json)) => json.to_string(),
        _ => value.to_string(),
    };
    format!("{name}({})", Vec::from_iter(arguments.iter().map(argument)).join(", "))
}

fn orders(names: &[String]) -> Vec<Vec<String>> {
    if !(2..=MAX_SHUFFLED).contains(&names.len()) {
        return vec![names.into()];
    }
    let from = |at: usize| {
        orders(&[&names[..at], &names[at + 1..]].concat())
            .into_iter()
            .map(move |rest| [&names[at..=at], &rest].concat())
    };
    (0..names.len()).flat_map(from).collect()
}

impl Signature {
    /// The ways in which a function might be called. If its names settle that, there are no others.
    pub fn all(problem: &Problem, at: usize, function: &Function) -> Vec<Self> {
        let inputs = Named::of(&problem.text);
        let names = Vec::from_iter(inputs.0.iter().map(|input| input.0.clone()));
        let new = |takes, judge, is_sure| Self { function: at, name: function.name.clone(), takes, judge, is_sure };
        let fits = |count: usize| (function.required..=function.parameters.len()).contains(&count);
        let named = |parameter: &String| names.iter().find(|name| plain(name) == plain(parameter)).cloned();
        let by_name: Vec<String> = function.parameters.iter().map_while(named).collect();
        let judges = problem.classic.map_or(&[][..], |it| it.1.judges).iter();
        let judge = judges.filter(|it| function.is_named(it.function)).find(|it| fits(it.takes.len()));
        let has_all_names = by_name.len() == names.len() && fits(names.len());
        if let Some(judge) = judge {
            // A judge's name with our own names for the same inputs, in another order, is called by those.
            let is_turned = has_all_names
                && judge.takes.len() == names.len()
                && judge.takes.iter().all(|it| by_name.contains(&(*it).into()));
            return vec![new(
                if is_turned { by_name } else { judge.takes.iter().map(|&it| it.into()).collect() },
                Some(judge),
                true,
            )];
        } else if has_all_names {
            return vec![new(by_name, None, true)];
        }
        let spare = function.required.saturating_sub(names.len());
        let is_a_length = |at: &usize| LENGTH_NAMES.contains(&plain(&function.parameters[*at]).as_str());
        let mut places: Vec<usize> = (0..function.required).filter(is_a_length).collect();
        places.drain(..places.len().saturating_sub(spare));
        let with_lengths = |mut takes: Vec<String>| {
            let lists = Vec::from_iter(
                takes.iter().filter(|name| inputs.get(name).and_then(Literal::length).is_some()).cloned(),
            );
            for (&place, list) in places.iter().zip(lists) {
                takes.insert(place.min(takes.len()), format!("len({list})"));
            }
            fits(takes.len()).then(|| new(takes, None, names.len() == 1 && function.is_named(problem.function())))
        };
        orders(&names).into_iter().filter_map(with_lengths).collect()
    }

    pub fn label(&self) -> String {
        format!("{}({})", self.name, self.takes.join(", "))
    }

    pub fn assumed(&self) -> String {
        match self.judge {
            Some(Judge { setter, fixes: "", .. }) => format!("It was called as {}, as in {setter}.", self.label()),
            Some(Judge { setter, fixes, .. }) => {
                format!("It was called as {}, as in {setter}, with {fixes}.", self.label())
            }
            None => format!("It was called as {}.", self.label()),
        }
    }

    /// `None` for inputs that its judge would never give, and for an answer that JavaScript would round.
    pub fn call(&self, problem: &Problem, case: &Case) -> Option<Call> {
        let case = match self.judge.filter(|judge| !judge.fixes.is_empty()) {
            Some(judge) => {
                problem.case(rewritten(&case.inputs, judge.fixes, &case.inputs)?, 4 * case.steps + 100_000)?
            }
            None => case.clone(),
        };
        let promises = self.judge.map_or("True", |judge| judge.promises);
        let script = format!("{}\n[{}] if {promises} else 0", case.inputs, self.takes.join(", "));
        let Literal::Items(_, arguments) = evaluate(&script).ok()? else { return None };
        let expected = self.answer(&case.inputs, &case.value).filter(|it| *it.count() <= MAX_SAFE_INTEGER.into())?;
        Some(Call { case, arguments, expected })
    }

    /// What it must give where the recurrence has this value.
    pub fn answer(&self, inputs: &Named, value: &Value) -> Option<Value> {
        let Some(judge) = self.judge else { return Some(value.clone()) };
        evaluate(&format!("{inputs}\nvalue = {}\n{}", Literal::from(value), judge.gives)).ok()?.to_value()
    }
}

pub fn accepts(expected: &Value, returned: &str) -> bool {
    let given = Given::read(returned);
    match expected {
        Value::Whole(number) => given.whole().as_ref() == Some(number),
        Value::Truth(truth) => given.number() == Some(f64::from(*truth)),
        Value::Float(number) => given.number().is_some_and(|it| (it - number).abs() <= 1e-6 * number.abs().max(1.0)),
        _ => given == Given::Nothing || [Some(-1.0), Some(expected.as_float())].contains(&given.number()),
    }
}
