//! A learner's code, against a recurrence.

use classics::Slip;
use engine::count::counted;
use engine::table::Value;
use recurrence::limits::SMALL_STEPS;
use recurrence::{Named, Run, evaluate};

use super::calling::{Call, Signature, accepts, as_json, has_tuples, written};
use super::problem::{Case, Problem};
use super::shrinking::{simpler, size};
use super::starter;
use crate::answer::Value as Given;
use crate::bench::{BOARD_STEPS, SETUP_STEPS, spread};
use crate::causes;
use crate::report::{Report, Smallest, Verdict};
use crate::runner::{Batch, Entry, Input, Outcome, Runner};
use crate::source::{Language, Program};
use crate::verdict::{known_mistake, outlives, said, too_much};

const PROBES: usize = 14;
const MAX_FUNCTIONS: usize = 6;
const MAX_SHRINKS: usize = 60;
const IN_ONE_RUN: usize = 60;

pub struct Bench<'a> {
    problem: &'a Problem,
    pub program: Program,
    runner: &'a Runner,
}

#[derive(Clone)]
struct Trial {
    call: Call,
    outcome: Outcome,
}

impl Trial {
    fn is_right(&self) -> bool {
        self.outcome.failure.is_none() && accepts(&self.call.expected, &self.outcome.returned)
    }

    fn has_value(&self) -> bool {
        self.is_right() || Given::read(&self.outcome.returned).number().is_some_and(|it| !it.is_nan())
    }

    /// A large input may be to blame for being stopped, and a small one is not.
    fn has_failed(&self) -> bool {
        !self.is_right() && (self.call.case.is_small || !self.outcome.was_stopped())
    }
}

pub async fn check(
    problem: &Problem,
    code: String,
    language: Language,
    chosen: Option<String>,
    runner: &Runner,
) -> Report {
    let bench = match Bench::new(problem, code, language, runner).await {
        Ok(bench) => bench,
        Err(report) => return *report,
    };
    let (cases, offered) = (problem.cases(runner).await, bench.signatures());
    let calls: Vec<String> = offered.iter().flatten().map(Signature::label).collect();
    let report = match bench.signature(&offered, chosen.as_deref(), &cases).await {
        Ok(signature) => {
            let report = bench.judge(&signature, &cases).await;
            Report { call: Some(signature.label()), assumed: Some(signature.assumed()), ..report }
        }
        Err(report) => *report,
    };
    Report { calls, ..report }
}

impl<'a> Bench<'a> {
    pub async fn new(
        problem: &'a Problem,
        code: String,
        language: Language,
        runner: &'a Runner,
    ) -> Result<Self, Box<Report>> {
        let outline =
            runner.outline(&code).await.map_err(|failure| causes::unread(&failure, &code, language, false))?;
        Ok(Self { problem, program: Program { code, language, outline }, runner })
    }

    /// For each function that could be the solution, the likeliest first: the starter's or a judge's, and then the last
    /// that no other calls.
    pub fn signatures(&self) -> Vec<Vec<Signature>> {
        let (outline, starter) = (&self.program.outline, starter::text(self.problem, self.program.language));
        let all = outline.functions.iter().enumerate().rev().map(|(at, it)| Signature::all(self.problem, at, it));
        let mut all: Vec<Vec<Signature>> = all.filter(|ways| !ways.is_empty()).collect();
        let is_untouched = self.program.code.contains(starter.trim());
        all.sort_by_cached_key(|ways| {
            let function = &outline.functions[ways[0].function];
            let is_the_starter = function.is_named(self.problem.function());
            let is_called =
                outline.functions.iter().any(|it| outline.calls(it, function) && !outline.calls(function, it));
            (is_the_starter && is_untouched, !is_the_starter && ways[0].judge.is_none(), is_called)
        });
        all.truncate(MAX_FUNCTIONS);
        all
    }

