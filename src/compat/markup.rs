//! A tree of elements that send the released actions.

pub use crate::html::hundredths;

use super::app::{Action, Field};
use crate::draw::Scene;
use crate::html::{self, Markup, Surface, Trigger};

#[deprecated(note = "use the `knightly-board` element")]
#[derive(Debug, Default)]
pub struct Element {
    /// Empty for text.
    pub tag: &'static str,
    pub text: String,
    /// A name that begins with `--` is a CSS property.
    pub attributes: Vec<(&'static str, String)>,
    pub children: Vec<Node>,
    pub click: Option<Action>,
    /// Sent when the pointer or the focus comes to it.
    pub hover: Option<Action>,
    pub field: Option<Field>,
    pub surface: Option<Surface>,
    /// What a canvas shows.
    pub scene: Option<Scene>,
}

#[deprecated(note = "use the `knightly-board` element")]
#[derive(Debug, Default)]
pub struct Node(pub Box<Element>);

/// An element with a class, or with none if that is empty.
#[deprecated(note = "use the `knightly-board` element")]
pub fn el(tag: &'static str, class: &str) -> Node {
    let mut node = Node::default();
    node.0.tag = tag;
    if class.is_empty() { node } else { node.attr("class", class) }
}

#[deprecated(note = "use the `knightly-board` element")]
pub fn text(text: &str) -> Node {
    let mut node = Node::default();
    node.0.text = text.into();
    node
}

/// Holds a place, so that what follows keeps its elements, and their focus, when this comes and goes.
#[deprecated(note = "use the `knightly-board` element")]
pub fn nothing() -> Node {
    text("")
}

impl Node {
    pub fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.retain(|attribute| attribute.0 != name);
        self.0.attributes.push((name, value.into()));
        self
    }

    pub fn number(self, name: &'static str, value: u64) -> Self {
        self.attr(name, &value.to_string())
    }

    /// An ARIA state, which is spelt out either way.
    pub fn flag(self, name: &'static str, value: bool) -> Self {
        self.attr(name, if value { "true" } else { "false" })
    }

    pub fn label(self, label: &str) -> Self {
        self.attr("aria-label", label)
    }

    pub fn child(mut self, child: Self) -> Self {
        self.push(child);
        self
    }

    pub fn push(&mut self, child: Self) {
        self.0.children.push(child);
    }

    pub fn child_if(self, shown: bool, child: Self) -> Self {
        self.child(if shown { child } else { nothing() })
    }

    pub fn maybe(self, child: Option<Self>) -> Self {
        self.child(child.unwrap_or_default())
    }

    pub fn text(self, content: &str) -> Self {
        self.child(text(content))
    }

    pub fn on_click(mut self, action: Action) -> Self {
        self.0.click = Some(action);
        self
    }

    pub fn on_hover(mut self, action: Action) -> Self {
        self.0.hover = Some(action);
        self
    }

    pub fn field(mut self, field: Field) -> Self {
        self.0.field = Some(field);
        self
    }

    pub fn surface(mut self, surface: Surface) -> Self {
        self.0.surface = Some(surface);
        self
    }

    pub fn showing(mut self, scene: Scene) -> Self {
        self.0.scene = Some(scene);
        self
    }

    /// A sentence from a lesson, with its stresses.
    pub fn stressed(mut self, sentence: &str) -> Self {
        self.0.children.extend(Self::plain(html::nothing().stressed(sentence)).0.children);
        self
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.0.attributes.iter().find(|attribute| attribute.0 == name).map(|attribute| attribute.1.as_str())
    }

    /// As HTML, which for SVG's elements is also XML.
    pub fn html(&self) -> String {
        self.current().html()
    }

    fn current(&self) -> Markup {
        let mut node = html::text(&self.0.text);
        (node.0.tag, node.0.attributes) = (self.0.tag, self.0.attributes.clone());
        self.0.children.iter().map(Self::current).fold(node, Markup::child)
    }

    pub(super) fn plain(markup: Markup) -> Self {
        Self::released(markup, &|_| None, &|_| None)
    }

    pub(super) fn released<M: Clone>(
        node: html::Node<M>,
        action: &dyn Fn(M) -> Option<Action>,
        field: &dyn Fn(M) -> Option<Field>,
    ) -> Self {
        let [click, hover] = [Trigger::Click, Trigger::Point].map(|trigger| action(node.0.message(trigger)?.clone()));
        let html::Element { tag, text, attributes, children, input, surface, scene, .. } = *node.0;
        let children = children.into_iter().map(|child| Self::released(child, action, field)).collect();
        let field = input.and_then(|input| field(input(String::new())));
        Self(Box::new(Element { tag, text, attributes, children, click, hover, field, surface, scene }))
    }
}
