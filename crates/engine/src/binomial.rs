//! C(n, k), from its prime factors.

use num_bigint::BigUint;

use crate::product::Multiplier;

/// Factors are gathered into numbers this long, of which any power of two just fills a transform.
const LEAF_BITS: u64 = 1_970;

/// C(n, k), from its prime factors, multiplied as a tree.
///
/// ```
/// assert_eq!(knightly_engine::count::binomial(11, 5), 462u32.into());
/// ```
pub fn binomial(n: u32, k: u32) -> BigUint {
    if k > n {
        return BigUint::ZERO;
    }
    let (mut leaves, mut leaf, mut packed) = (Vec::new(), BigUint::from(1u32), 1u64);
    for prime in primes(n) {
        let mut power = u64::from(prime);
        while power <= n.into() {
            // Kummer: the prime divides once for each carry in adding k and n - k in its base.
            if k % power as u32 > n % power as u32 {
                if packed * u64::from(prime) > u32::MAX.into() {
                    leaf *= std::mem::replace(&mut packed, 1) as u32;
                    if leaf.bits() >= LEAF_BITS {
                        leaves.push(std::mem::replace(&mut leaf, 1u32.into()));
                    }
                }
                packed *= u64::from(prime);
            }
            power *= u64::from(prime);
        }
    }
    leaves.push(leaf * packed as u32);
    product(&leaves, &mut Multiplier::default())
}

/// Up to `most`, and 2 in any case. The sieve has a place for each odd number.
fn primes(most: u32) -> Vec<u32> {
    let (mut primes, mut composite) = (vec![2], vec![false; most.div_ceil(2) as usize]);
    for place in 1..composite.len() {
        if !composite[place] {
            let prime = 2 * place as u64 + 1;
            primes.push(prime as u32);
            let mut multiple = prime * prime / 2;
            while multiple < composite.len() as u64 {
                composite[multiple as usize] = true;
                multiple += prime;
            }
        }
    }
    primes
}

fn product(leaves: &[BigUint], multiplier: &mut Multiplier) -> BigUint {
    match leaves {
        [only] => only.clone(),
        _ => {
            let (left, right) = leaves.split_at(leaves.len().next_power_of_two() / 2);
            let (left, right) = (product(left, multiplier), product(right, multiplier));
            multiplier.product(&left, &right)
        }
    }
}
