mod answers;
mod grid;
mod growth;
mod listings;
mod methods;
mod pseudocode;
mod registry;
