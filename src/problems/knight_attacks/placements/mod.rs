//! In how many ways can pieces stand so that none attack?

mod count;
mod frontiers;
mod history;
mod lesson;
mod limits;
mod question;
mod reports;
mod room;
mod steps;

#[cfg(test)]
mod tests;

pub(crate) use question::Placements;
