//! What the reader makes of a text.

use serde::{Deserialize, Serialize};

use crate::board::SquareSet;

/// A board, and how it was understood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub marks: SquareSet,
    /// Reads well after "Read as ".
    pub form: String,
    /// What was taken as a mark, such as `#` or `N, n`; empty when nothing is marked.
    pub marked_by: String,
    /// One sentence on anything skipped.
    pub note: Option<String>,
}
