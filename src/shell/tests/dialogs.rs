use notation::reader::read_all;

use crate::dialogs::Transfer;
use crate::shell::Message;
use crate::testing::App;

#[test]
fn a_pasted_board_changes_nothing_until_it_is_used() {
    let mut app = App::open("problem=grid&size=2&target=0,1");
    let before = app.link();
    app.send(Message::Transfer(Transfer::Board(Ok("[[1,1,1],[1,0,1]]".into()))));
    assert!(app.text().contains("2×3 squares, with 5 walls") && app.link() == before);
    app.press(&["Invert", "Use this board"]);
    assert_eq!(app.link(), "problem=grid&size=2x3&walls=1,1");
    app.press(&["Undo"]);
    assert_eq!(app.link(), before);
}

#[test]
fn a_board_past_a_limit_cannot_be_used() {
    let mut app = App::open("");
    app.press(&["Paste a board"]);
    app.fill("Board text", &".".repeat(1001));
    assert!(app.text_with("role", "alert").unwrap().contains("1,000") && !app.offers("Use this board"));
}

#[test]
fn a_long_reading_that_comes_after_its_dialog_was_closed_is_dropped() {
    let mut app = App::open("");
    app.send(Message::Transfer(Transfer::Begun));
    app.press(&["Close"]);
    app.send(Message::Transfer(Transfer::Read(Ok(read_all("#.").unwrap()))));
    assert!(app.shell.dialogs.open.is_none());
}

#[test]
fn an_example_says_what_to_notice_until_it_is_edited() {
    let mut app = App::open("");
    app.press(&["Problem", "A wall in the way"]);
    assert!(app.text().contains("A wall holds 0") && app.link().contains("walls=1,2+3,3"));
    app.fill("Rows", "6");
    assert!(!app.text().contains("A wall holds 0"));
}

#[test]
fn export_offers_only_what_can_be_written() {
    for (hash, table, fen) in
        [("", true, true), ("problem=grid&size=200", false, false), ("mode=practice", false, true)]
    {
        let mut app = App::open(hash);
        app.press(&["Export"]);
        assert_eq!((app.offers("CSV"), app.offers("FEN"), app.offers("Download")), (table, fen, true), "{hash}");
        app.fill("Variants", "251");
        assert!(!app.offers("Download"));
    }
}

#[test]
fn a_choice_past_a_limit_is_refused_with_its_reason() {
    let mut app = App::open("problem=grid&size=3000");
    app.press(&["right or down", "Also diagonally"]);
    assert!(
        app.text_with("role", "alert").unwrap().contains("4,000,000")
            && !app.settings().puzzle.inputs.strides().unwrap().diagonal
    );
}

fn pasted(hash: &str, text: &str, choices: &[&str]) -> App {
    let mut app = App::open(hash);
    app.press(&["Paste a board"]);
    app.fill("Board text", text);
    app.press(choices);
    app
}

#[test]
fn a_pasted_board_brings_its_ends() {
    for (hash, text, link) in [
        ("problem=grid", ".S#\n.E.", "problem=grid&size=2x3&start=0,1&target=1,1&walls=0,2"),
        ("moves=1", "...\n..K", "problem=knight&size=2x3&start=1,2&moves=1"),
        ("problem=attacks", "...\n..K", "problem=attacks&size=2x3&knights=1,2"),
        ("problem=attacks", ".K#\nH..", "problem=knight&size=2x3&start=0,1&target=1,0&moves=3&walls=0,2"),
    ] {
        assert_eq!(pasted(hash, text, &["Use this board"]).link(), link);
    }
}

#[test]
fn the_user_chooses_the_wall_and_the_problem() {
    let mut app = pasted("moves=3", "SFF\nFHG", &[]);
    assert!(!app.offers("Use this board"));
    app.press(&["H"]);
    app.send(Message::Dialog(crate::dialogs::Message::ChooseProblem(
        teaching::testing::puzzle("problem=grid").problem(),
    )));
    app.press(&["Use this board"]);
    assert_eq!(app.link(), "problem=grid&size=2x3&walls=1,1");
}

#[test]
fn two_readings_are_both_shown() {
    let mut app = pasted("problem=grid", "2 3 1\n1 2", &[]);
    assert!(
        ["Which board do you mean?", "numbered from 1", "numbered from 0"].iter().all(|it| app.text().contains(it))
    );
    app.send(Message::Dialog(crate::dialogs::Message::UseImport(1)));
    assert_eq!(app.link(), "problem=grid&size=2x3&walls=1,2");
}

#[test]
fn the_user_says_whether_the_first_line_is_a_header() {
    for (choice, weights) in [(0, "weights=4+3+1;2+5+1&"), (1, "weights=0+1+2;4+3+1;2+5+1&")] {
        let mut app = pasted("problem=grid", "0,1,2\n4,3,1\n2,5,1\n", &[]);
        assert!(["could be a header", "Skipped the column labels “0,1,2”"].iter().all(|it| app.text().contains(it)));
        app.send(Message::Dialog(crate::dialogs::Message::UseImport(choice)));
        assert!(app.link().contains(weights), "{}", app.link());
    }
}

#[test]
fn a_sheet_with_its_labels_is_its_numbers_on_any_board() {
    for hash in ["moves=3", "problem=grid", "problem=grid&question=max", "problem=attacks"] {
        let mut app = pasted(hash, "\tA\tB\tC\n1\t4\t3\t1\n2\t2\t5\t1\n", &[]);
        assert!(app.text().contains("Skipped the column labels “A B C” and the row labels “1 2”."));
        app.press(&["Use this board"]);
        assert!(app.link().contains("size=2x3&weights=4+3+1;2+5+1&"), "{}", app.link());
    }
}

#[test]
fn an_empty_file_is_refused_and_an_emptied_box_is_not() {
    let mut app = App::open("");
    app.send(Message::Transfer(Transfer::Board(Ok(String::new()))));
    assert!(app.text_with("role", "alert").unwrap().contains("empty"));
    app.fill("Board text", " ");
    assert_eq!(app.text_with("role", "alert"), None);
}
