//! Expressions in JavaScript. Its own operator is used wherever the run met nothing on which the languages differ.

use super::translator::{CONDITIONAL, Js, PRIMARY, SUM, Translator, UNARY, collection, primary};
use crate::code::Op;
use crate::machine::Kinds;
use crate::syntax::{Kind, Node};
use crate::value::{Binary, Collection, Comparison, Unary};

const OR: u8 = 3;
const AND: u8 = 4;
const EQUALITY: u8 = 8;
const RELATION: u8 = 9;

fn level(operator: Binary) -> u8 {
    match operator {
        Binary::Or | Binary::Xor | Binary::And => operator.level(),
        Binary::ShiftLeft | Binary::ShiftRight => 10,
        Binary::Add | Binary::Subtract => SUM,
        Binary::Power => 13,
        _ => 12,
    }
}

impl<'a> Translator<'a> {
    pub fn text(&mut self, node: &'a Node<'a>) -> String {
        self.expression(node).0
    }

    pub fn operand(&mut self, node: &'a Node<'a>, least: u8) -> String {
        self.expression(node).within(least)
    }

    pub fn listed(&mut self, nodes: &[&'a Node<'a>]) -> String {
        nodes.iter().map(|node| self.text(node)).collect::<Vec<_>>().join(", ")
    }

    pub fn expression(&mut self, node: &'a Node<'a>) -> Js {
        if let Some(value) = node.constant() {
            return self.literal(&value);
        }
        match (&node.kind, &node.parts[..]) {
            (Kind::Name, _) if node.text == "inf" && !self.is_assigned("inf") => primary("Infinity".into()),
            (Kind::Name, _) => primary(self.name(node.text)),
            (Kind::Unary(Unary::Not), [test]) => {
                let is_a_list = self.met(node, |_| true)[0].has(Kinds::LIST | Kinds::SET | Kinds::DICT);
                Js(format!("!{}", self.test_of(test, is_a_list).within(UNARY)), UNARY)
            }
            (Kind::Unary(operator), [inner]) => self.unary(*operator, node, inner),
            (Kind::Binary(operator), [a, b]) => self.binary(*operator, node, a, b),
            (Kind::Compare(all), parts) => {
                let mut each =
                    all.iter().zip(parts.windows(2)).map(|(&it, pair)| self.comparison(it, node, &pair[0], &pair[1]));
                let first = each.next().unwrap_or(primary(String::new()));
                each.fold(first, |all, next| Js(format!("{} && {}", all.within(AND), next.within(AND)), AND))
            }
            (Kind::And | Kind::Or, parts) => {
                match parts[..parts.len() - 1].iter().find(|part| self.may_be_a_list(part)) {
                    Some(_) => self.refuse(node),
                    None => self.logic(node, Self::expression),
                }
            }
            (Kind::Conditional, [value, test, other]) => {
                let test = self.test(test).within(OR);
                Js(format!("{test} ? {} : {}", self.text(value), self.text(other)), CONDITIONAL)
            }
            (Kind::Index, [of, at]) => self.index(node, of, at),
            (Kind::Slice, [of, from, to, step]) => {
                match (self.is_big || self.has_wide_letters, step.text, to.text, from.text) {
                    (false, "", "", "") => primary(format!("{}.slice()", self.operand(of, PRIMARY))),
                    (false, "", "", _) => primary(format!("{}.slice({})", self.operand(of, PRIMARY), self.text(from))),
                    (false, "", _, "") => primary(format!("{}.slice(0, {})", self.operand(of, PRIMARY), self.text(to))),
                    (false, "", ..) => {
                        primary(format!("{}.slice({})", self.operand(of, PRIMARY), self.listed(&[from, to])))
                    }
                    _ => primary(format!("slice({})", self.listed(&[of, from, to, step]))),
                }
            }
            (Kind::Display(Collection::Dict), parts) => {
                let pairs: Vec<String> =
                    parts.chunks(2).map(|it| format!("[{}]", self.listed(&[&it[0], &it[1]]))).collect();
                primary(collection(Collection::Dict, &pairs.join(", ")))
            }
            (Kind::Display(Collection::Set), parts) => {
                primary(format!("distinct([{}])", self.listed(&Vec::from_iter(parts))))
            }
            (Kind::Display(_), parts) => primary(format!("[{}]", self.listed(&Vec::from_iter(parts)))),
            (Kind::Comprehension(Some(Collection::Set)), _) => {
                primary(format!("distinct({})", self.comprehension(node)))
            }
            (Kind::Comprehension(_), _) => primary(self.comprehension(node)),
            (Kind::Call, _) => self.call(node),
            _ => self.method(node),
        }
    }

