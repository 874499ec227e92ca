//! Carries out the shell's effects: the host's events, storage, timers, focus and exports.

use teaching::puzzle::Setting;
use teaching::settings::{Activity, Field, Settings, link};

use super::board::Board;
use super::results;
use super::shim::Signal;
use super::storage::Area;
use crate::export::Destination;
use crate::export::output::Output;
use crate::export::share::Form;
use crate::js::object;
use crate::state::effect::{Effect, Timer};

impl Board {
    pub(super) fn perform(&mut self, effect: Effect) {
        match (effect, &mut self.page) {
            (Effect::Changed, _) => self.shim.emit("knightly-change", self.snapshot.settings()),
            (Effect::Stepped, _) => {
                self.shim.emit("knightly-step", object(&[("step", self.step()), ("steps", self.steps())]));
            }
            (Effect::Answered(attempt), _) => self.shim.emit("knightly-answer", results::attempt(&attempt)),
            (Effect::Completed(activity, score), _) => {
                let [score, out_of] = score.map(|number| (number as f64).into());
                let mode = Settings { activity, ..Settings::default() }.shown(Field::Setting(Setting::Mode));
                self.shim
                    .emit("knightly-complete", object(&[("mode", mode.into()), ("score", score), ("outOf", out_of)]));
            }
            (Effect::Refused(error), _) => {
                let detail = [("message", error.to_string().into()), ("setting", error.setting.as_str().into())];
                self.shim.emit("knightly-error", object(&detail));
            }
            (Effect::Navigated(settings), _) if self.shell.shared.records.is_for_the_app() => {
                self.shim.push_history(link::write(&settings))
            }
            (Effect::Persist, page) => {
                self.snapshot.save_work(&self.shell);
                // In a task of its own, so that storing never delays the drawing.
                if let Some(page) = page {
                    page.signal_soon(Signal::Persist);
                }
            }
            (Effect::Announce, _) => self.shim.announce(),
            (Effect::KeepForGood, _) => self.shim.keep_for_good(),
            (Effect::SaveWork, Some(page)) => {
                let file = Destination::File { name: "knightly-work.json", media_type: "application/json" };
                if let Some(message) =
                    page.export(Output::Text(self.shell.work_as_file(&Area::of_all_tabs(&self.shim)), file))
                {
                    self.dispatch(message);
                }
            }
            (Effect::Wake(timer, delay), Some(page)) => page.wake(timer, delay),
            // A notice that comes before there is a page waits for one.
            (timer @ Effect::Wake(Timer::Notice, _), None) => self.pending.push(timer),
            (Effect::MeasureFrame, Some(_)) => {
                let share = self.shell.dialogs.share.of(self.shell.settings(), &Form::Iframe);
                if let Some(hash) = share.usable_hash() {
                    self.shim.measure(&hash, &share.frame_widths(), &self.shim.callback(Signal::Measured));
                }
            }
            (Effect::Focus(place), Some(page)) => page.focus(place),
            (Effect::Reveal(place), Some(page)) => page.reveal(place),
            (Effect::EnterFullScreen, Some(page)) => page.enter_full_screen(),
            (Effect::LeaveFullScreen, Some(page)) => page.leave_full_screen(),
            (Effect::Export(export), Some(page)) => {
                let has_editor = !self.shell.settings().puzzle.facts().has_board()
                    || self.shell.settings().activity == Activity::Code;
                let output = self.shell.output(export, page.palette(), || self.shim.script(has_editor));
                if let Some(message) = output.and_then(|output| page.export(output)) {
                    self.dispatch(message);
                }
            }
            _ => {}
        }
    }
}
