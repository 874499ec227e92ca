//! Stepping, playing, and browsing the paths.

use super::{Effect, PathChoice, State, Timer};
use crate::count::{Count, grouped};
use crate::notation::fields;
use crate::settings::{Overlay, Step};

/// What each speed is called, and the milliseconds that it rests on a step.
pub const SPEEDS: [(&str, u32); 5] = [("½×", 1_800), ("1×", 900), ("2×", 450), ("5×", 180), ("20×", 45)];
const TRAVEL_TICK: u32 = 16;

impl State {
    /// Goes to a step, and shows it: whatever covered the table is put away.
    pub(super) fn seek(&mut self, step: Step) {
        self.settings.step = step;
        self.settings.path = None;
        if self.settings.overlay == Overlay::Through {
            self.settings.overlay = Overlay::None;
        }
    }

    pub(super) fn slide(&mut self, step: u64) {
        let steps = self.frame.timeline.as_ref().map_or(0, |timeline| timeline.steps);
        self.playing = false;
        self.seek(if step < steps { Step::At(step) } else { Step::End });
    }

    pub(super) fn seek_call(&mut self, text: &str) -> Result<(), String> {
        let calls = self.frame.timeline.as_ref().map_or(0, |timeline| timeline.steps / 2);
        let call = fields::whole(text).filter(|call| (1..=calls).contains(call));
        self.query.call = Some(call.ok_or_else(|| format!("Use a whole number from 1 to {}.", grouped(calls)))?);
        self.playing = false;
        Ok(())
    }

    pub(super) fn step_once(&mut self, forward: bool) {
        let Some(timeline) = &self.frame.timeline else { return };
        let step = match self.settings.step.of(timeline.steps) {
            // The frame is behind, so its stops are too: go by notches until it catches up.
            step if step != timeline.step && forward => Step::At(step + timeline.notch),
            step if step != timeline.step => Step::At(step.saturating_sub(timeline.notch)),
            _ if forward => timeline.forward,
            _ => timeline.back,
        };
        self.seek(step);
    }

    pub(super) fn play(&mut self, playing: bool) {
        self.playing = playing && !self.is_practising();
        if self.playing {
            self.seek(if self.settings.step == Step::End { Step::At(0) } else { self.settings.step });
            self.effects.push(Effect::Wake(Timer::Play, SPEEDS[self.speed].1.min(400)));
        }
    }

    pub(super) fn wake(&mut self, timer: Timer) {
        match timer {
            Timer::Notice => self.notice = None,
            Timer::Play if self.playing => {
                if !self.work.is_busy() {
                    self.step_once(true);
                    self.playing = self.settings.step != Step::End && self.frame.timeline.is_some();
                }
                self.effects.extend(self.playing.then_some(Effect::Wake(Timer::Play, SPEEDS[self.speed].1)));
            }
            Timer::Play => {}
            Timer::Travel => self.move_piece(),
        }
    }

    /// The number of the last path, unless it is too long to be a setting.
    pub fn last_path(&self) -> Option<&Count> {
        let summary = self.work.summary.as_ref().filter(|summary| summary.digits.len() <= fields::MAX_DIGITS)?;
        Some(&summary.answer.count)
    }

    pub(super) fn choose_path(&mut self, choice: PathChoice) {
        let (one, now) = (Count::from(1u32), self.settings.path.take().unwrap_or_default());
        // Without a last path to go round to, browsing stops at both ends.
        let last = self.last_path().cloned();
        let next = &now + &one;
        let has_next = last.as_ref().map_or_else(|| next.to_string().len() <= fields::MAX_DIGITS, |last| now < *last);
        self.settings.path = match (choice, last) {
            (PathChoice::Hide, _) => None,
            (PathChoice::Previous, Some(last)) if now <= one || now > last => Some(last.max(one)),
            (PathChoice::Previous, _) if now > one => Some(now - one),
            (PathChoice::Next, _) if has_next => Some(next),
            (PathChoice::First, _) | (PathChoice::Next, Some(_)) => Some(one),
            (PathChoice::Random, Some(last)) => Some(self.random.count_up_to(&last)),
            _ => Some(now.max(one)),
        };
        self.settings.overlay = Overlay::None;
        (self.draft, self.playing) = (None, false);
        if self.settings.path.is_some() && !self.reduced_motion {
            self.travel = Some(0.0);
            self.effects.push(Effect::Wake(Timer::Travel, 200));
        }
    }

    /// Three moves a second, or faster where the path would otherwise take more than five.
    fn move_piece(&mut self) {
        let moves = self.frame.trail.len().saturating_sub(1) as f64;
        let stride = if self.work.is_busy() { 0.0 } else { (moves / 5.0).max(3.0) * f64::from(TRAVEL_TICK) / 1000.0 };
        let arrived = |travel: f64| stride > 0.0 && travel >= moves;
        self.travel = self
            .travel
            .map(|travel| travel + stride)
            .filter(|&travel| !arrived(travel) && self.settings.path.is_some());
        self.effects.extend(self.travel.map(|_| Effect::Wake(Timer::Travel, TRAVEL_TICK)));
    }
}
