//! Which of the things that could be called are solutions, and which of those the verdict is of.

use std::cmp::Reverse;

use crate::bench::Bench;
use crate::contract::{Contract, Source, Starter, of_function, of_program, of_script};
use crate::outline::{Function, words_of};
use crate::probe::{Probe, best_of};

const MAX_OFFERED: usize = 40;
/// The most contracts that are offered for the checked solution itself.
const MAX_OFFERED_ALIKE: usize = 12;
/// A function that is mostly wrong is taken for a solution if its name has one of these, and none of the next.
const SOLUTION_WORDS: &str = "path way walk count solve solution travel knight min max best cheap rich short few win \
    chance prob attack remov place climb stair memo tab dp recurs iter unique total";
const DEMO_WORDS: &str = "main test check compare print show display draw bench demo assert time measure millis";
const CLOCKS: [&str; 5] = ["time", "timeit", "perf_counter", "Date", "performance"];

/// A function, the program that reads standard input, or the script.
pub struct Callable<'a> {
    function: Option<&'a Function>,
    /// Whether it has the starter's name, or its parameters.
    is_the_starter: bool,
    open: Vec<Contract>,
    /// The contracts that apply only if the learner chooses them.
    others: Vec<Contract>,
}

/// The functions, the last first; and then the whole text.
pub fn callables(Bench { question, program, .. }: &Bench) -> Vec<Callable<'_>> {
    let functions = program.outline.functions.iter().enumerate().rev().map(|(at, function)| {
        let (open, others) = of_function(at, question, program);
        let is_the_starter =
            function.is_named(question.task.function) || open.iter().any(|it| it.source == Source::Starter);
        Callable { function: Some(function), is_the_starter, open, others }
    });
    let whole = [of_program(question, program), of_script(question, program)].concat();
    let mut all: Vec<Callable> = functions
        .chain([Callable { function: None, is_the_starter: false, open: whole, others: Vec::new() }])
        .collect();
    all.retain(|callable| !callable.open.is_empty());
    // A solution may have been pasted beside the starter.
    if all.len() > 1 && program.code.contains(Starter::new(question, program.language).text().trim()) {
        all.retain(|callable| !callable.is_the_starter);
    }
    all
}

impl Callable<'_> {
    fn contracts(&self) -> impl Iterator<Item = &Contract> {
        self.open.iter().chain(&self.others)
    }
}

/// The solutions that the code holds, each under its contract. `label` is that of the one that the learner chose.
pub async fn probes_of(bench: &Bench, callables: &[Callable<'_>], label: Option<&str>) -> Vec<Probe> {
    match best_of(bench, &label.map(|label| chosen(callables, label, bench)).unwrap_or_default()).await {
        Some(probe) => vec![probe],
        None => solutions(bench, callables).await,
    }
}

/// The contracts with the label that the learner chose. A program may have several, which lay its input out differently.
fn chosen(callables: &[Callable], label: &str, bench: &Bench) -> Vec<Contract> {
    let all = callables.iter().flat_map(Callable::contracts).filter_map(|it| it.labelled(label, &bench.question));
    let mut all: Vec<Contract> = all.collect();
    all.truncate(if all.iter().any(|contract| contract.lines.is_some()) { usize::MAX } else { 1 });
    all.iter_mut()
        .filter(|it| it.source == Source::Guess || !it.changes.is_empty())
        .for_each(|it| it.source = Source::Learner);
    all
}

/// The labels to choose from: this contract's own, those one change away, and the rest.
pub fn offered(callables: &[Callable], contract: &Contract, bench: &Bench) -> Vec<String> {
    let (own, others): (Vec<_>, Vec<_>) =
        callables.iter().partition(|it| it.open[0].entry.function == contract.entry.function);
    let neighbours = contract.neighbours(&bench.question);
    let rest =
        others.iter().map(|it| &it.open[0]).chain(own.iter().flat_map(|it| it.contracts().take(MAX_OFFERED_ALIKE)));
    let mut labels: Vec<String> = Vec::new();
    for label in [contract].into_iter().chain(&neighbours).chain(rest).map(Contract::label) {
        labels.extend((!labels.contains(&label) && labels.len() < MAX_OFFERED).then_some(label));
    }
    labels
}

/// The one that the verdict is of comes first: the starter's function, or else the last. If nothing is surely a
/// solution, it is the likeliest, alone.
async fn solutions(bench: &Bench, callables: &[Callable<'_>]) -> Vec<Probe> {
    let outline = &bench.program.outline;
    let whole = callables.iter().find(|callable| callable.function.is_none());
    let whole = best_of(bench, whole.map_or(&[], |callable| &callable.open)).await;
    let has_starter = callables.iter().any(|callable| callable.is_the_starter);
    if let Some(program) = whole.as_ref().filter(|it| it.contract.lines.is_some() && !has_starter && is_surely_read(it))
    {
        return vec![program.clone()];
    }
    let mut functions: Vec<(&Callable, &Function)> =
        callables.iter().filter_map(|it| Some((it, it.function?))).collect();

    functions.sort_by_cached_key(|(callable, function)| (!callable.is_the_starter, outline.is_a_helper(function)));

    let (mut found, mut rest) = (Vec::<(Probe, &Callable, &Function)>::new(), Vec::new());
    for (callable, function) in functions {
        // A helper that is right must not stand in for the solution that calls it wrongly.
        let is_judged = matches!(callable.open[0].source, Source::Judge(_));
        if !is_judged && found.iter().any(|(.., solution)| outline.calls(solution, function)) {
            continue;
        }
        let Some(mut probe) = best_of(bench, &callable.open).await else { continue };
        let uses_constants = callable.open.iter().any(|contract| !contract.constants.is_empty());
        let serves_the_script = uses_constants && whole.as_ref().is_some_and(Probe::is_borne_out);
        if callable.is_the_starter || !serves_the_script && (probe.is_borne_out() || is_meant(&probe, function)) {
            found.push((probe, callable, function));
        } else if !serves_the_script && !outline.reads_input && (probe.gives_values() || !is_demo(function)) {
            if outline.is_a_helper(function) {
                probe.contract.source = Source::Guess;
            }
            rest.push(probe);
        }
    }
    found.sort_by_key(|(probe, callable, _)| Reverse((callable.is_the_starter, probe.contract.entry.function)));
    if found.is_empty() {
        let standing =
            |probe: &Probe| (probe.is_borne_out(), probe.gives_values(), probe.contract.source != Source::Guess);
        return whole.into_iter().chain(rest.into_iter().rev()).max_by_key(standing).into_iter().collect();
    }
    found.into_iter().map(|(probe, ..)| probe).collect()
}

fn is_surely_read(probe: &Probe) -> bool {
    probe.is_borne_out() || probe.contract.source != Source::Guess && probe.trials.iter().all(|trial| trial.has_value())
}

/// Whether a function that is mostly wrong was meant as a solution.
fn is_meant(probe: &Probe, function: &Function) -> bool {
    match probe.contract.source {
        Source::Judge(_) => true,
        Source::Guess => false,
        _ => has_a_word(function, SOLUTION_WORDS) && !is_demo(function),
    }
}

/// Whether it is there to time or to show a solution.
fn is_demo(function: &Function) -> bool {
    has_a_word(function, DEMO_WORDS) || function.mentions.iter().any(|name| CLOCKS.contains(&name.as_str()))
}

fn has_a_word(function: &Function, stems: &str) -> bool {
    words_of(&function.name).iter().any(|word| stems.split(' ').any(|stem| word.starts_with(stem)))
}
