use engine::board::SquareSet;
use notation::compact;

/// A setting on its way out. It displays as an attribute has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Printed {
    Text(String),
    Number(u64),
    Flag(bool),
    /// Two numbers and what goes between them in text.
    Pair(u32, char, u32),
    Squares(SquareSet),
}

/// Past this many squares a list is no longer read by eye, and text takes the compact form.
const MAX_READABLE: usize = 120;

impl std::fmt::Display for Printed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Number(number) => write!(f, "{number}"),
            Self::Flag(flag) => f.write_str(if *flag { "true" } else { "false" }),
            Self::Pair(first, between, second) => write!(f, "{first}{between}{second}"),
            Self::Squares(set) if set.len() > MAX_READABLE => f.write_str(&compact::write(set)),
            Self::Squares(set) => {
                f.write_str(&set.iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" "))
            }
        }
    }
}
