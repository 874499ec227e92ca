use crate::dialogs::{self, Excerpt, Import};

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
            dialogs::Dialog::Examples => Self::Examples,
            dialogs::Dialog::Share => Self::Share,
            dialogs::Dialog::Export { tabled, long_numbers } => Self::Export { tabled, long_numbers },
            dialogs::Dialog::Import(import) => Self::Import(import),
            dialogs::Dialog::Keys => Self::Keys,
            dialogs::Dialog::Text(excerpt) => Self::Text(excerpt),
            dialogs::Dialog::Forget => return None,
        })
    }

    pub(super) fn current(&self) -> dialogs::Dialog {
        match self {
            Self::Examples => dialogs::Dialog::Examples,
            Self::Share => dialogs::Dialog::Share,
            &Self::Export { tabled, long_numbers } => dialogs::Dialog::Export { tabled, long_numbers },
            Self::Import(import) => dialogs::Dialog::Import(import.clone()),
            Self::Keys => dialogs::Dialog::Keys,
            Self::Text(excerpt) => dialogs::Dialog::Text(excerpt.clone()),
        }
    }
}
