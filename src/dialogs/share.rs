//! The link, the snippets and the offline file.

use engine::count::grouped;
use teaching::puzzle::Setting;
use teaching::settings::brief::Part;
use teaching::settings::program::Language;
use teaching::settings::{Activity, Choice, Controls, Settings, link};

use super::exercise::ExerciseForm;
use super::{MAX_SHOWN_TEXT, Message};
use crate::export::Export;
use crate::export::share::{Form, MAX_SHARED_LINK, Share, folder, is_public};
use crate::html::{Node, el};
use crate::state::boards::linked;
use crate::store::record::Form as KeptForm;
use crate::ui::controls::{alert, export_button, note, read_only, row, section, segment, segments, text_input, toggle};

#[derive(Clone, Default)]
pub(crate) struct ShareForm {
    /// Where the app's files are served from, and the public address that the user gave for them.
    pub home: String,
    pub address: String,
    /// What readers can do.
    pub controls: Controls,
    /// Whether to share the code. With `None` it is shared only along with a step through it, which needs it.
    pub with_code: Option<bool>,
    pub is_stepping: bool,
    /// Whether a board in another's page has the app's header.
    pub with_header: bool,
    pub exercise: ExerciseForm,
    /// The link of the lesson's page that is being edited, if any.
    pub page: String,
    /// How tall the board is in a frame, once it has been measured.
    pub frame_height: Option<u32>,
}

impl ShareForm {
    pub fn of(&self, settings: &Settings, form: &Form) -> Share {
        let mut settings = Settings { controls: self.controls, ..self.exercise.set(settings) };
        // Code of one's own is all that there is to share.
        let with_code = self.has_code() || !settings.puzzle.facts().has_answer();
        settings.program.given.take_if(|_| !with_code || settings.activity != Activity::Code);
        // From the header a learner could open Share, and so see what is hidden.
        let is_bare = matches!(form, Form::Snippet | Form::Iframe) || settings.brief.keeps_a_secret();
        settings.brief.hide.set(Part::Header, is_bare && !self.with_header && settings.has_header());
        Share::new(settings, self.public_home(), self.frame_height)
    }

    pub(super) fn has_code(&self) -> bool {
        self.with_code.unwrap_or(self.is_stepping)
    }

    /// What a reload must not lose.
    pub fn form(&self) -> Option<KeptForm> {
        let ExerciseForm { is_own, is_open, question, brief, goal } = &self.exercise;
        (*is_own && *is_open || !self.page.is_empty()).then(|| {
            let board =
                linked(&format!("problem={}&question={}", question.facts().problem.name, question.facts().name));
            let mut chosen = Settings { brief: brief.clone(), controls: self.controls, ..board };
            chosen.follow_ask();
            let (goal, page) = (goal.clone(), self.page.clone());
            KeptForm { choices: link::write(&chosen), goal, page, with_code: self.has_code() }
        })
    }

    pub(super) fn restore(&mut self, KeptForm { choices, goal, page, with_code }: KeptForm) {
        self.fill(&linked(&choices), page);
        self.exercise.is_open |= goal.is_some();
        (self.exercise.goal, self.with_code) = (goal, with_code.then_some(true));
    }

    /// Fills the form with all that a lesson's page has besides its board.
    pub(super) fn fill(&mut self, settings: &Settings, page: String) {
        self.exercise = ExerciseForm { is_own: true, ..ExerciseForm::of(settings) };
        (self.controls, self.with_code, self.page) = (settings.controls, Some(settings.code().is_some()), page);
    }

    /// Why nothing can be handed out yet.
    pub fn fault(&self, settings: &Settings) -> Option<String> {
        self.exercise.fault(settings, self.controls)
    }

    fn public_home(&self) -> String {
        folder(&self.address).or_else(|| folder(&self.home)).unwrap_or_else(|| self.home.clone())
    }

