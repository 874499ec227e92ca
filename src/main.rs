//! The library as WebAssembly. What it exports is in `src/web`.

use knightly as _;

/// Runs as each instance starts, in the page and in the worker.
fn main() {
    console_error_panic_hook::set_once();
}
