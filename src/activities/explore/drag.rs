//! Carrying a piece, and painting squares.

use super::edit::Editor;
use super::message::Tool;
use crate::state::Shared;
use crate::state::boards::Undone;
use crate::state::gesture::Hold;
use engine::board::Square;
use engine::board::end::End;
use notation::writer::Mark;
use teaching::problems::facts::Ends;
use teaching::puzzle::{Puzzle, Setting};

#[derive(Clone)]
pub(super) struct Drag {
    held: Held,
    /// A whole drag is one undo.
    undone: Undone,
}

#[derive(Clone)]
enum Held {
    End(Tool),
    /// The puzzle is the board without it.
    Knight(Box<Puzzle>),
    Brush {
        paint: Paint,
        last: Square,
    },
}

/// What the square on which a stroke began passes on.
#[derive(Clone, Copy)]
enum Paint {
    Marks(Mark, bool),
    Number(i32),
}

impl Drag {
    fn holding(held: Held) -> Self {
        Self { held, undone: Undone::Alone }
    }

    /// Picks up what stands on a square.
    pub fn of_piece(square: Square, editor: &Editor, shared: &Shared) -> Option<Self> {
        let (settings, puzzle) = (shared.settings(), &shared.settings().puzzle);
        let held = match editor.tool_in_hand(shared) {
            _ if !shared.shows_tools() => return None,
            _ if puzzle.facts().problem.mark == Mark::Knight && puzzle.marks.contains(square) => {
                let mut without = puzzle.clone();
                without.marks.remove(square);
                Held::Knight(Box::new(without))
            }
            _ if !is_end(puzzle, square) => return None,
            Tool::Target if puzzle.target == End::At(square) => Held::End(Tool::Target),
            _ if puzzle.start == End::At(square) => Held::End(Tool::Start),
            _ => Held::End(Tool::Target),
        };
        let changes = match held {
            Held::End(Tool::Start) => Setting::Start,
            Held::End(_) => Setting::Target,
            _ => Setting::Knights,
        };
        settings.may_edit(changes).then(|| Self::holding(held))
    }

    /// What a press on a square begins, unless it only moves the view.
    pub fn begin(square: Square, touch: bool, editor: &Editor, shared: &Shared) -> Option<Self> {
        let (puzzle, brush) = (&shared.settings().puzzle, |paint| Self::holding(Held::Brush { paint, last: square }));
        Self::of_piece(square, editor, shared).or(match editor.tool_in_hand(shared) {
            Tool::Inspect => None,
            tool @ (Tool::Piece | Tool::Wall) => {
                tool.mark().map(|mark| brush(Paint::Marks(mark, !puzzle.has(mark, square))))
            }
            Tool::Number => Some(brush(Paint::Number(puzzle.weight(square)))),
            // A finger that is not on a piece may be about to scroll.
            _ if touch => None,
            end => Some(Self::holding(Held::End(end))),
        })
    }

    /// A piece that is touched keeps the page from scrolling. A brush cannot, until it is known to go sideways.
    pub fn hold(&self, touch: bool) -> Hold {
        if touch && matches!(self.held, Held::Brush { .. }) { Hold::Undecided } else { Hold::Firm }
    }

    pub fn abandon(self, shared: &mut Shared) {
        if self.undone == Undone::WithLast {
            shared.boards.retract();
        }
    }

    pub fn carry_to(&mut self, square: Square, editor: &mut Editor, shared: &mut Shared) {
        let changed = match &mut self.held {
            Held::End(end) => editor.move_end(*end, square, self.undone, shared),
            // It waits on the last free square rather than swallow another knight.
            Held::Knight(without) if without.marks.contains(square) || without.closed.contains(square) => false,
            Held::Knight(without) => editor.edit(shared, self.undone, &|puzzle| {
                puzzle.clone_from(without);
                puzzle.marks.insert(square);
            }),
            Held::Brush { paint: Paint::Number(number), last } => {
                let stroke = line(std::mem::replace(last, square), square);
                editor.edit(shared, self.undone, &|puzzle| {
                    stroke.iter().for_each(|&square| puzzle.weigh(square, *number))
                })
            }
            Held::Brush { paint: Paint::Marks(mark, on), last } => {
                let mut stroke = line(std::mem::replace(last, square), square);
                stroke.retain(|&square| !is_end(&shared.settings().puzzle, square));
                editor.mark(*mark, &stroke, *on, self.undone, shared)
            }
        };
        if changed {
            self.undone = Undone::WithLast;
        }
    }
}

fn is_end(puzzle: &Puzzle, square: Square) -> bool {
    puzzle.facts().ends != Ends::None && [puzzle.start, puzzle.finish()].contains(&End::At(square))
}

/// The squares from one to another, so that a quick stroke leaves no gaps.
fn line(from: Square, to: Square) -> Vec<Square> {
    let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1);
    let along = |from: u32, to: u32, step: u32| {
        (f64::from(from) + (f64::from(to) - f64::from(from)) * f64::from(step) / f64::from(steps) + 0.5) as u32
    };
    (0..=steps).map(|step| Square::new(along(from.row, to.row, step), along(from.col, to.col, step))).collect()
}
