//! A long product of small matrices, multiplied in pairs of equal length so that its numbers grow long only at the end.

use crate::count::Count;
use crate::effort;
use crate::job::Meter;
use crate::product::Multiplier;

/// A matrix stored by rows, any of which may omit its trailing zeros.
pub(super) type Matrix = Vec<Vec<Count>>;

#[derive(Default)]
pub(super) struct MatrixProduct {
    /// The earliest first, each with how many factors it is made of.
    parts: Vec<(u64, Matrix)>,
    multiplier: Multiplier,
}

impl MatrixProduct {
    /// About the work of so many factors of this side, where the product has numbers of so many bits.
    pub fn work(factors: u64, side: u64, bits: u64) -> u64 {
        let levels = u64::from(factors.max(2).ilog2());
        side.saturating_pow(2).saturating_mul(side + 1).saturating_mul(levels * bits * effort::PRODUCT_BIT)
    }

    /// Multiplies from the left.
    pub async fn push(&mut self, mut matrix: Matrix, meter: &Meter) {
        let mut factors = 1;
        while let Some((more, earlier)) = self.parts.pop_if(|part| part.0 == factors) {
            (factors, matrix) = (factors + more, self.times(&matrix, &earlier, meter).await);
        }
        self.parts.push((factors, matrix));
    }

    /// The product, multiplied from the left by one more row.
    pub async fn finish(mut self, row: Vec<Count>, meter: &Meter) -> Vec<Count> {
        let mut product = vec![row];
        while let Some((_, earlier)) = self.parts.pop() {
            product = self.times(&product, &earlier, meter).await;
        }
        product.concat()
    }

    async fn times(&mut self, left: &Matrix, right: &Matrix, meter: &Meter) -> Matrix {
        let mut product = vec![vec![Count::ZERO; right.iter().map(Vec::len).max().unwrap_or(0)]; left.len()];
        for (sums, factors) in product.iter_mut().zip(left) {
            for (factor, row) in factors.iter().zip(right).filter(|(factor, _)| factor.bits() > 0) {
                for (sum, other) in sums.iter_mut().zip(row).filter(|(_, other)| other.bits() > 0) {
                    meter.spend(effort::NUMBER + (factor.bits() + other.bits()) * effort::PRODUCT_BIT).await;
                    *sum += self.multiplier.product(factor, other);
                }
            }
        }
        product
    }
}
