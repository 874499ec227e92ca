//! The teacher's card, above the question.

use teaching::practice::nearness::{Expected, LOSES, TRUTHS, WINS, measure, miss};
use teaching::problems::Puzzle;
use teaching::puzzle::Goal;
use teaching::settings::Activity;
use teaching::steps::Answer;

use super::{Briefing, Message};
use crate::html::{Node, Trigger, el};
use crate::state::Shared;
use crate::state::effect::Place;
use crate::store::record::Prediction;
use crate::ui::controls::{alert, button, card, note, number_input, primary, quiet, row, text_input};

impl Briefing {
    pub fn view(&self, shared: &Shared) -> Option<Node<Message>> {
        let (settings, answer) = (shared.settings(), shared.work.summary.as_ref().map(|summary| &summary.answer));
        let answer = answer.filter(|answer| answer.exists());
        let (brief, with_numbers) = (&settings.brief, Self::tells_numbers(shared));
        let goal = brief.goal.filter(|_| settings.activity == Activity::Explore && !shared.predicting);
        let prompt = match brief.prompt.as_str() {
            "" if self.prediction.is_some() => "Predict the answer before you see it.",
            "" if goal.is_some() => "Change the board until its answer is the goal.",
            "" if brief.reveal && !with_numbers => "What is the answer?",
            own => own,
        };
        let may_reveal = brief.reveal && brief.hide.has_any_of_the_solution() && !shared.predicting;
        let prediction =
            self.prediction.as_ref().zip(answer).map(|((_, prediction), answer)| match Expected::of(answer) {
                expected if shared.predicting => self.asking(prediction, &expected),
                expected => verdict(prediction, &expected, with_numbers),
            });
        let card = card("Exercise")
            .attr("class", "card brief")
            .attr("part", "prompt")
            .child_if(!prompt.is_empty(), el("p", "asked").text(prompt))
            .maybe(prediction)
            .child_if(shared.is_in_a_lesson && shared.predicting, note("Only the first prediction is scored."))
            .child_if(shared.activity() != settings.activity, note("This activity opens once you have predicted."))
            .maybe(goal.map(|goal| nearness(goal, &settings.puzzle, answer, with_numbers)))
            .child_if(may_reveal, row().child(button("Reveal", Message::Reveal)));
        (!prompt.is_empty() || may_reveal).then_some(card)
    }

    fn asking(&self, prediction: &Prediction, expected: &Expected) -> Node<Message> {
        let (label, input): (_, fn(&str, &str) -> _) = match expected {
            Expected::Winner(_) => {
                return row()
                    .child(button("The first player wins", Message::PredictWord(WINS)).attr("id", Place::Guess.id()))
                    .child(button("The first player loses", Message::PredictWord(LOSES)));
            }
            Expected::Truth(_) => {
                let [yes, no] = TRUTHS.map(|word| button(word, Message::PredictWord(word)));
                return row().child(yes.attr("id", Place::Guess.id())).child(no);
            }
            Expected::Float(_) => ("Your prediction", text_input),
            Expected::Percent(_) => ("The chance, in percent", number_input),
            // A phone's keypad has neither a minus nor letters.
            Expected::Number(number, label) if number.as_ref().is_none_or(|it| *it < 0.into()) => (*label, text_input),
            Expected::Number(_, label) => (*label, number_input),
        };
        let input = input(label, &prediction.guess)
            .on_input(Message::Type)
            .on(Trigger::Enter, Message::Predict)
            .attr("id", Place::Guess.id());
        row()
            .child(el("label", "row hint").text(label).child(input))
            .child(primary("Check", Message::Predict))
            .child_if(self.unreadable, alert(expected.remedy()))
    }
}

fn verdict(prediction: &Prediction, expected: &Expected, with_numbers: bool) -> Node<Message> {
    let (is_right, words) = expected.judge(&prediction.guess, with_numbers).unwrap_or_default();
    let words = if prediction.round > 0 { words + " Only the first prediction is scored." } else { words };
    let words = el("p", if is_right { "right" } else { "shown" }).stressed(&words);
    el("div", "feedback toolbar")
        .child(words.attr("id", Place::Verdict.id()).attr("tabindex", "-1"))
        .child(quiet("Predict again", Message::PredictAgain))
}

fn nearness(goal: Goal, puzzle: &Puzzle, answer: Option<&Answer>, with_numbers: bool) -> Node<Message> {
    let missed = |answer| measure(answer, goal.measure).map(|it| miss(&it, &goal.number.into(), with_numbers));
    let wanted = goal.in_words(puzzle);
    let (class, words) = match answer.map(missed) {
        None => ("shown", format!("Goal: {wanted}.")),
        Some(None) => ("shown", format!("Goal: {wanted}. There is no way.")),
        Some(Some(Some(miss))) => ("shown", format!("Goal: {wanted}. Now {miss}.")),
        Some(Some(None)) => ("right met", format!("✓ «Goal met:» {wanted}.")),
    };
    el("div", "feedback").attr("role", "status").child(el("p", class).stressed(&words))
}
