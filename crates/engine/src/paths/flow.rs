//! Counts the ways from some roots to some cells, keeping only the counts that are yet to be handed on.
//!
//! Counts may lengthen with every cell, and adding them up then takes quadratic time. So a first pass, with estimates,
//! finds what each route would cost. Where few counts are held at once, as on one row, a stretch of cells is a small
//! matrix, and the product of those takes nearly linear time.

use std::collections::BTreeMap;

use super::limits::{MAX_SIDE_COUNT_BYTES, MAX_SIDE_COUNT_WORK};
use super::transfer::{Matrix, MatrixProduct};
use super::{PathModel, Plan};
use crate::count::{Count, Estimate, SideCount};
use crate::effort;
use crate::job::Meter;
use crate::table::{Cell, Order, Table, longest_path};

/// The cells that make one matrix.
const STRETCH: u64 = 1_024;
/// Counts that cannot pass so many bits are added up with no first pass.
const SHORT_BITS: u64 = 8_192;
/// Handing a count on, however short it is, and how many of its bits take one more of the meter's units.
const ADDITION: u64 = 50;
const BITS_ADDED_A_UNIT: u64 = 25;
/// The first pass's share of the progress.
const SURVEY: f32 = 0.2;

/// How much of a long count is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    Exact,
    /// Exact, unless that is past [`MAX_SIDE_COUNT_WORK`] or [`MAX_SIDE_COUNT_BYTES`].
    WithinLimits,
    /// Enough for a [`Figure`](crate::count::Figure).
    Label,
}

/// Lists the cells that a cell hands its ways on to, and says whether its own are counted.
pub(super) type Rule<'a> = &'a dyn Fn(Cell, &mut Vec<Cell>) -> bool;

pub(super) struct Flow<'a> {
    /// The model, in the order of filling that holds the fewest counts.
    model: PathModel,
    /// The roots' places in the order of filling, ascending.
    roots: Vec<u64>,
    rule: Rule<'a>,
}

/// What the first pass finds.
#[derive(Default)]
struct Survey {
    total: Estimate,
    cells: u64,
    additions: u64,
    bits_added: u64,
    /// The most, at any one time.
    bits: u64,
    counts_held: u64,
    bytes_held: u64,
}

impl<'a> Flow<'a> {
    pub fn new(model: &PathModel, roots: &[Cell], rule: Rule<'a>) -> Self {
        let narrowest = Order::narrowest(&model.leaps, model.size()).filter(|_| !model.has_layers());
        let model = PathModel { plan: narrowest.map_or_else(|| model.plan.clone(), Plan::Board), ..model.clone() };
        let mut roots: Vec<u64> = roots.iter().map(|&root| model.place(root)).collect();
        roots.sort_unstable();
        Self { model, roots, rule }
    }

    pub async fn count(&self, precision: Precision, meter: &Meter) -> SideCount {
        let (leaps, size) = (&self.model.leaps, self.model.size());
        let most_bits = longest_path(leaps, size) * u64::from(leaps.len().next_power_of_two().ilog2());
        if precision == Precision::Label {
            return self.survey(meter).await.total.into();
        } else if most_bits <= SHORT_BITS {
            return self.by_sums(meter).await.into();
        }
        let survey = meter.within(0.0, SURVEY, self.survey(meter)).await;
        let estimate = SideCount::from(survey.total);
        let by_sums = survey.additions * ADDITION + survey.bits_added / BITS_ADDED_A_UNIT;
        let by_matrices = MatrixProduct::work(survey.cells / STRETCH, survey.counts_held, survey.bits)
            .saturating_add(survey.additions * ADDITION * (survey.counts_held + 1));
        let is_too_long = by_sums.min(by_matrices) > MAX_SIDE_COUNT_WORK || survey.bytes_held > MAX_SIDE_COUNT_BYTES;
        if !estimate.is_rounded || is_too_long && precision == Precision::WithinLimits {
            return estimate;
        }
        match by_matrices < by_sums {
            true => meter.within(SURVEY, 1.0, self.by_matrices(STRETCH, meter)).await.into(),
            false => meter.within(SURVEY, 1.0, self.by_sums(meter)).await.into(),
        }
    }

