//! A board as text that [`read_board`](super::reader::read_board) reads back.

use engine::board::{Size, Square, SquareSet};
use serde::{Deserialize, Serialize};

use super::reader::{MAX_TEXT_BYTES, admits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Python,
    JavaScript,
    Characters,
    Fen,
}

/// What the marked squares hold. Only a character grid shows the difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Wall,
    Knight,
}

impl Mark {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Knight => "knight",
        }
    }
}

/// The board as text, unless it has no squares, is too large to read back, or is not 8×8 for FEN.
///
/// ```
/// use engine::board::{Size, Square, SquareSet};
/// use knightly_notation::writer::{Format, Mark, write_board};
///
/// let walls = SquareSet::of(Size::new(2, 3), [Square::new(1, 2)]);
/// assert_eq!(write_board(&walls, Mark::Wall, Format::Characters).unwrap(), "...\n..#\n");
/// assert_eq!(write_board(&walls, Mark::Wall, Format::Fen), None);
/// ```
pub fn write_board(marks: &SquareSet, mark: Mark, format: Format) -> Option<String> {
    let layout = match (format, mark) {
        (Format::Python, _) => Layout::list(["board = [\n", "]\n"], "    ["),
        (Format::JavaScript, _) => Layout::list(["const board = [\n", "];\n"], "  ["),
        (Format::Characters, Mark::Wall) => Layout::grid('#'),
        (Format::Characters, Mark::Knight) => Layout::grid('N'),
        (Format::Fen, _) => return (marks.size() == Size::new(8, 8)).then(|| fen(marks)),
    };
    layout.write(marks)
}

/// A number on each square, as [`write_board`] writes marks.
pub fn write_weights(size: Size, number: impl Fn(Square) -> Option<i32>, format: Format) -> Option<String> {
    let (layout, wall) = match format {
        Format::Python => (Layout::list(["grid = [\n", "]\n"], "    ["), "None"),
        Format::JavaScript => (Layout::list(["const grid = [\n", "];\n"], "  ["), "null"),
        Format::Characters => (Layout { between_squares: " ", ..Layout::grid('#') }, "#"),
        Format::Fen => return None,
    };
    let write = |square, text: &mut String| *text += &number(square).map_or_else(|| wall.into(), |it| it.to_string());
    Some(layout.lay_out(size, write))
}

struct Layout {
    around_board: [&'static str; 2],
    around_row: [&'static str; 2],
    between_squares: &'static str,
    open: char,
    marked: char,
}

impl Layout {
    fn list(around_board: [&'static str; 2], row_start: &'static str) -> Self {
        Self { around_board, around_row: [row_start, "],\n"], between_squares: ", ", open: '0', marked: '1' }
    }

    fn grid(marked: char) -> Self {
        Self { around_board: ["", ""], around_row: ["", "\n"], between_squares: "", open: '.', marked }
    }

    fn bytes(&self, size: Size) -> u64 {
        let both = |[before, after]: [&str; 2]| (before.len() + after.len()) as u64;
        let (rows, cols) = (u64::from(size.rows), u64::from(size.cols));
        both(self.around_board) + rows * (both(self.around_row) + cols + (cols - 1) * self.between_squares.len() as u64)
    }

    fn write(&self, marks: &SquareSet) -> Option<String> {
        let size = marks.size();
        if size.is_empty() || !admits(size) || self.bytes(size) > MAX_TEXT_BYTES as u64 {
            return None;
        }
        Some(self.lay_out(size, |square, text| text.push(if marks.contains(square) { self.marked } else { self.open })))
    }

    fn lay_out(&self, size: Size, write: impl Fn(Square, &mut String)) -> String {
        let mut text = String::with_capacity(self.bytes(size) as usize);
        text.push_str(self.around_board[0]);
        for row in 0..size.rows {
            for col in 0..size.cols {
                text.push_str(if col == 0 { self.around_row[0] } else { self.between_squares });
                write(Square::new(row, col), &mut text);
            }
            text.push_str(self.around_row[1]);
        }
        text.push_str(self.around_board[1]);
        text
    }
}

fn fen(marks: &SquareSet) -> String {
    let mut text = String::new();
    for row in 0..8 {
        let mut empty = 0;
        for col in 0..8 {
            if marks.contains(Square::new(row, col)) {
                text.push('N');
                empty = 0;
                continue;
            }
            if empty > 0 {
                text.pop();
            }
            empty += 1;
            text.push(char::from(b'0' + empty));
        }
        text.push_str(if row < 7 { "/" } else { " w - - 0 1" });
    }
    text
}
