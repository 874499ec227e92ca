//! The link, the snippets and the offline file.

use super::{MAX_SHOWN_TEXT, Message};
use crate::config::{Activity, Choice, Controls, Settings};
use crate::count::grouped;
use crate::export::Export;
use crate::export::share::{MAX_SHARED_LINK, Share, folder, is_public};
use crate::html::{Node, el};
use crate::puzzle::Setting;
use crate::ui::controls::{alert, export_button, note, read_only, row, section, segment, segments, text_input, toggle};

#[derive(Clone, Default)]
pub(crate) struct ShareForm {
    /// Where the app's files are served from, and the public address that the user gave for them.
    pub home: String,
    pub address: String,
    /// What readers can do.
    pub controls: Controls,
    pub with_code: bool,
    /// How tall the board is in a frame, once it has been measured.
    pub frame_height: Option<u32>,
}

impl ShareForm {
    pub fn of(&self, settings: &Settings) -> Share {
        let home = folder(&self.address).or_else(|| folder(&self.home)).unwrap_or_else(|| self.home.clone());
        let mut settings = Settings { controls: self.controls, ..settings.clone() };
        settings.program.given.take_if(|_| !self.with_code || settings.activity != Activity::Code);
        Share::new(settings, home, self.frame_height)
    }

    pub(super) fn view(&self, settings: &Settings) -> Node<Message> {
        let share = self.of(settings);
        let length = share.link().len();
        // The other two are about as long as the link, and are not made unless they can be shown.
        let copyable = |title: &str, name: &str, text: fn(&Share) -> String, export, in_address: bool| {
            let too_long = in_address && length > MAX_SHARED_LINK;
            let offered = !too_long && share.has_home();
            let copy = export_button("Copy", export).label(&format!("Copy the {name}")).enabled(offered);
            let body = match length {
                _ if too_long => note("This board is too large for an address. Use the script or the file."),
                _ if !offered => note("This needs the public address, above."),
                MAX_SHOWN_TEXT.. => note(&format!("About {} characters.", grouped(length / 1_000 * 1_000))),
                _ => read_only(name, &text(&share), if export == Export::Link { 2 } else { 3 }),
            };
            el("div", "stack section")
                .child(el("div", "toolbar").child(el("h3", "").text(title)).child(copy))
                .child(body)
        };
        let mut readers = segments("Readers can");
        for offer in Setting::Controls.key().offers(settings.puzzle.problem()) {
            let Choice::Controls(controls) = offer.choice else { continue };
            readers.push(segment(offer.label, self.controls == controls, Message::ShareAs(controls)));
        }
        let has_code = settings.activity == Activity::Code && settings.code().is_some();
        let code = has_code.then(|| toggle("Include my code", self.with_code, Message::ToggleCode));
        let file = row()
            .child(export_button("Download the file", Export::OfflineFile))
            .child(el("span", "hint").text("This board in one HTML file that works offline."));
        el("div", "stack")
            .maybe((!is_public(&self.home)).then(|| self.address_box()))
            .child(row().child(el("span", "hint").text("Readers can")).child(readers).maybe(code))
            .child(copyable("Link", "link", Share::link, Export::Link, true))
            .child(copyable("In your own page", "script and element", Share::snippet, Export::Snippet, false))
            .child(copyable("In an LMS or a notebook", "iframe", Share::iframe, Export::Iframe, true))
            .child(section("As a file").child(file))
    }

    fn address_box(&self) -> Node<Message> {
        let wrong = !self.address.trim().is_empty() && folder(&self.address).is_none();
        let input = text_input("Public address", &self.address)
            .on_input(Message::TypeAddress)
            .attr("class", "wide")
            .attr("inputmode", "url")
            .attr("placeholder", "https://example.edu/knightly/");
        el("div", "tip stack")
            .child(
                el("p", "")
                    .text("Others cannot open this copy. At what public address will they find Knightly's files?"),
            )
            .child(input.flag("aria-invalid", wrong))
            .child_if(wrong, alert("Use a web address such as https://example.edu/knightly/, with no spaces."))
    }
}
