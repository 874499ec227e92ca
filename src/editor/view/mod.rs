//! The editor's parts of the page.

pub(crate) mod fields;
mod more;
mod question;
mod strides;
mod toolbar;

pub(crate) use question::Extras;

use teaching::problems::facts::Example;

use super::{Editor, Message};
use crate::html::{Node, el, nothing};
use crate::state::Shared;
use crate::ui::screen::{Screen, ViewContext};

impl Editor {
    /// The player and the details are left for the activity to fill in.
    pub fn view<M: From<Message> + 'static>(
        &self,
        cx: ViewContext<'_>,
        shared: &Shared,
        extras: Extras<M>,
    ) -> Screen<M> {
        let (settings, draft, editing) = (cx.settings, self.draft.as_ref(), shared.shows_tools());
        let more = (editing && self.more_open && settings.may_edit_all())
            .then(|| el("div", "over").child(more::view(settings, draft)).map(M::from));
        let question = question::view(self, cx, editing, extras);
        Screen {
            lead: el("div", "lead").maybe(self.example.map(tip)).child(question).maybe(more),
            tools: editing.then(|| toolbar::view(self, shared).map(M::from)),
            over: self.numbered.filter(|_| editing).map(|square| fields::on_square(square, draft, cx).map(M::from)),
            player: None,
            details: nothing(),
        }
    }
}

fn tip<M>(example: &Example) -> Node<M> {
    el("p", "tip").child(el("b", "").text(example.title).text(". ")).text(example.notice)
}