    async fn survey(&self, meter: &Meter) -> Survey {
        let (mut front, mut survey) = (Front::new(self, Estimate::ONE), Survey::default());
        while let Some(Handed { bits, additions }) = front.advance(meter) {
            meter.spend(effort::NUMBER + additions * ADDITION).await;
            let held = front.ahead.len() as u64;
            survey.cells += 1;
            survey.additions += additions;
            survey.bits_added += additions * bits;
            survey.bits = survey.bits.max(bits);
            survey.counts_held = survey.counts_held.max(held);
            survey.bytes_held = survey.bytes_held.max(held * bits / 8);
        }
        Survey { total: front.total, ..survey }
    }

    async fn by_sums(&self, meter: &Meter) -> Count {
        let mut front = Front::new(self, Count::from(1u32));
        while let Some(handed) = front.advance(meter) {
            meter.spend(handed.work()).await;
        }
        front.total
    }

    /// Makes a matrix of each `stretch` cells.
    pub(super) async fn by_matrices(&self, stretch: u64, meter: &Meter) -> Count {
        let (mut front, mut product, mut cells) = (Front::new(self, unit(0)), MatrixProduct::default(), 0u64);
        while let Some(handed) = front.advance(meter) {
            meter.spend(handed.work()).await;
            cells += 1;
            if cells.is_multiple_of(stretch) {
                product.push(front.cut(), meter).await;
            }
        }
        product.finish(front.total, meter).await.pop().unwrap_or_default()
    }
}

/// What is handed from cell to cell.
trait Ways: Clone + Default {
    fn add(&mut self, other: &Self);
    fn bits(&self) -> u64;
}

impl Ways for Estimate {
    fn add(&mut self, other: &Self) {
        *self += *other;
    }

    fn bits(&self) -> u64 {
        Estimate::bits(*self)
    }
}

impl Ways for Count {
    fn add(&mut self, other: &Self) {
        *self += other;
    }

    fn bits(&self) -> u64 {
        Count::bits(self)
    }
}

/// So many times each of the counts that were held at the last [cut](Front::cut).
impl Ways for Vec<Count> {
    fn add(&mut self, other: &Self) {
        self.iter_mut().zip(other).for_each(|(own, other)| *own += other);
        self.extend_from_slice(&other[other.len().min(self.len())..]);
    }

    fn bits(&self) -> u64 {
        self.iter().map(Count::bits).sum()
    }
}

fn unit(at: usize) -> Vec<Count> {
    (0..=at).map(|other| u32::from(other == at).into()).collect()
}

/// How far a flow has come. Cells are visited in the reverse of the order of filling, so each has all its ways by then.
struct Front<'a, W> {
    flow: &'a Flow<'a>,
    roots: &'a [u64],
    /// What a root begins with.
    one: W,
    total: W,
    /// The cells that are reached and yet to be visited, by place.
    ahead: BTreeMap<u64, W>,
    reads: Vec<Cell>,
}

struct Handed {
    bits: u64,
    additions: u64,
}

impl Handed {
    fn work(&self) -> u64 {
        effort::NUMBER + self.additions * (ADDITION + self.bits / BITS_ADDED_A_UNIT)
    }
}

impl<'a, W: Ways> Front<'a, W> {
    fn new(flow: &'a Flow<'a>, one: W) -> Self {
        Self { flow, roots: &flow.roots, one, total: W::default(), ahead: BTreeMap::new(), reads: Vec::new() }
    }

    /// Visits the next cell, if one is left.
    fn advance(&mut self, meter: &Meter) -> Option<Handed> {
        if let [earlier @ .., root] = self.roots
            && self.ahead.last_key_value().is_none_or(|(next, _)| next <= root)
        {
            self.ahead.entry(*root).or_default().add(&self.one);
            self.roots = earlier;
        }
        let ((place, ways), model) = (self.ahead.pop_last()?, &self.flow.model);
        meter.report(1.0 - place as f32 / model.cells() as f32);
        if (self.flow.rule)(model.cell_at(place), &mut self.reads) {
            self.total.add(&ways);
        }
        let handed = Handed { bits: ways.bits(), additions: self.reads.len() as u64 + 1 };
        for read in self.reads.drain(..) {
            self.ahead.entry(model.place(read)).or_default().add(&ways);
        }
        Some(handed)
    }
}

impl Front<'_, Vec<Count>> {
    /// Gives up all that it holds, and goes on in terms of that.
    fn cut(&mut self) -> Matrix {
        let held = [&mut self.one, &mut self.total].into_iter().chain(self.ahead.values_mut());
        held.zip(0..).map(|(ways, at)| std::mem::replace(ways, unit(at))).collect()
    }
}