    /// What readers can do, and the exercise.
    fn options(&self, settings: &Settings, link: &str) -> Node<Message> {
        let mut readers = segments("Readers can");
        for offer in Setting::Controls.key().offers(settings.puzzle.problem()) {
            let Choice::Controls(controls) = offer.choice else { continue };
            readers.push(segment(offer.label, self.controls == controls, Message::ShareAs(controls)));
        }
        let has_code =
            settings.activity == Activity::Code && settings.code().is_some() && settings.puzzle.facts().has_answer();
        let code = has_code.then(|| toggle("Include my code", self.has_code(), Message::ToggleCode));
        el("div", "stack")
            .child(row().child(el("span", "hint").text("Readers can")).child(readers).maybe(code))
            .child(self.exercise.view(settings, link, self.fault(settings).as_deref()))
    }

    /// `<knightly-builder>` holds the teacher's lesson, and places its children.
    pub(super) fn lessons(&self, settings: &Settings) -> Node<Message> {
        let page = Self { with_header: false, ..self.clone() }.of(settings, &Form::Snippet);
        let link = page.usable_hash().unwrap_or_default();
        el("knightly-builder", "")
            .attr("link", &link)
            .attr("fault", &self.fault(settings).unwrap_or_default())
            .attr("home", &self.home)
            .attr("published", &self.public_home())
            .flag("remember", settings.remembers())
            .attr("editing", &self.page)
            .on_input(Message::from_builder)
            .child(self.options(settings, &link).attr("slot", "options"))
            .maybe((!is_public(&self.home)).then(|| self.address_box().attr("slot", "address")))
    }

    pub(super) fn view(&self, settings: &Settings) -> Node<Message> {
        let (share, embedded) = (self.of(settings, &Form::Link), self.of(settings, &Form::Snippet));
        let (hash, is_ready) = (embedded.usable_hash(), self.fault(settings).is_none());
        let length = if hash.is_some() { share.link().len() } else { usize::MAX };
        // The other two are about as long as the link, and are not made unless they can be shown.
        let copyable = |title: &str, name: &str, text: fn(&Share) -> String, export, in_address: bool| {
            let share = if export == Export::Link { &share } else { &embedded };
            let too_long = in_address && length > MAX_SHARED_LINK;
            let offered = is_ready && !too_long && share.has_home();
            let copy = export_button("Copy", export).label(&format!("Copy the {name}")).enabled(offered);
            let body = match length {
                _ if !is_ready => note("Finish the exercise first, above."),
                _ if too_long => note("This board is too large for an address. Use the script or the file."),
                _ if !offered => note("This needs the public address, above."),
                usize::MAX => note("Millions of characters."),
                MAX_SHOWN_TEXT.. => note(&format!("About {} characters.", grouped(length / 1_000 * 1_000))),
                _ => read_only(name, &text(share), if export == Export::Link { 2 } else { 3 }),
            };
            el("div", "stack section")
                .child(el("div", "toolbar").child(el("h3", "").text(title)).child(copy))
                .child(body)
        };
        let header = toggle("With the app's header", self.with_header, Message::ToggleHeader);
        let runs_python = settings.activity == Activity::Code && settings.program.language == Language::Python;
        let file = row()
            .child(export_button("Download the file", Export::OfflineFile).enabled(is_ready))
            .child(el("span", "hint").text("This board in one HTML file that works offline."))
            .child_if(runs_python, note("Python itself is not in it. A lesson's file holds that too."));
        el("div", "stack")
            .maybe((!is_public(&self.home)).then(|| self.address_box()))
            .child(self.options(settings, hash.as_deref().unwrap_or_default()))
            .child(copyable("Link", "link", Share::link, Export::Link, true))
            .child(copyable("In your own page", "script and element", Share::snippet, Export::Snippet, false))
            .child(copyable("In an LMS or a notebook", "iframe", Share::iframe, Export::Iframe, true))
            .child_if(
                self.controls == Controls::Full && self.exercise.set(settings).brief.edit.is_none(),
                row().child(header),
            )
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
