//! Boards, exact numbers, tables, and the kernels that fill them. It knows nothing of settings or of the page.

mod binomial;
pub mod board;
pub mod count;
pub mod dp;
pub mod effort;
pub mod job;
mod product;
pub mod random;
