//! Calls in JavaScript.

use engine::table::Method;

use super::translator::{Js, PRIMARY, Translator, primary};
use crate::code::Op;
use crate::machine::Kinds;
use crate::syntax::{Kind, Node};

impl<'a> Translator<'a> {
    /// Where the table keeps the cell with these arguments: `dp[i][j]`.
    pub fn entry(&self, key: &[String]) -> String {
        let axes = &self.plan.run.machine.memo.axes;
        let index = |(at, text): (usize, &String)| {
            if axes[at].has_truths { format!("[Number({text})]") } else { format!("[{text}]") }
        };
        self.plan.table.clone() + &key.iter().enumerate().map(index).collect::<String>()
    }

    fn own_call(&mut self, node: &'a Node<'a>, function: usize) -> String {
        let outline = self.plan.outline;
        if function != outline.table || self.plan.method != Method::Table {
            let function = &outline.functions[function];
            return format!(
                "{}({})",
                self.name(function.name),
                self.listed(&function.arguments(node).unwrap_or_default())
            );
        }
        let key: Vec<String> = self.plan.key(node).into_iter().map(|argument| self.text(argument)).collect();
        self.plan.reader.as_ref().map_or_else(|| self.entry(&key), |reader| format!("{reader}({})", key.join(", ")))
    }

    pub fn call(&mut self, node: &'a Node<'a>) -> Js {
        let name = node.parts[0].text;
        if let Some(function) = self.plan.outline.function(name) {
            return primary(self.own_call(node, function));
        }
        let value = |it: &'a Node<'a>| if let Kind::Keyword = it.kind { &it.parts[1] } else { it };
        let arguments: Vec<&Node<'_>> = node.parts[1..].iter().map(value).collect();
        let [met, ..] = self.met(node, |op| matches!(op, Op::Apply { .. }));
        let is_a_choice_of_several = node.parts.get(2).is_some_and(|it| !matches!(it.kind, Kind::Keyword));
        let is_plain = |it: &&Node<'_>| {
            !self.met(it, |op| matches!(op, Op::Fold { .. }))[0].has(Kinds::TRUTH | Kinds::TEXT | Kinds::LIST)
        };
        primary(match (name, &arguments[..]) {
            ("min" | "max", all) if is_a_choice_of_several && !self.is_big && all.iter().all(is_plain) => {
                format!("Math.{name}({})", self.listed(all))
            }
            ("min" | "max", all) if is_a_choice_of_several => format!("{name}([{}])", self.listed(all)),
            ("any" | "all", [generator @ Node { kind: Kind::Comprehension(None), .. }]) => {
                self.search(if name == "any" { "some" } else { "every" }, generator)
            }
            ("sum", _)
                if self.met(node.parts[1].parts.first().unwrap_or(node), |_| true)[1].has(Kinds::LIST)
                    && arguments.len() > 1 =>
            {
                return self.refuse(node);
            }
            ("min" | "max" | "sum" | "any" | "all" | "enumerate", [items, others @ ..]) => {
                let comma = if others.is_empty() { "" } else { ", " };
                format!("{name}({}{comma}{})", self.iterable(items), self.listed(others))
            }
            ("zip", all) if !met.has(Kinds::DICT) => format!("zip({})", self.listed(all)),
            ("list" | "tuple", []) => "[]".into(),
            ("list" | "tuple", [items]) => format!("[...{}]", self.iterable(items)),
            ("set", []) => "new Set()".into(),
            ("set", [items]) => format!("distinct({})", self.iterable(items)),
            ("sorted", [items]) => format!("[...{}].sort((x, y) => compare(x, y))", self.iterable(items)),
            ("sorted", [items, reverse]) => {
                let way = self.test(reverse).within(PRIMARY);
                format!("[...{}].sort((x, y) => ({way} ? compare(y, x) : compare(x, y)))", self.iterable(items))
            }
            ("reversed", [items]) => format!("[...{}].reverse()", self.iterable(items)),
            ("range", _) => format!("[...{}]", self.range(node)),
            ("len", [of]) if met.has(Kinds::SET | Kinds::DICT) => {
                let size = format!("{}.size", self.operand(of, PRIMARY));
                return self.whole(size);
            }
            ("len", [of]) => {
                let length = format!("{}.length", self.sequence(of));
                return self.whole(length);
            }
            (_, [only]) => return self.conversion(node, only, met),
            ("int", [digits, base]) if !self.is_big => {
                format!("parseInt({}.replace(\"0b\", \"\"), {})", self.operand(digits, PRIMARY), self.text(base))
            }
            _ => return self.refuse(node),
        })
    }

    fn conversion(&mut self, node: &'a Node<'a>, only: &'a Node<'a>, met: Kinds) -> Js {
        let (name, text) = (node.parts[0].text, self.text(only));
        let infinity =
            only.constant().and_then(|it| it.string().ok()?.parse::<f64>().ok()).filter(|it| !it.is_finite());
        primary(match name {
            "float" if infinity.is_some() => {
                return self.literal(&crate::value::Value::Float(infinity.unwrap_or_default()));
            }
            "float" => format!("Number({text})"),
            "int" if self.is_big && !met.has(Kinds::FLOAT) => format!("BigInt({text})"),
            "int" if self.is_big && met.has(Kinds::HUGE) => return self.refuse(node),
            "int" if met.has(Kinds::FLOAT) => return self.whole(format!("Math.trunc(Number({text}))")),
            "int" => format!("Number({text})"),
            "abs" if !self.is_big => format!("Math.abs({text})"),
            "abs" if met.has(Kinds::TRUTH) => format!("mixed({text}, abs, 0n)"),
            "bool" => format!("truthy({text})"),
            "abs" | "bin" => format!("{name}({text})"),
            "ord" => return self.whole(format!("({text}).codePointAt(0)")),
            "str" if !met.has(Kinds::FLOAT | Kinds::TRUTH) => format!("String({text})"),
            _ => return self.refuse(node),
        })
    }

    pub fn method(&mut self, node: &'a Node<'a>) -> Js {
        let [of, word, arguments @ ..] = &node.parts[..] else { return self.refuse(node) };
        let (all, [_, wanted, _]) =
            (Vec::from_iter([of].into_iter().chain(arguments)), self.met(node, |op| matches!(op, Op::Apply { .. })));
        let count = match (word.text, arguments) {
            ("get", _) => return primary(format!("get({})", self.listed(&all))),
            ("count", _) => format!("count({})", self.listed(&all)),
            ("bit_count", _) => format!("count(bin({}), \"1\")", self.text(of)),
            ("bit_length", _) => format!("bin({}).replace(/-?0b0?/, \"\").length", self.text(of)),
            (_, [end, bounds @ ..]) if !wanted.has(Kinds::LIST) => {
                let method = if word.text == "startswith" { "startsWith" } else { "endsWith" };
                let within = Vec::from_iter([of].into_iter().chain(bounds));
                return primary(match bounds {
                    [] => format!("{}.{method}({})", self.operand(of, PRIMARY), self.text(end)),
                    _ => format!("Boolean(part({})?.{method}({}))", self.listed(&within), self.text(end)),
                });
            }
            _ => return self.refuse(node),
        };
        self.whole(count)
    }
}
