//! What a wrong answer shows.

use crate::board::Square;
use crate::count::Count;
use crate::dp::plain_table::PlainTable;
use crate::dp::{Case, Cell};
use crate::notation::names::Names;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    MissedSquare,
    NotAMove,
    WallCounted,
    WrongLayer,
    MaxNotSum,
    ProductNotSum,
    WrongBase,
    Arithmetic,
    MissedHit,
    FalseHit,
    MissedPair,
}

impl Diagnosis {
    /// Its name in `knightly-answer`, and its words in a summary.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::MissedSquare => ("missed-square", "leaving out a square"),
            Self::NotAMove => ("not-a-move", "using a square that is no move away"),
            Self::WallCounted => ("wall-counted", "counting a wall"),
            Self::WrongLayer => ("wrong-layer", "reading the wrong layer"),
            Self::MaxNotSum => ("max", "taking the largest in place of the sum"),
            Self::ProductNotSum => ("product", "multiplying in place of adding"),
            Self::WrongBase => ("base-case", "the base case"),
            Self::Arithmetic => ("arithmetic", "slips in adding"),
            Self::MissedHit => ("missed-hit", "overlooking what the memo holds"),
            Self::FalseHit => ("false-hit", "expecting what the memo does not hold yet"),
            Self::MissedPair => ("missed-pair", "leaving out a pair"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    pub correct: bool,
    /// Whether the question is done with: a right pair may leave others to find.
    pub finished: bool,
    pub diagnosis: Option<Diagnosis>,
    pub message: String,
    pub mistaken: Vec<Square>,
    pub missed: Vec<Square>,
}

impl Verdict {
    pub(crate) fn right(message: String) -> Self {
        Self { correct: true, finished: true, message, ..Self::default() }
    }

    pub(crate) fn wrong(diagnosis: Diagnosis, message: impl Into<String>) -> Self {
        Self { diagnosis: Some(diagnosis), message: message.into(), ..Self::default() }
    }

    /// Wrong, in no way that is known.
    pub(super) fn unexplained() -> Self {
        Self { message: "Try again, or take a hint.".into(), ..Self::default() }
    }
}

/// The walls that a cell would read if they were open.
pub(super) fn walls_near(table: &PlainTable, cell: Cell) -> Vec<Cell> {
    let model = &table.model;
    let calls = model.leaps.iter().map(|&leap| model.call(cell, leap));
    calls.filter(|&call| model.case(call) == Case::Wall).filter_map(|call| model.cell(call)).collect()
}

/// What is wrong with these as the squares that a cell reads, if anything.
pub(super) fn of_squares(table: &PlainTable, cell: Cell, picked: &[Square], names: Names) -> Option<Verdict> {
    let reads: Vec<Square> = table.model.reads(cell).iter().map(|read| read.square).collect();
    let extra: Vec<Square> = picked.iter().copied().filter(|square| !reads.contains(square)).collect();
    let missed: Vec<Square> = reads.into_iter().filter(|square| !picked.contains(square)).collect();
    let name = names.square(cell.square);
    let verdict = match (extra.first(), missed.first()) {
        (Some(&square), _) if walls_near(table, cell).iter().any(|wall| wall.square == square) => Verdict::wrong(
            Diagnosis::WallCounted,
            format!("{} is a wall: nothing comes through it.", names.square(square)),
        ),
        (Some(&square), _) if square == cell.square => {
            Verdict::wrong(Diagnosis::NotAMove, format!("Standing still is no move, so {name} does not read itself."))
        }
        (Some(&square), _) => {
            let step = if table.model.is_one_board() { "one step before" } else { "one move from" };
            Verdict::wrong(Diagnosis::NotAMove, format!("{} is not {step} {name}.", names.square(square)))
        }
        (None, Some(&square)) => {
            let message = format!("You left out {}, which {name} also reads.", names.square(square));
            return Some(Verdict { missed, ..Verdict::wrong(Diagnosis::MissedSquare, message) });
        }
        (None, None) => return None,
    };
    Some(Verdict { mistaken: extra, ..verdict })
}

/// Which known mistake gives this wrong sum. Where none does, or two do, it says only that.
pub(super) fn of_value(table: &PlainTable, cell: Cell, given: &Count, names: Names) -> Verdict {
    let count = |cell| &table.value(cell).count;
    let sum = |cells: &[Cell]| cells.iter().map(|&cell| count(cell)).sum::<Count>();
    let (model, right) = (&table.model, count(cell));
    if let Case::Base(one) = model.case(cell.into()) {
        let why = if one {
            "making no move at all is one way to be here"
        } else {
            "with no move, there is no way to be here"
        };
        return Verdict::wrong(Diagnosis::WrongBase, format!("This is a base case: {why}."));
    }
    let mut reads = model.reads(cell);
    let at_layer = |layer: u32| sum(&reads.iter().map(|read| Cell { layer, ..*read }).collect::<Vec<_>>());
    let wrong_layer = !model.is_one_board()
        && given.bits() > 0
        && (cell.layer.saturating_sub(2)..=cell.layer)
            .any(|layer| at_layer(layer) == *given || count(Cell { layer, ..cell }) == given);
    reads.retain(|&read| count(read).bits() > 0);
    let (terms, several) = (reads.iter().map(|&read| count(read)), reads.len() > 1);

    let mut fits = Vec::new();
    if several && terms.clone().max() == Some(given) {
        // That is also a sum with the rest left out, and may be a product, but this is true of all three.
        fits.push(Verdict::wrong(
            Diagnosis::MaxNotSum,
            "That is only the largest of the numbers. Every one of them counts, so add them.",
        ));
    } else {
        if several && terms.fold(Count::from(1u32), |product, term| product * term) == *given {
            fits.push(Verdict::wrong(
                Diagnosis::ProductNotSum,
                "That is their product. Each way comes from one square or another, so add them.",
            ));
        }
        let missed: Vec<Square> =
            reads.iter().filter(|&&read| given + count(read) == *right).map(|read| read.square).collect();
        if several && !missed.is_empty() {
            fits.push(Verdict {
                missed,
                ..Verdict::wrong(Diagnosis::MissedSquare, "That is the sum with one square left out.")
            });
        }
    }
    let if_open = |wall: Cell| {
        let mut open = model.clone();
        open.walls.remove(wall.square);
        sum(&open.reads(wall))
    };
    if let Some(wall) = walls_near(table, cell).into_iter().find(|&wall| if_open(wall) + right == *given) {
        let message = format!("That counts ways through {}, which is a wall.", names.square(wall.square));
        fits.push(Verdict { mistaken: vec![wall.square], ..Verdict::wrong(Diagnosis::WallCounted, message) });
    }
    if wrong_layer {
        let message = format!(
            "That comes from the wrong layer. Layer {} adds up numbers of layer {} only.",
            cell.layer,
            cell.layer - 1
        );
        fits.push(Verdict::wrong(Diagnosis::WrongLayer, message));
    }
    let off_by = u32::try_from(&(given.max(right) - given.min(right))).unwrap_or(u32::MAX);
    match fits.pop() {
        Some(only) if fits.is_empty() => only,
        None if several && (off_by == 1 || off_by == 10 && *right >= Count::from(10u32)) => {
            Verdict::wrong(Diagnosis::Arithmetic, "The right squares, and nearly the right sum: check your adding.")
        }
        _ => Verdict::unexplained(),
    }
}
