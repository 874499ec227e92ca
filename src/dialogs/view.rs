use super::{Dialog, Dialogs, Excerpt, MAX_SHOWN_TEXT, Message, export, import, keys};
use crate::config::Settings;
use crate::count::grouped;
use crate::draw::Palette;
use crate::export::Export;
use crate::html::{Node, el};
use crate::problems::examples::examples;
use crate::state::command::Command;
use crate::ui::controls::{button, classed_button, icon_button, note, primary, read_only, row, toast};

impl Dialogs {
    pub fn view(&self, settings: &Settings, palette: &Palette, notice: Option<&str>) -> Option<Node<Message>> {
        let (title, body) = match self.open.as_ref()? {
            Dialog::Examples => ("Examples", gallery()),
            Dialog::Share => ("Share and embed", self.share.view(settings)),
            &Dialog::Export { tabled, long_numbers } => {
                ("Export", export::view(settings, tabled, long_numbers, &self.worksheet))
            }
            Dialog::Import(import) => ("Paste or open a board", import::view(import, settings, palette)),
            Dialog::Forget => ("Forget my work?", forget()),
            Dialog::Keys => ("Keys", keys::view()),
            Dialog::Text(excerpt) => (excerpt.title, text(excerpt)),
        };
        let close = icon_button("Close", "M6 6l12 12M18 6 6 18", Message::Close);
        let head = el("div", "toolbar").child(el("h2", "").attr("id", "dialog-title").text(title)).child(close);
        let sheet = el("div", "sheet")
            .child(head)
            .child(body)
            .child(el("div", "").attr("role", "status").maybe(notice.map(toast)));
        Some(el("dialog", "").attr("part", "dialog").attr("aria-labelledby", "dialog-title").child(sheet))
    }
}

fn text(Excerpt { title, beginning, length }: &Excerpt) -> Node<Message> {
    let cut = (*length > MAX_SHOWN_TEXT).then(|| {
        let (shown, all) = (grouped(MAX_SHOWN_TEXT), grouped(length));
        note(&format!("These are the first {shown} characters of {all}. Copying them all takes the whole text."))
    });
    let copy = row().child(primary("Copy", Command::Export(Export::DialogText)));
    el("div", "stack").child(read_only(title, beginning, 8)).maybe(cut).child(copy)
}

fn forget() -> Node<Message> {
    let words = "This browser keeps your boards and how far you have come in each exercise. None of it leaves this device. Forgetting it cannot be undone; the board on show stays. Close any other tab that has Knightly open first, or it will keep its work again.";
    let buttons = row().child(primary("Forget it", Command::Forget)).child(button("Keep it", Message::Close));
    el("div", "stack").child(el("p", "").text(words)).child(buttons)
}

fn gallery() -> Node<Message> {
    let (mut list, mut topic) = (el("div", "examples"), None);
    for example in examples() {
        if topic.replace(example.topic) != Some(example.topic) {
            list.push(el("h3", "").text(example.topic.heading()));
        }
        let button = classed_button("example", "", Command::Example(example).into());
        list.push(button.child(el("b", "").text(example.title)).text(" ").child(el("span", "").text(example.notice)));
    }
    list
}
