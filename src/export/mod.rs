//! What leaves the app: text to copy and files to save.

pub mod share;
pub mod svg;
pub mod tables;
pub mod worksheet;

use crate::app::{Dialog, Export, State};
use crate::draw::{Palette, Picture, Scene};
use crate::lesson::code;
use crate::markup::el;
use crate::notation::writer::{Mark, write_board};
use crate::problems;

pub enum Output {
    Copy(String),
    Save {
        name: &'static str,
        media_type: &'static str,
        text: String,
    },
    /// A page to open, for printing.
    Show(String),
    /// A scene to paint and save as PNG.
    Image(Scene),
}

/// `script` gives the text of `knightly.js`. `None` where there is nothing to export.
pub fn output(export: Export, state: &State, palette: &Palette, script: &dyn Fn() -> String) -> Option<Output> {
    let (settings, puzzle) = (&state.settings, &state.settings.puzzle);
    let save = |name, media_type, text| Output::Save { name, media_type, text };
    let sheets = || match &state.dialog {
        Some(Dialog::Export(sheets)) => sheets.as_deref(),
        _ => None,
    };
    let picture = || Picture { hover: None, cursor: None, ..Picture::of(state, palette) }.scene().on(palette.surface);
    let worksheet = || Some(worksheet::html(settings, worksheet::variants(&state.variants)?));
    Some(match export {
        Export::Answer => Output::Copy(state.answer_digits()?),
        Export::Code => Output::Copy(code::text(&problems::of(puzzle.problem).code(puzzle).listing(state.language)?)),
        Export::DialogText => match &state.dialog {
            Some(Dialog::Text { text, .. }) => Output::Copy(text.clone()),
            _ => return None,
        },
        Export::Link => Output::Copy(share::Share::of(state).link()),
        Export::Snippet => Output::Copy(share::Share::of(state).snippet()),
        Export::Iframe => Output::Copy(share::Share::of(state).iframe()),
        Export::OfflineFile => {
            save("knightly-board.html", "text/html", share::Share::of(state).offline_file(&script()))
        }
        Export::Board(format) => Output::Copy(write_board(
            &puzzle.marks,
            if puzzle.has_paths() { Mark::Wall } else { Mark::Knight },
            format,
        )?),
        Export::Svg => save("knightly-board.svg", "image/svg+xml", svg::svg(&picture(), 0).html()),
        Export::Png => Output::Image(picture()),
        Export::Csv => save("knightly-table.csv", "text/csv", tables::csv(sheets()?)),
        Export::Markdown => save("knightly-table.md", "text/markdown", tables::markdown(sheets()?)),
        Export::Latex => save("knightly-table.tex", "application/x-tex", tables::latex(sheets()?)),
        Export::Worksheet => save("knightly-worksheet.html", "text/html", worksheet()?),
        Export::PrintWorksheet => Output::Show(worksheet()?),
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
