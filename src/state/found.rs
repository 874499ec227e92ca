//! The table on show, where its shape is found by running a text and so comes with the answer.

use engine::board::Size;
use teaching::problems::Setup;
use teaching::steps::{Found, Headline, Mistake, Summary};

use super::Shared;

impl Shared {
    /// The table's shape, from a recording or an activity's sketch, or else the latest recurrence that had an answer.
    pub fn found(&self) -> Option<&Found> {
        let recorded = self.recording.as_ref().map(|recording| &recording.shown.found);
        recorded.or(self.sketched.as_ref()).or_else(|| self.last_good.as_ref()?.found.as_ref())
    }

    /// The size of the board or table that is drawn.
    pub fn size(&self) -> Size {
        self.setup().size
    }

    pub fn setup(&self) -> Setup<'_> {
        let own = self.recording.as_ref().map(|recording| Setup::bare(&recording.board));
        own.unwrap_or_else(|| self.on_show().puzzle.setup()).found(self.found())
    }

    /// Whether the table on show, if any, is that of an earlier text.
    pub fn is_stale(&self) -> bool {
        let is_of_a_text = self.settings().puzzle.inputs.script().is_some() && self.recording.is_none();
        is_of_a_text && self.work.summary.as_ref().is_none_or(|it| it.found.is_none())
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        self.work.summary.as_ref()?.answer.mistake()
    }

    /// A summary has come. The last good table outlasts a mistake that `is_typed`. Says whether the table is now of
    /// another size.
    pub fn note_found(&mut self, is_typed: bool) -> bool {
        let before = self.found().map(|found| found.size);
        match &self.work.summary {
            Some(Summary { found: found @ Some(_), headline, calls, .. }) => {
                // Its answer would be a false one to the new question. Its remarks only hold their place.
                let (before, after) = ("No answer yet".into(), String::new());
                let headline = Headline { before, after, omits_count: true, ..headline.clone() };
                self.last_good = Some(Summary { found: found.clone(), headline, calls: *calls, ..Summary::default() });
            }
            _ => _ = self.last_good.take_if(|_| !is_typed),
        }
        let is_resized = self.found().map(|found| found.size) != before;
        // The first table keeps the view that its link has asked for.
        if is_resized && before.is_some() {
            self.viewport.camera = Default::default();
        }
        self.viewport.keep_within(self.size());
        is_resized
    }
}
