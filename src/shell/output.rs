//! What each export holds.

use teaching::settings::brief::Part;
use teaching::steps::sheets::Sheet;
use teaching::steps::{Summary, code};

use super::Shell;
use crate::draw::{self, Palette};
use crate::export::handout::Handout;
use crate::export::output::Output;
use crate::export::share::Form;
use crate::export::{Destination, Export, tables};

impl Shell {
    /// `script` gives the text of `knightly.js`. `None` where there is nothing to export.
    pub fn output(&self, export: Export, palette: &Palette, script: impl Fn() -> String) -> Option<Output> {
        let (settings, puzzle) = (self.settings(), &self.settings().puzzle);
        let copy = |text| Output::Text(text, Destination::Clipboard);
        let file = |name, media_type| Destination::File { name, media_type };
        let table = |format: tables::Format, to| match self.recorded_sheet() {
            Some(sheet) => Output::Text(format.write(&[sheet]), to),
            None => Output::Handout(Handout::Table(puzzle.clone(), settings.overlay, settings.labels, format), to),
        };
        let share = |form, to| {
            Output::Handout(Handout::Share(self.dialogs.share.of(&self.settings_to_share(), &form), form), to)
        };
        let shows_a_tree = self.shared.recording.is_some() && self.frame().calls().is_some();
        let scene =
            || if shows_a_tree { draw::tree(&self.tree_layout(), palette) } else { self.picture(palette).scene() };
        let picture = || scene().on(palette.surface);
        let worksheet =
            |to| Some(Output::Handout(Handout::Worksheet(self.dialogs.worksheet.worksheet(settings).ok()?), to));
        Some(match export {
            Export::Csv | Export::Markdown | Export::Latex if settings.brief.keeps_a_secret() => return None,
            Export::Code if self.shared.hidden().has(Part::Code) => return None,
            Export::Link | Export::Snippet | Export::Iframe | Export::OfflineFile
                if self.dialogs.share.fault(settings).is_some() =>
            {
                return None;
            }
            Export::Answer => copy(self.answer_digits()?),
            Export::AnswerInFull => Output::Text(self.answer_digits()?, Destination::Dialog("The answer in full")),
            Export::ValueInFull => {
                Output::Text(self.frame().explanation.exact.clone()?, Destination::Dialog("The value in full"))
            }
            Export::Code => copy(match (puzzle.pose().code(), self.shared.preferences.language) {
                (Some(source), language) => code::text(&source.listing(language, code::MAX_LISTED_SQUARES)?),
                (None, language) => self.frame().listing(language)?.clone().ok()?,
            }),
            Export::DialogText => Output::DialogText,
            Export::Link => share(Form::Link, Destination::Clipboard),
            Export::Snippet => share(Form::Snippet, Destination::Clipboard),
            Export::Iframe => share(Form::Iframe, Destination::Clipboard),
            Export::OfflineFile => share(Form::File { script: script() }, file("knightly-board.html", "text/html")),
            Export::Board(format) if puzzle.facts().weighs() => {
                Output::Handout(Handout::Weights(puzzle.clone(), format), Destination::Clipboard)
            }
            Export::Board(format) => {
                let board = Handout::Board(puzzle.marked().clone(), puzzle.facts().problem.mark, format);
                Output::Handout(board, Destination::Clipboard)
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

    /// The table of the learner's own code, as it is at this step.
    fn recorded_sheet(&self) -> Option<Sheet> {
        let recording = self.shared.recording.as_ref()?;
        let rows = Some(recording.rows(self.live.player()?.query(&self.shared))).filter(|rows| !rows.is_empty())?;
        Some(Sheet { title: recording.shown.tables.get(recording.shown.chosen)?.clone(), layer: None, rows })
    }

    pub fn answer_digits(&self) -> Option<String> {
        self.shown_summary().filter(|it| it.answer.exists()).map(Summary::number)
    }
}