    /// The one with the `chosen` label. Otherwise what the code gives only chooses among those that its names leave open.
    pub async fn signature(
        &self,
        offered: &[Vec<Signature>],
        chosen: Option<&str>,
        cases: &[Case],
    ) -> Result<Signature, Box<Report>> {
        if let Some(picked) = offered.iter().flatten().find(|it| Some(it.label().as_str()) == chosen) {
            return Ok(picked.clone());
        }
        let probes = spread(cases.iter().filter(|case| case.is_small).cloned().collect(), PROBES);
        for ways in offered {
            if ways[0].is_sure {
                return Ok(ways[0].clone());
            }
            let mut tried = Vec::new();
            for way in ways {
                tried.push((way, self.run(way, &probes, false, 0.15).await));
            }
            let right = |trials: &[Trial]| trials.iter().filter(|trial| trial.is_right()).count();
            let is_borne_out = |(way, trials): &&(&Signature, Vec<Trial>)| {
                4 * right(trials) >= 3 * probes.len() || self.slip(way, trials).is_some()
            };
            let answering = Vec::from_iter(tried.iter().filter(|it| it.1.iter().any(Trial::has_value)));
            let only = if let [only] = answering[..] { Some(only) } else { tried.first().filter(|_| tried.len() == 1) };
            if let Some((way, _)) = tried.iter().rev().filter(is_borne_out).max_by_key(|it| right(&it.1)).or(only) {
                return Ok((*way).clone());
            } else if !answering.is_empty() {
                // A helper that is right must not stand in for the solution that calls it.
                break;
            }
        }
        let names = Vec::from_iter(Named::of(&self.problem.text).0.into_iter().map(|input| input.0)).join(", ");
        let remedy = format!(
            "Write a function that takes ({names}), by those names, and returns the answer. A program that reads standard input is not taken here."
        );
        Err(Report::cannot_tell(["Knightly cannot tell how to call your code.".into(), remedy]).into())
    }

    pub fn entry(&self, &Signature { function, .. }: &Signature) -> Entry {
        let outline = &self.program.outline;
        Entry {
            function: Some(function),
            statements: outline.needed_by(&outline.functions[function]),
            ..Entry::default()
        }
    }

    pub fn input(&self, Call { arguments, case, .. }: &Call) -> Input {
        Input {
            values: arguments.iter().filter_map(as_json).collect(),
            squares: arguments.iter().map(has_tuples).collect(),
            steps: self.program.language.step_factor() * (BOARD_STEPS + 5 * case.steps),
            ..Input::default()
        }
    }

    async fn run(&self, signature: &Signature, cases: &[Case], keeps_state: bool, progress: f32) -> Vec<Trial> {
        let mut calls: Vec<Call> = Vec::new();
        for call in cases.iter().filter_map(|case| signature.call(self.problem, case)) {
            calls.extend(calls.iter().all(|known| known.arguments != call.arguments).then_some(call));
        }
        let (inputs, setup) =
            (calls.iter().map(|call| self.input(call)).collect(), self.program.language.step_factor() * SETUP_STEPS);
        let batch = Batch { entry: &self.entry(signature), inputs, setup, keeps_state, progress, record: None };
        calls.into_iter().zip(self.runner.run(batch).await).map(|(call, outcome)| Trial { call, outcome }).collect()
    }

    async fn judge(&self, signature: &Signature, cases: &[Case]) -> Report {
        let (small, others): (Vec<Case>, Vec<Case>) = cases.iter().cloned().partition(|case| case.is_small);
        let mut trials = Vec::new();
        for (cases, progress) in [(&small, 0.3), (&others, 0.6), (&self.problem.large_cases(), 0.7)] {
            if trials.iter().all(Trial::is_right) {
                trials.extend(self.run(signature, cases, false, progress).await);
            }
        }
        let boards = trials.iter().filter(|trial| !trial.outcome.was_stopped()).count();
        let inputs = counted(boards as u64, "input");
        let report = if let Some(failed) = trials.iter().find(|trial| trial.has_failed()) {
            let smallest = self.shrink(signature, failed.clone()).await;
            trials.push(smallest.clone());
            self.failed(signature, &smallest, &trials)
        } else if let Some(stale) = self.stale(signature, &small).await {
            stale
        } else if let Some(Trial { call, outcome }) = trials.iter().find(|trial| !trial.is_right()) {
            too_much(&inputs, &said_at_length(&self.written(signature, call)), outcome)
        } else if boards == 0 {
            Report::cannot_tell(["No input could be given to your code.".into()])
        } else {
            let sentences = [
                format!("Your code passed on {inputs}."),
                "That is no proof, but they went from the smallest up.".into(),
            ];
            Report::saying(Verdict::Passed, sentences)
        };
        Report { boards, ..report }
    }

