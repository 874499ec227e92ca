//! The two dialogs that hand things out.

use super::controls::{alert, button, note, primary, row, segment, segments, setting, text_input};
use super::dialogs::read_only;
use crate::app::{Action, Export, Field, MOST_SHOWN_TEXT, State};
use crate::board::Size;
use crate::count::grouped;
use crate::export::share::{MAX_LINK_BYTES, Share, folder, is_public};
use crate::export::worksheet::{MOST_VARIANTS, variants};
use crate::markup::{Node, el};
use crate::notation::writer::Format;
use crate::problems::MAX_SHEET_CELLS;
use crate::settings::{Controls, Key};

fn section(title: &str) -> Node {
    el("div", "stack section").child(el("h3", "").text(title))
}

fn get(label: &str, export: Export) -> Node {
    button(label, Action::Export(export))
}

pub fn share(state: &State) -> Node {
    let share = Share::of(state);
    let length = share.link().len();
    // The other two are about as long as the link, and are not made unless they can be shown.
    let copyable = |title: &str, name: &str, text: fn(&Share) -> String, export, in_address: bool| {
        let too_long = in_address && length > MAX_LINK_BYTES;
        let copy = get("Copy", export).label(&format!("Copy the {name}")).enabled(!too_long);
        let body = match length {
            _ if too_long => note("This board is too large for an address. Use the script or the file."),
            MOST_SHOWN_TEXT.. => note(&format!("About {} characters.", grouped(length / 1_000 * 1_000))),
            _ => read_only(name, &text(&share), if export == Export::Link { 2 } else { 3 }),
        };
        el("div", "stack section").child(el("div", "toolbar").child(el("h3", "").text(title)).child(copy)).child(body)
    };
    let key = Key::named("controls");
    let options = key.map(|key| key.options(state.settings.puzzle.problem)).unwrap_or_default();
    let mut readers = segments("Readers can");
    for (&(_, label), controls) in options.iter().zip([Controls::Full, Controls::Player, Controls::None]) {
        readers.push(segment(label, state.share_as == controls, Action::ShareAs(controls)));
    }
    let file = row()
        .child(get("Download the file", Export::OfflineFile))
        .child(el("span", "hint").text("This board in one HTML file that works offline."));
    el("div", "stack")
        .maybe((!is_public(&state.home)).then(|| address(state)))
        .child(row().child(el("span", "hint").text("Readers can")).child(readers))
        .child(copyable("Link", "link", Share::link, Export::Link, true))
        .child(copyable("In your own page", "script and element", Share::snippet, Export::Snippet, false))
        .child(copyable("In an LMS or a notebook", "iframe", Share::iframe, Export::Iframe, true))
        .child(section("As a file").child(file))
}

fn address(state: &State) -> Node {
    let wrong = !state.address.trim().is_empty() && folder(&state.address).is_none();
    let input = text_input(Field::Address, "Public address", &state.address)
        .attr("class", "wide")
        .attr("placeholder", "https://example.edu/knightly/");
    el("div", "tip stack")
        .child(
            el("p", "").text("Others cannot open this copy. At what public address will they find Knightly's files?"),
        )
        .child(input.flag("aria-invalid", wrong))
        .child_if(wrong, alert("Use a web address that begins with https:// or http://, with no spaces."))
}

pub fn export(state: &State, tabled: bool, long_numbers: bool) -> Node {
    let (settings, size) = (&state.settings, state.settings.puzzle.size());
    let picture = row()
        .child(get("SVG", Export::Svg))
        .child(get("PNG", Export::Png))
        .child(button("Present", Action::Present(true)));
    let table =
        section(if settings.puzzle.has_paths() { "The table, with every digit" } else { "The attacking pairs" });
    let table = match tabled {
        _ if state.is_practising() => table.child(note("Leave practice to export this: it holds the answers.")),
        false => table
            .child(note(&format!("A table can be exported if it has from 1 to {} cells.", grouped(MAX_SHEET_CELLS)))),
        true => table
            .child(
                row()
                    .child(get("CSV", Export::Csv))
                    .child(get("Markdown", Export::Markdown))
                    .child(get("LaTeX", Export::Latex)),
            )
            .child_if(
                long_numbers,
                note(
                    "Spreadsheets round past 15 digits. To keep every digit of this table, import its columns as text.",
                ),
            ),
    };
    let fits = (1..=4_000_000).contains(&size.area()) && size.rows.max(size.cols) <= 100_000;
    let board = |label, format, fits| get(label, Export::Board(format)).enabled(fits);
    let boards = row()
        .child(board("Python", Format::Python, fits))
        .child(board("JavaScript", Format::JavaScript, fits))
        .child(board("Characters", Format::Characters, fits))
        .child(board("FEN", Format::Fen, size == Size::new(8, 8)));
    let valid = variants(&state.variants).is_some();
    let sheet = row()
        .child(text_input(Field::Variants, "Variants", &state.variants).flag("aria-invalid", !valid))
        .child(el("span", "hint").text("variants at level"))
        .maybe(setting(state, "level"))
        .child(primary("Open to print", Action::Export(Export::PrintWorksheet)).enabled(valid))
        .child(get("Download", Export::Worksheet).enabled(valid));
    el("div", "stack")
        .child(section("This step").child(picture))
        .child(table)
        .child(section("Copy the board").child(boards))
        .child(
            section("A worksheet, with its answer key")
                .child(sheet)
                .child_if(!valid, alert(&format!("Use a whole number from 1 to {MOST_VARIANTS}."))),
        )
}
