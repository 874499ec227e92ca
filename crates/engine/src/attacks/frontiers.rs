//! The table: for each way that pieces can stand on the frontier, how many placements of the decided squares end so.
//!
//! It is one list, sorted by bit mask. Forgetting a square splits it into two sorted halves, with that bit and
//! without, so alike frontiers meet as the halves are merged, and nothing is hashed.

use super::room::Room;
use crate::board::Square;
use crate::count::Count;
use crate::job::Meter;

/// A sum of two limbs and a carry then fits a word.
pub const LIMB_BITS: u64 = 63;
const LIMB: u64 = (1 << LIMB_BITS) - 1;
/// One square merges at most 32 counts, so from a top limb this large another may be needed.
const NEARLY_FULL: u64 = 1 << (LIMB_BITS - 5);
/// Room for more counts in a record is made this many at a time.
const COUNTS_AT_A_TIME: usize = 8;
/// In the meter's units.
pub const SQUARE_WORK: u64 = 1_500;
pub const WORD_WORK: u64 = 4;

#[derive(Clone)]
pub struct Frontiers {
    /// How many squares are decided.
    pub done: u64,
    /// The decided squares that still attack an undecided one. The first is the newest, and bit 0 of a mask.
    pub squares: Vec<Square>,
    /// If placements are told apart by their pieces, the most that they may have.
    most: Option<u64>,
    /// A record is a mask, then a count for each number of pieces (or one for all), of this many limbs.
    counts: usize,
    limbs: usize,
    records: Vec<u64>,
}

/// A frontier with, if they are told apart, the number of pieces so far.
pub struct Entry {
    pub pieces: Vec<Square>,
    pub so_far: u64,
}

impl Frontiers {
    pub fn new(most: Option<u64>) -> Self {
        Self { done: 0, squares: Vec::new(), most, counts: 1, limbs: 1, records: vec![0, 1] }
    }

    pub fn bytes(&self) -> u64 {
        8 * self.records.len() as u64
    }

    fn stride(&self) -> usize {
        1 + self.counts * self.limbs
    }

    /// Says how many frontiers it went through.
    pub async fn decide_up_to(&mut self, done: u64, room: &Room, meter: &Meter) -> u64 {
        let (mut spare, mut visited) = (Vec::new(), 0);
        while self.done < done {
            meter.spend(SQUARE_WORK + self.records.len() as u64 * WORD_WORK).await;
            let square = room.square_at(self.done);
            if room.free.contains(square) {
                visited += (self.records.len() / self.stride()) as u64;
                self.decide(square, room, &mut spare);
            }
            self.done += 1;
            meter.report(self.done as f32 / room.size().area() as f32);
        }
        visited
    }

    fn decide(&mut self, square: Square, room: &Room, spare: &mut Vec<u64>) {
        self.widen(spare);
        let (attackers, forgotten) = (self.mask(&room.attackers(square)), room.forgotten_after(square));
        // Usually just one square is forgotten, in the same pass.
        let (first, others) = forgotten.split_at(forgotten.first().is_some_and(|&it| it != square).into());
        self.pass(first, Some(attackers), spare);
        self.squares.insert(0, square);
        others.chunks(1).for_each(|other| self.pass(other, None, spare));
    }

    fn mask(&self, squares: &[Square]) -> u64 {
        self.squares.iter().rev().fold(0, |mask, square| mask << 1 | u64::from(squares.contains(square)))
    }

    /// Makes room for one more piece, and for the counts to grow. The empty frontier's are the greatest.
    fn widen(&mut self, spare: &mut Vec<u64>) {
        let (stride, limbs) = (self.stride(), self.limbs);
        let is_full = self.records[1..stride].chunks(limbs).any(|count| count[limbs - 1] >= NEARLY_FULL);
        let wanted = (self.done as usize + 2).next_multiple_of(COUNTS_AT_A_TIME);
        (self.counts, self.limbs) =
            (self.most.map_or(1, |most| wanted.min(most as usize + 1)), limbs + usize::from(is_full));
        if self.stride() == stride {
            return;
        }
        spare.clear();
        fit(spare, self.records.len() / stride * self.stride());
        for (old, new) in self.records.chunks(stride).zip(spare.chunks_mut(self.stride())) {
            new[0] = old[0];
            for (old, new) in old[1..].chunks(limbs).zip(new[1..].chunks_mut(self.limbs)) {
                new[..limbs].copy_from_slice(old);
            }
        }
        std::mem::swap(&mut self.records, spare);
    }

    /// Forgets a square or none; and, given the attackers of a new square, leaves that empty or stands a piece on it.
    fn pass(&mut self, forgotten: &[Square], attackers: Option<u64>, spare: &mut Vec<u64>) {
        // The usual counts have one limb or two, for which a loop of unknown length costs more than its work.
        match self.stride() {
            2 => self.pass_by::<2>(forgotten, attackers, spare),
            3 => self.pass_by::<3>(forgotten, attackers, spare),
            _ => self.pass_by::<0>(forgotten, attackers, spare),
        }
    }

