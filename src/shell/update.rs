//! `update(message) -> effects`.

use std::borrow::Cow;

use teaching::settings::{Activity, SettingError};
use teaching::steps::{Summary, unmarked};

use super::cause::Cause;
use super::{Message, Shell, host};
use crate::activities::explore;
use crate::dialogs::{Dialog, Transfer};
use crate::html::Surface;
use crate::state::effect::{Effect, Timer};
use crate::state::gesture::Gesture;
use crate::state::request::Reply;
use crate::state::work::Finished;

/// How long a notice shows: at least this, or for a long one this for each letter.
const NOTICE_MS: u32 = 2_000;
const LETTER_MS: u32 = 90;
/// The most digits of a count that a screen reader is told; past it, only the length is.
const MAX_SPOKEN_DIGITS: usize = 30;

impl Shell {
    /// Applies a message, and says what the outside world must then do.
    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        self.transact(Cause::of(&message), |shell| shell.route(message))
    }

    /// Runs `action`, and then tells every component what it has changed in the settings.
    pub(super) fn transact(&mut self, cause: Cause, action: impl FnOnce(&mut Self)) -> Vec<Effect> {
        let is_first = !self.host.is_configured;
        self.has_interacted |= cause.is_the_user();
        // While long settings are being read the user is ignored, as they would overwrite any edit.
        if !self.host.is_reading || cause == Cause::Closing || !cause.is_the_user() {
            action(self);
        }
        if self.host.is_configured {
            self.settle(cause, is_first);
        }
        std::mem::take(&mut self.shared.effects)
    }

    /// Passes the change on, and asks for the frame that is now wanted.
    fn settle(&mut self, cause: Cause, is_first: bool) {
        let settings = &mut self.shared.boards.settings;
        let change = if is_first { settings.commit_first() } else { settings.commit() };
        self.broadcast(&change, cause);
        self.report(change, cause);
        self.dialogs.share.is_stepping = self.shared.recording.is_some();
        let (mut query, shared) =
            (self.live.player().and_then(|it| it.unanswered_query(&self.shared)), &mut self.shared);
        let recorded = query.take_if(|_| shared.recording.is_some());
        shared.effects.extend(shared.work.request(&shared.boards.settings.puzzle, query));
        // A recording answers at once. Its frame may bring another table or step, and so another query.
        if let Some(query) = recorded {
            let news = shared.recorded_frame(&query).and_then(|frame| self.live.receive(query, frame, shared));
            self.announce(news);
            self.settle(cause, false);
        }
    }

    pub(super) fn route(&mut self, message: Message) {
        let shared = &mut self.shared;
        let mut asked = None;
        match message {
            Message::Autoplay(true) => self.route(Message::Explore(explore::Message::Play)),
            Message::Autoplay(false) => self.pause(),
            Message::Host(message) => self.configure(message),
            Message::Command(command) => asked = Some(command),
            Message::Explore(_)
            | Message::Play(_)
            | Message::Practice(_)
            | Message::Code(_)
            | Message::Timer(Timer::Step | Timer::Travel | Timer::Game) => {
                asked = self.live.update(message, &mut self.editor, shared)
            }
            Message::Briefing(message) => {
                let before = shared.activity();
                self.briefing.update(message, shared);
                if shared.activity() != before {
                    shared.clear_code_views();
                    self.live.resume(shared);
                }
            }
            Message::Dialog(message) => {
                let form = self.dialogs.share.form();
                asked = self.dialogs.update(message, shared);
                shared.records.has_changed |= self.dialogs.share.form() != form;
            }
            Message::OpenWork(text) => self.open_work(&text),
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
            self.dialogs.open.take_if(|open| matches!(open, Dialog::Gallery(_)));
        }
        self.host.update(message, &mut self.shared);
        let goal = self.goal_names().into_iter().next();
        if goal.is_some() && std::mem::replace(&mut self.keeping.goal, goal.clone()) != goal {
            self.restore_goal_edits();
        }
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

    /// The summary of a recurrence brings its table's shape, or its mistake.
    fn note_table(&mut self) {
        if self.shared.note_found(self.editor.draft.is_some()) {
            self.live.forget_frame();
        }
        let is_the_hosts = self.host.given == self.settings().puzzle && !self.host.is_an_address;
        let error = self.shared.mistake().filter(|_| is_the_hosts).map(SettingError::in_recurrence);
        self.shared.effects.extend(error.map(Effect::Refused));
    }

    fn announce(&mut self, news: Option<String>) {
        if let Some(news) = news.filter(|_| self.has_interacted && !self.live.is_autoplaying()) {
            self.announcement = news;
        }
    }

    fn receive(&mut self, job: u32, reply: Reply) {
        let news = match self.shared.work.receive(job, reply) {
            Some(Finished::Summary) if self.settings().activity == Activity::Play => {
                self.note_table();
                Some(String::new())
            }
            Some(Finished::Summary) => {
                self.note_table();
                self.briefing.note_answer(&mut self.shared, self.has_interacted);
                // A mistake is an alert of its own.
                Some(self.shown_summary().filter(|it| it.answer.exists()).map(spoken).unwrap_or_default())
            }
            Some(Finished::Frame(query, frame)) if self.shared.recording.is_none() => {
                self.live.receive(query, *frame, &mut self.shared)
            }
            _ => None,
        };
        self.announce(news);
    }
}

fn spoken(Summary { digits, headline, .. }: &Summary) -> String {
    let count = if headline.omits_count { String::new() } else { spoken_number(digits) };
    let out_of = headline.out_of.as_deref().map(|all| format!(" out of{}", spoken_number(all))).unwrap_or_default();
    unmarked(format!("Answer: {}{count}{out_of} {}. {}", headline.before, headline.after, headline.remarks.join(" ")))
}

fn spoken_number(digits: &str) -> String {
    match digits.len() {
        ..=MAX_SPOKEN_DIGITS => format!(" {digits}"),
        length => format!(" a number of {length} digits"),
    }
}
