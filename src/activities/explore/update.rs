//! What each message, and each click, does.

use engine::board::Square;
use engine::count::grouped;
use notation::fields;
use teaching::puzzle::Step;
use teaching::settings::Settings;
use teaching::steps::Role;

use super::message::PathChoice;
use super::player::{SPEEDS, hurry, seek, step_back, step_forward};
use super::{Explore, Message};
use crate::draw::layout::Point;
use crate::draw::tree_layout::TreeHit;
use crate::editor::{Editor, TextBox, Tool};
use crate::state::Shared;
use crate::state::command::Command;
use crate::state::effect::{Effect, Place};

impl Explore {
    pub fn update(&mut self, message: Message, editor: &mut Editor, shared: &mut Shared) -> Option<Command> {
        if matches!(message, Message::Seek(_) | Message::Back | Message::Forward) {
            self.player.playing = false;
            editor.draft.take_if(|draft| draft.text_box == TextBox::Call);
        }
        // A clicker has only these two keys.
        let browses = shared.presenting && shared.settings().path.is_some();
        let (settings, timeline) = (&mut shared.boards.settings, self.frame.timeline.as_ref());
        match message {
            Message::Ask(command) => return Some(command),
            Message::Edit(message) => return editor.update(message, shared),
            Message::Seek(step) => seek(settings, step),
            Message::Slide(step) => self.player.slide(step, timeline, settings),
            Message::SeekCall(text) => self.seek_call(text, editor, settings),
            Message::Back if browses => self.player.choose_path(PathChoice::Previous, shared),
            Message::Forward if browses => self.player.choose_path(PathChoice::Next, shared),
            // Present opens on the last step, from which a clicker has no other way to the first.
            Message::Forward if shared.presenting && settings.step == Step::End => seek(settings, Step::At(0)),
            Message::Back => step_back(timeline?, settings),
            Message::Forward => step_forward(timeline?, settings),
            Message::Hurry(presses) => hurry(timeline?, presses, settings),
            Message::Play => self.player.play(shared),
            Message::Pause => self.player.playing = false,
            Message::Stop => (self.player.playing, self.player.travel) = (false, None),
            Message::StepTimer => self.player.play_on(timeline, shared),
            Message::TravelTimer => self.player.move_piece(self.frame.squares(Role::Path).len(), shared),
            Message::Speed(speed) => shared.preferences.speed = speed.min(SPEEDS.len() - 1),
            Message::Pace(pace) => shared.preferences.pace = pace,
            Message::Path(choice) => {
                editor.draft = None;
                self.player.choose_path(choice, shared);
            }
            Message::ToggleOptions => shared.preferences.shows_options ^= true,
            Message::ShowCode(shown) => {
                shared.preferences.shows_code = Some(shown);
                // Under a call tree it is so far down that the buttons would scroll away.
                shared.effects.extend((shown && self.frame.calls().is_none()).then_some(Effect::Reveal(Place::Code)));
            }
            Message::GoToCode => shared.effects.push(Effect::Reveal(Place::Code)),
            Message::Language(language) => shared.preferences.language = language,
            Message::Page(page) => shared.selection.page = page,
            Message::PointOut(pair) => shared.selection.pair = pair,
            Message::GoTo(pair) => {
                shared.selection.pair = Some(pair);
                shared.viewport.camera = shared.layout().showing(pair[0], true);
            }
            Message::Fold(call) => self.fold(call, shared),
            Message::ClickTree(at) => self.click_tree(at, editor, shared),
            Message::LightRepeats(cell) => (shared.selection.repeats, shared.selection.inspect) = (cell, None),
        }
        None
    }

    fn fold(&self, call: u64, shared: &mut Shared) {
        let node = shared.viewport.tree_layout(&self.frame).nodes.iter().find(|node| node.step == call);
        shared
            .selection
            .folds
            .toggle(call..=node.map_or(call, |node| node.returns), self.steps_done(shared.settings().step));
    }

    fn seek_call(&mut self, text: String, editor: &mut Editor, settings: &Settings) {
        let calls = self.frame.calls().map_or(0, |report| report.all_calls);
        let call = fields::whole(&text).filter(|call| (1..=calls).contains(call));
        if call.is_some() {
            (self.sought_call, self.player.playing) = (call, false);
        }
        let error = call.is_none().then(|| format!("Use a whole number from 1 to {}.", grouped(calls)));
        editor.set_draft(TextBox::Call, text, error, settings);
    }

    /// What a click, a tap or Enter does.
    pub fn use_square(square: Square, editor: &mut Editor, shared: &mut Shared) {
        if editor.tool_in_hand(shared) != Tool::Inspect {
            editor.use_square(square, shared);
        } else if shared.settings().is_steppable() {
            let selection = &mut shared.selection;
            selection.inspect = (selection.inspect != Some(square)).then_some(square);
            (selection.repeats, shared.boards.settings.path) = (None, None);
        }
    }

    fn click_tree(&mut self, at: Point, editor: &mut Editor, shared: &mut Shared) {
        match shared.viewport.tree_layout(&self.frame).hit(at) {
            Some(TreeHit::Fold(node)) => self.fold(node.step, shared),
            Some(TreeHit::Call(node)) => {
                let (step, cell) = (node.step, node.cell);
                self.update(Message::Seek(Step::At(step)), editor, shared);
                shared.selection.repeats = cell;
            }
            None => shared.selection.repeats = None,
        }
    }
}
