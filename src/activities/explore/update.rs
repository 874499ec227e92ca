//! What each message, and each click, does.

use super::drag::Drag;
use super::edit::shuffled;
use super::message::{PathChoice, TextBox, Tool};
use super::player::seek;
use super::{Explore, Message};
use crate::draw::layout::Point;
use crate::draw::tree_layout::TreeHit;
use crate::state::Shared;
use crate::state::boards::Undone;
use crate::state::command::Command;
use crate::state::effect::{Effect, Place};
use crate::state::gesture::Hold;
use engine::board::end::End;
use engine::board::{Leap, Square, SquareSet};
use engine::count::grouped;
use notation::fields;
use notation::strides::MAX_STRIDES;
use teaching::puzzle::{Overlay, Puzzle, Setting, Step};
use teaching::settings::Settings;

impl Explore {
    pub fn update(&mut self, message: Message, shared: &mut Shared) -> Option<Command> {
        if matches!(message, Message::Seek(_) | Message::Back | Message::Forward) {
            self.player.playing = false;
            self.editor.draft.take_if(|draft| draft.text_box == TextBox::Call);
        }
        if matches!(message, Message::Undo | Message::Redo | Message::Path(_)) {
            self.editor.draft = None;
        }
        // A clicker has only these two keys.
        let browses = shared.presenting && shared.settings().path.is_some();
        let (settings, timeline) = (&mut shared.boards.settings, self.frame.timeline.as_ref());
        match message {
            Message::Ask(command) => return Some(command),
            Message::Type(TextBox::Field(field), text) => self.editor.type_into(field, text, shared),
            Message::Type(TextBox::Call, text) => self.seek_call(text, settings),
            Message::Commit => _ = self.editor.draft.take_if(|draft| draft.error.is_none()),
            Message::Undo => shared.boards.undo(),
            Message::Redo => shared.boards.redo(),
            Message::Clear => {
                self.editor.edit(shared, Undone::Alone, &|puzzle| {
                    (puzzle.marks, puzzle.closed) = (SquareSet::new(puzzle.size()), SquareSet::new(puzzle.size()))
                });
            }
            Message::Scatter => self.editor.scatter(shared),
            Message::FollowUp => self.editor.follow_up(shared),
            Message::Tool(tool) => (self.editor.tool, self.query.inspect) = (tool, None),
            Message::ToggleAnyStart => self.editor.toggle_any(Tool::Start, shared),
            Message::ToggleAnyTarget => self.editor.toggle_any(Tool::Target, shared),
            Message::EndOnEdge(end, edge) => self.editor.widen(end, edge.map(End::Edge), shared),
            Message::ToggleStrides => (self.strides_open, self.editor.draft) = (!self.strides_open, None),
            Message::ToggleStride(stride) => self.editor.edit_strides(shared, &|puzzle| toggle_stride(puzzle, stride)),
            Message::Preset(preset) => self.editor.edit_strides(shared, &|puzzle| preset.apply(puzzle)),
            Message::Shuffle => {
                let weights = shuffled(settings.puzzle.size(), &mut shared.random);
                self.editor.edit(shared, Undone::Alone, &|puzzle| puzzle.weights.clone_from(&weights));
            }
            Message::CloseNumber => self.editor.number(None, shared),
            Message::NextNumber => self.next_number(shared)?,
            Message::ToggleMore => {
                self.more = !self.more;
                shared.effects.push(Effect::Focus(if self.more { Place::More } else { Place::MoreButton }));
                shared.effects.push(Effect::Reveal(Place::More));
            }
            Message::Seek(step) => seek(settings, step),
            Message::Slide(step) => self.player.slide(step, timeline, settings),
            Message::Back if browses => self.player.choose_path(PathChoice::Previous, shared),
            Message::Forward if browses => self.player.choose_path(PathChoice::Next, shared),
            Message::Back => super::player::step_back(timeline?, settings),
            Message::Forward => super::player::step_forward(timeline?, settings),
            Message::Play => self.player.play(shared),
            Message::Pause => self.player.playing = false,
            Message::Speed(speed) => self.player.set_speed(speed),
            Message::Pace(pace) => self.query.pace = pace,
            Message::Path(choice) => self.player.choose_path(choice, shared),
            Message::ToggleOverlay(overlay) => {
                settings.overlay = if settings.overlay == overlay { Overlay::None } else { overlay }
            }
            Message::ToggleCosts => settings.costs = !settings.costs,
            Message::Language(language) => self.language = language,
            Message::Page(page) => self.query.page = page,
            Message::PointOut(pair) => self.pair = pair,
            Message::GoTo(pair) => {
                self.pair = Some(pair);
                shared.viewport.camera = shared.layout().showing(pair[0], true);
            }
            Message::Fold(step) => self.fold(step, settings.step),
            Message::LightRepeats(cell) => (self.query.chosen, self.query.inspect) = (cell, None),
        }
        None
    }

