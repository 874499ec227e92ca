//! Practice's parts of the page. The question comes before the board, and the answering after it.

use engine::paths::{Base, Combine};
use engine::table::Method;
use notation::labels::Names;
use teaching::practice::quiz::Input;
use teaching::practice::session::Session;
use teaching::problems::Puzzle;
use teaching::problems::facts::TableKind;
use teaching::problems::words::whole_count;
use teaching::puzzle::Setting;
use teaching::settings::brief::{Ask, Part};
use teaching::settings::{Choice, Controls, Settings};

use super::state::Exercise;
use super::{Message, Practice, table};
use crate::html::{Node, Surface, Trigger, el, nothing};
use crate::state::command::{Command, Panel};
use crate::state::effect::Place;
use crate::ui::code;
use crate::ui::controls::{
    button, card, choices, note, number_input, pan, primary, quiet, row, segment, segments, text_input, zoom,
};
use crate::ui::question::{answer, card_of, fixed, sentence};
use crate::ui::screen::{Screen, ViewContext};

impl Practice {
    pub fn view(&self, cx: ViewContext<'_>) -> Screen<Message> {
        let settings = cx.settings;
        let question = card_of()
            .child(sentence(settings, &fixed))
            .child_if(cx.summary.is_ok(), el("div", "result").child(answer(cx.summary)))
            .maybe(before_remainder(cx));
        Screen {
            lead: el("div", "lead").child(question).child(self.prompt(settings)),
            tools: None,
            over: None,
            player: cx.zoomable.then(|| {
                let pan = (cx.layout.camera.zoom > 1.0).then(|| pan(Surface::Board));
                el("div", "toolbar").child(zoom(Surface::Board)).maybe(pan)
            }),
            details: el("div", "details").child(self.answering(cx)).maybe(code::recurrence(cx)),
        }
    }

    fn prompt(&self, settings: &Settings) -> Node<Message> {
        let names = settings.names();
        let (place, words, on_cells) = match &self.exercise {
            Exercise::Table(filling) if filling.is_over => ("Done".into(), filling.prompt(names), false),
            Exercise::Table(filling) => (
                format!("{} of {} filled", filling.filled(), filling.cells()),
                filling.prompt(names),
                !filling.is_of_distances(),
            ),
            Exercise::Questions(session) => match session.input() {
                None => ("Done".into(), session.prompt(names), false),
                Some(input) => {
                    let place = format!("Question {} of {}", session.at + 1, session.questions());
                    (place, session.prompt(names), matches!(input, Input::Number | Input::Squares | Input::WinOrLose))
                }
            },
            Exercise::Unavailable(reason) => (String::new(), reason.clone(), false),
        };
        let meaning = (on_cells && settings.puzzle.facts().has_board()).then(|| {
            el("details", "")
                .child(el("summary", "hint").text("What do the numbers mean?"))
                .child(meaning(&settings.puzzle))
        });
        let docstring = || Some(el("p", "hint").text(&settings.puzzle.inputs.script()?.meaning()?));
        let prompt = el("p", "prompt").attr("id", Place::Prompt.id()).attr("tabindex", "-1").stressed(&words);
        card("Practice")
            .attr("part", "practice")
            .child(el("p", "hint").text(&place))
            .child(prompt)
            .maybe(meaning.or_else(docstring))
    }

    fn answering(&self, cx: ViewContext<'_>) -> Node<Message> {
        let settings = cx.settings;
        let (answers, feedback) = match &self.exercise {
            Exercise::Questions(session) => Some((answers(session, cx), feedback(session, settings.names()))),
            Exercise::Table(filling) => Some((table::answers(filling), table::feedback(filling, settings))),
            Exercise::Unavailable(_) => None,
        }
        .unzip();
        let has_run = answers.is_some();
        // Another exercise would not be the one that the teacher has set.
        let is_set = matches!(self.exercise, Exercise::Table(_))
            || !settings.brief.prompt.is_empty()
            || settings.brief.hide.has(Part::Key);
        el("div", "card foot")
            .attr("part", "practice")
            // A second try would come after every answer had been seen.
            .maybe(answers.filter(|_| !(self.is_over() && cx.hidden.has(Part::Key))))
            .maybe(feedback)
            .child_if(settings.controls == Controls::Full && !is_set || !has_run, footer(settings))
            .child_if(has_run, asides(self.is_over(), settings))
    }
}

/// The questions ask for whole counts, so a remainder needs the one that it comes from.
fn before_remainder(cx: ViewContext<'_>) -> Option<Node<Message>> {
    let summary = cx.summary.ok().filter(|summary| summary.answer.residue.is_some())?;
    Some(note(&whole_count(&summary.answer.count)))
}

