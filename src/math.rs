//! Powers, logarithms and sines. In the wasm they are the browser's, as Rust's own weigh 10 KB.

#[cfg(target_arch = "wasm32")]
pub(crate) use js_sys::Math::{log10, pow as power, sin as sine};

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn power(base: f64, exponent: f64) -> f64 {
    base.powf(exponent)
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn sine(angle: f64) -> f64 {
    angle.sin()
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn log10(number: f64) -> f64 {
    number.log10()
}
