//! The state of one board, and `update(state, message) -> effects`.

mod actions;
mod configure;
mod dialogs;
mod edit;
mod examples;
mod history;
mod keyboard;
pub mod layout;
mod message;
mod player;
mod pointer;
mod schedule;
mod state;
pub mod tree_layout;
pub mod work;

pub use configure::LOOKS;
pub use dialogs::{Dialog, Excerpt, Import, MOST_SHOWN_TEXT};
pub use examples::{EXAMPLES, Example};
pub use keyboard::KEY_HELP;
pub use message::{
    Action, Effect, Export, Field, KeyPress, Message, Panel, PathChoice, Phase, Pointer, Surface, Timer,
};
pub use player::SPEEDS;
pub use state::{State, Tool};

/// Applies a message, and says what the outside world must then do.
pub fn update(state: &mut State, message: Message) -> Vec<Effect> {
    let before = state.configured.then(|| state.settings.clone());
    let by_user = matches!(message, Message::Act(_) | Message::Type(..) | Message::Key(_) | Message::Pointer(..));
    state.touched |= by_user;
    let (pointing, typing) = (matches!(message, Message::Pointer(..)), matches!(message, Message::Type(..)));
    match message {
        // The browser may have done these already.
        Message::Act(action @ (Action::Close | Action::Present(false))) => state.act(action),
        // The settings that are on their way would undo it.
        _ if by_user && state.awaits_settings => {}
        Message::AwaitSettings(awaits) => state.await_settings(awaits),
        Message::Configure { entries, replace } => state.configure(entries, replace),
        Message::OpenLink { linked, keep_looks } => state.open_link(linked, keep_looks),
        Message::Refused(error) => state.refuse(error),
        Message::Play(playing) => state.play(playing),
        Message::Act(action) => state.act(action),
        Message::Type(field, text) => state.type_into(field, text),
        Message::Commit => state.commit_draft(),
        Message::Focused(focused) => state.cursor_shown = focused && !state.is_pressed(),
        Message::Key(press) => state.press(&press),
        Message::Pointer(surface, pointer) => state.point(surface, pointer),
        Message::Wheel { surface, at, by, zoom, pans } => state.wheel(surface, at, by, zoom, pans),
        Message::Resized(surface, size) => state.sizes[surface as usize] = size,
        Message::Import(text) => state.import(text),
        Message::ImportBegun => state.dialog = Some(Dialog::Import(Import { awaited: true, ..Import::default() })),
        Message::ImportRead(reading) => state.finish_import(reading),
        Message::ShowText(excerpt) => (state.dialog, state.playing) = (Some(Dialog::Text(excerpt)), false),
        Message::Notice(text) => state.notify(text),
        Message::Timer(timer) => state.wake(timer),
        Message::Progress(job, fraction) => state.note_progress(job, fraction),
        Message::Reply(job, reply) => state.receive(job, reply),
    }
    // A drag and a half-typed field each build on the board that they began with.
    if before.as_ref().is_some_and(|before| before.puzzle != state.settings.puzzle) {
        state.draft.take_if(|_| !typing);
        if !pointing {
            state.gesture = Default::default();
        }
    }
    if state.configured {
        state.settle(before);
    }
    std::mem::take(&mut state.effects)
}
