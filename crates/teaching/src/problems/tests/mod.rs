mod answers;
mod dp;
mod grid;
mod listings;
mod registry;
