//! `update(message) -> effects`, and what follows from any change of settings.

use std::borrow::Cow;

use super::{Message, Shell, host};
use crate::activities::{code, explore};
use crate::dialogs::{self, Transfer};
use crate::editor::{self, Tool};
use crate::html::Surface;
use crate::state::Shared;
use crate::state::change::Change;
use crate::state::command::Command;
use crate::state::effect::{Effect, Timer};
use crate::state::gesture::Gesture;
use crate::state::request::Reply;
use crate::state::work::Finished;
use teaching::settings::{Activity, Viewpoint};
use teaching::steps::Summary;
use teaching::steps::unmarked;

/// How long a notice shows: at least this, or for a long one this for each letter.
const NOTICE_MS: u32 = 2_000;
const LETTER_MS: u32 = 90;
/// Of a longer count, a screen reader is told only the length.
const MAX_SPOKEN_DIGITS: usize = 30;

/// What brought a message about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cause {
    Typing,
    Pointing,
    /// A button or a key.
    Pressing,
    /// The user closed something, which the browser may have done already.
    Closing,
    NotTheUser,
}

impl Cause {
    fn of(message: &Message) -> Self {
        match message {
            Message::Dialog(dialogs::Message::Close) | Message::Command(Command::StopPresenting) => Self::Closing,
            Message::Explore(explore::Message::Edit(edit)) | Message::Code(code::Message::Edit(edit)) => match edit {
                editor::Message::Commit => Self::NotTheUser,
                editor::Message::Type(..) => Self::Typing,
                _ => Self::Pressing,
            },
            Message::Code(code::Message::Tables(_)) => Self::NotTheUser,
            Message::Pointer(..) => Self::Pointing,
            Message::Command(_)
            | Message::Explore(_)
            | Message::Game(_)
            | Message::Practice(_)
            | Message::Code(_)
            | Message::Briefing(_)
            | Message::Dialog(_)
            | Message::Key(_) => Self::Pressing,
            _ => Self::NotTheUser,
        }
    }
}

