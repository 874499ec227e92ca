//! Text that may take long to write. A handout holds all that it needs, so that the worker can write it.

use engine::board::SquareSet;
use notation::labels::{Labels, Names};
use notation::writer::{Format, Mark, write_board, write_weights};
use serde::{Deserialize, Serialize};
use teaching::problems::Puzzle;
use teaching::problems::solving::sheets;
use teaching::puzzle::Overlay;

use super::share::{Form, Share};
use super::worksheet::Worksheet;
use super::{svg, tables};
use crate::draw::{Scene, Shape};

/// Each of these is written in a few milliseconds.
const QUICK_SQUARES: u64 = 100_000;
const QUICK_NUMBERS: u64 = 20_000;
const QUICK_SHAPES: usize = 1_000;
const QUICK_VARIANTS: u64 = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Handout {
    Board(SquareSet, Mark, Format),
    Weights(Puzzle, Format),
    Svg(Scene),
    Table(Puzzle, Overlay, Labels, tables::Format),
    Share(Share, Form),
    Worksheet(Worksheet),
}

impl Handout {
    /// Such a one is written within the click, as Safari allows a copy or a new window no later.
    pub fn is_quick(&self) -> bool {
        let parts = |shape: &Shape| if let Shape::Tiles { colours, .. } = shape { colours.len() } else { 1 };
        match self {
            Self::Board(marks, ..) => marks.size().area() <= QUICK_SQUARES,
            Self::Weights(puzzle, _) => puzzle.size().area() <= QUICK_NUMBERS,
            Self::Svg(scene) => scene.shapes.iter().map(parts).sum::<usize>() <= QUICK_SHAPES,
            Self::Table(puzzle, overlay, ..) => sheets(puzzle, *overlay).is_some_and(|sheets| sheets.is_quick()),
            Self::Share(share, _) => {
                let puzzle = &share.settings.puzzle;
                puzzle.marked().len() as u64 <= QUICK_SQUARES
                    && (puzzle.board.weights.is_none() || puzzle.size().area() <= QUICK_NUMBERS)
            }
            Self::Worksheet(sheet) => sheet.variants.is_none_or(|variants| variants <= QUICK_VARIANTS),
        }
    }

    /// `None` where there is nothing to write.
    pub fn write(&self) -> Option<String> {
        match self {
            Self::Board(marks, mark, format) => write_board(marks, *mark, *format),
            Self::Weights(puzzle, format) => write_weights(
                puzzle.size(),
                |square| (!puzzle.board.walls.contains(square)).then(|| puzzle.board.weight(square)),
                *format,
            ),
            Self::Svg(scene) => Some(svg::picture(scene, 0).html()),
            Self::Table(puzzle, overlay, labels, format) => {
                Some(format.write(&sheets(puzzle, *overlay)?.write(Names { labels: *labels, size: puzzle.size() })))
            }
            Self::Share(share, form) => Some(share.write(form)),
            Self::Worksheet(sheet) => Some(sheet.write()),
        }
    }
}