    /// Goes on to the next open square, unless what was typed is wrong.
    fn next_number(&mut self, shared: &mut Shared) -> Option<()> {
        if self.editor.draft.as_ref().is_some_and(|draft| draft.error.is_some()) {
            return None;
        }
        let (puzzle, size) = (&shared.settings().puzzle, shared.settings().puzzle.size());
        let mut later = (size.index(self.editor.numbered?) + 1..size.area() as usize).map(|index| size.square(index));
        let next = later.find(|&square| !puzzle.marks.contains(square));
        self.editor.number(next, shared);
        match next {
            Some(square) => {
                (shared.viewport.cursor, shared.viewport.camera) = (square, shared.layout().showing(square, false))
            }
            None => shared.effects.push(Effect::Focus(Place::Board)),
        }
        Some(())
    }

    fn fold(&mut self, call: u64, step: Step) {
        let node = self.tree_layout().nodes.iter().find(|node| node.step == call);
        let (returns, now) = (node.map_or(call, |node| call + 2 * node.beneath + 1), self.steps_done(step));
        self.folds.toggle(call..=returns, now);
        self.query.toggled = self.folds.toggled(now);
    }

    fn seek_call(&mut self, text: String, settings: &Settings) {
        let calls = self.frame.timeline.as_ref().map_or(0, |timeline| timeline.steps / 2);
        let call = fields::whole(&text).filter(|call| (1..=calls).contains(call));
        if call.is_some() {
            (self.query.call, self.player.playing) = (call, false);
        }
        let error = call.is_none().then(|| format!("Use a whole number from 1 to {}.", grouped(calls)));
        self.editor.hold(TextBox::Call, text, error, settings);
    }

    /// What a click, a tap or Enter does.
    pub fn use_square(&mut self, square: Square, shared: &mut Shared) {
        let settings = shared.settings();
        let may_move_both = settings.may_edit(Setting::Start) && settings.may_edit(Setting::Target);
        match self.editor.tool_in_hand(shared) {
            Tool::Inspect if settings.is_steppable() => {
                self.query.inspect = (self.query.inspect != Some(square)).then_some(square);
                (self.query.chosen, shared.boards.settings.path) = (None, None);
            }
            Tool::Inspect => {}
            Tool::Number => self.editor.number(Some(square), shared),
            // Pressing a piece picks it up, so that the next click puts it down.
            Tool::Start | Tool::Target
                if settings.puzzle.start == End::At(square) && self.editor.tool != Tool::Start && may_move_both =>
            {
                self.editor.tool = Tool::Start
            }
            Tool::Start
                if settings.puzzle.finish() == End::At(square)
                    && settings.puzzle.start != End::At(square)
                    && may_move_both =>
            {
                self.editor.tool = Tool::Target
            }
            tool => {
                _ = match tool.mark() {
                    Some(mark) => {
                        self.editor.mark(mark, &[square], !settings.puzzle.has(mark, square), Undone::Alone, shared)
                    }
                    None => self.editor.move_end(tool, square, Undone::Alone, shared),
                }
            }
        }
    }

    /// Whether a press on this square would pick up a piece.
    pub fn can_grab(&self, square: Square, shared: &Shared) -> bool {
        Drag::of_piece(square, &self.editor, shared).is_some()
    }

    pub fn press(&mut self, square: Square, touch: bool, shared: &Shared) -> Hold {
        self.drag = Drag::begin(square, touch, &self.editor, shared);
        self.drag.as_ref().map_or(Hold::Nothing, |drag| drag.hold(touch))
    }

    pub fn abandon_drag(&mut self, shared: &mut Shared) {
        if let Some(drag) = self.drag.take() {
            drag.abandon(shared);
        }
    }

    pub fn carry_to(&mut self, square: Square, shared: &mut Shared) {
        if let Some(drag) = &mut self.drag {
            drag.carry_to(square, &mut self.editor, shared);
        }
    }

    pub fn click_tree(&mut self, at: Point, shared: &mut Shared) {
        match self.tree_layout().hit(at) {
            Some(TreeHit::Fold(node)) => _ = self.update(Message::Fold(node.step), shared),
            Some(TreeHit::Call(node)) => {
                let (step, cell) = (node.step, node.cell);
                self.update(Message::Seek(Step::At(step)), shared);
                self.query.chosen = cell;
            }
            None => self.query.chosen = None,
        }
    }
}

/// The last one stays, as a traveller needs some way to move.
fn toggle_stride(puzzle: &mut Puzzle, stride: Leap) {
    let mut strides = puzzle.all_strides();
    match strides.iter().position(|&other| other == stride) {
        Some(at) if strides.len() > 1 => _ = strides.remove(at),
        None if strides.len() < MAX_STRIDES => strides.push(stride),
        _ => {}
    }
    puzzle.set_strides(strides);
}
