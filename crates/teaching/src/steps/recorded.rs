use engine::board::Square;
use serde::{Deserialize, Serialize};

use super::{Found, Frame};

/// One step of a learner's own code, as `crates/recording` gives it. The shape of its table comes with the frame.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recorded {
    pub found: Found,
    pub frame: Frame,
    /// What can be shown, by the words of the setting `table`, and which of them is.
    pub tables: Vec<String>,
    pub chosen: usize,
    /// The text of the line that the step ran.
    pub running: String,
    /// What the whole run makes plain.
    pub notes: Vec<String>,
    /// Whether this is the step at which it goes wrong.
    pub is_wrong: bool,
    /// The first wrong cell once it is written, with what it has and what it should.
    pub wrong: Option<(Square, [String; 2])>,
    /// The table as text, if that was asked for and it is not too large.
    pub rows: Vec<Vec<String>>,
}
