//! Reads the texts, and checks the two languages against each other.

use std::{collections::BTreeMap, error::Error, fs, path::Path};

use crate::template::{self, Piece};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The texts whose keys begin alike.
#[derive(Default)]
pub struct Module {
    pub text: Option<Text>,
    pub children: BTreeMap<String, Module>,
}

pub struct Text {
    pub key: String,
    /// The name of the folder that it is in.
    pub folder: String,
    /// English, then Spanish.
    pub templates: [String; 2],
    pub values: Values,
}

/// The names of a template's values, each with whether it chooses a plural.
type Values = BTreeMap<String, bool>;

impl Module {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut root = Self::default();
        root.collect(folder)?;
        Ok(root)
    }

    pub fn texts(&self) -> Vec<&Text> {
        let below = self.children.values().flat_map(Self::texts);
        self.text.iter().chain(below).collect()
    }

    fn collect(&mut self, folder: &Path) -> Result<()> {
        if folder.join("en.json").exists() || folder.join("es.json").exists() {
            let added = self.add_files(folder);
            added.map_err(|error| format!("{}: {error}", folder.display()))?;
        }
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.is_dir() {
                self.collect(&path)?;
            }
        }
        Ok(())
    }

    fn add_files(&mut self, folder: &Path) -> Result<()> {
        let read = |name| fs::read_to_string(folder.join(name));
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        self.add(&name, &read("en.json")?, &read("es.json")?)
    }

    fn add(&mut self, folder: &str, english: &str, spanish: &str) -> Result<()> {
        let parse = serde_json::from_str::<BTreeMap<String, String>>;
        let (english, mut spanish) = (parse(english)?, parse(spanish)?);
        for (key, en) in english {
            let es = spanish.remove(&key).ok_or(format!("es.json lacks {key}"))?;
            let (Some(mut values), Some(in_spanish)) = (values(&en), values(&es)) else {
                return Err(format!("{key} is empty, or has a bad brace or plural").into());
            };
            if !values.keys().eq(in_spanish.keys()) {
                return Err(format!("{key} has other values in Spanish than in English").into());
            }
            values.extend(in_spanish.into_iter().filter(|&(_, is_count)| is_count));
            let module = key.split('.').fold(&mut *self, |module, name| {
                module.children.entry(name.to_owned()).or_default()
            });
            let text = Text {
                key,
                folder: folder.to_owned(),
                templates: [en, es],
                values,
            };
            if let Some(Text { key, .. }) = module.text.replace(text) {
                return Err(format!("{key} is defined elsewhere too").into());
            }
        }
        match spanish.keys().next() {
            Some(key) => Err(format!("en.json lacks {key}").into()),
            None => Ok(()),
        }
    }
}

fn values(text: &str) -> Option<Values> {
    let mut names = Values::new();
    let mut templates = vec![text];
    while let Some(template) = templates.pop() {
        for piece in template::parse(template)? {
            match piece {
                Piece::Words(_) => {}
                Piece::Value(name) => _ = names.entry(name.to_owned()).or_insert(false),
                Piece::Plural(name, forms) => {
                    names.insert(name.to_owned(), true);
                    templates.extend(forms.iter().map(|(_, form)| form));
                }
            }
        }
    }
    (!text.is_empty()).then_some(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn languages_that_disagree_are_refused_with_the_key() {
        for (english, spanish, cause) in [
            (r#"{"a": "x"}"#, "{}", "es.json lacks a"),
            ("{}", r#"{"a": "x"}"#, "en.json lacks a"),
            (r#"{"a": "{n}"}"#, r#"{"a": "{m}"}"#, "a has other values"),
            (r#"{"a": "x"}"#, r#"{"a": ""}"#, "a is empty"),
        ] {
            let error = Module::default().add("", english, spanish).unwrap_err();
            assert!(error.to_string().starts_with(cause), "{error}");
        }
    }

    #[test]
    fn a_plural_in_either_language_makes_a_count() {
        let (plain, plural) = (r#"{"a": "{n}"}"#, r#"{"a": "{n, plural, other {x}}"}"#);
        for (english, spanish) in [(plain, plural), (plural, plain)] {
            let mut root = Module::default();
            root.add("", english, spanish).unwrap();
            assert!(root.texts()[0].values["n"]);
        }
    }
}
