//! `app::update`: what each message does to the state, and asks of the host.

use knightly::app::layout::{Camera, Point};
use knightly::app::work::Wanted;
use knightly::app::{
    Action, Dialog, EXAMPLES, Effect, Excerpt, Export, Field, KeyPress, Message, Panel, PathChoice, Phase, SPEEDS,
    State, Surface, Timer, Tool, update,
};
use knightly::count::Figure;
use knightly::dp::Cell;
use knightly::lesson::Pace;
use knightly::notation::names::Labels;
use knightly::notation::reader::read_board;
use knightly::practice::Input;
use knightly::settings::{Overlay, ProblemKind, SettingError, Step, link};

use super::host::{ATTACKS, GRID, HOME, Host, KNIGHT, at, big, end, settings};

fn configure(entries: &[(&str, Option<&str>)], replace: bool) -> Message {
    let entries = entries.iter().map(|&(name, value)| (name.into(), value.map(Into::into))).collect();
    Message::Configure { entries, replace }
}

fn key(key: &str, command: bool) -> Message {
    Message::Key(KeyPress { key: key.into(), command, shift: false, surface: Some(Surface::Board) })
}

fn started(effects: &[Effect]) -> u32 {
    effects.iter().find_map(|effect| if let Effect::Start(job, _) = effect { Some(*job) } else { None }).unwrap()
}

#[test]
fn a_new_or_default_state_asks_for_its_answer() {
    for mut state in [State::new(HOME.into(), 1), State::default()] {
        let effects = update(&mut state, Message::OpenLink { linked: link::read(GRID), keep_looks: false });
        let asks = |effect: &Effect| match effect {
            Effect::Start(_, request) => request.wanted == Wanted::Summary && request.puzzle == settings(GRID).puzzle,
            _ => false,
        };
        assert!(effects.iter().any(asks));
        assert_eq!(state.settings, settings(GRID));
        assert!(state.work.is_busy() && !state.work.has_frame() && state.shown_summary().is_none());
    }
}

#[test]
fn the_replies_fill_in_the_answer_and_the_frame() {
    let host = Host::open(GRID);
    assert_eq!(host.state.shown_summary().unwrap().answer.count, big(10));
    assert_eq!(host.state.last_path(), Some(&big(10)));
    assert_eq!(host.figure(at(1, 2)), Some(Figure::Exact(3)));
    assert!(!host.state.work.is_busy() && host.state.work.has_frame());
    assert!(host.state.is_editable() && host.state.is_steppable() && host.state.shows_tools());
    assert_eq!(Host::open("size=3&moves=2&question=survival").digits(), "4/64");
}

#[test]
fn a_reply_to_an_earlier_job_is_ignored() {
    let mut host = Host::open(GRID);
    let earlier = update(&mut host.state, configure(&[("size", Some("2x2"))], false));
    let later = update(&mut host.state, configure(&[("size", Some("3x3"))], false));
    host.carry_out(earlier);
    assert_eq!(host.state.answer_digits(), None);
    host.carry_out(later);
    assert_eq!(host.digits(), "6");
}

#[test]
fn work_reports_progress_and_is_cancelled_and_resumed() {
    let mut host = Host::open(GRID);
    let job = started(&update(&mut host.state, configure(&[("size", Some("3x3"))], false)));
    host.send(Message::Progress(job, 0.5));
    assert!(host.state.work.slow && host.state.work.progress == 0.5);
    assert!(host.press(Action::Cancel).contains(&Effect::Stop));
    assert!(host.state.work.cancelled && !host.state.work.is_busy());
    host.press(Action::Resume);
    assert_eq!(host.digits(), "6");
}

#[test]
fn the_host_adds_removes_and_replaces_settings() {
    let mut host = Host::open(GRID);
    let effects = host.send(configure(&[("walls", Some("1,1")), ("labels", Some("chess"))], false));
    assert!(effects.contains(&Effect::Changed) && !effects.contains(&Effect::Stepped));
    assert_eq!(host.digits(), "4");
    host.send(configure(&[("walls", None)], false));
    assert_eq!(host.digits(), "10");
    host.send(configure(&[("size", Some("4"))], true));
    assert_eq!(host.state.settings, settings("size=4&labels=chess"));
    host.send(Message::OpenLink { linked: link::read(GRID), keep_looks: true });
    assert_eq!(host.state.settings.labels, Labels::Chess);
    host.send(Message::OpenLink { linked: link::read(GRID), keep_looks: false });
    assert_eq!(host.state.settings, settings(GRID));
}

