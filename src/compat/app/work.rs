//! The work that a board asks for.

use serde::{Deserialize, Serialize};

pub use crate::state::request::{Desk, Reply, Wanted};

use crate::compat::puzzle::Puzzle;
use crate::job::Job;
use crate::state::request;

#[deprecated(note = "use `knightly::solve`")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub puzzle: Puzzle,
    pub wanted: Wanted,
}

impl Desk {
    #[deprecated(note = "use `knightly::solve`")]
    pub fn start(&self, request: Request) -> Job<Reply> {
        self.begin(request::Request { puzzle: (&request.puzzle).into(), wanted: request.wanted })
    }
}
