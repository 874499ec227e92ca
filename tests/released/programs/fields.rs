//! The public fields of `app::State`: what a program writes there is what the app then goes by.

use knightly::app::layout::{Camera, Point};
use knightly::app::{
    Action, Dialog, EXAMPLES, Effect, Excerpt, Export, Field, Import, KeyPress, Message, PathChoice, SPEEDS, Surface,
    Timer, Tool,
};
use knightly::count::Figure;
use knightly::draw::{Palette, Picture};
use knightly::export::share::Share;
use knightly::export::{Handout, Output, output};
use knightly::lesson::code::{self, Language};
use knightly::lesson::{Pace, Summary};
use knightly::notation::names::Labels;
use knightly::notation::reader::read_board;
use knightly::practice::Session;
use knightly::problems;
use knightly::settings::{Controls, SettingError, Step};

use super::host::{ATTACKS, GRID, Host, KNIGHT, at, end, puzzle, settings};

fn exported(host: &Host, export: Export) -> Option<Output> {
    output(export, &host.state, &Palette::PRINT, &String::new)
}

/// `work` and `draft` have types that no program can name, but their fields can be reached.
fn _unnamed_types(state: &mut knightly::app::State) {
    let work = &mut state.work;
    let _: (bool, bool) = (work.is_busy(), work.has_frame());
    let _: (&mut Option<Summary>, &mut f32) = (&mut work.summary, &mut work.progress);
    let _: [&mut bool; 2] = [&mut work.slow, &mut work.cancelled];
    state.work = Default::default();
    if let Some(draft) = &mut state.draft {
        let _: (&mut Field, &mut String, &mut Option<String>) = (&mut draft.field, &mut draft.text, &mut draft.error);
    }
    state.draft = None;
}

#[test]
fn what_is_written_outlasts_an_update() {
    let mut host = Host::open(GRID);
    let state = &mut host.state;
    (state.tool, state.speed, state.language, state.share_as) = (Tool::Start, 3, Language::Python, Controls::None);
    (state.more, state.reduced_motion, state.cursor, state.hover) = (true, true, at(1, 2), Some(at(2, 1)));
    (state.home, state.address, state.variants) = ("a".into(), "b".into(), "c".into());
    host.act(Action::Seek(Step::At(3)));
    let state = &host.state;
    assert_eq!((state.tool, state.speed), (Tool::Start, 3));
    assert_eq!((state.language, state.share_as), (Language::Python, Controls::None));
    assert_eq!((state.more, state.reduced_motion, state.cursor, state.hover), (true, true, at(1, 2), Some(at(2, 1))));
    assert_eq!([&state.home, &state.address, &state.variants], ["a", "b", "c"]);
}

#[test]
fn tool_and_cursor_decide_an_edit() {
    let mut host = Host::open(GRID);
    host.state.tool = Tool::Start;
    assert_eq!(host.state.tool_in_hand(), Tool::Start);
    host.act(Action::Use(at(0, 1)));
    assert_eq!(host.state.settings.puzzle.start, end(0, 1));
    (host.state.tool, host.state.cursor) = (Tool::Wall, at(1, 2));
    host.send(Message::Key(KeyPress { key: "Enter".into(), surface: Some(Surface::Board), ..KeyPress::default() }));
    assert_eq!(host.digits(), "2");
}

#[test]
fn labels_reach_the_view_the_picture_the_link_and_the_frame() {
    let mut host = Host::open(KNIGHT);
    host.state.settings.labels = Labels::Chess;
    assert_eq!(host.field(Field::Setting("start")).as_deref(), Some("c3"));
    assert_eq!(Picture::of(&host.state, &Palette::PRINT).names.labels, Labels::Chess);
    assert!(Share::of(&host.state).link().contains("labels=chess"));
    assert!(matches!(exported(&host, Export::Csv), Some(Output::Handout(Handout::Table(_, Labels::Chess, _), _))));
    host.send(Message::Commit);
    assert_eq!(host.state.settings.labels, Labels::Chess);
    assert!(host.state.frame.explanation.sentence.contains("e4"));
}

