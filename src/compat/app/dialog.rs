use crate::dialogs::{self, Excerpt};
use crate::notation::reader::Reading;

#[deprecated(note = "use the `knightly-board` element")]
#[derive(Clone, Default)]
pub struct Import {
    pub text: String,
    /// `None` while there is no text.
    pub reading: Option<Result<Reading, String>>,
    pub inverted: bool,
    /// Whether a long text is being read elsewhere.
    pub awaited: bool,
}

/// The released reading is inverted already, and the current one only as it is used.
fn flipped(reading: Reading, inverted: bool) -> Reading {
    if inverted { Reading { marks: reading.marks.inverted(), ..reading } } else { reading }
}

impl From<dialogs::Import> for Import {
    fn from(dialogs::Import { text, readings, inverted, awaited, .. }: dialogs::Import) -> Self {
        let reading = readings.map(|readings| {
            let first = readings?.swap_remove(0);
            first.doubt.map_or(Ok(flipped(first.reading, inverted)), Err)
        });
        Self { text, reading, inverted, awaited }
    }
}

impl From<Import> for dialogs::Import {
    fn from(Import { text, reading, inverted, awaited }: Import) -> Self {
        let readings = reading.map(|reading| Ok(vec![flipped(reading?, inverted).into()]));
        Self { text, readings, inverted, awaited, ..Self::default() }
    }
}

#[deprecated(note = "use the `knightly-board` element")]
pub enum Dialog {
    Examples,
    Share,
    Export {
        /// Whether the table is small enough to export.
        tabled: bool,
        long_numbers: bool,
    },
    Import(Import),
    Keys,
    Text(Excerpt),
}

impl Dialog {
    /// No released action opens any other.
    pub(super) fn released(dialog: dialogs::Dialog) -> Option<Self> {
        Some(match dialog {
            dialogs::Dialog::Examples(_) => Self::Examples,
            dialogs::Dialog::Share => Self::Share,
            dialogs::Dialog::Export { tabled, long_numbers } => Self::Export { tabled, long_numbers },
            dialogs::Dialog::Import(import) => Self::Import(import.into()),
            dialogs::Dialog::Keys => Self::Keys,
            dialogs::Dialog::Text(excerpt) => Self::Text(excerpt),
            dialogs::Dialog::Menu
            | dialogs::Dialog::Lessons
            | dialogs::Dialog::Forget
            | dialogs::Dialog::Instead(_) => return None,
        })
    }

    pub(super) fn current(&self) -> dialogs::Dialog {
        match self {
            Self::Examples => dialogs::Dialog::Examples(dialogs::Gallery::new()),
            Self::Share => dialogs::Dialog::Share,
            &Self::Export { tabled, long_numbers } => dialogs::Dialog::Export { tabled, long_numbers },
            Self::Import(import) => dialogs::Dialog::Import(import.clone().into()),
            Self::Keys => dialogs::Dialog::Keys,
            Self::Text(excerpt) => dialogs::Dialog::Text(excerpt.clone()),
        }
    }
}
