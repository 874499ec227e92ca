/// Which setting is meant. `settings/keys.rs` has each one's name, and how it is read and written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Problem,
    Size,
    Board,
    Weights,
    Question,
    Start,
    Target,
    Moves,
    Walls,
    Knights,
    Piece,
    Pieces,
    Strides,
    Diagonal,
    Recurrence,
    Inputs,
    Modulus,
    Method,
    Base,
    Mirror,
    Step,
    Path,
    Overlay,
    Costs,
    Greedy,
    Merge,
    Rolling,
    Inspect,
    Zoom,
    Centre,
    Language,
    Code,
    Call,
    Table,
    Prompt,
    Ask,
    Goal,
    Edit,
    Hide,
    Reveal,
    Mode,
    Seed,
    Level,
    Controls,
    Labels,
    Theme,
    Remember,
}

/// Why a question will not take on a puzzle.
pub struct PastLimit {
    pub setting: Setting,
    pub value: String,
    /// What is allowed, as a clause that names the limit.
    pub remedy: String,
}

impl PastLimit {
    pub fn size(size: engine::board::Size, remedy: String) -> Self {
        Self { setting: Setting::Size, value: size.to_string(), remedy }
    }
}
