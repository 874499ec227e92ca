//! The editor's state, and the edits that its tools and buttons make.

use engine::board::{End, Square, SquareSet};
use notation::writer::Mark;
use teaching::problems::Puzzle;
use teaching::problems::facts::Example;
use teaching::puzzle::{Route, Setting};
use teaching::settings::{Activity, Field, limits};

use super::draft::Resized;
use super::drag::Drag;
use super::{Draft, TextBox, Tool};
use crate::state::Shared;
use crate::state::boards::{Undo, linked};
use crate::state::effect::{Effect, Place};

const SCATTER_ONE_IN: u32 = 4;

#[derive(Default)]
pub(crate) struct Editor {
    pub tool: Tool,
    /// Whether it has yet to be used since it was chosen.
    pub(super) tool_is_fresh: bool,
    pub draft: Option<Draft>,
    /// The square whose number is being typed.
    pub(super) numbered: Option<Square>,
    pub(super) drag: Option<Drag>,
    pub(super) more_open: bool,
    pub(super) strides_open: bool,
    /// The example on show, until it is edited.
    pub example: Option<&'static Example>,
    /// Where the start and the target were before they became any square.
    squares_before_any: [Option<Square>; 2],
    pub(super) resized: Option<Resized>,
}

impl Editor {
    pub fn forget_puzzle(&mut self, new: &Puzzle) {
        self.numbered.take_if(|square| !new.size().contains(*square) || !new.facts().weighs());
        self.example.take_if(|example| linked(example.link).puzzle != *new);
    }

    /// Changes the puzzle, or shows which limit forbids that. Says whether it is now different.
    pub fn edit(&mut self, shared: &mut Shared, undo: Undo, change: impl FnOnce(&mut Puzzle)) -> bool {
        self.draft = None;
        shared.boards.edit(undo, change).unwrap_or_else(|limit| {
            self.refuse(Setting::Board, &limit.into(), shared.settings());
            false
        })
    }

    pub fn move_end(&mut self, end: Tool, square: Square, undo: Undo, shared: &mut Shared) -> bool {
        self.put_end(end, End::At(square), undo, shared)
    }

    fn put_end(&mut self, end: Tool, place: End, undo: Undo, shared: &mut Shared) -> bool {
        self.edit(shared, undo, |puzzle| {
            puzzle.reroute(|route| {
                if end == Tool::Start { Route { start: place, ..route } } else { Route { target: place, ..route } }
            })
        })
    }

    pub fn toggle_any(&mut self, end: Tool, shared: &mut Shared) {
        let Some(route) = shared.settings().puzzle.inputs.route() else { return };
        let is_any = if end == Tool::Start { route.start } else { route.target } == End::Any;
        self.widen(end, (!is_any).then_some(End::Any), shared);
    }

    /// Makes an end many squares, or with `None` the square that it was before.
    pub fn widen(&mut self, end: Tool, to: Option<End>, shared: &mut Shared) {
        let puzzle = &shared.settings().puzzle;
        let Some(route) = puzzle.inputs.route() else { return };
        let (now, before, usual) = match end {
            Tool::Start => (route.start, &mut self.squares_before_any[0], Square::default()),
            _ => (route.target, &mut self.squares_before_any[1], puzzle.size().corner()),
        };
        *before = now.square().or(*before);
        let other = to.unwrap_or(End::At(puzzle.size().nearest(before.unwrap_or(usual))));
        self.put_end(end, other, Undo::Separate, shared);
    }

    /// Puts walls or knights on squares, or takes them off.
    pub fn mark(&mut self, mark: Mark, squares: &[Square], on: bool, undo: Undo, shared: &mut Shared) -> bool {
        if let Err(limit) = limits::check_marks(&shared.settings().puzzle) {
            self.refuse(Setting::Board, &limit.into(), shared.settings());
            return false;
        }
        self.edit(shared, undo, |puzzle| squares.iter().for_each(|&square| puzzle.put(mark, square, on)))
    }

    /// The tool that a click uses now.
    pub fn tool_in_hand(&self, shared: &Shared) -> Tool {
        let facts = shared.settings().puzzle.facts();
        // The code activity offers no choice of tool, so the question decides.
        let tool = match self.tool {
            tool if shared.settings().activity != Activity::Code => tool,
            _ if facts.weighs() => Tool::Number,
            _ if !facts.takes(Setting::Piece) => Tool::Wall,
            Tool::Start => Tool::Start,
            _ => Tool::Target,
        };
        let offered = Tool::offered(shared.settings());
        match tool {
            _ if !shared.shows_tools() => Tool::Inspect,
            _ if !shared.settings().may_edit_all() => {
                if offered.contains(&self.tool) {
                    self.tool
                } else {
                    offered.last().copied().unwrap_or(Tool::Inspect)
                }
            }
            Tool::Inspect if facts.has_tool(Setting::Start) => Tool::Inspect,
            _ if offered.contains(&tool) => tool,
            _ if offered.contains(&Tool::Target) => Tool::Target,
            _ => offered.first().copied().unwrap_or(Tool::Inspect),
        }
    }

    pub fn scatter(&mut self, shared: &mut Shared) {
        let size = shared.settings().puzzle.size();
        let words = (0..size.rows as usize * SquareSet::new(size).stride())
            .map(|_| (0..SCATTER_ONE_IN.ilog2()).fold(u64::MAX, |word, _| word & shared.random.bits()));
        let marks = SquareSet::from_rows(size, words.collect());
        self.edit(shared, Undo::Separate, |puzzle| puzzle.set_marked(marks));
    }

    /// Edits the puzzle, and shows any refusal beside the strides.
    pub fn edit_strides(&mut self, shared: &mut Shared, change: impl FnOnce(&mut Puzzle)) {
        self.draft = None;
        if let Err(limit) = shared.boards.edit(Undo::Separate, change) {
            self.refuse(Setting::Strides, &limit.into(), shared.settings());
        }
    }

    /// Opens the field on a square, or with `None` closes it.
    pub fn number(&mut self, square: Option<Square>, shared: &mut Shared) {
        self.draft.take_if(|draft| matches!(draft.text_box, TextBox::Field(Field::Weight(_))));
        self.numbered = square.filter(|&square| !shared.settings().puzzle.board.walls.contains(square));
        shared.effects.extend(self.numbered.map(|_| Effect::Focus(Place::Number)));
    }

    pub fn follow_up(&mut self, shared: &mut Shared) {
        let answer = shared.work.summary.as_ref().map(|summary| summary.answer.clone());
        if let Some((follow_up, answer)) = shared.settings().puzzle.facts().follow_up.as_ref().zip(answer) {
            self.edit(shared, Undo::Separate, |puzzle| (follow_up.apply)(&mut puzzle.board, &answer));
        }
    }
}
