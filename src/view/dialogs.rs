use super::controls::{icon_button, note, primary, row, toast};
use super::{Context, export, import};
use crate::app::{Action, Dialog, EXAMPLES, Excerpt, Export, KEY_HELP, MOST_SHOWN_TEXT};
use crate::count::grouped;
use crate::markup::{Node, el};

pub fn dialog(context: Context<'_>) -> Option<Node> {
    let state = context.state;
    let (title, body) = match state.dialog.as_ref()? {
        Dialog::Examples => ("Examples", examples()),
        Dialog::Share => ("Share and embed", export::share(state)),
        &Dialog::Export { tabled, long_numbers } => ("Export", export::export(state, tabled, long_numbers)),
        Dialog::Import(import) => ("Paste or open a board", import::import(context, import)),
        Dialog::Keys => ("Keys", keys()),
        Dialog::Text(excerpt) => (excerpt.title, text(excerpt)),
    };
    let close = icon_button("Close", "M6 6l12 12M18 6 6 18", Action::Close);
    let head = el("div", "toolbar").child(el("h2", "").attr("id", "dialog-title").text(title)).child(close);
    let sheet = el("div", "sheet")
        .child(head)
        .child(body)
        .child(el("div", "").attr("role", "status").maybe(state.notice.map(toast)));
    Some(el("dialog", "").attr("part", "dialog").attr("aria-labelledby", "dialog-title").child(sheet))
}

/// Text to select, for where the clipboard is closed to us.
pub fn read_only(label: &str, text: &str, rows: u64) -> Node {
    el("textarea", "").label(label).attr("readonly", "").number("rows", rows).attr("value", text)
}

fn text(Excerpt { title, beginning, length }: &Excerpt) -> Node {
    let cut = (*length > MOST_SHOWN_TEXT).then(|| {
        let (shown, all) = (grouped(MOST_SHOWN_TEXT), grouped(length));
        note(&format!("These are the first {shown} characters of {all}. Copying them all takes the whole text."))
    });
    let copy = row().child(primary("Copy", Action::Export(Export::DialogText)));
    el("div", "stack").child(read_only(title, beginning, 8)).maybe(cut).child(copy)
}

fn examples() -> Node {
    let mut list = el("div", "examples");
    for (number, example) in EXAMPLES.iter().enumerate() {
        if let Some(heading) = example.heading {
            list.push(el("h3", "").text(heading));
        }
        let button = el("button", "example").attr("type", "button").on_click(Action::Example(number));
        list.push(button.child(el("b", "").text(example.title)).text(" ").child(el("span", "").text(example.notice)));
    }
    list
}

fn keys() -> Node {
    let entry =
        |list: Node, (keys, what): &(&str, &str)| list.child(el("dt", "").text(keys)).child(el("dd", "").text(what));
    KEY_HELP.iter().fold(el("dl", "keys"), entry)
}