    /// `STRIDE` is the length of a record, or 0 for any. Each stays apart, so that a browser compiles only the one that runs.
    #[inline(never)]
    fn pass_by<const STRIDE: usize>(&mut self, forgotten: &[Square], attackers: Option<u64>, spare: &mut Vec<u64>) {
        let stride = if STRIDE == 0 { self.stride() } else { STRIDE };
        let (gone, old) = (self.mask(forgotten), self.records.as_slice());
        let (splits, attackers) = (u64::from(attackers.is_some()), attackers.unwrap_or(0) | gone);
        let most = if splits == 0 { 0 } else { self.most.unwrap_or(u64::MAX) };
        let shift = if self.most.is_some() { self.limbs } else { 0 };
        let can_stand = |mask: u64| mask & attackers == 0 && u64::from(mask.count_ones()) < most;
        let made = |record: &[u64]| usize::from(record[0] & gone == 0) + usize::from(can_stand(record[0]));
        fit(spare, old.chunks_exact(stride).map(made).sum::<usize>() * stride);
        let (mut blanks, below) = (spare.chunks_exact_mut(stride), gone.wrapping_sub(1));
        // Taking a piece away leaves a peaceful frontier, so every one with the square has a twin without it.
        let mut twins = old.chunks_exact(stride).filter(|record| record[0] & gone != 0);
        let mut twin = twins.next();
        for record in old.chunks_exact(stride).filter(|record| record[0] & gone == 0) {
            let (mask, Some(new)) = (record[0], blanks.next()) else { break };
            let kept = (mask & below | mask >> 1 & !below) << splits;
            let merged = twin.filter(|twin| twin[0] == mask | gone);
            let (other, share) = merged.map_or((record, 0), |twin| (twin, LIMB));
            let mut sum = 0;
            new[0] = kept;
            for limb in 1..stride {
                sum = (sum >> LIMB_BITS) + record[limb] + (other[limb] & share);
                new[limb] = sum & LIMB;
            }
            if merged.is_some() {
                twin = twins.next();
            }
            if can_stand(mask)
                && let Some(new) = blanks.next()
            {
                new[0] = kept | 1;
                for limb in 1..stride {
                    new[limb] = if limb > shift { record[limb - shift] } else { 0 };
                }
            }
        }
        std::mem::swap(&mut self.records, spare);
        self.squares.retain(|square| !forgotten.contains(square));
    }

    /// The placements so far, of this many pieces, whose frontier leaves these squares empty.
    pub fn avoiding(&self, squares: &[Square], so_far: u64) -> Count {
        self.total(self.mask(squares), 0, so_far)
    }

    /// The placements so far whose frontier has just these pieces.
    pub fn count(&self, entry: &Entry) -> Count {
        self.total(u64::MAX, self.mask(&entry.pieces), entry.so_far)
    }

    /// Sums the counts of the frontiers that have `bits` under `mask`.
    fn total(&self, mask: u64, bits: u64, so_far: u64) -> Count {
        let Some(first) = self.first_limb(so_far) else { return Count::ZERO };
        let (mut sums, mut at, stride, records) = (vec![0u128; self.limbs], 0, self.stride(), self.records.as_slice());
        while at < records.len() {
            if records[at] & mask == bits {
                sums.iter_mut().zip(&records[at + first..]).for_each(|(sum, &limb)| *sum += u128::from(limb));
            }
            at += stride;
        }
        sums.into_iter().rev().fold(Count::ZERO, |total, sum| (total << LIMB_BITS) + Count::from(sum))
    }

    fn first_limb(&self, so_far: u64) -> Option<usize> {
        let count = if self.most.is_some() { so_far } else { 0 };
        (count < self.counts as u64).then(|| 1 + count as usize * self.limbs)
    }

    /// How many entries have a count, and those of them whose numbers are in a range.
    pub fn entries(&self, numbers: std::ops::Range<u64>) -> (u64, Vec<Entry>) {
        let (mut all, mut entries) = (0, Vec::new());
        for record in self.records.chunks(self.stride()) {
            for (count, so_far) in record[1..].chunks(self.limbs).zip(0..) {
                if count.iter().all(|&limb| limb == 0) {
                    continue;
                }
                if numbers.contains(&all) {
                    let stood = self.squares.iter().zip(0..).filter(|(_, bit)| record[0] >> bit & 1 == 1);
                    entries.push(Entry { pieces: stood.map(|(&square, _)| square).collect(), so_far });
                }
                all += 1;
            }
        }
        (all, entries)
    }
}

/// The old words go before more are taken, as a wasm's memory never shrinks.
fn fit(words: &mut Vec<u64>, len: usize) {
    if words.capacity() < len {
        *words = Vec::new();
        words.reserve_exact(len + len / 8);
    }
    words.resize(len, 0);
}
