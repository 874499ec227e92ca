//! Statements, functions, and the whole text.

use super::analysis::Analysis;
use super::compiler::{Compiler, Hole};
use super::labels;
use super::outline::Outline;
use crate::code::{Code, Op, Operand, Routine, Site, UNSET};
use crate::error::{Result, Span};
use crate::syntax::{Kind, Node};
use crate::value::{Builtin, Value};

pub fn compile(outline: &Outline<'_>, analysis: &Analysis) -> Result<Code> {
    let code = Code {
        text: outline.module.text.into(),
        statics: vec![Value::Unset; 1 + outline.globals.len()],
        globals: outline.globals.iter().map(|&name| name.into()).collect(),
        table: outline.table,
        top: outline.functions.len(),
        ..Code::default()
    };
    let (scope, loops, holes, labelled) = (Vec::new(), Vec::new(), Vec::new(), labels::find(outline.module));
    let read_by_table = outline.read_by_table();
    let mut compiler =
        Compiler { outline, analysis, code, scope, registers: 0, loops, because: None, read_by_table, labelled, holes };
    compiler.emit(Op::Halt, outline.answer.span);
    for function in &outline.functions {
        compiler.routine(function.name, &function.locals, function.parameters().len(), &|compiler, free| {
            compiler.block(&function.body().parts, free)?;
            Ok((compiler.constant(Value::None), function.header()))
        })?;
    }
    compiler.routine("", &[], 0, &|compiler, free| {
        let statements = &outline.module.statements;
        compiler.block(&statements[..statements.len() - 1], free)?;
        Ok((compiler.expression(outline.answer, free)?, outline.answer.span))
    })?;
    compiler.labelled.clear();
    std::mem::take(&mut compiler.holes).into_iter().for_each(|hole| compiler.hole(&hole));
    Ok(compiler.code)
}

/// Compiles a routine's body, and says what it returns at its end, and from where in the text.
type Body<'b, 'a> = &'b dyn Fn(&mut Compiler<'a>, Operand) -> Result<(Operand, Span)>;

