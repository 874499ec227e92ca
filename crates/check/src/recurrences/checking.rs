//! One check against a recurrence, from the request to the report.

use recurrence::Named;
use serde::Deserialize;

use super::problem::{Problem, Settings};
use super::{code, starter, stepping, writing};
use crate::report::Report;
use crate::runner::Runner;
use crate::source::{Language, cleaned};
use crate::stepping::Stepped;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Request {
    code: String,
    language: Written,
    call: Option<String>,
    #[serde(default)]
    hide: String,
    settings: Settings,
    /// The inputs to step through, if those are others.
    input: Option<Settings>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Written {
    Recurrence,
    #[serde(untagged)]
    Code(Language),
}

impl Request {
    /// The problem to check against, or two sentences that say why nothing can be checked.
    fn problem(&self) -> Result<Problem, [String; 2]> {
        let obstacle = |cause| ["Nothing can be checked against this recurrence.".into(), cause];
        let problem = Problem::new(&self.settings, &self.hide).map_err(obstacle)?;
        match self.language {
            Written::Code(_) => super::calling::obstacle(&problem).map(obstacle).map_or(Ok(problem), Err),
            Written::Recurrence => Ok(problem),
        }
    }
}

/// The starter, and the obstacle if there is one.
pub fn brief(request: &Request) -> (String, Option<[String; 2]>) {
    match (request.problem(), request.language) {
        (Ok(problem), Written::Code(language)) => (starter::text(&problem, language), None),
        (Ok(problem), Written::Recurrence) => (recurrence::starter(&problem.text).unwrap_or_default(), None),
        (Err(obstacle), _) => (String::new(), Some(obstacle)),
    }
}

pub async fn check(request: Request, runner: Runner) -> Report {
    match (request.problem(), request.language) {
        (Ok(problem), Written::Code(language)) => {
            code::check(&problem, &request.code, language, request.call, &runner).await
        }
        (Ok(problem), Written::Recurrence) => writing::check(&problem, &cleaned(&request.code), &runner).await,
        (Err(obstacle), _) => Report::cannot_tell(obstacle),
    }
}

pub async fn step(request: Request, runner: Runner) -> Stepped {
    let problem = request.problem().map_err(Report::cannot_tell)?;
    let Written::Code(language) = request.language else { return Err(Box::default()) };
    let other = request.input.map(|it| Named::of(&Named::of(&it.inputs).put_in(&problem.text)));
    let inputs = other.unwrap_or_else(|| problem.on_show.clone());
    stepping::step(&problem, inputs, &request.code, language, request.call.as_deref(), &runner).await
}
