//! A long value is read before the other settings are known, in the worker, into one that is quick to use.

use engine::board::{Size, Square, SquareSet};
use notation::compact;
use notation::fields::{self, Listed};
use notation::names::chess_square;
use notation::reader::read_one;
use teaching::settings::read::MATRIX_REMEDY;
use teaching::settings::{SettingError, Value, weights};

/// Text of up to this many characters is read in a few milliseconds.
pub const LONG_TEXT: u32 = 100_000;
/// The settings that have a use for more.
#[cfg(target_arch = "wasm32")]
pub(crate) const MAY_BE_LONG: [&str; 4] = ["board", "weights", "walls", "knights"];

/// A value that gives the same settings as this text would, or is refused as it would be.
pub(crate) fn read_long(name: &str, text: String) -> Value {
    let refused = |remedy| Value::Unusable(SettingError::range(name, &text, remedy));
    match name {
        "board" => match read_one(&text) {
            Ok(found) => Value::Board(found.reading.marks, [found.start, found.target]),
            Err(error) => refused(error.0),
        },
        "weights" => weights::parse(&text).map_or_else(refused, |(weights, walls)| Value::Weights(weights, walls)),
        "walls" | "knights" if compact::is_compact(&text) => match compact::read_alone(&text, Size::MAX_SIDE) {
            Some(marks) => Value::Listed { marks, rest: text.chars().take(100).collect() },
            None => refused("this compact list is cut short or damaged".into()),
        },
        "walls" | "knights" if fields::is_matrix(&text) => refused(MATRIX_REMEDY.into()),
        "walls" | "knights" => listed(&text),
        _ => Value::Text(text),
    }
}

fn listed(text: &str) -> Value {
    let (mut squares, mut rest) = (Vec::new(), Vec::new());
    let (mut size, mut outermost) = (Size::default(), [""; 2]);
    for Listed { word, numbered } in fields::listed(text) {
        let Some(square) = numbered else {
            rest.push(word);
            // Where a chess name is depends on the board. Anything else will be refused, and so ends the reading.
            if chess_square(word, Size::new(u32::MAX, u32::MAX)).is_some() {
                continue;
            }
            break;
        };
        let Square { row, col } = square;
        if row >= size.rows {
            (size.rows, outermost[0]) = (row.saturating_add(1), word);
        }
        if col >= size.cols {
            (size.cols, outermost[1]) = (col.saturating_add(1), word);
        }
        squares.push(square);
    }
    let size = Size::new(size.rows.min(Size::MAX_SIDE), size.cols.min(Size::MAX_SIDE));
    let mut rest = [&outermost[..], &rest].concat();
    rest.dedup();
    Value::Listed { marks: SquareSet::of(size, squares), rest: rest.join(" ") }
}