    async fn shrink(&self, signature: &Signature, mut smallest: Trial) -> Trial {
        for _ in 0..MAX_SHRINKS {
            let others =
                simpler(&smallest.call.case.inputs, self.problem.classic.is_some()).into_iter().take(IN_ONE_RUN);
            let cases = Vec::from_iter(others.filter_map(|inputs| self.problem.case(inputs, SMALL_STEPS)));
            // An error on a smaller input is another mistake than a wrong answer.
            let is_smaller = |trial: &Trial| {
                trial.has_failed()
                    && trial.outcome.failure.is_some() == smallest.outcome.failure.is_some()
                    && size(&trial.call.case.inputs) < size(&smallest.call.case.inputs)
            };
            match self.run(signature, &cases, false, 0.8).await.into_iter().find(is_smaller) {
                Some(trial) => smallest = trial,
                None => break,
            }
        }
        smallest
    }

    /// As a judge calls a function: again and again, with whatever the last call left behind.
    async fn stale(&self, signature: &Signature, cases: &[Case]) -> Option<Report> {
        let run = self.run(signature, &spread(cases.into(), IN_ONE_RUN), true, 0.85).await;
        let at = run.iter().position(|trial| !trial.is_right())?;
        let (mut trial, mut after) = (run[at].clone(), None);
        for before in &run[..at] {
            let mut pair = self.run(signature, &[before.call.case.clone(), trial.call.case.clone()], true, 0.9).await;
            if let Some(second) = pair.pop().filter(|second| !second.is_right()) {
                (trial, after) = (second, Some(self.problem.settings_for(&before.call.case.inputs)));
                break;
            }
        }
        let (call, got) =
            (self.written(signature, &trial.call), Some(said(&trial.outcome.returned)).filter(|it| !it.is_empty()));
        let does = got.as_ref().map_or_else(|| "throws an error".into(), |got| format!("gives {got}"));
        let headline = format!("Your code is right on {call} alone, but {does} there after another call.");
        let smallest = self.problem.smallest(&trial.call.case.inputs, &call, got, &trial.call.expected);
        Some(Report {
            mistake: Some("memo-outlives-board"),
            smallest: Some(Smallest { after, ..smallest }),
            ..Report::saying(Verdict::Wrong, [headline, outlives("input")])
        })
    }

    pub fn written(&self, signature: &Signature, call: &Call) -> String {
        written(&signature.name, &call.arguments, self.program.language)
    }

    fn failed(&self, signature: &Signature, Trial { call, outcome }: &Trial, trials: &[Trial]) -> Report {
        let (written, got) = (said_at_length(&self.written(signature, call)), said(&outcome.returned));
        let wrong = |headline| Report::saying(Verdict::Wrong, [headline]);
        let mut report = match (&outcome.failure, self.problem.told(&call.case.inputs, &call.expected)) {
            (Some(failure), _) if failure.is_something_missing() => {
                return causes::missing(failure, self.program.language);
            }
            (Some(failure), _) => causes::thrown(&written, outcome, failure),
            _ if trials.iter().all(|it| Given::read(&it.outcome.returned) == Given::Nothing)
                && !outcome.printed.is_empty() =>
            {
                return Report::cannot_tell([
                    "Your function prints, but returns nothing.".into(),
                    "Return the answer.".into(),
                ]);
            }
            (_, None) => wrong(format!("Your code gives {got} on {written}, which is not the answer.")),
            _ if matches!(call.expected, Value::Infinity | Value::MinusInfinity) => {
                wrong(format!("Your code gives {got} on {written}, where there is no way."))
            }
            (_, Some(answer)) => wrong(format!("Your code gives {got} on {written}. The answer is {answer}.")),
        };
        if let Some((name, words)) = self.slip(signature, trials) {
            report.mistake = Some(name);
            report.sentences.push(known_mistake("input", &words));
        }
        let (got, is_told) = (outcome.failure.is_none().then_some(got), !report.inconclusive);
        Report {
            smallest: is_told.then(|| self.problem.smallest(&call.case.inputs, &written, got, &call.expected)),
            ..report
        }
    }

    /// The usual mistake that gives what the code does on every input, if just one does.
    fn slip(&self, signature: &Signature, trials: &[Trial]) -> Option<(&'static str, String)> {
        let (classic, check) = self.problem.classic.filter(|_| !trials.iter().all(Trial::is_right))?;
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
}

/// A call on a large input is cut short.
fn said_at_length(call: &str) -> String {
    engine::text::abridged(call, 120)
}
