//! Which mistakes would give a wrong sum. One is named only if no other gives the same number.

use engine::board::{Leap, Square};
use engine::count::{Count, counted};
use engine::paths::{PathModel, PlainPaths};
use engine::table::{Case, Cell, Table};
use notation::labels::Names;

use crate::practice::diagnosis::{Diagnosis, Verdict};

/// What a slip in adding is out by. A number that is out by 2 may be one, but is not called one.
const SLIPS: [(u32, Option<Diagnosis>); 3] =
    [(1, Some(Diagnosis::Arithmetic)), (10, Some(Diagnosis::Arithmetic)), (2, None)];

/// A way to go wrong, and the number that it gives.
pub(super) struct Mistake {
    /// `None` for one that is only a rival to the others.
    pub diagnosis: Option<Diagnosis>,
    pub gives: Count,
    /// The square that is left out, or the wall that is counted.
    square: Option<Square>,
}

pub(super) fn mistakes(table: &PlainPaths, cell: Cell) -> Vec<Mistake> {
    let (model, reads) = (&table.model, table.model.reads(cell));
    let count = |cell| table.count(cell).clone();
    let sum = |cells: &[Cell]| cells.iter().map(|&cell| count(cell)).sum::<Count>();
    let terms: Vec<Cell> = reads.iter().copied().filter(|&read| table.has_any(read)).collect();
    let (right, several) = (count(cell), terms.len() > 1);
    let mut found = Vec::new();
    let mut add = |diagnosis, gives: Count, square| found.push(Mistake { diagnosis, gives, square });

    for (by, diagnosis) in SLIPS {
        // With one number there was no adding to slip in, but it may have been copied wrongly.
        let diagnosis = if several { diagnosis } else { None };
        add(diagnosis, &right + by, None);
        if right >= by.into() {
            add(diagnosis, &right - by, None);
        }
    }
    for &term in &terms {
        add(Some(Diagnosis::MissedSquare), &right - count(term), Some(term.square));
    }
    if several {
        add(Some(Diagnosis::MaxNotSum), terms.iter().map(|&term| count(term)).max().unwrap_or_default(), None);
        add(Some(Diagnosis::ProductNotSum), terms.iter().map(|&term| count(term)).product(), None);
    }
    if reads.len() > terms.len() && !terms.is_empty() {
        // The product, with its zeros.
        add(None, Count::ZERO, None);
    }
    let mut with_all_walls = right.clone();
    for wall in table.model.walls_near(cell) {
        let mut open = PathModel::clone(model);
        open.walls.remove(wall.square);
        let through = sum(&open.reads(wall));
        add(Some(Diagnosis::WallCounted), &right + &through, Some(wall.square));
        with_all_walls += through;
    }
    add(Some(Diagnosis::WallCounted), with_all_walls, None);
    if let [first, second] = model.leaps[..]
        && let Some(corner) =
            model.cell(model.leap(cell, Leap::new(first.down + second.down, first.right + second.right)))
    {
        add(None, &right + count(corner), None);
    }
    for layer in if !model.has_layers() { 0..0 } else { cell.layer.saturating_sub(2)..cell.layer + 1 } {
        let elsewhere: Vec<Cell> = reads.iter().map(|&read| Cell { layer, ..read }).collect();
        for gives in [sum(&elsewhere), count(Cell { layer, ..cell })] {
            // Half of all a knight's cells are 0, so that says little.
            add((gives.bits() > 0).then_some(Diagnosis::WrongLayer), gives, None);
        }
    }
    found.retain(|mistake| mistake.gives != right);
    found
}

/// How many kinds of mistake on this cell give a number that no other does.
pub(super) fn told_apart(table: &PlainPaths, cell: Cell) -> usize {
    let (all, mut kinds) = (mistakes(table, cell), Vec::new());
    for diagnosis in all.iter().filter_map(|mistake| only_cause(&all, &mistake.gives)) {
        if !kinds.contains(&diagnosis) {
            kinds.push(diagnosis);
        }
    }
    kinds.len()
}

fn only_cause(all: &[Mistake], given: &Count) -> Option<Diagnosis> {
    let mut causes = all.iter().filter(|mistake| mistake.gives == *given).map(|mistake| mistake.diagnosis);
    let first = causes.next()?;
    if causes.all(|other| other == first) { first } else { None }
}

/// What is said to a wrong sum.
pub(super) fn diagnose(table: &PlainPaths, cell: Cell, given: &Count, names: Names) -> Verdict {
    if table.model.case(cell.into()) == Case::Base {
        let why = if table.has_any(cell) {
            "This is a base case: making no move at all is one way to be here."
        } else {
            "This is a base case: with no move, there is no way to be here."
        };
        return Verdict::wrong(Diagnosis::WrongBase, why);
    }
    let all = mistakes(table, cell);
    let fitting: Vec<&Mistake> = all.iter().filter(|mistake| mistake.gives == *given).collect();
    let squares: Vec<Square> = fitting.iter().filter_map(|mistake| mistake.square).collect();
    let Some(diagnosis) = only_cause(&all, given) else {
        return if fitting.len() > 1 { how_to_find_it(table.model.reads(cell).len()) } else { Verdict::unexplained() };
    };
    let say = |message: &str| Verdict::wrong(diagnosis, message);
    match (diagnosis, &squares[..]) {
        (Diagnosis::MissedSquare, _) => Verdict { missed: squares, ..say("That is the sum with one square left out.") },
        (Diagnosis::WallCounted, &[wall]) => {
            let message = format!("That counts ways through {}, which is a wall.", names.short(wall));
            Verdict { mistaken: squares, ..say(&message) }
        }
        (Diagnosis::WallCounted, _) => say("That counts ways through a wall, and nothing comes through one."),
        (Diagnosis::MaxNotSum, _) => {
            say("That is only the largest of the numbers. Every one of them counts, so add them.")
        }
        (Diagnosis::ProductNotSum, _) => {
            say("That is their product. Each way comes from one square or another, so add them.")
        }
        (Diagnosis::WrongLayer, _) => {
            let (layer, before) = (cell.layer, cell.layer - 1);
            say(&format!("That comes from the wrong layer. Layer {layer} adds up numbers of layer {before} only."))
        }
        _ => say("That is near the sum of the marked squares. Add just those, and check your adding."),
    }
}

fn how_to_find_it(reads: usize) -> Verdict {
    let marked = counted(reads as u64, "marked square");
    let message = format!(
        "More than one slip could give that. To find yours, write down what the board shows on the {marked}, compare that with what you used, and then add one number at a time."
    );
    Verdict { message, ..Verdict::default() }
}
