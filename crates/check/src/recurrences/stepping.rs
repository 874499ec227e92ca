//! A solution to a recurrence, stepped through on one input.

use engine::table::{Cell, Table};
use recording::{Expected, Reference};
use recurrence::{Grid, Literal, Named};

use super::bench::Bench;
use super::calling::{Call, accepts};
use super::problem::{LARGE_STEPS, Problem};
use super::signatures;
use crate::bench::spread;
use crate::report::Report;
use crate::runner::{Outcome, Runner};
use crate::source::Language;
use crate::stepping::{Run, SAMPLES, Stepped, judge, record};

/// `chosen` is the label of the call to make.
pub async fn step(
    problem: &Problem,
    inputs: Named,
    code: &str,
    language: Language,
    chosen: Option<&str>,
    runner: &Runner,
) -> Stepped {
    let (bench, cases) = (Bench::new(problem, code, language, runner).await?, problem.cases(runner).await);
    let signature = signatures::settle(&bench, &signatures::offered(&bench), chosen, &cases).await?;
    let is_secret = problem.hides(&inputs);
    let call = problem.case(inputs, LARGE_STEPS).and_then(|case| signature.call(problem, &case)).ok_or_else(|| {
        let cause = format!("{} They are too large, or not of the kind that it takes.", signature.assumed());
        Report::cannot_tell(["Your code cannot be stepped through on these inputs.".into(), cause])
    })?;
    let entry = bench.entry(&signature);
    let run = Run { runner, program: &bench.program, entry: &entry };
    let (mut player, report, outcome) = record(&run, bench.input(&call), &bench.written(&signature, &call)).await;
    let is_right = |call: &Call, outcome: Outcome| accepts(&call.expected, &outcome.returned);
    if outcome.failure.is_none() && !is_secret {
        let middling = cases.iter().filter(|case| case.is_small && case.value.as_float().is_normal());
        let calls = Vec::from_iter(middling.filter_map(|case| signature.call(problem, case)));
        let samples = spread(calls[calls.len() / 3..].into(), SAMPLES);
        let others = samples.iter().map(|it| (bench.input(it), references(problem, &it.case.inputs))).collect();
        let own = (references(problem, &call.case.inputs), is_right(&call, outcome));
        judge(&run, &mut player, own, others, |at, outcome| is_right(&samples[at], outcome)).await;
    }
    Ok((player, Report { call: Some(signature.label()), ..report }))
}

/// Our table; and that of the inputs turned round, which one that works from the other end has with its axes turned.
fn references(problem: &Problem, inputs: &Named) -> Vec<Reference> {
    let turned = |(name, value): &(String, Literal)| match value {
        Literal::Text(text) => (name.clone(), Literal::Text(text.chars().rev().collect())),
        Literal::Items(kind, items) => (name.clone(), Literal::Items(*kind, items.iter().rev().cloned().collect())),
        _ => (name.clone(), value.clone()),
    };
    let [own, other] = [inputs, &Named(inputs.0.iter().map(turned).collect())]
        .map(|inputs| Grid::small(&inputs.put_in(&problem.text)).ok().flatten());
    let other = other.filter(|other| own.as_ref().is_some_and(|own| own.run.value().agrees_with(&other.run.value())));
    vec![
        own.map(|grid| reference(&grid, false)).unwrap_or_default(),
        other.map(|grid| reference(&grid, true)).unwrap_or_default(),
    ]
}

fn reference(grid: &Grid, is_turned: bool) -> Reference {
    let axes = Vec::from_iter(grid.axes.iter().filter(|axis| !axis.name.is_empty()));
    let key = |call| grid.key_of(call)[..axes.len()].to_vec();
    let expected = |cell: Cell| {
        let (calls, value) = (grid.calls(cell), grid.leaf(cell.into()));
        let formula = grid.working(cell.into()).map(|it| it.in_words(|nth| grid.leaf(calls[nth]).in_words()));
        let because = match formula {
            _ if calls.is_empty() => "that is a base case".into(),
            Some(formula) if formula != value.in_words() => format!("the recurrence makes it {formula}"),
            _ => "the recurrence takes that over from the cell that it reads".into(),
        };
        let reads = calls.into_iter().map(key).collect();
        (key(cell.into()), Expected { value: value.as_float(), text: value.in_words(), reads, because })
    };
    let cells: std::collections::HashMap<_, _> = (0..grid.cells()).map(|place| expected(grid.cell_at(place))).collect();
    let ends = |axis: usize| Some(cells.keys().map(|at| at[axis]).min()? + cells.keys().map(|at| at[axis]).max()?);
    let mirrors = (0..axes.len()).map(|axis| ends(axis).filter(|_| is_turned)).collect();
    Reference {
        roots: grid.roots().into_iter().map(|root| key(root.into())).collect(),
        cells,
        walls: Vec::new(),
        mirrors,
    }
}
