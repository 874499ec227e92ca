//! Practice on a table of paths.

use std::rc::Rc;

use engine::board::Square;
use engine::count::counted;
use engine::paths::{Combine, PathModel, PlainPaths};
use engine::table::{Case, Cell, Table, Value};
use notation::labels::Names;

use super::mistakes::told_apart;
use super::{PathNarrator, feedback};
use crate::practice::diagnosis::Verdict;
use crate::practice::quiz::{Asked, Input};
use crate::practice::{AnswerKey, Coach};

const SUMS_ASKED: usize = 4;

pub(crate) struct PathCoach {
    key: AnswerKey,
    paths: PlainPaths,
}

impl PathCoach {
    pub fn new(narrator: PathNarrator) -> Self {
        let paths = PlainPaths::fill(PathModel::clone(&narrator.model));
        Self { key: AnswerKey { narrator: Rc::new(narrator), plain: paths.plain.clone() }, paths }
    }

    fn model(&self) -> &PathModel {
        &self.paths.model
    }

    fn is_base(&self, cell: Cell) -> bool {
        self.model().case(cell.into()) != Case::Recursive
    }

    fn why_outcome(&self, cell: Cell, names: Names) -> String {
        let reads = self.model().reads(cell);
        match reads.iter().find(|&&read| !self.paths.has_any(read)) {
            Some(loss) => format!("It is «winning»: it can move to ⟦{}⟧, a losing square.", names.short(loss.square)),
            None if reads.is_empty() => "It is «losing»: no move is left.".into(),
            None => "It is «losing»: every move leads to a winning square.".into(),
        }
    }
}

impl Coach for PathCoach {
    fn key(&self) -> &AnswerKey {
        &self.key
    }

    fn input(&self) -> Input {
        if self.model().combine == Combine::Win { Input::WinOrLose } else { Input::Number }
    }

    fn is_signed(&self) -> bool {
        let model = self.model();
        model.combine.seeks_best() && model.size().squares().any(|square| model.weight(square) < 0)
    }

    /// The base cases, a few sums that each teach something, and the answer; in the order of filling.
    fn cells(&self, asked: Asked) -> Vec<Cell> {
        let (table, model) = (&self.paths, &self.paths.model);
        let cells: Vec<Cell> = (0..model.cells()).map(|place| model.cell_at(place)).collect();
        let is = |cell: Cell, case| model.case(cell.into()) == case;
        let is_game = model.combine == Combine::Win;
        let terms = |cell| model.reads(cell).into_iter().filter(|&read| is_game || table.has_any(read)).count();
        let root = model.root.square().map(|square| Cell::new(model.last_layer(), square));
        let before_root = |cell| root.is_none_or(|root| model.place(cell) <= model.place(root));
        let sums: Vec<Cell> = cells.iter().copied().filter(|&cell| terms(cell) > 0 && before_root(cell)).collect();
        let mut joins: Vec<Cell> = sums.iter().copied().filter(|&cell| terms(cell) > 1).collect();
        if asked == Asked::Telling && model.combine == Combine::Sum {
            let best = joins.iter().filter(|&&cell| Some(cell) != root).map(|&cell| told_apart(table, cell)).max();
            joins.retain(|&cell| Some(cell) != root && Some(told_apart(table, cell)) == best);
        }
        let wanted = [
            root.filter(|&root| is(root, Case::Recursive)),
            joins.first().copied(),
            sums.iter().copied().rfind(|&cell| Some(cell) != root && !model.walls_near(cell).is_empty()),
            joins.get(joins.len() / 2).copied(),
            sums.first().copied(),
            sums.last().copied(),
        ];
        let mut chosen = Vec::new();
        for cell in wanted.into_iter().flatten() {
            if chosen.len() < SUMS_ASKED && !chosen.contains(&cell) {
                chosen.push(cell);
            }
        }
        chosen.extend(cells.iter().find(|&&cell| is(cell, Case::Base) && model.is_base(cell.square)));
        chosen.extend(cells.iter().rfind(|&&cell| is(cell, Case::Base) && !model.is_base(cell.square)));
        // A game ends where no move is left, and one that is lost with moves to make is worth a look too.
        for has_moves in [false, true].into_iter().filter(|_| is_game) {
            chosen.extend(
                cells
                    .iter()
                    .find(|&&cell| is(cell, Case::Recursive) && !table.has_any(cell) && (terms(cell) > 0) == has_moves),
            );
        }
        let has_number = |cell| !model.combine.seeks_best() || table.has_any(cell);
        cells.into_iter().filter(|&cell| chosen.contains(&cell) && has_number(cell)).collect()
    }

