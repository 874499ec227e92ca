//! How far a recurrence may go. Links hold recurrences, so these rise but never fall.

/// The whole text, with its inputs.
pub const MAX_TEXT_BYTES: usize = 4_000_000;
/// The text without the values of its inputs.
pub const MAX_CODE_CHARACTERS: usize = 40_000;
/// Brackets, blocks and operators within one another; and likewise lists.
pub const MAX_NESTING: u32 = 120;
pub const MAX_AXES: usize = 3;
pub const MAX_CELLS: usize = 4_194_304;
pub const MAX_CALLS: usize = 33_000_000;
pub const MAX_BITS: u64 = 250_000;
/// In one value, with those of the values inside it.
pub const MAX_ITEMS: u64 = 2_000_000;
pub const MAX_BYTES: u64 = 1_000_000_000;
/// A step is one operation on small values. Larger values take more.
pub const MAX_STEPS: u64 = 1_000_000_000;

/// A table to work by hand: its run's steps and cells, its layers, and its longest side, or that of a single row.
pub const SMALL_STEPS: u64 = 300_000;
pub const SMALL_CELLS: usize = 1_000;
pub const SMALL_LAYERS: u32 = 9;
pub const SMALL_SIDE: u32 = 16;
pub const SMALL_ROW: u32 = 25;

/// What a step costs a meter.
pub const STEP_WORK: u64 = 4;
