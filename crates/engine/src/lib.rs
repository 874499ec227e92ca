//! Boards, exact numbers, tables, and the kernels that fill them. It knows nothing of settings or of the page.

pub mod attacks;
mod binomial;
pub mod board;
pub mod count;
pub mod effort;
pub mod job;
pub mod paths;
mod product;
pub mod random;
pub mod table;
pub mod text;
