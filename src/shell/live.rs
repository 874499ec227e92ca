//! The one activity that is live. The rest of the shell reaches it through these methods.

use engine::board::Square;
use teaching::settings::Activity;
use teaching::steps::{Frame, Query};

use super::Message;
use crate::activities::code::{self, Code};
use crate::activities::explore::{self, Explore};
use crate::activities::play::Play;
use crate::activities::practice::Practice;
use crate::draw::Palette;
use crate::draw::picture::Picture;
use crate::editor::Editor;
use crate::state::Shared;
use crate::state::change::Change;
use crate::state::command::Command;
use crate::state::effect::Timer;
use crate::state::gesture::{Dragged, Hold};
use crate::state::input::KeyPress;
use crate::store::record::Content;
use crate::ui::screen::{Screen, ViewContext};

pub(crate) enum Live {
    Explore(Box<Explore>),
    Play(Box<Play>),
    Practice(Box<Practice>),
    /// The code activity, with an Explore of its own for playback while the learner steps through their code.
    Code(Box<Code>, Option<Box<Explore>>),
}

impl Default for Live {
    fn default() -> Self {
        Self::Explore(Box::default())
    }
}

impl Live {
    /// Starts the activity that the settings name, from the learner's kept progress.
    pub fn resume(&mut self, shared: &Shared) {
        let (settings, records) = (shared.settings(), &shared.records);
        *self = match shared.activity() {
            // It has no progress to read, and its frame may be slow to compute again.
            Activity::Explore if matches!(self, Self::Explore(_)) => return,
            Activity::Explore => Self::default(),
            Activity::Play => Self::Play(Play::new(settings, records).into()),
            Activity::Practice if settings.asks_for_the_recurrence() => Self::Code(Box::default(), None),
            Activity::Practice => Self::Practice(Practice::new(settings, records).into()),
            Activity::Code => Self::Code(Box::default(), None),
        };
    }

    /// A message for an activity that has been left, such as a late timer, is dropped.
    pub fn update(&mut self, message: Message, editor: &mut Editor, shared: &mut Shared) -> Option<Command> {
        match (self, message) {
            (Self::Explore(it) | Self::Code(_, Some(it)), Message::Explore(message)) => {
                it.update(message, editor, shared)
            }
            (Self::Explore(it) | Self::Code(_, Some(it)), Message::Timer(Timer::Step)) => {
                it.update(explore::Message::StepTimer, editor, shared)
            }
            (Self::Explore(it), Message::Timer(Timer::Travel)) => {
                it.update(explore::Message::TravelTimer, editor, shared)
            }
            (Self::Play(it), Message::Play(message)) => it.update(message, shared),
            (Self::Play(it), Message::Timer(Timer::Game)) => {
                it.on_timer(shared);
                None
            }
            (Self::Practice(it), Message::Practice(message)) => it.update(message, shared),
            (Self::Code(it, player), Message::Code(message)) => {
                player.take_if(|_| matches!(message, code::Message::Recorded(_)));
                it.update(message, editor, shared)
            }
            _ => None,
        }
    }

    pub fn on_change(&mut self, change: &Change, shared: &mut Shared) {
        match self {
            Self::Explore(explore) => explore.on_change(change, shared),
            Self::Play(play) => play.on_change(change, shared.settings()),
            Self::Practice(_) => {}
            Self::Code(code, player) => {
                code.on_change(change, shared);
                *player = shared.recording.as_ref().map(|_| player.take().unwrap_or_default());
            }
        }
    }

    pub fn view(&self, cx: ViewContext<'_>, editor: &Editor, shared: &Shared) -> Screen<Message> {
        match self {
            Self::Explore(explore) => explore.view(cx, editor, shared).map(Message::Explore),
            Self::Play(play) => play.view(cx).map(Message::Play),
            Self::Practice(practice) => practice.view(cx).map(Message::Practice),
            Self::Code(code, player) => {
                let screen = code.view(cx, editor, shared, self.frame()).map(Message::Code);
                let Some((player, recording)) = player.as_ref().zip(shared.recording.as_ref()) else { return screen };
                let (tree, under) = player.recorded_view(recording, cx, editor, shared);
                Screen {
                    over: tree.map(|it| it.map(Message::Explore)),
                    player: Some(under.map(Message::Explore)),
                    ..screen
                }
            }
        }
    }

