//! Boxes that show what is being typed into them, and what is wrong with it.

use engine::board::Square;
use teaching::puzzle::Setting;
use teaching::settings::{Field, Settings};

use crate::editor::{Draft, Message, TextBox};
use crate::html::{Node, Trigger, el, hundredths};
use crate::state::effect::Place;
use crate::ui::controls::{alert, number_input, text_input};
use crate::ui::screen::ViewContext;

/// The field of a longer input scrolls.
const MAX_INPUT_LETTERS: usize = 44;

pub const fn box_of(setting: Setting) -> TextBox {
    TextBox::Field(Field::Setting(setting))
}

pub fn input(draft: Option<&Draft>, field: Field, value: &str) -> Node<Message> {
    text_box(draft, TextBox::Field(field), value).on_input(move |text| Message::Type(field, text))
}

/// A box that does not yet say where its text goes.
pub fn text_box(draft: Option<&Draft>, text_box: TextBox, value: &str) -> Node<Message> {
    let draft = draft.filter(|draft| draft.text_box == text_box);
    let label = if let TextBox::Field(field) = text_box { field.label() } else { "Go to call" };
    let is_number = !matches!(text_box, TextBox::Field(field) if !field.is_number());
    let input = (if is_number { number_input } else { text_input })(label, draft.map_or(value, |draft| &draft.text))
        .on(Trigger::Enter, Message::Commit)
        .on(Trigger::Escape, Message::Revert)
        .on(Trigger::Blur, Message::Commit);
    if draft.is_some_and(|draft| draft.error.is_some()) {
        input.flag("aria-invalid", true).attr("aria-describedby", "entry-error")
    } else {
        input
    }
}

/// A setting's own box, if the question takes it.
pub fn setting_input(draft: Option<&Draft>, setting: Setting, settings: &Settings) -> Option<Node<Message>> {
    let takes = settings.puzzle.facts().takes(setting);
    takes.then(|| input(draft, Field::Setting(setting), &settings.shown(Field::Setting(setting))))
}

/// The field of one of a recurrence's inputs.
pub fn recurrence_input(draft: Option<&Draft>, at: usize, settings: &Settings) -> Node<Message> {
    let (field, name) = (Field::Input(at), settings.input(at).map_or("", |input| input.0));
    let value = settings.shown(field);
    let typed = draft.filter(|draft| draft.text_box == TextBox::Field(field)).map_or(&value, |draft| &draft.text);
    let letters = typed.chars().take(MAX_INPUT_LETTERS).count().max(1) as u64;
    input(draft, field, &value).label(name).attr("class", "input").number("--characters", letters)
}

/// Lies over the square whose number it holds.
pub fn on_square(square: Square, draft: Option<&Draft>, cx: ViewContext<'_>) -> Node<Message> {
    let (field, centre) = (Field::Weight(square), cx.layout.rect(square).centre());
    let mut input = input(draft, field, &cx.settings.shown(field));
    input.0.messages.retain(|message| message.0 == Trigger::Escape);
    let input = input.on(Trigger::Enter, Message::NextNumber).on(Trigger::Blur, Message::CloseNumber);
    el("div", "on-square").attr("--x", &hundredths(centre.x)).attr("--y", &hundredths(centre.y)).child(
        input
            .attr("id", Place::Number.id())
            .attr("enterkeyhint", "next")
            .label(&format!("The number on {}", cx.settings.names().square(square))),
    )
}

/// The message for a bad entry, if it is in one of these boxes.
pub fn error<M>(draft: Option<&Draft>, boxes: &[TextBox]) -> Option<Node<M>> {
    let draft = draft.filter(|draft| boxes.contains(&draft.text_box))?;
    Some(alert(draft.error.as_ref()?).attr("id", "entry-error"))
}
