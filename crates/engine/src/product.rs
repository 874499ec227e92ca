//! Products of long numbers, by a fast Fourier transform. num-bigint stops at Toom-3, and in wasm has 32-bit limbs.
//!
//! A number's balanced digits are a polynomial. Modulo xⁿ − i, its upper half becomes the imaginary part of its lower,
//! so n complex points serve 2n digits. The transform splits that modulus in two, again and again.
//!
//! A browser optimises a function only between its calls, so the long loops here are never inlined.

use std::f64::consts::FRAC_PI_2;

use num_bigint::BigUint;
use wide::f64x2;

/// Below this, num-bigint is the faster.
const LEAST_BITS: u64 = 1_900;
const MAX_DIGIT_BITS: u32 = 19;
/// Adding this rounds a double to a whole number, which then stands in its low bits.
const ROUNDER: f64 = 1.5 * (1u64 << 52) as f64;

/// Real part, imaginary part.
type Complex = f64x2;

/// Keeps the roots of unity from one product to the next.
#[derive(Default)]
pub struct Multiplier {
    /// The modulus at place k is xᵐ − roots[k]², and its halves are at 2k and 2k + 1.
    roots: Vec<Complex>,
}

impl Multiplier {
    pub fn product(&mut self, a: &BigUint, b: &BigUint) -> BigUint {
        let transformed = if a.bits().min(b.bits()) < LEAST_BITS { None } else { self.by_transform(a, b) };
        transformed.unwrap_or_else(|| a * b)
    }

    /// `None` if a digit comes out far from a whole number, which only poor sines could bring about.
    fn by_transform(&mut self, a: &BigUint, b: &BigUint) -> Option<BigUint> {
        let bits = a.bits() + b.bits();
        let (points, digit_bits) = shape(bits);
        self.make_roots(points);
        let [mut a, mut b] = [digits(a, points, digit_bits), digits(b, points, digit_bits)];
        transform::<true>(&mut a, &self.roots);
        transform::<true>(&mut b, &self.roots);
        for (own, other) in a.iter_mut().zip(b) {
            *own = times(*own, other) * (1.0 / points as f64);
        }
        transform::<false>(&mut a, &self.roots);
        number(&a, digit_bits, bits)
    }

    fn make_roots(&mut self, points: usize) {
        for place in (self.roots.len()..points).step_by(2) {
            let depth = (place | 1).ilog2();
            let reversed = (place as u32).reverse_bits().checked_shr(32 - depth).unwrap_or(0);
            let quarter_turns = f64::from(4 * reversed + 1) / f64::from(2u32 << depth);
            let (re, im) = (f64::sin((1.0 - quarter_turns) * FRAC_PI_2), f64::sin(quarter_turns * FRAC_PI_2));
            // The next is a quarter turn on; but the first, at place 1, has none before it.
            self.roots.push(f64x2::from_array([re, im]));
            self.roots.push(f64x2::from_array(if place == 0 { [re, im] } else { [-im, re] }));
        }
    }
}

/// The fewest points that hold a product, and its digits' width. By Percival's bound, 2ᵏ points and digits of w bits
/// are out by less than 2ᵏ · 4ʷ⁻¹ · (13k + 3) · 2⁻⁵³, which is kept below a half.
fn shape(bits: u64) -> (usize, u32) {
    let mut depth = 1u32;
    loop {
        let width = ((54 - depth - (13 * depth + 3).ilog2() - 1) / 2).min(MAX_DIGIT_BITS);
        // Each number has a digit that is not full, and one for the carry of balancing.
        if bits / u64::from(width) + 4 <= 2 << depth {
            return (1 << depth, width);
        }
        depth += 1;
    }
}

fn times(a: Complex, b: Complex) -> Complex {
    let ([re, im], [other_re, other_im]) = (a.to_array(), b.to_array());
    a * f64x2::splat(other_re) + f64x2::from_array([im, re]) * f64x2::from_array([-other_im, other_im])
}

/// Splits a pair of points between the two halves of their modulus, or joins them again, doubled.
fn butterfly<const FORWARDS: bool>(low: Complex, high: Complex, root: Complex) -> (Complex, Complex) {
    if FORWARDS {
        let turned = times(high, root);
        (low + turned, low - turned)
    } else {
        (low + high, times(low - high, root * f64x2::from_array([1.0, -1.0])))
    }
}

/// Backwards it leaves every point multiplied by their number.
fn transform<const FORWARDS: bool>(points: &mut [Complex], roots: &[Complex]) {
    let depth = points.len().ilog2();
    let (odd, pairs) = (depth % 2, depth / 2);
    if FORWARDS && odd == 1 {
        first_round::<FORWARDS>(points, roots[1]);
    }
    for pair in 0..pairs {
        two_rounds::<FORWARDS>(points, roots, odd + 2 * if FORWARDS { pair } else { pairs - 1 - pair });
    }
    if !FORWARDS && odd == 1 {
        first_round::<FORWARDS>(points, roots[1]);
    }
}

