//! What can be exported, and where it goes.

use notation::writer::Format;

use super::handout::Handout;
use crate::draw::Scene;

/// Something to copy, to save, or to show in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Answer,
    AnswerInFull,
    ValueInFull,
    Code,
    DialogText,
    Link,
    Snippet,
    Iframe,
    Board(Format),
    OfflineFile,
    Svg,
    Png,
    Csv,
    Markdown,
    Latex,
    Worksheet,
    PrintWorksheet,
}

/// Where a text goes.
#[derive(Clone, Copy)]
pub enum Destination {
    Clipboard,
    File {
        name: &'static str,
        media_type: &'static str,
    },
    /// A page of its own, for printing.
    Window,
    /// A dialog with this title.
    Dialog(&'static str),
}

impl Destination {
    /// The output's media type; the clipboard and a dialog have none.
    pub fn media_type(self) -> Option<&'static str> {
        match self {
            Self::File { media_type, .. } => Some(media_type),
            Self::Window => Some("text/html"),
            Self::Clipboard | Self::Dialog(_) => None,
        }
    }
}

#[expect(clippy::large_enum_variant, reason = "one is made for each export")]
pub(crate) enum Output {
    Text(String, Destination),
    Handout(Handout, Destination),
    /// Copies the text of that dialog, of which the state holds only the beginning.
    DialogText,
    /// A scene to paint and save as PNG.
    Image(Scene),
}
