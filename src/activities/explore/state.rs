use teaching::puzzle::Step;
use teaching::settings::Settings;
use teaching::settings::brief::Parts;
use teaching::steps::{Explanation, Frame, Query, unmarked};

use super::conceal::conceal;
use super::player::{Player, seek};
use crate::draw::Palette;
use crate::draw::picture::Picture;
use crate::state::Shared;
use crate::state::change::Change;

#[derive(Clone, Default)]
pub(crate) struct Explore {
    pub frame: Frame,
    /// The query that `frame` answers. `None` until the first has come.
    answered: Option<Query>,
    /// What has been taken out of `frame`.
    hidden: Parts,
    pub player: Player,
    /// The number typed into “Go to call”, until a frame says which step that is.
    pub(super) sought_call: Option<u64>,
}

impl Explore {
    pub fn on_change(&mut self, change: &Change, shared: &mut Shared) {
        if change.exercise || self.hidden != shared.hidden() {
            // A recurrence's last table stays until there is another.
            let stays = shared.found().is_some() && self.hidden == shared.hidden();
            let frame = if stays { std::mem::take(&mut self.frame) } else { Frame::default() };
            *self = Self { hidden: shared.hidden(), frame, ..Self::default() };
        }
        // A gallery is new at every step.
        if change.step && self.frame.frontiers().is_some() {
            shared.selection.page = 0;
        }
    }

    pub fn picture<'a>(&'a self, shared: &'a Shared, palette: &'a Palette) -> Picture<'a> {
        let settings = shared.settings();
        Picture {
            travel: self.player.travel,
            pair: shared.selection.pair,
            compared: shared.recording.as_ref().and_then(|recording| recording.comparison.as_ref()),
            ..Picture::still(shared.setup(), &self.frame, shared.layout(), palette, settings.names())
        }
    }

    /// All that the frame on show should answer.
    pub fn query(&self, shared: &Shared) -> Query {
        let Settings { step, labels, overlay, greedy, costs, merge, rolling, .. } = *shared.settings();
        Query {
            step,
            labels,
            overlay,
            greedy,
            merge,
            rolling,
            cost: costs,
            listing: if shared.setup().is_bare() { shared.preferences.language } else { Default::default() },
            path: shared.settings().path_on_show(shared.hidden()).cloned(),
            window: shared.layout().window(),
            pace: shared.preferences.pace,
            inspect: shared.selection.inspect,
            chosen: shared.selection.repeats,
            page: shared.selection.page,
            toggled: shared.selection.folds.toggled(self.steps_done(step)),
            call: self.sought_call,
            table: shared.settings().table.clone().unwrap_or_default(),
            wants_rows: false,
        }
    }

    /// The query, unless the frame on show answers it.
    pub fn unanswered_query(&self, shared: &Shared) -> Option<Query> {
        Some(self.query(shared)).filter(|query| self.answered.as_ref() != Some(query) && !shared.is_stale())
    }

    pub(super) fn steps_done(&self, step: Step) -> u64 {
        step.of(self.frame.timeline.as_ref().map_or(u64::MAX, |timeline| timeline.steps))
    }

    /// Shows a frame that has been computed. Gives its explanation, if a screen reader should hear it.
    pub fn receive(&mut self, query: Query, mut frame: Frame, shared: &mut Shared) -> Option<String> {
        // What the learner's own code does is never hidden from them.
        let is_recorded = shared.recording.is_some();
        conceal(&mut frame, &query, if is_recorded { Parts::default() } else { shared.hidden() });
        let settings = &mut shared.boards.settings;
        match &frame.timeline {
            // A click on a cell of theirs goes to its next write.
            Some(timeline) if is_recorded && timeline.step != query.step.of(timeline.steps) && query.call.is_none() => {
                seek(settings, Step::At(timeline.step));
            }
            Some(timeline) if query.call.is_some() && query.call == self.sought_call => {
                self.sought_call = None;
                seek(settings, Step::At(timeline.step));
            }
            Some(timeline) if settings.step.of(timeline.steps + 1) > timeline.steps => settings.step = Step::End,
            _ => {}
        }
        if let Some(focus) = frame.focus()
            && std::mem::take(&mut shared.viewport.follows_focus)
        {
            shared.viewport.camera = shared.layout().showing(focus.square, false);
        }
        // A new puzzle's first frame must not talk over its answer.
        let is_news = self.answered.replace(query).is_some() && frame.explanation != self.frame.explanation;
        self.frame = frame;
        let Explanation { sentence, formula, moral, .. } = &self.frame.explanation;
        is_news.then(|| unmarked(format!("{sentence} {formula} {moral}").trim_end()))
    }
}
