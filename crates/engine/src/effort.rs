//! What common pieces of work cost, in the meter's units of about a nanosecond.

use crate::count::Count;

/// Clearing or copying one entry of an array.
pub const ENTRY: u64 = 4;
/// Looking at one square, or at the size of one number.
pub const LOOK: u64 = 20;
/// Trying every leap from one square.
pub const LEAPS: u64 = 40;
/// Choosing one square's shade.
pub const SHADE: u64 = 80;
/// Working out one call of a recursion, with its children.
pub const CALL: u64 = 200;
/// Making one big number, however short.
pub const NUMBER: u64 = 200;
/// A product of two long numbers, for each bit.
pub const PRODUCT_BIT: u64 = 4;
/// Filling one cell of the plain table.
pub const PLAIN_CELL: u64 = 500;

const BITS_COPIED_A_UNIT: u64 = 8;
const SQUARED_BITS_PRINTED_A_UNIT: u64 = 2_000;

/// Making, adding or comparing a number of this length.
pub fn handling(count: &Count) -> u64 {
    NUMBER + count.bits() / BITS_COPIED_A_UNIT
}

/// Writing a number in decimal, which takes quadratic time.
pub fn printing(count: &Count) -> u64 {
    count.bits().pow(2) / SQUARED_BITS_PRINTED_A_UNIT
}
