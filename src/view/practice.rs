use super::controls::{button, card, note, primary, row, segment, segments, setting, text_input};
use crate::app::{Action, Field, State};
use crate::markup::{Node, el};
use crate::practice::{Input, Session};
use crate::settings::{Controls, Method};

pub fn card_of(state: &State) -> Option<Node> {
    let card = card("Practice").attr("part", "practice");
    let card = match state.practice.as_ref()? {
        Ok(session) => card.child(question(state, session)),
        Err(reason) => card.child(el("p", "").text(reason)),
    };
    let puzzle = &state.settings.puzzle;
    let kinds = segments("Practise")
        .child(segment("Table", puzzle.method != Method::Memo, Action::Set("method", "table")))
        .child(segment("Memo", puzzle.method == Method::Memo, Action::Set("method", "memo")));
    let choices = row()
        .child(el("span", "hint").text("Level"))
        .maybe(setting(state, "level"))
        .child_if(puzzle.has_paths(), kinds);
    let footer = el("div", "toolbar footer").child(choices).child(button("New exercise", Action::NewExercise));
    Some(card.child_if(state.settings.controls == Controls::Full || state.session().is_none(), footer))
}

fn question(state: &State, session: &Session) -> Node {
    let (names, solved) = (state.settings.names(), session.is_solved());
    let place = match session.input() {
        Some(_) => format!("Question {} of {}", session.at + 1, session.questions()),
        None => "Done".into(),
    };
    let prompt = el("p", "prompt").attr("id", "prompt").attr("tabindex", "-1").stressed(&session.prompt(names));
    let mut feedback = el("div", "feedback").attr("role", "status");
    for hint in session.hints(names).iter().filter(|_| !solved) {
        feedback.push(note(&format!("«Hint.» {hint}")));
    }
    if let Some(verdict) = &session.verdict {
        let (class, lead) = match (verdict.correct, verdict.finished) {
            (true, _) => ("right", "«Right.» "),
            (false, true) => ("shown", ""),
            (false, false) => ("wrong", "«Not yet.» "),
        };
        feedback.push(el("p", class).stressed(&format!("{lead}{}", verdict.message)));
    }
    el("div", "quiz").child(el("p", "hint").text(&place)).child(prompt).child(answers(session)).child(feedback)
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
