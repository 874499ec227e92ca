//! What a question of paths hands out: its table, or the paths through each square.

use std::rc::Rc;

use engine::job::finish;
use engine::paths::{PathModel, answer, can_count_through, through};
use engine::table::Table;
use notation::labels::Names;

use super::PathNarrator;
use crate::puzzle::{Overlay, Solver};
use crate::steps::sheets::{MAX_SHEET_CELLS, QUICK_CELLS, SPREADSHEET_BITS, Sheet, Sheets, TableSheets};

/// `None` where the board shows no numbers.
pub(crate) fn sheets(narrator: PathNarrator, solver: &Solver, overlay: Overlay) -> Option<Box<dyn Sheets>> {
    if overlay != Overlay::Through {
        return TableSheets::boxed(Rc::new(narrator), solver);
    }
    let model = narrator.model;
    (!model.size().is_empty() && can_count_through(&model)).then(|| Box::new(ThroughSheet(model)) as _)
}

struct ThroughSheet(Rc<PathModel>);

impl Sheets for ThroughSheet {
    fn cells(&self) -> u64 {
        self.0.size().area()
    }

    fn is_quick(&self) -> bool {
        // A walk's table is filled again for each square.
        let fillings = if self.0.has_layers() { self.0.size().area() } else { 1 };
        self.0.cells() * fillings <= QUICK_CELLS
    }

    /// The most that pass through one square are all of them.
    fn has_long_numbers(&self) -> bool {
        let all = || finish(async |meter| answer(&self.0, meter).await).count;
        self.0.cells() > MAX_SHEET_CELLS || all().bits() as f32 >= SPREADSHEET_BITS
    }

    fn write(&self, names: Names) -> Vec<Sheet> {
        let counts = finish(async |meter| through(&self.0, meter).await).expect("it was found to be countable");
        let text = |square| match self.0.walls.contains(square) {
            true => "#".into(),
            false => counts[self.0.size().index(square)].to_string(),
        };
        vec![Sheet::of_board("Paths through each square".into(), names, text)]
    }
}
