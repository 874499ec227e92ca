//! What leaves the app: text to copy and files to save.

mod handout;
pub mod share;
pub mod svg;
pub mod tables;
pub mod worksheet;

pub use handout::Handout;
use share::{Form, Share};

use crate::app::{Export, State};
use crate::draw::{Palette, Picture, Scene};
use crate::lesson::code;
use crate::markup::el;
use crate::notation::writer::Mark;
use crate::problems;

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
    /// Only a file has one.
    pub fn media_type(self) -> Option<&'static str> {
        match self {
            Self::File { media_type, .. } => Some(media_type),
            Self::Window => Some("text/html"),
            Self::Clipboard | Self::Dialog(_) => None,
        }
    }
}

pub enum Output {
    Text(String, Destination),
    Handout(Handout, Destination),
    /// Copies the text of that dialog, of which the state holds only the beginning.
    DialogText,
    /// A scene to paint and save as PNG.
    Image(Scene),
}

/// `script` gives the text of `knightly.js`. `None` where there is nothing to export.
pub fn output(export: Export, state: &State, palette: &Palette, script: &dyn Fn() -> String) -> Option<Output> {
    let (settings, puzzle) = (&state.settings, &state.settings.puzzle);
    let copy = |text| Output::Text(text, Destination::Clipboard);
    let file = |name, media_type| Destination::File { name, media_type };
    let table = |format, to| Output::Handout(Handout::Table(puzzle.clone(), settings.labels, format), to);
    let share = |form, to| Output::Handout(Handout::Share(Share::of(state), form), to);
    let picture = || Picture { hover: None, cursor: None, ..Picture::of(state, palette) }.scene().on(palette.surface);
    let worksheet =
        |to| Some(Output::Handout(Handout::Worksheet(settings.clone(), worksheet::variants(&state.variants)?), to));
    Some(match export {
        Export::Answer => copy(state.answer_digits()?),
        Export::AnswerInFull => Output::Text(state.answer_digits()?, Destination::Dialog("The answer in full")),
        Export::ValueInFull => {
            Output::Text(state.frame.explanation.exact.clone()?, Destination::Dialog("The value in full"))
        }
        Export::Code => {
            let source = problems::of(puzzle.problem).code(puzzle);
            copy(code::text(&source.listing(state.language, code::MAX_LISTED_SQUARES)?))
        }
        Export::DialogText => Output::DialogText,
        Export::Link => share(Form::Link, Destination::Clipboard),
        Export::Snippet => share(Form::Snippet, Destination::Clipboard),
        Export::Iframe => share(Form::Iframe, Destination::Clipboard),
        Export::OfflineFile => share(Form::File { script: script() }, file("knightly-board.html", "text/html")),
        Export::Board(format) => {
            let mark = if puzzle.has_paths() { Mark::Wall } else { Mark::Knight };
            Output::Handout(Handout::Board(puzzle.marks.clone(), mark, format), Destination::Clipboard)
        }
        Export::Svg => Output::Handout(Handout::Svg(picture()), file("knightly-board.svg", "image/svg+xml")),
        Export::Png => Output::Image(picture()),
        Export::Csv => table(tables::Format::Csv, file("knightly-table.csv", "text/csv")),
        Export::Markdown => table(tables::Format::Markdown, file("knightly-table.md", "text/markdown")),
        Export::Latex => table(tables::Format::Latex, file("knightly-table.tex", "application/x-tex")),
        Export::Worksheet => worksheet(file("knightly-worksheet.html", "text/html"))?,
        Export::PrintWorksheet => worksheet(Destination::Window)?,
    })
}

/// A whole HTML file. `style` and `body` are markup already.
fn page(title: &str, style: &str, body: &str) -> String {
    let title = el("title", "").text(title).html();
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <link rel=\"icon\" href=\"data:,\">\n{title}\n<style>{style}</style>\n{body}\n</html>\n"
    )
}
