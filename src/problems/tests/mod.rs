mod answers;
mod listings;
mod registry;
