//! Expressions, tests, loops and folds.

use super::compiler::{Compiler, Jumps};
use crate::code::{Fold, Op, Operand, UNSET};
use crate::error::{Result, Span};
use crate::syntax::{Kind, Node};
use crate::value::{Builtin, Collection, Comparison, Unary, Value};

impl<'a> Compiler<'a> {
    /// Says where the value is: in `free`, or else in a name or a constant.
    pub fn expression(&mut self, node: &Node<'a>, free: Operand) -> Result<Operand> {
        self.reserve(free);
        if let Some(value) = node.constant() {
            return Ok(self.constant(value));
        }
        let (parts, span) = (&node.parts[..], node.span);
        match &node.kind {
            Kind::Name => return self.variable(node),
            Kind::Unary(operator) => self.apply(Builtin::Unary(*operator), &[&parts[0]], span, free)?,
            Kind::Slice => self.apply(Builtin::Slice, &Vec::from_iter(parts), span, free)?,
            Kind::Binary(operator) => {
                let [a, b] = self.pair(parts, free)?;
                self.emit(Op::Binary { operator: *operator, to: free, a, b }, span);
            }
            Kind::Index => {
                let [of, at] = self.pair(parts, free)?;
                let op = self.emit(Op::Index { is_written: parts[1].constant().is_some(), to: free, of, at }, span);
                self.code.sites[op].subject = parts[0].span;
            }
            Kind::Compare(comparisons) => self.comparisons(comparisons, node, free)?,
            Kind::And => self.fold_each(Fold::And, parts, span, free)?,
            Kind::Or => self.fold_each(Fold::Or, parts, span, free)?,
            Kind::Display(kind) => self.fold_each(Fold::Collect(*kind), parts, span, free)?,
            Kind::Comprehension(Some(kind)) => {
                let fold = Fold::Collect(*kind);
                self.emit(Op::Begin { fold, into: free }, span);
                self.comprehension(fold, node, free)?;
                self.emit(Op::Finish { fold, into: free, default: UNSET }, span);
            }
            Kind::Conditional => {
                let otherwise = self.jump_if(false, &parts[1], free)?;
                self.put(&parts[0], free)?;
                let end = self.emit(Op::Jump { target: 0 }, span);
                self.land(&otherwise);
                self.put(&parts[2], free)?;
                self.land(&[end]);
            }
            Kind::Call => self.call(node, free)?,
            Kind::Method => self.method(node, free)?,
            Kind::Keyword => return Err(span.not_taken(&format!("The argument {}", parts[0].text), "")),
            _ => return Err(span.not_taken("A generator in this place", "Put it in square brackets, to make a list.")),
        }
        Ok(free)
    }

    /// Compiles an expression so that its value always ends up in `free`.
    pub fn put(&mut self, node: &Node<'a>, free: Operand) -> Result<()> {
        let from = self.expression(node, free)?;
        if from != free {
            self.emit(Op::Move { to: free, from }, node.span);
        }
        Ok(())
    }

