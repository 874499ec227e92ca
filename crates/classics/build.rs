//! Writes each file of `problems/` as Rust, so that the compiler checks its keys and no parser is shipped.

use std::path::Path;
use std::{env, fs};

use toml::{Table, Value};

/// The tables that only some programs need are lists of their own, so that the others leave them out.
const APART: [(&str, &str); 2] = [("check", "CHECKS"), ("proof", "PROOFS")];

/// A table is the struct that its key names, in the singular.
fn rust(key: &str, value: &Value) -> String {
    match value {
        Value::String(text) if key == "swap" => format!("{text:?}"),
        Value::String(text) => format!("{:?}", text.trim()),
        Value::Array(items) => format!("&[{}]", items.iter().map(|it| rust(key, it) + ",").collect::<String>()),
        Value::Table(table) => {
            let (name, fields) = (type_of(key), table.iter().map(|(key, it)| format!("{key}: {},", rust(key, it))));
            format!("{name} {{ {} ..{name}::BLANK }}", fields.collect::<String>())
        }
        Value::Integer(number) => number.to_string(),
        Value::Boolean(truth) => truth.to_string(),
        _ => panic!("{key} has a value of a kind that no classic takes"),
    }
}

fn type_of(key: &str) -> String {
    key[..1].to_uppercase() + key[1..].trim_end_matches('s')
}

fn main() {
    println!("cargo::rerun-if-changed=problems");
    let mut classics: Vec<Table> = Vec::new();
    for path in fs::read_dir("problems").unwrap().map(|entry| entry.unwrap().path()) {
        let text = fs::read_to_string(&path).unwrap();
        let mut classic: Table = text.parse().unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        classic.insert("name".into(), path.file_stem().unwrap().to_str().unwrap().into());
        classics.push(classic);
    }
    classics.sort_by_key(|classic| classic["place"].as_integer());
    let list =
        |name, key, items| format!("pub static {name}: &[{}] = {};\n", type_of(key), rust(key, &Value::Array(items)));
    let mut code = String::new();
    for (key, name) in APART {
        code += &list(name, key, classics.iter_mut().map(|it| it.remove(key).expect(key)).collect());
    }
    code += &list("CLASSICS", "classic", classics.into_iter().map(Value::Table).collect());
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("problems.rs"), code).unwrap();
}