    fn is_assigned(&self, name: &str) -> bool {
        let outline = self.plan.outline;
        outline.globals.contains(&name) || outline.functions.iter().any(|it| it.locals.contains(&name))
    }

    fn may_be_a_list(&self, test: &Node<'_>) -> bool {
        self.met(test, |op| matches!(op, Op::JumpIf { .. }))[0].has(Kinds::LIST | Kinds::SET | Kinds::DICT)
    }

    /// An expression of which only the truth matters.
    pub fn test(&mut self, node: &'a Node<'a>) -> Js {
        self.test_of(node, self.may_be_a_list(node))
    }

    fn test_of(&mut self, node: &'a Node<'a>, is_a_list: bool) -> Js {
        match (&node.kind, &node.parts[..]) {
            _ if is_a_list => primary(format!("truthy({})", self.text(node))),
            (Kind::And | Kind::Or, _) => self.logic(node, Self::test),
            (Kind::Unary(Unary::Not), [inner]) if self.may_be_a_list(inner) => {
                Js(format!("!{}", self.test(inner).0), UNARY)
            }
            (Kind::Unary(Unary::Not), [inner @ Node { kind: Kind::And | Kind::Or, .. }]) => {
                Js(format!("!({})", self.test(inner).0), UNARY)
            }
            _ => self.expression(node),
        }
    }

    fn logic(&mut self, node: &'a Node<'a>, part: fn(&mut Self, &'a Node<'a>) -> Js) -> Js {
        let (symbol, level) = if matches!(node.kind, Kind::Or) { (" || ", OR) } else { (" && ", AND) };
        Js(node.parts.iter().map(|it| part(self, it).within(level)).collect::<Vec<_>>().join(symbol), level)
    }

    /// What may be a truth, as a number.
    fn as_whole(&mut self, node: &'a Node<'a>) -> String {
        format!("{}({})", if self.is_big { "BigInt" } else { "Number" }, self.text(node))
    }

    fn unary(&mut self, operator: Unary, node: &'a Node<'a>, inner: &'a Node<'a>) -> Js {
        let [met, ..] = self.met(node, |op| matches!(op, Op::Apply { .. }));
        let inner = match met.has(Kinds::TRUTH) {
            true if met.has(Kinds::FLOAT) && self.is_big => return self.refuse(node),
            true => self.as_whole(inner),
            false => self.operand(inner, PRIMARY),
        };
        match operator {
            Unary::Plus => primary(inner),
            Unary::Invert if !self.is_big => Js(format!("-1 - {inner}"), level(Binary::Subtract)),
            _ => Js(format!("{}{inner}", operator.symbol()), UNARY),
        }
    }

