//! The fewest knights to remove.
//!
//! Attacks join light squares to dark ones, so by Kőnig's theorem that is the size of a maximum
//! matching. It is grown in phases: a search from all free light knights at once, in which each
//! tree that meets a free dark knight gives one augmenting path.

use crate::board::{Piece, Square, SquareSet};
use crate::effort;
use crate::job::Meter;

const NONE: u32 = u32::MAX;
/// How many knights are searched from between two words to the meter.
const BATCH: usize = 256;

/// A maximum matching of attacking knights. Removing the first knight of each pair leaves no attack.
pub async fn pair_off(knights: &SquareSet, meter: &Meter) -> Vec<[Square; 2]> {
    meter.spend(knights.size().area() * 2 * effort::ENTRY + knights.len() as u64 * 2 * effort::LEAPS).await;
    let (size, leaps) = (knights.size(), Piece::KNIGHT.leaps());
    let lights: Vec<usize> =
        knights.iter().filter(|knight| knight.is_light()).map(|knight| size.index(knight)).collect();
    let mut mate = vec![NONE; size.area() as usize];
    // For a light knight, the free one whose tree it is in; for a dark one, the light one that reached it.
    let mut found_by = mate.clone();
    loop {
        found_by.fill(NONE);
        let mut queue: Vec<usize> = lights.iter().copied().filter(|&light| mate[light] == NONE).collect();
        queue.iter().for_each(|&light| found_by[light] = light as u32);
        let (mut next, mut grew) = (0, false);
        while let Some(&light) = queue.get(next) {
            if next % BATCH == 0 {
                meter.spend(BATCH as u64 * 2 * effort::LEAPS).await;
            }
            next += 1;
            let (root, square) = (found_by[light], size.square(light));
            for &leap in &leaps {
                if mate[root as usize] != NONE {
                    break;
                }
                let Some(dark) = super::scan::seen(knights, square, leap).map(|dark| size.index(dark)) else {
                    continue;
                };
                if found_by[dark] != NONE {
                    continue;
                }
                found_by[dark] = light as u32;
                if mate[dark] == NONE {
                    augment(dark as u32, &found_by, &mut mate);
                    grew = true;
                } else {
                    found_by[mate[dark] as usize] = root;
                    queue.push(mate[dark] as usize);
                }
            }
        }
        if !grew {
            break;
        }
    }
    // The last search reached all that a free knight can: the dark ones among them go, and the light ones outside.
    let pair = |light: usize| {
        let (dark, light_square) = (size.square(mate[light] as usize), size.square(light));
        if found_by[light] == NONE { [light_square, dark] } else { [dark, light_square] }
    };
    lights.into_iter().filter(|&light| mate[light] != NONE).map(pair).collect()
}

/// Swaps matched and unmatched pairs along the path from a free dark knight back to its root.
fn augment(mut dark: u32, found_by: &[u32], mate: &mut [u32]) {
    while dark != NONE {
        let light = found_by[dark as usize];
        mate[dark as usize] = light;
        dark = std::mem::replace(&mut mate[light as usize], dark);
    }
}
