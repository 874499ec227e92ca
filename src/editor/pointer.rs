//! What a click or a drag on the board edits.

use engine::board::Square;
use teaching::puzzle::Setting;

use super::drag::{Drag, Held, Paint};
use super::{Editor, Tool};
use crate::state::Shared;
use crate::state::boards::Undo;
use crate::state::gesture::{Dragged, Hold};

impl Editor {
    /// What a click, a tap or Enter does.
    pub fn use_square(&mut self, square: Square, shared: &mut Shared) {
        let settings = shared.settings();
        let is_fresh = std::mem::take(&mut self.tool_is_fresh);
        let may_switch = !is_fresh && settings.may_edit(Setting::Start) && settings.may_edit(Setting::Target);
        let [on_start, on_target] = settings.puzzle.ends_on(square);
        match self.tool_in_hand(shared) {
            Tool::Inspect => {}
            Tool::Number => self.number(Some(square), shared),
            // Pressing a piece picks it up, so that the next click puts it down; but a tool that was just chosen wins.
            Tool::Start | Tool::Target if on_start && self.tool != Tool::Start && may_switch => self.tool = Tool::Start,
            Tool::Start if on_target && !on_start && may_switch => self.tool = Tool::Target,
            tool => {
                _ = match tool.mark() {
                    Some(mark) => self.mark(
                        mark,
                        &[square],
                        !settings.puzzle.squares(mark).contains(square),
                        Undo::Separate,
                        shared,
                    ),
                    None => self.move_end(tool, square, Undo::Separate, shared),
                }
            }
        }
    }

    /// Whether a press on this square would pick up a piece.
    pub fn can_grab(&self, square: Square, shared: &Shared) -> bool {
        Drag::of_piece(square, self.tool_in_hand(shared), shared).is_some()
    }

    pub fn press(&mut self, square: Square, touch: bool, shared: &Shared) -> Hold {
        self.drag = Drag::begin(square, touch, self.tool_in_hand(shared), shared);
        self.drag.as_ref().map_or(Hold::Nothing, |drag| drag.hold(touch))
    }

    pub fn drag(&mut self, dragged: Dragged, shared: &mut Shared) {
        match dragged {
            Dragged::To(square) => self.carry_to(square, shared),
            Dragged::Abandoned if self.drag.as_ref().is_some_and(|drag| drag.undo == Undo::Merged) => {
                self.drag = None;
                shared.boards.roll_back();
            }
            Dragged::Abandoned | Dragged::Dropped => self.drag = None,
        }
    }

    fn carry_to(&mut self, square: Square, shared: &mut Shared) {
        let Some(mut drag) = self.drag.take() else { return };
        let changed = match &mut drag.held {
            Held::End(end) => self.move_end(*end, square, drag.undo, shared),
            // It waits on the last free square rather than swallow another knight.
            Held::Knight(without) if without.board.is_occupied(square) => false,
            Held::Knight(without) => self.edit(shared, drag.undo, |puzzle| {
                puzzle.clone_from(without);
                puzzle.board.pieces.insert(square);
            }),
            Held::Brush { paint: Paint::Number(number), last } => {
                let stroke = line(std::mem::replace(last, square), square);
                self.edit(shared, drag.undo, |puzzle| {
                    stroke.iter().for_each(|&square| puzzle.board.set_weight(square, *number))
                })
            }
            Held::Brush { paint: Paint::Marks(mark, on), last } => {
                let mut stroke = line(std::mem::replace(last, square), square);
                stroke.retain(|&square| shared.settings().puzzle.ends_on(square) == [false; 2]);
                self.mark(*mark, &stroke, *on, drag.undo, shared)
            }
        };
        if changed {
            drag.undo = Undo::Merged;
        }
        self.drag = Some(drag);
    }
}

/// The squares from one to another, so that a quick stroke leaves no gaps.
fn line(from: Square, to: Square) -> Vec<Square> {
    let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1);
    let along = |from: u32, to: u32, step: u32| {
        (f64::from(from) + (f64::from(to) - f64::from(from)) * f64::from(step) / f64::from(steps) + 0.5) as u32
    };
    (0..=steps).map(|step| Square::new(along(from.row, to.row, step), along(from.col, to.col, step))).collect()
}
