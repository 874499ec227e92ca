//! Reading a learner's code, by its language's own parser.

use crate::causes;
use crate::report::Report;
use crate::runner::Runner;
use crate::source::{Language, Program, cleaned};

/// `takes_tables` says whether a printed table is on offer, for code in another language.
pub async fn read(
    pasted: &str,
    language: Language,
    takes_tables: bool,
    runner: &Runner,
) -> Result<Program, Box<Report>> {
    let code = cleaned(pasted);
    match runner.outline(&code).await {
        Ok(outline) => Ok(Program { code, language, outline }),
        Err(failure) => Err(causes::unread(&failure, &code, language, takes_tables).into()),
    }
}
