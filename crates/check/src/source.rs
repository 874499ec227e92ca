//! Code as it is pasted. Lines keep their numbers.

use serde::Deserialize;

use crate::outline::Outline;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Python,
    JavaScript,
}

impl Language {
    /// Names that are written in camel case, as this language would write them.
    pub fn spell(self, names: &str) -> String {
        let letter = |it: char| it.is_ascii_uppercase().then_some('_').into_iter().chain(it.to_lowercase());
        if self == Self::Python { names.chars().flat_map(letter).collect() } else { names.into() }
    }

    /// JavaScript is given several times Python's steps, as it has fewer built-in ways to do much in one.
    pub fn step_factor(self) -> u64 {
        if self == Self::JavaScript { 5 } else { 1 }
    }
}

/// Code that its language could read.
pub struct Program {
    pub code: String,
    pub language: Language,
    pub outline: Outline,
}

/// Strips a Markdown fence and the words round it, a file name above the code, and an indent that all lines share.
pub fn cleaned(code: &str) -> String {
    let code = code.replace(['\u{feff}', '\u{200b}'], "").replace('\u{a0}', " ");
    let mut lines: Vec<&str> = code.lines().collect();
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    if lines.iter().filter(|line| is_fence(line)).count() > 1 {
        let mut inside = false;
        for line in &mut lines {
            inside ^= is_fence(line);
            if !inside {
                *line = "";
            }
        }
    }
    lines.iter_mut().filter(|line| is_fence(line)).for_each(|line| *line = "");
    if let Some(first) = lines.iter_mut().find(|line| !line.trim().is_empty()).filter(|line| is_title(line)) {
        *first = "";
    }
    let indents = lines.iter().filter(|line| !line.trim().is_empty());
    let indent = indents.map(|line| line.len() - line.trim_start_matches([' ', '\t']).len()).min().unwrap_or(0);
    lines.iter().flat_map(|line| [line.get(indent..).unwrap_or(""), "\n"]).collect()
}

fn is_title(line: &str) -> bool {
    let line = line.trim().trim_end_matches(':').to_ascii_lowercase();
    let is_name = line.chars().all(|letter| letter.is_alphanumeric() || " ._-/\\".contains(letter));
    let is_file = [".py", ".js", ".mjs", ".cjs", ".ts"].iter().any(|ending| line.ends_with(ending));
    is_name && is_file && !line.starts_with("import ")
        || ["python", "python3", "javascript", "typescript"].contains(&line.as_str())
}
