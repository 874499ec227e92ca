//! From the released messages to the shell's, and from its effects back.

use std::rc::Rc;

use super::examples;
use super::message::{Action, Effect, Field, Message};
use super::state::State;
use crate::activities::{explore, practice};
use crate::config::{Key, Settings};
use crate::dialogs::{self, Transfer};
use crate::notation::fields::whole;
use crate::practice::quiz::Prediction;
use crate::shell::update::Cause;
use crate::shell::{self, Shell, host};
use crate::state::command::Command;
use crate::state::effect;
use crate::state::input::Wheel;

/// Applies a message, and says what the outside world must then do.
#[deprecated(note = "use the `knightly-board` element")]
pub fn update(state: &mut State, message: Message) -> Vec<Effect> {
    let mut shell = state.shell();
    let effects = match message {
        Message::Act(Action::Set(name, text)) => set(name, text, &mut shell),
        other => current(other).map(|message| shell.update(message)).unwrap_or_default(),
    };
    *state = shell.into();
    effects.into_iter().filter_map(released).collect()
}

/// Any setting could be given any text, where a button now offers only its own choices.
fn set(name: &str, text: &str, shell: &mut Shell) -> Vec<effect::Effect> {
    let Some(key) = Key::named(name) else { return Vec::new() };
    match offered(key, text, shell.settings()) {
        Some(command) => shell.update(command.into()),
        None => {
            shell.change(Cause::Pressing, |shell| shell.adopt(key.setting, shell.settings().typed(key.setting, text)))
        }
    }
}

fn offered(key: &Key, text: &str, settings: &Settings) -> Option<Command> {
    let mut offers = key.offers(settings.puzzle.problem()).into_iter();
    let offer = offers.find(|offer| offer.word.eq_ignore_ascii_case(text.trim()))?;
    key.applies_to(settings).then_some(Command::Choose(offer.choice))
}

fn current(message: Message) -> Option<shell::Message> {
    use shell::Message as To;
    Some(match message {
        Message::Configure { entries, replace: true } => To::Host(host::Message::Replace(entries)),
        Message::Configure { entries, replace: false } => To::Host(host::Message::Amend(entries)),
        Message::OpenLink { linked, keep_looks: true } => To::Host(host::Message::Link(linked)),
        Message::OpenLink { linked, keep_looks: false } => To::Host(host::Message::Address(linked)),
        Message::Refused(error) => To::Host(host::Message::Refused(error)),
        Message::AwaitSettings(awaited) => To::Host(host::Message::Awaited(awaited)),
        Message::Play(true) => To::Play,
        Message::Play(false) => To::Pause,
        Message::Act(action) => acted(action)?,
        Message::Type(field, text) => typed(field, text)?,
        Message::Commit => To::Explore(explore::Message::Commit),
        Message::Key(press) => To::Key(press),
        Message::Focused(true) => To::Focused,
        Message::Focused(false) => To::Blurred,
        Message::Pointer(surface, pointer) => To::Pointer(surface, pointer),
        Message::Wheel { surface, at, by, zoom, pans } => To::Wheel(surface, Wheel { at, by, zooms: zoom, pans }),
        Message::Resized(surface, size) => To::Resized(surface, size),
        Message::Import(text) => To::Transfer(Transfer::Board(text)),
        Message::ImportBegun => To::Transfer(Transfer::Begun),
        Message::ImportRead(reading) => To::Transfer(Transfer::Read(reading.map(|reading| vec![reading.into()]))),
        Message::ShowText(excerpt) => To::Transfer(Transfer::Show(excerpt)),
        Message::Notice(notice) => To::Notice(notice),
        Message::Timer(timer) => To::Timer(timer),
        Message::Progress(job, fraction) => To::Progress(job, fraction),
        Message::Reply(job, reply) => To::Reply(job, Rc::new(reply.into())),
    })
}

fn typed(field: Field, text: String) -> Option<shell::Message> {
    use shell::Message as To;
    Some(match field {
        Field::Slider => To::Explore(explore::Message::Slide(whole(&text).unwrap_or(u64::MAX))),
        Field::Speed => To::Explore(explore::Message::Speed(whole(&text).unwrap_or(1) as usize)),
        Field::Import => To::Dialog(dialogs::Message::TypeBoard(text)),
        Field::Address => To::Dialog(dialogs::Message::TypeAddress(text)),
        Field::Variants => To::Dialog(dialogs::Message::TypeVariants(text)),
        Field::Guess => To::Practice(practice::Message::Type(text)),
        _ => To::Explore(explore::Message::Type(field.text_box()?, text)),
    })
}