    fn pair(&mut self, parts: &[Node<'a>], free: Operand) -> Result<[Operand; 2]> {
        Ok([self.expression(&parts[0], free)?, self.expression(&parts[1], free + 1)?])
    }

    /// Compiles a call of a builtin with at most four arguments.
    pub fn apply(&mut self, builtin: Builtin, given: &[&Node<'a>], span: Span, free: Operand) -> Result<()> {
        let mut arguments = [UNSET; 4];
        for (at, node) in given.iter().enumerate() {
            let loops_over_it = builtin == Builtin::Zip || builtin == Builtin::Enumerate && at == 0;
            let register = free + at as Operand;
            arguments[at] =
                if loops_over_it { self.iterable(node, register)? } else { self.expression(node, register)? };
        }
        self.emit(Op::Apply { builtin, count: given.len() as u8, to: free, arguments }, span);
        Ok(())
    }

    fn comparisons(&mut self, comparisons: &[Comparison], node: &Node<'a>, free: Operand) -> Result<()> {
        let (mut a, mut failed) = (self.expression(&node.parts[0], free + 1)?, Vec::new());
        for (at, &comparison) in comparisons.iter().enumerate() {
            if at > 0 {
                failed.push(self.emit(Op::JumpIf { when: false, test: free, target: 0 }, node.span));
            }
            let b = self.expression(&node.parts[at + 1], free + 2 + at as Operand)?;
            self.emit(Op::Compare { comparison, to: free, a, b }, node.span);
            a = b;
        }
        self.land(&failed);
        Ok(())
    }

    /// Jumps that are taken if the test's truth is `when`.
    pub fn jump_if(&mut self, when: bool, test: &Node<'a>, free: Operand) -> Result<Jumps> {
        let op = match (&test.kind, &test.parts[..]) {
            (Kind::Unary(Unary::Not), [inner]) => return self.jump_if(!when, inner, free),
            (Kind::And | Kind::Or, [others @ .., last]) => {
                let (decisive, mut decided) = (matches!(test.kind, Kind::Or), Vec::new());
                for other in others {
                    decided.extend(self.jump_if(decisive, other, free)?);
                }
                let mut jumps = self.jump_if(when, last, free)?;
                if decisive == when {
                    jumps.extend(decided)
                } else {
                    self.land(&decided)
                }
                return Ok(jumps);
            }
            (Kind::Compare(comparisons), parts @ [_, _]) => {
                let [a, b] = self.pair(parts, free)?;
                Op::JumpIfCompare { when, comparison: comparisons[0], a, b, target: 0 }
            }
            _ => Op::JumpIf { when, test: self.expression(test, free)?, target: 0 },
        };
        Ok(vec![self.emit(op, test.span)])
    }

    /// Keeps what is looped over in `free`, and its count after that. Returns the loop's head.
    pub fn begin_loop(&mut self, over: &Node<'a>, item: Operand, free: Operand) -> Result<usize> {
        let (from, zero) = (self.iterable(over, free)?, self.constant(Value::Int(0)));
        if from != free {
            self.emit(Op::Move { to: free, from }, over.span);
        }
        self.reserve(item.max(free + 1));
        self.emit(Op::Move { to: free + 1, from: zero }, over.span);
        Ok(self.emit(Op::Next { to: item, of: free, target: 0 }, over.span))
    }

    pub fn end_loop(&mut self, head: usize) {
        self.emit(Op::Jump { target: head as u32 }, self.code.sites[head].span);
        self.land(&[head]);
    }

    /// Compiles a fold over items that are written out one by one.
    pub fn fold_each(&mut self, fold: Fold, items: &[Node<'a>], span: Span, free: Operand) -> Result<()> {
        self.emit(Op::Begin { fold, into: free }, span);
        let stops = self.fold_items(fold, items, free)?;
        self.land(&stops);
        if let Fold::Collect(_) = fold {
            self.emit(Op::Finish { fold, into: free, default: UNSET }, span);
        }
        Ok(())
    }

    fn fold_items(&mut self, fold: Fold, items: &[Node<'a>], into: Operand) -> Result<Jumps> {
        let mut stops = Vec::new();
        for node in items {
            let item = self.expression(node, into + 1)?;
            stops.extend(self.fold_one(fold, item, node, into));
        }
        Ok(stops)
    }

    /// Returns the jump by which the fold stops early, if it may.
    fn fold_one(&mut self, fold: Fold, item: Operand, node: &Node<'a>, into: Operand) -> Option<usize> {
        self.emit_labelled(Op::Fold { fold, into, item }, node);
        Some(self.emit(Op::JumpIf { when: fold.stops_at()?, test: into, target: 0 }, node.span))
    }

    /// Folds all the items of `source` into a fold that has begun.
    pub fn fold_over(&mut self, fold: Fold, source: &Node<'a>, into: Operand) -> Result<()> {
        // A list need not be made first, unless the fold would stop short of items that Python works out.
        let takes_all = fold.stops_at().is_none();
        let stops = match source.kind {
            Kind::Comprehension(None) => self.comprehension(fold, source, into)?,
            Kind::Comprehension(Some(Collection::List)) if takes_all => self.comprehension(fold, source, into)?,
            _ if takes_all && source.is_sequence_display() => self.fold_items(fold, &source.parts, into)?,
            _ => {
                let head = self.begin_loop(source, into + 3, into + 1)?;
                let stop = self.fold_one(fold, into + 3, source, into);
                self.end_loop(head);
                Vec::from_iter(stop)
            }
        };
        self.land(&stops);
        Ok(())
    }

    fn comprehension(&mut self, fold: Fold, node: &Node<'a>, into: Operand) -> Result<Jumps> {
        let (outer_scope, mut heads, mut free) = (self.scope.len(), Vec::new(), into + 1);
        for clause in &node.parts[1..] {
            if let (Kind::For, [target, over]) = (&clause.kind, &clause.parts[..]) {
                let (item, mut names) = (free + 2, Vec::new());
                heads.push(self.begin_loop(over, item, free)?);
                target.assigned(&mut names);
                free = item + Operand::from(target.name().is_none());
                for name in names {
                    self.scope.push((name, free));
                    free += 1;
                }
                self.assign(target, item, free)?;
            } else {
                let skips = self.jump_if(false, clause, free)?;
                self.aim(&skips, heads[heads.len() - 1]);
            }
        }
        let item = self.expression(&node.parts[0], free)?;
        let stop = self.fold_one(fold, item, &node.parts[0], into);
        heads.into_iter().rev().for_each(|head| self.end_loop(head));
        self.scope.truncate(outer_scope);
        Ok(Vec::from_iter(stop))
    }

    /// Compiles an assignment to a name, or to each of several.
    pub fn assign(&mut self, target: &Node<'a>, from: Operand, free: Operand) -> Result<()> {
        if target.name().is_some() {
            let to = self.writable(target)?;
            if to != from {
                self.emit(Op::Move { to, from }, target.span);
            }
            return Ok(());
        }
        let count = target.parts.len() as Operand;
        self.reserve(free + count);
        self.emit(Op::Unpack { to: free, from, count }, target.span);
        target.parts.iter().zip(free..).try_for_each(|(part, from)| self.assign(part, from, free + count))
    }

    /// Where a name is, which is about to be assigned.
    pub fn writable(&mut self, name: &Node<'a>) -> Result<Operand> {
        let operand = self.variable(name)?;
        if operand < 0 && self.read_by_table.contains(&name.text) {
            self.emit(Op::RefuseIfBegun, name.span);
        }
        Ok(operand)
    }
}
