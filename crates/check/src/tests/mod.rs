//! Checks are driven as the page drives them, with a Rust function in the place of the learner's code.

mod answers;
mod contracts;
mod hiding;
mod mistakes;
mod printed;
mod programs;
mod questions;
mod reading;
mod recurrences;
mod solutions;
mod stepping;
mod verdicts;

use num_bigint::BigUint;
use serde_json::{Value as Json, json};

use crate::Check;

/// What a solution returns as its language prints it, or the kind of its failure.
type Given = Result<String, &'static str>;

fn gives(value: impl ToString) -> Given {
    Ok(value.to_string())
}

/// `run` is given the batch, one input, and those that came before it in the same module.
fn drive(request: &Json, outline: &Json, run: &dyn Fn(&Json, &Json, &[Json]) -> Json) -> Json {
    let (mut check, mut reply) = (Check::new(&request.to_string()).unwrap(), Json::Null);
    loop {
        let order: Json = serde_json::from_str(&check.next(reply.to_string())).unwrap();
        reply = match order.as_object().unwrap().iter().next().map(|(name, order)| (name.as_str(), order)).unwrap() {
            ("report", report) => return report.clone(),
            ("pause", _) => Json::Null,
            ("outline", _) => json!({ "outline": outline }),
            (_, batch) => {
                let (inputs, mut outcomes) = (batch["inputs"].as_array().unwrap(), Vec::<Json>::new());
                for (at, input) in inputs.iter().enumerate() {
                    outcomes.push(run(
                        &batch["entry"],
                        input,
                        if batch["keepsState"] == true { &inputs[..at] } else { &[] },
                    ));
                    if ["steps", "clock"].map(Json::from).contains(&outcomes[at]["failure"]["kind"]) {
                        break;
                    }
                }
                outcomes.into()
            }
        };
    }
}

/// Of functions written as `name parameter parameter: callee callee`.
fn outline(functions: &[&str]) -> Json {
    let function = |(at, written): (usize, &&str)| {
        let (head, mentions) = written.split_once(':').unwrap_or((written, ""));
        let (head, mentions): (Vec<&str>, Vec<&str>) = (head.split(' ').collect(), mentions.split(' ').collect());
        json!({ "name": head[0], "statement": at, "parameters": head[1..], "required": head.len() - 1, "mentions": mentions })
    };
    let functions: Vec<Json> = functions.iter().enumerate().map(function).collect();
    let statements: Vec<Json> =
        functions.iter().map(|it| json!({ "binds": [it["name"]], "kind": "definition" })).collect();
    json!({ "statements": statements, "functions": functions })
}

fn outcome(given: Given) -> Json {
    match given {
        Ok(returned) => json!({ "returned": returned }),
        Err(kind) => json!({ "failure": { "kind": kind, "message": "Oops", "line": 3 } }),
    }
}

/// Of one function, written as for `outline`.
fn check_as(request: Json, function: &str, solution: impl Fn(&[Json]) -> Given) -> Json {
    drive(&request, &outline(&[function]), &|entry, input, _| match input["values"].as_array().unwrap() {
        _ if entry["function"].is_null() => json!({}),
        values => outcome(solution(values)),
    })
}

fn check_with(request: Json, parameters: &str, solution: impl Fn(&[Json]) -> Given) -> Json {
    check_as(request, &format!("f {parameters}"), solution)
}

/// With the summary that the page adds.
fn request(mut settings: Json) -> Json {
    settings["hasWalls"] = settings["walls"].as_array().is_some_and(|walls| !walls.is_empty()).into();
    json!({ "code": "", "language": "python", "settings": settings })
}

fn asking(question: &str) -> Json {
    request(json!({ "question": question }))
}

fn check(question: &str, parameters: &str, solution: impl Fn(&[Json]) -> Given) -> Json {
    check_with(asking(question), parameters, solution)
}

/// It throws if it is given anything but a grid.
fn on_grid(solution: impl Fn(&Grid) -> Given) -> impl Fn(&[Json]) -> Given {
    move |values| solution(&grid(&values[0]).ok_or("exception")?)
}

fn check_grid(question: &str, solution: impl Fn(&Grid) -> Given) -> Json {
    check(question, "grid", on_grid(solution))
}

type Grid = Vec<Vec<i64>>;

fn grid(value: &Json) -> Option<Grid> {
    serde_json::from_value(value.clone()).ok()
}

fn numbers<const COUNT: usize>(values: &[Json]) -> Result<[i64; COUNT], &'static str> {
    serde_json::from_value::<Vec<i64>>(values.into()).ok().and_then(|all| all.try_into().ok()).ok_or("exception")
}

fn paths(grid: &Grid) -> BigUint {
    let mut row = vec![BigUint::ZERO; grid[0].len()];
    row[0] += 1u8;
    for line in grid {
        for (col, &cell) in line.iter().enumerate() {
            let left = col.checked_sub(1).map_or(BigUint::ZERO, |left| row[left].clone());
            row[col] = if cell == 1 { BigUint::ZERO } else { &row[col] + left };
        }
    }
    row.swap_remove(grid[0].len() - 1)
}

fn open(rows: i64, cols: i64) -> BigUint {
    paths(&vec![vec![0; cols as usize]; rows as usize])
}

fn float(count: &BigUint) -> f64 {
    count.to_string().parse().unwrap()
}

#[track_caller]
fn assert_verdict(report: &Json, verdict: &str) {
    let own = if report["inconclusive"] == true { "inconclusive" } else { report["verdict"].as_str().unwrap() };
    assert_eq!(own, verdict, "{} {} {}", report["call"], message(report), report["assumed"]);
}

fn message(report: &Json) -> String {
    serde_json::from_value::<Vec<String>>(report["sentences"].clone()).unwrap().join(" ")
}
