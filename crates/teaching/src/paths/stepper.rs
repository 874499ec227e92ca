//! The steps of a table of paths, with what only paths have: one of them, how many pass through each square, the
//! greedy one, and the methods' costs.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use engine::board::Square;
use engine::count::{Count, Figure, SideCount, counted, grouped};
use engine::effort;
use engine::job::{Meter, Task};
use engine::paths::limits::MAX_THROUGH_AREA;
use engine::paths::{Base, FilledPaths, PathModel, Precision, calls, greedy, through};
use engine::table::{Method, Table};
use notation::labels::Names;

use super::{PathNarrator, cost};
use crate::once::once;
use crate::puzzle::{Overlay, Solver};
use crate::steps::{
    Cells, CostReport, Explanation, Frame, Panel, Query, Role, Stepper, TABLE_WORK, TRACE_WORK, TRAIL_SHOWN,
    TableStepper, operand, square_name, stepper_work,
};

/// A longer path is spelt out only this far.
const SPELT_SQUARES: usize = 41;

pub(crate) struct PathStepper {
    steps: TableStepper,
    model: Rc<PathModel>,
    noun: &'static str,
    filled: Option<Rc<FilledPaths>>,
    /// The calls of a memo or a recursion that is too large to step through.
    untraced_calls: Option<UntracedCalls>,
    // Parts of a frame that take long to work out, and are asked for again and again.
    cost: OnceCell<CostReport>,
    through: OnceCell<Option<Vec<Count>>>,
    path: RefCell<Option<(Count, Vec<Square>)>>,
}

enum UntracedCalls {
    Digits(String),
    Rounded(Figure),
}

impl UntracedCalls {
    async fn of(model: &PathModel, method: Method, meter: &Meter) -> Self {
        let SideCount { count, is_rounded } = calls(model, method, Precision::WithinLimits, meter).await;
        if is_rounded {
            return Self::Rounded(Figure::of(&count));
        }
        meter.spend(effort::printing(&count)).await;
        Self::Digits(count.to_string())
    }

    fn add_to(&self, explanation: &mut Explanation) {
        match self {
            Self::Digits(digits) => {
                explanation.sentence += " The number of calls:";
                explanation.exact = Some(digits.clone());
            }
            Self::Rounded(figure) => {
                explanation.sentence += " Its calls are too many to count to the last digit:";
                explanation.formula = format!("«{}» calls", figure.brief()).into();
            }
        }
    }
}

impl PathStepper {
    pub async fn boxed(narrator: PathNarrator, solver: &Solver, meter: &Meter) -> Box<dyn Stepper> {
        let (model, noun) = (narrator.model.clone(), narrator.noun);
        let method = if model.is_overlaid() { Method::Table } else { solver.method };
        let mut parts = meter.parts(stepper_work(method));
        let filled = parts.next(TABLE_WORK, FilledPaths::new(PathModel::clone(&model), meter)).await;
        let steps = TableStepper::new(Rc::new(narrator), filled.clone().map(|it| it as _), solver, meter);
        let steps = parts.next(if method == Method::Table { 0.0 } else { TRACE_WORK }, steps).await;
        let untraced_calls = match steps.is_untraced() {
            true => Some(parts.next(TABLE_WORK, UntracedCalls::of(&model, method, meter)).await),
            false => None,
        };
        let (cost, through, path) = Default::default();
        Box::new(Self { steps, model, noun, filled, untraced_calls, cost, through, path })
    }

    async fn board(&self, query: &Query, meter: &Meter) -> Frame {
        let mut frame = self.steps.frame(query, meter).await;
        let Some(filled) = self.filled.as_ref().filter(|_| !self.model.size().is_empty()) else { return frame };
        if query.overlay == Overlay::Through || query.path.is_some() {
            (frame.marks, frame.explanation) = Default::default();
            frame.cells = Cells { window: query.window, answer: frame.cells.answer, ..Cells::default() };
        }
        match &query.path {
            _ if query.overlay == Overlay::Through => self.show_through(&mut frame, meter).await,
            Some(number) if !filled.can_number(number) => {
                frame.explanation.sentence = "On a board this large, only the first 2⁶³ best paths can be shown.".into()
            }
            Some(number) => {
                let path = self.path(filled, number, meter).await;
                frame.explanation =
                    self.describe(number, &path, Names { labels: query.labels, size: self.model.size() });
                frame.arrow(Role::Path, path.into_iter().take(TRAIL_SHOWN));
            }
            None => {}
        }
        if query.greedy && self.model.combine.seeks_best() {
            meter.spend(u64::from(self.model.size().rows + self.model.size().cols) * effort::CALL).await;
            frame.arrow(Role::Greedy, greedy(&self.model).path.into_iter().take(TRAIL_SHOWN));
        }
        frame
    }