#[inline(never)]
fn first_round<const FORWARDS: bool>(points: &mut [Complex], root: Complex) {
    let half = points.len() / 2;
    for at in 0..half {
        (points[at], points[at + half]) = butterfly::<FORWARDS>(points[at], points[at + half], root);
    }
}

/// Does this round and the next together, so that each point is read and written once for both.
#[inline(never)]
fn two_rounds<const FORWARDS: bool>(points: &mut [Complex], roots: &[Complex], round: u32) {
    let (quarter, mut at) = (points.len() >> (round + 2), 0);
    for place in 1 << round..2 << round {
        let (right, left, whole, end) = (roots[2 * place + 1], roots[2 * place], roots[place], at + quarter);
        while at < end {
            let (second, third, fourth) = (at + quarter, at + 2 * quarter, at + 3 * quarter);
            let (mut a, mut b, mut c, mut d) = (points[at], points[second], points[third], points[fourth]);
            if FORWARDS {
                ((a, c), (b, d)) = (butterfly::<FORWARDS>(a, c, whole), butterfly::<FORWARDS>(b, d, whole));
            }
            ((a, b), (c, d)) = (butterfly::<FORWARDS>(a, b, left), butterfly::<FORWARDS>(c, d, right));
            if !FORWARDS {
                ((a, c), (b, d)) = (butterfly::<FORWARDS>(a, c, whole), butterfly::<FORWARDS>(b, d, whole));
            }
            (points[at], points[second], points[third], points[fourth]) = (a, b, c, d);
            at += 1;
        }
        at += 3 * quarter;
    }
}

/// Each from −2ʷ⁻¹ to 2ʷ⁻¹.
#[inline(never)]
fn digits(number: &BigUint, points: usize, width: u32) -> Vec<Complex> {
    let (mut all, words) = (bytemuck::zeroed_vec::<Complex>(points), number.to_u32_digits());
    let parts: &mut [f64] = bytemuck::must_cast_slice_mut(&mut all);
    let (mut pending, mut held, mut read) = (0i64, 0, 0);
    for at in 0..(number.bits() / u64::from(width) + 2) as usize {
        if held < width && read < words.len() {
            (pending, held, read) = (pending + (i64::from(words[read]) << held), held + 32, read + 1);
        }
        let digit = pending << (64 - width) >> (64 - width);
        parts[part_of(at, points)] = digit as f64;
        (pending, held) = ((pending - digit) >> width, held.saturating_sub(width));
    }
    all
}

fn part_of(digit: usize, points: usize) -> usize {
    if digit < points { 2 * digit } else { 2 * (digit - points) + 1 }
}

#[inline(never)]
fn number(points: &[Complex], width: u32, bits: u64) -> Option<BigUint> {
    let (parts, mut words): (&[f64], _) = (bytemuck::must_cast_slice(points), vec![0; bits as usize / 32 + 2]);
    let (mut carry, mut pending, mut held, mut written) = (0i64, 0u64, 0, 0);
    for at in 0..(bits / u64::from(width) + 1) as usize {
        let near = parts[part_of(at, points.len())];
        if (near + ROUNDER - ROUNDER - near).abs() > 0.25 {
            return None;
        }
        carry += (near + ROUNDER).to_bits() as i64 - ROUNDER.to_bits() as i64;
        (pending, held, carry) = (pending | (carry as u64 & ((1 << width) - 1)) << held, held + width, carry >> width);
        // A word is written until it is full, which is quicker than asking whether it is.
        words[written] = pending as u32;
        (pending, written, held) = (pending >> (held & 32), written + held as usize / 32, held % 32);
    }
    words[written] = pending as u32;
    Some(BigUint::new(words))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// All ones, the digits that are largest once balanced, and no pattern.
    fn numbers(bits: u64, width: u32) -> [BigUint; 3] {
        let ones = (BigUint::from(1u32) << bits) - 1u32;
        let halves = ((&ones / ((1u32 << width) - 1)) << (width - 1)) & &ones;
        [halves, BigUint::from(3u32).pow((bits * 5 / 8) as u32), ones]
    }

    #[test]
    fn the_transform_gives_the_plain_product_on_both_sides_of_each_change_of_shape() {
        let mut multiplier = Multiplier::default();
        let edges = (2 * LEAST_BITS..1_100_000).filter(|&bits| shape(bits) != shape(bits + 1));
        for bits in edges.flat_map(|bits| [bits, bits + 1]) {
            for first in [bits / 2, LEAST_BITS] {
                let width = shape(bits).1;
                for (a, b) in numbers(first, width).iter().zip(&numbers(bits - first, width)) {
                    assert!(multiplier.by_transform(a, b) == Some(a * b), "{first} and {} bits", bits - first);
                }
            }
        }
    }

    #[test]
    fn poor_roots_are_noticed() {
        let (mut multiplier, [_, number, _]) = (Multiplier::default(), numbers(50_000, 16));
        multiplier.make_roots(1 << 13);
        multiplier.roots[5] *= f64x2::splat(1.0 + 1e-9);
        assert_eq!(multiplier.by_transform(&number, &number), None);
        assert_eq!(multiplier.product(&number, &number), &number * &number);
    }
}
