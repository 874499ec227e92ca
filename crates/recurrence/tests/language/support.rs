use std::io::Write;
use std::process::{Command, Stdio};

use engine::job::finish;
use knightly_recurrence::{Error, Grid, Run, Traceback, inputs};
use serde_json::Value;

pub fn try_run(text: &str) -> Result<Run, Box<Error>> {
    finish(async |meter| Run::new(text, meter).await)
}

pub fn run(text: &str) -> Run {
    try_run(text).unwrap_or_else(|error| panic!("{}\n{text}", error.message))
}

pub fn refusal(text: &str) -> Error {
    try_run(text).map(|run| run.value()).map_or_else(|error| *error, |value| panic!("gives {value}:\n{text}"))
}

pub fn traceback(run: &Run) -> Option<Traceback> {
    finish(async |meter| Traceback::of(run, meter).await)
}

pub fn try_grid(run: Run) -> Result<Grid, Box<Run>> {
    let traceback = traceback(&run);
    finish(async |meter| Grid::new(run, traceback.as_ref(), meter).await)
}

pub fn grid(text: &str) -> Grid {
    try_grid(run(text)).unwrap_or_else(|_| panic!("no table:\n{text}"))
}

/// Each case, with its text after any other inputs are put in.
pub fn cases() -> Vec<(String, Value)> {
    let all: Vec<Value> = serde_json::from_str(include_str!("../../../../tests/cases/recurrences.json")).unwrap();
    let with_text = |case: Value| {
        let text = case["recurrence"].as_str().unwrap();
        let given = case["inputs"].as_object().into_iter().flatten().map(|(name, it)| (name.clone(), it.to_string()));
        (inputs::Survey::of(text).put(text, &given.collect()), case)
    };
    all.into_iter().map(with_text).collect()
}

/// The text of the case whose name begins so.
pub fn case(name: &str) -> String {
    cases().into_iter().find(|case| case.1["name"].as_str().unwrap().starts_with(name)).unwrap().0
}

/// Runs a script that takes a list of texts as JSON, and gives a list of results.
pub fn batch(program: &str, script: &str, texts: &[String]) -> Vec<Value> {
    let flag = if program == "node" { "-e" } else { "-c" };
    let child = Command::new(program).args([flag, script]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = child.unwrap_or_else(|error| panic!("this test needs {program} on the PATH: {error}"));
    child.stdin.take().unwrap().write_all(&serde_json::to_vec(texts).unwrap()).unwrap();
    let results: Vec<Value> = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(results.len(), texts.len());
    results
}

/// Floats may differ in their last digits: powers by the library, and sums by the version of Python.
pub fn is_close(ours: &str, theirs: &str) -> bool {
    let is_float = |text: &str| text.contains(['.', 'e']);
    match (ours.parse::<f64>(), theirs.parse::<f64>()) {
        (Ok(a), Ok(b)) if is_float(ours) && a != b => (a - b).abs() <= 1e-13 * a.abs(),
        (Ok(_), Ok(_)) if is_float(ours) => true,
        _ => ours == theirs,
    }
}

/// As Python prints it.
pub fn printed(run: &Run) -> String {
    match run.value().to_string().as_str() {
        "T" => "True".into(),
        "F" => "False".into(),
        other => other.replace('∞', "inf"),
    }
}
