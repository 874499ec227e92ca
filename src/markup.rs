//! A tree of elements, as plain data: the page is patched to match one, and files are written from one.
//! Text is never parsed on the way in and always escaped on the way out.

use crate::app::{Action, Field, Surface};
use crate::draw::Scene;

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

/// Boxed, so that the builder's many moves are of one pointer.
#[derive(Debug, Default)]
pub struct Node(pub Box<Element>);

/// An element with a class, or with none if that is empty.
#[inline(never)]
pub fn el(tag: &'static str, class: &str) -> Node {
    let mut node = Node::default();
    node.0.tag = tag;
    if class.is_empty() { node } else { node.attr("class", class) }
}

#[inline(never)]
pub fn text(text: &str) -> Node {
    let mut node = Node::default();
    node.0.text = text.into();
    node
}

/// Holds a place, so that what follows keeps its elements, and their focus, when this comes and goes.
pub fn nothing() -> Node {
    text("")
}

impl Node {
    #[inline(never)]
    pub fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.retain(|attribute| attribute.0 != name);
        self.0.attributes.push((name, value.into()));
        self
    }

    #[inline(never)]
    pub fn number(self, name: &'static str, value: u64) -> Self {
        self.attr(name, &value.to_string())
    }

    /// An ARIA state, which is spelt out either way.
    #[inline(never)]
    pub fn flag(self, name: &'static str, value: bool) -> Self {
        self.attr(name, if value { "true" } else { "false" })
    }

    #[inline(never)]
    pub fn label(self, label: &str) -> Self {
        self.attr("aria-label", label)
    }

    #[inline(never)]
    pub fn child(mut self, child: Self) -> Self {
        self.push(child);
        self
    }

    #[inline(never)]
    pub fn push(&mut self, child: Self) {
        self.0.children.push(child);
    }

    #[inline(never)]
    pub fn child_if(self, shown: bool, child: Self) -> Self {
        self.child(if shown { child } else { nothing() })
    }

    #[inline(never)]
    pub fn maybe(self, child: Option<Self>) -> Self {
        self.child(child.unwrap_or_default())
    }

    #[inline(never)]
    pub fn text(self, content: &str) -> Self {
        self.child(text(content))
    }

    #[inline(never)]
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

    #[inline(never)]
    pub fn showing(mut self, scene: Scene) -> Self {
        self.0.scene = Some(scene);
        self
    }

    /// A sentence from a lesson, with its stresses.
    pub fn stressed(mut self, sentence: &str) -> Self {
        let mut run = String::new();
        for letter in sentence.chars() {
            match letter {
                '«' | '‹' => self.push(text(&run)),
                '»' => self.push(el("b", "").text(&run)),
                '›' => self.push(el("b", "read").text(&run)),
                _ => {
                    run.push(letter);
                    continue;
                }
            }
            run.clear();
        }
        self.text(&run)
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.0.attributes.iter().find(|attribute| attribute.0 == name).map(|attribute| attribute.1.as_str())
    }

    /// As HTML, which for SVG's elements is also XML.
    pub fn html(&self) -> String {
        let mut html = String::new();
        self.write(&mut html);
        html
    }

    fn write(&self, html: &mut String) {
        let Element { tag, text, attributes, children, .. } = &*self.0;
        if tag.is_empty() {
            return escape(text, html);
        }
        *html += &format!("<{tag}");
        for (name, value) in attributes {
            *html += &format!(" {name}=\"");
            escape(value, html);
            html.push('"');
        }
        html.push('>');
        children.iter().for_each(|child| child.write(html));
        *html += &format!("</{tag}>");
    }
}

fn escape(mut text: &str, html: &mut String) {
    while let Some(at) = text.bytes().position(|byte| matches!(byte, b'&' | b'<' | b'>' | b'"')) {
        html.push_str(&text[..at]);
        html.push_str(match text.as_bytes()[at] {
            b'&' => "&amp;",
            b'<' => "&lt;",
            b'>' => "&gt;",
            _ => "&quot;",
        });
        text = &text[at + 1..];
    }
    html.push_str(text);
}

/// A length to two places. Printing floats in full would add 20 KB to the wasm.
pub fn hundredths(value: f64) -> String {
    let scaled = (value.abs() * 100.0 + 0.5) as u64;
    let sign = if value < 0.0 && scaled > 0 { "-" } else { "" };
    if scaled.is_multiple_of(100) {
        format!("{sign}{}", scaled / 100)
    } else {
        format!("{sign}{}.{:02}", scaled / 100, scaled % 100)
    }
}
