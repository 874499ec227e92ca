//! Which mistakes would give a wrong best total, or the wrong winner. One is named only if no other fits.

use super::diagnosis::{Diagnosis, Verdict, walls_near};
use super::quiz::Prediction;
use engine::dp::combine::Combine;
use engine::dp::plain_table::PlainTable;
use engine::dp::{Case, Cell};
use notation::labels::Names;

/// Each with the total that it gives. `None` is a slip in adding, which is only a rival to the others.
pub(super) fn mistakes(table: &PlainTable, cell: Cell) -> Vec<(Option<Diagnosis>, i64)> {
    let (model, reads) = (&table.model, table.model.reads(cell));
    let (right, own) = (table.value(cell).total, i64::from(model.weight(cell.square)));
    let totals: Vec<i64> = table.inputs(cell).iter().filter(|it| !it.is_none()).map(|it| it.total).collect();
    let best = |all: &mut dyn Iterator<Item = i64>| if model.combine == Combine::Min { all.min() } else { all.max() };
    let mut found = vec![(Some(Diagnosis::OwnNumberLeftOut), right - own), (None, right + 1), (None, right - 1)];
    found.extend(totals.iter().map(|total| (Some(Diagnosis::WrongChoice), own + total)));
    if totals.len() > 1 {
        found.push((Some(Diagnosis::SumNotBest), own + totals.iter().sum::<i64>()));
    }
    let best_number = best(&mut reads.iter().map(|read| model.weight(read.square).into()));
    found.extend(best_number.map(|number| (Some(Diagnosis::OwnNumberRead), own + number)));
    if totals.len() < model.leaps.len() && best(&mut [0, right - own].into_iter()) == Some(0) {
        found.push((Some(Diagnosis::UnreachableAsZero), own));
    }
    found.retain(|mistake| mistake.1 != right);
    found
}

/// What is wrong with this as a cell's best total, if anything.
pub(super) fn of_total(table: &PlainTable, cell: Cell, given: Option<i64>) -> Option<Verdict> {
    if given == Some(table.value(cell).total) {
        return None;
    }
    if table.model.case(cell.into()) != Case::Sum {
        return Some(Verdict::wrong(
            Diagnosis::WrongBase,
            "This is a base case: the path is this square alone, and its number counts.",
        ));
    }
    let all = mistakes(table, cell);
    let mut causes = all.iter().filter(|mistake| Some(mistake.1) == given).map(|mistake| mistake.0);
    let first = causes.next().flatten();
    let Some(diagnosis) = first.filter(|_| causes.all(|other| other == first)) else {
        return Some(Verdict::unexplained());
    };
    let message = match diagnosis {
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
            "That counts a square that no path reaches as 0. Such a square cannot be chosen at all."
        }
        _ if table.model.combine == Combine::Min => {
            "That goes by a dearer square. Choose the least of the marked totals."
        }
        _ => "That goes by a poorer square. Choose the greatest of the marked totals.",
    };
    Some(Verdict::wrong(diagnosis, message))
}

/// What is wrong with this word for a square of a game, if anything.
pub(super) fn of_outcome(table: &PlainTable, cell: Cell, word: &str) -> Option<Verdict> {
    let (wins, has_moves) = (!table.value(cell).is_none(), !table.model.reads(cell).is_empty());
    Some(match (wins, word == Prediction::Winning.word()) {
        (true, true) | (false, false) => return None,
        (true, false) => {
            Verdict::wrong(Diagnosis::MissedLoss, "You choose the move, so one that leads to an L is enough.")
        }
        _ if !has_moves => Verdict::wrong(Diagnosis::WrongBase, "No move is left here, and whoever cannot move loses."),
        // A wall may have been taken for a losing square.
        _ if !walls_near(table, cell).is_empty() => Verdict::unexplained(),
        _ => Verdict::wrong(
            Diagnosis::MovedToWin,
            "A W is winning for whoever moves next, and after your move that is the other player.",
        ),
    })
}

pub(super) fn why_outcome(table: &PlainTable, cell: Cell, names: Names) -> String {
    let reads = table.model.reads(cell);
    match reads.iter().find(|&&read| table.value(read).is_none()) {
        Some(loss) => format!("It is «winning»: it can move to ⟦{}⟧, a losing square.", names.short(loss.square)),
        None if reads.is_empty() => "It is «losing»: no move is left.".into(),
        None => "It is «losing»: every move leads to a winning square.".into(),
    }
}