#[test]
fn refused_settings_leave_the_last_good_board() {
    let mut host = Host::open(GRID);
    let effects = host.send(configure(&[("size", Some("wide"))], false));
    let fault = host.state.fault.clone().unwrap();
    assert_eq!(fault.setting, "size");
    assert!(effects.contains(&Effect::Refused(fault)));
    assert_eq!(host.state.settings, settings(GRID));
    host.press(Action::DismissFault);
    assert_eq!(host.state.fault, None);
    host.send(Message::Refused(SettingError::unknown("colour")));
    assert_eq!(host.state.fault, Some(SettingError::unknown("colour")));
}

#[test]
fn while_settings_are_awaited_there_is_no_answer_and_no_edit() {
    let mut host = Host::open(GRID);
    host.send(Message::AwaitSettings(true));
    host.act(Action::Use(at(1, 1)));
    assert!(host.state.awaits_settings && host.state.shown_summary().is_none());
    host.send(Message::AwaitSettings(false));
    assert_eq!(host.digits(), "10");
}

#[test]
fn edits_are_undone_and_redone_and_stand_in_the_entries() {
    let mut host = Host::open(GRID);
    assert!(!host.state.can_undo());
    host.act(Action::Tool(Tool::Wall));
    assert!(host.act(Action::Use(at(1, 1))).contains(&Effect::Changed));
    assert_eq!(knightly::read_settings(&host.state.entries()), Ok(settings("problem=grid&size=3x4&walls=1,1")));
    assert!(host.state.can_undo() && !host.state.can_redo());
    for (action, digits) in [(Action::Undo, "10"), (Action::Redo, "4"), (Action::Clear, "10")] {
        host.act(action);
        assert_eq!(host.digits(), digits, "{action:?}");
    }
}

#[test]
fn set_takes_any_setting_by_name() {
    let mut host = Host::open(KNIGHT);
    let mut hash = KNIGHT.to_owned();
    for (name, value) in [
        ("piece", "king"),
        ("moves", "2"),
        ("start", "any"),
        ("walls", "1,1"),
        ("modulus", "7"),
        ("method", "memo"),
        ("base", "target"),
        ("question", "survival"),
        ("labels", "chess"),
        ("theme", "dark"),
        ("controls", "player"),
    ] {
        host.act(Action::Set(name, value));
        hash += &format!("&{name}={value}");
        assert_eq!(host.state.settings, settings(&hash));
    }
}

#[test]
fn each_problem_keeps_its_board() {
    let mut host = Host::open(GRID);
    host.act(Action::Set("problem", "attacks"));
    assert_eq!(host.state.settings.puzzle.problem, ProblemKind::Attacks);
    host.act(Action::Set("problem", "grid"));
    assert_eq!(host.state.settings, settings(GRID));
}

#[test]
fn a_bad_entry_stays_in_the_draft() {
    let mut host = Host::open(KNIGHT);
    host.type_into(Field::Setting("moves"), "many");
    host.send(Message::Commit);
    let draft = host.state.draft.as_ref().unwrap();
    assert_eq!((draft.field, draft.text.as_str(), draft.error.is_some()), (Field::Setting("moves"), "many", true));
    assert_eq!(host.state.settings, settings(KNIGHT));
    host.type_into(Field::Setting("moves"), "1");
    host.send(Message::Commit);
    assert!(host.state.draft.is_none());
    assert_eq!(host.digits(), "1");
}

#[test]
fn the_pointer_hovers_clicks_and_drags() {
    let mut host = Host::open(GRID);
    host.point(Phase::Move, at(1, 1));
    assert_eq!(host.state.hover, Some(at(1, 1)));
    host.point(Phase::Down, at(1, 1));
    assert!(host.state.is_pressed());
    host.point(Phase::Up, at(1, 1));
    assert_eq!(host.state.settings.puzzle.target, end(1, 1));
    assert!(host.state.is_grabbable(host.state.layout().rect(at(0, 0)).centre()));
    for (phase, square) in [(Phase::Down, at(0, 0)), (Phase::Move, at(0, 1)), (Phase::Up, at(0, 1))] {
        host.point(phase, square);
    }
    assert_eq!(host.state.settings.puzzle.start, end(0, 1));
    host.point(Phase::Gone, at(0, 1));
    assert_eq!(host.state.hover, None);
}

