use crate::board::{End, Leap, Size, Square, SquareSet};
use crate::effort;
use crate::job::Meter;

const UNREACHED: u32 = u32::MAX;
/// How many squares are searched between two words to the meter.
const BATCH: usize = 256;

/// How few moves reach each square: a breadth-first search.
pub struct Reach {
    size: Size,
    distances: Vec<u32>,
    /// The reached squares, nearest first.
    order: Vec<Square>,
    /// Where each wave begins in `order`, and then where the last ends.
    bounds: Vec<usize>,
    /// Whether no move stays within a wave, so that walks to a square are all odd or all even.
    pub alternates: bool,
}

impl Reach {
    pub async fn spread(walls: &SquareSet, leaps: &[Leap], from: End, most_moves: u32, meter: &Meter) -> Self {
        let size = walls.size();
        meter.spend(size.area() * effort::ENTRY).await;
        let mut order = from.squares(size);
        order.retain(|&square| size.contains(square) && !walls.contains(square));
        let mut distances = vec![UNREACHED; size.area() as usize];
        for &square in &order {
            distances[size.index(square)] = 0;
        }
        let (mut bounds, mut alternates) = (vec![0, order.len()], true);
        for distance in 0..most_moves {
            let wave = bounds[distance as usize]..order.len();
            for at in wave.clone() {
                if at % BATCH == 0 {
                    meter.spend(BATCH as u64 * effort::LEAPS).await;
                }
                for &leap in leaps {
                    let Some(to) = size.leap(order[at], leap) else { continue };
                    let known = &mut distances[size.index(to)];
                    alternates &= *known != distance;
                    if *known == UNREACHED && !walls.contains(to) {
                        *known = distance + 1;
                        order.push(to);
                    }
                }
            }
            if order.len() == wave.end {
                break;
            }
            bounds.push(order.len());
        }
        Self { size, distances, order, bounds, alternates }
    }

    pub fn distance(&self, square: Square) -> Option<u32> {
        let distance = self.size.contains(square).then(|| self.distances[self.size.index(square)]);
        distance.filter(|&distance| distance != UNREACHED)
    }

    /// The distance to the nearest square that an end includes.
    pub fn least_distance(&self, end: End) -> Option<u32> {
        self.distance(end.square().or(self.order.first().copied())?)
    }

    pub fn farthest(&self) -> u32 {
        self.bounds.len() as u32 - 2
    }

    /// The squares at exactly this distance.
    pub fn wave(&self, distance: u32) -> &[Square] {
        match self.bounds.get(distance as usize..distance as usize + 2) {
            Some(&[from, to]) => &self.order[from..to],
            _ => &[],
        }
    }
}
