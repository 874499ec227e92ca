use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wide::u8x16;

use super::{Leap, Size, Square};

/// Some of a board's squares, one bit each. Clones share their bits, and an empty set holds none,
/// so that an open board may be of any size.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SquareSet {
    size: Size,
    len: usize,
    /// Row after row, each padded to whole words; column 0 is the lowest bit.
    #[serde(with = "as_bytes")]
    words: Arc<Vec<u64>>,
}

impl SquareSet {
    /// The largest board that can hold marks.
    pub const MAX_AREA: u64 = 16_000_000;

    pub fn new(size: Size) -> Self {
        Self { size, ..Self::default() }
    }

    /// The given squares, less those that are off the board.
    pub fn of(size: Size, squares: impl IntoIterator<Item = Square>) -> Self {
        let mut set = Self::new(size);
        for square in squares {
            set.insert(square);
        }
        set
    }

    /// The squares whose byte is 1, from one byte a square in row order.
    ///
    /// # Errors
    /// The first square whose byte is neither 0 nor 1.
    pub fn from_bytes(size: Size, bytes: &[u8]) -> Result<Self, Square> {
        let (set, seen) = Self::gather(size, bytes, 1);
        if seen.to_array().iter().any(|&byte| byte > 1) {
            return Err(size.square(bytes.iter().position(|&byte| byte > 1).unwrap_or(0)));
        }
        Ok(set)
    }

    /// The squares that have this byte, from one byte a square in row order.
    pub fn with_byte(size: Size, bytes: &[u8], wanted: u8) -> Self {
        Self::gather(size, bytes, wanted).0
    }

    /// The squares whose byte is `wanted`, and every bit that any byte has.
    fn gather(size: Size, bytes: &[u8], wanted: u8) -> (Self, u8x16) {
        let (stride, wanted) = (size.cols.div_ceil(64) as usize, u8x16::splat(wanted));
        let (mut words, mut seen) = (vec![0; size.rows as usize * stride], u8x16::ZERO);
        for (row, words) in bytes.chunks_exact(size.cols.max(1) as usize).zip(words.chunks_exact_mut(stride.max(1))) {
            let (whole, rest) = row.as_chunks::<64>();
            let mut last = [0; 64];
            last[..rest.len()].copy_from_slice(rest);
            for (at, word) in words.iter_mut().enumerate() {
                let [a, b, c, d]: [u8x16; 4] = bytemuck::must_cast(*whole.get(at).unwrap_or(&last));
                seen |= (a | b) | (c | d);
                let mask = |lanes: u8x16| u64::from(lanes.simd_eq(wanted).to_bitmask());
                *word = mask(a) | mask(b) << 16 | mask(c) << 32 | mask(d) << 48;
            }
        }
        (Self::from_rows(size, words), seen)
    }

