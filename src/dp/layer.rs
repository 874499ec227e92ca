//! Many big numbers in one allocation, added two limbs at a time.
//!
//! A limb is a `u64` that is worth 52 bits. The spare 12 let sums pile up, to 4,096 carried values,
//! before any carry is passed on, so that adding is plain vector addition.

use wide::u64x2;

use crate::count::Count;

const LIMB_BITS: u32 = 52;
const LIMB_MASK: u64 = (1 << LIMB_BITS) - 1;
const PAIR_BITS: u32 = 2 * LIMB_BITS;

/// Numbers of equal width, and after them one more that is always 0.
#[derive(Clone, Default)]
pub struct Layer {
    pub len: usize,
    /// Pairs of limbs for each number.
    pub width: usize,
    /// No number has more bits than this.
    pub bits: u32,
    pub pairs: Vec<u64x2>,
}

impl Layer {
    pub fn width_for(bits: u32) -> usize {
        bits.div_ceil(PAIR_BITS).max(1) as usize
    }

    /// Makes room for `len` numbers, which the caller must then write in full.
    pub fn reshape(&mut self, len: usize, bits: u32) {
        (self.len, self.bits, self.width) = (len, bits, Self::width_for(bits));
        self.pairs.resize((len + 1) * self.width, u64x2::ZERO);
        self.pairs[len * self.width..].fill(u64x2::ZERO);
    }

    pub fn ones(len: usize) -> Self {
        let mut layer = Self::default();
        layer.reshape(len, 1);
        layer.pairs[..len].fill(u64x2::from([1, 0]));
        layer
    }

    pub fn limbs(&self, slot: usize) -> &[u64] {
        bytemuck::cast_slice(&self.pairs[slot * self.width..][..self.width])
    }

    /// Lowers `bits` to what the numbers need.
    pub fn measure(&mut self) {
        let limbs: &[u64] = bytemuck::cast_slice(&self.pairs);
        for limb in (0..2 * self.width).rev() {
            let top = limbs[limb..].iter().step_by(2 * self.width).fold(0, |all, value| all | value);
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
        to_count(&mut self.limbs(slot).iter().map(|&limb| u128::from(limb)))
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
#[inline]
pub fn carry(number: &mut [u64x2]) {
    let mut carry = 0;
    for [low, high] in bytemuck::cast_slice_mut::<u64x2, [u64; 2]>(number) {
        let low_sum = *low + carry;
        let high_sum = *high + (low_sum >> LIMB_BITS);
        (*low, *high, carry) = (low_sum & LIMB_MASK, high_sum & LIMB_MASK, high_sum >> LIMB_BITS);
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
        to_count(&mut self.0.iter().copied())
    }
}

fn to_count(limbs: &mut dyn ExactSizeIterator<Item = u128>) -> Count {
    let mut words = Vec::with_capacity(limbs.len() * 2 + 4);
    // `pending` holds all that is not yet written; the next limb belongs `shift` bits up in it.
    let (mut pending, mut shift) = (0u128, 0);
    for limb in limbs {
        pending += limb << shift;
        shift += LIMB_BITS;
        while shift >= 32 {
            words.push(pending as u32);
            (pending, shift) = (pending >> 32, shift - 32);
        }
    }
    while pending != 0 {
        words.push(pending as u32);
        pending >>= 32;
    }
    Count::new(words)
}
