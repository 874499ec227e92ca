//! From the messages that the view's elements send to the released actions and fields. What came later has none.

use super::examples;
use super::message::{Action, Field};
use crate::activities::{explore, practice};
use crate::board::Piece;
use crate::board::end::End;
use crate::config::{Choice, Settings};
use crate::dialogs;
use crate::shell::Message;
use crate::state::command::Command;

pub(in crate::compat) fn field(message: Message) -> Option<Field> {
    Some(match message {
        Message::Explore(explore::Message::Type(text_box, _)) => text_box.into(),
        Message::Explore(explore::Message::Slide(_)) => Field::Slider,
        Message::Explore(explore::Message::Speed(_)) => Field::Speed,
        Message::Practice(practice::Message::Type(_)) => Field::Guess,
        Message::Dialog(dialogs::Message::TypeBoard(_)) => Field::Import,
        Message::Dialog(dialogs::Message::TypeAddress(_)) => Field::Address,
        Message::Dialog(dialogs::Message::TypeVariants(_)) => Field::Variants,
        _ => return None,
    })
}

pub(in crate::compat) fn action(message: Message, settings: &Settings) -> Option<Action> {
    Some(match message {
        Message::Command(command)
        | Message::Explore(explore::Message::Ask(command))
        | Message::Practice(practice::Message::Ask(command))
        | Message::Dialog(dialogs::Message::Ask(command)) => commanded(command, settings)?,
        Message::Explore(explore::Message::ToggleAnyStart) => Action::Set("start", other_end(settings.puzzle.start)),
        Message::Explore(explore::Message::ToggleAnyTarget) => Action::Set("target", other_end(settings.puzzle.target)),
        Message::Dialog(dialogs::Message::Level(level)) => commanded(Command::Choose(Choice::Level(level)), settings)?,
        Message::Explore(message) => explored(message)?,
        Message::Practice(practice::Message::NewExercise) => Action::NewExercise,
        Message::Practice(practice::Message::Predict(prediction)) => Action::Say(prediction.word()),
        Message::Practice(practice::Message::Check) => Action::Check,
        Message::Practice(practice::Message::Help) => Action::Help,
        Message::Practice(practice::Message::Again) => Action::Again,
        Message::Dialog(dialogs::Message::Close) => Action::Close,
        Message::Dialog(dialogs::Message::Invert) => Action::Invert,
        Message::Dialog(dialogs::Message::UseImport(0)) => Action::UseImport,
        Message::Dialog(dialogs::Message::ShareAs(controls)) => Action::ShareAs(controls),
        _ => return None,
    })
}

fn other_end(end: End) -> &'static str {
    if end == End::Any { "0,0" } else { "any" }
}

fn commanded(command: Command, settings: &Settings) -> Option<Action> {
    Some(match command {
        Command::Choose(choice) => Action::Set(choice.setting().key().name, word(choice, settings)?),
        Command::Example(example) => Action::Example(examples::number_of(example.link)?),
        Command::DismissFault => Action::DismissFault,
        Command::Use(square) => Action::Use(square),
        Command::Zoom(surface, factor) => Action::Zoom(surface, factor),
        Command::Fit(surface) => Action::Fit(surface),
        Command::Cancel => Action::Cancel,
        Command::Resume => Action::Resume,
        Command::Open(panel) => Action::Open(panel),
        Command::Export(export) => Action::Export(export),
        Command::Present => Action::Present(true),
        Command::StopPresenting => Action::Present(false),
        _ => return None,
    })
}

fn word(choice: Choice, settings: &Settings) -> Option<&'static str> {
    Some(match choice {
        Choice::Diagonal(true) | Choice::Mirror(true) => "true",
        Choice::Diagonal(false) | Choice::Mirror(false) => "false",
        Choice::Piece(piece @ (Piece::KNIGHT | Piece::King)) => piece.noun(),
        Choice::Modulus(None) => "",
        Choice::Modulus(Some(1_000_000_007)) => "1000000007",
        _ => choice.setting().key().offers(settings.puzzle.problem()).iter().find(|offer| offer.choice == choice)?.word,
    })
}

fn explored(message: explore::Message) -> Option<Action> {
    use explore::Message as From;
    Some(match message {
        From::Undo => Action::Undo,
        From::Redo => Action::Redo,
        From::Clear => Action::Clear,
        From::Scatter => Action::Scatter,
        From::FollowUp => Action::RemoveCrossed,
        From::Tool(tool) => Action::Tool(tool.into()),
        From::ToggleMore => Action::More,
        From::Seek(step) => Action::Seek(step),
        From::Back => Action::Back,
        From::Forward => Action::Forward,
        From::Play => Action::Play(true),
        From::Pause => Action::Play(false),
        From::Pace(pace) => Action::Pace(pace),
        From::Path(choice) => Action::Path(choice),
        From::ToggleOverlay(overlay) => Action::Overlay(overlay),
        From::ToggleCosts => Action::Cost,
        From::Language(language) => Action::Language(language),
        From::Page(page) => Action::Page(page),
        From::PointOut(pair) => Action::Pair(pair, false),
        From::GoTo(pair) => Action::Pair(Some(pair), true),
        From::Fold(step) => Action::Fold(step),
        From::LightRepeats(cell) => Action::Choose(cell),
        _ => return None,
    })
}
