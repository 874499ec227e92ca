//! `update(message) -> effects`, and what follows from any change of settings.

use std::borrow::Cow;
use std::rc::Rc;

use super::{Message, Shell, host};
use crate::activities::explore::conceal::conceal;
use crate::activities::{code, explore};
use crate::dialogs;
use crate::draw::layout::Camera;
use crate::html::Surface;
use crate::state::command::Command;
use crate::state::effect::{Effect, Timer};
use crate::state::gesture::Gesture;
use crate::state::request::Reply;
use crate::state::work::Finished;
use teaching::settings::{Activity, Settings, Sight};
use teaching::steps::answer::Summary;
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
            Message::Dialog(dialogs::Message::Close)
            | Message::Command(Command::StopPresenting)
            | Message::Explore(explore::Message::Ask(Command::StopPresenting)) => Self::Closing,
            Message::Explore(explore::Message::Commit) | Message::Code(code::Message::Tables(_)) => Self::NotTheUser,
            Message::Explore(explore::Message::Type(..)) => Self::Typing,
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
        self.change(Cause::of(&message), |shell| shell.route(message))
    }

    /// Makes a change, and all that follows from it.
    pub fn change(&mut self, cause: Cause, change: impl FnOnce(&mut Self)) -> Vec<Effect> {
        let before = self.host.has_spoken.then(|| self.settings().clone());
        self.touched |= cause != Cause::NotTheUser;
        // The settings that are on their way would undo an edit.
        if !self.host.awaited || matches!(cause, Cause::Closing | Cause::NotTheUser) {
            change(self);
        }
        if self.host.has_spoken {
            self.settle(before, cause);
        }
        std::mem::take(&mut self.shared.effects)
    }

    pub(super) fn route(&mut self, message: Message) {
        let shared = &mut self.shared;
        let mut asked = None;
        match message {
            Message::Play => self.explore.player.play(shared),
            Message::Pause => self.explore.player.playing = false,
            Message::Host(message) => {
                // Playing on would write its steps over the link that was just gone to.
                self.explore.player.playing &= !matches!(message, host::Message::Address(_));
                self.host.update(message, shared);
                if self.host.awaited {
                    self.explore.player.stop();
                    self.gesture = Gesture::default();
                }
                let strays = std::mem::take(&mut self.host.strays);
                if !strays.is_empty() {
                    self.notify(format!("Left out of the link: “{}”.", strays.join("”, “")).into());
                }
            }
            Message::Command(command) => asked = Some(command),
            Message::Explore(message) => asked = self.explore.update(message, shared),
            Message::Game(message) => asked = self.play.update(message, shared),
            Message::Practice(message) => asked = self.practice.update(message, shared),
            Message::Code(message) => _ = self.code.update(message, shared),
            Message::Briefing(message) => _ = self.briefing.update(message, shared),
            Message::Dialog(message) => {
                let opens_a_page = matches!(&message, dialogs::Message::EditPage(link) if !link.is_empty());
                asked = self.dialogs.update(message, shared);
                if opens_a_page {
                    self.notify("Change the board. Then press Lessons, and Save as page.".into());
                }
            }
            Message::Transfer(transfer) => {
                self.explore.player.playing &=
                    !matches!(transfer, dialogs::Transfer::Show(..) | dialogs::Transfer::Instead(..));
                self.dialogs.receive(transfer, shared);
            }
            Message::Key(press) => self.press(&press),
            Message::Focused => shared.viewport.cursor_shown = !self.gesture.is_pressed(),
            Message::Blurred => shared.viewport.cursor_shown = false,
            Message::Pointer(surface, pointer) => self.point(surface, pointer),
            Message::Wheel(surface, wheel) => self.turn_wheel(surface, wheel),
            Message::Resized(Surface::Board, size) => shared.viewport.canvas = size,
            Message::Resized(Surface::Tree, size) => self.explore.tree.canvas = size,
            Message::Notice(notice) => self.notify(notice.into()),
            Message::Timer(Timer::Notice) => self.notice = None,
            Message::Timer(Timer::Play) if shared.settings().activity == Activity::Play => self.play.wake(shared),
            Message::Timer(Timer::Play) => self.explore.player.play_on(self.explore.frame.timeline.as_ref(), shared),
            Message::Timer(Timer::Travel) => self.explore.player.move_piece(self.explore.frame.trail.len(), shared),
            Message::Progress(job, fraction) => shared.work.note_progress(job, fraction),
            Message::Reply(job, reply) => self.receive(job, reply),
        }
        if let Some(command) = asked {
            self.obey(command);
        }
    }

    pub(super) fn notify(&mut self, notice: Cow<'static, str>) {
        self.shared.effects.push(Effect::Wake(Timer::Notice, NOTICE_MS.max(notice.len() as u32 * LETTER_MS)));
        (self.announcement, self.notice) = (notice.to_string(), Some(notice));
    }

    /// `before` is `None` the first time.
    fn settle(&mut self, before: Option<Settings>, cause: Cause) {
        let sight = std::mem::take(&mut self.shared.boards.settings.sight);
        let new_puzzle = before.as_ref().is_none_or(|before| before.puzzle != self.settings().puzzle);
        let before = before.unwrap_or_else(|| self.settings().clone());
        if new_puzzle {
            self.forget_puzzle(&before, cause);
        }
        let now = self.settings();
        let is_new =
            new_puzzle || (before.activity, before.seed, before.brief.ask) != (now.activity, now.seed, now.brief.ask);
        if is_new {
            // A drag builds on the board, and the activity, that it began with.
            if cause != Cause::Pointing {
                self.gesture = Gesture::default();
            }
            self.begin_activity();
        }
        if is_new || self.explore.hidden != self.shared.hidden() {
            self.explore.forget_frame();
            (self.explore.hidden, self.shared.work.answered) = (self.shared.hidden(), None);
        }
        if before.program != self.settings().program {
            self.code.resume(&mut self.shared);
        }
        if before.labels != self.settings().labels {
            self.play.replay(self.shared.settings());
        }
        self.practice.settle();
        let has_moved_on = self.run_on_show().is_some_and(|run| self.shared.runs.note(run));
        let Self { shared, explore, host, .. } = self;
        let (settings, by_user) = (&shared.boards.settings, cause != Cause::NotTheUser);
        host.has_given_a_board |= shared.boards.fault.is_none();
        let changed = has_moved_on || before != *settings;
        self.has_work |= changed && by_user || shared.runs.has_changed();
        shared.effects.extend((changed && self.has_work).then_some(Effect::Keep));
        if std::mem::take(&mut shared.boards.replaced) && by_user && before != *settings {
            shared.effects.push(Effect::Left(Box::new(before.clone())));
        }
        if before.step != settings.step {
            explore.follow_step(settings.step);
            shared.effects.push(Effect::Stepped);
        }
        if (Settings { step: settings.step, ..before }) != *settings {
            shared.effects.push(Effect::Changed);
        }
        if sight != Sight::default() {
            self.take_up_sight(sight);
        }
        let shared = &mut self.shared;
        let query = (shared.settings().activity == Activity::Explore).then(|| self.explore.full_query(shared));
        shared.effects.extend(shared.work.request(&shared.boards.settings.puzzle, query));
    }

    fn forget_puzzle(&mut self, before: &Settings, cause: Cause) {
        let shared = &mut self.shared;
        let (old, new) = (&before.puzzle, &shared.boards.settings.puzzle);
        // A half-typed field builds on the board that it began with.
        if cause != Cause::Typing {
            self.explore.editor.draft = None;
        }
        if old.size() != new.size() || old.problem() != new.problem() {
            shared.viewport.camera = Camera::default();
        }
        shared.viewport.keep_within(new.size());
        shared.effects.extend(shared.work.forget());
        self.explore.forget_puzzle(new);
        self.dialogs.forget_puzzle();
    }

    fn receive(&mut self, job: u32, reply: Rc<Reply>) {
        match Rc::into_inner(reply).and_then(|reply| self.shared.work.receive(job, reply)) {
            Some(Finished::Summary) if self.settings().activity != Activity::Play => {
                self.announce(self.shown_summary().map(spoken).unwrap_or_default());
                self.briefing.note_answer(&mut self.shared, self.touched);
            }
            Some(Finished::Frame(query, mut frame)) if self.settings().activity == Activity::Explore => {
                conceal(&mut frame, &query, &self.settings().puzzle, self.shared.hidden());
                // A new puzzle's first frame must not talk over its answer.
                if self.shared.work.has_frame() && frame.explanation != self.explore.frame.explanation {
                    self.announce(unmarked(&format!("{} {}", frame.explanation.sentence, frame.explanation.formula)));
                }
                self.explore.show(query, *frame, &mut self.shared);
            }
            _ => {}
        }
    }

    fn announce(&mut self, words: String) {
        if self.touched && !self.explore.player.playing {
            self.announcement = words;
        }
    }
}

fn spoken(Summary { digits, headline, .. }: &Summary) -> String {
    let count =
        if digits.len() > MAX_SPOKEN_DIGITS { format!("a number of {} digits", digits.len()) } else { digits.clone() };
    unmarked(&format!("Answer: {} {count} {}. {}", headline.before, headline.after, headline.remarks.join(" ")))
}
