//! Turns every `en.json` and `es.json` under `src/` into the module that `t!` reads.
//!
//! A key becomes a path and its values become fields, so the compiler finds a key that is misspelt
//! or unused and a value that is missing. This script finds what the two languages disagree on.

#[path = "src/platform/text/template.rs"]
mod template;

use std::{
    collections::BTreeMap,
    env,
    error::Error,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use template::Piece;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The texts whose keys begin alike.
#[derive(Default)]
struct Module {
    /// English, then Spanish.
    text: Option<[String; 2]>,
    children: BTreeMap<String, Module>,
}

fn main() {
    println!("cargo::rerun-if-changed=src");
    if let Err(error) = generate() {
        println!("cargo::error={error}");
    }
}

fn generate() -> Result<()> {
    let mut root = Module::default();
    collect(Path::new("src"), &mut root)?;
    let mut code = String::new();
    write_module(&root, &mut code)?;
    let file = PathBuf::from(env::var("OUT_DIR")?).join("texts.rs");
    Ok(fs::write(file, code)?)
}

fn collect(folder: &Path, root: &mut Module) -> Result<()> {
    if folder.join("en.json").exists() || folder.join("es.json").exists() {
        add_texts(folder, root).map_err(|error| format!("{}: {error}", folder.display()))?;
    }
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            collect(&path, root)?;
        }
    }
    Ok(())
}

fn add_texts(folder: &Path, root: &mut Module) -> Result<()> {
    let read = |name| -> Result<BTreeMap<String, String>> {
        Ok(serde_json::from_str(&fs::read_to_string(
            folder.join(name),
        )?)?)
    };
    let (english, mut spanish) = (read("en.json")?, read("es.json")?);
    for (key, en) in english {
        let es = spanish.remove(&key).ok_or(format!("es.json lacks {key}"))?;
        let (in_english, in_spanish) = (values(&en), values(&es));
        let (Some(in_english), Some(in_spanish)) = (in_english, in_spanish) else {
            return Err(format!("{key} is empty, or has a bad brace or plural").into());
        };
        if !in_english.keys().eq(in_spanish.keys()) {
            return Err(format!("{key} has other values in Spanish than in English").into());
        }
        let module = key.split('.').fold(&mut *root, |module, name| {
            module.children.entry(name.to_owned()).or_default()
        });
        if module.text.replace([en, es]).is_some() {
            return Err(format!("{key} is defined elsewhere too").into());
        }
    }
    match spanish.keys().next() {
        Some(key) => Err(format!("en.json lacks {key}").into()),
        None => Ok(()),
    }
}

/// The names of a template's values, each with whether it chooses a plural.
fn values(text: &str) -> Option<BTreeMap<&str, bool>> {
    let mut names = BTreeMap::new();
    let mut templates = vec![text];
    while let Some(template) = templates.pop() {
        for piece in template::parse(template)? {
            match piece {
                Piece::Words(_) => {}
                Piece::Value(name) => _ = names.entry(name).or_insert(false),
                Piece::Plural(name, forms) => {
                    names.insert(name, true);
                    templates.extend(forms.iter().map(|(_, form)| form));
                }
            }
        }
    }
    (!text.is_empty()).then_some(names)
}

fn write_module(module: &Module, code: &mut String) -> Result<()> {
    if let Some([en, es]) = &module.text {
        write_text(en, es, code)?;
    }
    for (name, child) in &module.children {
        writeln!(code, "pub mod r#{name} {{")?;
        write_module(child, code)?;
        writeln!(code, "}}")?;
    }
    Ok(())
}

fn write_text(en: &str, es: &str, code: &mut String) -> Result<()> {
    const HERE: &str = "crate::platform::text";
    let text = format!("{HERE}::Text(&[{en:?}, {es:?}])");
    let mut names = values(en).unwrap_or_default();
    for (name, is_count) in values(es).unwrap_or_default() {
        *names.entry(name).or_default() |= is_count;
    }
    if names.is_empty() {
        return Ok(writeln!(code, "pub const TEXT: {HERE}::Text = {text};")?);
    }
    let (mut fields, mut pairs) = (String::new(), String::new());
    for (name, is_count) in names {
        let (kind, value) = match is_count {
            true => ("Count", ".into()"),
            false => ("Sentence", ""),
        };
        write!(fields, "pub r#{name}: {HERE}::{kind},")?;
        write!(pairs, "({name:?}, self.r#{name}{value}),")?;
    }
    writeln!(code, "pub struct Values {{ {fields} }}")?;
    let fill = format!("pub fn fill(self) -> {HERE}::Sentence {{ {text}.fill(&[{pairs}]) }}");
    Ok(writeln!(code, "impl Values {{ {fill} }}")?)
}
