//! Where an input or an output begins to count as huge. The build gives the shim those that it needs.

/// Text of up to this many characters is read in a few milliseconds.
pub const LONG_TEXT: u32 = 100_000;
