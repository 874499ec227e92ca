//! The memo: is this call a hit, or must it be computed?

use std::rc::Rc;

use engine::job::finish;
use engine::random::Random;
use engine::table::{Case, Cell, Method, Trace, Visit};
use notation::labels::Names;

use super::coach::AnswerKey;
use super::diagnosis::{Diagnosis, Verdict};
use super::quiz::{Entry, Found, Input, Prediction, Quiz};
use super::shown::show_cells;
use crate::steps::{Frame, Role, answer_cells, noun};

const OF_EACH_KIND: usize = 3;

pub fn quizzes(key: &AnswerKey) -> Vec<Rc<dyn Quiz>> {
    let Some(trace) = finish(async |meter| Trace::new(key.plain.table.clone(), Method::Memo, meter).await) else {
        return Vec::new();
    };
    let (mut waiting, mut calls): (Vec<Visit>, Vec<Visit>) = (trace.roots.iter().rev().copied().collect(), Vec::new());
    while let Some(visit) = waiting.pop() {
        calls.extend((visit.case == Case::Recursive).then_some(visit));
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
    let trace = Rc::new(trace);
    let quiz = |visit: Visit| {
        let cell = key.plain.table.cell(visit.call)?;
        Some(Rc::new(MemoQuiz { key: key.clone(), trace: trace.clone(), visit, cell }) as Rc<dyn Quiz>)
    };
    calls.into_iter().filter(|visit| chosen.contains(&visit.step)).filter_map(quiz).collect()
}

struct MemoQuiz {
    key: AnswerKey,
    trace: Rc<Trace>,
    visit: Visit,
    cell: Cell,
}

impl MemoQuiz {
    fn is_stored(&self, cell: Cell) -> bool {
        self.trace.stored_at(cell).is_some_and(|step| step < self.visit.step)
    }

    /// The layer of the cells that read this one, unless there is none. Whether it is a hit follows from them.
    fn shown_layer(&self) -> Option<u32> {
        let table = &self.key.plain.table;
        Some(self.cell.layer + u32::from(table.has_layers() && self.key.narrator.has_board()))
            .filter(|&layer| layer <= table.last_layer())
    }

    /// The calls before this one, which the learner reasons from: the memo itself would tell.
    fn earlier(&self) -> Vec<Visit> {
        let mut stack = self.trace.moment(self.visit.step).stack;
        stack.pop();
        stack
    }
}

impl Quiz for MemoQuiz {
    fn input(&self) -> Input {
        Input::HitOrCompute
    }

    fn prompt(&self, names: Names) -> String {
        let (name, layer, noun) = (self.key.name(self.cell, names), self.cell.layer, noun(&*self.key.narrator));
        match self.shown_layer() {
            _ if !self.key.plain.table.has_layers() || !self.key.narrator.has_board() => format!(
                "The arrows are the call stack, and the numbers are in the memo; one {noun} is hidden. The next call asks for {name}. Hit, or compute?"
            ),
            Some(callers) => format!(
                "The arrows are the call stack. The numbers are what the memo holds of layer {callers}, whose squares read layer {layer}. The next call asks for {name}. Hit, or compute?"
            ),
            None => format!("The next call asks for {name}, which no other layer reads. Hit, or compute?"),
        }
    }

    fn hints(&self, _: &Found, _: Names) -> [String; 2] {
        [
            "A subproblem is stored when its first call returns.".into(),
            format!("If a stored {} reads this one, then this one was stored first.", noun(&*self.key.narrator)),
        ]
    }

    fn shows_answer(&self) -> bool {
        answer_cells(&*self.key.plain.table).into_iter().any(|root| self.is_stored(root))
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
            let held = self.key.written(self.cell);
            format!("A hit: the memo holds «{held}», so nothing more is called.")
        } else {
            "It must be computed: this is the first call for it.".into()
        }
    }

    fn show(&self, _: &Found, solved: bool, frame: &mut Frame) {
        let (key, square) = (&self.key, self.cell.square);
        let known = |cell: Cell| self.shown_layer().is_some() && self.is_stored(cell) && cell.square != square;
        show_cells(key, self.shown_layer().unwrap_or(self.cell.layer), known, frame);
        let callers = self.earlier().into_iter().filter_map(|visit| Some(key.plain.table.cell(visit.call)?.square));
        frame.arrow(Role::Trail, callers.chain([square]));
        match (solved, self.visit.hit) {
            (false, _) => frame.ring(Role::Asked, square, None),
            (true, false) => frame.ring(Role::Focus, square, None),
            (true, true) => frame.ring(Role::Hit, square, Some(key.narrator.figure(key.plain.value(self.cell)))),
        }
    }
}