    /// The path with this number, from start to target.
    async fn path(&self, filled: &FilledPaths, number: &Count, meter: &Meter) -> Vec<Square> {
        let known = self.path.borrow().clone().filter(|known| &known.0 == number);
        if let Some((_, path)) = known {
            return path;
        }
        let mut path = filled.nth_path(number, meter).await;
        if self.model.filled_from == Base::Start {
            path.reverse();
        }
        self.path.replace(Some((number.clone(), path.clone())));
        path
    }

    fn describe(&self, number: &Count, path: &[Square], names: Names) -> Explanation {
        let (noun, number) = (self.noun, Figure::of(number));
        let Some(moves) = path.len().checked_sub(1) else {
            return Explanation::new(format!("There is no {noun} number {number}: there are not that many."), None);
        };
        let spelt = |word: &dyn Fn(Square) -> String, sign: &str| {
            let words = path.iter().take(SPELT_SQUARES).map(|&square| word(square));
            words.chain((path.len() > SPELT_SQUARES).then(|| "…".into())).collect::<Vec<_>>().join(sign)
        };
        let mut sentence = format!("This is {noun} number «{number}». It takes {}.", counted(moves as u64, "move"));
        let mut formula = spelt(&|square| square_name(&*self.model, names, square), " → ");
        if self.model.combine.seeks_best() {
            let total: i64 = path.iter().map(|&square| i64::from(self.model.weight(square))).sum();
            sentence = format!("{sentence} {formula}");
            let own = |square| format!("⟨{}⟩", self.model.weight(square));
            let term = |square| if square == path[0] { own(square) } else { operand(&own(square)) };
            formula = format!("{} = «{total}»", spelt(&term, " + "));
        }
        if path.len() > TRAIL_SHOWN {
            sentence += &format!(" The first {} are drawn.", grouped(TRAIL_SHOWN - 1));
        }
        Explanation::new(sentence, None).with_formula(formula)
    }

    async fn show_through(&self, frame: &mut Frame, meter: &Meter) {
        let noun = self.noun;
        let Some(counts) = once(&self.through, through(&self.model, meter)).await else {
            let limit = grouped(MAX_THROUGH_AREA);
            frame.explanation.sentence = format!(
                "Counting the {noun}s through every square would take too long here. It needs at most {limit} squares, and fewer with many moves."
            );
            return;
        };
        meter.spend(frame.cells.window.area() as u64 * 2 * effort::NUMBER).await;
        frame.cells.show_counts(counts, self.model.size());
        frame.explanation.sentence = if frame.cells.window.numbers {
            format!("Each number is how many of the {noun}s pass through that square.")
        } else {
            format!("The stronger its shade, the more of the {noun}s pass through a square. Zoom in for the numbers.")
        };
    }
}

impl Stepper for PathStepper {
    fn frame<'a>(&'a self, query: &'a Query, meter: &'a Meter) -> Task<'a, Frame> {
        Box::pin(async move {
            let [board_work, cost_work] = query.work(Some(&self.model));
            let mut parts = meter.parts(board_work + cost_work);
            let mut frame = parts.next(board_work, self.board(query, meter)).await;
            if let Some(calls) = &self.untraced_calls
                && query.path.is_none()
                && query.overlay == Overlay::None
            {
                calls.add_to(&mut frame.explanation);
            }
            if query.cost && !self.model.is_overlaid() {
                let report = once(&self.cost, parts.next(cost_work, cost::report(&self.model, meter))).await;
                frame.panels.push(Panel::Costs(report.clone()));
            }
            frame
        })
    }
}
