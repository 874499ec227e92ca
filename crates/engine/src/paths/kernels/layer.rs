//! Many big numbers in one allocation, added four limbs at a time.
//!
//! A limb is a `u64` that is worth 51 bits. The spare 13 let sums pile up, to 8,191 carried values,
//! before any carry is passed on, so that adding is plain vector addition.

use wide::u64x2;

use crate::count::Count;

const LIMB_BITS: u32 = 51;
const LIMB_MASKS: u64x2 = u64x2::splat((1 << LIMB_BITS) - 1);
const BLOCK_LIMBS: usize = 4;

/// Four limbs: the first and third, then the second and fourth, so that most carries keep their lane.
pub type Block = [u64x2; 2];
pub const ZERO: Block = [u64x2::ZERO; 2];
const ONE: Block = [u64x2::from_array([1, 0]), u64x2::ZERO];

pub fn add(a: Block, b: Block) -> Block {
    [a[0] + b[0], a[1] + b[1]]
}

/// Numbers of equal width, stored plane by plane: every number's first block, then every number's
/// second. A sweep over one plane is then a flat loop that stays in the cache.
#[derive(Clone, Default)]
pub struct Layer {
    pub len: usize,
    /// Blocks for each number, and so planes.
    pub width: usize,
    /// No number has more bits than this.
    pub bits: u32,
    /// For each plane, how many blocks at its start are known to be 0. Only a grid keeps this.
    pub leading_zeros: Vec<usize>,
    blocks: Vec<Block>,
}

impl Layer {
    pub fn width_for(bits: u32) -> usize {
        bits.div_ceil(BLOCK_LIMBS as u32 * LIMB_BITS).max(1) as usize
    }

    /// Makes room for `len` numbers, whose planes the caller must then write in full.
    pub fn reshape(&mut self, len: usize, bits: u32) {
        (self.len, self.bits, self.width) = (len, bits, Self::width_for(bits));
        self.leading_zeros.clear();
        self.blocks.resize(len * self.width, ZERO);
    }

    /// `len` numbers, of which the first `ones` are 1 and the rest 0.
    pub fn ones(len: usize, ones: usize) -> Self {
        let mut layer = Self::default();
        layer.reshape(len, 1);
        layer.blocks[..ones].fill(ONE);
        layer
    }

    /// Above the top plane there are no blocks.
    pub fn plane(&self, plane: usize) -> &[Block] {
        if plane < self.width { &self.blocks[plane * self.len..][..self.len] } else { &[] }
    }

    /// Nothing at all if the layer is empty.
    pub fn planes_mut(&mut self) -> std::slice::ChunksExactMut<'_, Block> {
        self.blocks.chunks_exact_mut(self.len.max(1))
    }

    fn limb(&self, slot: usize, limb: usize) -> u64 {
        self.blocks[limb / BLOCK_LIMBS * self.len + slot][limb % 2].to_array()[limb / 2 % 2]
    }

    fn limbs(&self) -> usize {
        self.bits.div_ceil(LIMB_BITS) as usize
    }

    /// Lowers `bits` to what the numbers need.
    pub fn measure(&mut self) {
        for plane in (0..self.width).rev() {
            let mut all = ZERO;
            for block in self.plane(plane) {
                all = [all[0] | block[0], all[1] | block[1]];
            }
            let [first, third, second, fourth]: [u64; BLOCK_LIMBS] = bytemuck::must_cast(all);
            let limbs = [first, second, third, fourth];
            if let Some(top) = limbs.iter().rposition(|&limb| limb != 0).or((plane == 0).then_some(0)) {
                // Carries that wait in the limb below may add its spare bits' worth to this one.
                let in_top = (u64::BITS - limbs[top].leading_zeros()).max(u64::BITS - LIMB_BITS) + 1;
                self.bits = self.bits.min((plane * BLOCK_LIMBS + top) as u32 * LIMB_BITS + in_top);
                return;
            }
        }
    }

    pub fn count(&self, slot: usize) -> Count {
        to_count(self.limbs(), |limb| self.limb(slot, limb).into())
    }

    /// The base 2 logarithm of a number; minus infinity for 0.
    pub fn log2(&self, slot: usize) -> f32 {
        let mut top = self.limbs() - 1;
        while top > 0 && self.limb(slot, top) == 0 {
            top -= 1;
        }
        let below = if top > 0 { self.limb(slot, top - 1) as f32 / (1u64 << LIMB_BITS) as f32 } else { 0.0 };
        (self.limb(slot, top) as f32 + below).log2() + (top as u32 * LIMB_BITS) as f32
    }
}

/// Moves each limb's spare bits into the next. They go no further, which leaves a limb a hair over
/// 51 bits and needs no chain. `pending` comes from the block below, and goes to the one above.
pub fn carry([even, odd]: Block, pending: &mut u64) -> Block {
    let [from_second, from_fourth] = (odd >> LIMB_BITS).to_array();
    let into_even = u64x2::from_array([*pending, from_second]);
    *pending = from_fourth;
    [(even & LIMB_MASKS) + into_even, (odd & LIMB_MASKS) + (even >> LIMB_BITS)]
}

/// A running sum of numbers from layers.
#[derive(Default)]
pub struct Total(Vec<u128>);

impl Total {
    pub fn add(&mut self, layer: &Layer, slot: usize) {
        let limbs = layer.limbs();
        self.0.resize(self.0.len().max(limbs), 0);
        for (limb, sum) in self.0[..limbs].iter_mut().enumerate() {
            *sum += u128::from(layer.limb(slot, limb));
        }
    }

    pub fn count(&self) -> Count {
        to_count(self.0.len(), |at| self.0[at])
    }
}

/// `limb` gives each of `limbs` limbs, which need not have been carried.
fn to_count(limbs: usize, limb: impl Fn(usize) -> u128) -> Count {
    let mut words = vec![0; limbs * 2 + 4];
    // `pending` holds all that is not yet written; the next limb belongs `shift` bits up in it.
    let (mut pending, mut shift, mut written) = (0u128, 0, 0);
    for at in 0..limbs + 2 {
        pending += if at < limbs { limb(at) << shift } else { 0 };
        shift += LIMB_BITS;
        while shift >= 32 {
            words[written] = pending as u32;
            (pending, shift, written) = (pending >> 32, shift - 32, written + 1);
        }
    }
    Count::new(words)
}
