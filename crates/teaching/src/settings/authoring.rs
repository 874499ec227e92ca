//! Reading and writing the settings of a [`Brief`](super::brief::Brief).

use engine::count::{MAX_SAFE_INTEGER, grouped};
use notation::fields;

use super::brief::{EDITABLE, Edits, MAX_PROMPT_CHARACTERS, PARTS};
use super::read::Outcome;
use super::{Printed, Settings, Value};

/// The names of [`EDITABLE`].
const EDIT_WORDS: [&str; 7] = ["size", "start", "target", "moves", "walls", "knights", "weights"];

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
    let goal = fields::signed(value.text()).filter(|goal| goal.unsigned_abs() <= MAX_SAFE_INTEGER);
    settings.brief.goal =
        Some(goal.ok_or_else(|| format!("use a whole number within ±{}", grouped(MAX_SAFE_INTEGER)))?);
    Ok(())
}

pub fn write_goal(settings: &Settings) -> Option<Printed> {
    let goal = settings.brief.goal?;
    Some(u64::try_from(goal).map_or_else(|_| Printed::Text(goal.to_string()), Printed::Number))
}

pub fn read_hide(settings: &mut Settings, value: &Value) -> Outcome {
    let listed = listed(value, &PARTS.map(|part| part.1))?;
    PARTS.iter().zip(listed).for_each(|(part, on)| settings.brief.hide.set(part.0, on));
    Ok(())
}

pub fn write_hide(settings: &Settings) -> Option<Printed> {
    let words: Vec<&str> = PARTS.iter().filter(|part| settings.brief.hide.has(part.0)).map(|part| part.1).collect();
    (!words.is_empty()).then(|| Printed::Text(words.join(" ")))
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
