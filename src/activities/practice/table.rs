//! Practice with `ask="table"`: what its messages do, and its two cards.

use teaching::practice::filling::Filling;
use teaching::practice::session::Attempt;
use teaching::settings::{Activity, Settings};

use super::Message;
use crate::html::{Node, Trigger, el};
use crate::state::Shared;
use crate::state::effect::{Effect, Place};
use crate::ui::controls::{alert, button, number_input, primary, row, text_input, toggle};

pub(super) fn update(filling: &mut Filling, message: Message, shared: &mut Shared) {
    match message {
        Message::Type(text) => filling.write(&text),
        Message::Predict(prediction) => {
            filling.write(prediction.word());
            if filling.next().is_some() {
                filling.go_on();
            }
        }
        Message::Check => go_on(filling, shared),
        Message::Previous => {
            filling.go_back();
            shared.effects.push(Effect::Focus(Place::Guess));
        }
        _ => {}
    }
}

fn go_on(filling: &mut Filling, shared: &mut Shared) {
    if filling.go_on() {
        let (question, answer) = (shared.settings().sentence(), filling.entries());
        let score = [filling.score.unaided as u64, filling.cells() as u64];
        shared.effects.push(Effect::Answered(Attempt::new("table", question, answer, filling.is_over)));
        shared.effects.extend(filling.is_over.then_some(Effect::Completed(Activity::Practice, score)));
        shared.effects.push(Effect::Reveal(Place::Feedback));
    }
    shared.effects.push(Effect::Focus(if filling.is_over { Place::Prompt } else { Place::Guess }));
}

pub(super) fn answers(filling: &Filling) -> Node<Message> {
    if filling.is_over {
        return row().child(primary("Try it again", Message::Again));
    }
    let mut row = row();
    if let Some(words) = filling.input().predictions() {
        for word in words {
            row.push(toggle(word.label(), filling.text() == word.word(), Message::Predict(word)));
        }
    } else {
        // A phone's keypad has no minus.

        let input = (if filling.is_signed() { text_input } else { number_input })("Your answer", filling.text());
        row.push(input.on_input(Message::Type).on(Trigger::Enter, Message::Check).attr("id", Place::Guess.id()));
    }
    let is_last = filling.next().is_none();
    row.child(primary(if is_last { "Check" } else { "Next cell" }, Message::Check).attr("id", Place::Check.id()))
        .child(button("Previous cell", Message::Previous).enabled(!filling.is_at_first()))
        .maybe(filling.remedy().map(alert))
}

pub(super) fn feedback(filling: &Filling, settings: &Settings) -> Node<Message> {
    let mut feedback = el("div", "feedback").attr("id", Place::Feedback.id()).attr("role", "status");
    for (finding, class) in filling.findings(settings.names()).iter().zip(["wrong", "note"]) {
        feedback.push(el("p", class).stressed(finding));
    }
    feedback
}
