pub static STYLE: &str = include_str!("style.css");
