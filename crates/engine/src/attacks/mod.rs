//! Pieces that attack one another: finding the pairs, removing the fewest, and counting the peaceful placements.

pub mod frontiers;
pub mod matching;
pub mod room;
pub mod scan;
