//! What follows from a change of settings: events for the host, and work. One job runs at a time,
//! the answer first. A new puzzle supersedes it; a new query waits for it, so that scrubbing does
//! not throw away a table half filled.

use super::layout::Camera;
use super::work::{Reply, Request, Wanted};
use super::{Dialog, Effect, State};
use crate::lesson::{Frame, Query, Summary, unmarked};
use crate::practice::Session;
use crate::settings::{Settings, Step};

#[derive(Default)]
pub struct Work {
    /// Always of the puzzle in force.
    pub summary: Option<Summary>,
    pub progress: f32,
    /// Whether the job has run long enough to report progress.
    pub slow: bool,
    pub cancelled: bool,
    latest_job: u32,
    running: Option<Wanted>,
    /// The query that the frame on show answers.
    answered: Option<Query>,
}

impl Work {
    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// Until then the player shows the last puzzle's timeline.
    pub fn has_frame(&self) -> bool {
        self.answered.is_some()
    }
}

impl State {
    pub(super) fn settle(&mut self, before: Option<Settings>) {
        let first = before.is_none();
        let before = before.unwrap_or_else(|| self.settings.clone());
        let new_puzzle = first || before.puzzle != self.settings.puzzle;
        if new_puzzle {
            self.forget_puzzle(&before);
        }
        if new_puzzle || before.mode != self.settings.mode {
            self.practice = self.is_practising().then(|| Session::new(&self.settings.puzzle));
            self.frame = Frame { timeline: self.frame.timeline.take(), ..Frame::default() };
            (self.playing, self.travel, self.work.answered) = (false, None, None);
        }
        if before.step != self.settings.step {
            (self.query.inspect, self.following, self.tree_camera.centre) = (None, true, None);
            self.effects.push(Effect::Stepped);
        }
        if (Settings { step: self.settings.step, ..before }) != self.settings {
            self.effects.push(Effect::Changed);
        }
        if self.is_practising() {
            self.frame = self.session().map(Session::frame).unwrap_or_default();
        }
        self.request_work();
    }

    fn forget_puzzle(&mut self, before: &Settings) {
        let (old, new) = (&before.puzzle, &self.settings.puzzle);
        self.effects.extend(self.work.is_busy().then_some(Effect::Stop));
        self.work = Work { latest_job: self.work.latest_job, ..Work::default() };
        if old.size() != new.size() || old.problem != new.problem {
            self.camera = Camera::default();
        }
        self.query = Query { pace: self.query.pace, ..Query::default() };
        self.cursor = new.size().nearest(self.cursor);
        (self.pair, self.hover) = (None, self.hover.filter(|&square| new.size().contains(square)));
        self.tree_camera = Default::default();
        self.example.take_if(|example| example.settings().puzzle != *new);
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Export { .. } | Dialog::Text(_)));
    }

    fn full_query(&self) -> Query {
        let Settings { step, labels, overlay, costs: cost, .. } = self.settings;
        let (path, window) = (self.settings.path.clone(), self.layout().window());
        Query { step, labels, overlay, cost, path, window, ..self.query.clone() }
    }

    fn request_work(&mut self) {
        if self.work.is_busy() || self.work.cancelled {
            return;
        }
        let query = self.full_query();
        let wanted = match self.work.summary {
            None => Wanted::Summary,
            Some(_) if self.is_practising() || self.work.answered.as_ref() == Some(&query) => return,
            Some(_) => Wanted::Frame(query),
        };
        let work = &mut self.work;
        (work.latest_job, work.running, work.progress) = (work.latest_job.wrapping_add(1), Some(wanted.clone()), 0.0);
        self.effects
            .push(Effect::Start(work.latest_job, Box::new(Request { puzzle: self.settings.puzzle.clone(), wanted })));
    }

    pub(super) fn note_progress(&mut self, job: u32, fraction: f32) {
        if job == self.work.latest_job && self.work.is_busy() {
            (self.work.progress, self.work.slow) = (fraction, true);
        }
    }

    pub(super) fn cancel(&mut self) {
        (self.work.running, self.work.slow, self.work.cancelled) = (None, false, true);
        (self.playing, self.travel) = (false, None);
        self.effects.push(Effect::Stop);
    }

    pub(super) fn receive(&mut self, job: u32, reply: Reply) {
        let latest = job == self.work.latest_job;
        match (self.work.running.take_if(|_| latest), reply) {
            (Some(Wanted::Summary), Reply::Summary(summary)) => {
                self.work.summary = Some(*summary);
                self.announce(self.spoken_answer());
            }
            (Some(Wanted::Frame(query)), Reply::Frame(frame)) if !self.is_practising() => self.show(query, *frame),
            _ => {}
        }
        self.work.slow &= !latest;
    }

    fn show(&mut self, query: Query, frame: Frame) {
        // A new puzzle's first frame must not talk over its answer.
        if self.work.answered.is_some() && frame.explanation != self.frame.explanation {
            self.announce(unmarked(&format!("{} {}", frame.explanation.sentence, frame.explanation.formula)));
        }
        match &frame.timeline {
            Some(timeline) if query.call.is_some() && query.call == self.query.call => {
                self.query.call = None;
                self.seek(Step::At(timeline.step));
            }
            Some(timeline) if self.settings.step.of(timeline.steps + 1) > timeline.steps => {
                self.settings.step = Step::End
            }
            _ => {}
        }
        if let Some(focus) = frame.focus.filter(|_| std::mem::take(&mut self.following)) {
            self.camera = self.layout().showing(focus.square, false);
        }
        (self.frame, self.work.answered) = (frame, Some(query));
    }

    fn spoken_answer(&self) -> String {
        let Some(Summary { digits, headline, .. }) = self.shown_summary() else { return String::new() };
        let count = if digits.len() > 30 { format!("a number of {} digits", digits.len()) } else { digits.clone() };
        unmarked(&format!("Answer: {} {count} {}. {}", headline.before, headline.after, headline.remarks.join(" ")))
    }

    fn announce(&mut self, words: String) {
        if self.touched && !self.playing {
            self.announcement = words;
        }
    }
}