impl<'a> Compiler<'a> {
    fn routine(&mut self, name: &str, locals: &[&'a str], parameters: usize, body: Body<'_, 'a>) -> Result<()> {
        let (entry, free) = (self.code.ops.len(), locals.len() as Operand);
        (self.scope, self.registers) = (locals.iter().copied().zip(0..).collect(), free + 1);
        let (from, span) = body(self, free)?;
        self.emit(Op::Return { from }, span);
        let (locals, registers) = (locals.iter().map(|&name| name.into()).collect(), self.registers as usize);
        self.code.routines.push(Routine { name: name.into(), entry, parameters, locals, registers });
        Ok(())
    }

    /// One that cannot be compiled stays as it is written, as the comment may be only a remark.
    fn hole(&mut self, Hole { label, piece, node, names }: &Hole<'a>) {
        let entry = self.code.ops.len();
        let body: Body<'_, 'a> = &|compiler, free| Ok((compiler.expression(node, free)?, node.span));
        if self.routine("", names, names.len(), body).is_ok() {
            self.code.labels[*label].pieces[*piece].1 = Some(self.code.routines.len() - 1);
        }
        // Its spans are of the label, and not of the text.
        self.code.sites[entry..].fill(Site::default());
    }

    fn block(&mut self, statements: &[Node<'a>], free: Operand) -> Result<()> {
        statements.iter().try_for_each(|statement| self.statement(statement, free))
    }

    fn statement(&mut self, node: &Node<'a>, free: Operand) -> Result<()> {
        let is_in_a_function = self.code.routines.len() < self.code.top;
        match (&node.kind, &node.parts[..]) {
            (Kind::Return, _) if !is_in_a_function => {
                return Err(node.span.error("This return is outside any function. Indent it under its def."));
            }
            (Kind::Return, value) => {
                let from = match value {
                    [value] => self.result(value, free)?,
                    _ => self.constant(Value::None),
                };
                self.emit_labelled(Op::Return { from }, node);
            }
            (Kind::Assign, [name, value]) if name.name().is_some() => {
                let (from, to) = (self.result(value, free)?, self.writable(name)?);
                self.emit_labelled(Op::Move { to, from }, node);
            }
            (Kind::Assign, [targets @ .., value]) => self.assignment(targets, value, free)?,
            (Kind::Augmented(operator), [name, value]) => {
                let (b, to) = (self.expression(value, free)?, self.writable(name)?);
                self.emit(Op::RefuseMutable { of: to }, node.span);
                self.emit(Op::Binary { operator: *operator, to, a: to, b }, node.span);
            }
            (Kind::If, branches) => self.branches(branches, free)?,
            (Kind::While, [test, body]) => {
                let head = self.code.ops.len();
                let exits = self.jump_if(false, test, free)?;
                self.loop_body(head, body, free)?;
                self.land(&exits);
            }
            (Kind::For, [target, over, body]) => {
                let item = target.name().and_then(|name| self.lookup(name)).filter(|&local| local >= 0);
                let head = self.begin_loop(over, item.unwrap_or(free + 2), free)?;
                self.assign(target, item.unwrap_or(free + 2), free + 3)?;
                self.loop_body(head, body, free + 2)?;
                self.land(&[head]);
            }
            (Kind::Break | Kind::Continue, _) => {
                let jump = self.emit(Op::Jump { target: 0 }, node.span);
                match self.loops.last_mut() {
                    None => return Err(node.span.error(&format!("This {} is outside any loop.", node.text))),
                    Some((_, breaks)) if matches!(node.kind, Kind::Break) => breaks.push(jump),
                    Some(&mut (head, _)) => self.aim(&[jump], head),
                }
            }
            (Kind::Bare, [value]) => {
                // What is wrong inside it says more.
                self.expression(value, free)?;
                let advice =
                    if is_in_a_function { "Is a return missing?" } else { "Only the last line is the answer." };
                return Err(node.span.error(&format!("This value is worked out and then thrown away. {advice}")));
            }
            _ => {}
        }
        Ok(())
    }

    /// A `True` under a test of cells is worked out from that test, so that a traceback can follow it.
    fn result(&mut self, value: &Node<'a>, free: Operand) -> Result<Operand> {
        let Some(test) = self.because.filter(|_| value.text == "True") else { return self.expression(value, free) };
        self.reserve(free);
        self.emit(
            Op::Apply { builtin: Builtin::Bool, count: 1, to: free, arguments: [test, UNSET, UNSET, UNSET] },
            value.span,
        );
        Ok(free)
    }

    fn assignment(&mut self, targets: &[Node<'a>], value: &Node<'a>, free: Operand) -> Result<()> {
        if let [target] = targets
            && target.is_sequence_display()
            && value.is_sequence_display()
            && target.parts.len() == value.parts.len()
        {
            // `a, b = b, a` needs no tuple.
            let after = free + value.parts.len() as Operand;
            value.parts.iter().zip(free..).try_for_each(|(item, register)| self.put(item, register))?;
            return target.parts.iter().zip(free..).try_for_each(|(part, from)| self.assign(part, from, after));
        }
        self.put(value, free)?;
        targets.iter().try_for_each(|target| self.assign(target, free, free + 1))
    }

    fn branches(&mut self, branches: &[Node<'a>], free: Operand) -> Result<()> {
        let (mut ends, outer) = (Vec::new(), self.because);
        for branch in branches.chunks(2) {
            let (block, mut free) = (&branch[branch.len() - 1], free);
            let skips = match branch {
                [test, _] if self.analysis.is_derived(test, self.outline.table().name) => {
                    self.put(test, free)?;
                    (self.because, free) = (Some(free), free + 1);
                    vec![self.emit(Op::JumpIf { when: false, test: free - 1, target: 0 }, test.span)]
                }
                [test, _] => self.jump_if(false, test, free)?,
                _ => Vec::new(),
            };
            self.block(&block.parts, free)?;
            self.because = outer;
            if !std::ptr::eq(block, &branches[branches.len() - 1]) {
                ends.push(self.emit(Op::Jump { target: 0 }, block.span));
            }
            self.land(&skips);
        }
        self.land(&ends);
        Ok(())
    }

    fn loop_body(&mut self, head: usize, body: &Node<'a>, free: Operand) -> Result<()> {
        self.loops.push((head, Vec::new()));
        self.block(&body.parts, free)?;
        self.emit(Op::Jump { target: head as u32 }, self.code.sites[head].span);
        let (_, breaks) = self.loops.pop().unwrap_or_default();
        self.land(&breaks);
        Ok(())
    }
}
