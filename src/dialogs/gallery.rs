//! The examples, each with its picture, and a search among them.

use engine::job::finish;
use teaching::problems::examples::examples;
use teaching::problems::facts::Example;
use teaching::settings::Settings;
use teaching::steps::{Frame, Query};

use crate::draw::Palette;
use crate::draw::layout::{Camera, Layout, Point};
use crate::draw::picture::Picture;
use crate::html::{Node, el};
use crate::state::boards::linked;
use crate::state::command::Command;
use crate::ui::controls::{canvas, classed_button, text_input};

/// The style scales it down.
const PICTURE: Point = Point::new(300.0, 220.0);

pub(crate) struct Gallery {
    pub search: String,
    shown: Vec<(&'static Example, Settings, Frame)>,
}

fn layout(settings: &Settings) -> Layout {
    Layout::new(settings.puzzle.size(), PICTURE, Camera::default())
}

impl Gallery {
    pub fn new() -> Self {
        let worked = |example: &'static Example| {
            let settings = linked(example.link);
            let Settings { puzzle, step, overlay, .. } = &settings;
            let query = Query {
                step: *step,
                overlay: *overlay,
                path: settings.path.clone(),
                window: layout(&settings).window(),
                ..Query::default()
            };
            let frame = finish(async |meter| puzzle.pose().stepper(meter).await.frame(&query, meter).await);
            (example, settings, frame)
        };
        Self { search: String::new(), shown: examples().into_iter().map(worked).collect() }
    }

    pub fn view<M: From<Command> + 'static>(&self, typed: fn(String) -> M, palette: &Palette) -> Node<M> {
        let (mut list, mut topic, search) = (el("div", "examples"), None, self.search.to_ascii_lowercase());
        for (example, settings, frame) in self.shown.iter() {
            let facts = settings.puzzle.facts();
            let words = [example.title, example.notice, example.topic.heading(), facts.label, facts.problem.label]
                .join(" ")
                .to_ascii_lowercase();
            if !search.split(' ').all(|word| words.contains(word)) {
                continue;
            }
            if topic.replace(example.topic) != Some(example.topic) {
                list.push(el("h3", "").text(example.topic.heading()));
            }
            let picture = Picture {
                path: settings.path.is_some(),
                ..Picture::still(settings.puzzle.setup(), frame, layout(settings), palette, settings.names())
            };
            let button = classed_button("example", "", Command::Example(example).into()).child(canvas(picture.scene()));
            list.push(
                button.child(el("b", "").text(example.title)).text(" ").child(el("span", "").text(example.notice)),
            );
        }
        let field = text_input("Search the examples", &self.search)
            .attr("class", "wide")
            .attr("placeholder", "Search")
            .on_input(typed);
        let none = el("p", "hint").attr("role", "status").text(if topic.is_none() {
            "No example has those words."
        } else {
            ""
        });
        el("div", "stack").child(field).child(none).child(list)
    }
}
