//! What stays only because it was released. Each item converts its arguments and calls the code that took over its
//! work. Other modules do no more than re-export these, at the paths that they always had.

#![allow(deprecated)]

pub mod app;
pub mod decode;
pub mod dp;
pub mod draw;
pub mod export;
mod keys;
pub mod lesson;
pub mod markup;
pub mod practice;
pub mod problems;
mod puzzle;
pub mod root;
pub mod settings;
pub mod view;