#[test]
fn a_written_step_is_shown_after_the_next_update() {
    let mut host = Host::open(GRID);
    host.state.settings.step = Step::At(6);
    host.send(Message::Commit);
    assert_eq!((host.timeline().step, host.figure(at(1, 1))), (6, Some(Figure::Exact(2))));
    assert_eq!(host.figure(at(1, 2)), None);
}

#[test]
fn a_written_puzzle_is_the_one_that_is_shared_and_edited() {
    let mut host = Host::open(GRID);
    host.state.settings.puzzle = puzzle("problem=grid&size=6x7");
    assert!(Share::of(&host.state).link().ends_with("#problem=grid&size=6x7"));
    assert_eq!(knightly::read_settings(&host.state.entries()), Ok(settings("problem=grid&size=6x7")));
    host.act(Action::Use(at(5, 5)));
    assert_eq!(host.digits(), "252");
}

#[test]
fn controls_and_presenting_put_the_tools_away() {
    let mut host = Host::open(GRID);
    host.state.presenting = true;
    assert!(!host.state.shows_tools() && host.part("toolbar").is_none());
    host.state.presenting = false;
    host.state.settings.controls = Controls::Player;
    assert!(!host.state.is_editable() && host.part("toolbar").is_none() && host.part("player").is_some());
    host.act(Action::Use(at(1, 1)));
    assert_eq!(host.digits(), "10");
}

#[test]
fn the_query_decides_the_next_frame() {
    let mut host = Host::open(GRID);
    host.state.query.inspect = Some(at(1, 2));
    host.send(Message::Commit);
    assert_eq!(host.state.frame.focus.map(|focus| focus.square), Some(at(1, 2)));
    host.state.query.pace = Pace::Block;
    host.act(Action::Seek(Step::At(0)));
    host.act(Action::Forward);
    assert_eq!(host.state.settings.step, Step::At(4));
}

#[test]
fn speed_playing_and_reduced_motion_decide_the_timers() {
    let mut host = Host::open("problem=grid&size=3x4&step=2");
    (host.state.playing, host.state.speed) = (true, 4);
    assert!(host.actions().contains(&Action::Play(false)));
    assert!(host.send(Message::Timer(Timer::Play)).contains(&Effect::Wake(Timer::Play, SPEEDS[4].1)));
    assert_eq!(host.state.settings.step, Step::At(3));
    host.state.reduced_motion = true;
    let effects = host.act(Action::Path(PathChoice::First));
    assert!(!effects.iter().any(|effect| matches!(effect, Effect::Wake(Timer::Travel, _))));
    assert_eq!(host.state.travel, None);
}

#[test]
fn the_picture_has_what_is_pointed_at() {
    let mut host = Host::open(ATTACKS);
    let plain = Picture::of(&host.state, &Palette::PRINT).scene();
    let state = &mut host.state;
    (state.hover, state.cursor, state.cursor_shown) = (Some(at(0, 1)), at(2, 2), true);
    (state.pair, state.travel) = (Some([at(0, 0), at(1, 2)]), Some(0.5));
    let picture = Picture::of(state, &Palette::PRINT);
    assert_eq!((picture.hover, picture.cursor), (Some(at(0, 1)), Some(at(2, 2))));
    assert_eq!((picture.pair, picture.travel), (Some([at(0, 0), at(1, 2)]), Some(0.5)));
    assert!(picture.puzzle == &state.settings.puzzle && picture.frame == &state.frame);
    assert_ne!(picture.scene(), plain);
}

#[test]
fn sizes_and_camera_decide_the_layout() {
    let mut host = Host::open("problem=grid&size=200");
    host.state.sizes = [Point::new(300.0, 310.0), Point::new(200.0, 100.0)];
    assert_eq!(host.state.layout().canvas, Point::new(300.0, 310.0));
    assert_eq!(host.state.tree_layout().canvas, Point::new(200.0, 100.0));
    let side = host.state.layout().side();
    host.state.camera = Camera { zoom: 4.0, ..host.state.camera };
    assert!(host.state.layout().side() > side * 3.0);
    assert_eq!(Picture::of(&host.state, &Palette::PRINT).layout, host.state.layout());
}

