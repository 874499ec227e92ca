//! A recurrence's text, and other values for its inputs.

use std::sync::Arc;

use engine::count::grouped;
use notation::fields;
use recurrence::inputs::{self, Survey, Values};
use recurrence::limits::MAX_TEXT_BYTES;
use serde::{Deserialize, Serialize};

/// Any text will do, right or wrong, so that one that is half typed is kept like any other. Settings are cloned and
/// compared often, and a text may be long, so it is shared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Script(Arc<Parts>);

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Parts {
    /// The question's own text, and the one that has taken its place.
    usual: String,
    own: Option<String>,
    /// Only those that differ from the text's.
    values: Values,
    /// The text in use, with `values` substituted.
    text: String,
    survey: Survey,
}

impl Script {
    pub fn new(usual: &str) -> Self {
        Self::of(usual, None, Values::new())
    }

    fn of(usual: &str, own: Option<&str>, mut values: Values) -> Self {
        let given = own.unwrap_or(usual);
        let mut survey = Survey::of(given);
        let differs = |(name, literal): &(String, String)| {
            survey.inputs.iter().any(|it| it.0 == *name && it.1.of(given) != literal)
        };
        values.retain(differs);
        values = survey.inputs.iter().filter_map(|(name, _)| values.iter().find(|it| it.0 == *name).cloned()).collect();
        let text = survey.put(given, &values);
        if !values.is_empty() {
            survey = Survey::of(&text);
        }
        Self(Arc::new(Parts { usual: usual.into(), own: own.map(String::from), values, text, survey }))
    }

    /// The text as it is run and shown.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// All but the function's body.
    pub fn starter(&self) -> String {
        recurrence::starter(self.text()).unwrap_or_default()
    }

    /// `f(i, j): The most…`, if the text says what a cell means.
    pub fn meaning(&self) -> Option<String> {
        recurrence::meaning(self.text())
    }

    /// The setting `recurrence`.
    pub fn own_text(&self) -> Option<&str> {
        self.0.own.as_deref()
    }

    /// The setting `inputs`.
    pub fn values(&self) -> Option<String> {
        (!self.0.values.is_empty()).then(|| inputs::write(&self.0.values))
    }

    /// Each one's name and literal.
    pub fn inputs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.survey.inputs.iter().map(|(name, span)| (name.as_str(), span.of(self.text())))
    }

    /// The expression on its last line.
    pub fn answer(&self) -> Option<&str> {
        self.0.survey.answer.map(|span| span.of(self.text()))
    }

    /// This script with another text, and the input values that the text gives. The error is a clause.
    pub fn with_text(&self, text: &str) -> Result<Self, String> {
        let (text, usual) = (text.replace("\r\n", "\n").replace('\r', "\n"), &self.0.usual);
        let own = Self::of(usual, Some(check_length(&text)?), Values::new());
        // Where only the inputs differ, it is still the usual question.
        let values = own.inputs().map(|(name, literal)| (name.into(), literal.into())).collect();
        let as_usual =
            (text.len() < 2 * usual.len() + 10_000).then(|| inputs::read(&inputs::write(&values)).ok()).flatten();
        Ok(as_usual.map(|values| Self::of(usual, None, values)).filter(|it| it.text() == text).unwrap_or(own))
    }

    /// This script with new input values, written as in the setting `inputs`. The error is a clause.
    pub fn with_values(&self, text: &str) -> Result<Self, String> {
        let advice = |error: Box<recurrence::Error>| format!("write them as in a = \"cat\"; n = 5. {}", error.message);
        let values = inputs::read(check_length(text)?).map_err(advice)?;
        let names: Vec<&str> = self.inputs().map(|input| input.0).collect();
        // A text that breaks off may have more, and its own error says why.
        match values.iter().find(|it| !names.contains(&it.0.as_str()) && self.0.survey.is_whole) {
            Some((name, _)) if names.is_empty() => {
                Err(format!("there is no input {name}, as this recurrence has none"))
            }
            Some((name, _)) => Err(format!("there is no input {name}; the inputs are {}", names.join(", "))),
            None => Ok(Self::of(&self.0.usual, self.own_text(), values)),
        }
    }

    /// This script with one input set to what was typed into its field. The error is a sentence.
    pub fn typed(&self, input: usize, text: &str) -> Result<Self, String> {
        let Some((name, before)) = self.inputs().nth(input) else { return Ok(self.clone()) };
        let text = check_length(text).map_err(|clause| format!("For {name}, {clause}."))?;
        // As in any other field, a comma in a single number divides thousands.
        let number =
            fields::signed(text).filter(|_| text.contains(',') && before.replace('_', "").parse::<i128>().is_ok());
        let text = &number.map_or(text.into(), |number| number.to_string());
        let literal = inputs::typed(text, before).map_err(|error| format!("For {name}: {}", error.message))?;
        let others = self.0.values.iter().filter(|it| it.0 != name).cloned();
        let typed = Self::of(&self.0.usual, self.own_text(), others.chain([(name.into(), literal)]).collect());
        check_length(typed.text()).map(|_| typed.clone()).map_err(|clause| format!("For {name}, {clause}."))
    }
}

fn check_length(text: &str) -> Result<&str, String> {
    if text.len() > MAX_TEXT_BYTES { Err(format!("use at most {} bytes", grouped(MAX_TEXT_BYTES))) } else { Ok(text) }
}
