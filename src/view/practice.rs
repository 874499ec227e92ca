use super::controls::{button, card, note, primary, row, segment, segments, setting, text_input};
use crate::app::{Action, Field, State};
use crate::markup::{Node, el};
use crate::notation::names::Names;
use crate::practice::{Input, Session};
use crate::settings::{Base, Controls, Method, ProblemKind};

/// The question. It comes before the board, and the answering after it.
pub fn prompt(state: &State) -> Option<Node> {
    let (place, words) = match state.practice.as_ref()? {
        Ok(session) if session.input().is_none() => ("Done".into(), session.prompt(state.settings.names())),
        Ok(session) => {
            (format!("Question {} of {}", session.at + 1, session.questions()), session.prompt(state.settings.names()))
        }
        Err(reason) => (String::new(), reason.clone()),
    };
    let prompt = el("p", "prompt").attr("id", "prompt").attr("tabindex", "-1").stressed(&words);
    Some(
        card("Practice")
            .attr("part", "practice")
            .child(el("p", "hint").text(&place))
            .child(prompt)
            .maybe(meaning(state)),
    )
}

/// What the table's numbers are, for a learner who comes straight to the exercise.
fn meaning(state: &State) -> Option<Node> {
    let puzzle = &state.settings.puzzle;
    state.session()?.input().filter(|input| matches!(input, Input::Number | Input::Squares))?;
    let span = if puzzle.base == Base::Start { "from the start to it" } else { "from it to the target" };
    let counted = match puzzle.problem {
        ProblemKind::Grid => format!("A square counts the paths {span}"),
        _ => format!("In layer k, a square counts the walks of k moves {span}"),
    };
    Some(note(&format!("{counted}. It «reads» the squares whose numbers it adds up.")))
}

pub fn answering(state: &State) -> Node {
    let (puzzle, session) = (&state.settings.puzzle, state.session());
    let kinds = segments("Practise")
        .child(segment("Table", puzzle.method != Method::Memo, Action::Set("method", "table")))
        .child(segment("Memo", puzzle.method == Method::Memo, Action::Set("method", "memo")));
    let choices = row()
        .child(el("span", "hint").text("Level"))
        .maybe(setting(state, "level"))
        .child_if(puzzle.has_paths(), kinds);
    let footer = el("div", "toolbar footer").child(choices).child(button("New exercise", Action::NewExercise));
    el("div", "card foot")
        .attr("part", "practice")
        .maybe(session.map(answers))
        .maybe(session.map(|session| feedback(session, state.settings.names())))
        .child_if(state.settings.controls == Controls::Full || session.is_none(), footer)
}

fn feedback(session: &Session, names: Names) -> Node {
    let mut feedback = el("div", "feedback").attr("id", "feedback").attr("role", "status");
    for hint in session.hints(names).iter().filter(|_| !session.is_solved()) {
        feedback.push(note(&format!("«Hint.» {hint}")));
    }
    feedback.maybe(session.verdict.as_ref().map(|verdict| {
        let (class, lead) = match (verdict.correct, verdict.finished) {
            (true, _) => ("right", "«Right.» "),
            (false, true) => ("shown", ""),
            (false, false) => ("wrong", "«Not yet.» "),
        };
        el("p", class).stressed(&format!("{lead}{}", verdict.message))
    }))
}

/// The main button keeps its place, and so the focus, from Check to Next.
fn answers(session: &Session) -> Node {
    let (input, solved) = (session.input(), session.is_solved());
    let main = match input {
        None => primary("Try it again", Action::Again),
        Some(_) if solved => primary("Next", Action::Check),
        Some(Input::HitOrCompute) => button("Hit", Action::Say("hit")),
        Some(Input::Pairs) => primary("That is all of them", Action::Check),
        Some(Input::Squares | Input::Number) => primary("Check", Action::Check),
    };
    let guess =
        text_input(Field::Guess, "Your answer", &session.entry.text).attr("id", "guess").attr("inputmode", "numeric");
    row()
        .child_if(input == Some(Input::Number), guess)
        .child(main.attr("id", "check"))
        .child_if(input == Some(Input::HitOrCompute) && !solved, button("Compute", Action::Say("compute")))
        .child_if(
            input.is_some(),
            button(if session.hints_taken < 2 { "Hint" } else { "Show me" }, Action::Help).enabled(!solved),
        )
}
