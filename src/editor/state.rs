//! Edits by typing, and by using a tool on a square.

use super::Tool;
use super::drag::Drag;
use crate::state::Shared;
use crate::state::boards::{Undo, linked};
use crate::state::effect::{Effect, Place};
use engine::board::End;
use engine::board::Weights;
use engine::board::{Size, Square, SquareSet};
use engine::count::grouped;
use engine::random::Random;
use notation::fields;
use notation::writer::Mark;
use teaching::problems::Puzzle;
use teaching::problems::facts::Example;
use teaching::puzzle::{Overlay, Route, Setting};
use teaching::settings::brief::Part;
use teaching::settings::{Activity, Field, SettingError, Settings, limits};

const SCATTER_ONE_IN: u32 = 4;

#[derive(Clone, Default)]
pub(crate) struct Editor {
    pub tool: Tool,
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
    resized: Option<Resized>,
}

/// Where a change of size has left the ends, and where they were put. A target that it leaves in the corner was not
/// put there, so it does not go on with the corner; and an end that it pushed in goes back when there is room.
#[derive(Clone, Copy)]
struct Resized {
    size: Size,
    left: [End; 2],
    /// `None` for a target that keeps to the corner.
    put: [Option<End>; 2],
}

impl Resized {
    fn of(old: &Puzzle, new: &mut Puzzle, earlier: Option<Self>) -> Option<Self> {
        let (was, size) = (old.inputs.route()?, new.size());
        let in_corner = was.target == End::At(old.size().corner());
        let mut put = [Some(was.start), (!in_corner).then_some(was.target)];
        for (at, end) in [was.start, was.target].into_iter().enumerate() {
            if let Some(earlier) = earlier.filter(|earlier| earlier.size == old.size() && earlier.left[at] == end) {
                put[at] = earlier.put[at];
            }
        }
        let route = new.inputs.route_mut()?;
        *route = route.with(put.map(|put| Some(size.nearest(put?.square()?))));
        Some(Self { size, left: [route.start, route.target], put })
    }
}

/// Something that is typed into, and may hold a wrong entry meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextBox {
    Field(Field),
    Call,
}

/// A box while it is being typed into, and for as long as it is wrong.
#[derive(Clone)]
pub(crate) struct Draft {
    pub text_box: TextBox,
    pub text: String,
    pub error: Option<String>,
    /// The settings before the first key. Each key starts from these, so that typing 12 does not
    /// crop the board at 1.
    origin: Settings,
    resized: Option<Resized>,
    undo: Undo,
}

impl Draft {
    pub fn is_of_the_puzzle(&self) -> bool {
        !matches!(self.text_box, TextBox::Call | TextBox::Field(Field::Setting(Setting::Path)))
    }
}

impl Editor {
    pub fn forget_puzzle(&mut self, new: &Puzzle) {
        self.numbered.take_if(|square| !new.size().contains(*square) || !new.facts().weighs());
        self.example.take_if(|example| linked(example.link).puzzle != *new);
    }

    pub fn is_typing_in(&self, field: Field) -> bool {
        self.draft.as_ref().is_some_and(|draft| draft.text_box == TextBox::Field(field))
    }

    /// Keeps a text, right or wrong, in its box.
    pub fn hold(&mut self, text_box: TextBox, text: String, error: Option<String>, settings: &Settings) {
        self.draft = Some(Draft {
            text_box,
            text,
            error,
            origin: settings.clone(),
            resized: self.resized,
            undo: Undo::Separate,
        });
    }

    /// Shows why a setting cannot be changed, as it would for a wrong entry in its field.
    pub fn refuse(&mut self, setting: Setting, error: &SettingError, settings: &Settings) {
        let field = Field::Setting(setting);
        self.hold(TextBox::Field(field), settings.shown(field), Some(error.to_string()), settings);
    }

    pub fn type_into(&mut self, field: Field, text: String, shared: &mut Shared) {
        if !self.is_typing_in(field) {
            self.hold(TextBox::Field(field), String::new(), None, shared.settings());
        }
        let Some(draft) = &mut self.draft else { return };
        match read_field(field, &text, &draft.origin, shared) {
            Err(error) => {
                // The 100 on the way to 1001 was never asked for, so it is not the last good board.
                if draft.undo == Undo::Merged && text.strip_prefix(&draft.text).is_some_and(|key| key.len() == 1) {
                    shared.boards.roll_back();
                    draft.undo = Undo::Separate;
                }
                if field == Field::Setting(Setting::Path) {
                    shared.boards.settings.path.clone_from(&draft.origin.path);
                }
                if draft.undo == Undo::Separate {
                    self.resized = draft.resized;
                }
                draft.error = Some(error);
            }
            Ok(mut typed) => {
                if matches!(field, Field::Rows | Field::Cols | Field::Setting(Setting::Size)) {
                    self.resized = Resized::of(&draft.origin.puzzle, &mut typed.puzzle, draft.resized);
                }
                if shared.boards.change(typed.puzzle, draft.undo) {
                    draft.undo = Undo::Merged;
                }
                if field == Field::Setting(Setting::Path) {
                    (shared.boards.settings.path, shared.boards.settings.overlay) = (typed.path, Overlay::None);
                }
                draft.error = None;
            }
        }
        draft.text = text;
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
        // Code is given only what its question usually has, so there is no tool to choose.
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

    /// As `edit`, with a refusal shown beside the strides.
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

/// From 1 to 9.
pub(crate) fn shuffled(size: Size, random: &mut Random) -> Option<Weights> {
    let count = if size.area() <= Weights::MAX_AREA { size.area() } else { 0 };
    Weights::of(size, (0..count).map(|_| 1 + random.below(9) as i32).collect())
}

/// `origin` with a field's text in it, or the sentence to show under the field.
fn read_field(field: Field, text: &str, origin: &Settings, shared: &Shared) -> Result<Settings, String> {
    let size = origin.puzzle.size();
    let (setting, text) = match (field, fields::whole(text).map(|side| side.min(u32::MAX.into()) as u32)) {
        (Field::Rows, Some(rows)) => (Setting::Size, Size::new(rows, size.cols).to_string()),
        (Field::Cols, Some(cols)) => (Setting::Size, Size::new(size.rows, cols).to_string()),
        (Field::Rows | Field::Cols, None) => (Setting::Size, text.into()),
        (Field::Setting(setting), _) => (setting, text.into()),
        (Field::Weight(square), _) => {
            let number = fields::signed(text).filter(|number| number.abs() <= Weights::MAX.into());
            let refused = || {
                format!("For {}, use a whole number within ±{}.", origin.names().square(square), grouped(Weights::MAX))
            };
            let mut typed = origin.clone();
            typed.puzzle.board.set_weight(square, number.ok_or_else(refused)? as i32);
            return Ok(typed);
        }
    };
    let typed = origin.typed(setting, &text).map_err(|error| {
        if error.setting == setting.key().name { sentence(&error.remedy) } else { error.to_string() }
    })?;
    let count = shared.work.summary.as_ref().filter(|_| !shared.hidden().has(Part::Answer)).map(|it| &it.answer.count);
    if let Some(count) = count.filter(|&count| setting == Setting::Path && typed.path.as_ref() > Some(count)) {
        let last = u64::try_from(count).map_or_else(|_| "the number of paths".into(), grouped);
        return Err(format!("Use a number from 1 to {last}."));
    }
    Ok(typed)
}

fn sentence(clause: &str) -> String {
    let (first, rest) = clause.split_at_checked(1).unwrap_or(("", clause));
    format!("{}{rest}.", first.to_ascii_uppercase())
}
