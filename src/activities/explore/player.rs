//! Stepping, playing, and browsing the paths.

use engine::count::Count;
use notation::fields;
use teaching::puzzle::{Overlay, Step};
use teaching::settings::Settings;
use teaching::steps::{Answer, Timeline};

use super::message::PathChoice;
use crate::state::Shared;
use crate::state::effect::{Effect, Timer};

/// What each speed is called, and the milliseconds that it rests on a step.
pub const SPEEDS: [(&str, u32); 5] = [("½×", 1_800), ("1×", 900), ("2×", 450), ("5×", 180), ("20×", 45)];
/// The first steps need reading, and the rest repeat them: each rest is shorter, down to a share of the first.
const QUICKENING: f64 = 0.9;
const QUICKEST: f64 = 0.16;
/// In milliseconds.
const MAX_FIRST_REST: u32 = 400;
const TRAVEL_DELAY: u32 = 200;
const TRAVEL_TICK: u32 = 16;
const HURRIED_PRESSES: u32 = 8;

#[derive(Clone, Default)]
pub(crate) struct Player {
    pub playing: bool,
    /// How many moves along the path on show the piece has come.
    pub travel: Option<f64>,
    /// The share of a full rest that it takes by now.
    rest: f64,
}

/// Goes to a step, and shows it: whatever covered the table is put away.
pub(super) fn seek(settings: &mut Settings, step: Step) {
    (settings.step, settings.path) = (step, None);
    if settings.overlay == Overlay::Through {
        settings.overlay = Overlay::None;
    }
}

/// While the frame is behind its stops are too, so this and [`step_back`] go by notches until it catches up.
pub(super) fn step_forward(timeline: &Timeline, settings: &mut Settings) {
    let now = settings.step.of(timeline.steps);
    seek(settings, if now == timeline.step { timeline.forward } else { Step::At(now + timeline.notch) });
}

pub(super) fn step_back(timeline: &Timeline, settings: &mut Settings) {
    let now = settings.step.of(timeline.steps);
    seek(settings, if now == timeline.step { timeline.back } else { Step::At(now.saturating_sub(timeline.notch)) });
}

/// The first steps need reading, so only the last presses are long ones.
pub(super) fn hurry(timeline: &Timeline, presses: u32, settings: &mut Settings) {
    let now = settings.step.of(timeline.steps);
    let stride = (timeline.steps - now).div_ceil(presses.max(1).into());
    if presses <= 1 && now < timeline.steps {
        seek(settings, Step::At(timeline.steps));
    } else if presses <= HURRIED_PRESSES && stride > 1 {
        seek(settings, Step::At(now + stride - 1));
    }
}

/// The number of the last path, unless it is too long to be a setting.
pub(crate) fn last_path(answer: &Answer) -> Option<&Count> {
    let digits = answer.count.bits() as f64 * std::f64::consts::LOG10_2;
    (digits < fields::MAX_DIGITS as f64).then_some(&answer.count)
}

impl Player {
    pub fn slide(&mut self, step: u64, timeline: Option<&Timeline>, settings: &mut Settings) {
        self.playing = false;
        seek(settings, if timeline.is_some_and(|timeline| step < timeline.steps) { Step::At(step) } else { Step::End });
    }

    pub fn play(&mut self, shared: &mut Shared) {
        let settings = &mut shared.boards.settings;
        (self.playing, self.rest) = (true, 1.0);
        let step = if settings.step == Step::End { Step::At(0) } else { settings.step };
        seek(settings, step);
        shared.effects.push(Effect::Wake(Timer::Step, SPEEDS[shared.preferences.speed].1.min(MAX_FIRST_REST)));
    }

    pub fn play_on(&mut self, timeline: Option<&Timeline>, shared: &mut Shared) {
        match timeline {
            _ if !self.playing || shared.work.is_busy() => {}
            Some(timeline) => {
                step_forward(timeline, &mut shared.boards.settings);
                self.playing = shared.settings().step != Step::End;
            }
            None => self.playing = false,
        }
        self.rest = (self.rest * QUICKENING).max(QUICKEST);
        let rest = f64::from(SPEEDS[shared.preferences.speed].1) * self.rest;
        shared.effects.extend(self.playing.then_some(Effect::Wake(Timer::Step, rest as u32)));
    }

    pub fn choose_path(&mut self, choice: PathChoice, shared: &mut Shared) {
        // Without a last path to go round to, browsing stops at both ends.
        let last = shared.shown_summary().and_then(|summary| last_path(&summary.answer)).cloned();
        let settings = &mut shared.boards.settings;
        let (one, now) = (Count::from(1u32), settings.path.take().unwrap_or_default());
        let next = &now + &one;
        let has_next = last.as_ref().map_or_else(|| next.to_string().len() <= fields::MAX_DIGITS, |last| now < *last);
        settings.path = match (choice, last) {
            (PathChoice::Hide, _) => None,
            (PathChoice::Previous, Some(last)) if now <= one || now > last => Some(last.max(one)),
            (PathChoice::Previous, _) if now > one => Some(now - one),
            (PathChoice::Next, _) if has_next => Some(next),
            (PathChoice::First, _) | (PathChoice::Next, Some(_)) => Some(one),
            (PathChoice::Random, Some(last)) => Some(shared.random.count_up_to(&last)),
            _ => Some(now.max(one)),
        };
        (settings.overlay, self.playing) = (Overlay::None, false);
        if settings.path.is_some() && !shared.reduced_motion {
            self.travel = Some(0.0);
            shared.effects.push(Effect::Wake(Timer::Travel, TRAVEL_DELAY));
        }
    }

    /// Three moves a second, or faster where a path of this many squares would otherwise take more than five.
    pub fn move_piece(&mut self, squares: usize, shared: &mut Shared) {
        let moves = squares.saturating_sub(1) as f64;
        let stride = if shared.work.is_busy() { 0.0 } else { (moves / 5.0).max(3.0) * f64::from(TRAVEL_TICK) / 1000.0 };
        let arrived = |travel: f64| stride > 0.0 && travel >= moves;
        let on_show = shared.settings().path.is_some();
        self.travel = self.travel.map(|travel| travel + stride).filter(|&travel| on_show && !arrived(travel));
        shared.effects.extend(self.travel.map(|_| Effect::Wake(Timer::Travel, TRAVEL_TICK)));
    }
}