    pub fn binary(&mut self, operator: Binary, node: &'a Node<'a>, a: &'a Node<'a>, b: &'a Node<'a>) -> Js {
        let [left, right, result] = self.met(node, |op| matches!(op, Op::Binary { .. }));
        let (met, symbol, level) = (left | right, operator.symbol(), level(operator));
        let is_mixed = self.is_big && met.has(Kinds::FLOAT | Kinds::TRUTH);
        let is_plain = !met.has(Kinds::NEGATIVE | Kinds::FLOAT);
        let helper = match operator {
            Binary::Add if met.has(Kinds::LIST) => {
                return primary(format!("[...{}, ...{}]", self.text(a), self.text(b)));
            }
            Binary::Multiply if met.has(Kinds::LIST | Kinds::TEXT) => "repeat",
            Binary::Divide if self.is_big => "divide",
            Binary::Power if self.is_big && result.has(Kinds::FLOAT) => {
                return Js(format!("Number({}) ** Number({})", self.text(a), self.text(b)), level);
            }
            Binary::FloorDivide if !is_plain || is_mixed => "floorDiv",
            Binary::FloorDivide if !self.is_big => {
                return primary(format!("Math.floor({} / {})", self.operand(a, level), self.operand(b, level + 1)));
            }
            Binary::Remainder if !is_plain => "mod",
            _ if operator.is_bitwise() && result.has(Kinds::TRUTH) => {
                let bits = format!("{} {symbol} {}", self.as_whole(a), self.as_whole(b));
                return if result.has(Kinds::WHOLE) { Js(bits, level) } else { primary(format!("Boolean({bits})")) };
            }
            // A double's own have only 32 bits.
            _ if operator.is_bitwise() && !self.is_big && met.has(Kinds::WHOLE) => {
                return primary(format!("Number(BigInt({}) {symbol} BigInt({}))", self.text(a), self.text(b)));
            }
            _ => "",
        };
        let symbol = if operator == Binary::FloorDivide { "/" } else { symbol };
        match helper {
            "" if is_mixed => primary(format!("mixed({}, (x, y) => x {symbol} y, {})", self.text(a), self.text(b))),
            "floorDiv" | "mod" if is_mixed => primary(format!("mixed({}, {helper}, {})", self.text(a), self.text(b))),
            "" if operator == Binary::Power => {
                Js(format!("{} ** {}", self.operand(a, PRIMARY), self.operand(b, level)), level)
            }
            "" => Js(format!("{} {symbol} {}", self.operand(a, level), self.operand(b, level + 1)), level),
            _ => primary(format!("{helper}({})", self.listed(&[a, b]))),
        }
    }

    fn comparison(&mut self, comparison: Comparison, node: &'a Node<'a>, a: &'a Node<'a>, b: &'a Node<'a>) -> Js {
        let [left, right, _] = self.met(node, |op| matches!(op, Op::Compare { .. } | Op::JumpIfCompare { .. }));
        let (met, symbol) = (left | right, comparison.symbol());
        // 1, 1.0 and True are equal in Python, and so are two lists with the same items.
        let is_loose = met.has(Kinds::TRUTH) || self.is_big && met.has(Kinds::FLOAT);
        let not = if matches!(comparison, Comparison::Unequal | Comparison::NotIn) { "!" } else { "" };
        let call = |call: String| Js(format!("{not}{call}"), if not.is_empty() { PRIMARY } else { UNARY });
        match comparison {
            Comparison::In | Comparison::NotIn => {
                let is_simple = !is_loose && !left.has(Kinds::LIST) && node.parts.len() == 2 && b.callee().is_none();
                match (right.has(Kinds::SET | Kinds::DICT), right.has(Kinds::LIST | Kinds::TEXT)) {
                    (true, false) if is_simple => call(format!("{}.has({})", self.operand(b, PRIMARY), self.text(a))),
                    (false, _) if is_simple => call(format!("{}.includes({})", self.operand(b, PRIMARY), self.text(a))),
                    _ => call(format!("contains({})", self.listed(&[b, a]))),
                }
            }
            _ if met.has(Kinds::SET | Kinds::DICT) && b.text != "None" => self.refuse(node),
            Comparison::Equal | Comparison::Unequal if is_loose || left.has(Kinds::LIST) && right.has(Kinds::LIST) => {
                call(format!("equal({})", self.listed(&[a, b])))
            }
            Comparison::Equal | Comparison::Unequal => {
                Js(format!("{} {symbol}= {}", self.operand(a, RELATION), self.operand(b, RELATION)), EQUALITY)
            }
            _ if met.has(Kinds::LIST) => Js(format!("compare({}) {symbol} 0", self.listed(&[a, b])), RELATION),
            _ => Js(format!("{} {symbol} {}", self.operand(a, RELATION + 1), self.operand(b, RELATION + 1)), RELATION),
        }
    }