    /// What it has on the board.
    pub fn frame(&self) -> &Frame {
        match self {
            Self::Explore(explore) | Self::Code(_, Some(explore)) => &explore.frame,
            Self::Play(play) => &play.position.frame,
            Self::Practice(practice) => &practice.frame,
            Self::Code(code, None) => code.frame(),
        }
    }

    /// The activity's picture, with nothing pointed at.
    pub fn picture<'a>(&'a self, shared: &'a Shared, palette: &'a Palette) -> Picture<'a> {
        match self {
            Self::Explore(explore) | Self::Code(_, Some(explore)) => explore.picture(shared, palette),
            Self::Play(play) => play.picture(shared, palette),
            Self::Practice(practice) => practice.picture(shared, palette),
            Self::Code(code, None) => code.picture(shared, palette),
        }
    }

    /// The activity's progress to store, and the name of its record.
    pub fn progress(&self) -> Option<(&str, Content)> {
        match self {
            Self::Explore(_) | Self::Code(..) => None,
            Self::Play(play) => play.progress(),
            Self::Practice(practice) => practice.progress(),
        }
    }

    pub fn shortcut(&self, press: &KeyPress, editor: &Editor, shared: &Shared) -> Option<Message> {
        match self {
            Self::Explore(explore) | Self::Code(_, Some(explore)) => {
                explore.shortcut(press, editor, shared).map(Message::Explore)
            }
            Self::Play(_) => Play::shortcut(press).map(Message::Play),
            Self::Practice(_) => None,
            Self::Code(_, None) => editor.shortcut(press, shared).map(|message| Message::Code(message.into())),
        }
    }

    /// What a click, a tap or Enter does.
    pub fn use_square(&mut self, square: Square, editor: &mut Editor, shared: &mut Shared) {
        match self {
            Self::Explore(_) => Explore::use_square(square, editor, shared),
            Self::Play(play) => play.use_square(square, shared),
            Self::Practice(practice) => practice.use_square(square, shared),
            Self::Code(_, Some(_)) => shared.selection.inspect = Some(square),
            Self::Code(_, None) => editor.use_square(square, shared),
        }
    }

    /// Whether a press on this square would pick up a piece.
    pub fn can_grab(&self, square: Square, editor: &Editor, shared: &Shared) -> bool {
        match self {
            Self::Explore(_) | Self::Code(_, None) => editor.can_grab(square, shared),
            Self::Play(play) => play.can_grab(square),
            Self::Practice(_) | Self::Code(..) => false,
        }
    }

    pub fn press(&self, square: Square, touch: bool, editor: &mut Editor, shared: &Shared) -> Hold {
        match self {
            Self::Explore(_) | Self::Code(_, None) => editor.press(square, touch, shared),
            Self::Play(play) if play.can_grab(square) => Hold::Firm,
            Self::Play(_) | Self::Practice(_) | Self::Code(..) => Hold::Nothing,
        }
    }

    pub fn drag(&mut self, drag: Dragged, editor: &mut Editor, shared: &mut Shared) {
        match self {
            Self::Explore(_) | Self::Code(_, None) => editor.drag(drag, shared),
            Self::Play(play) => play.drag(drag, shared),
            Self::Practice(_) | Self::Code(..) => {}
        }
    }

    /// What plays the steps, if there are any.
    pub fn player(&self) -> Option<&Explore> {
        if let Self::Explore(explore) | Self::Code(_, Some(explore)) = self { Some(explore) } else { None }
    }

    /// Gives what a screen reader should hear of it.
    pub fn receive(&mut self, query: Query, frame: Frame, shared: &mut Shared) -> Option<String> {
        let (Self::Explore(explore) | Self::Code(_, Some(explore))) = self else { return None };
        explore.receive(query, frame, shared)
    }

    /// Clears Explore's frame, for when its table is no longer on show.
    pub fn forget_frame(&mut self) {
        if let Self::Explore(explore) = self {
            explore.frame = Frame::default();
        }
    }

    pub fn is_autoplaying(&self) -> bool {
        self.player().is_some_and(|explore| explore.player.playing)
    }

    pub fn hides_the_answer(&self) -> bool {
        matches!(self, Self::Practice(practice) if !practice.is_over())
    }
}
