//! What a wrong answer shows.

use serde::{Deserialize, Serialize};

use crate::puzzle::Base;
use engine::board::Square;
use engine::dp::plain_table::PlainTable;
use engine::dp::{Case, Cell};
use notation::labels::Names;

/// The names of these are stored with a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    OwnNumberLeftOut,
    WrongChoice,
    SumNotBest,
    OwnNumberRead,
    UnreachableAsZero,
    MissedLoss,
    MovedToWin,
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
            Self::OwnNumberLeftOut => ("own-number", "leaving out a square's own number"),
            Self::WrongChoice => ("wrong-choice", "choosing a total that is not the best"),
            Self::SumNotBest => ("sum", "adding the totals in place of choosing one"),
            Self::OwnNumberRead => ("number-for-total", "reading a square's own number in place of its total"),
            Self::UnreachableAsZero => ("unreachable-zero", "counting an unreachable square as 0"),
            Self::MissedLoss => ("missed-loss", "overlooking a move to a losing square"),
            Self::MovedToWin => ("moved-to-win", "taking a move to a winning square for a win"),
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
    pub fn right(message: String) -> Self {
        Self { correct: true, finished: true, message, ..Self::default() }
    }

    pub fn wrong(diagnosis: Diagnosis, message: impl Into<String>) -> Self {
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
    let name = names.short(cell.square);
    let verdict = match (extra.first(), missed.first()) {
        (Some(&square), _) if walls_near(table, cell).iter().any(|wall| wall.square == square) => Verdict::wrong(
            Diagnosis::WallCounted,
            format!("{} is a wall: nothing comes through it.", names.short(square)),
        ),
        (Some(&square), _) if square == cell.square => {
            Verdict::wrong(Diagnosis::NotAMove, format!("Standing still is no move, so {name} does not read itself."))
        }
        (Some(&square), _) => {
            let step = match (table.model.is_one_board(), table.model.filled_from) {
                (false, _) => "one move from",
                (true, Base::Start) => "one step before",
                (true, Base::Target) => "one step after",
            };
            Verdict::wrong(Diagnosis::NotAMove, format!("{} is not {step} {name}.", names.short(square)))
        }
        (None, Some(&square)) => {
            let message = format!("You left out {}, which {name} also reads.", names.short(square));
            return Some(Verdict { missed, ..Verdict::wrong(Diagnosis::MissedSquare, message) });
        }
        (None, None) => return None,
    };
    Some(Verdict { mistaken: extra, ..verdict })
}
