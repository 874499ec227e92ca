use std::fmt::Debug;

use knightly::board::{Size, Square};
use knightly::count::Count;
use knightly::random::Random;

implements!(Random: Clone, Debug, Default);
const _: fn(u64) -> Random = Random::new;
const _: fn(&mut Random) -> u64 = Random::bits;
const _: fn(&mut Random, u32) -> u32 = Random::below;
const _: fn(&mut Random, Size) -> Square = Random::square;
const _: fn(&mut Random, &Count) -> Count = Random::count_up_to;