fn acted(action: Action) -> Option<shell::Message> {
    use explore::Message as Explore;
    use practice::Message as Practice;
    use shell::Message as To;
    Some(match action {
        Action::Set(..) => return None,
        Action::Example(number) => Command::Example(examples::current(number)?).into(),
        Action::DismissFault => Command::DismissFault.into(),
        Action::Use(square) => Command::Use(square).into(),
        Action::Zoom(surface, factor) => Command::Zoom(surface, factor).into(),
        Action::Fit(surface) => Command::Fit(surface).into(),
        Action::Cancel => Command::Cancel.into(),
        Action::Resume => Command::Resume.into(),
        Action::Open(panel) => Command::Open(panel).into(),
        Action::Export(export) => Command::Export(export).into(),
        Action::Present(true) => Command::Present.into(),
        Action::Present(false) => Command::StopPresenting.into(),
        Action::Undo => To::Explore(Explore::Undo),
        Action::Redo => To::Explore(Explore::Redo),
        Action::Clear => To::Explore(Explore::Clear),
        Action::Scatter => To::Explore(Explore::Scatter),
        Action::RemoveCrossed => To::Explore(Explore::FollowUp),
        Action::Tool(tool) => To::Explore(Explore::Tool(tool.into())),
        Action::More => To::Explore(Explore::ToggleMore),
        Action::Seek(step) => To::Explore(Explore::Seek(step)),
        Action::Back => To::Explore(Explore::Back),
        Action::Forward => To::Explore(Explore::Forward),
        Action::Play(true) => To::Explore(Explore::Play),
        Action::Play(false) => To::Explore(Explore::Pause),
        Action::Pace(pace) => To::Explore(Explore::Pace(pace)),
        Action::Path(choice) => To::Explore(Explore::Path(choice)),
        Action::Overlay(overlay) => To::Explore(Explore::ToggleOverlay(overlay)),
        Action::Cost => To::Explore(Explore::ToggleCosts),
        Action::Language(language) => To::Explore(Explore::Language(language)),
        Action::Page(page) => To::Explore(Explore::Page(page)),
        Action::Pair(Some(pair), true) => To::Explore(Explore::GoTo(pair)),
        Action::Pair(pair, _) => To::Explore(Explore::PointOut(pair)),
        Action::Fold(step) => To::Explore(Explore::Fold(step)),
        Action::Choose(cell) => To::Explore(Explore::LightRepeats(cell)),
        Action::Close => To::Dialog(dialogs::Message::Close),
        Action::Invert => To::Dialog(dialogs::Message::Invert),
        Action::UseImport => To::Dialog(dialogs::Message::UseImport(0)),
        Action::ShareAs(controls) => To::Dialog(dialogs::Message::ShareAs(controls)),
        Action::NewExercise => To::Practice(Practice::NewExercise),
        Action::Say(word) if word == Prediction::Hit.word() => To::Practice(Practice::Predict(Prediction::Hit)),
        Action::Say(_) => To::Practice(Practice::Predict(Prediction::Compute)),
        Action::Check => To::Practice(Practice::Check),
        Action::Help => To::Practice(Practice::Help),
        Action::Again => To::Practice(Practice::Again),
    })
}

fn released(effect: effect::Effect) -> Option<Effect> {
    use effect::Effect as From;
    Some(match effect {
        From::Left(_) | From::MeasureFrame | From::Keep | From::Forget => return None,
        From::Focus(effect::Place::Text) | From::Reveal(effect::Place::Text) => return None,
        From::Start(job, request) => Effect::Start(job, Box::new((*request).into())),
        From::Stop => Effect::Stop,
        From::Wake(timer, delay) => Effect::Wake(timer, delay),
        From::Changed => Effect::Changed,
        From::Stepped => Effect::Stepped,
        From::Answered(attempt) => Effect::Answered(attempt.into()),
        From::Refused(error) => Effect::Refused(error),
        From::Export(export) => Effect::Export(export),
        From::EnterFullScreen => Effect::FullScreen(true),
        From::LeaveFullScreen => Effect::FullScreen(false),
        From::Focus(place) => Effect::Focus(place.id()),
        From::Reveal(place) => Effect::Reveal(place.id()),
        From::Consumed => Effect::Consumed,
        From::Tried(_) | From::Completed(..) => return None,
    })
}