#[test]
fn keys_move_the_cursor_and_edit() {
    let mut host = Host::open(GRID);
    host.send(Message::Focused(true));
    assert!(host.state.cursor_shown);
    for name in ["ArrowDown", "ArrowRight", "w", "Enter"] {
        assert!(host.send(key(name, false)).contains(&Effect::Consumed), "{name}");
    }
    assert_eq!((host.state.cursor, host.state.tool, host.digits().as_str()), (at(1, 1), Tool::Wall, "4"));
    host.send(key("z", true));
    assert_eq!(host.digits(), "10");
    assert!(!host.send(key("F5", false)).contains(&Effect::Consumed));
}

#[test]
fn the_view_zooms_and_fits() {
    let mut host = Host::open("problem=grid&size=200");
    let side = host.state.layout().side();
    host.act(Action::Zoom(Surface::Board, 2.0));
    assert!(host.state.layout().side() > side);
    host.act(Action::Fit(Surface::Board));
    assert_eq!(host.state.camera, Camera::default());
    let (at, by) = (Point::new(300.0, 300.0), Point::new(0.0, -100.0));
    let effects = host.send(Message::Wheel { surface: Surface::Board, at, by, zoom: true, pans: false });
    assert!(effects.contains(&Effect::Consumed) && host.state.layout().side() > side);
}

#[test]
fn the_player_steps_by_cell_and_by_row() {
    let mut host = Host::open(GRID);
    let effects = host.act(Action::Seek(Step::At(4)));
    assert!(effects.contains(&Effect::Stepped) && !effects.contains(&Effect::Changed));
    for (action, step) in
        [(Action::Forward, 5), (Action::Back, 4), (Action::Pace(Pace::Block), 4), (Action::Forward, 8)]
    {
        host.act(action);
        assert_eq!((host.state.settings.step, host.timeline().step), (Step::At(step), step));
    }
}

#[test]
fn playing_asks_for_timers_until_the_end() {
    let mut host = Host::open(GRID);
    let mut effects = host.send(Message::Play(true));
    assert_eq!((host.state.playing, host.state.settings.step), (true, Step::At(0)));
    for _ in 0..12 {
        assert!(effects.iter().any(|effect| matches!(effect, Effect::Wake(Timer::Play, _))));
        effects = host.send(Message::Timer(Timer::Play));
    }
    assert_eq!((host.state.playing, host.state.settings.step), (false, Step::End));
    host.type_into(Field::Speed, "2");
    host.act(Action::Play(true));
    assert!(host.send(Message::Timer(Timer::Play)).contains(&Effect::Wake(Timer::Play, SPEEDS[2].1)));
}

#[test]
fn paths_overlays_and_costs_are_shown() {
    let mut host = Host::open(GRID);
    for (choice, number) in [(PathChoice::First, 1), (PathChoice::Next, 2), (PathChoice::Previous, 1)] {
        host.act(Action::Path(choice));
        assert_eq!(host.state.settings.path, Some(big(number)));
        assert_eq!(host.state.frame.trail.len(), 6);
    }
    host.send(Message::Timer(Timer::Travel));
    assert!(host.state.travel.unwrap() > 0.0);
    host.act(Action::Path(PathChoice::Random));
    assert!((big(1)..=big(10)).contains(host.state.settings.path.as_ref().unwrap()));
    host.act(Action::Path(PathChoice::Hide));
    assert_eq!(host.state.settings.path, None);
    host.act(Action::Overlay(Overlay::Through));
    assert_eq!(host.figure(at(1, 1)), Some(Figure::Exact(6)));
    host.act(Action::Cost);
    assert!(host.state.settings.costs && host.state.frame.cost.is_some());
}

#[test]
fn the_call_tree_is_sought_in_folded_and_lit() {
    let mut host = Host::open("problem=grid&size=3x3&method=recursion");
    host.type_into(Field::Call, "3");
    assert_eq!(host.state.frame.trace.as_ref().unwrap().calls, 3);
    host.act(Action::Seek(Step::End));
    host.act(Action::Choose(Some(Cell::new(0, at(1, 1)))));
    assert_eq!(host.state.tree_layout().nodes.iter().filter(|node| node.lit).count(), 2);
    let child = host.state.tree_layout().nodes[1].clone();
    host.act(Action::Fold(child.step));
    assert_eq!(host.state.tree_layout().nodes[1].folded, !child.folded);
}

#[test]
fn knights_are_pointed_out_removed_and_scattered() {
    let mut host = Host::open(ATTACKS);
    host.act(Action::Pair(Some([at(0, 0), at(1, 2)]), true));
    assert_eq!(host.state.pair, Some([at(0, 0), at(1, 2)]));
    host.act(Action::Set("question", "removals"));
    host.press(Action::RemoveCrossed);
    assert_eq!(host.state.settings.puzzle.marks.iter().collect::<Vec<_>>(), [at(0, 0), at(3, 3)]);
    let mut host = Host::open("problem=attacks&size=30");
    host.act(Action::Scatter);
    host.act(Action::Page(1));
    assert_eq!(host.state.frame.pairs.as_ref().unwrap().page, 1);
}

