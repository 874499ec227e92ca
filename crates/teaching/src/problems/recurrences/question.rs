use std::borrow::Cow;
use std::cell::OnceCell;
use std::rc::Rc;

use engine::count::{Count, Figure};
use engine::effort;
use engine::job::{Meter, Task, finish};
use engine::table::{Method, Table};
use notation::labels::Names;
use recurrence::{Run, Traceback};

use super::coach::RecurrenceCoach;
use super::game::Choices;
use super::inputs::RecurrenceInputs;
use super::narrator::RecurrenceNarrator;
use super::stepper::{RecurrenceStepper, Solved};
use super::wording;
use crate::once::once;
use crate::play::Playable;
use crate::practice::Coach;
use crate::problems::question::Question;
use crate::puzzle::{Overlay, Solver};
use crate::steps::sheets::{MAX_SHEET_CELLS, Sheet, Sheets, TableSheets};
use crate::steps::{Answer, Finding, Headline, Mistake, Stepper, Summary};

/// What a text takes cannot be told before it runs. This is a million cells.
const USUAL_BYTES: u64 = 64 << 20;
/// The run's share of the work, where its table is made too.
const RUN_SHARE: f32 = 0.5;

pub struct Recurrence {
    inputs: RecurrenceInputs,
    solver: Solver,
    solved: OnceCell<Result<Rc<Solved>, Mistake>>,
}

impl Recurrence {
    pub fn new(inputs: RecurrenceInputs, solver: Solver) -> Self {
        Self { inputs, solver, solved: OnceCell::new() }
    }

    async fn run(&self, meter: &Meter) -> Result<Run, Mistake> {
        let text = self.inputs.script.text();
        meter.spend(text.len() as u64 * effort::PLAIN_CELL).await;
        self.inputs.refusal().map_or(Ok(()), Err)?;
        Run::new(text, meter).await.map_err(|error| Mistake::new(*error, text))
    }

    async fn solved(&self, meter: &Meter) -> &Result<Rc<Solved>, Mistake> {
        let solve = async {
            let run = meter.within(0.0, RUN_SHARE, self.run(meter)).await?;
            Ok(Rc::new(meter.within(RUN_SHARE, 1.0, Solved::new(run, meter)).await))
        };
        once(&self.solved, solve).await
    }

    async fn answer_of(&self, run: &Run, solution: Option<Vec<String>>, meter: &Meter) -> Answer {
        let solution = if self.inputs.classic().is_some_and(|it| it.counts) { Some(Vec::new()) } else { solution };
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
        wording::sentence(&self.inputs).into()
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
        Box::pin(std::future::ready(wording::headline(&self.inputs, answer, None)))
    }

    fn summary<'a>(&'a self, meter: &'a Meter) -> Option<Task<'a, Summary>> {
        Some(Box::pin(async move {
            let (mut summary, mut path) = (Summary::default(), None);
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
                    summary.found = Some(solved.narrator().map(|it| it.found()).unwrap_or_default());
                    meter.spend(effort::printing(value.count())).await;
                    summary.digits = value.in_words();
                    path = solved.path.as_ref();
                }
            }
            Summary { headline: wording::headline(&self.inputs, &summary.answer, path), ..summary }
        }))
    }

    fn stepper<'a>(&'a self, meter: &'a Meter) -> Task<'a, Box<dyn Stepper>> {
        Box::pin(async move {
            let solved = self.solved(meter).await.as_ref().ok().cloned();
            Box::new(RecurrenceStepper::new(solved, &self.solver, meter).await) as _
        })
    }

    fn sheets(&self, _: Overlay) -> Option<Box<dyn Sheets>> {
        Some(Box::new(Self::new(self.inputs.clone(), self.solver.clone())))
    }

    fn coach(&self) -> Option<Rc<dyn Coach>> {
        Some(Rc::new(RecurrenceCoach::new(self.inputs.small_table().ok()??)))
    }

    fn game(&self) -> Playable {
        Ok(Rc::new(Choices::new(&self.inputs)?))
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
        let narrator = narrator.filter(|it| it.found().places() <= MAX_SHEET_CELLS);
        let write = |it: Rc<RecurrenceNarrator>| {
            Some(TableSheets::boxed(it.clone(), &self.solver)?.write(Names { size: it.0.size(), ..names }))
        };
        narrator.and_then(write).unwrap_or_default()
    }
}
