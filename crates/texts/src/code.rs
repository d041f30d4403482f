//! The Rust that texts become.

use std::collections::BTreeMap;

use crate::catalogue::{Module, Text};

/// Each text is compiled in where it is used.
pub fn for_page(root: &Module) -> String {
    const HERE: &str = "crate::platform::text";
    modules(root, |name, text, below| {
        let items = text.map_or_else(String::new, |text| {
            let constant = format!("{HERE}::Text(&{:?})", text.templates);
            if text.values.is_empty() {
                return format!("pub const TEXT: {HERE}::Text = {constant};");
            }
            let sentence = format!("{HERE}::Sentence");
            let fill = format!("{constant}.fill(&[{}])", pairs(text));
            values(text, &sentence, &sentence, &fill)
        });
        format!("pub mod r#{name} {{ {items}\n{below} }}\n")
    })
}

/// A line holds only its key. The tables are constants, so only code that names one carries it.
pub fn for_engine(root: &Module) -> String {
    const CHIP: &str = "crate::explain::Chip";
    let mut code = modules(root, |name, text, below| {
        let (constant, items) = text.map_or_else(Default::default, |text| {
            let (value, line) = (
                format!("play::Value<{CHIP}>"),
                format!("play::Line<{CHIP}>"),
            );
            let fill = format!("play::Line::new({:?}, vec![{}])", text.key, pairs(text));
            (
                format!("pub const {}: &str = {:?};", name.to_uppercase(), text.key),
                values(text, &value, &line, &fill),
            )
        });
        format!("{constant} pub mod r#{name} {{ {items}\n{below} }}\n")
    });
    let mut tables = BTreeMap::<_, Vec<_>>::new();
    for text in root.texts() {
        let rows = tables.entry(text.folder.to_uppercase()).or_default();
        rows.push((&text.key, &text.templates));
    }
    for (name, rows) in tables {
        code += &format!("pub const {name}: play::Templates = &{rows:?};\n");
    }
    code
}

/// `write` is given each module's name, its text, and the code of the modules inside it.
fn modules(parent: &Module, write: fn(&str, Option<&Text>, String) -> String) -> String {
    let children = parent.children.iter();
    children
        .map(|(name, child)| write(name, child.text.as_ref(), modules(child, write)))
        .collect()
}

/// A struct with a field for each value. It is private to the crate, so an unused one is dead code.
fn values(text: &Text, value: &str, filled: &str, fill: &str) -> String {
    let field = |(name, &is_count)| match is_count {
        true => format!("pub r#{name}: play::Count,"),
        false => format!("pub r#{name}: {value},"),
    };
    let fields: String = text.values.iter().map(field).collect();
    format!(
        "pub(crate) struct Values {{ {fields} }}
        impl Values {{ pub fn fill(self) -> {filled} {{ {fill} }} }}"
    )
}

fn pairs(text: &Text) -> String {
    let pair = |(name, &is_count)| match is_count {
        true => format!("({name:?}, self.r#{name}.into()),"),
        false => format!("({name:?}, self.r#{name}),"),
    };
    text.values.iter().map(pair).collect()
}
