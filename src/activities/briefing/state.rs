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

    pub fn update(&mut self, message: Message, shared: &mut Shared) -> Option<()> {
        self.unreadable = false;
        let prediction = self.prediction.as_mut().map(|(_, prediction)| prediction);
        match message {
            Message::Type(text) => prediction?.guess = text.chars().take(MAX_TYPED).collect(),
            Message::Predict => self.predict(shared)?,
            Message::PredictWord(word) => {
                prediction?.guess = word.into();
                self.predict(shared)?;
            }
            Message::PredictAgain => {
                let prediction = prediction?;
                *prediction = Prediction { round: prediction.round.saturating_add(1), ..Prediction::default() };
                shared.predicting = true;
                shared.effects.push(Effect::Focus(Place::Guess));
            }
            Message::Reveal => {
                shared.boards.settings.brief.hide.reveal_the_solution();
                shared.effects.push(Effect::Focus(Place::Board));
            }
        }
        None
    }

    fn predict(&mut self, shared: &mut Shared) -> Option<()> {
        let (_, prediction) = self.prediction.as_mut().filter(|_| shared.predicting)?;
        let judged = Expected::of(&shared.work.summary.as_ref()?.answer).judge(&prediction.guess, false);
        self.unreadable = judged.is_none();
        let (correct, _) = judged?;
        (prediction.is_made, shared.predicting) = (true, false);
        shared.effects.push(Effect::Focus(Place::Verdict));
        // The first verdict tells the answer, or some of it.
        if prediction.round > 0 {
            return None;
        }
        let settings = shared.settings();
        let question =
            if settings.brief.prompt.is_empty() { settings.sentence() } else { settings.brief.prompt.clone() };
        shared.effects.extend([
            Effect::Answered(Attempt::new("prediction", question, prediction.guess.trim().into(), correct)),
            Effect::Completed(Activity::Practice, [correct.into(), 1]),
        ]);
        Some(())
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
