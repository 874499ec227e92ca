//! Programs that use the public modules as an outside one could.

pub mod host;

mod board;
mod desk;
mod dp;
mod draw;
mod export;
mod fields;
mod job;
mod lesson;
mod markup;
mod notation;
mod practice;
mod problems;
mod settings;
mod update;
mod view;
