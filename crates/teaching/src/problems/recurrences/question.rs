use std::borrow::Cow;
use std::cell::OnceCell;
use std::rc::Rc;

use engine::count::{Count, Figure, grouped};
use engine::effort;
use engine::job::{Meter, Task, finish};
use engine::table::{Axis, Method, Table, Value};
use notation::labels::Names;
use notation::strides::listed;
use recurrence::{Run, Traceback};

use super::inputs::RecurrenceInputs;
use super::narrator::RecurrenceNarrator;
use super::stepper::{RecurrenceStepper, Solved};
use crate::once::once;
use crate::problems::question::Question;
use crate::problems::words::{overflow, plural};
use crate::puzzle::{Overlay, PuzzleOf, Script, Solver};
use crate::steps::sheets::{MAX_SHEET_CELLS, Sheet, Sheets, TableSheets};
use crate::steps::{Answer, Finding, Found, Headline, Mistake, Narrator, Stepper, Summary, verbatim};

/// What a text takes cannot be told before it runs. This is a million cells.
const USUAL_BYTES: u64 = 64 << 20;
/// The run's share of the work, where its table is made too.
const RUN_SHARE: f32 = 0.5;
const MAX_FIELDS: usize = 12;
const MAX_ASKED_LETTERS: usize = 60;
const MAX_LABELS_SHOWN: usize = 40;
/// So many of an axis's headings are measured.
const MEASURED: u32 = 200;

pub struct Recurrence {
    script: Script,
    solver: Solver,
    solved: OnceCell<Result<Rc<Solved>, Mistake>>,
}

impl Recurrence {
    pub fn new(puzzle: PuzzleOf<RecurrenceInputs>) -> Self {
        Self { script: puzzle.inputs.0, solver: puzzle.solver, solved: OnceCell::new() }
    }

    async fn run(&self, meter: &Meter) -> Result<Run, Mistake> {
        let text = self.script.text();
        let mistake = |error: Box<recurrence::Error>| Mistake {
            line: error.span.line(text),
            span: error.span,
            message: error.message,
        };
        Run::new(text, meter).await.map_err(mistake)
    }

    async fn solved(&self, meter: &Meter) -> &Result<Rc<Solved>, Mistake> {
        let solve = async {
            let run = meter.within(0.0, RUN_SHARE, self.run(meter)).await?;
            Ok(Rc::new(meter.within(RUN_SHARE, 1.0, Solved::new(run, meter)).await))
        };
        once(&self.solved, solve).await
    }

    async fn answer_of(&self, run: &Run, solution: Option<Vec<String>>, meter: &Meter) -> Answer {
        let mut answer = Answer::new(
            run.value().count().clone(),
            Finding::Solved { value: run.value(), cells: run.cells as u64, solution },
        );
        match self.solver.method {
            Method::Table => {}
            Method::Memo => answer.calls = Some(run.memo_calls().into()),
            Method::Recursion => {
                let calls = run.recursion_calls(meter).await;
                (answer.calls, answer.rounded.calls) = (Some(calls.count), calls.is_rounded);
            }
        }
        answer
    }
}

fn refused(mistake: Mistake) -> Answer {
    Answer::new(Count::ZERO, Finding::Mistake(mistake))
}

impl Question for Recurrence {
    fn solver(&self) -> &Solver {
        &self.solver
    }

