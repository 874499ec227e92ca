//! A table of paths, told in squares and moves.

use std::rc::Rc;

use engine::board::{End, Square};
use engine::count::{Figure, counted, grouped};
use engine::job::{Meter, Task};
use engine::paths::limits::MAX_GRID_TABLE;
use engine::paths::{Base, Combine, FilledPaths, PathModel};
use engine::table::{Call, Case, Cell, Filled, Table, Term, Value};

use crate::steps::code::Line;
use crate::steps::{ExplainedCell, Explanation, FirstMove, Narrator, operand, too_large};

type Why = dyn Fn(&PathModel, &ExplainedCell<'_>) -> String;

#[derive(Clone)]
pub struct PathNarrator {
    pub model: Rc<PathModel>,
    function: &'static str,
    /// What it counts: `walk`.
    pub(crate) noun: &'static str,
    /// What makes its moves: `knight`.
    pub(crate) mover: &'static str,
    why: Rc<Why>,
}

impl PathNarrator {
    pub fn new(
        model: PathModel,
        function: &'static str,
        noun: &'static str,
        why: impl Fn(&PathModel, &ExplainedCell<'_>) -> String + 'static,
    ) -> Self {
        Self { model: model.into(), function, noun, mover: "traveller", why: Rc::new(why) }
    }
}

pub(crate) fn figure(value: &Value) -> Figure {
    if let Value::Truth(wins) = *value { Figure::Wins(wins) } else { value.figure() }
}

pub(crate) fn operation(model: &PathModel, cell: Cell, terms: &[String]) -> String {
    let (list, weight) = (terms.join(", "), model.weight(cell.square));
    match model.combine {
        Combine::Sum => terms.join(" + "),
        Combine::Win => format!("any L in ({list})?"),
        _ if terms.len() == 1 => format!("⟨{weight}⟩ + {}", operand(&list)),
        Combine::Min => format!("⟨{weight}⟩ + min({list})"),
        Combine::Max => format!("⟨{weight}⟩ + max({list})"),
    }
}

impl Narrator for PathNarrator {
    fn table(&self) -> Rc<dyn Table> {
        self.model.clone()
    }

    fn function(&self) -> &str {
        self.function
    }

    fn operation(&self, cell: Cell, terms: &[String]) -> String {
        operation(&self.model, cell, terms)
    }

    fn why(&self, explained: &ExplainedCell<'_>) -> String {
        (self.why)(&self.model, explained)
    }

    fn fill<'a>(&'a self, meter: &'a Meter) -> Task<'a, Option<Rc<dyn Filled>>> {
        Box::pin(async { Some(FilledPaths::new(PathModel::clone(&self.model), meter).await? as _) })
    }

    fn why_not_filled(&self) -> String {
        if !self.model.has_formula() {
            return too_large(&*self.model);
        }
        let (cells, limit) = (grouped(self.model.cells()), grouped(MAX_GRID_TABLE));
        format!(
            "The answer is exact, from the binomial formula. The table has {cells} cells, and at most {limit} are shown."
        )
    }

    fn figure(&self, value: &Value) -> Figure {
        figure(value)
    }

    /// Walls and what is outside add nothing, and nor does a square of another wave.
    fn table_terms(&self, cell: Cell, mut terms: Vec<Term>) -> Vec<Term> {
        terms.retain(|term| term.cell.is_some() && !(self.model.is_overlaid() && self.model.is_void(&term.value)));
        self.call_terms(cell, terms)
    }

    /// A path that may begin on the square comes first.
    fn call_terms(&self, cell: Cell, mut terms: Vec<Term>) -> Vec<Term> {
        if let Some(value) = self.model.beginning(cell) {
            terms.insert(0, Term { cell: None, value, chosen: false });
            terms[0].chosen = self.model.combine.chosen(terms.iter().map(|term| &term.value))[0];
        }
        terms
    }

    fn reply(&self, value: &Value) -> Option<&'static str> {
        if let Value::Truth(wins) = *value { Some(if wins { "Yes" } else { "No" }) } else { None }
    }

    fn leaf(&self, call: Call, case: Case) -> String {
        match (case, self.model.cell(call)) {
            _ if self.model.is_skipped(call) => "cannot be moved to, so it is no move".into(),
            (_, None) => "is off the board, so there is no way through it".into(),
            (Case::Outside, _) => "is past the base square, and there is no way back".into(),
            (Case::Blocked, _) => "is a wall, so there is no way through it".into(),
            (_, Some(cell)) if !self.model.is_base(cell.square) => {
                "is a base case: no moves are left, and this is the wrong square".into()
            }
            _ if self.model.combine.seeks_best() => "is the base case: its total is its own number".into(),
            _ => format!("is the base case: one whole {} is found", self.noun),
        }
    }

    fn combining(&self) -> (&'static str, &'static str) {
        match self.model.combine {
            Combine::Sum => ("adds up", "sum"),
            Combine::Min => ("adds its own number to the least of", "total"),
            Combine::Max => ("adds its own number to the greatest of", "total"),
            Combine::Win => ("looks for a losing square among", "verdict"),
        }
    }

    fn traceback(
        &self,
        &ExplainedCell { cell, name, value, chosen, .. }: &ExplainedCell<'_>,
        goes_on: bool,
    ) -> (String, String) {
        let (total, own) = (value.small().unwrap_or(0), self.model.weight(cell.square));
        let less_own = format!("«{total}» − {}", operand(&format!("⟨{own}⟩")));
        let Some(next) = chosen.first().filter(|_| goes_on) else {
            let sentence = format!("The total on «{name}» is its own number alone, so the path is whole.");
            return (sentence, format!("{less_own} = 0"));
        };
        let tie = if chosen.len() > 1 { " Another square ties with it, and leads to a path as good." } else { "" };
        let sentence = format!(
            "Less its own number, the total on «{name}» is the one on ⟦{next}⟧, so that is on the path too.{tie}"
        );
        (sentence, format!("{less_own} = ⟦{}⟧", total - i64::from(own)))
    }

    fn solution(&self) -> &'static str {
        "path"
    }

    fn shows_choices(&self) -> bool {
        self.model.combine.seeks_best()
    }

    fn runs_from_base(&self) -> bool {
        self.model.filled_from == Base::Start
    }

    fn ending(&self) -> String {
        match (self.model.root, self.model.combine) {
            (End::At(_), _) => "",
            (End::Any, _) => " Any square will do, so the count is the sum of this whole layer.",
            (End::Edge(_), Combine::Sum) => " Any square of the edge will do, so the count is their sum.",
            (End::Edge(_), _) => " Any square of the edge will do, so the answer is the best of them.",
        }
        .into()
    }

    fn first_move(&self) -> Option<FirstMove> {
        let model = &self.model;
        let from = model.base.square().filter(|&square| !model.walls.contains(square))?;
        let mut to: Vec<Square> = model.leaps.iter().filter_map(|&leap| model.size().leap(from, leap)).collect();
        to.retain(|&square| !model.walls.contains(square));
        if model.is_overlaid() || model.filled_from == Base::Target || to.len() < 2 {
            return None;
        }
        let sentence = format!("After 1 move the {} can be on «{} squares», in one way each.", self.mover, to.len());
        let moral = format!(
            "Each further move adds up the numbers before it, so no {} is ever listed. That is «dynamic programming».",
            self.noun
        );
        Some(FirstMove { from, to, explanation: Explanation { moral, ..Explanation::new(sentence, Some(Line::Sum)) } })
    }

    fn layer_step(&self) -> &'static str {
        if self.model.is_overlaid() { "Wave" } else { "Move" }
    }

    fn layer_name(&self, layer: u32) -> String {
        format!("the layer for {}", counted(layer.into(), "move"))
    }

    fn layer_caption(&self, layer: u32, root: Option<Figure>) -> String {
        match (self.model.filled_from, root.filter(|&it| it != Figure::Exact(0)).map(Figure::brief)) {
            _ if self.model.is_overlaid() => format!("wave {layer}"),
            (Base::Start, Some(count)) => format!("after {layer}: {count} on target"),
            (Base::Start, None) => format!("after {layer}"),
            (Base::Target, Some(count)) => format!("{layer} left: {count} on start"),
            (Base::Target, None) => format!("{layer} left"),
        }
    }

    fn layer_title(&self, layer: u32) -> String {
        let moves = counted(layer.into(), "move");
        match (self.model.combine, self.model.filled_from) {
            (_, Base::Start) if self.model.has_layers() => format!("After {moves}"),
            (_, Base::Target) if self.model.has_layers() => format!("With {moves} left"),
            (Combine::Win, _) => "Winning (W) and losing (L) squares".into(),
            (Combine::Sum, Base::Start) => "Paths from the start".into(),
            (Combine::Sum, Base::Target) => "Paths to the target".into(),
            (_, Base::Start) => "Best totals from the start".into(),
            (_, Base::Target) => "Best totals to the target".into(),
        }
    }
}
