//! A tree of elements, as plain data: the page is patched to match one, and files are written from one.
//! Text is never parsed on the way in and always escaped on the way out.

use std::convert::Infallible;

use engine::count::digit_groups;
use teaching::steps::VERBATIM;

use crate::draw::Scene;

/// `M` is the type of the messages that it sends.
pub(crate) struct Element<M> {
    /// Empty for text.
    pub tag: &'static str,
    pub text: String,
    /// A name that begins with `--` is a CSS property.
    pub attributes: Vec<(&'static str, String)>,
    pub children: Vec<Node<M>>,
    pub messages: Vec<(Trigger, M)>,
    /// The message for a new value of its field.
    pub input: Option<Box<dyn Fn(String) -> M>>,
    pub surface: Option<Surface>,
    /// What a canvas shows.
    pub scene: Option<Scene>,
}

/// Boxed, so that the builder's many moves are of one pointer.
pub(crate) struct Node<M>(pub Box<Element<M>>);

/// Elements for a file, which send nothing.
pub(crate) type Markup = Node<Infallible>;

/// What makes an element send a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    Click,
    /// The pointer or the focus comes to it, or leaves it.
    Point,
    Leave,
    /// The Enter key, pressed in a field.
    Enter,
    Escape,
    Blur,
}

/// A canvas that is pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Board,
    Tree,
}

/// An element with a class, or with none if that is empty.
pub(crate) fn el<M>(tag: &'static str, class: &str) -> Node<M> {
    let mut node = nothing();
    node.0.tag = tag;
    if class.is_empty() { node } else { node.attr("class", class) }
}

pub(crate) fn text<M>(text: &str) -> Node<M> {
    let mut node = nothing();
    node.0.text = text.into();
    node
}

/// Holds a place, so that what follows keeps its elements, and their focus, when this comes and goes.
pub(crate) fn nothing<M>() -> Node<M> {
    let (text, attributes, children, messages) = Default::default();
    Node(Box::new(Element { tag: "", text, attributes, children, messages, input: None, surface: None, scene: None }))
}

/// Digits in threes. The style sets commas between them, so that they copy as one number. A float, a truth
/// or an infinity stays whole.
pub(crate) fn grouped_digits<M>(digits: &str) -> Node<M> {
    let (sign, digits) = digits.split_at(digits.starts_with('-').into());
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return el("span", "number").text(sign).text(digits);
    }
    digit_groups(digits).fold(el("span", "number").text(sign), |node, group| node.child(el("span", "").text(group)))
}

fn number_or_text<M>(run: &str) -> Node<M> {
    if run.len() > 3 && run.bytes().all(|byte| byte.is_ascii_digit()) { grouped_digits(run) } else { text(run) }
}

impl<M> Element<M> {
    pub fn message(&self, trigger: Trigger) -> Option<&M> {
        self.messages.iter().find(|message| message.0 == trigger).map(|message| &message.1)
    }
}

impl<M: 'static> Node<M> {
    /// Wraps every message in this tree as a parent's message.
    pub fn map<N: 'static>(self, wrap: fn(M) -> N) -> Node<N> {
        let Element { tag, text, attributes, children, messages, input, surface, scene } = *self.0;
        let children = children.into_iter().map(|child| child.map(wrap)).collect();
        let messages = messages.into_iter().map(|(trigger, message)| (trigger, wrap(message))).collect();
        let input = input.map(|input| Box::new(move |text| wrap(input(text))) as Box<dyn Fn(String) -> N>);
        Node(Box::new(Element { tag, text, attributes, children, messages, input, surface, scene }))
    }
}

impl<M> Node<M> {
    pub fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.retain(|attribute| attribute.0 != name);
        self.0.attributes.push((name, value.into()));
        self
    }

    pub fn number(self, name: &'static str, value: u64) -> Self {
        self.attr(name, &value.to_string())
    }

    /// A button that a double click presses only once, as one that toggles is anyway.
    pub fn once(self) -> Self {
        self.attr("data-once", "")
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
        self.child(child.unwrap_or_else(nothing))
    }

    pub fn text(self, content: &str) -> Self {
        self.child(text(content))
    }

    pub fn on(mut self, trigger: Trigger, message: M) -> Self {
        self.0.messages.push((trigger, message));
        self
    }

    pub fn on_input(mut self, message: impl Fn(String) -> M + 'static) -> Self {
        self.0.input = Some(Box::new(message));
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

    /// A sentence in which «», ‹›, ⟦⟧ and ⟨⟩ mark the words to stress.
    pub fn stressed(mut self, sentence: &str) -> Self {
        let (mut run, mut letters) = (String::new(), sentence.chars());
        while let Some(letter) = letters.next() {
            match letter {
                '«' | '‹' | '⟦' | '⟨' => self.push(text(&run)),
                '»' => self.push(el("b", "").child(number_or_text(&run))),
                '›' => self.push(el("b", "read").child(number_or_text(&run))),
                '⟧' => self.push(el("b", "read won").child(number_or_text(&run))),
                '⟩' => self.push(el("b", "own").child(number_or_text(&run))),
                _ => {
                    run.extend(if letter == VERBATIM { letters.next() } else { Some(letter) });
                    continue;
                }
            }
            run.clear();
        }
        self.text(&run)
    }

    /// Serializes the node as HTML, which for SVG's elements is also XML.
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

fn escape(text: &str, html: &mut String) {
    for letter in text.chars() {
        match letter {
            '&' => html.push_str("&amp;"),
            '<' => html.push_str("&lt;"),
            '>' => html.push_str("&gt;"),
            '"' => html.push_str("&quot;"),
            _ => html.push(letter),
        }
    }
}

/// A length to two places, or to none if it is whole.
pub fn hundredths(value: f64) -> String {
    // Adding zero turns -0 into 0.
    let rounded = (value * 100.0).round() / 100.0 + 0.0;
    format!("{rounded:.*}", if rounded.fract() == 0.0 { 0 } else { 2 })
}