#[test]
fn home_address_and_share_as_decide_what_is_shared() {
    let mut host = Host::open(GRID);
    host.state.home = "https://example.org/a/".into();
    assert_eq!(Share::of(&host.state).link(), format!("https://example.org/a/index.html#{GRID}"));
    (host.state.address, host.state.share_as) = ("https://example.com/b".into(), Controls::Player);
    let link = format!("https://example.com/b/index.html#{GRID}&controls=player");
    assert_eq!(Share::of(&host.state).link(), link);
    assert!(matches!(exported(&host, Export::Link), Some(Output::Handout(it, _)) if it.write() == Some(link)));
}

#[test]
fn language_and_variants_decide_what_is_exported() {
    let mut host = Host::open(GRID);
    let source = problems::of(puzzle(GRID).problem).code(&puzzle(GRID));
    for language in [Language::Python, Language::JavaScript] {
        host.state.language = language;
        let listing = code::text(&source.listing(language, usize::MAX).unwrap());
        assert!(matches!(exported(&host, Export::Code), Some(Output::Text(text, _)) if text == listing));
    }
    host.state.variants = "3".into();
    assert!(matches!(exported(&host, Export::Worksheet), Some(Output::Handout(Handout::Worksheet(_, 3), _))));
    host.state.variants = "none".into();
    assert!(exported(&host, Export::Worksheet).is_none());
}

#[test]
fn the_view_has_what_is_written() {
    let mut host = Host::open(GRID);
    host.state.work.summary.as_mut().unwrap().digits = "77".into();
    assert_eq!((host.part("answer").as_deref(), host.digits().as_str()), (Some("77"), "77"));
    host.state.frame.explanation.sentence = "My sentence".into();
    assert!(host.part("explanation").unwrap().contains("My sentence"));
    host.state.fault = Some(SettingError::unknown("colour"));
    assert!(host.part("error").unwrap().contains("colour"));
    (host.state.notice, host.state.announcement) = (Some("My notice"), "My announcement".into());
    host.state.example = Some(&EXAMPLES[0]);
    let all = host.part("app").unwrap();
    assert!(["My notice", "My announcement", EXAMPLES[0].title].iter().all(|words| all.contains(words)));
    host.state.more = true;
    assert!(host.field(Field::Setting("modulus")).is_some());
    host.state.awaits_settings = true;
    assert!(host.state.shown_summary().is_none());
}

#[test]
fn a_written_draft_is_in_its_field() {
    let mut host = Host::open(KNIGHT);
    host.type_into(Field::Setting("moves"), "many");
    host.state.draft.as_mut().unwrap().text = "more".into();
    assert_eq!(host.field(Field::Setting("moves")).as_deref(), Some("more"));
    host.state.draft = None;
    assert_eq!(host.field(Field::Setting("moves")).as_deref(), Some("3"));
}

#[test]
fn a_written_dialog_is_shown_and_acted_on() {
    let mut host = Host::open(GRID);
    host.state.dialog = Some(Dialog::Text(Excerpt { title: "My title", beginning: "abc".into(), length: 3 }));
    assert!(host.part("dialog").unwrap().contains("My title"));
    let reading = Some(Ok(read_board("...\n.#.\n...").unwrap()));
    host.state.dialog = Some(Dialog::Import(Import { reading, ..Import::default() }));
    host.press(Action::UseImport);
    assert_eq!((host.digits().as_str(), host.part("dialog")), ("2", None));
}

#[test]
fn a_written_session_is_the_one_that_is_practised() {
    let mut host = Host::open("problem=grid&mode=practice&seed=11");
    let mut session = Session::new(&host.state.settings.puzzle).unwrap();
    session.at = 2;
    host.state.practice = Some(Ok(session));
    host.act(Action::Help);
    assert_eq!(host.state.session().map(|session| (session.at, session.hints_taken)), Some((2, 1)));
    host.state.practice = Some(Err("My reason".into()));
    assert!(host.state.session().is_none() && host.part("app").unwrap().contains("My reason"));
}
