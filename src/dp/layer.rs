//! Many big numbers in one allocation, added four limbs at a time.
//!
//! A limb is a `u64` that is worth 52 bits. The spare 12 let sums pile up, to 4,096 carried values,
//! before any carry is passed on, so that adding is plain vector addition.
//!
//! The release is built for size, which inlines almost nothing. So the inner loops here and in the
//! sweeps index slices directly, and what they call is `inline(always)`.

use wide::u64x2;

use crate::count::Count;

const LIMB_BITS: u32 = 52;
const LIMB_MASK: u64 = (1 << LIMB_BITS) - 1;
const BLOCK_LIMBS: usize = 4;

/// Four limbs, least first.
pub type Block = [u64x2; 2];
pub const ZERO: Block = [u64x2::ZERO; 2];
const ONE: Block = [u64x2::from_array([1, 0]), u64x2::ZERO];

#[inline(always)]
pub fn add(a: Block, b: Block) -> Block {
    [a[0] + b[0], a[1] + b[1]]
}

/// Numbers of equal width, and after them one more that is always 0.
#[derive(Clone, Default)]
pub struct Layer {
    pub len: usize,
    /// Blocks for each number.
    pub width: usize,
    /// No number has more bits than this.
    pub bits: u32,
    pub blocks: Vec<Block>,
}

impl Layer {
    pub fn width_for(bits: u32) -> usize {
        bits.div_ceil(BLOCK_LIMBS as u32 * LIMB_BITS).max(1) as usize
    }

    /// Makes room for `len` numbers, which the caller must then write in full.
    pub fn reshape(&mut self, len: usize, bits: u32) {
        (self.len, self.bits, self.width) = (len, bits, Self::width_for(bits));
        self.blocks.resize((len + 1) * self.width, ZERO);
        self.blocks[len * self.width..].fill(ZERO);
    }

    pub fn ones(len: usize) -> Self {
        let mut layer = Self::default();
        layer.reshape(len, 1);
        layer.blocks[..len].fill(ONE);
        layer
    }

    /// The same numbers, which must fit in that width.
    pub fn with_width(&self, width: usize) -> Self {
        let (mut blocks, shared) = (vec![ZERO; (self.len + 1) * width], width.min(self.width));
        for (new, old) in blocks.chunks_exact_mut(width).zip(self.blocks.chunks_exact(self.width)) {
            new[..shared].copy_from_slice(&old[..shared]);
        }
        Self { width, blocks, ..*self }
    }

    pub fn limbs(&self, slot: usize) -> &[u64] {
        bytemuck::cast_slice(&self.blocks[slot * self.width..][..self.width])
    }

    /// Lowers `bits` to what the numbers need.
    pub fn measure(&mut self) {
        let limbs: &[u64] = bytemuck::cast_slice(&self.blocks);
        let stride = BLOCK_LIMBS * self.width;
        // No limb above `bits` can be in use.
        for limb in (0..self.bits.div_ceil(LIMB_BITS) as usize).rev() {
            let (mut top, mut at) = (0, limb);
            while at < limbs.len() {
                top |= limbs[at];
                at += stride;
            }
            if top != 0 || limb == 0 {
                // Carries that wait in the limb below may add 12 bits' worth to this one.
                let needed = limb as u32 * LIMB_BITS + (u64::BITS - top.leading_zeros()).max(12) + 1;
                self.bits = self.bits.min(needed);
                return;
            }
        }
    }

    pub fn is_zero(&self, slot: usize) -> bool {
        self.limbs(slot).iter().all(|&limb| limb == 0)
    }

    pub fn count(&self, slot: usize) -> Count {
        let limbs = self.limbs(slot);
        to_count(limbs.len(), |at| limbs[at].into())
    }

    /// The base 2 logarithm of a number; minus infinity for 0.
    pub fn log2(&self, slot: usize) -> f32 {
        let limbs = self.limbs(slot);
        let top = limbs.iter().rposition(|&limb| limb != 0).unwrap_or(0);
        let below = top.checked_sub(1).map_or(0.0, |below| limbs[below] as f32 / (1u64 << LIMB_BITS) as f32);
        (limbs[top] as f32 + below).log2() + (top as u32 * LIMB_BITS) as f32
    }
}

/// Passes a number's carries on, leaving 52 bits in each limb.
#[inline(always)]
pub fn carry(number: &mut [Block]) {
    let mut carry = 0;
    for block in number {
        let [a, b, c, d]: &mut [u64; BLOCK_LIMBS] = bytemuck::must_cast_mut(block);
        *a += carry;
        *b += *a >> LIMB_BITS;
        *c += *b >> LIMB_BITS;
        *d += *c >> LIMB_BITS;
        carry = *d >> LIMB_BITS;
        (*a, *b, *c, *d) = (*a & LIMB_MASK, *b & LIMB_MASK, *c & LIMB_MASK, *d & LIMB_MASK);
    }
}

/// A running sum of numbers from layers.
#[derive(Default)]
pub struct Total(Vec<u128>);

impl Total {
    pub fn add(&mut self, limbs: &[u64]) {
        if self.0.len() < limbs.len() {
            self.0.resize(limbs.len(), 0);
        }
        for (sum, &limb) in self.0.iter_mut().zip(limbs) {
            *sum += u128::from(limb);
        }
    }

    pub fn count(&self) -> Count {
        to_count(self.0.len(), |at| self.0[at])
    }
}

/// `limb` gives each of `limbs` limbs, which need not have been carried.
#[inline(always)]
fn to_count(limbs: usize, limb: impl Fn(usize) -> u128) -> Count {
    let mut words = vec![0; limbs * 2 + 4];
    // `pending` holds all that is not yet written; the next limb belongs `shift` bits up in it.
    let (mut pending, mut shift, mut written) = (0u128, 0, 0);
    for at in 0..limbs + 2 {
        pending += if at < limbs { limb(at) << shift } else { 0 };
        shift += LIMB_BITS;
        while shift >= 32 {
            words.as_mut_slice()[written] = pending as u32;
            (pending, shift, written) = (pending >> 32, shift - 32, written + 1);
        }
    }
    Count::new(words)
}
