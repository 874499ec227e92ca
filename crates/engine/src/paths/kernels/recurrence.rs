//! Very many moves on a small board, by the linear recurrence that its counts follow.
//!
//! On n squares, the counts for every other number of moves follow one of order n at most. It is guessed modulo a prime,
//! and then tried on the exact counts: what a wrong one leaves over follows the true one too, so n zeros in a row prove it.

use num_bigint::{BigInt, Sign};

use crate::count::Count;
use crate::effort;
use crate::job::Meter;
use crate::product::Multiplier;

const PRIME: u64 = (1 << 61) - 1;

/// A term is the sum of the terms before it, the nearest first, times these.
pub struct Recurrence(Vec<BigInt>);

impl Recurrence {
    /// `terms` follow some recurrence of at most half their number. `None` if its factors are past 2⁶⁰.
    pub fn of(terms: &[BigInt]) -> Option<Self> {
        let remainders: Vec<u64> =
            terms.iter().map(|term| u64::try_from(term.magnitude() % PRIME).unwrap_or(0)).collect();
        let signed =
            |&factor: &u64| BigInt::from(if factor > PRIME / 2 { (PRIME - factor) as i64 } else { -(factor as i64) });
        let factors: Vec<BigInt> = shortest(&remainders)[1..].iter().map(signed).collect();
        let follows =
            |at: usize| terms[at] == (0..factors.len()).map(|back| &factors[back] * &terms[at - 1 - back]).sum();
        (factors.len()..terms.len()).all(follows).then_some(Self(factors))
    }

    /// Computes term `index`. If xⁿ is Σ cᵢxⁱ by the recurrence, then term 2n is Σ cᵢcⱼ × term (i + j).
    pub async fn term(&self, terms: &[BigInt], index: u32, meter: &Meter) -> Count {
        let (order, mut multiplier) = (self.0.len(), Multiplier::default());
        let mut times = |a: &BigInt, b: &BigInt| {
            let sign = if a.sign() == b.sign() { Sign::Plus } else { Sign::Minus };
            BigInt::from_biguint(sign, multiplier.product(a.magnitude(), b.magnitude()))
        };
        let mut power = self.reduced(vec![BigInt::from(1)]);
        for bit in (1..=index.max(1).ilog2()).rev() {
            let (mut square, shift) = (vec![BigInt::ZERO; 2 * order], (index >> bit & 1) as usize);
            for (i, own) in power.iter().enumerate() {
                meter.spend(order as u64 * (effort::NUMBER + own.bits() * effort::PRODUCT_BIT)).await;
                for (j, other) in power[..=i].iter().enumerate() {
                    let product = times(own, other);
                    square[i + j + shift] += if i == j { product } else { &product + &product };
                }
            }
            power = self.reduced(square);
            meter.report(1.0 / (1 << bit) as f32);
        }
        let mut total = BigInt::ZERO;
        for (i, own) in power.iter().enumerate() {
            meter.spend(own.bits() * effort::PRODUCT_BIT).await;
            let later = &terms[i + (index & 1) as usize..];
            total += times(own, &(0..power.len()).map(|j| &power[j] * &later[j]).sum());
        }
        total.into_parts().1
    }

    /// Reduces a polynomial by the recurrence, putting its high powers in terms of lower ones.
    fn reduced(&self, mut polynomial: Vec<BigInt>) -> Vec<BigInt> {
        while polynomial.len() > self.0.len()
            && let Some(top) = polynomial.pop()
        {
            polynomial.iter_mut().rev().zip(&self.0).for_each(|(lower, factor)| *lower += &top * factor);
        }
        polynomial
    }
}

/// Berlekamp and Massey's way to the shortest c with Σ cᵢ × term (n − i) = 0 modulo the prime, and c₀ = 1.
fn shortest(terms: &[u64]) -> Vec<u64> {
    let (mut own, mut earlier, mut earlier_miss, mut gap) = (vec![1], vec![1], 1, 1);
    for at in 0..terms.len() {
        let miss = (0..own.len()).fold(0, |sum, back| (sum + times(own[back], terms[at - back])) % PRIME);
        if miss != 0 {
            let (mut next, scale) = (own.clone(), times(PRIME - miss, inverse(earlier_miss)));
            next.resize(own.len().max(earlier.len() + gap), 0);
            for (place, &factor) in earlier.iter().enumerate() {
                next[place + gap] = (next[place + gap] + times(scale, factor)) % PRIME;
            }
            let before = std::mem::replace(&mut own, next);
            if own.len() > before.len() {
                (earlier, earlier_miss, gap) = (before, miss, 0);
            }
        }
        gap += 1;
    }
    own
}

fn times(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    ((product >> 61) as u64 + (product as u64 & PRIME)) % PRIME
}

/// The inverse modulo `PRIME`, by Fermat's little theorem.
fn inverse(number: u64) -> u64 {
    (0..61).rev().fold(1, |power, bit| times(times(power, power), if (PRIME - 2) >> bit & 1 == 1 { number } else { 1 }))
}