    fn sentence(&self) -> Cow<'static, str> {
        if self.script.own_text().is_none() {
            return "How few edits turn {0} into {1}?".into();
        }
        let fields = self.script.inputs().zip(0..MAX_FIELDS).map(|((name, _), at)| format!("{name} = {{{at}}}"));
        let is_short = |answer: &&str| answer.len() <= MAX_ASKED_LETTERS && !answer.contains(['{', '}', '\n']);
        let asked = self.script.answer().filter(is_short).unwrap_or("the answer");
        match &fields.collect::<Vec<_>>()[..] {
            [] => format!("What is {asked}?"),
            fields => format!("With {}, what is {asked}?", listed(fields, "and")),
        }
        .into()
    }

    fn memory(&self) -> Option<u64> {
        Some(USUAL_BYTES)
    }

    fn answer<'a>(&'a self, meter: &'a Meter) -> Task<'a, Answer> {
        Box::pin(async move {
            let run = match self.run(meter).await {
                Ok(run) => run,
                Err(mistake) => return refused(mistake),
            };
            let solution =
                if run.has_labels() { Traceback::of(&run, meter).await.map(|it| it.labels) } else { Some(Vec::new()) };
            self.answer_of(&run, solution, meter).await
        })
    }

    fn headline<'a>(&'a self, answer: &'a Answer, _: &'a Meter) -> Task<'a, Headline> {
        let mut headline = Headline::default();
        match &answer.finding {
            Finding::Solved { solution, .. } => {
                headline.after =
                    if self.script.own_text().is_none() { plural(&answer.count, "edit") } else { String::new() };
                headline.remarks.extend(solution.as_deref().and_then(in_words));
                headline.remarks.extend(overflow(&answer.count).map(String::from));
            }
            _ => (headline.before, headline.omits_count) = ("No answer".into(), true),
        }
        Box::pin(std::future::ready(headline))
    }

    fn summary<'a>(&'a self, meter: &'a Meter) -> Option<Task<'a, Summary>> {
        Some(Box::pin(async move {
            let mut summary = Summary::default();
            match self.solved(meter).await {
                Err(mistake) => summary.answer = refused(mistake.clone()),
                Ok(solved) => {
                    let (run, value) = (solved.run(), solved.run().value());
                    summary.answer = self.answer_of(run, solved.solution.clone(), meter).await;
                    let recursion = match &summary.answer.calls {
                        Some(counted) if self.solver.method == Method::Recursion => Figure::of(counted),
                        _ => Figure::of(&run.estimate_calls(meter).await.count),
                    };
                    summary.calls = Some([Figure::Exact(run.memo_calls()), recursion]);
                    summary.found = Some(solved.narrator().map(|it| found(&it)).unwrap_or_default());
                    meter.spend(effort::printing(value.count())).await;
                    summary.digits = match value {
                        Value::Truth(truth) => if truth { "True" } else { "False" }.into(),
                        _ => value.to_string(),
                    };
                }
            }
            Summary { headline: self.headline(&summary.answer, meter).await, ..summary }
        }))
    }

    fn stepper<'a>(&'a self, meter: &'a Meter) -> Task<'a, Box<dyn Stepper>> {
        Box::pin(async move {
            let solved = self.solved(meter).await.as_ref().ok().cloned();
            Box::new(RecurrenceStepper::new(solved, &self.solver, meter).await) as _
        })
    }

    fn sheets(&self, _: Overlay) -> Option<Box<dyn Sheets>> {
        Some(Box::new(Self { script: self.script.clone(), solver: self.solver.clone(), solved: OnceCell::new() }))
    }
}

/// Nothing is known of them until the text has run, so whoever offers them goes by its [`Found`].
impl Sheets for Recurrence {
    fn cells(&self) -> u64 {
        MAX_SHEET_CELLS
    }

    fn has_long_numbers(&self) -> bool {
        false
    }

    fn write(&self, names: Names) -> Vec<Sheet> {
        let narrator = finish(async |meter| self.solved(meter).await.as_ref().ok()?.narrator());
        let narrator = narrator.filter(|it| found(it).places() <= MAX_SHEET_CELLS);
        let write = |it: Rc<RecurrenceNarrator>| {
            Some(TableSheets::boxed(it.clone(), &self.solver)?.write(Names { size: it.0.size(), ..names }))
        };
        narrator.and_then(write).unwrap_or_default()
    }
}

fn in_words(solution: &[String]) -> Option<String> {
    let shown: Vec<String> = solution.iter().take(MAX_LABELS_SHOWN).map(|label| verbatim(label)).collect();
    let more = match solution.len().checked_sub(MAX_LABELS_SHOWN) {
        Some(more @ 1..) => format!("; and {} more", grouped(more)),
        _ => String::new(),
    };
    (!shown.is_empty()).then(|| format!("«Solution:» {}{more}.", shown.join("; ")))
}

fn found(narrator: &RecurrenceNarrator) -> Found {
    let grid = &narrator.0;
    let (rows, cols) = (grid.size().rows, grid.size().cols);
    let width = |row| {
        let items = narrator.items(Axis::Row, row).into_iter().map(|[_, item]| item.chars().count());
        [grid.heading(Axis::Row, row).map_or(0, |it| it.len())].into_iter().chain(items).collect::<Vec<_>>()
    };
    let widest = |a: Vec<usize>, b: Vec<usize>| a.into_iter().zip(b).map(|(a, b)| a.max(b)).collect();
    Found {
        size: grid.size(),
        layers: grid.last_layer() + 1,
        cells: grid.cells(),
        row_letters: (0..rows.min(MEASURED)).chain([rows - 1]).map(width).reduce(widest).unwrap_or_default(),
        column_lines: 1 + narrator.items(Axis::Column, cols - 1).len(),
        axes: [1, 2].map(|at| grid.axes[at].name.clone()),
        legend: narrator.legend(),
        is_traced: grid.is_traced(),
        has_long_numbers: grid.has_numbers_past(crate::steps::sheets::SPREADSHEET_BITS as u64),
        depth: grid.run.depth as u64,
    }
}
