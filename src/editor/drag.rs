//! What a press on the board picks up: a piece to carry, or a brush to paint with.

use engine::board::Square;
use notation::writer::Mark;
use teaching::problems::Puzzle;
use teaching::puzzle::Setting;

use super::Tool;
use crate::state::Shared;
use crate::state::boards::Undo;
use crate::state::gesture::Hold;

#[derive(Clone)]
pub(super) struct Drag {
    pub held: Held,
    /// A whole drag is one undo.
    pub undo: Undo,
}

#[derive(Clone)]
pub(super) enum Held {
    End(Tool),
    /// The puzzle is the board without it.
    Knight(Box<Puzzle>),
    Brush {
        paint: Paint,
        last: Square,
    },
}

/// What a stroke paints. Its first square decides.
#[derive(Clone, Copy)]
pub(super) enum Paint {
    Marks(Mark, bool),
    Number(i32),
}

impl Drag {
    fn holding(held: Held) -> Self {
        Self { held, undo: Undo::Separate }
    }

    /// Picks up what stands on a square.
    pub fn of_piece(square: Square, tool: Tool, shared: &Shared) -> Option<Self> {
        let (settings, puzzle) = (shared.settings(), &shared.settings().puzzle);
        let [on_start, on_target] = puzzle.ends_on(square);
        let held = match tool {
            _ if !shared.shows_tools() => return None,
            _ if puzzle.board.pieces.contains(square) => {
                let mut without = puzzle.clone();
                without.board.pieces.remove(square);
                Held::Knight(Box::new(without))
            }
            _ if !on_start && !on_target => return None,
            Tool::Target if on_target => Held::End(Tool::Target),
            _ if on_start => Held::End(Tool::Start),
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
    pub fn begin(square: Square, touch: bool, tool: Tool, shared: &Shared) -> Option<Self> {
        let (puzzle, brush) = (&shared.settings().puzzle, |paint| Self::holding(Held::Brush { paint, last: square }));
        Self::of_piece(square, tool, shared).or(match tool {
            Tool::Inspect => None,
            Tool::Piece | Tool::Wall => {
                tool.mark().map(|mark| brush(Paint::Marks(mark, !puzzle.squares(mark).contains(square))))
            }
            Tool::Number => Some(brush(Paint::Number(puzzle.board.weight(square)))),
            // A finger that is not on a piece may be about to scroll.
            _ if touch => None,
            end => Some(Self::holding(Held::End(end))),
        })
    }

    /// A finger on a piece never scrolls the page. With a brush it may, until it is seen to move sideways.
    pub fn hold(&self, touch: bool) -> Hold {
        if touch && matches!(self.held, Held::Brush { .. }) { Hold::Undecided } else { Hold::Firm }
    }
}
