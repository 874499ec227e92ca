//! What the editor holds before the learner has written any code.

use recurrence::Named;
use recurrence::limits::SMALL_STEPS;

use super::calling::written;
use super::problem::Problem;
use crate::source::Language;

pub fn text(problem: &Problem, language: Language) -> String {
    let is_python = language == Language::Python;
    let name = language.spell(problem.function());
    let inputs = Named::of(&problem.text);
    let parameters = Vec::from_iter(inputs.0.iter().map(|input| input.0.as_str())).join(", ");
    // Other inputs than those on show, whose answer may be hidden.
    let example = (1..4).filter_map(|seed| problem.dealer().exercise(0, seed)).find(|it| *it != inputs);
    let mut notes =
        vec![problem.classic.map_or("Give the recurrence's answer for these inputs.", |it| it.0.about).to_owned()];
    if let Some(case) = example.and_then(|inputs| problem.case(inputs, SMALL_STEPS)) {
        let (values, value) = (Vec::from_iter(case.inputs.0.into_iter().map(|input| input.1)), case.value.in_words());
        notes.push(format!(
            "{} is {}.",
            written(&name, &values, language),
            if is_python { value } else { value.to_lowercase() }
        ));
    }
    let may_fail = problem.classic.map_or(problem.text.contains("inf"), |it| !it.0.without_a_solution.is_empty());
    notes.extend(may_fail.then(|| "Where there is no way, give -1 or infinity.".into()));
    let comment = |sign| notes.iter().map(|note| format!("{sign} {note}\n")).collect::<String>();
    match language {
        Language::Python => format!("{}def {name}({parameters}):\n    return 0\n", comment("#")),
        Language::JavaScript => format!("{}function {name}({parameters}) {{\n  return 0;\n}}\n", comment("//")),
    }
}