    fn asks_reads(&self, cell: Cell) -> bool {
        !self.is_base(cell) && (self.input() == Input::Number || !self.model().reads(cell).is_empty())
    }

    fn prompt(&self, cell: Cell, input: Input, names: Names) -> String {
        let (name, model, before) = (self.key.name(cell, names), self.model(), cell.layer.saturating_sub(1));
        match input {
            Input::WinOrLose => format!("It is your turn, and the token is on {name}. Is that winning, or losing?"),
            Input::Squares if model.combine == Combine::Win => {
                format!("To which squares can the token move from {name}? Pick them on the board.")
            }
            Input::Squares if model.has_layers() => {
                format!("Which squares does {name} read? The board shows layer {before}. Pick them all, zeros too.")
            }
            Input::Squares => format!("Which squares does {name} read? Pick them on the board."),
            _ if !model.is_sum() => format!("What is the best total for {name}?"),
            _ if !model.has_layers() || self.is_base(cell) => format!("What number belongs on {name}?"),
            _ => format!("What number belongs on {name}? The board shows layer {before}."),
        }
    }

    fn hints(&self, cell: Cell, input: Input) -> [String; 2] {
        let (model, working) = (self.model(), self.key.working(cell).unwrap_or_default());
        match input {
            Input::WinOrLose => [
                "After your move it is the other player's turn. Which kind of square would you leave them?".into(),
                "A square is winning if one of its moves leads to an L. Otherwise it is losing.".into(),
            ],
            _ if self.is_base(cell) && !model.is_sum() => [
                "A path that begins and ends here has just one square.".into(),
                "That square's own number counts.".into(),
            ],
            _ if self.is_base(cell) => [
                "No move is made here, so there is nothing to add up.".into(),
                "Is this the square on which the count begins?".into(),
            ],
            Input::Squares => [
                "Look for every square that is a single move away and already counted.".into(),
                format!(
                    "It reads {}. Walls and squares off the board are never read.",
                    counted(model.reads(cell).len() as u64, "square")
                ),
            ],
            _ if !model.is_sum() => [
                format!("The square {} the marked totals.", self.key.narrator.combining().0),
                format!("Work out {}.", working.replace('⟦', "‹").replace('⟧', "›")),
            ],
            _ => {
                ["Each way to be here uses exactly one of the marked squares.".into(), format!("Add them: {working}.")]
            }
        }
    }

    fn explain(&self, cell: Cell, names: Names) -> String {
        let (model, value) = (self.model(), self.key.written(cell));
        match self.key.working(cell) {
            _ if model.combine == Combine::Win => self.why_outcome(cell, names),
            Some(working) => format!("{working} = «{value}»."),
            None if !model.is_sum() => format!("It is «{value}»: no move is made here, so only its own number counts."),
            None if self.paths.has_any(cell) => "It is «1»: making no move is the one way to be here.".into(),
            None => "It is «0»: there is no way to be here.".into(),
        }
    }

    fn diagnose(&self, cell: Cell, given: Option<&Value>, names: Names) -> Verdict {
        // Distances lie so close together that a slip explains any wrong one.
        match given.filter(|_| !self.model().is_overlaid()) {
            Some(given) => feedback::on_value(&self.paths, cell, given, names),
            None => Verdict::unexplained(),
        }
    }

    fn diagnose_read(&self, cell: Cell, picked: Square, names: Names) -> Verdict {
        feedback::on_read(self.model(), cell, picked, names)
    }
}
