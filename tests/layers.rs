//! The rules of docs/architecture.md, read from the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemUse, UseTree, Visibility};

/// The app's modules. Each may use only those before it; Cargo keeps the crates in order.
const LAYERS: [&str; 15] = [
    "api",
    "draw",
    "html",
    "export",
    "store",
    "state",
    "ui",
    "editor",
    "activities",
    "dialogs",
    "shell",
    "wire",
    "js",
    "huge",
    "web",
];
const CRATES: [&str; 9] = [
    ".",
    "crates/check",
    "crates/classics",
    "crates/engine",
    "crates/interpreter",
    "crates/notation",
    "crates/recording",
    "crates/recurrence",
    "crates/teaching",
];

/// A path from the crate's root.
type Name = Vec<String>;

#[derive(Default)]
struct Module {
    name: Name,
    source: String,
    /// What it uses itself, and what it only passes on, by the name that it has here.
    uses: Vec<Name>,
    passes_on: BTreeMap<String, Name>,
    children: Vec<String>,
}

impl Module {
    /// `None` for a path that does not lead into the crate.
    fn absolute(&self, path: &[String]) -> Option<Name> {
        let ups = path.iter().take_while(|part| *part == "super").count();
        match path.first()?.as_str() {
            "crate" => Some(path[1..].to_vec()),
            "super" => Some([&self.name[..self.name.len().checked_sub(ups)?], &path[ups..]].concat()),
            first => self.children.iter().any(|child| child == first).then(|| [&self.name, path].concat()),
        }
    }
}

fn leaves(tree: &UseTree, above: &[String]) -> Vec<Name> {
    let with = |part: &syn::Ident| [above, &[part.to_string()]].concat();
    match tree {
        UseTree::Path(path) => leaves(&path.tree, &with(&path.ident)),
        UseTree::Name(name) if name.ident == "self" => vec![above.to_vec()],
        UseTree::Name(name) => vec![with(&name.ident)],
        UseTree::Rename(rename) => vec![with(&rename.ident)],
        UseTree::Glob(_) => vec![above.to_vec()],
        UseTree::Group(group) => group.items.iter().flat_map(|item| leaves(item, above)).collect(),
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        for name in leaves(&item.tree, &[]).iter().filter_map(|path| self.absolute(path)).collect::<Vec<_>>() {
            match (&item.vis, name.last()) {
                (Visibility::Inherited, _) | (_, None) => self.uses.push(name),
                (_, Some(last)) => drop(self.passes_on.insert(last.clone(), name)),
            }
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let parts: Name = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        if parts.len() > 1 {
            self.uses.extend(self.absolute(&parts));
        }
        visit::visit_path(self, path);
    }

    /// A module that is written in line has another `super`, and none imports anything that matters here.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

fn is_for_tests(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cfg") && attribute.parse_args::<syn::Ident>().is_ok_and(|word| word == "test")
}

fn read(root: &str, name: Name, modules: &mut BTreeMap<Name, Module>) {
    let stem =
        name.iter().fold(Path::new(env!("CARGO_MANIFEST_DIR")).join(root).join("src"), |path, part| path.join(part));
    let files = [stem.with_extension("rs"), stem.join("mod.rs"), stem.join("lib.rs")];
    let source = files.iter().find_map(|file| std::fs::read_to_string(file).ok()).unwrap();
    let file = syn::parse_file(&source).unwrap();
    let mut module = Module { name: name.clone(), source, ..Module::default() };
    for item in &file.items {
        if let Item::Mod(child) = item
            && child.content.is_none()
            && !child.attrs.iter().any(is_for_tests)
        {
            module.children.push(child.ident.to_string());
            read(root, [&name[..], &[child.ident.to_string()]].concat(), modules);
        }
    }
    module.visit_file(&file);
    modules.insert(name, module);
}

struct Crate(BTreeMap<Name, Module>);

impl Crate {
    fn read(root: &str) -> Self {
        let mut modules = BTreeMap::new();
        read(root, Vec::new(), &mut modules);
        assert!(modules.len() > if root == "crates/classics" { 3 } else { 10 });
        Self(modules)
    }

    /// The file that defines something, however it was passed on.
    fn home(&self, name: &[String]) -> &Module {
        let depth = (0..=name.len()).rfind(|&depth| self.0.contains_key(&name[..depth])).unwrap();
        let module = &self.0[&name[..depth]];
        name.get(depth).and_then(|item| module.passes_on.get(item)).map_or(module, |source| self.home(source))
    }

    /// Each file with each other file that it uses.
    fn imports(&self) -> BTreeSet<(&Name, &Name)> {
        let all = self.0.values().flat_map(|user| user.uses.iter().map(|used| (&user.name, &self.home(used).name)));
        all.filter(|(user, used)| user != used).collect()
    }

    fn assert_no_import(&self, forbidden: impl Fn(&[String], &[String]) -> bool) {
        let found = self.imports().into_iter().filter(|(user, used)| forbidden(user, used));
        let found: Vec<String> = found.map(|(user, used)| format!("{} → {}", user.join("/"), used.join("/"))).collect();
        assert_eq!(found, [""; 0]);
    }
}

fn is_in(name: &[String], folder: &str) -> bool {
    name.first().is_some_and(|first| first == folder)
}

#[test]
fn a_layer_uses_only_those_before_it() {
    let rank = |name: &[String]| LAYERS.iter().position(|layer| is_in(name, layer));
    Crate::read(".").assert_no_import(|user, used| rank(user).zip(rank(used)).is_none_or(|(user, used)| used > user));
}

#[test]
fn no_activity_uses_another() {
    let activity = |name: &[String]| if is_in(name, "activities") { name.get(1).cloned() } else { None };
    Crate::read(".").assert_no_import(|user, used| activity(user).zip(activity(used)).is_some_and(|(a, b)| a != b));
}

#[test]
fn only_problems_know_which_questions_there_are() {
    let (source, app) = (Crate::read("crates/teaching"), Crate::read("."));
    let is_a_problem = |name: &[String]| is_in(name, "problems") && name.len() > 2;
    let may_know = |name: &[String]| is_in(name, "problems");
    source.assert_no_import(|user, used| is_a_problem(used) && !may_know(user));
    // Nor may they find out by comparing names or numbers.
    let asks = ["facts().name ==", "facts.name ==", "problem.name ==", "QuestionId(", "question.0"];
    for module in source
        .0
        .values()
        .chain(app.0.values())
        .filter(|module| !may_know(&module.name) && !is_in(&module.name, "testing"))
    {
        assert_eq!(asks.iter().find(|ask| module.source.contains(**ask)), None, "{:?}", module.name);
    }
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    CRATES.map(Crate::read).iter().for_each(assert_no_circle);
}

fn assert_no_circle(source: &Crate) {
    let mut imports = source.imports();
    // What is left, once no file at either end of a chain is, lies on a circle.
    loop {
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = imports.iter().copied().unzip();
        let before = imports.len();
        imports.retain(|(from, to)| used.contains(from) && users.contains(to));
        if imports.len() == before {
            break;
        }
    }
    source.assert_no_import(|user, used| imports.contains(&(&user.to_vec(), &used.to_vec())));
}