    /// A set from the words of [`SquareSet::row`], row after row. Bits past the edge are dropped.
    pub fn from_rows(size: Size, mut words: Vec<u64>) -> Self {
        let mut set = Self::new(size);
        let stride = set.stride();
        words.resize(size.rows as usize * stride, 0);
        if !size.cols.is_multiple_of(64) {
            for row in words.chunks_exact_mut(stride) {
                row[stride - 1] &= (1 << (size.cols % 64)) - 1;
            }
        }
        set.len = count_ones(&words);
        if set.len > 0 {
            set.words = Arc::new(words);
        }
        set
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How many words hold a row.
    #[inline]
    pub fn stride(&self) -> usize {
        self.size.cols.div_ceil(64) as usize
    }

    pub fn len_in_row(&self, row: u32) -> usize {
        count_ones(self.row(row))
    }

    /// Every row's bits; no words at all where the set is empty.
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// One row's bits; no words at all where the set is empty or the row is off the board.
    pub fn row(&self, row: u32) -> &[u64] {
        if self.is_empty() || row >= self.size.rows {
            return &[];
        }
        &self.words[row as usize * self.stride()..][..self.stride()]
    }

    pub fn contains(&self, square: Square) -> bool {
        !self.is_empty() && self.size.contains(square) && self.words[self.word_of(square)] >> (square.col % 64) & 1 == 1
    }

    /// Adds a square, unless it is off the board or the board is past [`SquareSet::MAX_AREA`].
    pub fn insert(&mut self, square: Square) {
        if !self.size.contains(square) || self.size.area() > Self::MAX_AREA || self.contains(square) {
            return;
        }
        if self.is_empty() {
            self.words = Arc::new(vec![0; self.size.rows as usize * self.stride()]);
        }
        self.flip(square);
        self.len += 1;
    }

    pub fn remove(&mut self, square: Square) {
        if !self.contains(square) {
            return;
        }
        self.flip(square);
        self.len -= 1;
        if self.is_empty() {
            self.words = Arc::default();
        }
    }

    /// The same squares on a board of another size, less those that no longer fit.
    pub fn resized(&self, size: Size) -> Self {
        if self.is_empty() || size.area() > Self::MAX_AREA {
            return Self::new(size);
        }
        if size == self.size {
            return self.clone();
        }
        let stride = Self::new(size).stride();
        let (mut words, kept) = (vec![0; size.rows as usize * stride], stride.min(self.stride()));
        for row in 0..size.rows.min(self.size.rows) {
            words[row as usize * stride..][..kept].copy_from_slice(&self.row(row)[..kept]);
        }
        Self::from_rows(size, words)
    }

    /// Every square that is not in this set.
    pub fn inverted(&self) -> Self {
        let mut words: Vec<u64> = self.words.iter().map(|word| !word).collect();
        words.resize(self.size.rows as usize * self.stride(), u64::MAX);
        Self::from_rows(self.size, words)
    }

    pub fn union(&self, other: &Self) -> Self {
        if other.is_empty() {
            return self.clone();
        }
        let (mut words, others) = (self.words.to_vec(), other.resized(self.size));
        words.resize(words.len().max(others.words.len()), 0);
        for (word, other) in words.iter_mut().zip(others.words()) {
            *word |= other;
        }
        Self::from_rows(self.size, words)
    }

    /// How many squares are in both. The other is of the same size.
    pub fn shared_with(&self, other: &Self) -> u64 {
        self.words().iter().zip(other.words()).map(|(own, other)| u64::from((own & other).count_ones())).sum()
    }

    /// Where a leap from each square lands, if that is on the board.
    pub fn moved(&self, leap: Leap) -> Self {
        let (size, stride) = (self.size(), self.stride());
        let mut words = vec![0; self.words().len()];
        // Bit 0 of a word comes from this bit of the word that is this many further along.
        let (along, bit) = ((-leap.right).div_euclid(64) as isize, (-leap.right).rem_euclid(64));
        for (moved, row) in words.chunks_mut(stride.max(1)).zip(0u32..) {
            let Some(from) = row.checked_add_signed(-leap.down).filter(|&from| from < size.rows) else { continue };
            let from = self.row(from);
            let word = |at: usize| u128::from(from.get(at.wrapping_add_signed(along)).copied().unwrap_or(0));
            for (at, moved) in moved.iter_mut().enumerate() {
                *moved = ((word(at + 1) << 64 | word(at)) >> bit) as u64;
            }
        }
        if self.is_empty() { self.clone() } else { Self::from_rows(size, words) }
    }

    /// The squares, in row order.
    pub fn iter(&self) -> impl Iterator<Item = Square> + '_ {
        let rows = if self.is_empty() { 0 } else { self.size.rows };
        // Counting a row's bits is much quicker than stepping through its words.
        (0..rows).filter(|&row| self.len_in_row(row) > 0).flat_map(|row| self.in_row(row))
    }

    pub fn in_row(&self, row: u32) -> impl Iterator<Item = Square> + '_ {
        self.row(row).iter().zip(0u32..).flat_map(move |(&word, at)| {
            std::iter::successors(Some(word), |bits| Some(bits & bits.wrapping_sub(1)))
                .take_while(|&bits| bits != 0)
                .map(move |bits| Square::new(row, at * 64 + bits.trailing_zeros()))
        })
    }

    #[inline]
    fn word_of(&self, square: Square) -> usize {
        square.row as usize * self.stride() + square.col as usize / 64
    }

    fn flip(&mut self, square: Square) {
        let at = self.word_of(square);
        Arc::make_mut(&mut self.words)[at] ^= 1 << (square.col % 64);
    }
}

fn count_ones(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}

/// A large set goes to the worker with every request, so it is copied whole and not word by word.
pub(super) mod as_bytes {
    use std::sync::Arc;

    use bytemuck::Pod;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<T: Pod, S: Serializer>(words: &Arc<Vec<T>>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytemuck::cast_slice(words))
    }

    pub fn deserialize<'de, T: Pod, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<Vec<T>>, D::Error> {
        Ok(Arc::new(bytemuck::pod_collect_to_vec(<&[u8]>::deserialize(deserializer)?)))
    }
}