    fn index(&mut self, node: &'a Node<'a>, of: &'a Node<'a>, at: &'a Node<'a>) -> Js {
        let [whole, index, _] = self.met(node, |op| matches!(op, Op::Index { .. }));
        let sequence = self.sequence(of);
        primary(match at.constant().and_then(|it| it.small()) {
            _ if whole.has(Kinds::DICT) => format!("get({})", self.listed(&[of, at])),
            Some(place @ ..0) => format!("{sequence}.at({place})"),
            Some(place) => format!("{sequence}[{place}]"),
            None if index.has(Kinds::TRUTH) => format!("{sequence}[Number({})]", self.text(at)),
            None => format!("{sequence}[{}]", self.text(at)),
        })
    }

    /// Something whose items can be counted and indexed as Python does.
    pub fn sequence(&mut self, node: &'a Node<'a>) -> String {
        if self.has_wide_letters { format!("[...{}]", self.text(node)) } else { self.operand(node, PRIMARY) }
    }

    /// Something that a loop goes through as Python's would.
    pub fn iterable(&mut self, node: &'a Node<'a>) -> String {
        match (node.callee(), &node.kind) {
            (Some("range"), _) if self.plan.outline.function("range").is_none() => self.range(node),
            _ if self.met(node, |op| matches!(op, Op::Next { .. }))[0].has(Kinds::DICT) => {
                format!("{}.keys()", self.operand(node, PRIMARY))
            }
            _ => self.operand(node, PRIMARY),
        }
    }

    pub fn range(&mut self, call: &'a Node<'a>) -> String {
        let is_loose = self.met(call, |op| matches!(op, Op::Apply { .. })).iter().any(|met| met.has(Kinds::TRUTH));
        let bounds: Vec<String> =
            call.parts[1..].iter().map(|it| if is_loose { self.as_whole(it) } else { self.text(it) }).collect();
        let start = if bounds.len() == 1 { format!("0{}, ", self.suffix()) } else { String::new() };
        format!("range({start}{})", bounds.join(", "))
    }

    /// What a loop or an assignment gives its value to.
    pub fn target(&self, node: &Node<'_>) -> String {
        match node.name() {
            Some(name) => self.name(name),
            None => format!("[{}]", node.parts.iter().map(|part| self.target(part)).collect::<Vec<_>>().join(", ")),
        }
    }

    /// Translates a comprehension into an array expression.
    fn comprehension(&mut self, node: &'a Node<'a>) -> String {
        let clauses = &node.parts[1..];
        let loops = clauses.chunk_by(|_, next| !matches!(next.kind, Kind::For));
        let mut inner = self.text(&node.parts[0]);
        for (depth, group) in loops.rev().enumerate() {
            let (target, mut items) =
                (self.parameter(&group[0].parts[0]), format!("[...{}]", self.iterable(&group[0].parts[1])));
            for test in &group[1..] {
                items += &format!(".filter(({target}) => {})", self.test(test).0);
            }
            inner = format!("{items}.{}(({target}) => {inner})", if depth == 0 { "map" } else { "flatMap" });
        }
        inner
    }

    /// A target whose names may repeat in Python, as `_` does.
    fn parameter(&self, target: &Node<'_>) -> String {
        let written = self.target(target);
        if written.matches('_').count() > 1 { written.replace("[_,", "[,").replace(" _,", " ,") } else { written }
    }

    /// `any` or `all` of a generator, which must stop where Python's does.
    pub fn search(&mut self, method: &str, node: &'a Node<'a>) -> String {
        let mut inner = self
            .test_of(&node.parts[0], self.met(&node.parts[0], |op| matches!(op, Op::Fold { .. }))[0].has(Kinds::LIST));
        for clause in node.parts[1..].iter().rev() {
            inner = match (&clause.kind, &clause.parts[..]) {
                (Kind::For, [target, over]) => primary(format!(
                    "[...{}].{method}(({}) => {})",
                    self.iterable(over),
                    self.parameter(target),
                    inner.0
                )),
                _ if method == "some" => Js(format!("{} && {}", self.test(clause).within(AND), inner.within(AND)), AND),
                _ => Js(format!("!{} || {}", self.test(clause).within(UNARY), inner.within(OR)), OR),
            };
        }
        inner.0
    }
}
