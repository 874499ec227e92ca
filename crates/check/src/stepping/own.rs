//! Any code at all, with no question to hold it to.

use serde::Deserialize;

use super::call::{Call, settle, unread};
use super::{Run, Stepped, record};
use crate::program;
use crate::runner::{Input, Runner};
use crate::source::Language;

#[derive(Deserialize)]
pub struct Request {
    code: String,
    language: Language,
    settings: Settings,
}

#[derive(Deserialize)]
struct Settings {
    #[serde(default)]
    call: String,
}

/// An example, with a demo line.
pub fn starter(request: &Request) -> &'static str {
    if request.language == Language::Python { include_str!("starter.py.txt") } else { include_str!("starter.js.txt") }
}

pub async fn any_code(Request { code, language, settings }: Request, runner: Runner) -> Stepped {
    let program = program::read(&code, language, false, &runner).await?;
    let Call { entry, stdin, written } = settle(&settings.call, &program)?;
    if let Some(call) = &entry.call {
        runner.outline(&format!("({call}\n)")).await.map_err(|failure| unread(&failure.message, &program))?;
        // What is run is what was read last.
        _ = runner.outline(&program.code).await;
    }
    let run = Run { runner: &runner, program: &program, entry: &entry };
    let (mut player, mut report, outcome) = record(&run, Input { stdin, ..Input::default() }, &written).await;
    if entry.call.is_none() && outcome.failure.is_none() {
        player.recording.give(outcome.printed.trim_end());
    }
    report.call = Some(written);
    Ok((player, report))
}
