//! Which mistakes would give a wrong best total, or the wrong winner. One is named only if no other fits.

use engine::paths::{Combine, PlainPaths};
use engine::table::{Case, Cell, Table};
use notation::labels::Names;

use crate::practice::diagnosis::{Diagnosis, Verdict};

/// Each with the total that it gives. `None` is a slip in adding, which is only a rival to the others.
pub(super) fn mistakes(table: &PlainPaths, cell: Cell) -> Vec<(Option<Diagnosis>, i64)> {
    let (model, reads) = (&table.model, table.model.reads(cell));
    let (right, own) = (table.total(cell).unwrap_or(0), i64::from(model.weight(cell.square)));
    let totals: Vec<i64> = model
        .beginning(cell)
        .map(|_| 0)
        .into_iter()
        .chain(reads.iter().filter_map(|&read| table.total(read)))
        .collect();
    let mut found = vec![(Some(Diagnosis::OwnNumberLeftOut), right - own), (None, right + 1), (None, right - 1)];
    found.extend(totals.iter().map(|total| (Some(Diagnosis::WrongChoice), own + total)));
    if totals.len() > 1 {
        found.push((Some(Diagnosis::SumNotBest), own + totals.iter().sum::<i64>()));
    }
    let best_number = model.combine.best(reads.iter().map(|read| model.weight(read.square).into()));
    found.extend(best_number.map(|number| (Some(Diagnosis::OwnNumberRead), own + number)));
    if totals.len() < model.leaps.len() && model.combine.best([0, right - own].into_iter()) == Some(0) {
        found.push((Some(Diagnosis::UnreachableAsZero), own));
    }
    found.retain(|mistake| mistake.1 != right);
    found
}

/// What is said to a wrong best total.
pub(super) fn of_total(table: &PlainPaths, cell: Cell, given: Option<i64>) -> Verdict {
    if table.model.case(cell.into()) != Case::Recursive {
        let message = "This is a base case: the path is this square alone, and its number counts.";
        return Verdict::wrong(Diagnosis::WrongBase, message);
    }
    let all = mistakes(table, cell);
    let mut causes = all.iter().filter(|mistake| Some(mistake.1) == given).map(|mistake| mistake.0);
    let first = causes.next().flatten();
    let Some(diagnosis) = first.filter(|_| causes.all(|other| other == first)) else {
        return Verdict::unexplained();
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
    Verdict::wrong(diagnosis, message)
}

/// What is said to the wrong word for a square of a game.
pub(super) fn of_outcome(table: &PlainPaths, cell: Cell) -> Verdict {
    if table.has_any(cell) {
        Verdict::wrong(Diagnosis::MissedLoss, "You choose the move, so one that leads to an L is enough.")
    } else if table.model.reads(cell).is_empty() {
        Verdict::wrong(Diagnosis::WrongBase, "No move is left here, and whoever cannot move loses.")
    } else if table.model.walls_near(cell).is_empty() {
        let message = "A W is winning for whoever moves next, and after your move that is the other player.";
        Verdict::wrong(Diagnosis::MovedToWin, message)
    } else {
        // A wall may have been taken for a losing square.
        Verdict::unexplained()
    }
}

pub(super) fn why_outcome(table: &PlainPaths, cell: Cell, names: Names) -> String {
    let reads = table.model.reads(cell);
    match reads.iter().find(|&&read| !table.has_any(read)) {
        Some(loss) => format!("It is «winning»: it can move to ⟦{}⟧, a losing square.", names.short(loss.square)),
        None if reads.is_empty() => "It is «losing»: no move is left.".into(),
        None => "It is «losing»: every move leads to a winning square.".into(),
    }
}
