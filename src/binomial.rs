//! C(n, k), from its prime factors.

use num_bigint::BigUint;

use crate::product::Multiplier;

/// Factors are gathered into numbers this long, of which any power of two just fills a transform.
const LEAF_BITS: u64 = 1_970;

/// C(n, k), from its prime factors, multiplied as a tree.
///
/// ```
/// assert_eq!(knightly::count::binomial(11, 5), 462u32.into());
/// ```
pub fn binomial(n: u32, k: u32) -> BigUint {
    if k > n {
        return BigUint::ZERO;
    }
    let (mut leaves, mut leaf, mut packed) = (Vec::new(), BigUint::from(1u32), 1u64);
    let mut composite = vec![false; n as usize + 1];
    let (composite, mut prime) = (composite.as_mut_slice(), 2u64);
    while prime <= n.into() {
        let (mut power, mut multiple) =
            if composite[prime as usize] { (u64::MAX, u64::MAX) } else { (prime, prime * prime) };
        while multiple <= n.into() {
            composite[multiple as usize] = true;
            multiple += 2 * prime;
        }
        while power <= n.into() {
            // Kummer: the prime divides once for each carry in adding k and n - k in its base.
            if k % power as u32 > n % power as u32 {
                if packed * prime > u32::MAX.into() {
                    leaf *= std::mem::replace(&mut packed, 1) as u32;
                    if leaf.bits() >= LEAF_BITS {
                        leaves.push(std::mem::replace(&mut leaf, 1u32.into()));
                    }
                }
                packed *= prime;
            }
            power *= prime;
        }
        prime = (prime + 1) | 1;
    }
    leaves.push(leaf * packed as u32);
    product(&leaves, &mut Multiplier::default())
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
