//! Pictures, tables, boards and worksheets, to take away.

use engine::board::Size;
use engine::count::grouped;
use notation::writer::{Format, Mark};
use teaching::puzzle::Overlay;
use teaching::settings::{Activity, Settings};
use teaching::steps::sheets::MAX_SHEET_CELLS;

use super::Message;
use super::worksheet::WorksheetForm;
use crate::export::Export;
use crate::html::{Node, el};
use crate::state::command::Command;
use crate::ui::controls::{button, export_button, note, row, section};

/// The largest board that is copied as text.
const MAX_COPIED_AREA: u64 = 4_000_000;
const MAX_COPIED_SIDE: u32 = 100_000;

pub(super) fn view(settings: &Settings, tabled: bool, long_numbers: bool, form: &WorksheetForm) -> Node<Message> {
    let size = settings.puzzle.size();
    let picture = row()
        .child(export_button("SVG", Export::Svg))
        .child(export_button("PNG", Export::Png))
        .child(button("Present", Command::Present));
    let table = section(if settings.overlay == Overlay::Through {
        "The counts on each square"
    } else {
        settings.puzzle.facts().sheets
    });
    let table = match tabled {
        _ if settings.brief.keeps_a_secret() => table.child(note("The exercise hides this, so it cannot be exported.")),
        _ if settings.activity == Activity::Practice => {
            table.child(note("This holds the answers. To export it, first choose «Show the solution»."))
        }
        false => table
            .child(note(&format!("A table can be exported if it has from 1 to {} cells.", grouped(MAX_SHEET_CELLS)))),
        true => table
            .child(
                row()
                    .child(export_button("CSV", Export::Csv))
                    .child(export_button("Markdown", Export::Markdown))
                    .child(export_button("LaTeX", Export::Latex)),
            )
            .child_if(
                long_numbers,
                note(
                    "Spreadsheets round past 15 digits. To keep every digit of this table, import its columns as text.",
                ),
            ),
    };
    let exports = el("div", "stack").child(section("This step").child(picture)).child(table);
    if !settings.puzzle.facts().has_answer() {
        return exports;
    } else if !settings.puzzle.facts().has_board() {
        return exports.child(form.view(settings, settings.activity == Activity::Practice));
    }
    let fits = (1..=MAX_COPIED_AREA).contains(&size.area()) && size.rows.max(size.cols) <= MAX_COPIED_SIDE;
    let board = |label, format, fits| export_button(label, Export::Board(format)).enabled(fits);
    let boards = row()
        .child(board("Python", Format::Python, fits))
        .child(board("JavaScript", Format::JavaScript, fits))
        .child(board("Characters", Format::Characters, fits))
        .child(board("FEN", Format::Fen, size == Size::new(8, 8) && !settings.puzzle.facts().weighs()));
    exports
        .child(section("Copy the board").child(boards).child_if(
            settings.puzzle.facts().problem.mark != Mark::Wall && !settings.puzzle.board.walls.is_empty(),
            note("These hold the pieces, but not the walls. A link holds both."),
        ))
        .child(form.view(settings, settings.activity == Activity::Practice))
}
