//! The store's formats, its limits, damage, and the file of saved work.

use super::keeping::{HOMEWORK, WALLED, embedded, finish, new_tab, work};
use crate::activities::code;
use crate::shell::Message;
use crate::state::command::{Command, Panel};
use crate::state::effect::Effect;
use crate::store::bundle::Bundle;
use crate::testing::{App, Items};

const CODE: &str = "problem=grid&mode=code";
const FIRST: &str = include_str!("../../../tests/cases/kept-1.json");

fn holding(key: &str, text: &str) -> Items {
    Items { all: [(key.into(), text.into())].into(), is_full: false }
}

fn count(shared: &Items, kind: &str) -> usize {
    shared.all.keys().filter(|key| key.split(' ').nth(2) == Some(kind)).count()
}

/// A board, homework, and code both in the app and in a page.
fn some_work() -> Items {
    let mut shared = Items::default();
    let mut app = new_tab(HOMEWORK, &mut shared);
    work(&mut app, 6);
    app.sync(&mut shared);
    for (mut app, text) in [(new_tab(CODE, &mut shared), "mine"), (embedded(CODE, ["/a", "one"], &mut shared), "week")]
    {
        app.send(Message::Code(code::Message::Type(text.into())));
        app.sync(&mut shared);
    }
    let mut app = new_tab("problem=grid&size=4x5", &mut shared);
    app.press(&["Wall"]);
    app.stroke(&[(1, 1)]);
    app.sync(&mut shared);
    shared
}

/// Which parts of [`some_work`] come back.
fn found_in(shared: &Items) -> [bool; 4] {
    let shared = &mut shared.clone();
    [
        new_tab("", shared).link() == WALLED,
        new_tab(HOMEWORK, shared).text().contains("Question 7 of"),
        new_tab(CODE, shared).shell.draft() == Some("mine"),
        embedded(CODE, ["/a", "one"], shared).shell.draft() == Some("week"),
    ]
}

fn opening(file: &str, shared: &mut Items) -> App {
    let mut app = new_tab(CODE, shared);
    app.send(Command::Open(Panel::Work));
    app.send(Message::OpenWork(file.into()));
    app
}

/// Stored work. Add to this; never change it.
#[test]
fn the_first_format_opens() {
    let mut shared = holding("knightly", FIRST);
    new_tab("", &mut shared);
    assert!(!shared.all.contains_key("knightly"));
    let mut app = new_tab("", &mut shared);
    assert!(app.text().contains("Question 7 of") && app.text().contains("Hint."));
    finish(&mut app);
    assert!(app.text().contains("1 of 9 questions") && app.text().contains("The solution was opened"));
    app.press(&["Explore"]);
    assert_eq!(app.link(), WALLED);
}

/// Stored work. Add to this; never change it.
#[test]
fn the_second_format_opens() {
    const SECOND: &str = include_str!("../../../tests/cases/kept-2.json");
    assert_eq!(Bundle::read(SECOND).unwrap().damaged, 0);
    let file: serde_json::Value = serde_json::from_str(SECOND).unwrap();
    let all = file["records"].as_object().unwrap().iter().map(|(key, record)| (key.clone(), record.to_string()));
    let mut shared = Items { all: all.collect(), is_full: false };
    assert_eq!(found_in(&shared), [true; 4]);
    for (hash, words) in [
        ("start=5,2&target=4,4&mode=play", "2 moves left"),
        ("problem=grid&size=5&ask=answer", "You said 64"),
        ("problem=grid&size=2x3&ask=table", "1 of 6 filled"),
        ("problem=grid&size=4&edit=walls&goal=5", "too high by 3"),
    ] {
        assert!(embedded(hash, ["/embed.html", "one"], &mut shared).text().contains(words), "{hash}");
    }
}

