use teaching::practice::nearness::{Expected, measure};
use teaching::practice::progress::Progress;
use teaching::practice::session::Attempt;
use teaching::problems::Puzzle;
use teaching::settings::brief::{Brief, Part};
use teaching::settings::{Activity, Settings, link};

use crate::state::Shared;
use crate::state::boards::{Undo, read_link};
use crate::state::effect::{Effect, Place};
use crate::state::kept::Run;
use crate::state::runs::run_of;

/// Of a larger board, the edits towards a goal are not kept.
const MAX_KEPT_AREA: u64 = 2_500;
const MAX_TYPED: usize = 60;

#[derive(Clone, Default)]
pub(crate) struct Briefing {
    /// While a prediction is asked for.
    pub(super) prediction: Option<Run>,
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
            let run = run_of(shared.settings());
            // It names no board, so that seeing the table afterwards does not set `saw_key`.
            Run {
                board: String::new(),
                progress: shared.runs.progress(&run.exercise).cloned().unwrap_or_default(),
                ..run
            }
        });
        self.unreadable = false;
        shared.predicting = self.prediction.as_ref().is_some_and(|run| !run.progress.over);
    }

    pub fn update(&mut self, message: Message, shared: &mut Shared) -> Option<()> {
        self.unreadable = false;
        let progress = self.prediction.as_mut().map(|run| &mut run.progress);
        match message {
            Message::Type(text) => progress?.typed = text.chars().take(MAX_TYPED).collect(),
            Message::Predict => self.predict(shared)?,
            Message::PredictWord(word) => {
                progress?.typed = word.into();
                self.predict(shared)?;
            }
            Message::PredictAgain => {
                let progress = progress?;
                (progress.score.round, progress.question) = (progress.score.round.saturating_add(1), 0);
                (progress.typed, progress.over, shared.predicting) = (String::new(), false, true);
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
        let progress = &mut self.prediction.as_mut().filter(|_| shared.predicting)?.progress;
        let judged = Expected::of(&shared.work.summary.as_ref()?.answer).judge(&progress.typed, false);
        self.unreadable = judged.is_none();
        let (correct, _) = judged?;
        (progress.over, progress.question, shared.predicting) = (true, 1, false);
        let settings = shared.settings();
        let question =
            if settings.brief.prompt.is_empty() { settings.sentence() } else { settings.brief.prompt.clone() };
        shared.effects.extend([
            Effect::Answered(Attempt::new("prediction", question, progress.typed.trim().into(), correct)),
            Effect::Completed(Activity::Practice, [correct.into(), 1]),
            Effect::Focus(Place::Verdict),
        ]);
        Some(())
    }

    /// A new answer has come. Only the learner's own edit completes a goal.
    pub fn note_answer(&mut self, shared: &mut Shared, by_user: bool) {
        let (settings, answer) = (shared.settings(), shared.work.summary.as_ref().and_then(|it| measure(&it.answer)));
        let is_met =
            settings.activity == Activity::Explore && answer.is_some() && answer == settings.brief.goal.map(Into::into);
        if !std::mem::replace(&mut self.was_met, is_met) && is_met && by_user {
            shared.effects.push(Effect::Completed(Activity::Explore, [1, 1]));
        }
    }

    /// `given`, the host's board, identifies a goal's run. There is none until an edit, or it would overwrite stored ones.
    pub fn run_on_show(&self, given: &Puzzle, shared: &Shared) -> Option<Run> {
        self.prediction.clone().or_else(|| goal_run(given, shared).filter(|run| !run.progress.typed.is_empty()))
    }

    /// Brings back the edits that were made towards a goal. An undo returns to the board that was given.
    pub fn restore_edits(given: &Puzzle, shared: &mut Shared) -> Option<()> {
        let run = goal_run(given, shared).filter(|_| shared.settings().puzzle == *given)?;
        let link = shared.runs.progress(&run.exercise).map(|progress| &progress.typed).filter(|it| !it.is_empty())?;
        let kept = read_link(link).ok().filter(|kept| kept.puzzle.question() == given.question())?;
        shared.boards.change(kept.puzzle, Undo::Separate);
        Some(())
    }

    pub(super) fn tells_numbers(shared: &Shared) -> bool {
        !shared.settings().brief.hide.has(Part::Answer)
    }
}

fn goal_run(given: &Puzzle, shared: &Shared) -> Option<Run> {
    let (now, is_edited) = (shared.settings(), shared.boards.can_undo() || shared.boards.can_redo());
    let is_small = |puzzle: &Puzzle| puzzle.size().area() <= MAX_KEPT_AREA;
    let goal =
        now.brief.goal.filter(|_| now.activity == Activity::Explore && is_small(given) && is_small(&now.puzzle))?;
    let link = |puzzle: &Puzzle| {
        let brief = Brief { goal: Some(goal), ..Brief::default() };
        link::write(&Settings { puzzle: puzzle.clone(), brief, ..Settings::default() })
    };
    let typed = if is_edited { link(&now.puzzle) } else { String::new() };
    let progress = Progress { typed, ..Progress::default() };
    Some(Run { page: String::new(), board: String::new(), exercise: link(given), progress })
}
