//! From a text to its answer, by the cells that the answer needs.

use std::rc::Rc;

use engine::count::{Count, Estimate, SideCount, grouped};
use engine::effort;
use engine::job::{Meter, finish};
use engine::table;

use crate::code::Code;
use crate::compile::{Analysis, Outline, compile};
use crate::error::{Result, Span};
use crate::inputs;
use crate::limits::{MAX_AXES, MAX_CODE_CHARACTERS, MAX_STEPS};
use crate::machine::{CellId, Key, Machine};
use crate::syntax::{Module, parse};
use crate::value::Value;

/// What a byte of the text costs to read.
const READING: u64 = 100;
/// The most words that are added to count the calls of plain recursion to the last digit.
const MAX_WORDS_ADDED: u64 = 1_000_000_000;

pub struct Run {
    pub(crate) machine: Machine,
    pub(crate) analysis: Analysis,
    pub(crate) answer: Value,
    /// The cells that the top of the text asks for, in order.
    pub(crate) roots: Vec<CellId>,
    /// How many cells the answer needs. They come first in the memo.
    pub cells: usize,
    /// How many calls those make in all.
    pub reads: usize,
    /// The longest chain of calls under way at one time.
    pub depth: usize,
}

pub(crate) fn module(text: &str) -> Result<Module<'_>> {
    let (module, error) = parse(text);
    error.map_or(Ok(()), Err)?;
    let literals: usize = inputs::in_module(&module).iter().map(|[_, value]| value.text.chars().count()).sum();
    if text.chars().count() - literals > MAX_CODE_CHARACTERS {
        let limit = grouped(MAX_CODE_CHARACTERS);
        return Err(
            Span::default().error(&format!("Besides its inputs, the text is past the limit of {limit} characters."))
        );
    }
    Ok(module)
}

/// `table` names the function to take where none calls itself.
pub(crate) fn compiled(text: &str, table: &str) -> Result<(Rc<Code>, Analysis)> {
    let module = module(text)?;
    let outline = Outline::with_table(&module, table)?;
    let analysis = Analysis::of(&outline)?;
    Ok((Rc::new(compile(&outline, &analysis)?), analysis))
}

impl Run {
    pub async fn new(text: &str, meter: &Meter) -> Result<Self> {
        Self::limited(text, MAX_STEPS, meter).await
    }

    /// Runs a text synchronously, and fails if it takes more than `steps`.
    pub fn within(text: &str, steps: u64) -> Result<Self> {
        finish(async |meter| Self::limited(text, steps, meter).await)
    }

    async fn limited(text: &str, max_steps: u64, meter: &Meter) -> Result<Self> {
        meter.spend(text.len() as u64 * READING).await;
        let (code, mut analysis) = compiled(text, "")?;
        loop {
            if let Some((_, span)) = analysis.changing.get(MAX_AXES) {
                return Err(span.error("This is a fourth argument that changes, but a table has at most three axes. Can one be worked out from the others?"));
            }
            let mut machine = Machine::new(code.clone(), &analysis.changing);
            machine.max_steps = max_steps;
            machine.start_top();
            match (machine.run(meter).await, machine.changing) {
                (Ok(()), _) => {
                    return machine
                        .bad_result(None, machine.result())
                        .map_or_else(|| Ok(Self::of(machine, analysis)), Err);
                }
                (Err(error), None) => return Err(error),
                (Err(_), Some(axis)) => analysis.changing.push(axis),
            }
        }
    }

    /// Makes a run from a machine that has finished the top level of its text.
    pub(crate) fn of(machine: Machine, analysis: Analysis) -> Self {
        let (answer, roots, depth) = (machine.result().clone(), machine.reads.clone(), machine.depth);
        Self {
            answer,
            roots,
            depth,
            cells: machine.memo.cells.len(),
            reads: machine.memo.all_reads(),
            machine,
            analysis,
        }
    }

    /// Any cell's value, needed or not, unless it fails or the run's steps are used up.
    pub(crate) fn work_out(&mut self, key: Key) -> Option<Value> {
        let machine = &mut self.machine;
        if machine.memo.find(key).is_none() && machine.steps < machine.max_steps {
            let outcome = machine.start_cell(key).and_then(|()| machine.finish_now());
            outcome.inspect_err(|_| machine.abandon()).ok()?;
        }
        Some(machine.memo.value(machine.memo.find(key)?).clone()).filter(Value::is_number)
    }

    pub fn steps(&self) -> u64 {
        self.machine.steps
    }

    pub fn value(&self) -> table::Value {
        self.answer.for_table()
    }

    pub fn function(&self) -> &str {
        &self.machine.code.function().name
    }

    pub fn text(&self) -> &str {
        &self.machine.code.text
    }

    pub fn has_labels(&self) -> bool {
        !self.machine.code.labels.is_empty()
    }

    /// Whether a cell picks among the cells that it reads.
    pub fn chooses(&self) -> bool {
        self.analysis.chooses
    }

    /// Hits and base cases included.
    pub fn memo_calls(&self) -> u64 {
        (self.roots.len() + self.reads) as u64
    }

    /// The first digits of the calls that plain recursion would make.
    pub async fn estimate_calls(&self, meter: &Meter) -> SideCount {
        self.count_calls(Estimate::ONE, |_| effort::LOOK, |sum, part| *sum += *part, meter).await.into()
    }

    /// Counts the calls that plain recursion would make: exactly, or as an estimate if that would take too long.
    pub async fn recursion_calls(&self, meter: &Meter) -> SideCount {
        let estimate = self.estimate_calls(meter).await;
        if !estimate.is_rounded || estimate.count.bits() / 64 * (self.reads + self.cells) as u64 > MAX_WORDS_ADDED {
            return estimate;
        }
        self.count_calls(Count::from(1u8), effort::handling, |sum, part| *sum += part, meter).await.into()
    }

    /// Counts calls without making them: a cell is called as often as all the cells that read it. Once a cell has
    /// passed its count on, that is dropped, so that few long numbers are held at a time.
    async fn count_calls<N: Clone + Default>(
        &self,
        one: N,
        work: fn(&N) -> u64,
        add: fn(&mut N, &N),
        meter: &Meter,
    ) -> N {
        let (memo, mut all) = (&self.machine.memo, N::default());
        meter.announce(self.cells as u64 * effort::LOOK).await;
        let mut calls = vec![N::default(); self.cells];
        self.roots.iter().for_each(|&root| add(&mut calls[root as usize], &one));
        for &cell in memo.finished[..self.cells].iter().rev() {
            let (own, reads) = (std::mem::take(&mut calls[cell as usize]), memo.reads(cell));
            meter.spend(work(&own) * (reads.len() as u64 + 1)).await;
            reads.iter().for_each(|&read| add(&mut calls[read as usize], &own));
            add(&mut all, &own);
        }
        all
    }
}
