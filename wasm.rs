//! The library as WebAssembly. What it exports is in `src/web`.

use knightly as _;

fn main() {}
