use super::layer::Layer;
use crate::job::Meter;
use crate::table::Cell;

/// Setting out to fill a layer, however small.
const LAYER: u64 = 50;

/// A table as a series of layers, each made from the one before: boards of a walk, rows of a grid.
pub trait Sweep {
    fn layers(&self) -> u32;
    /// How many numbers a layer holds.
    fn slots(&self, index: u32) -> usize;
    /// No number in the layer has more bits.
    fn most_bits(&self, index: u32) -> u32;
    /// Computes layer `index` into `next`. Layer 0 takes no notice of `previous`.
    fn advance(&self, index: u32, previous: &Layer, next: &mut Layer);
    /// The layer and slot that hold a cell. A cell that is held nowhere is 0.
    fn locate(&self, cell: Cell) -> Option<(u32, usize)>;
    /// The work for each block of limbs.
    fn effort(&self) -> u64;
}

/// How much of the table a sweep must cover.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Whole,
    ToRoot,
}

impl dyn Sweep {
    /// An upper bound on the size of a layer, in blocks of limbs.
    pub fn most_blocks(&self, index: u32) -> u64 {
        self.slots(index) as u64 * Layer::width_for(self.most_bits(index)) as u64
    }

    pub fn work(&self, index: u32) -> u64 {
        (self.most_blocks(index) + 2 * self.slots(index) as u64) * self.effort() + LAYER
    }

    /// Shows every layer to `visit`, and gives the last.
    pub async fn run(&self, meter: &Meter, visit: &mut dyn FnMut(u32, &Layer)) -> Layer {
        let total: u64 = (0..self.layers()).map(|index| self.work(index)).sum();
        meter.announce(total).await;
        let (mut previous, mut next, mut done) = (Layer::default(), Layer::default(), 0);
        for index in 0..self.layers() {
            let work = self.work(index);
            meter.spend(work).await;
            self.advance(index, &previous, &mut next);
            visit(index, &next);
            std::mem::swap(&mut previous, &mut next);
            done += work;
            meter.report(done as f32 / total as f32);
        }
        previous
    }
}
