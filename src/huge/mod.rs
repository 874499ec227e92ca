//! All that serves only inputs and outputs of megabytes, so that the ordinary path reads straight.
//! `js/element/huge/` is the shim's half.

#[cfg(target_arch = "wasm32")]
mod in_worker;
#[cfg(target_arch = "wasm32")]
pub(crate) mod matrix;
#[cfg(target_arch = "wasm32")]
pub(crate) mod packed;
pub(crate) mod text;

#[cfg(test)]
mod tests;
