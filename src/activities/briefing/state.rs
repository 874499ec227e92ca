use teaching::practice::nearness::{Expected, measure};
use teaching::practice::session::Attempt;
use teaching::settings::Activity;
use teaching::settings::brief::Part;

use crate::state::Shared;
use crate::state::effect::{Effect, Place};
use crate::state::runs::{exercise_of, name_of};
use crate::store::record::{Content, Prediction};

const MAX_TYPED: usize = 60;

#[derive(Clone, Default)]
pub(crate) struct Briefing {
    /// While one is asked for, with the name of its record.
    pub(super) prediction: Option<(String, Prediction)>,
    /// Whether what was given as a prediction could not be read.
    pub(super) unreadable: bool,
    was_met: bool,
}

#[derive(Clone)]
pub(crate) enum Message {
    Type(String),
    Predict,
    PredictWord(&'static str),
    PredictAgain,
    Reveal,
}

impl Briefing {
    pub fn resume(&mut self, shared: &mut Shared) {
        self.prediction = shared.settings().asks_for_a_prediction().then(|| {
            let name = name_of(&exercise_of(shared.settings()));
            match shared.records.progress(&name) {
                Some(Content::Prediction(prediction)) => (name, prediction.clone()),
                _ => (name, Prediction::default()),
            }
        });
        self.unreadable = false;
        shared.predicting = self.prediction.as_ref().is_some_and(|(_, prediction)| !prediction.is_made);
    }

    pub fn update(&mut self, message: Message, shared: &mut Shared) {
        self.unreadable = false;
        match (message, &mut self.prediction) {
            (Message::Reveal, _) => {
                shared.boards.settings.brief.hide.reveal_the_solution();
                shared.effects.push(Effect::Focus(Place::Board));
            }
            (_, None) => {}
            (Message::Type(text), Some((_, prediction))) => prediction.guess = text.chars().take(MAX_TYPED).collect(),
            (Message::Predict, _) => self.predict(shared),
            (Message::PredictWord(word), Some((_, prediction))) => {
                prediction.guess = word.into();
                self.predict(shared);
            }
            (Message::PredictAgain, Some((_, prediction))) => {
                *prediction = Prediction { round: prediction.round.saturating_add(1), ..Prediction::default() };
                shared.predicting = true;
                shared.effects.push(Effect::Focus(Place::Guess));
            }
        }
    }

    fn predict(&mut self, shared: &mut Shared) {
        let (Some((_, prediction)), Some(summary), true) =
            (&mut self.prediction, &shared.work.summary, shared.predicting)
        else {
            return;
        };
        let Some((correct, _)) = Expected::of(&summary.answer).judge(&prediction.guess, false) else {
            self.unreadable = true;
            return;
        };
        (prediction.is_made, shared.predicting) = (true, false);
        shared.effects.push(Effect::Focus(Place::Verdict));
        // The first verdict tells the answer, or some of it.
        if prediction.round > 0 {
            return;
        }
        let settings = shared.settings();
        let question =
            if settings.brief.prompt.is_empty() { settings.sentence() } else { settings.brief.prompt.clone() };
        shared.effects.extend([
            Effect::Answered(Attempt::new("prediction", question, prediction.guess.trim().into(), correct)),
            Effect::Completed(Activity::Practice, [correct.into(), 1]),
        ]);
    }

    /// A new answer has come. Only the learner's own edit completes a goal.
    pub fn note_answer(&mut self, shared: &mut Shared, by_user: bool) {
        let goal = shared.settings().brief.goal.filter(|_| shared.settings().activity == Activity::Explore);
        let judged = goal.zip(shared.work.summary.as_ref());
        let is_met = judged.is_some_and(|(goal, it)| measure(&it.answer, goal.measure) == Some(goal.number.into()));
        if !std::mem::replace(&mut self.was_met, is_met) && is_met && by_user {
            shared.effects.push(Effect::Completed(Activity::Explore, [1, 1]));
        }
    }

    pub fn progress(&self) -> Option<(&str, Content)> {
        self.prediction.as_ref().map(|(name, prediction)| (name.as_str(), Content::Prediction(prediction.clone())))
    }

    pub(super) fn tells_numbers(shared: &Shared) -> bool {
        !shared.settings().brief.hide.has(Part::Answer)
    }
}
