//! Reading and writing the settings of a [`Brief`](super::brief::Brief).

use engine::count::grouped;

use super::brief::{EDITABLE, Edits, MAX_PROMPT_CHARACTERS, PARTS};
use super::read::Outcome;
use super::{Printed, Settings, Value};
use crate::puzzle::{Goal, Measure};

/// The names of [`EDITABLE`].
const EDIT_WORDS: [&str; 9] =
    ["size", "start", "target", "moves", "walls", "knights", "weights", "inputs", "recurrence"];

pub fn read_prompt(settings: &mut Settings, value: &Value) -> Outcome {
    if value.text().chars().count() > MAX_PROMPT_CHARACTERS {
        return Err(format!("use at most {} characters", grouped(MAX_PROMPT_CHARACTERS)));
    }
    settings.brief.prompt = value.text().trim().into();
    Ok(())
}

pub fn write_prompt(settings: &Settings) -> Option<Printed> {
    (!settings.brief.prompt.is_empty()).then(|| Printed::Text(settings.brief.prompt.clone()))
}

pub fn read_goal(settings: &mut Settings, value: &Value) -> Outcome {
    let facts = settings.puzzle.facts();
    Goal::read(value.text(), facts, Measure::unnamed(facts)).map(|goal| settings.brief.goal = Some(goal))
}

pub fn write_goal(settings: &Settings) -> Option<Printed> {
    let facts = settings.puzzle.facts();
    let text = settings.brief.goal?.write(facts, Measure::unnamed(facts));
    Some(text.parse().map_or(Printed::Text(text), Printed::Number))
}

pub fn read_hide(settings: &mut Settings, value: &Value) -> Outcome {
    let listed = listed(value, &PARTS.map(|part| part.1))?;
    PARTS.iter().zip(listed).for_each(|(part, on)| settings.brief.hide.set(part.0, on));
    Ok(())
}

pub fn write_hide(settings: &Settings) -> Option<Printed> {
    Some(settings.brief.hide.words()).filter(|words| !words.is_empty()).map(Printed::Text)
}

pub fn read_edit(settings: &mut Settings, value: &Value) -> Outcome {
    let listed = EDITABLE.into_iter().zip(listed(value, &EDIT_WORDS)?);
    settings.brief.edit = Some(listed.fold(Edits::default(), |edits, (setting, on)| edits.with(setting, on)));
    Ok(())
}

pub fn write_edit(settings: &Settings) -> Option<Printed> {
    let edits = settings.brief.edit?;
    let words: Vec<&str> = EDITABLE.into_iter().zip(EDIT_WORDS).filter(|it| edits.has(it.0)).map(|it| it.1).collect();
    Some(Printed::Text(if words.is_empty() { "none".into() } else { words.join(" ") }))
}

/// For each known word, whether the value has it. An array of them comes as JSON.
fn listed(value: &Value, known: &[&str]) -> Outcome<Vec<bool>> {
    let (text, mut listed) = (value.text().to_ascii_lowercase(), vec![false; known.len()]);
    for word in text.split(|c: char| c.is_whitespace() || ",[]\"".contains(c)).filter(|it| !matches!(*it, "" | "none"))
    {
        let at = known.iter().position(|known| *known == word);
        listed[at.ok_or_else(|| format!("use any of {}, divided by spaces, or none", known.join(", ")))?] = true;
    }
    Ok(listed)
}
