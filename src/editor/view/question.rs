//! The question with its fields, and its answer.

use teaching::puzzle::Setting;
use teaching::settings::Field;
use teaching::settings::brief::Part;

use super::fields::{self, box_of};
use super::strides;
use crate::editor::{Editor, Message, TextBox};
use crate::html::{Node, el};
use crate::ui::controls::classed_button;
use crate::ui::question::{answer, card_of, fixed, hidden_answer, mistake, sentence};
use crate::ui::screen::ViewContext;

/// What an activity adds to the card.
pub(crate) struct Extras<M> {
    pub beside_answer: Option<Node<M>>,
    pub under_answer: Option<Node<M>>,
}

pub fn view<M: From<Message> + 'static>(
    editor: &Editor,
    cx: ViewContext<'_>,
    editing: bool,
    extras: Extras<M>,
) -> Node<M> {
    let (settings, draft) = (cx.settings, editor.draft.as_ref());
    let mut boxes: Vec<TextBox> =
        settings.sentence_parts().iter().filter_map(|part| part.1.map(TextBox::Field)).collect();
    boxes.retain(|&text_box| text_box != box_of(Setting::Strides));
    let typed = |field, value: &str| match field {
        _ if !settings.may_edit(field.setting()) => fixed(field, value),
        Field::Input(at) => fields::recurrence_input(draft, at, settings),
        Field::Setting(Setting::Strides) => {
            classed_button("opener", value, Message::ToggleStrides).flag("aria-expanded", editor.strides_open)
        }
        _ => fields::input(draft, field, value),
    };
    let shows_strides =
        editing && editor.strides_open && settings.may_edit_all() && settings.puzzle.facts().takes(Setting::Strides);
    // After a refused entry, the answer on show belongs to the last good settings.
    let stale = cx.refused || draft.is_some_and(|draft| draft.error.is_some() && draft.is_of_the_puzzle());
    // While the text is being typed, its mistake is told under it.
    let mistaken = cx.mistake.filter(|_| !editor.is_typing_in(Field::Setting(Setting::Recurrence)));
    let mistaken = mistaken.map(|it| mistake::<Message>(it, settings).map(M::from));
    card_of()
        .child(sentence(settings, if editing { &typed } else { &fixed }).map(M::from))
        .maybe(shows_strides.then(|| strides::view(settings, draft).map(M::from)))
        .child(
            el("div", if stale { "result stale" } else { "result" })
                .child(if cx.hidden.has(Part::Answer) { hidden_answer() } else { answer(cx.summary) })
                .maybe(extras.beside_answer)
                .maybe(fields::error(draft, &boxes).or(mistaken)),
        )
        .maybe(extras.under_answer)
        .maybe(fields::error(draft, &[box_of(Setting::Path)]))
}
