//! Calls: of the text's own functions, of Python's, and of methods.

use super::compiler::{Compiler, unknown};
use crate::code::{Fold, Op, Operand, UNSET};
use crate::error::Result;
use crate::syntax::{Kind, Node};
use crate::value::{Builtin, Collection, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Callee {
    Plain(Builtin),
    /// A builtin whose result can only be looped over.
    Lazy(Builtin),
    Folding(Fold),
    Sorted,
}

/// A name, what it does, its fewest and most arguments, and the one that it takes by name.
type Signature = (&'static str, Callee, [u8; 2], &'static str);

const FUNCTIONS: [Signature; 21] = [
    ("min", Callee::Folding(Fold::Min), [1, u8::MAX], "default"),
    ("max", Callee::Folding(Fold::Max), [1, u8::MAX], "default"),
    ("sum", Callee::Folding(Fold::Sum), [1, 2], "start"),
    ("any", Callee::Folding(Fold::Any), [1, 1], ""),
    ("all", Callee::Folding(Fold::All), [1, 1], ""),
    ("list", Callee::Folding(Fold::Collect(Collection::List)), [0, 1], ""),
    ("tuple", Callee::Folding(Fold::Collect(Collection::Tuple)), [0, 1], ""),
    ("set", Callee::Folding(Fold::Collect(Collection::Set)), [0, 1], ""),
    ("sorted", Callee::Sorted, [1, 1], "reverse"),
    ("enumerate", Callee::Lazy(Builtin::Enumerate), [1, 2], "start"),
    ("zip", Callee::Lazy(Builtin::Zip), [1, 4], ""),
    ("reversed", Callee::Lazy(Builtin::Reversed), [1, 1], ""),
    ("abs", Callee::Plain(Builtin::Abs), [1, 1], ""),
    ("len", Callee::Plain(Builtin::Len), [1, 1], ""),
    ("range", Callee::Plain(Builtin::Range), [1, 3], ""),
    ("int", Callee::Plain(Builtin::Int), [1, 2], ""),
    ("float", Callee::Plain(Builtin::Float), [1, 1], ""),
    ("bool", Callee::Plain(Builtin::Bool), [1, 1], ""),
    ("str", Callee::Plain(Builtin::Str), [1, 1], ""),
    ("bin", Callee::Plain(Builtin::Bin), [1, 1], ""),
    ("ord", Callee::Plain(Builtin::Ord), [1, 1], ""),
];
/// The supported methods, with their fewest and most arguments.
const METHODS: [(&str, Builtin, [usize; 2]); 6] = [
    ("count", Builtin::Count, [1, 1]),
    ("startswith", Builtin::StartsWith, [1, 3]),
    ("endswith", Builtin::EndsWith, [1, 3]),
    ("get", Builtin::Get, [1, 2]),
    ("bit_count", Builtin::BitCount, [0, 0]),
    ("bit_length", Builtin::BitLength, [0, 0]),
];
const OTHER_FUNCTIONS: &str = "bisect bisect_left bisect_right ceil chr comb dict divmod factorial filter floor \
    frozenset gcd input isinstance isqrt iter log map next open pow prod round sqrt type";
const CHANGING_METHODS: &str = "add append clear discard extend insert pop remove reverse setdefault sort update";

impl<'a> Compiler<'a> {
    fn signature(&self, node: &Node<'a>) -> Option<Signature> {
        let name =
            node.callee().filter(|&name| self.lookup(name).is_none() && self.outline.function(name).is_none())?;
        FUNCTIONS.into_iter().find(|it| it.0 == name)
    }

    /// Compiles an expression whose value is about to be looped over.
    pub fn iterable(&mut self, node: &Node<'a>, free: Operand) -> Result<Operand> {
        let Some(signature @ (_, Callee::Lazy(builtin), ..)) = self.signature(node) else {
            return self.expression(node, free);
        };
        let (given, named) = arguments(node, signature)?;
        self.apply(builtin, &Vec::from_iter(given.iter().chain(named)), node.span, free).map(|()| free)
    }

    pub fn call(&mut self, node: &Node<'a>, free: Operand) -> Result<()> {
        let Some(signature @ (name, callee, ..)) = self.signature(node) else { return self.own_call(node, free) };
        let ((given, named), span) = (arguments(node, signature)?, node.span);
        match callee {
            Callee::Plain(builtin) => self.apply(builtin, &Vec::from_iter(given), span, free),
            Callee::Lazy(_) => Err(span.not_taken(&format!("{name}, outside a loop,"), "Put list(…) round it.")),
            Callee::Folding(fold) if given.len() == 1 || fold == Fold::Sum => {
                self.fold(fold, node, given.get(1).or(named), free)
            }
            Callee::Folding(fold) => self.fold_each(fold, given, span, free),
            Callee::Sorted => {
                self.fold(Fold::Collect(Collection::List), node, None, free)?;
                let reverse = match named {
                    Some(reverse) => self.expression(reverse, free + 1)?,
                    None => self.constant(Value::Bool(false)),
                };
                let arguments = [free, reverse, UNSET, UNSET];
                self.emit(Op::Apply { builtin: Builtin::Sorted, count: 2, to: free, arguments }, span);
                Ok(())
            }
        }
    }

    /// Over the call's first argument. `extra` is a sum's start, or else a default.
    fn fold(&mut self, fold: Fold, call: &Node<'a>, extra: Option<&Node<'a>>, into: Operand) -> Result<()> {
        match extra {
            Some(start) if fold == Fold::Sum => self.put(start, into)?,
            _ => _ = self.emit(Op::Begin { fold, into }, call.span),
        }
        self.fold_over(fold, &call.parts[1], into)?;
        if matches!(fold, Fold::Min | Fold::Max | Fold::Collect(_)) {
            let default = extra.map_or(Ok(UNSET), |default| self.expression(default, into + 1))?;
            self.emit(Op::Finish { fold, into, default }, call.span);
        }
        Ok(())
    }

    fn own_call(&mut self, node: &Node<'a>, free: Operand) -> Result<()> {
        let (word @ Node { text: name, span, .. }, outline) = (&node.parts[0], self.outline);
        let routine = match outline.function(name) {
            _ if self.lookup(name).is_some() => {
                return Err(span.error(&format!("{name} is given a value here, so it cannot be called. For an item, write {name}[…]; or give the value another name.")));
            }
            Some(routine) => routine,
            None if *name == "print" => {
                return Err(span.error("Only the last line can print. Step through the table to see each cell."));
            }
            None if OTHER_FUNCTIONS.split(' ').any(|other| other == *name) => {
                return Err(span.not_taken(&format!("The function {name}"), "Write a helper with def."));
            }
            None => {
                let known = outline.functions.iter().map(|it| it.name).chain(FUNCTIONS.iter().map(|it| it.0));
                return Err(unknown(word, &known.collect::<Vec<_>>(), "Write it as a helper, with def."));
            }
        };
        for (argument, register) in outline.functions[routine].arguments(node)?.into_iter().zip(free..) {
            self.put(argument, register)?;
        }
        let is_table = routine == outline.table;
        self.emit(
            if is_table { Op::CallTable { at: free } } else { Op::Call { routine: routine as u32, at: free } },
            node.span,
        );
        Ok(())
    }

    pub fn method(&mut self, node: &Node<'a>, free: Operand) -> Result<()> {
        let (Node { text: name, span, .. }, given) = (&node.parts[1], &node.parts[2..]);
        match METHODS.into_iter().find(|it| it.0 == *name) {
            Some((_, builtin, [fewest, most])) if (fewest..=most).contains(&given.len()) => {
                self.apply(builtin, &Vec::from_iter(node.parts[..1].iter().chain(given)), node.span, free)
            }
            Some((_, _, counts)) => Err(node.span.error(&takes(name, counts))),
            None if CHANGING_METHODS.split(' ').any(|other| other == *name) => Err(span.error(&format!(
                "{name} changes a value in place, which a recurrence never does. Make a new one, as in xs = xs + [x] or xs = sorted(xs)."
            ))),
            None => Err(span.error(&format!(
                "A recurrence does not take the method {name}. It has {}.",
                METHODS.map(|it| it.0).join(", ")
            ))),
        }
    }
}

/// Splits a call's arguments into the positional ones and the one keyword argument.
fn arguments<'n, 'a>(
    call: &'n Node<'a>,
    (name, _, counts, keyword): Signature,
) -> Result<(&'n [Node<'a>], Option<&'n Node<'a>>)> {
    let all = &call.parts[1..];
    let (given, named) = all.split_at(all.partition_point(|it| !matches!(it.kind, Kind::Keyword)));
    let is_taken = |(at, it): &(usize, &Node<'_>)| *at == 0 && it.parts[0].text == keyword && given.len() == 1;
    if let Some((_, other)) = named.iter().enumerate().find(|it| !is_taken(it)) {
        let word = other.parts[0].text;
        let advice = if word == "key" { "Put the key first in a tuple." } else { "" };
        return Err(other
            .span
            .error(format!("A recurrence does not take {word} in this call of {name}. {advice}").trim_end()));
    } else if !(counts[0]..=counts[1]).contains(&given.len().try_into().unwrap_or(u8::MAX)) {
        return Err(call.span.error(&takes(name, counts.map(usize::from))));
    }
    Ok((given, named.first().map(|keyword| &keyword.parts[1])))
}

fn takes(name: &str, counts: [usize; 2]) -> String {
    match counts {
        [1, 1] => format!("Here {name} takes one argument."),
        [0, 0] => format!("{name} takes no arguments."),
        [_, 255] => format!("{name} needs something to choose from."),
        [fewest, most] => format!("Here {name} takes from {fewest} to {most} arguments."),
    }
}
