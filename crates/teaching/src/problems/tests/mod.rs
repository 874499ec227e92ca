mod answers;
mod grid;
mod listings;
mod methods;
mod registry;
