//! What a learner is told of a wrong value, or of a wrong square.

use engine::board::Square;
use engine::count::counted;
use engine::paths::{Base, Combine, PathModel, PlainPaths};
use engine::table::{Case, Cell, Table, Value};
use notation::labels::Names;

use super::mistakes::{Cause, cause};
use crate::practice::diagnosis::{Diagnosis, Verdict};

pub(super) fn on_value(table: &PlainPaths, cell: Cell, given: &Value, names: Names) -> Verdict {
    if table.model.case(cell.into()) == Case::Base {
        return Verdict::wrong(Diagnosis::WrongBase, base_case(table, cell));
    }
    let (diagnosis, mistakes) = match cause(table, cell, given) {
        Cause::Known(diagnosis, mistakes) => (diagnosis, mistakes),
        Cause::Several => return Verdict { message: how_to_find_it(&table.model, cell), ..Verdict::default() },
        Cause::Unknown => return Verdict::unexplained(),
    };
    let mut squares: Vec<Square> = mistakes.iter().filter_map(|mistake| mistake.square).collect();
    squares.dedup();
    let verdict = Verdict::wrong(diagnosis, words(diagnosis, &table.model, cell));
    match (diagnosis, &squares[..]) {
        (Diagnosis::MissedSquare, _) => Verdict { missed: squares, ..verdict },
        (Diagnosis::WallCounted, &[wall]) => {
            let wall = names.short(wall);
            let message = match table.model.is_sum() {
                true => format!("That counts ways through {wall}, which is a wall."),
                false => format!("That goes through {wall}, which is a wall."),
            };
            Verdict { mistaken: squares, message, ..verdict }
        }
        _ => verdict,
    }
}

fn base_case(table: &PlainPaths, cell: Cell) -> &'static str {
    match (table.model.is_sum(), table.has_any(cell)) {
        (false, _) => "This is a base case: the path is this square alone, and its number counts.",
        (true, true) => "This is a base case: making no move at all is one way to be here.",
        (true, false) => "This is a base case: with no move, there is no way to be here.",
    }
}

fn words(diagnosis: Diagnosis, model: &PathModel, cell: Cell) -> String {
    let words = match diagnosis {
        Diagnosis::WrongLayer => {
            let (layer, before) = (cell.layer, cell.layer - 1);
            return format!("That comes from the wrong layer. Layer {layer} adds up numbers of layer {before} only.");
        }
        Diagnosis::WallCounted if model.is_sum() => "That counts ways through a wall, and nothing comes through one.",
        Diagnosis::WallCounted => "That goes through a wall, and nothing comes through one.",
        Diagnosis::Arithmetic => "That is near the sum of the marked squares. Add just those, and check your adding.",
        Diagnosis::MissedSquare => "That is the sum with one square left out.",
        Diagnosis::MaxNotSum => "That is only the largest of the numbers. Every one of them counts, so add them.",
        Diagnosis::ProductNotSum => "That is their product. Each way comes from one square or another, so add them.",
        Diagnosis::OwnNumberLeftOut => {
            "That is the best of the marked totals. The path stands on this square too, so add its own number."
        }
        Diagnosis::SumNotBest => {
            "That adds all the marked totals. A path comes by only one of those squares, so choose the best."
        }
        Diagnosis::OwnNumberRead => {
            "That uses a marked square's own number, on its coin. Use its total, which holds the whole path."
        }
        Diagnosis::UnreachableAsZero => {
            "That is this square's number alone, as if a square that no path reaches had a total of 0. Such a square cannot be chosen at all."
        }
        Diagnosis::WrongChoice if model.combine == Combine::Min => {
            "That goes by a dearer square. Choose the least of the marked totals."
        }
        Diagnosis::WrongChoice => "That goes by a poorer square. Choose the greatest of the marked totals.",
        Diagnosis::MissedLoss => "You choose the move, so one that leads to an L is enough.",
        Diagnosis::MovedToWin => "A W is winning for whoever moves next, and after your move that is the other player.",
        Diagnosis::WrongBase => "No move is left here, and whoever cannot move loses.",
        _ => return Verdict::unexplained().message,
    };
    words.into()
}

fn how_to_find_it(model: &PathModel, cell: Cell) -> String {
    let marked = counted(model.reads(cell).len() as u64, "marked square");
    match model.combine {
        Combine::Sum => format!(
            "More than one slip could give that. To find yours, write down what the board shows on the {marked}, compare that with what you used, and then add one number at a time."
        ),
        Combine::Min | Combine::Max => format!(
            "More than one slip could give that. To find yours, write down what the board shows on the {marked}, compare that with what you used, and then check your choice and your adding."
        ),
        Combine::Win => "More than one slip could give that. A move must land on an open square of the board, and it wins only if it leaves the other player on an L.".into(),
    }
}

/// The feedback on picking a square that the cell does not read.
pub(super) fn on_read(model: &PathModel, cell: Cell, picked: Square, names: Names) -> Verdict {
    let (name, other) = (names.short(cell.square), names.short(picked));
    let is_a_move = model.calls(cell).into_iter().any(|call| model.cell(call).is_some_and(|it| it.square == picked));
    if is_a_move && model.walls.contains(picked) {
        return Verdict::wrong(Diagnosis::WallCounted, format!("{other} is a wall: nothing comes through it."));
    }
    let message = match model.filled_from {
        Base::Start if is_a_move => format!("{other} lies behind the start, so no path comes from it."),
        Base::Target if is_a_move => format!("{other} lies past the target, so no path goes on to it."),
        _ if picked == cell.square => format!("Standing still is no move, so {name} does not read itself."),
        _ if model.has_layers() => format!("{other} is not one move from {name}."),
        Base::Start => format!("{other} is not one step before {name}."),
        Base::Target => format!("{other} is not one step after {name}."),
    };
    Verdict { diagnosis: (!is_a_move).then_some(Diagnosis::NotAMove), message, ..Verdict::default() }
}
