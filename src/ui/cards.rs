use super::dom::{El, el, icon};

/// A card under a heading.
pub fn card(heading: &str) -> El {
    el("section.card").child(el("h2").text(heading))
}

/// Large numbers, each over its name: `(value, key)`.
pub fn figures(items: &[(String, &str)]) -> El {
    let list = el("dl.figures");
    for (value, key) in items {
        list.push(el("div").child(el("dt").t(key)).child(el("dd").text(value)));
    }
    list
}

/// The end of a game. Add its figures, then an `.actions` row, as children.
pub fn result_card(title: &str, remark: &str) -> El {
    let head = el("header")
        .child(el("h2").text(title))
        .child(el("p").text(remark));
    super::messages::announce(&[title, " ", remark].concat());
    el("section.card.result").label("result").child(head)
}

/// A step of a hint. Add any buttons as children.
pub fn hint_card(title: &str, text: &str) -> El {
    // The last move's toast could lie over this hint's evidence.
    super::messages::clear();
    super::messages::announce(&[title, ". ", text].concat());
    let heading = el("h2").child(icon("hint")).text(title);
    el("section.card.hint")
        .label("hint")
        .child(heading)
        .child(el("p").text(text))
}

/// A table with these keys as its headings, and a row of text for each of `rows`.
pub fn table(headings: &[&str], rows: &[Vec<String>]) -> El {
    let head = el("tr");
    for key in headings {
        head.push(el("th").attr("scope", "col").t(key));
    }
    let body = el("tbody");
    for cells in rows {
        let row = el("tr");
        for cell in cells {
            row.push(el("td").text(cell));
        }
        body.push(row);
    }
    el("table").child(el("thead").child(head)).child(body)
}