/// What the table's numbers are, for a learner who comes straight to the exercise.
fn meaning(puzzle: &Puzzle) -> Node<Message> {
    let noun = puzzle.facts().path.unwrap_or("way");
    let span = if puzzle.solver.base == Base::Start { "from the start to it" } else { "from it to the target" };
    match puzzle.pose().model().map(|model| model.combine) {
        Some(Combine::Win) => {
            return note(
                "Whoever cannot move loses. A square is «W» if the player to move there can win, and else «L».",
            );
        }
        Some(Combine::Min | Combine::Max) => {
            return note(&format!(
                "A square's own number is on its ⟨coin⟩. Its «total» is that of the best path {span}. It «reads» the squares that it chooses among."
            ));
        }
        _ => {}
    }
    let counted = match puzzle.facts().table {
        TableKind::Board => format!("A square counts the {noun}s {span}."),
        _ => format!("In layer k, a square counts the {noun}s of k moves {span}."),
    };
    note(&format!("{counted} It «reads» the squares whose numbers it adds up."))
}

fn footer(settings: &Settings) -> Node<Message> {
    let memo = settings.puzzle.solver.method == Method::Memo;
    let kinds = segments("Practise")
        .child(segment("Table", !memo, Command::Choose(Choice::Method(Method::Table))))
        .child(segment("Memo", memo, Command::Choose(Choice::Method(Method::Memo))))
        .child_if(
            !settings.puzzle.facts().has_board(),
            segment("Recurrence", false, Command::Choose(Choice::Ask(Ask::Recurrence))),
        );
    let choices = row()
        .child(el("span", "hint").text("Level"))
        .maybe(choices(Setting::Level, settings))
        .child_if(settings.puzzle.facts().takes(Setting::Method), kinds);
    el("div", "toolbar footer").child(choices).child(button("New exercise", Message::NewExercise).once())
}

fn asides(is_over: bool, settings: &Settings) -> Node<Message> {
    let solution = if is_over { "Explore this board" } else { "Show the solution" };
    el("div", "row asides")
        .child_if(settings.has_header() && !settings.brief.keeps_a_secret(), quiet(solution, Command::ShowSolution))
        .child_if(
            settings.remembers() && !settings.brief.hide.has(Part::Key),
            quiet("My work", Command::Open(Panel::Work)),
        )
        .child_if(settings.remembers(), quiet("Forget my work", Command::Open(Panel::Forget)))
}

fn feedback(session: &Session, names: Names) -> Node<Message> {
    let mut feedback = el("div", "feedback").attr("id", Place::Feedback.id()).attr("role", "status");
    for hint in if session.is_solved() { Vec::new() } else { session.hints(names) } {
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
fn answers(session: &Session, ViewContext { hidden, is_in_a_lesson, .. }: ViewContext<'_>) -> Node<Message> {
    let (input, solved) = (session.input(), session.is_solved());
    let predict = |at: usize| input?.predictions().map(|both| button(both[at].label(), Message::Predict(both[at])));
    let main = match input {
        None => primary("Try it again", Message::Again),
        // The lesson has a Next of its own.
        Some(_) if is_in_a_lesson && session.outcome().is_some() => button("See how you did", Message::Check),
        Some(_) if is_in_a_lesson && solved => primary("Next question", Message::Check),
        Some(_) if solved => primary("Next", Message::Check),
        Some(Input::HitOrCompute | Input::WinOrLose | Input::TrueOrFalse) => predict(0).unwrap_or_else(nothing),
        Some(Input::Pairs) => primary("That is all of them", Message::Check),
        Some(Input::Squares | Input::Number) => primary("Check", Message::Check),
    };
    // A phone's keypad has no minus.
    let guess = (if session.is_signed() { text_input } else { number_input })("Your answer", &session.entry.text)
        .on_input(Message::Type)
        .on(Trigger::Enter, Message::Check)
        .attr("id", Place::Guess.id());
    let is_withheld = !solved && hidden.has(Part::Answer) && session.help_tells_answer();
    let help = button(if session.hints_taken < 2 { "Hint" } else { "Show me" }, Message::Help).once();
    row()
        .child_if(input == Some(Input::Number), guess)
        .child(main.attr("id", Place::Check.id()))
        .maybe(predict(1).filter(|_| !solved))
        .child_if(input.is_some(), help.enabled(!solved && !is_withheld))
        .child_if(is_withheld, el("span", "hint").text("The answer is hidden, so the rest is yours to find."))
}
