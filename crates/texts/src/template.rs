//! The syntax of texts, a subset of ICU's MessageFormat. The page fills them in with this too.
//!
//! `{name}` stands for a value. `{name, plural, =0 {none} one {a mine} other {{name} mines}}` chooses
//! by a number: its own form if it has one, else that of its CLDR category, else `other`.

#[derive(Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Words(&'a str),
    Value(&'a str),
    /// A value's name, and each selector with its template.
    Plural(&'a str, Vec<(&'a str, &'a str)>),
}

/// Gives `None` for braces that do not match, or a plural without `other`.
pub fn parse(mut template: &str) -> Option<Vec<Piece<'_>>> {
    let mut pieces = Vec::new();
    while template.contains('{') {
        let (words, inside, rest) = split_at_braces(template)?;
        pieces.push(Piece::Words(words));
        pieces.push(match inside.split_once(',') {
            None => Piece::Value(inside),
            Some((name, forms)) => {
                Piece::Plural(name, parse_forms(forms.strip_prefix(" plural,")?)?)
            }
        });
        template = rest;
    }
    pieces.push(Piece::Words(template));
    (!template.contains('}')).then_some(pieces)
}

fn parse_forms(mut text: &str) -> Option<Vec<(&str, &str)>> {
    let mut forms = Vec::new();
    while !text.is_empty() {
        let (selector, form, rest) = split_at_braces(text)?;
        forms.push((selector.trim_matches(' '), form));
        text = rest;
    }
    (forms.last()?.0 == "other").then_some(forms)
}

/// What comes before the first opening brace, between it and its match, and after that.
fn split_at_braces(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once('{')?;
    let mut depth = 1;
    let end = rest.bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })?;
    (!before.contains('}')).then_some((before, rest.get(..end)?, rest.get(end + 1..)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plural_holds_templates_of_its_own() {
        let forms = vec![("=0", "none"), ("other", "{n} in {place}")];
        assert_eq!(
            parse("Left: {n, plural, =0 {none} other {{n} in {place}}}."),
            Some(vec![
                Piece::Words("Left: "),
                Piece::Plural("n", forms),
                Piece::Words(".")
            ])
        );
    }

    #[test]
    fn a_broken_template_is_refused() {
        for template in [
            "{a",
            "a}",
            "} {a}",
            "{n, plural, one {a}}",
            "{n, select, other {a}}",
        ] {
            assert_eq!(parse(template), None, "{template}");
        }
    }
}
