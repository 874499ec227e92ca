//! A recurrence's question, and its answer, in words: a classic's own, or else those of its text.

use engine::count::grouped;
use engine::text::listed;
use recurrence::{Literal, Named};

use super::inputs::RecurrenceInputs;
use crate::problems::words::overflow;
use crate::steps::{Answer, Finding, Headline, verbatim};

const MAX_FIELDS: usize = 12;
const MAX_ASKED_LETTERS: usize = 60;
const MAX_LABELS_SHOWN: usize = 40;
/// The inputs of a longer text are too many to draw.
const MAX_DRAWN_BYTES: usize = 3_000;

pub fn sentence(inputs: &RecurrenceInputs) -> String {
    let script = &inputs.script;
    if let Some(classic) = inputs.classic() {
        let number = |sentence: String, ((name, _), at)| sentence.replace(&format!("{{{name}}}"), &format!("{{{at}}}"));
        return script.inputs().zip(0..MAX_FIELDS).fold(classic.sentence.into(), number);
    }
    let fields = script.inputs().zip(0..MAX_FIELDS).map(|((name, _), at)| format!("{name} = {{{at}}}"));
    let is_short = |answer: &&str| answer.len() <= MAX_ASKED_LETTERS && !answer.contains(['{', '}', '\n']);
    let asked = script.answer().filter(is_short).unwrap_or("the answer");
    match &fields.collect::<Vec<_>>()[..] {
        [] => format!("What is {asked}?"),
        fields => format!("With {}, what is {asked}?", listed(fields, "and")),
    }
}

/// `path` is the traceback's, where that is short.
pub fn headline(inputs: &RecurrenceInputs, answer: &Answer, path: Option<&Literal>) -> Headline {
    let Finding::Solved { value, solution, .. } = &answer.finding else {
        return Headline { before: "No answer".into(), omits_count: true, ..Headline::default() };
    };
    let (mut headline, text) = (Headline::default(), inputs.script.text());
    if let Some(classic) = inputs.classic() {
        headline.after = classic.unit(value).into();
        let path = path.filter(|_| text.len() <= MAX_DRAWN_BYTES);
        headline.drawing = path.map(|path| classic.drawing(&Named::of(text), value, path)).unwrap_or_default();
    }
    headline.remarks.extend(solution.as_deref().filter(|_| headline.drawing.strips.is_empty()).and_then(in_words));
    headline.remarks.extend(overflow(&answer.count).map(String::from));
    headline
}

fn in_words(solution: &[String]) -> Option<String> {
    let shown: Vec<String> = solution.iter().take(MAX_LABELS_SHOWN).map(|label| verbatim(label)).collect();
    let more = match solution.len().checked_sub(MAX_LABELS_SHOWN) {
        Some(more @ 1..) => format!("; and {} more", grouped(more)),
        _ => String::new(),
    };
    (!shown.is_empty()).then(|| format!("«Solution:» {}{more}.", shown.join("; ")))
}
