mod answers;
mod grid;
mod listings;
mod registry;
