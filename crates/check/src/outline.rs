//! What a language's parser says of a program, and which of its statements a call needs.

use std::collections::BTreeSet;

use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Outline {
    /// The program's top-level statements.
    pub statements: Vec<Statement>,
    pub functions: Vec<Function>,
    /// The names that the top level sets to a number or a list that is written out.
    pub constants: Vec<Constant>,
    /// The program's one-character string literals.
    pub letters: Vec<String>,
    pub reads_input: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Statement {
    pub binds: Vec<String>,
    /// The top-level names that it uses.
    pub mentions: Vec<String>,
    pub kind: Kind,
    pub reads_input: bool,
    /// A call of one of the program's functions that it makes, as it is written.
    pub call: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Defines a function or a class, or imports a name.
    Definition,
    /// Prints, asserts, or stands under a main guard.
    Demo,
    /// Has an effect that cannot be told from names, as with `import *`.
    Setup,
    #[default]
    Other,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Function {
    pub name: String,
    /// The expression that reaches it: `Solution().rob`.
    pub access: String,
    /// The statement that defines it, or its class.
    pub statement: usize,
    pub parameters: Vec<String>,
    /// How many of them have no default.
    pub required: usize,
    /// The names and the methods that it uses.
    pub mentions: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Constant {
    pub name: String,
    /// 0 for a number, 1 for a list of numbers, and 2 for a list of those or an empty one.
    pub depth: u32,
}

/// Splits a camelCase or snake_case name into lower-case words.
pub fn words_of(name: &str) -> Vec<String> {
    let spaced: String = name.chars().flat_map(|it| it.is_uppercase().then_some('_').into_iter().chain([it])).collect();
    spaced.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

impl Outline {
    /// Whether one function calls another, itself or through others.
    pub fn calls(&self, caller: &Function, callee: &Function) -> bool {
        let mut reached = vec![caller];
        let mut done = 0;
        while let Some(&function) = reached.get(done) {
            let is_new = |other: &&Function| {
                function.mentions.contains(&other.name) && reached.iter().all(|it| it.name != other.name)
            };
            reached.extend(self.functions.iter().filter(is_new).collect::<Vec<_>>());
            done += 1;
        }
        reached[1..].iter().any(|function| function.name == callee.name)
    }

    /// Whether another function calls it, which it does not call in turn.
    pub fn is_a_helper(&self, function: &Function) -> bool {
        self.functions.iter().any(|other| self.calls(other, function) && !self.calls(function, other))
    }

    /// The names that a statement uses, and those that their definitions use.
    pub fn reach(&self, statement: usize) -> BTreeSet<&str> {
        let (mut names, mut open) = (BTreeSet::new(), vec![statement]);
        while let Some(at) = open.pop() {
            for name in self.statements.get(at).map_or(&[][..], |statement| &statement.mentions) {
                if names.insert(name.as_str()) {
                    open.extend(self.binding(name).filter(|&at| self.statements[at].kind == Kind::Definition));
                }
            }
        }
        names
    }

    fn binding<'a>(&'a self, name: &'a str) -> impl Iterator<Item = usize> + 'a {
        (0..self.statements.len()).filter(move |&at| self.statements[at].binds.iter().any(|bound| bound == name))
    }

    /// The statements to run before a function is called: what it uses, and what may fill that in. Demo calls are
    /// left out, as they may be slow, fail, or leave a memo behind.
    pub fn needed_by(&self, function: &Function) -> Vec<usize> {
        self.needed_for(&[function], &[])
    }

    /// Like [`Outline::needed_by`], for an expression that calls `functions` and uses `names`.
    pub fn needed_for(&self, functions: &[&Function], names: &[&str]) -> Vec<usize> {
        let own = Vec::from_iter(
            functions.iter().filter_map(|it| self.statements.get(it.statement)).flat_map(|it| &it.binds),
        );
        let reaches: Vec<BTreeSet<&str>> = (0..self.statements.len()).map(|at| self.reach(at)).collect();
        let is_data = |name: &str| self.binding(name).any(|at| self.statements[at].kind == Kind::Other);
        let (mut kept, mut needed) = (BTreeSet::new(), BTreeSet::from_iter(own.iter().map(|name| name.as_str())));
        needed.extend(names);
        loop {
            let is_needed = |&at: &usize| {
                let Statement { binds, kind, .. } = &self.statements[at];
                let is_bound = binds.iter().any(|name| needed.contains(name.as_str()));
                match kind {
                    Kind::Setup => true,
                    Kind::Demo => false,
                    Kind::Definition => is_bound || functions.iter().any(|function| function.statement == at),
                    Kind::Other => {
                        let calls_it = own.iter().any(|name| reaches[at].contains(name.as_str()));
                        is_bound || !calls_it && reaches[at].intersection(&needed).any(|name| is_data(name))
                    }
                }
            };
            let more: Vec<usize> =
                (0..self.statements.len()).filter(|at| !kept.contains(at)).filter(is_needed).collect();
            if more.is_empty() {
                return kept.into_iter().collect();
            }
            needed.extend(more.iter().flat_map(|&at| &reaches[at]));
            kept.extend(more);
        }
    }
}
