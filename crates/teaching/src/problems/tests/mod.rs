mod answers;
mod grid;
mod listings;
mod methods;
mod pseudocode;
mod registry;
