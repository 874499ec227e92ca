//! The memo: is this call a hit, or must it be computed?

use std::rc::Rc;

use super::diagnosis::{Diagnosis, Verdict};
use super::quiz::{Entry, Found, Input, Prediction, Quiz};
use super::shown::show_cells;
use crate::puzzle::Method;
use crate::steps::Focus;
use crate::steps::frame::Frame;
use engine::count::counted;
use engine::dp::plain_table::PlainTable;
use engine::dp::{Case, Cell, Trace, Visit};
use engine::job::finish;
use engine::random::Random;
use notation::labels::Names;

const OF_EACH_KIND: usize = 3;

pub fn quizzes(table: PlainTable) -> Vec<Rc<dyn Quiz>> {
    let Some(trace) = finish(async |meter| Trace::of(table.model.clone(), Method::Memo, meter).await) else {
        return Vec::new();
    };
    let (mut waiting, mut calls): (Vec<Visit>, Vec<Visit>) = (trace.roots.iter().rev().copied().collect(), Vec::new());
    while let Some(visit) = waiting.pop() {
        calls.extend((visit.case == Case::Sum).then_some(visit));
        waiting.extend(trace.children(&visit).into_iter().rev());
    }
    // At random, or the hits would all come last and the order would tell the answer.
    let (mut random, mut chosen) = (Random::new(trace.steps()), Vec::new());
    for hit in [true, false] {
        let mut steps: Vec<u64> = calls.iter().filter(|visit| visit.hit == hit).map(|visit| visit.step).collect();
        steps.drain(..if hit { 0 } else { steps.len() / 3 });
        for _ in 0..steps.len().min(OF_EACH_KIND) {
            chosen.push(steps.swap_remove(random.below(steps.len() as u32) as usize));
        }
    }
    let run = Rc::new((table, trace));
    let quiz = |visit: Visit| {
        let cell = run.0.model.cell(visit.call)?;
        Some(Rc::new(MemoQuiz { run: run.clone(), visit, cell }) as Rc<dyn Quiz>)
    };
    calls.into_iter().filter(|visit| chosen.contains(&visit.step)).filter_map(quiz).collect()
}

struct MemoQuiz {
    run: Rc<(PlainTable, Trace)>,
    visit: Visit,
    cell: Cell,
}

impl MemoQuiz {
    fn is_stored(&self, cell: Cell) -> bool {
        self.run.1.stored_at(cell).is_some_and(|step| step < self.visit.step)
    }

    /// The layer of the cells that read this one, unless there is none. Whether it is a hit follows from them.
    fn shown_layer(&self) -> Option<u32> {
        let model = &self.run.0.model;
        Some(self.cell.layer + u32::from(!model.is_one_board())).filter(|&layer| layer <= model.last_layer())
    }

    /// The calls before this one, which the learner reasons from: the memo itself would tell.
    fn earlier(&self) -> Vec<Visit> {
        let mut stack = self.run.1.moment(self.visit.step).stack;
        stack.pop();
        stack
    }
}

impl Quiz for MemoQuiz {
    fn input(&self) -> Input {
        Input::HitOrCompute
    }

    fn prompt(&self, names: Names) -> String {
        let (name, layer) = (names.short(self.cell.square), self.cell.layer);
        let (moves, callers) = (counted(layer.into(), "move"), layer + 1);
        match self.shown_layer() {
            _ if self.run.0.model.is_one_board() => format!(
                "The arrows are the call stack, and the numbers are in the memo; one square is hidden. The next call asks for «{name}». Hit, or compute?"
            ),
            Some(_) => format!(
                "The arrows are the call stack. The numbers are what the memo holds of layer {callers}, whose squares read layer {layer}. The next call asks for «{name}» in the layer for {moves}. Hit, or compute?"
            ),
            None => format!(
                "The next call asks for «{name}» in the layer for {moves}, which no other layer reads. Hit, or compute?"
            ),
        }
    }

    fn hints(&self, _: &Found, _: Names) -> [String; 2] {
        [
            "A subproblem is stored when its first call returns.".into(),
            "If a stored square reads this one, then this one was stored first.".into(),
        ]
    }

    fn judge(&self, entry: &Entry, found: &mut Found, names: Names) -> Verdict {
        match (self.visit.hit, entry.text == Prediction::Hit.word()) {
            (true, false) => {
                Verdict::wrong(Diagnosis::MissedHit, "An earlier call, since returned, already needed this subproblem.")
            }
            (false, true) => Verdict::wrong(Diagnosis::FalseHit, "No call has returned from this subproblem yet."),
            _ => Verdict::right(self.reveal(found, names)),
        }
    }

    fn reveal(&self, _: &mut Found, _: Names) -> String {
        if self.visit.hit {
            let held = self.run.0.written(self.cell);
            format!("A hit: the memo holds «{held}», so nothing more is called.")
        } else {
            "It must be computed: this is the first call for it.".into()
        }
    }

    fn show(&self, _: &Found, solved: bool, frame: &mut Frame) {
        let (table, model) = (&self.run.0, &self.run.0.model);
        let known =
            |cell: Cell| self.shown_layer().is_some() && self.is_stored(cell) && cell.square != self.cell.square;
        show_cells(table, self.shown_layer().unwrap_or(self.cell.layer), &known, frame);
        let hit = solved && self.visit.hit;
        let value = hit.then(|| table.figure(self.cell));
        frame.trail = self.earlier().iter().filter_map(|visit| Some(model.cell(visit.call)?.square)).collect();
        frame.trail.push(self.cell.square);
        frame.focus = Some(Focus { asked: !solved, hit, value, ..Focus::on(self.cell.square) });
    }
}