#[test]
fn every_example_opens() {
    assert!(!EXAMPLES.is_empty());
    let mut host = Host::open(GRID);
    for (number, example) in EXAMPLES.iter().enumerate() {
        update(&mut host.state, Message::Act(Action::Example(number)));
        assert_eq!(host.state.settings.puzzle, example.settings().puzzle);
        assert_eq!(host.state.example.map(|shown| shown.link), Some(example.link));
    }
}

#[test]
fn dialogs_open_and_close() {
    let mut host = Host::open(GRID);
    for panel in [Panel::Examples, Panel::Share, Panel::Export, Panel::Import, Panel::Keys] {
        host.act(Action::Open(panel));
        let open = match host.state.dialog {
            Some(Dialog::Examples) => Panel::Examples,
            Some(Dialog::Share) => Panel::Share,
            Some(Dialog::Export { tabled: true, long_numbers: false }) => Panel::Export,
            Some(Dialog::Import(_)) => Panel::Import,
            Some(Dialog::Keys) => Panel::Keys,
            _ => panic!("{panel:?} did not open"),
        };
        assert_eq!(open, panel);
        host.press(Action::Close);
        assert!(host.state.dialog.is_none());
    }
    host.send(Message::ShowText(Excerpt { title: "Mine", beginning: "abc".into(), length: 3 }));
    assert!(matches!(&host.state.dialog, Some(Dialog::Text(excerpt)) if excerpt.beginning == "abc"));
}

#[test]
fn a_board_is_imported_only_when_the_user_says_so() {
    let mut host = Host::open(GRID);
    host.send(Message::Import(Ok("...\n.#.\n...".into())));
    assert_eq!(host.digits(), "10");
    host.press(Action::UseImport);
    assert_eq!(host.state.settings.puzzle, settings("problem=grid&size=3&walls=1,1").puzzle);

    let reading = read_board(".#\n##").unwrap();
    assert_eq!(host.state.imported(&reading).marks, reading.marks);
    host.send(Message::ImportBegun);
    assert!(matches!(&host.state.dialog, Some(Dialog::Import(import)) if import.awaited));
    host.send(Message::ImportRead(Ok(reading)));
    host.press(Action::Invert);
    host.press(Action::UseImport);
    assert_eq!(host.state.settings.puzzle.marks.iter().collect::<Vec<_>>(), [at(0, 0)]);
}

#[test]
fn the_host_is_asked_to_export_present_and_time_a_notice() {
    let mut host = Host::open(GRID);
    assert!(host.act(Action::Export(Export::Csv)).contains(&Effect::Export(Export::Csv)));
    assert!(host.act(Action::Present(true)).contains(&Effect::FullScreen(true)));
    assert!(host.state.presenting && !host.state.shows_tools());
    assert!(host.act(Action::Present(false)).contains(&Effect::FullScreen(false)));
    assert!(host.send(Message::Notice("Saved")).iter().any(|effect| matches!(effect, Effect::Wake(Timer::Notice, _))));
    assert_eq!(host.state.notice, Some("Saved"));
    host.send(Message::Timer(Timer::Notice));
    assert_eq!(host.state.notice, None);
}

#[test]
fn practice_hides_the_answer_and_reports_attempts() {
    let mut host = Host::open("problem=grid&mode=practice&seed=11&level=2&method=memo");
    assert!(host.state.is_practising() && !host.state.is_editable() && host.state.shown_summary().is_none());
    assert_eq!(host.state.session().unwrap().input(), Some(Input::HitOrCompute));
    let mut right = 0;
    for word in ["hit", "compute"] {
        host.act(Action::Again);
        let effects = host.press(Action::Say(word));
        let attempt =
            effects.iter().find_map(|it| if let Effect::Answered(it) = it { Some(it) } else { None }).unwrap();
        assert_eq!((attempt.input, attempt.answer.as_str()), (Input::HitOrCompute, word));
        right += usize::from(attempt.correct);
    }
    assert_eq!(right, 1);
    host.act(Action::NewExercise);
    assert_ne!(host.state.settings.seed, Some(11));
    host.act(Action::Set("mode", "explore"));
    assert!(host.state.practice.is_none());
}
