//! The library as WebAssembly. What it exports is in `src/web`.

// A `main` would bring the runtime's start-up code with it.
#![no_main]

use knightly as _;

/// Smaller than the standard library's, and no slower.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
