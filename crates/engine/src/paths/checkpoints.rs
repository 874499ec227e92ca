//! Any cell of a large table, from a few of its layers.

use std::cell::RefCell;
use std::rc::Rc;

use super::PathModel;
use super::kernels::{Block, Extent, Kernel, Layer, Sweep};
use crate::count::Count;
use crate::effort;
use crate::job::Meter;
use crate::table::{Cell, TABLE_BYTES, Table};

/// A table smaller than this keeps every layer.
const SMALL_BYTES: u64 = 4 << 20;
const RECENT_LAYERS: usize = 10;
/// A grid keeps each cell's logarithm in eighths, plus 1; 0 stands for a count of 0.
const LOG_STEPS: f32 = 8.0;
/// Sweeping a cell of a grid and keeping its logarithm, in the meter's units.
const LOGGED_CELL: u64 = 30;
/// What a layer takes besides its numbers.
const LAYER_BYTES: u64 = 100;

pub(super) struct Checkpoints {
    sweep: Box<dyn Sweep>,
    kept: Vec<(u32, Rc<Layer>)>,
    recent: RefCell<Vec<(u32, Rc<Layer>)>>,
    /// All of a grid is on show at once, so its heat map cannot wait for rows to be recomputed.
    grid_logs: Vec<u16>,
    pub grid_peak: f32,
}

impl Checkpoints {
    /// Fills the table, keeping about √(n/2) of its n layers as checkpoints. `None` if that would take
    /// more than [`TABLE_BYTES`].
    pub async fn build(kernel: Kernel, model: &PathModel, meter: &Meter) -> Option<Self> {
        let sweep = kernel.sweep(model, Extent::Whole, meter).await;
        meter.spend(u64::from(sweep.layers()) * effort::LOOK).await;
        let bytes = |index| sweep.most_blocks(index) * size_of::<Block>() as u64 + LAYER_BYTES;
        let all: u64 = (0..sweep.layers()).map(bytes).sum();
        let kept = checkpoint_layers(&*sweep, all <= SMALL_BYTES);
        let largest = (0..sweep.layers()).map(bytes).max().unwrap_or(0);
        let passing = (sweep.layers() as usize - kept.len()).min(RECENT_LAYERS) as u64 + 2;
        if kept.iter().copied().map(bytes).sum::<u64>() + largest * passing > TABLE_BYTES {
            return None;
        }
        meter.announce(if !model.has_layers() { model.cells() * LOGGED_CELL } else { 0 }).await;
        let (mut checkpoints, mut grid_logs) = (Vec::new(), Vec::new());
        let mut keep = |index: u32, layer: &Layer| {
            if kept.get(checkpoints.len()) == Some(&index) {
                checkpoints.push((index, Rc::new(layer.clone())));
            }
            if !model.has_layers() {
                grid_logs.extend((0..layer.len).map(|slot| (layer.log2(slot) * LOG_STEPS + 1.5) as u16));
            }
        };
        sweep.run(meter, &mut keep).await;
        let grid_peak = stored_log(grid_logs.iter().copied().max().unwrap_or(0));
        Some(Self { sweep, kept: checkpoints, recent: RefCell::default(), grid_logs, grid_peak })
    }

    pub async fn value(&self, cell: Cell, meter: &Meter) -> Count {
        match self.sweep.locate(cell) {
            Some((index, slot)) => self.layer(index, meter).await.count(slot),
            None => Count::ZERO,
        }
    }

    /// The base 2 logarithm of a cell, given its layer; a grid needs none.
    pub fn log2(&self, cell: Cell, numbers: Option<&Layer>) -> f32 {
        match (self.sweep.locate(cell), numbers) {
            (None, _) => f32::NEG_INFINITY,
            (Some((_, slot)), Some(numbers)) => numbers.log2(slot),
            (Some((row, slot)), None) => stored_log(self.grid_logs[row as usize * self.sweep.slots(row) + slot]),
        }
    }

    /// Recomputes a layer from the nearest one before it. Those 1, 2, 4… layers back are kept on
    /// the way, so that going backwards costs a few layers a step and not half the way from a checkpoint.
    pub async fn layer(&self, wanted: u32, meter: &Meter) -> Rc<Layer> {
        let mut nearest = self.kept[self.kept.partition_point(|kept| kept.0 <= wanted) - 1].clone();
        for kept in self.recent.borrow().iter() {
            if (nearest.0 + 1..=wanted).contains(&kept.0) {
                nearest = kept.clone();
            }
        }
        let (from, mut layer) = nearest;
        let mut spare = Layer::default();
        for index in from + 1..=wanted {
            meter.spend(self.sweep.work(index)).await;
            self.sweep.advance(index, &layer, &mut spare);
            let before = std::mem::replace(&mut layer, Rc::new(spare));
            spare = Rc::into_inner(before).unwrap_or_default();
            if index == wanted || (wanted - index).is_power_of_two() {
                self.remember(index, &layer, wanted);
            }
        }
        layer
    }

    fn remember(&self, index: u32, layer: &Rc<Layer>, wanted: u32) {
        let mut recent = self.recent.borrow_mut();
        // Layers ahead go first: they are cheap to make again, and those behind are not.
        let uselessness = |kept: u32| if kept > wanted + 3 { kept + (1 << 30) } else { kept.abs_diff(wanted) };
        if recent.len() == RECENT_LAYERS
            && let Some(worst) = (0..recent.len()).max_by_key(|&at| uselessness(recent[at].0))
        {
            recent.swap_remove(worst);
        }
        recent.push((index, layer.clone()));
    }
}

/// The first layer, and then one after each equal share of the work: closer together where the numbers are long.
fn checkpoint_layers(sweep: &(dyn Sweep + 'static), every_one: bool) -> Vec<u32> {
    let total: u64 = (0..sweep.layers()).map(|index| sweep.work(index)).sum();
    let share = if every_one { 0 } else { total / u64::from((sweep.layers() / 2).isqrt().max(1)) };
    let (mut layers, mut since) = (Vec::new(), share);
    for index in 0..sweep.layers() {
        since += sweep.work(index);
        if since > share {
            layers.push(index);
            since = 0;
        }
    }
    layers
}

fn stored_log(stored: u16) -> f32 {
    stored.checked_sub(1).map_or(f32::NEG_INFINITY, |steps| f32::from(steps) / LOG_STEPS)
}