impl Shell {
    /// Applies a message, and says what the outside world must then do.
    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        self.transact(Cause::of(&message), |shell| shell.route(message))
    }

    /// Runs `action`, and then tells every component what it has changed in the settings.
    pub(super) fn transact(&mut self, cause: Cause, action: impl FnOnce(&mut Self)) -> Vec<Effect> {
        let is_first = !self.host.is_configured;
        self.touched |= cause != Cause::NotTheUser;
        // The settings that are on their way would undo an edit.
        if !self.host.is_reading || matches!(cause, Cause::Closing | Cause::NotTheUser) {
            action(self);
        }
        if self.host.is_configured {
            let settings = &mut self.shared.boards.settings;
            let change = if is_first { settings.commit_first() } else { settings.commit() };
            self.broadcast(&change, cause);
            self.report(change, cause);
            let (query, shared) = (self.live.unanswered_query(&self.shared), &mut self.shared);
            shared.effects.extend(shared.work.request(&shared.boards.settings.puzzle, query));
        }
        std::mem::take(&mut self.shared.effects)
    }

    pub(super) fn route(&mut self, message: Message) {
        let shared = &mut self.shared;
        let mut asked = None;
        match message {
            Message::Play => self.route(Message::Explore(explore::Message::Play)),
            Message::Pause => self.pause(),
            Message::Host(message) => self.configure(message),
            Message::Command(command) => asked = Some(command),
            Message::Explore(_)
            | Message::Game(_)
            | Message::Practice(_)
            | Message::Code(_)
            | Message::Timer(Timer::Step | Timer::Travel | Timer::Game) => {
                asked = self.live.update(message, &mut self.editor, shared)
            }
            Message::Briefing(message) => _ = self.briefing.update(message, shared),
            Message::Dialog(message) => {
                let opens_a_page = matches!(&message, dialogs::Message::EditPage(link) if !link.is_empty());
                asked = self.dialogs.update(message, shared);
                if opens_a_page {
                    self.notify("Change the board. Then press Lessons, and Save as page.".into());
                }
            }
            Message::Transfer(transfer) => {
                if matches!(transfer, Transfer::Show(..) | Transfer::Instead(..)) {
                    self.pause();
                }
                self.dialogs.receive(transfer, &mut self.shared);
            }
            Message::Key(press) => self.press(&press),
            Message::Focused => shared.viewport.cursor_shown = !self.gesture.is_pressed(),
            Message::Blurred => shared.viewport.cursor_shown = false,
            Message::Pointer(surface, pointer) => self.point(surface, pointer),
            Message::Wheel(surface, wheel) => self.turn_wheel(surface, wheel),
            Message::Resized(Surface::Board, size) => shared.viewport.canvas = size,
            Message::Resized(Surface::Tree, size) => shared.viewport.tree_canvas = size,
            Message::Notice(notice) => self.notify(notice.into()),
            Message::Timer(Timer::Notice) => self.notice = None,
            Message::Progress(job, fraction) => shared.work.note_progress(job, fraction),
            Message::Reply(job, reply) => self.receive(job, reply),
        }
        if let Some(command) = asked {
            self.run_command(command);
        }
    }

    fn configure(&mut self, message: host::Message) {
        // Playing on would write its steps over the link that was just gone to.
        if matches!(message, host::Message::Address(_)) {
            self.pause();
        }
        self.host.update(message, &mut self.shared);
        if self.host.is_reading {
            self.route(Message::Explore(explore::Message::Stop));
            self.gesture = Gesture::default();
        }
        let junk = std::mem::take(&mut self.host.junk);
        if !junk.is_empty() {
            self.notify(format!("Left out of the link: “{}”.", junk.join("”, “")).into());
        }
    }

    pub(super) fn pause(&mut self) {
        self.route(Message::Explore(explore::Message::Pause));
    }

    pub(super) fn notify(&mut self, notice: Cow<'static, str>) {
        self.shared.effects.push(Effect::Wake(Timer::Notice, NOTICE_MS.max(notice.len() as u32 * LETTER_MS)));
        (self.announcement, self.notice) = (notice.to_string(), Some(notice));
    }

    fn broadcast(&mut self, change: &Change, cause: Cause) {
        let shared = &mut self.shared;
        shared.viewport.on_change(change, shared.boards.settings.puzzle.size());
        shared.selection.on_change(change);
        shared.revision += u64::from(change.program);
        if change.puzzle {
            shared.effects.extend(shared.work.forget());
            self.editor.forget_puzzle(&shared.settings().puzzle);
            self.dialogs.forget_puzzle();
            // A half-typed field builds on the board that it began with.
            self.editor.draft.take_if(|_| cause != Cause::Typing);
        }
        if change.exercise {
            // A drag builds on the board, and the activity, that it began with.
            if cause != Cause::Pointing {
                self.gesture = Gesture::default();
            }
            self.resume_activity();
        }
        self.live.on_change(change, &mut self.shared);
        if change.viewpoint != Viewpoint::default() {
            if change.viewpoint.inspect.is_some_and(|square| self.shared.selection.inspect != Some(square)) {
                self.editor.tool = Tool::Inspect;
            }
            self.shared.set_viewpoint(change.viewpoint);
        }
    }

    /// Asks for the work to be stored, and for the host's events.
    fn report(&mut self, change: Change, cause: Cause) {
        let has_progressed = self.run_on_show().is_some_and(|run| self.shared.runs.note(run));
        let (changed, by_user) = (has_progressed || change.previous.is_some(), cause != Cause::NotTheUser);
        let Shared { boards, runs, effects, .. } = &mut self.shared;
        self.host.has_valid_board |= boards.fault.is_none();
        self.has_work |= changed && by_user || runs.has_changed();
        effects.extend((changed && self.has_work).then_some(Effect::Persist));
        if std::mem::take(&mut boards.navigated) && by_user {
            effects.extend(change.previous.map(|previous| Effect::Navigated(previous.into())));
        }
        effects.extend(change.step.then_some(Effect::Stepped));
        effects.extend(change.other_than_step.then_some(Effect::Changed));
    }

    fn receive(&mut self, job: u32, reply: Reply) {
        let news = match self.shared.work.receive(job, reply) {
            Some(Finished::Summary) if self.settings().activity != Activity::Play => {
                self.briefing.note_answer(&mut self.shared, self.touched);
                Some(self.shown_summary().map(spoken).unwrap_or_default())
            }
            Some(Finished::Frame(query, frame)) => self.live.receive(query, *frame, &mut self.shared),
            _ => None,
        };
        if let Some(news) = news.filter(|_| self.touched && !self.live.is_autoplaying()) {
            self.announcement = news;
        }
    }
}

fn spoken(Summary { digits, headline, .. }: &Summary) -> String {
    let count =
        if digits.len() > MAX_SPOKEN_DIGITS { format!("a number of {} digits", digits.len()) } else { digits.clone() };
    unmarked(&format!("Answer: {} {count} {}. {}", headline.before, headline.after, headline.remarks.join(" ")))
}
