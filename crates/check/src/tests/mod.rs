//! Checks are driven as the page drives them, with a Rust function in the place of the learner's code.

mod answers;
mod calls;
mod hiding;
mod mistakes;
mod printed;
mod reading;
mod verdicts;

use serde_json::{Value as Json, json};

use crate::Check;

/// What a solution returns as its language prints it, or the kind of its failure.
type Given = Result<String, &'static str>;

fn gives(value: impl ToString) -> Given {
    Ok(value.to_string())
}

fn drive(request: &Json, outline: &Json, run: &dyn Fn(&Json, &Json) -> Json) -> Json {
    let (mut check, mut reply) = (Check::new(&request.to_string()).unwrap(), Json::Null);
    loop {
        let order: Json = serde_json::from_str(&check.next(reply.to_string())).unwrap();
        reply = match order.as_object().unwrap().iter().next().map(|(name, order)| (name.as_str(), order)).unwrap() {
            ("report", report) => return report.clone(),
            ("outline", _) => json!({ "outline": outline }),
            ("run", batch) => {
                let mut outcomes: Vec<Json> = Vec::new();
                for input in batch["inputs"].as_array().unwrap() {
                    outcomes.push(run(&batch["entry"], input));
                    if outcomes.last().unwrap()["failure"]["kind"] == "time" {
                        break;
                    }
                }
                outcomes.into()
            }
            _ => json!([]),
        };
    }
}

/// Of one function, `f`, with parameters divided by spaces.
fn check_with(request: Json, parameters: &str, solution: impl Fn(&[Json]) -> Given) -> Json {
    let parameters: Vec<&str> = parameters.split(' ').collect();
    let function = json!({ "name": "f", "parameters": parameters, "required": parameters.len() });
    let outline = json!({ "statements": [{ "binds": ["f"], "kind": "definition" }], "functions": [function] });
    drive(&request, &outline, &|entry, input| match input["values"].as_array().unwrap() {
        _ if entry["kind"] == "program" => json!({}),
        values => match solution(values) {
            Ok(returned) => json!({ "returned": returned }),
            Err(kind) => json!({ "failure": { "kind": kind, "message": "Oops", "line": 3 } }),
        },
    })
}

fn request(settings: Json) -> Json {
    json!({ "code": "", "language": "python", "settings": settings })
}

fn check(question: &str, parameters: &str, solution: impl Fn(&[Json]) -> Given) -> Json {
    check_with(request(json!({ "question": question })), parameters, solution)
}

/// Of a function that takes a grid. It throws if it is given anything else.
fn check_grid(question: &str, solution: impl Fn(&Grid) -> Given) -> Json {
    check(question, "grid", |values| solution(&grid(&values[0]).ok_or("exception")?))
}

type Grid = Vec<Vec<i64>>;

fn grid(value: &Json) -> Option<Grid> {
    serde_json::from_value(value.clone()).ok()
}

fn numbers<const COUNT: usize>(values: &[Json]) -> Result<[i64; COUNT], &'static str> {
    serde_json::from_value::<Vec<i64>>(values.into()).ok().and_then(|all| all.try_into().ok()).ok_or("exception")
}

fn paths(grid: &Grid) -> u128 {
    let mut row = vec![0; grid[0].len()];
    row[0] = 1;
    for line in grid {
        for (col, &cell) in line.iter().enumerate() {
            row[col] = if cell == 1 { 0 } else { row[col] + col.checked_sub(1).map_or(0, |left| row[left]) };
        }
    }
    row[row.len() - 1]
}

fn message(report: &Json) -> String {
    serde_json::from_value::<Vec<String>>(report["sentences"].clone()).unwrap().join(" ")
}