#[test]
fn a_draft_in_the_first_format_serves_until_an_exercise_goes_on_from_it() {
    let run = r#"{"page":"/a","board":"","exercise":"code paths python ","progress":{"typed":"old","refused":true}}"#;
    let mut shared = holding("knightly", &format!(r#"{{"version":1,"boards":[],"runs":[{run}]}}"#));
    let mut app = embedded(CODE, ["/a", "one"], &mut shared);
    assert_eq!(app.shell.draft(), Some("old"));
    app.send(Message::Code(code::Message::Type("new".into())));
    app.press(&["My work", "Forget my work", "Forget it"]);
    app.sync(&mut shared);
    let mut other = embedded(CODE, ["/a", "two"], &mut shared);
    assert_eq!((app.shell.draft(), other.shell.draft()), (None, None));
    other.press(&["Earlier versions", "Restore version 1"]);
    assert_eq!(other.shell.draft(), Some("old"));
}

#[test]
fn a_board_forgets_nothing_of_another_page_that_a_file_brought() {
    let mut here = some_work();
    let file = new_tab("", &mut here).shell.work_as_file(&here);
    let mut app = embedded(CODE, ["/b", "one"], &mut here);
    app.send(Message::OpenWork(file));
    app.press(&["Forget my work", "Forget it"]);
    app.sync(&mut here);
    assert_eq!(found_in(&here), [true; 4]);
}

#[test]
fn the_first_format_stays_until_its_records_are_safe() {
    let mut shared = Items { is_full: true, ..holding("knightly", FIRST) };
    assert!(new_tab("", &mut shared).text().contains("Question 7 of"));
    assert_eq!(shared.all["knightly"], FIRST);
}

#[test]
fn progress_that_fits_no_question_does_no_harm() {
    for question in [1, 6, u32::MAX] {
        let mut first: serde_json::Value = serde_json::from_str(FIRST).unwrap();
        let (progress, most) = (&mut first["runs"][0]["progress"], u32::MAX);
        (progress["question"], progress["hints"], progress["score"]["unaided"]) =
            (question.into(), most.into(), most.into());
        (progress["picked"], progress["found"]) =
            (serde_json::json!([[most, most]]), serde_json::json!([[[most, most], [0, 0]]]));
        let mut app = new_tab(HOMEWORK, &mut holding("knightly", &first.to_string()));
        finish(&mut app);
        assert!(app.text().contains(" of 9 questions right"));
    }
}

#[test]
fn a_damaged_record_spoils_no_other_and_is_reported_once() {
    let whole = some_work();
    for (key, text) in &whole.all {
        for damaged in [&text[..text.len() / 2], "null", r#"{"at":1,"content":{"address":"of another kind"}}"#] {
            let mut shared = whole.clone();
            shared.all.insert(key.clone(), damaged.into());
            assert!(found_in(&shared).iter().filter(|&&found| !found).count() <= 1, "{key}");
            let mut is_reported = || {
                let apps = [new_tab("", &mut shared), embedded(CODE, ["/a", "one"], &mut shared)];
                apps.iter().any(|app| app.text().contains("is damaged"))
            };
            assert_eq!([is_reported(), is_reported()], [true, false], "{key}");
            assert!(shared.all.values().any(|item| item == damaged));
        }
    }
}

#[test]
fn a_damaged_board_in_the_first_format_spoils_no_run() {
    let app = new_tab(HOMEWORK, &mut holding("knightly", &FIRST.replace(r#""shelf": "explore grid","#, "")));
    assert!(app.text().contains("Question 7 of") && app.text().contains("is damaged"));
}

#[test]
fn what_is_kept_is_bounded_and_what_was_made_stays() {
    let mut shared = some_work();
    for seed in 1_000..1_320 {
        let mut app = new_tab(&format!("problem=grid&mode=practice&seed={seed}"), &mut shared);
        app.press(&["Hint"]);
        app.sync(&mut shared);
    }
    assert_eq!(count(&shared, "progress"), 300);
    assert!(count(&shared, "board") <= 40);
    assert!(new_tab("problem=grid&mode=practice&seed=1319", &mut shared).text().contains("Hint."));
    assert_eq!(found_in(&shared)[2..], [true; 2]);
    let mut app = new_tab("problem=knight", &mut shared);
    app.press(&["More", "My work", "Grid paths, 4×5"]);
    assert_eq!(app.link(), WALLED);
}

#[test]
fn all_work_is_saved_as_a_file_and_opens_in_another_browser() {
    let mut here = some_work();
    let file = new_tab("", &mut here).shell.work_as_file(&here);
    let mut there = Items::default();
    let mut app = opening(&file, &mut there);
    assert!(app.text().contains("Opened") && app.shell.draft() == Some("mine"), "{}", app.text());
    app.sync(&mut there);
    assert_eq!(found_in(&there)[1..], [true; 3]);
    app.press(&["Grid paths, 4×5"]);
    assert_eq!(app.link(), WALLED);
}

#[test]
fn a_files_boards_are_there_without_a_reload() {
    let mut here = some_work();
    let mut app = new_tab("size=5", &mut Items::default());
    app.send(Message::OpenWork(new_tab("", &mut here).shell.work_as_file(&here)));
    app.press(&["Close", "Grid paths"]);
    assert_eq!(app.link(), WALLED);
    app.press(&["Practice"]);
    assert!(app.text().contains("Question 7 of"));
}

#[test]
fn a_file_replaces_nothing_and_holds_what_could_not_be_stored() {
    let mut full = Items { is_full: true, ..Items::default() };
    let mut app = new_tab(CODE, &mut full);
    app.send(Message::Code(code::Message::Type("unsaved".into())));
    app.sync(&mut full);
    assert!(app.text().contains("storage is full"));
    let mut app = opening(&app.shell.work_as_file(&full), &mut some_work());
    app.press(&["Close", "Earlier versions"]);
    assert!(app.shell.draft() == Some("mine") && app.text().contains("unsaved"));
}

#[test]
fn a_file_that_cannot_be_opened_says_why() {
    let mut shared = some_work();
    let file = new_tab("", &mut shared).shell.work_as_file(&shared);
    for (text, words) in [
        ("", "empty"),
        (&file[..file.len() / 2], "cut short"),
        ("1,2\n3,4", "not a file of saved work"),
        (r#"{"knightly":3,"records":7}"#, "newer"),
        (r#"{"knightly":2,"records":{}}"#, "no work"),
        (&file.replacen("knightly/2 app draft", "a host's own key", 1), "left out 1 item"),
    ] {
        let mut shared = Items::default();
        let mut app = opening(text, &mut shared);
        app.sync(&mut shared);
        assert!(app.text().contains(words), "{words}: {}", app.text());
        assert!(shared.all.keys().all(|key| key.starts_with("knightly/2 ")));
    }
}

#[test]
fn a_board_that_only_shows_an_exercises_key_does_not_forget_that_exercise() {
    let mut shared = Items::default();
    let mut app = embedded("problem=grid&size=4&mode=practice", ["/a", "one"], &mut shared);
    work(&mut app, 1);
    app.sync(&mut shared);
    let mut other = embedded("problem=grid&size=4", ["/a", "two"], &mut shared);
    other.press(&["More", "Forget my work", "Forget it"]);
    other.sync(&mut shared);
    assert!(embedded(&app.link(), ["/a", "one"], &mut shared).text().contains("Question 2 of"));
}

#[test]
fn the_browser_is_asked_to_keep_work_but_not_a_mere_visit() {
    let mut shared = Items::default();
    let mut app = new_tab(HOMEWORK, &mut shared);
    assert!(!app.effects.contains(&Effect::KeepForGood) && shared.all.is_empty());
    app.press(&["Hint"]);
    app.sync(&mut shared);
    assert!(app.effects.contains(&Effect::KeepForGood));
}
