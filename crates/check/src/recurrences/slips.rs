//! Naming a classic's usual mistakes.

use classics::Slip;
use engine::table::Value;
use recurrence::limits::SMALL_STEPS;
use recurrence::{Named, Run, evaluate};

use super::bench::{Bench, Trial};
use super::calling::{Signature, accepts};

/// The usual mistake that gives what the code does on every input, if just one does.
pub fn slip(bench: &Bench, signature: &Signature, trials: &[Trial]) -> Option<(&'static str, String)> {
    let (classic, check) = bench.problem.classic.filter(|_| !trials.iter().all(Trial::is_right))?;
    let fits = |gives: &dyn Fn(&Named) -> Option<Value>| {
        trials.iter().filter(|trial| trial.call.case.is_small).all(|Trial { call, outcome }| {
            let value = gives(&call.case.inputs).and_then(|value| signature.answer(&call.case.inputs, &value));
            value.is_some_and(|value| outcome.failure.is_none() && accepts(&value, &outcome.returned))
        })
    };
    let gives = |slip: &Slip, inputs: &Named| match slip.swap {
        [old, new] => {
            Run::within(&inputs.put_in(&classic.text.replace(old, new)), SMALL_STEPS).ok().map(|run| run.value())
        }
        _ => evaluate(&format!("{inputs}\n{}", slip.script)).ok()?.to_value(),
    };
    let mut fitting: Vec<_> = check
        .slips
        .iter()
        .filter(|it| fits(&|inputs| gives(it, inputs)))
        .map(|it| (it.name, it.words.into()))
        .collect();
    if fits(&|inputs| Some(classic.greedy_way(inputs)?.0)) {
        fitting.push(("greedy", format!("it is greedy, and takes {}", classic.greedy.rule)));
    }
    fitting.pop().filter(|_| fitting.is_empty() && trials.iter().any(|it| it.call.case.is_small && !it.is_right()))
}
