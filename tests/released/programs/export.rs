//! `export`: what each export holds, and where it goes.

use knightly::app::Export;
use knightly::draw::Palette;
use knightly::export::share::{Form, Share, folder, is_public};
use knightly::export::{Destination, Handout, Output, output, tables, worksheet};
use knightly::notation::reader::read_board;
use knightly::notation::writer::Format;
use knightly::problems::Sheet;

use super::host::{GRID, HOME, Host, KNIGHT, settings};

fn written(host: &Host, export: Export) -> (String, Destination) {
    match output(export, &host.state, &Palette::PRINT, &|| "myScript()".into()) {
        Some(Output::Text(text, to)) => (text, to),
        Some(Output::Handout(handout, to)) => {
            let sent: Handout = postcard::from_bytes(&postcard::to_allocvec(&handout).unwrap()).unwrap();
            assert_eq!(sent.write(), handout.write());
            (handout.write().unwrap(), to)
        }
        _ => panic!("{export:?} is not text"),
    }
}

#[test]
fn each_export_holds_the_board_and_has_its_type() {
    let host = Host::open(GRID);
    for (export, part, media_type) in [
        (Export::Answer, "10", None),
        (Export::AnswerInFull, "10", None),
        (Export::Link, "https://example.edu/knightly/index.html#problem=grid&size=3x4", None),
        (Export::Snippet, "<knightly-board problem=\"grid\" size=\"3x4\"", None),
        (Export::Iframe, "https://example.edu/knightly/embed.html#problem=grid&amp;size=3x4", None),
        (Export::OfflineFile, "myScript()", Some("text/html")),
        (Export::Svg, ">10</text>", Some("image/svg+xml")),
        (Export::Csv, "1,3,6,10", Some("text/csv")),
        (Export::Markdown, "| 1 | 3 | 6 | 10 |", Some("text/markdown")),
        (Export::Latex, "1 & 3 & 6 & 10", Some("application/x-tex")),
        (Export::Worksheet, "<svg", Some("text/html")),
        (Export::PrintWorksheet, "<svg", Some("text/html")),
    ] {
        let (text, to) = written(&host, export);
        assert!(text.contains(part), "{export:?}: {text}");
        assert_eq!(to.media_type(), media_type, "{export:?}");
    }
    let output = |export| output(export, &host.state, &Palette::PRINT, &String::new);
    assert!(matches!(output(Export::Png), Some(Output::Image(scene)) if !scene.shapes.is_empty()));
    assert!(matches!(output(Export::DialogText), Some(Output::DialogText)));
    assert!(matches!(output(Export::Csv), Some(Output::Handout(handout, _)) if handout.is_quick()));
    assert!(matches!(written(&host, Export::Answer).1, Destination::Clipboard));
    assert!(matches!(written(&host, Export::AnswerInFull).1, Destination::Dialog(_)));
    assert!(matches!(written(&host, Export::PrintWorksheet).1, Destination::Window));
}

#[test]
fn a_long_value_is_given_in_full() {
    let host = Host::open("problem=grid&size=60");
    assert_eq!(written(&host, Export::ValueInFull).0, knightly::grid_traveler(60, 60).unwrap().to_string());
}

#[test]
fn a_copied_board_reads_back() {
    let host = Host::open("problem=attacks&knights=0,1+5,2");
    for format in [Format::Python, Format::JavaScript, Format::Characters, Format::Fen] {
        let (text, _) = written(&host, Export::Board(format));
        assert_eq!(read_board(&text).unwrap().marks, host.state.settings.puzzle.marks, "{format:?}");
    }
}

#[test]
fn a_share_is_written_in_each_form() {
    let share = Share::of(&Host::open(KNIGHT).state);
    assert_eq!(settings(share.link().split_once('#').unwrap().1), settings(KNIGHT));
    assert!(share.snippet().contains(&format!("{HOME}knightly.js")));
    for (form, text) in [(Form::Link, share.link()), (Form::Snippet, share.snippet()), (Form::Iframe, share.iframe())] {
        assert_eq!(Handout::Share(share.clone(), form).write(), Some(text));
    }
    assert_eq!(folder("https://example.edu/knightly/index.html#size=3").as_deref(), Some(HOME));
    assert_eq!([HOME, "http://localhost:8080/", "file:///a/"].map(is_public), [true, false, false]);
}

#[test]
fn a_programs_own_sheet_is_written() {
    let rows = [["", "a"], ["x", "1,5"]].map(|row| row.map(String::from).to_vec()).to_vec();
    let sheets = [Sheet { title: "Mine".into(), rows }];
    assert_eq!(tables::csv(&sheets), ",a\r\nx,\"1,5\"\r\n");
    assert!(tables::markdown(&sheets).contains("| x | 1,5 |") && tables::latex(&sheets).contains("x & 1,5"));
    assert_eq!(tables::Format::Csv.write(&sheets), tables::csv(&sheets));
}

#[test]
fn a_worksheet_is_the_same_each_time() {
    let settings = settings("problem=grid&seed=11");
    assert_eq!(["2", "0", "two"].map(worksheet::variants), [Some(2), None, None]);
    assert_eq!(Handout::Worksheet(settings.clone(), 2).write(), Some(worksheet::html(&settings, 2)));
    assert!(worksheet::html(&settings, 2).len() > worksheet::html(&settings, 1).len());
}
